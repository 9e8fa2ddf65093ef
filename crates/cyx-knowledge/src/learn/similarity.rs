//! Whether a line is the failed command again, a corrected form of it, or another command.

use super::action::{Action, action, is_file_name};
use super::builder::is_quoted_in;
use super::error_regex::find_whole;
use super::vocabulary::{Vocabulary, is_same_stem};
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
    unrecogni|went away|sunset|phased out|never heard|know how to|belongs to|belongs under";
/// The same in two parts, as in `unknown verb` and `is not an acme command`.
const COMMAND_NOUNS: &str = "command|verb|action|operation|task";
const DENIALS: &str = "unknown|invalid|unsupported|no such|no top-level|not a|not recogni|not understood|not known|not found|isn't a|does not exist|not supported|not implemented";
/// How an error says that a value is no choice at all, and not that what it names is in trouble.
const REFUSAL_PHRASES: &str = "invalid|unsupported|not supported|unknown|not a |not one of|must be|expected|expects|\
    malformed|ambiguous|bad |illegal|parse|understand|unit";
const LIMIT_PHRASES: &str = "too |at most|at least|exceed|range|limit|maximum|minimum|must ";
/// How it says that a name lacks a part.
const SHORT_NAME_PHRASES: &str = "qualif|full |extension|scheme|prefix|suffix|ambiguous|namespace|not a valid|must start|\
    must end|of the form|no tag|lacks a|needs a";
/// With one of these, the subcommand exists and something is in its way.
const OBSTACLE_PHRASES: &str = "fail|lock|denied|forbid|permi|allow|requir|need|timed|already|running|busy|until|while|\
    first|before|because|without|exit|finish|complete";
const DETOURS: [&str; 7] = ["status", "doctor", "whoami", "info", "login", "update", "upgrade"];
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

/// Of two corrected forms, the closer drops fewer words, or else adds one that is like the error's or the command's.
pub(crate) fn distance(failure: &Failure, line: &str) -> (usize, bool) {
    let [failed, line] = [&*failure.command, line].map(Line::parse);
    let [old, new] = [&failed, &line].map(|it| it.main_command().map(split_args).unwrap_or_default());
    let known = Vocabulary::of(old.iter().copied().chain([&*failure.output]));
    (difference(&old, &new).len(), !Vocabulary::of(difference(&new, &old)).shares_stem(&known))
}

/// `ls` became `list` or `node list`, or `db up` became `migrate`, and the error says that the old one is gone.
fn has_new_subcommand(output: &str, old: &[&str], new: &[&str]) -> bool {
    let removed = difference(old, new);
    let added = difference(new, old);
    let mut old_verbs: Vec<_> =
        old.iter().copied().take(MAX_SUBCOMMAND_WORDS).take_while(|word| is_verb(word)).collect();
    // `--list-nodes` may become `node list`.
    old_verbs.extend(old.first().filter(|first| is_option(first)));
    let is_retired = |word: &&str| {
        let says_so = |line: &str| {
            let line = line.to_lowercase();
            let has = |phrases: &str| has_any(&line, phrases);
            let has_none = COMMAND_NOUNS.split('|').any(|noun| line.contains(&format!("no {noun} ")));
            has(RETIRED_PHRASES) || has_none || (has(COMMAND_NOUNS) && has(DENIALS))
        };
        let means_it = |line: &str| {
            let line = line.to_lowercase();
            old.first() == Some(word)
                && ["this command", "this subcommand", "this verb"].iter().any(|it| line.contains(it))
        };
        let says_it_is_gone =
            |line: &str| means_it(line) && has_any(line, RETIRED_PHRASES) && !line.contains("instead");
        // In `cannot deploy: the cluster was removed`, something else is gone.
        let has_run = |line: &str| {
            has_any(line, &format!("cannot {word}|could not {word}|failed to {word}|{word} failed"))
                || (line.contains(&format!("{word}: the ")) && !has_any(line, COMMAND_NOUNS))
        };
        output
            .lines()
            .any(|line| (find_whole(word, line).is_some() && says_so(line) && !has_run(line)) || says_it_is_gone(line))
    };
    let is_spelt_out = (2..=MAX_SUBCOMMAND_WORDS)
        .filter_map(|count| new.get(..count))
        .any(|start| start.iter().any(|word| added.contains(word)) && find_whole(&start.join(" "), output).is_some());
    // `prune-volumes` became `volume prune`, whatever words the error has for that.
    let is_regrouped = |word: &str| {
        let parts: Vec<_> = word.split(['-', '_', ':']).filter(|part| !part.is_empty()).collect();
        let has_same_parts = parts.len() > 1
            && parts.len() == added.len()
            && parts.iter().all(|part| added.iter().any(|new| is_same_stem(part, new)));
        let is_split = matches!(added[..], [a, b] if [[a, b], [b, a]].iter().any(|it| it.concat() == word));
        // `'snap'` became `snapshot create`.
        let is_grown = added.len() == 2
            && is_quoted_in(output, word)
            && !output.to_lowercase().contains("failed")
            && added.iter().all(|new| is_verb(new) && !READ_ONLY_ARGUMENTS.contains(new))
            && added.iter().any(|new| is_same_stem(word, new));
        find_whole(word, output).is_some() && (has_same_parts || is_split || is_grown)
    };
    // A usage text that names the verb in a denial, as in `invite is not a group`, puts it under a group.
    let is_denied = |word: &str| {
        let denies = |line: &str| find_whole(word, line).is_some() && DENIALS.split('|').any(|it| line.contains(it));
        output.to_lowercase().contains("usage:") && output.lines().any(denies) && new.get(added.len()) == Some(&word)
    };
    // Whatever its words, the error quotes the subcommand alone, and two words in its place take the same operands.
    let is_objected_to = |word: &str| {
        let count = added.len() + usize::from(removed.is_empty());
        let rest = &old[1..];
        let objects = |line: &str| {
            is_quoted_in(line, word) && (removed.is_empty() || has_any(line, "no |nothing|cannot|can't|?"))
        };
        count == 2
            && old.first() == Some(&word)
            && new.first() != Some(&word)
            && new.get(count..) == Some(rest)
            && added.iter().all(|new| is_verb(new) && !READ_ONLY_ARGUMENTS.contains(new))
            && output.lines().any(objects)
            && !has_any(output, OBSTACLE_PHRASES)
            && rest.iter().all(|arg| find_whole(arg, output).is_none())
    };
    let is_gone = match removed[..] {
        [] | [_] if old_verbs.first().is_some_and(|first| is_objected_to(first)) => true,
        [word] if old_verbs.contains(&word) && is_regrouped(word) => true,
        [] if old_verbs.first().is_some_and(|first| is_denied(first)) => true,
        [] => old_verbs.first().is_some_and(|first| is_retired(first) || (is_spelt_out && new.first() != Some(first))),
        _ => {
            removed
                .iter()
                .all(|word| old_verbs.contains(word) || (is_option(word) && added.iter().any(|it| is_option(it))))
                && removed.iter().filter(|word| old_verbs.contains(word)).any(is_retired)
        }
    };
    // Where `get web` says that web was removed, `get api` asks for something else.
    let changes_operand = old.first() == new.first()
        && !removed.is_empty()
        && !is_spelt_out
        && !added.iter().any(|word| find_whole(word, output).is_some())
        && !COMMAND_NOUNS.split('|').any(|noun| output.contains(noun));
    // People run `status` or `login` after any error. A new subcommand would take the old one's arguments.
    let is_detour =
        matches!(new, [word] if DETOURS.contains(word) && old.len() > 1 && find_whole(word, output).is_none());
    is_gone
        && !changes_operand
        && !is_detour
        && added.len() <= MAX_ADDED
        && new.iter().take(MAX_SUBCOMMAND_WORDS).any(|word| added.contains(word) && is_verb(word))
        && !added.iter().any(|word| matches!(*word, "help" | "--help" | "-h" | "version"))
}

