//! Which of the commands after a failure mattered, and whether one is the failed command again.

use super::error_regex::find_whole;
use cyx_core::failure::{Failure, Lesson};
use cyx_core::syntax::{Line, SimpleCommand};
use cyx_core::tables::WordList;
use cyx_engine::context::closest;

const READ_ONLY_PROGRAMS: WordList = WordList::named("read-only-programs");
const READ_ONLY_ARGUMENTS: WordList = WordList::named("read-only-arguments");
const EDITORS: WordList = WordList::named("editors");
const CD_BUILTINS: WordList = WordList::named("cd-builtins");
/// How an error says that a subcommand is gone or has a new name.
const RETIRED_PHRASES: &str = "renamed|replaced|deprecated|removed|retired|obsolete|moved to|no longer|is now|unknown command|\
    unknown subcommand|unrecognized|not a command|no such command|did you mean";
const MAX_STEPS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Similarity {
    Same,
    Corrected,
    Other,
}

pub(crate) fn words(command: &SimpleCommand) -> Vec<&str> {
    command.words.iter().map(|word| word.text.as_str()).collect()
}

/// The words of `one` that `other` lacks.
pub(crate) fn difference<'a>(one: &[&'a str], other: &[&str]) -> Vec<&'a str> {
    one.iter().copied().filter(|word| !other.contains(word)).collect()
}

pub(crate) fn similarity(failure: &Failure, line: &str) -> Similarity {
    let failed = Line::parse(&failure.command);
    let line = Line::parse(line);
    let (Some(old), Some(new)) = (failed.main_command(), line.main_command()) else { return Similarity::Other };
    let old_args = old.args();
    let new_args = new.args();
    let removed = difference(&old_args, &new_args);
    let added = difference(&new_args, &old_args);
    let is_option = |word: &&str| word.starts_with('-');
    let is_value_of_option = |word: &&str| old_args.windows(2).any(|pair| is_option(&pair[0]) && pair[1] == *word);
    let is_retired = |word: &&str| {
        let says_so = |line: &str| RETIRED_PHRASES.split('|').any(|words| line.to_lowercase().contains(words));
        failure.output.lines().any(|line| find_whole(word, line).is_some() && says_so(line))
    };
    let has_new_name = old_args.first().is_some_and(|first| removed == [*first] && is_retired(first))
        && added.first().is_some_and(|new| !is_option(new) && *new != "help");
    // A changed operand makes it a different command, unless the error names the old operand, and the new one is
    // suggested by the error or is a close spelling.
    let is_corrected = |word: &&str| {
        let is_suggested = |new: &&str| failure.output.contains(new) && old_args.first() != Some(word);
        is_option(word)
            || (is_value_of_option(word) && (failure.output.contains(word) || removed.iter().any(is_option)))
            || (failure.output.contains(word)
                && (added.iter().any(is_suggested) || closest(word, added.iter().copied()).is_some()))
    };
    let has_new_subcommand = new_args.first().is_some_and(|first| !is_option(first) && added.contains(first))
        && old_args.first().is_some_and(|first| !removed.contains(first));
    match () {
        () if words(old) == words(new) => Similarity::Same,
        () if old.name() == new.name() && has_new_name => Similarity::Corrected,
        () if old.name() != new.name() || added.iter().any(|word| READ_ONLY_ARGUMENTS.contains(word)) => {
            Similarity::Other
        }
        () if !has_new_subcommand && added.len() <= 4 && removed.len() <= 2 && removed.iter().all(is_corrected) => {
            Similarity::Corrected
        }
        () => Similarity::Other,
    }
}

pub(crate) fn writes_file(command: &SimpleCommand) -> bool {
    let is_file = |(operator, target): &(String, _)| {
        let cyx_core::syntax::Word { text, .. } = target;
        matches!(operator.as_str(), ">" | ">>" | ">|") && !text.starts_with("/dev/")
    };
    command.redirections.iter().any(is_file) || command.name() == "tee"
}

fn is_read_only(command: &SimpleCommand) -> bool {
    let name = command.name();
    let args = command.args();
    let has_action = args.iter().any(|arg| matches!(*arg, "-delete" | "-exec"));
    let is_filter =
        matches!(name, "sed" | "perl") && !args.iter().any(|arg| arg.starts_with("-i") || arg.starts_with("-pi"));
    let has_read_only_argument = args
        .iter()
        .take(2)
        .chain(args.iter().filter(|arg| arg.starts_with('-')))
        .any(|arg| READ_ONLY_ARGUMENTS.contains(arg));
    let lists_branches =
        name == "git" && matches!(args[..], ["branch" | "remote" | "tag"] | ["branch" | "remote", "-a" | "-v" | "-vv"]);
    // `go get` changes things, while `kubectl get` and `npm config get` only show them.
    let fetches = args.contains(&"get") && !matches!(name, "kubectl" | "oc") && !args.contains(&"config");
    !writes_file(command)
        && !has_action
        && (READ_ONLY_PROGRAMS.contains(name) || is_filter || lists_branches || (has_read_only_argument && !fetches))
}

/// The lines that mattered, or why the lesson cannot be trusted.
pub(crate) fn steps(lesson: &Lesson) -> Result<Vec<Line>, &'static str> {
    // In `acme login && acme deploy`, all before the goal is a step too.
    let goal = Line::parse(&lesson.goal);
    let failed = Line::parse(&lesson.failure.command);
    let start = goal.main_command().and_then(|command| Some(command.words.first()?.span.start));
    let start = start.ok_or("the line that worked has no command")?;
    let leading = goal.text[..start].trim_end_matches([' ', '&', ';']);
    let leading = (!failed.text.starts_with(leading)).then_some(leading);
    let all = lesson.steps.iter().map(String::as_str).chain(leading).map(Line::parse);

    let is_about_git =
        ["git", "commit"].iter().any(|word| lesson.failure.output.contains(word) || failed.text.contains(word));
    let is_unrelated_commit = |command: &SimpleCommand| {
        command.name() == "git" && !is_about_git && matches!(command.args().first(), Some(&("add" | "commit")))
    };
    let mut steps: Vec<_> =
        all.filter(|line| !line.commands.iter().all(|it| is_read_only(it) || is_unrelated_commit(it))).collect();
    let changes_dir = |line: &Line| line.commands.iter().all(|command| CD_BUILTINS.contains(command.name()));
    let acts_elsewhere = steps
        .iter()
        .skip_while(|line| !changes_dir(line))
        .collect::<Vec<_>>()
        .windows(2)
        .any(|it| !changes_dir(it[0]) && changes_dir(it[1]));
    steps.retain(|line| !changes_dir(line) || lesson.has_moved || acts_elsewhere);
    steps.dedup_by(|one, other| one.text == other.text);
    let edits = |command: &SimpleCommand| EDITORS.contains(command.name()) && !is_read_only(command);
    if steps.len() > MAX_STEPS {
        Err("it has too many steps")
    } else if steps.iter().flat_map(|line| &line.commands).any(edits) {
        Err("a file was edited, which may be what fixed it")
    } else {
        Ok(steps)
    }
}
