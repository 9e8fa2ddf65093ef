//! Whether a line is the failed command again, a corrected form of it, or another command.

use super::action::{Action, action};
use super::error_regex::find_whole;
use super::vocabulary::is_same_stem;
use cyx_core::failure::Failure;
use cyx_core::syntax::{Line, SimpleCommand};
use cyx_core::tables::WordList;
use cyx_engine::context::closest;

const READ_ONLY_ARGUMENTS: WordList = WordList::named("read-only-arguments");
const INSTALL_VERBS: WordList = WordList::named("install-verbs");
const PROJECT_RUNNERS: WordList = WordList::named("project-runners");
/// How an error says that a subcommand is gone or has a new name.
const RETIRED_PHRASES: &str = "renamed|replaced|deprecated|removed|retired|obsolete|moved|no longer|is now|now lives|\
    superseded|discontinued|dropped|withdrawn|split|folded|merged into|became|has become|is gone|instead|did you mean|\
    unrecogni";
/// The same in two parts, as in `unknown verb` and `is not an acme command`.
const COMMAND_NOUNS: &str = "command|verb|action|operation|task";
const DENIALS: &str =
    "unknown|invalid|unsupported|no such|no top-level|not a|not recogni|not understood|not known|not found";
const MAX_SUBCOMMAND_WORDS: usize = 3;
const MAX_ADDED: usize = 4;
const MAX_REMOVED: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Similarity {
    Same,
    Corrected,
    Other,
}

pub(crate) fn words(command: &SimpleCommand) -> Vec<&str> {
    command.words.iter().map(|word| word.text.as_str()).collect()
}

/// The arguments, with `--name=value` as two.
pub(crate) fn split_args(command: &SimpleCommand) -> Vec<&str> {
    fn halves(arg: &str) -> Vec<&str> {
        arg.split_once('=').filter(|_| is_option(arg)).map_or(vec![arg], |(name, value)| vec![name, value])
    }
    command.args().into_iter().flat_map(halves).collect()
}

pub(crate) fn is_option(word: &str) -> bool {
    word.starts_with('-')
}

/// Whether it is spelt as subcommands are: `push`, `db:seed`, `add-user`.
pub(crate) fn is_verb(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_lowercase())
        && word.chars().all(|c| c.is_ascii_lowercase() || "-:_".contains(c))
}

/// The words of `one` that `other` lacks.
pub(crate) fn difference<'a>(one: &[&'a str], other: &[&str]) -> Vec<&'a str> {
    one.iter().copied().filter(|word| !other.contains(word)).collect()
}

/// Takes a program that cyx does not know for a wrapper if the whole failed command follows it, as in `vault-run -- acme sync`.
pub(crate) fn parse_retry(text: &str, failed: &Line) -> Line {
    let mut line = Line::parse(text);
    if let ([new], [old]) = (&mut line.commands[..], &failed.commands[..])
        && let Some(leading) = words(new).strip_suffix(&words(old)[..]).map(<[_]>::to_vec)
        && new.programs.last().is_some_and(|&at| at < leading.len())
        // One word could be a package that is installed, or a file.
        && (old.words.len() > 1 || leading.last() == Some(&"--"))
        && action(new, &[]) == Action::Act
        && !leading.iter().any(|word| READ_ONLY_ARGUMENTS.contains(word) || INSTALL_VERBS.contains(word))
    {
        let start = leading.len();
        new.programs.extend(old.programs.iter().map(|at| start + at));
    }
    line
}

pub(crate) fn similarity(failure: &Failure, line: &str) -> Similarity {
    let failed = Line::parse(&failure.command);
    let line = parse_retry(line, &failed);
    let (Some(old), Some(new)) = (failed.main_command(), line.main_command()) else { return Similarity::Other };
    let old_args = split_args(old);
    let new_args = split_args(new);
    if words(old) == words(new) {
        Similarity::Same
    } else if old.name() == new.name()
        && (has_new_subcommand(&failure.output, &old_args, &new_args)
            || has_new_arguments(&failure.output, old.name(), &old_args, &new_args))
    {
        Similarity::Corrected
    } else {
        Similarity::Other
    }
}

