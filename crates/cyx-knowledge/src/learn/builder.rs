//! Writes a remedy as a template. A value that it shares with the error or with the command becomes a variable.

use std::collections::BTreeMap;
use std::ops::Range;

use super::error_regex::{find_whole, literal};
use super::remedy::{difference, words, writes_file};
use cyx_core::syntax::{Line, SimpleCommand};
use cyx_core::tables::WordList;

const NO_SUBCOMMAND: WordList = WordList::named("no-subcommand");
const MAX_VALUE_LEN: usize = 200;

enum Part {
    Text(String),
    Variable(String),
}

pub(crate) struct TemplateBuilder<'a> {
    /// The output's lines, with the error's own first.
    pub lines: Vec<&'a str>,
    pub command: &'a SimpleCommand,
    /// By line.
    pub(crate) captures: BTreeMap<usize, Vec<(Range<usize>, String)>>,
    /// The expression for each value.
    pub known: BTreeMap<String, String>,
}

impl TemplateBuilder<'_> {
    fn variable(&mut self, value: &str) -> Option<String> {
        let args = self.command.args();
        let name = format!("v{}", self.known.len() + 1);
        let is_free = |at: usize, span: &Range<usize>| {
            self.captures
                .get(&at)
                .into_iter()
                .flatten()
                .all(|(taken, _)| taken.end <= span.start || span.end <= taken.start)
        };
        let in_error = self
            .lines
            .iter()
            .enumerate()
            .find_map(|(at, line)| Some((at, find_whole(value, line).filter(|it| is_free(at, it))?)));
        let part_of = |(whole, expression): (&String, &String)| {
            let (folder, name) = whole.rsplit_once('/').unwrap_or(("", whole));
            let stem = name.rsplit_once('.').map_or("", |it| it.0);
            let parts = [(folder, "dirname"), (name, "basename"), (stem, "basename | stem")];
            parts.iter().find(|(part, _)| *part == value).map(|(_, filter)| format!("({expression} | {filter})"))
        };
        let known = self.known.get(value).cloned().or_else(|| self.known.iter().find_map(part_of));
        let expression = match (known, in_error) {
            _ if value == self.command.name() => return None,
            (Some(known), _) => known,
            (None, Some((at, span))) => {
                self.captures.entry(at).or_default().push((span, name.clone()));
                name
            }
            (None, None) => argument(value, &args)?,
        };
        self.known.insert(value.to_owned(), expression.clone());
        Some(expression)
    }

    /// The command has it, or the error quotes it, or it is a variable already.
    fn is_surely_a_value(&self, value: &str) -> bool {
        let is_quoted =
            |line: &&str| ['\'', '"', '`'].iter().any(|quote| line.contains(&format!("{quote}{value}{quote}")));
        self.known.contains_key(value)
            || argument(value, &self.command.args()).is_some()
            || self.lines.iter().any(is_quoted)
    }

    /// A value in another case, or with other separators, as `MY_APP` is to `my-app`.
    fn respelled(&mut self, value: &str) -> Option<String> {
        let cases = [(value.to_owned(), ""), (value.to_lowercase(), " | upper"), (value.to_uppercase(), " | lower")];
        let separators = [("", ""), ("-", "_"), ("_", "-"), (".", "_"), (".", "-"), (".", "/"), ("/", "-"), ("/", ".")];
        let mut spellings = cases.iter().flat_map(|(text, case)| {
            separators.map(|(from, to)| match from {
                "" => (text.clone(), (*case).to_owned()),
                _ => (text.replace(to, from), format!("{case} | replace('{from}', '{to}')")),
            })
        });
        let is_present = |source: &str| {
            self.is_surely_a_value(source)
                || (!source.chars().all(char::is_alphabetic)
                    && self.lines.iter().any(|line| find_whole(source, line).is_some()))
        };
        let (source, filters) = spellings.find(|(source, _)| source != value && is_present(source))?;
        Some(format!("({}{filters})", self.variable(&source)?))
    }

    /// Splits a word into text and variables, taking the longest value first, from the left.
    /// The name in `--name=x` or `NAME=x` is never one.
    fn parts(&mut self, word: &str) -> Vec<Part> {
        let is_separator = |c: char| !c.is_alphanumeric();
        let name_separators = ['-', '_'];
        let mut at = if word.starts_with('-') { word.find('=').map_or(word.len(), |at| at + 1) } else { 0 };
        let mut parts = vec![Part::Text(word[..at].into())];
        while at < word.len() {
            let rest = &word[at..];
            let ends = rest
                .match_indices(is_separator)
                .map(|(end, _)| end)
                .chain([rest.len()])
                .filter(|end| (1..=MAX_VALUE_LEN).contains(end));
            let is_value = |value: &&str| {
                // An extension such as `yaml`, or a lone letter, is in the error by chance.
                let is_extension = word[..at].ends_with('.') && value.len() <= 4;
                !is_extension
                    && value.ends_with(char::is_alphanumeric)
                    && (value.len() > 1 || value.ends_with(char::is_numeric))
            };
            let mut values = ends.collect::<Vec<_>>().into_iter().rev().map(|end| &rest[..end]).filter(is_value);
            let found = values.find_map(|value| {
                let is_in_name =
                    word[..at].ends_with(name_separators) || rest[value.len()..].starts_with(name_separators);
                let direct = (!is_in_name || self.is_surely_a_value(value)).then(|| self.variable(value)).flatten();
                Some((value.len(), Part::Variable(direct.or_else(|| self.respelled(value))?)))
            });
            let plain = rest.find(is_separator).map_or(rest.len(), |end| rest.ceil_char_boundary(end.max(1)));
            let (length, part) = found.unwrap_or_else(|| (plain, Part::Text(rest[..plain].into())));
            match (parts.last_mut(), part) {
                (Some(Part::Text(before)), Part::Text(text)) => *before += &text,
                (_, part) => parts.push(part),
            }
            at += length;
        }
        parts.retain(|part| !matches!(part, Part::Text(text) if text.is_empty()));
        parts
    }

    fn expression(&mut self, word: &str) -> String {
        let part = |part: Part| match part {
            Part::Text(text) => string_literal(&text),
            Part::Variable(expression) => expression,
        };
        self.parts(word).into_iter().map(part).collect::<Vec<_>>().join(" ~ ")
    }

    /// A step as a template; none if it writes fixed text into a file, which is an edit like any other.
    pub(crate) fn step(&mut self, line: &Line) -> Option<String> {
        let mut edits = Vec::new();
        for command in &line.commands {
            let program = command.programs.last().copied().unwrap_or(usize::MAX);
            let edits_before = edits.len();
            let is_file_tool = NO_SUBCOMMAND.contains(command.name());
            let targets = command.redirections.iter().map(|(_, target)| (usize::MAX - 1, target));
            let mut has_variable_content = false;
            for (at, word) in command.words.iter().enumerate().chain(targets) {
                let raw = line.raw(word);
                let text = word.text.as_str();
                let is_subcommand = Some(at) == program.checked_add(1)
                    && !is_file_tool
                    && text.chars().all(|c| c.is_ascii_lowercase() || c == '-')
                    && !self.command.args().iter().skip(1).any(|arg| *arg == text);
                if command.programs.contains(&at) || is_subcommand || raw.contains(['$', '`', '~', '\\']) {
                    continue;
                }
                let parts = self.parts(text);
                if parts.iter().any(|part| matches!(part, Part::Variable(_))) {
                    let is_quoted = raw != text;
                    let written = parts.into_iter().map(|part| match part {
                        Part::Text(text) if is_quoted => literal(&cyx_core::syntax::Shell::Bash.quote(&text)),
                        Part::Text(text) => literal(&text),
                        Part::Variable(expression) => format!("{{{{ {expression} }}}}"),
                    });
                    edits.push((word.span.clone(), written.collect::<String>()));
                    has_variable_content |= at < command.words.len() && edits.len() > edits_before;
                }
            }
            if writes_file(command) && !has_variable_content && matches!(command.name(), "echo" | "printf" | "cat") {
                return None;
            }
        }
        edits.sort_by_key(|(span, _)| span.start);
        let mut template = String::new();
        let mut consumed = 0;
        for (span, text) in edits {
            template += &(literal(line.text.get(consumed..span.start)?) + &text);
            consumed = span.end;
        }
        Some(template + &literal(&line.text[consumed..]))
    }

    /// The failed command, with the edits that make `goal` of it.
    pub(crate) fn retry(&mut self, goal: &SimpleCommand) -> String {
        let old = self.command.args();
        let new = goal.args();
        let mut removed = difference(&old, &new);
        let mut added = difference(&new, &old);
        let mut retry = String::from("command");
        if removed.is_empty() && added.is_empty() && old != new {
            let positions = new.iter().filter_map(|word| old.iter().position(|it| it == word));
            let positions: Vec<_> = positions.map(|at| format!("command.args[{at}]")).collect();
            retry += &format!(".with_args({}, command.args[{}:] | list)", positions.join(", "), old.len());
        }
        while let (Some(from), Some(to)) = (removed.first(), added.first()) {
            let (from, to) = match (from.split_once('='), to.split_once('=')) {
                (Some((from, same)), Some((to, value))) if same == value => (from, to),
                _ => (*from, *to),
            };
            // A fixed word stands only for the word that it was seen to replace.
            let new = self.option_or_value(to);
            retry += &format!(
                ".replace({}, {new})",
                if new == string_literal(to) { string_literal(from) } else { self.expression(from) }
            );
            removed = removed.split_off(1);
            added = added.split_off(1);
        }
        match removed[..] {
            [option, _] if option.starts_with('-') => retry += &format!(".drop_option({})", string_literal(option)),
            _ => {
                for word in &removed {
                    retry += &format!(".drop({})", self.expression(word));
                }
            }
        }
        if !added.is_empty() {
            let list = added.iter().map(|word| self.option_or_value(word)).collect::<Vec<_>>().join(", ");
            retry += &format!(
                ".{}({list})",
                if new.first() == added.first() && !old.is_empty() { "insert" } else { "append" }
            );
        }
        let before = words(self.command);
        let program = goal.programs.last().copied().unwrap_or(0);
        let leading = difference(&words(goal)[..program], &before);
        let (variables, wrapper): (Vec<&str>, Vec<&str>) =
            leading.iter().partition(|word| word.contains('=') && !word.starts_with('-'));
        for (name, value) in variables.iter().filter_map(|word| word.split_once('=')) {
            retry += &format!(
                ".env({}, {})",
                self.expression(name),
                Some(self.expression(value)).filter(|it| !it.is_empty()).unwrap_or("''".into())
            );
        }
        match wrapper[..] {
            [] => {}
            ["sudo"] => retry += ".sudo()",
            _ => {
                retry += &format!(
                    ".prefix({})",
                    wrapper.iter().map(|word| string_literal(word)).collect::<Vec<_>>().join(", ")
                )
            }
        }
        retry
    }

    fn option_or_value(&mut self, word: &str) -> String {
        if word.starts_with('-') && !word.contains('=') { string_literal(word) } else { self.expression(word) }
    }
}

fn string_literal(text: &str) -> String {
    format!("'{}'", text.replace('\\', r"\\").replace('\'', r"\'"))
}

/// The expression for a value that only the command has. The first argument is taken for a subcommand, unless it is alone or no word.
fn argument(value: &str, args: &[&str]) -> Option<String> {
    let at = args.iter().position(|arg| {
        *arg == value || (arg.starts_with('-') && arg.split_once('=').is_some_and(|it| it.1 == value))
    })?;
    let option = args[at].split_once('=').filter(|_| args[at] != value).map(|(option, _)| option);
    let option = option
        .or_else(|| Some(args[at.checked_sub(1)?]).filter(|before| before.starts_with('-') && !before.contains('=')));
    let is_operand = |arg: &&&str| !arg.starts_with('-');
    match option {
        Some(option) if at + 1 < args.len() || args[at] != value => {
            Some(format!("command.value({})", string_literal(option)))
        }
        Some(option) => Some(format!("(command.value({}) or command.operands[-1])", string_literal(option))),
        None if at == 0 && args.len() > 1 && value.chars().all(char::is_alphabetic) => None,
        None => Some(format!("command.operands[{}]", args[..at].iter().filter(is_operand).count())),
    }
}