fn has_any(text: &str, phrases: &str) -> bool {
    let text = text.to_lowercase();
    phrases.split('|').any(|phrase| text.contains(phrase))
}

/// The same value in its full form, as `OPS-41`, `https://a.example.com` or `nightly.rcp`. Any error that does not name
/// the value may be about another, so then only an extension counts.
fn is_reshaped(old: &str, new: &str, is_named: bool) -> bool {
    let has_prefix = new.strip_suffix(old).is_some_and(|prefix| {
        prefix.ends_with(['/', ':', '#', '@']) || (prefix.ends_with('-') && old.parse::<u64>().is_ok())
    });
    let suffix = new.strip_prefix(old).unwrap_or_default();
    (is_named && (has_prefix || suffix.starts_with([':', '@']))) || (suffix.starts_with('.') && is_file_name(new))
}

fn has_new_arguments(output: &str, program: &str, old: &[&str], new: &[&str]) -> bool {
    let removed = difference(old, new);
    let added = difference(new, old);
    let is_value_in = |args: &[&str], word: &str| args.windows(2).any(|pair| is_option(pair[0]) && pair[1] == word);
    let is_named = |word: &str| find_whole(word, output).is_some();
    // After `prod is frozen`, `--env staging` asks for something else.
    let is_refused = |value: &str| {
        let option = old.windows(2).find(|pair| pair[1] == value).map_or("", |pair| pair[0]);
        let is_number = value.starts_with(char::is_numeric);
        let names_option = is_named(option) || (is_number && option.starts_with("--") && is_named(&option[2..]));
        let objects = has_any(output, REFUSAL_PHRASES)
            || has_any(output, RETIRED_PHRASES)
            || (is_number && has_any(output, LIMIT_PHRASES));
        (output.contains(value) && (objects || names_option)) || (names_option && added.iter().any(|new| is_named(new)))
    };
    // A changed operand makes it a different command, unless the error names the old operand, and the new one is
    // suggested by the error or is a close spelling.
    let is_corrected = |word: &&str| {
        let is_suggested = |new: &&str| output.contains(new) && old.first() != Some(word);
        is_option(word)
            || (is_value_in(old, word) && (is_refused(word) || removed.iter().any(|it| is_option(it))))
            || (has_any(output, SHORT_NAME_PHRASES)
                && matches!(added[..], [new] if is_reshaped(word, new, is_named(word))))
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
