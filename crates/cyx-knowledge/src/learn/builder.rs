//! Writes a remedy as a template. A value that it shares with the error or with the command becomes a variable.

use std::collections::BTreeMap;
use std::ops::Range;

use super::action::is_file_name;
use super::derivation::{argument, lower_case_form, part_of_command};
use super::error_regex::{QUOTES, find_whole, is_predicate, literal};
use super::project::Project;
use super::similarity::{is_option, is_verb};

use super::subject::{packages, runs_project_code};
use cyx_core::failure::{WORD_PUNCTUATION, is_general_word, is_stating_verb};
use cyx_core::syntax::{Line, Shell, SimpleCommand, Word};
use cyx_core::tables::WordList;

const NO_SUBCOMMAND: WordList = WordList::named("no-subcommand");
const WORDS_AFTER_NOUNS: &str = "for of in on to before after first here yet . , ;";
const MAX_VALUE_LEN: usize = 200;

enum Part {
    Text(String),
    Variable(String),
}

/// Where a value is taken from that stands both in the command and in the error. Only a second lesson can tell.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Source {
    /// Its last mention, since an error often begins by repeating the command.
    #[default]
    Error,
    FirstMention,
    Command,
}

#[derive(Default)]
pub(crate) struct Reading<'a> {
    pub source: Source,
    /// The words of the error that another lesson had others for.
    pub varying: &'a [String],
}

pub(crate) struct TemplateBuilder<'a> {
    /// The output's lines, with the error's own first.
    pub lines: Vec<&'a str>,
    /// How many of them are the error's own.
    key_count: usize,
    pub command: &'a SimpleCommand,
    project: &'a Project,
    pub reading: &'a Reading<'a>,
    /// For each line that the pattern rests on, in the line's order.
    pub captures: BTreeMap<usize, Vec<(Range<usize>, String)>>,
    /// The expression for each value.
    pub known: BTreeMap<String, String>,
    /// The words that the remedy spells out.
    pub fixed: Vec<String>,
}

