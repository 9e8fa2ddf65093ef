//! Which of several suspects an error came from, by what the output and the pattern say.

use super::location::launcher_in;
use super::{LineAnalysis, Suspect};
use crate::diagnose::effects::{is_interpreter, is_opaque, is_unlisted};
use crate::diagnose::matching::Occurrence;
use crate::pattern::Pattern;
use cyx_core::syntax::{Line, SimpleCommand, base_name};
use cyx_core::tables::WordList;

const SHELL_ERROR_STARTS: WordList = WordList::named("shell-error-starts");
const NAME_THEIR_ERRORS: WordList = WordList::named("name-their-errors");

/// The fields are compared in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    /// The error begins with its name.
    has_name_prefix: bool,
    /// That name is a wrapper's, and the program inside it is named too, as in `sudo: tree: command not found`.
    has_inner_name: bool,
    /// A stack trace passes through its script.
    is_in_trace: bool,
    /// The error quotes one of its words, and the pattern is about its program.
    is_quoted: bool,
    /// The error names its subcommand.
    has_subcommand: bool,
    /// An example of the pattern has its program and subcommand.
    is_like_example: bool,
    /// The error holds one of its words.
    is_mentioned: bool,
    /// The pattern is about its program.
    has_program: bool,
}

impl Evidence {
    /// Enough to rule out a script of the same line, which could have printed anything.
    fn is_strong(&self) -> bool {
        self.has_name_prefix || self.is_in_trace || self.is_quoted || self.has_subcommand || self.is_like_example
    }
}

impl LineAnalysis {
    /// The suspects that fit the error best. More than one means that cyx cannot tell.
    pub(crate) fn likely_commands(&self, pattern: &Pattern, occurrence: &Occurrence<'_>, output: &str) -> Vec<Suspect> {
        if self.suspects.len() < 2 {
            return self.suspects.clone();
        }
        let examples: Vec<_> = pattern.examples.iter().map(|example| Line::parse(&example.command)).collect();
        let examples: Vec<_> =
            examples.iter().filter(|it| it.commands.len() == 1).flat_map(|it| &it.commands).collect();
        let has_script = self.suspects.iter().any(|suspect| is_opaque(self.simple(suspect)));
        let score = |suspect: &Suspect| {
            let command = self.simple(suspect);
            let mut evidence = evidence(command, pattern, &examples, occurrence, output, has_script);
            if occurrence.line.starts_with("sudo: ") && evidence.has_name_prefix && !evidence.has_inner_name {
                // The error is sudo's own, so what it was to run says nothing.
                evidence =
                    Evidence { has_name_prefix: true, is_mentioned: evidence.is_mentioned, ..Evidence::default() };
            }
            let always_prefixes = (command.name().is_empty() || NAME_THEIR_ERRORS.contains(command.name()))
                && self.line.inner_lines(command).is_empty();
            let is_asked_for = pattern.when.program.iter().any(|program| command.runs(program));
            (!always_prefixes || evidence.has_name_prefix || (is_asked_for && !has_script))
                .then_some((*suspect, evidence))
        };
        let mut scored: Vec<_> = self.suspects.iter().filter_map(score).collect();
        if scored.is_empty() {
            scored.extend(self.suspects.iter().map(|suspect| (*suspect, Evidence::default())));
        }
        let best = scored.iter().map(|(_, evidence)| *evidence).max().unwrap_or_default();
        // A launcher such as ssh stays a suspect: the remote command could have printed anything, even a stack trace
        // with the same file names.
        let is_remote = |suspect: &Suspect| launcher_in(self.simple(suspect)).is_some() && !best.has_name_prefix;
        // A program that the likeliest command was to build, as in `cc -o app && ./app`, cannot have run.
        let likeliest: Vec<_> = scored.iter().filter(|(_, it)| *it == best).map(|(it, _)| *it).collect();
        let is_build_output = |suspect: &Suspect| {
            let program = self.simple(suspect).program().trim_start_matches("./");
            let makes_it = |it: &Suspect| self.simple(it).args().windows(2).any(|pair| pair == ["-o", program]);
            (best.is_mentioned || best.has_program) && likeliest.iter().any(makes_it)
        };
        scored.retain(|(suspect, evidence)| {
            let may_hide_error = !best.is_strong() && is_opaque(self.simple(suspect));
            is_remote(suspect) || ((*evidence == best || may_hide_error) && !is_build_output(suspect))
        });
        // A command before a `;` may have succeeded, while the line is known to have ended with a failure.
        if scored.iter().any(|(suspect, _)| suspect.is_last) {
            scored.retain(|(suspect, _)| suspect.is_last || is_remote(suspect));
        }
        // What stops sudo itself, such as a wrong password, stops the first sudo of a chain.
        if best.has_name_prefix && !best.has_inner_name && occurrence.line.starts_with("sudo: ") {
            scored.truncate(1);
        }
        scored.into_iter().map(|(suspect, _)| suspect).collect()
    }
}

