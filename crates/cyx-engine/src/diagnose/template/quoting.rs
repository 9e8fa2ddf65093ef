//! Keeps data apart from shell code. Any program can print anything, so text from the output stays
//! one word, never becomes an option, and is withheld where that cannot be assured.
//!
//! minijinja's formatter cannot see the text around a value, so it only brackets data with marks.
//! [`Quoter::finish`] then quotes each value for the place where it stands.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use minijinja::value::{Object, ObjectRepr, ValueKind};
use minijinja::{Error, Value};

use super::command::CommandValue;
use super::{References, template_error};
use crate::pattern::Pattern;
use cyx_core::syntax::{Command, Line, Shell, is_plain};
use cyx_core::text::{is_control, is_typable, printable};

pub(crate) const HOLDS_LINE_BREAK: &str = "a value holds a line break or a control character";

/// Marks are control characters, which no value may hold.
const OPEN: char = '\u{1}';
const CLOSE: char = '\u{2}';
/// Between the items of a list.
const SEPARATOR: char = '\u{3}';
const UNVERIFIED: char = '\u{4}';
const SUGGESTED: char = '\u{5}';
const IN_SCRIPT: char = '\u{8}';
/// A retry stands between these, after one character that gives its number.
const RETRY: char = '\u{6}';
const RETRY_END: char = '\u{7}';
/// The character for retry 0. From here on, thousands in a row are neither marks nor shell syntax.
const FIRST_RETRY_NUMBER: u32 = 0x4e00;
const MAX_COMMAND_LEN: usize = 4096;

/// What a `run` template wrote, before it is vetted.
pub(crate) struct Draft {
    pub text: String,
    /// Where the failed command stands in the text, and the edit of it that stands there.
    pub retries: Vec<(Range<usize>, Command)>,
    /// The values that only the person knows, such as `<email>`.
    pub(crate) blanks: Vec<String>,
    pub unverified: bool,
    pub suggested: bool,
    /// It holds an edit of a command that lies in a script or a Dockerfile, which only the person can make.
    pub(crate) edits_script: bool,
}

impl Draft {
    /// Stands for a failed command that cannot be run again.
    pub(crate) const ELIDED: &str = "…";
}

/// Shell code that cyx put together from quoted parts.
#[derive(Clone, Debug, Default)]
pub struct Code {
    pub text: String,
    pub unverified: bool,
    pub suggested: bool,
    /// It is a word of the failed command, so it may hold the line breaks that were typed.
    pub is_typed: bool,
}

impl From<String> for Code {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<Code> for Value {
    fn from(code: Code) -> Self {
        Self::from_object(code)
    }
}

impl Object for Code {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Plain
    }