impl<'a> TemplateBuilder<'a> {
    pub(crate) fn new(
        key: &'a [String],
        lines: &[&'a str],
        command: &'a SimpleCommand,
        project: &'a Project,
        reading: &'a Reading,
    ) -> Self {
        let key: Vec<_> = key.iter().map(String::as_str).collect();
        let others = lines.iter().copied().filter(|line| !key.contains(line));
        Self {
            lines: key.iter().copied().chain(others).collect(),
            key_count: key.len(),
            command,
            project,
            reading,
            captures: (0..key.len()).map(|at| (at, Vec::new())).collect(),
            known: BTreeMap::new(),
            fixed: Vec::new(),
        }
    }

    /// Makes a line part of the pattern.
    pub(crate) fn require(&mut self, line: &str) {
        if let Some(at) = self.lines.iter().position(|it| *it == line) {
            self.captures.entry(at).or_default();
        }
    }

    pub(crate) fn is_in_key(&self, value: &str) -> bool {
        self.lines[..self.key_count].iter().any(|line| find_whole(value, line).is_some())
    }

    /// A word of the command that the remedy holds only for. The line that names it becomes part of the pattern.
    pub(crate) fn fixed_word(&mut self, word: &str) -> String {
        let name = word.split('=').next().unwrap_or(word);
        let bare = name.trim_start_matches('-');
        let is_typed = self.command.args().iter().any(|arg| arg.split('=').any(|half| half == name));
        if is_typed && !self.is_in_key(bare) && !self.is_in_key(name) {
            let naming = self
                .lines
                .iter()
                .position(|line| find_whole(name, line).is_some() && !line.contains(&self.command.args().join(" ")));
            if let Some(at) = naming {
                self.captures.entry(at).or_default();
            }
        }
        self.fixed.extend([word, name, bare].map(String::from));
        string_literal(word)
    }

    /// The line and the place in it from which to capture a value.
    fn mention(&self, value: &str, is_typed: bool) -> Option<(usize, Range<usize>)> {
        // The other lines that have a value of the command only report progress.
        let count = if is_typed { self.key_count } else { self.lines.len() };
        self.lines[..count].iter().enumerate().find_map(|(at, line)| {
            let taken = self.captures.get(&at).map_or(&[][..], Vec::as_slice);
            let is_free =
                |span: &Range<usize>| taken.iter().all(|(it, _)| it.end <= span.start || span.end <= it.start);
            let from =
                |start: usize| find_whole(value, &line[start..]).map(|span| start + span.start..start + span.end);
            let mut spans: Vec<_> = std::iter::successors(from(0), |span| from(span.end)).filter(is_free).collect();
            let is_part =
                |span: &Range<usize>| line[..span.start].ends_with(['/', '.']) || line[span.end..].starts_with('/');
            let is_quoted =
                |span: &Range<usize>| line[..span.start].ends_with(QUOTES) && line[span.end..].starts_with(QUOTES);
            if self.reading.source != Source::FirstMention {
                if is_typed {
                    spans.reverse();
                }
                spans.sort_by_key(|span| (is_part(span), !is_quoted(span)));
            }
            // Away from the error's own lines, a common word or a folder's name matches by chance.
            let is_plain_word =
                at >= self.key_count && value.chars().all(char::is_alphabetic) && !self.is_surely_a_value(value);
            spans.retain(|span| !(is_plain_word && (is_part(span) || is_general_word(value))));
            let span = spans.into_iter().find(|span| self.is_surely_a_value(value) || !is_common_noun(line, span))?;
            Some((at, span))
        })
    }

    pub(crate) fn variable(&mut self, value: &str) -> Option<String> {
        let name = format!("v{}", self.known.len() + 1);
        let typed = argument(value, &self.command.args());
        let in_error =
            self.mention(value, typed.is_some()).filter(|_| typed.is_none() || self.reading.source != Source::Command);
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
                let captures = self.captures.entry(at).or_default();
                captures.push((span, name.clone()));
                captures.sort_by_key(|(span, _)| span.start);
                if typed.is_some() && is_file_name(value) && !value.contains('/') {
                    // The error may leave out the folder that another command gives.
                    format!("(command.args | select('endingwith', '/' ~ {name}) | first | default({name}))")
                } else {
                    name
                }
            }
            (None, None) => typed.or_else(|| part_of_command(value, self.command))?,
        };
        self.known.insert(value.to_owned(), expression.clone());
        Some(expression)
    }

    /// The command has it, or the error quotes it, or it is a variable already, or another lesson had another.
    fn is_surely_a_value(&self, value: &str) -> bool {
        self.known.contains_key(value)
            || argument(value, &self.command.args()).is_some()
            || self.reading.varying.iter().any(|word| word == value)
            || self.lines.iter().any(|line| is_quoted_in(line, value))
    }

    /// What the error names after a noun and then speaks of, as `globex` in `tenant globex lacks a keyring`.
    fn subjects(&self) -> impl Iterator<Item = &'a str> {
        self.lines[..self.key_count].iter().flat_map(|line| {
            let words: Vec<_> = line.split_whitespace().collect();
            let is_noun = |word: &str| word.chars().all(char::is_alphabetic) && !is_general_word(&word.to_lowercase());
            let named = words.windows(3).filter(|it| is_noun(it[0]) && is_stating_verb(it[2]));
            // `message catalogues are` has a longer noun, and no name.
            let named = named.filter(|it| !matches!(it[2], "are" | "were" | "have"));
            named.map(|it| it[1].trim_matches(QUOTES)).collect::<Vec<_>>()
        })
    }

    /// As `redis` is in `container shop_redis_1 is stopped`.
    fn part_of_subject(&mut self, value: &str) -> Option<String> {
        let is_whole = |name: &&str| name.contains(['-', '_']) && name.split(['-', '_']).any(|part| part == value);
        let name = self.subjects().find(is_whole).filter(|name| !is_option(name) && !name.contains('/'))?;
        let (before, after) = name.split_once(value).filter(|_| value.len() > 2 && !is_general_word(value))?;
        let [before, after] = [before, after].map(|text| regex::escape(text).replace(char::is_numeric, r"\d"));
        let is_serial = before.is_empty() && value.parse::<u64>().is_ok();
        let regex = if is_serial { r"^(\d+)".into() } else { format!("^{before}(.+){after}$") };
        Some(format!("({} | capture({}))", self.variable(name)?, string_literal(&regex)))
    }

    /// As `invoice` is of `Model Invoice has no table`. A sentence's first word has its capital by chance.
    fn lower_cased_name(&mut self, value: &str) -> Option<String> {
        let key = &self.lines[..self.key_count];
        let quoted = key.iter().flat_map(|line| line.split(QUOTES).filter(|part| is_quoted_in(line, part)));
        let inner = key.iter().flat_map(|line| {
            let pairs = line.split_whitespace().zip(line.split_whitespace().skip(1));
            let inner = pairs
                .filter(|(before, _)| before.chars().all(char::is_lowercase) || before.starts_with(char::is_uppercase));
            let inner = inner
                .filter(|(before, _)| before.ends_with(char::is_lowercase) && !is_general_word(&before.to_lowercase()));
            inner.map(|(_, word)| word.trim_matches(WORD_PUNCTUATION))
        });
        let mut names = quoted.chain(inner).filter(|name| name.contains(char::is_uppercase));
        let (name, filters) = names.find_map(|name| Some((name, lower_case_form(value, name)?)))?;
        Some(format!("({}{filters})", self.variable(name)?))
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
        // A tag's `v` stands before a version with no separator.
        let version =
            word[at..].strip_prefix('v').filter(|rest| rest.starts_with(char::is_numeric) && rest.contains('.'));
        at += usize::from(version.is_some_and(|it| self.is_surely_a_value(it) || self.is_in_key(it)));
        let mut parts = vec![Part::Text(word[..at].into())];
        while at < word.len() {
            let rest = &word[at..];
            // A unit follows its number with no separator, as in `30d`.
            let digits =
                rest.find(|c: char| !c.is_ascii_digit()).filter(|&end| end > 0 && self.is_surely_a_value(&rest[..end]));
            let ends = rest
                .match_indices(is_separator)
                .map(|(end, _)| end)
                .chain([rest.len()])
                .filter(|end| (1..=MAX_VALUE_LEN).contains(end));
            let is_value = |value: &&str| {
                // An extension such as `yaml`, or a lone letter, is in the error by chance.
                let is_extension =
                    word[..at].ends_with('.') && (value.len() <= 4 || (at == 1 && !self.is_in_key(value)));
                !is_extension
                    && (value.ends_with(char::is_alphanumeric)
                        || (*value == word && value.contains(char::is_alphanumeric)))
                    && (value.len() > 1
                        || value.ends_with(char::is_numeric)
                        || (*value == word && self.subjects().any(|it| it == word)))
            };
            let values: Vec<_> = digits.into_iter().chain(ends).map(|end| &rest[..end]).filter(is_value).collect();
            let found = values.into_iter().rev().find_map(|value| {
                let is_in_name =
                    word[..at].ends_with(name_separators) || rest[value.len()..].starts_with(name_separators);
                let may_vary = !is_in_name || self.is_surely_a_value(value) || self.subjects().any(|it| it == value);
                let mut found = may_vary.then(|| self.variable(value)).flatten().or_else(|| self.respelled(value));
                if value == word {
                    found = found.or_else(|| self.lower_cased_name(value)).or_else(|| self.part_of_subject(value));
                }
                Some((value.len(), Part::Variable(found?)))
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

    pub(crate) fn expression(&mut self, word: &str) -> String {
        let parts = self.parts(word);
        if !has_variable(&parts) {
            self.fixed.push(word.to_owned());
        }
        let part = |part: Part| match part {
            Part::Text(text) => string_literal(&text),
            Part::Variable(expression) => expression,
        };
        parts.into_iter().map(part).collect::<Vec<_>>().join(" ~ ")
    }

    /// A step as a template.
    pub(crate) fn step(&mut self, line: &Line) -> Option<String> {
        let mut edits = Vec::new();
        for command in &line.commands {
            let list = self.captured_list(command);
            let program = command.programs.last().copied().unwrap_or(usize::MAX);
            let targets = command.redirections.iter().map(|(_, target)| (usize::MAX, target));
            for (at, word) in command.words.iter().enumerate().chain(targets) {
                if list.as_ref().is_some_and(|(span, _)| span.contains(&word.span.start)) {
                    continue;
                }
                let text = word.text.as_str();
                let is_subcommand = Some(at) == program.checked_add(1) && self.is_subcommand(command, text);
                // A module that a project's own code misses may be a slip, or its own.
                let is_package = runs_project_code(self.command) && packages(command).contains(&text);
                let is_fixed = command.programs.contains(&at)
                    || is_package
                    || is_subcommand
                    || self.is_noun_of_next(command, at)
                    || self.is_given_a_constant(command, at);
                match (!is_fixed).then(|| self.word(line.raw(word), text)).flatten() {
                    Some(template) => edits.push((word.span.clone(), template)),
                    None => {
                        self.fixed.extend([text].into_iter().chain(text.split(['=', '<', '>', '@'])).map(String::from))
                    }
                }
            }
            edits.extend(list);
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

    /// The last words of a step, where the error lists them with commas. Another time there may be more or fewer.
    fn captured_list(&mut self, step: &SimpleCommand) -> Option<(Range<usize>, String)> {
        let first = step.programs.last()? + 1;
        (first..step.words.len() - 1).find_map(|at| {
            let words = &step.words[at..];
            let list = words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(", ");
            (self.is_in_key(&list) && !runs_project_code(self.command)).then_some(())?;
            let span = words.first()?.span.start..words.last()?.span.end;
            Some((span, format!("{{{{ {} | split(', ') | list }}}}", self.variable(&list)?)))
        })
    }

    /// As `profile` is in `acme activate profile dev`, after `profile dev is inactive`.
    fn is_noun_of_next(&self, step: &SimpleCommand, at: usize) -> bool {
        let Some([word, next, ..]) = step.words.get(at..) else { return false };
        let is_before_it = |line: &&str| line.replace(QUOTES, "").contains(&format!("{} {}", word.text, next.text));
        word.text.chars().all(char::is_lowercase)
            && !self.is_surely_a_value(&word.text)
            && self.lines[..self.key_count].iter().any(is_before_it)
    }

    /// Whether a step's first argument is one, as in `make proto`, or a value, as in `scripts/seed users`.
    fn is_subcommand(&self, step: &SimpleCommand, word: &str) -> bool {
        let typed = self.command.args();
        let is_other_program = step.name() != self.command.name();
        let is_given = typed.iter().skip(1).any(|arg| *arg == word)
            || (is_other_program && typed.first() == Some(&word) && (typed.len() == 1 || self.is_in_key(word)));
        let is_set_off =
            |line: &&str| is_quoted_in(line, word) || (is_other_program && line.ends_with(&format!(": {word}")));
        is_verb(word)
            && !NO_SUBCOMMAND.contains(step.name())
            && !is_given
            && !self.reading.varying.iter().any(|it| it == word || word.split([':', '-']).any(|part| part == it))
            && !self.lines[..self.key_count].iter().any(is_set_off)
    }

    /// In `REGION=eu`, `set region eu` and `yarl<2`, the value is right only for this name.
    fn is_given_a_constant(&self, command: &SimpleCommand, at: usize) -> bool {
        let text = |at: Option<usize>| command.words.get(at?).map(|word: &Word| word.text.as_str());
        let Some(word) = text(Some(at)) else { return false };
        let after_set = text(at.checked_add(1))
            .filter(|_| matches!(text(at.checked_sub(1)), Some("set" | "config" | "put" | "define" | "setenv")));
        let pair = word.split_once(['=', '<', '>', '@']).or(after_set.map(|value| (word, value)));
        pair.is_some_and(|(name, value)| {
            let pieces = value.split(|c: char| "/:=$".contains(c)).filter(|piece| piece.len() > 1);
            let varies = pieces
                .chain([value])
                .any(|piece| !piece.is_empty() && (self.is_surely_a_value(piece) || self.is_in_key(piece)));
            !name.is_empty() && self.is_in_key(name) && !varies
        })
    }

    /// A word as a template; none if it holds no value.
    fn word(&mut self, raw: &str, text: &str) -> Option<String> {
        // The error spells out the path that was typed as `~/a` or `a`.
        let path =
            self.project.path(&self.project.folder, text).and_then(|path| path.into_os_string().into_string().ok());
        if let Some(path) = path.filter(|path| !is_option(text) && path != text && self.is_in_key(path)) {
            return Some(format!("{{{{ {} }}}}", self.variable(&path)?));
        }
        // In `eval "$(acme env web)"`, the value is a word of the inner command.
        if let Some((before, rest)) = raw.split_once("$(").filter(|(before, _)| !before.contains('\''))
            && let Some((inner, after)) = rest.split_once(')').filter(|(inner, _)| !inner.contains(['(', '$', '`']))
        {
            let template = self.step(&Line::parse(inner))?;
            return Some(format!("{}$({template}){}", literal(before), literal(after)));
        }
        let is_literal = raw.starts_with('\'') && raw.ends_with('\'');
        // In `$STATE/web.lock`, the start is left to the shell.
        let start = text
            .split_inclusive('/')
            .next()
            .filter(|it| !is_literal && it.contains(['$', '~']) && !it.contains(['(', '`', ' ']));
        let rest = &text[start.map_or(0, str::len)..];
        if !is_literal && rest.contains(['$', '`']) {
            return None;
        }
        let parts = Some(self.parts(rest)).filter(|parts| has_variable(parts))?;
        let start = start.map(|start| if raw.starts_with(start) { start.to_owned() } else { format!("\"{start}\"") });
        let written = parts.into_iter().map(|part| match part {
            Part::Text(part) if raw != text => literal(&Shell::Bash.quote(&part)),
            Part::Text(part) => literal(&part),
            Part::Variable(expression) => format!("{{{{ {expression} }}}}"),
        });
        Some(start.iter().map(|it| literal(it)).chain(written).collect())
    }
}

fn has_variable(parts: &[Part]) -> bool {
    parts.iter().any(|part| matches!(part, Part::Variable(_)))
}

pub(crate) fn is_quoted_in(line: &str, value: &str) -> bool {
    line.match_indices(value)
        .any(|(at, _)| line[..at].ends_with(QUOTES) && line[at + value.len()..].starts_with(QUOTES))
}

/// As `cache` is in `the cache is corrupt` and in `no cache for web`, where `acme reset cache` holds for nothing else.
fn is_common_noun(line: &str, span: &Range<usize>) -> bool {
    let before = line[..span.start].split_whitespace().next_back().unwrap_or_default().to_lowercase();
    let after = line[span.end..].split_whitespace().next().unwrap_or("is");
    line[span.clone()].chars().all(char::is_lowercase)
        && matches!(before.as_str(), "the" | "a" | "an" | "no" | "your" | "its")
        && (is_predicate(after) || WORDS_AFTER_NOUNS.split(' ').any(|it| it == after))
}

pub(crate) fn string_literal(text: &str) -> String {
    format!("'{}'", text.replace('\\', r"\\").replace('\'', r"\'"))
}