/// `ls` became `list` or `node list`, or `db up` became `migrate`, and the error says that the old one is gone.
fn has_new_subcommand(output: &str, old: &[&str], new: &[&str]) -> bool {
    let removed = difference(old, new);
    let added = difference(new, old);
    let old_verbs: Vec<_> = old.iter().copied().take(MAX_SUBCOMMAND_WORDS).take_while(|word| is_verb(word)).collect();
    let is_retired = |word: &&str| {
        let says_so = |line: &str| {
            let line = line.to_lowercase();
            let has = |phrases: &str| phrases.split('|').any(|phrase| line.contains(phrase));
            let has_none = COMMAND_NOUNS.split('|').any(|noun| line.contains(&format!("no {noun} ")));
            has(RETIRED_PHRASES) || has_none || (has(COMMAND_NOUNS) && has(DENIALS))
        };
        output.lines().any(|line| find_whole(word, line).is_some() && says_so(line))
    };
    let is_spelt_out = (2..=MAX_SUBCOMMAND_WORDS)
        .filter_map(|count| new.get(..count))
        .any(|start| start.iter().any(|word| added.contains(word)) && find_whole(&start.join(" "), output).is_some());
    // `prune-volumes` became `volume prune`, whatever words the error has for that.
    let is_regrouped = |word: &str| {
        let parts: Vec<_> = word.split(['-', '_', ':']).collect();
        parts.len() > 1
            && find_whole(word, output).is_some()
            && parts.len() == added.len()
            && parts.iter().all(|part| added.iter().any(|new| is_same_stem(part, new)))
    };
    // A usage text that names the verb in a denial, as in `invite is not a group`, puts it under a group.
    let is_denied = |word: &str| {
        let denies = |line: &str| find_whole(word, line).is_some() && DENIALS.split('|').any(|it| line.contains(it));
        output.to_lowercase().contains("usage:") && output.lines().any(denies) && new.get(added.len()) == Some(&word)
    };
    let is_gone = match removed[..] {
        [word] if old_verbs.contains(&word) && is_regrouped(word) => true,
        [] if old_verbs.first().is_some_and(|first| is_denied(first)) => true,
        [] => old_verbs.first().is_some_and(|first| is_retired(first) || (is_spelt_out && new.first() != Some(first))),
        _ => removed.iter().all(|word| old_verbs.contains(word)) && removed.iter().any(is_retired),
    };
    // Where `get web` says that web was removed, `get api` asks for something else.
    let changes_operand = old.first() == new.first()
        && !removed.is_empty()
        && !is_spelt_out
        && !added.iter().any(|word| find_whole(word, output).is_some())
        && !COMMAND_NOUNS.split('|').any(|noun| output.contains(noun));
    is_gone
        && !changes_operand
        && added.len() <= MAX_ADDED
        && new.iter().take(MAX_SUBCOMMAND_WORDS).any(|word| added.contains(word) && is_verb(word))
        && !added.iter().any(|word| matches!(*word, "help" | "--help" | "-h" | "version"))
}

fn has_new_arguments(output: &str, program: &str, old: &[&str], new: &[&str]) -> bool {
    let removed = difference(old, new);
    let added = difference(new, old);
    let is_value_in = |args: &[&str], word: &str| args.windows(2).any(|pair| is_option(pair[0]) && pair[1] == word);
    let is_named = |word: &str| find_whole(word, output).is_some();
    // A changed operand makes it a different command, unless the error names the old operand, and the new one is
    // suggested by the error or is a close spelling.
    let is_corrected = |word: &&str| {
        let is_suggested = |new: &&str| output.contains(new) && old.first() != Some(word);
        is_option(word)
            || (is_value_in(old, word) && (output.contains(word) || removed.iter().any(|it| is_option(it))))
            || (output.contains(word)
                && (added.iter().any(is_suggested) || closest(word, added.iter().copied()).is_some()))
    };
    let is_other_subcommand = new.first().is_some_and(|first| !is_option(first) && added.contains(first))
        && old.first().is_some_and(|first| !removed.contains(first));
    // `make proto` after `make`, or `pytest tests/test_a.py` after `pytest`, does another job or a part of it.
    let is_other_job = removed.is_empty()
        && PROJECT_RUNNERS.contains(program)
        && added.iter().any(|word| !is_option(word) && !is_value_in(new, word))
        && !output.to_lowercase().contains("usage:");
    let only_shows = added.iter().any(|word| READ_ONLY_ARGUMENTS.contains(word) && !is_value_in(new, word));
    // Leaving out an option that the error does not name only avoids the work that failed.
    let gives_up = added.is_empty()
        && !removed.is_empty()
        && !removed.iter().any(|word| {
            is_named(word)
                || is_named(word.trim_start_matches('-'))
                || is_named(&word.trim_start_matches('-').replace('-', " "))
        });
    !(is_other_subcommand || is_other_job || only_shows || gives_up)
        && added.len() <= MAX_ADDED
        && removed.len() <= MAX_REMOVED
        && removed.iter().all(is_corrected)
}