fn evidence(
    command: &SimpleCommand,
    pattern: &Pattern,
    examples: &[&SimpleCommand],
    occurrence: &Occurrence<'_>,
    output: &str,
    has_script: bool,
) -> Evidence {
    let error = occurrence.line;
    let operands = command.operands();
    let tokens: Vec<_> =
        error.split([' ', ':', ',', '\'', '"', '`', '‘', '’', '(', ')']).filter(|it| !it.is_empty()).collect();
    let arguments = || {
        let targets = command.redirections.iter().map(|(_, target)| target.text.as_str());
        command.args().into_iter().chain(targets)
    };
    let quotes = |word: &str| {
        ["''", "\"\"", "‘’", "``", "`'"].iter().any(|marks| {
            let (open, close) = marks.split_at(marks.len() / 2);
            error.contains(&format!("{open}{word}{close}"))
        })
    };
    let is_captured = |word: &str| occurrence.values.values().any(|value| value == word);
    let is_path_or_id = |word: &str| word.contains(['.', '/']) || (word.len() > 3 && word.parse::<u32>().is_ok());
    let is_mentioned = arguments()
        .chain(Some(command.program()).filter(|program| program.contains('/')))
        .any(|word| quotes(word) || is_captured(word) || (is_path_or_id(word) && tokens.contains(&word)));

    let is_program = |token: &&str| command.names().any(|name| name == base_name(token));
    let is_shell = tokens.first().is_some_and(|it| SHELL_ERROR_STARTS.contains(base_name(it).trim_start_matches('-')));
    let is_redirected = command.redirections.iter().any(|(_, target)| tokens.contains(&target.text.as_str()));
    let is_glob = command.args().iter().any(|arg| arg.contains(['*', '?', '[']) && error.contains(arg));
    let is_named_first =
        tokens.iter().take(if is_shell { 6 } else { 1 }).any(is_program) || (is_shell && (is_redirected || is_glob));
    // A script may run the same program on other files.
    let is_about_another = has_script
        && !is_shell
        && !is_mentioned
        && !operands.is_empty()
        && error.contains(['\'', '‘'])
        && !is_opaque(command);
    let script = if is_interpreter(command) { operands.first().copied() } else { Some(command.program()) };
    let is_in_trace = script.map(base_name).filter(|script| script.contains('.')).is_some_and(|script| {
        output.match_indices(script).any(|(at, _)| {
            let before = &output[..at];
            let after = &output[at + script.len()..];
            let has_line = after.starts_with("\", line ") || after.starts_with(": line ");
            let has_number = after.strip_prefix(':').is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()));
            !before.ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == '-') && (has_line || has_number)
        })
    });

    let similar_examples: Vec<_> = examples.iter().filter(|example| example.name() == command.name()).collect();
    let has_program = !similar_examples.is_empty()
        || pattern.when.program.iter().any(|program| command.runs(program))
        || pattern.id.split('/').next() == Some(command.name());
    let subcommand =
        operands.first().filter(|word| word.len() > 1 && word.chars().all(|c| c.is_ascii_lowercase() || c == '-'));
    // Whether a line starts with the word as a file's location, as in gcc's `main.c:3:`.
    let is_located = |word: &str| {
        word.contains('.')
            && output.lines().any(|line| {
                // The linker names the source of an object, as `m.c:(.text)`, after the object itself.
                let rest = line.split_once("ld: ").map_or(line, |(_, rest)| rest).strip_prefix(word);
                rest.is_some_and(|rest| rest.starts_with(':') && !rest.starts_with(":("))
            })
    };
    let is_unlisted_tool = is_unlisted(command) && !is_interpreter(command);
    Evidence {
        has_name_prefix: is_named_first && !is_about_another,
        has_inner_name: is_named_first && tokens.iter().any(|token| base_name(token) == command.name()),
        is_in_trace,
        is_quoted: (has_program || is_named_first) && arguments().any(|word| quotes(word) || is_located(word)),
        has_subcommand: has_program && subcommand.is_some_and(|word| tokens.contains(word)),
        is_like_example: (has_program && is_unlisted_tool)
            || subcommand
                .is_some_and(|word| similar_examples.iter().any(|example| example.operands().first() == Some(word))),
        is_mentioned,
        has_program,
    }
}
