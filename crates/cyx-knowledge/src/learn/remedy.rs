//! Which of the commands after a failure mattered, and whether one is the failed command again.

use super::error_regex::place_of;
use cyx_core::failure::{Failure, Lesson};
use cyx_core::syntax::{Line, SimpleCommand};
use cyx_core::tables::WordList;
use cyx_engine::context::closest;

const READ_ONLY_PROGRAMS: WordList = WordList::named("read-only-programs");
const READ_ONLY_ARGUMENTS: WordList = WordList::named("read-only-arguments");
const EDITORS: WordList = WordList::named("editors");
const RETIRED: &str = "renamed|replaced|deprecated|removed|retired|obsolete|moved to|no longer|is now|unknown command|\
    unknown subcommand|unrecognized|not a command|no such command|did you mean";
const MAX_STEPS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Similarity {
    Same,
    Corrected,
    Other,
}

pub fn words(command: &SimpleCommand) -> Vec<&str> {
    command.words.iter().map(|word| word.text.as_str()).collect()
}

/// The words of `one` that `other` lacks.
pub fn beyond<'a>(one: &[&'a str], other: &[&str]) -> Vec<&'a str> {
    one.iter().copied().filter(|word| !other.contains(word)).collect()
}

pub fn likeness(failure: &Failure, line: &str) -> Similarity {
    let failed = Line::parse(&failure.command);
    let line = Line::parse(line);
    let (Some(old), Some(new)) = (failed.main_command(), line.main_command()) else { return Similarity::Other };
    let old_args = old.args();
    let new_args = new.args();
    let gone = beyond(&old_args, &new_args);
    let added = beyond(&new_args, &old_args);
    let is_option = |word: &&str| word.starts_with('-');
    let is_value_of_option = |word: &&str| old_args.windows(2).any(|pair| is_option(&pair[0]) && pair[1] == *word);
    let is_retired = |word: &&str| {
        let says_so = |line: &str| RETIRED.split('|').any(|words| line.to_lowercase().contains(words));
        failure.output.lines().any(|line| place_of(word, line).is_some() && says_so(line))
    };
    let has_new_name = old_args.first().is_some_and(|first| gone == [*first] && is_retired(first))
        && added.first().is_some_and(|new| !is_option(new) && *new != "help");
    // Another operand is another job, unless the error objects to the old one and the new one is its own idea or nearly the same.
    let is_mended = |word: &&str| {
        let is_offered = |new: &&str| failure.output.contains(new) && old_args.first() != Some(word);
        is_option(word)
            || (is_value_of_option(word) && (failure.output.contains(word) || gone.iter().any(is_option)))
            || (failure.output.contains(word)
                && (added.iter().any(is_offered) || closest(word, added.iter().copied()).is_some()))
    };
    let has_new_subcommand = new_args.first().is_some_and(|first| !is_option(first) && added.contains(first))
        && old_args.first().is_some_and(|first| !gone.contains(first));
    match () {
        () if words(old) == words(new) => Similarity::Same,
        () if old.name() == new.name() && has_new_name => Similarity::Corrected,
        () if old.name() != new.name() || added.iter().any(|word| READ_ONLY_ARGUMENTS.contains(word)) => {
            Similarity::Other
        }
        () if !has_new_subcommand && added.len() <= 4 && gone.len() <= 2 && gone.iter().all(is_mended) => {
            Similarity::Corrected
        }
        () => Similarity::Other,
    }
}

pub fn writes_file(command: &SimpleCommand) -> bool {
    let is_file = |(operator, target): &(String, _)| {
        let cyx_core::syntax::Word { text, .. } = target;
        matches!(operator.as_str(), ">" | ">>" | ">|") && !text.starts_with("/dev/")
    };
    command.redirections.iter().any(is_file) || command.name() == "tee"
}

fn only_looks(command: &SimpleCommand) -> bool {
    let name = command.name();
    let args = command.args();
    let acts = args.iter().any(|arg| matches!(*arg, "-delete" | "-exec"));
    let is_filter =
        matches!(name, "sed" | "perl") && !args.iter().any(|arg| arg.starts_with("-i") || arg.starts_with("-pi"));
    let asks = args
        .iter()
        .take(2)
        .chain(args.iter().filter(|arg| arg.starts_with('-')))
        .any(|arg| READ_ONLY_ARGUMENTS.contains(arg));
    let lists_branches =
        name == "git" && matches!(args[..], ["branch" | "remote" | "tag"] | ["branch" | "remote", "-a" | "-v" | "-vv"]);
    // `get` fetches as often as it shows.
    let fetches = args.contains(&"get") && !matches!(name, "kubectl" | "oc") && !args.contains(&"config");
    !writes_file(command)
        && !acts
        && (READ_ONLY_PROGRAMS.contains(name) || is_filter || lists_branches || (asks && !fetches))
}

/// The lines that mattered; none where the lesson cannot be trusted, as after an edit of some file.
pub fn steps(lesson: &Lesson) -> Option<Vec<Line>> {
    // In `acme login && acme deploy`, all before the goal is a step too.
    let goal = Line::parse(&lesson.goal);
    let failed = Line::parse(&lesson.failure.command);
    let start = goal.main_command().and_then(|command| Some(command.words.first()?.span.start))?;
    let leading = goal.text[..start].trim_end_matches([' ', '&', ';']);
    let leading = (!failed.text.starts_with(leading)).then_some(leading);
    let all = lesson.steps.iter().map(String::as_str).chain(leading).map(Line::parse);

    let is_about_git =
        ["git", "commit"].iter().any(|word| lesson.failure.output.contains(word) || failed.text.contains(word));
    let is_chore = |command: &SimpleCommand| {
        command.name() == "git" && !is_about_git && matches!(command.args().first(), Some(&("add" | "commit")))
    };
    let mut steps: Vec<_> = all.filter(|line| !line.commands.iter().all(|it| only_looks(it) || is_chore(it))).collect();
    let moves = |line: &Line| line.commands.iter().all(|command| matches!(command.name(), "cd" | "pushd" | "popd"));
    let acts_elsewhere = steps
        .iter()
        .skip_while(|line| !moves(line))
        .collect::<Vec<_>>()
        .windows(2)
        .any(|it| !moves(it[0]) && moves(it[1]));
    steps.retain(|line| !moves(line) || lesson.has_moved || acts_elsewhere);
    steps.dedup_by(|one, other| one.text == other.text);
    let edits = |command: &SimpleCommand| EDITORS.contains(command.name()) && !only_looks(command);
    (steps.len() <= MAX_STEPS && !steps.iter().flat_map(|line| &line.commands).any(edits)).then_some(steps)
}