    fn is_true(self: &Arc<Self>) -> bool {
        !self.text.is_empty()
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn without_controls(text: &str) -> Result<&str, Error> {
    match text.contains(is_control) {
        true => Err(template_error(HOLDS_LINE_BREAK)),
        false => Ok(text),
    }
}

/// A value as it goes into a template's output.
pub(crate) fn marked(value: &Value) -> Result<String, Error> {
    if let Some(code) = value.downcast_object_ref::<Code>() {
        let labels = [(code.unverified, UNVERIFIED), (code.suggested, SUGGESTED)];
        let labels = labels.into_iter().filter_map(|(applies, mark)| applies.then_some(mark));
        let text = if code.is_typed && is_typable(&code.text) { &code.text } else { without_controls(&code.text)? };
        return Ok(text.chars().chain(labels).collect());
    }
    if let Some(command) = value.downcast_object_ref::<CommandValue>() {
        return command.marked();
    }
    match value.kind() {
        ValueKind::Seq | ValueKind::Iterable => {
            let items = value.try_iter()?.map(|item| marked(&item)).collect::<Result<Vec<_>, _>>()?;
            (!items.is_empty())
                .then(|| items.join(&SEPARATOR.to_string()))
                .ok_or_else(|| template_error("a list is empty"))
        }
        ValueKind::String | ValueKind::Number if value.as_str() != Some("") => {
            Ok(format!("{OPEN}{}{CLOSE}", without_controls(&value.to_string())?))
        }
        _ => Err(template_error("a value is none or empty")),
    }
}

pub(crate) fn marked_for_script(code: &str) -> Result<String, Error> {
    Ok(format!("{}{IN_SCRIPT}", without_controls(code)?))
}

/// A template's output as a sentence.
pub(crate) fn unmarked(rendered: &str) -> String {
    printable(
        without_retries(rendered)
            .0
            .replace([OPEN, CLOSE, UNVERIFIED, SUGGESTED, IN_SCRIPT], "")
            .replace(SEPARATOR, ", ")
            .trim(),
    )
}

/// The text without the marks of retries, and the range and number of each.
fn without_retries(marked: &str) -> (String, Vec<(Range<usize>, usize)>) {
    let mut text = String::new();
    let mut retries = Vec::new();
    let mut chars = marked.chars();
    while let Some(c) = chars.next() {
        match c {
            RETRY => {
                let number = chars.next().map_or(0, |c| u32::from(c).saturating_sub(FIRST_RETRY_NUMBER));
                retries.push((text.len()..text.len(), number as usize));
            }
            RETRY_END => {
                if let Some((range, _)) = retries.last_mut() {
                    range.end = text.len();
                }
            }
            _ => text.push(c),
        }
    }
    (text, retries)
}

#[derive(Debug, Default)]
struct Retries {
    commands: Vec<Command>,
    /// Each text that `command.text` gave, and the marked word that is written in its place.
    texts: Vec<(String, String)>,
}

#[derive(Debug)]
pub(crate) struct Quoter {
    pub shell: Shell,
    pattern: Arc<Pattern>,
    /// Most matches end at their condition, and never need it.
    authored: OnceLock<String>,
    /// The words of the failed command, and how they were typed.
    typed: Vec<(String, String)>,
    retries: Mutex<Retries>,
}

impl Quoter {
    pub(crate) fn new(shell: Shell, pattern: Arc<Pattern>, line: &Line) -> Self {
        let words = line.commands.iter().flat_map(|command| &command.words);
        let typed = words.map(|word| (word.text.clone(), line.raw(word).to_owned())).collect();
        Self { shell, pattern, authored: OnceLock::new(), typed, retries: Mutex::default() }
    }

    /// The pattern's templates and expressions, with the dictionaries and expression facts that they use. An option
    /// or a blank in there is meant as one.
    pub(crate) fn authored(&self) -> &str {
        self.authored.get_or_init(|| {
            let own = self.pattern.templates().chain(self.pattern.expressions()).cloned();
            own.chain(References::of(&self.pattern).spelt_out()).collect::<Vec<_>>().join("\n")
        })
    }

    fn retries(&self) -> MutexGuard<'_, Retries> {
        self.retries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `code` marked as a retry of `command`.
    pub(crate) fn retry(&self, command: &Command, code: &str) -> String {
        let commands = &mut self.retries().commands;
        let number = u32::try_from(commands.len()).ok().and_then(|it| char::from_u32(FIRST_RETRY_NUMBER + it));
        commands.push(command.clone());
        format!("{RETRY}{}{code}{RETRY_END}", number.unwrap_or_default())
    }

    /// Makes `text` a quoted retry of `command` where a fix writes it after an option such as `sh -c`.
    pub(crate) fn register_retry_text(&self, text: &str, command: &Command, code: &str) {
        let word = self.retry(command, &self.shell.quote(code));
        self.retries().texts.push((text.to_owned(), word));
    }

    /// Whether the author wrote `text` as a string, or its start as a string that `~` joins to more.
    fn is_authored(&self, text: &str) -> bool {
        let has_string = |part: &str, after: &str| {
            ['\'', '"'].iter().any(|quote| self.authored().contains(&format!("{quote}{part}{quote}{after}")))
        };
        let starts = text.char_indices().map(|(at, _)| &text[..at]).take(64);
        has_string(text, "")
            || starts.filter(|start| !start.trim_matches('-').is_empty()).any(|start| has_string(start, " ~"))
    }

    /// Whether the person typed `text`, or the author wrote it.
    pub(crate) fn is_typed_or_authored(&self, text: &str) -> bool {
        self.is_authored(text) || self.is_typed(text)
    }

    pub(crate) fn is_typed(&self, text: &str) -> bool {
        self.typed.iter().any(|(typed, _)| typed == text)
    }

    /// Whether `text` is anywhere in what the person typed or the author wrote.
    pub(crate) fn mentions(&self, text: &str) -> bool {
        self.authored().contains(text) || self.typed.iter().any(|(typed, _)| typed.contains(text))
    }

    /// `text` as one whole word.
    pub(crate) fn word(&self, text: &str) -> Result<String, Error> {
        if let Some((_, raw)) = self.typed.iter().find(|(typed, _)| typed == text) {
            return without_controls(raw).map(str::to_owned);
        }
        if blank_at(text).is_some_and(|blank| blank.len() == text.len()) && self.is_authored(text) {
            return Ok(text.to_owned());
        }
        if text.starts_with(['-', '+']) && !self.is_authored(text) {
            return Err(template_error(format!("`{text}` would become an option; `| flag` lets a real one through")));
        }
        Ok(self.shell.quote(without_controls(text)?))
    }

    /// Values as the words of a command. An empty list adds none.
    pub(crate) fn words(&self, values: &[Value]) -> Result<String, Error> {
        let values = values.iter().filter(|value| value.kind() != ValueKind::Seq || value.len() != Some(0));
        let marked = values.map(marked).collect::<Result<Vec<_>, _>>()?;
        Ok(without_retries(&self.quote_marked(&marked.join(" "))?).0)
    }

    fn quote_marked(&self, rendered: &str) -> Result<String, Error> {
        let mut command = String::new();
        let mut quote = None;
        let mut chars = rendered.chars();
        while let Some(c) = chars.next() {
            match c {
                OPEN => {
                    let text: String = chars.by_ref().take_while(|&c| c != CLOSE).collect();
                    command += &self.quote_in_place(&text, &command, quote.is_some())?;
                    continue;
                }
                // It is code as the person typed it, whose quotes may lie in a here-document or a substitution.
                RETRY => {
                    command.push(RETRY);
                    command.extend(chars.by_ref().take_while(|&c| c != RETRY_END).chain([RETRY_END]));
                    continue;
                }
                UNVERIFIED | SUGGESTED | IN_SCRIPT => continue,
                // For root, `a && {{ sudo }} b` would have two spaces.
                ' ' if quote.is_none() && command.ends_with(' ') => continue,
                '\\' if quote != Some('\'') => {
                    command.push(c);
                    command.extend(chars.next());
                    continue;
                }
                '\'' | '"' if quote.is_none() => quote = Some(c),
                _ if quote == Some(c) => quote = None,
                _ => {}
            }
            command.push(if c == SEPARATOR { ' ' } else { c });
        }
        Ok(command)
    }

    /// `text` quoted for where it stands, after `before`: as a whole word, or as part of one.
    fn quote_in_place(&self, text: &str, before: &str, in_quotes: bool) -> Result<String, Error> {
        let opens_word = |before: &str| before.is_empty() || before.ends_with([' ', '(', ';', '|', '&', '<', '>']);
        if !in_quotes && opens_word(before) {
            let is_code =
                before.trim_end().rsplit(' ').next().is_some_and(|it| it.starts_with('-') && it.ends_with('c'));
            let retry =
                self.retries().texts.iter().rfind(|(given, _)| is_code && given == text).map(|(_, it)| it.clone());
            return retry.map_or_else(|| self.word(text), Ok);
        }
        // Inside the author's quotes a value may be read again, by sh -c, sed or SQL.
        let opens_quoted_word = before.strip_suffix(['\'', '"']).is_some_and(opens_word);
        match in_quotes || before.ends_with('$') {
            true if !is_plain(text) || (opens_quoted_word && text.starts_with(['-', '+'])) => {
                Err(template_error(format!("`{text}` cannot stand inside the template's quotes")))
            }
            _ if is_plain(text) => Ok(text.to_owned()),
            _ => Ok(self.shell.quote(text)),
        }
    }

    /// A template's output as a command.
    pub(crate) fn finish(&self, rendered: &str) -> Result<Draft, String> {
        let (text, ranges) = without_retries(self.quote_marked(rendered).map_err(super::error_message)?.trim());
        let is_typed = |at: usize| ranges.iter().any(|(range, _)| range.contains(&at));
        let has_own_control = text.match_indices(is_control).any(|(at, _)| !is_typed(at));
        if text.is_empty() || text.len() > MAX_COMMAND_LEN || !is_typable(&text) || has_own_control {
            return Err("a command has at most 4096 bytes, and no line break but those that were typed".into());
        }
        let blanks = text.match_indices('<').filter_map(|(at, _)| blank_at(&text[at..]));
        let blanks = blanks.filter(|blank| self.authored().contains(blank)).map(str::to_owned).collect();
        let commands = &self.retries().commands;
        let retries = ranges.into_iter().filter_map(|(range, it)| Some((range, commands.get(it)?.clone()))).collect();
        Ok(Draft {
            text,
            retries,
            blanks,
            unverified: rendered.contains(UNVERIFIED),
            suggested: rendered.contains(SUGGESTED),
            edits_script: rendered.contains(IN_SCRIPT),
        })
    }
}

/// The blank, such as `<email>`, that `text` starts with.
fn blank_at(text: &str) -> Option<&str> {
    let (name, _) = text.strip_prefix('<')?.split_once('>')?;
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && !name.ends_with(' ')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || " -_.+".contains(c));
    is_name.then(|| &text[..name.len() + 2])
}
