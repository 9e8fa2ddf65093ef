//! What a step is about: its task, its values, and the packages that it installs.

use super::similarity::{is_option, is_verb};
use cyx_core::failure::is_general_word;
use cyx_core::syntax::SimpleCommand;
use cyx_core::tables::WordList;

const CHECK_TASKS: WordList = WordList::named("check-tasks");
const HOUSEKEEPING_TASKS: WordList = WordList::named("housekeeping-tasks");
const INSTALL_VERBS: WordList = WordList::named("install-verbs");
const INTERPRETERS: WordList = WordList::named("interpreters");
const NO_SUBCOMMAND: WordList = WordList::named("no-subcommand");
const PROJECT_RUNNERS: WordList = WordList::named("project-runners");
const WITH_SUBCOMMANDS: WordList = WordList::named("with-subcommands");

/// The subcommand, or the script of `npm run`.
pub(crate) fn task(command: &SimpleCommand) -> Option<&str> {
    match command.operands()[..] {
        _ if NO_SUBCOMMAND.contains(command.name()) => None,
        // What follows an option of `pytest` is its value.
        _ if PROJECT_RUNNERS.contains(command.name())
            && !WITH_SUBCOMMANDS.contains(command.name())
            && command.args().first().is_some_and(|first| is_option(first)) =>
        {
            None
        }
        ["run", script, ..] if PROJECT_RUNNERS.contains(command.name()) => Some(script),
        [first, ..] => Some(first).filter(|it| is_verb(it)),
        [] => None,
    }
}

/// As `acme run load-fixtures` does, whose operand says what it is for.
pub(crate) fn runs_named_task(command: &SimpleCommand) -> bool {
    !runs_project_code(command)
        && matches!(command.operands()[..], ["run" | "task" | "do", name, ..] if is_verb(name) && !CHECK_TASKS.contains(name))
}

/// A test runner, a build tool or an interpreter.
pub(crate) fn runs_project_code(command: &SimpleCommand) -> bool {
    PROJECT_RUNNERS.iter().any(|program| command.runs(program))
}

pub(crate) fn is_interpreter(command: &SimpleCommand) -> bool {
    INTERPRETERS.contains(command.name().trim_end_matches(|c: char| c.is_ascii_digit() || c == '.'))
}

pub(crate) fn is_bookkeeping(command: &SimpleCommand) -> bool {
    let makes_branch = command.args().windows(2).any(|pair| matches!(pair, ["checkout", "-b"] | ["switch", "-c"]));
    command.name() == "git" && (matches!(task(command), Some("add" | "commit" | "stash")) || makes_branch)
}

/// People try these on any error of a general tool, so that they run the failed program is no evidence.
pub(crate) fn is_housekeeping(command: &SimpleCommand) -> bool {
    WITH_SUBCOMMANDS.contains(command.name()) && task(command).is_some_and(|it| HOUSEKEEPING_TASKS.contains(it))
}

pub(crate) fn is_check(command: &SimpleCommand) -> bool {
    task(command).and_then(|task| task.split(':').next()).is_some_and(|it| CHECK_TASKS.contains(it))
        && !command.args().iter().any(|arg| matches!(*arg, "--fix" | "--repair"))
}

/// What a package manager is told to install by name. `npm install` and `pip install -e .` name nothing.
pub(crate) fn packages(command: &SimpleCommand) -> Vec<&str> {
    let operands = command.operands();
    let verb = operands.iter().take(2).position(|word| INSTALL_VERBS.contains(word));
    let is_manager = WITH_SUBCOMMANDS.contains(command.name()) && command.name() != "git";
    let names = verb.filter(|_| is_manager).map_or(&[][..], |at| &operands[at + 1..]);
    names.iter().copied().filter(|name| !name.starts_with(['.', '/']) && !name.ends_with(".txt")).collect()
}

/// A script or a task, whose line does not say which files it writes.
pub(crate) fn may_write_any_file(command: &SimpleCommand) -> bool {
    !NO_SUBCOMMAND.contains(command.name())
        && !is_bookkeeping(command)
        && !is_check(command)
        && packages(command).is_empty()
}

/// The program and what it acts on. A copy acts on its target alone.
pub(crate) fn telling_words(command: &SimpleCommand) -> Vec<&str> {
    let words = command.all_words().map(|word| word.text.as_str()).filter(|word| *word != "export");
    match (command.name(), &command.operands()[..]) {
        ("cp", [source, target]) if target.starts_with(source) => Vec::new(),
        ("cp", [.., target]) if !target.ends_with(['/', '.']) => vec![target],
        _ if is_interpreter(command) => command.args(),
        _ => words.collect(),
    }
}

pub(crate) fn values(command: &SimpleCommand) -> Vec<&str> {
    // Two steps that both start with `sudo` have nothing in common.
    let is_program = |word: &str| command.programs.iter().any(|&at| command.words[at].text == word);
    let words = telling_words(command).into_iter().filter(|word| !is_program(word));
    let halves = words.flat_map(|word| word.split('=')).map(|word| word.trim_start_matches("./").trim_end_matches('/'));
    halves
        .filter(|word| {
            word.len() > 1 && !is_option(word) && (!is_general_word(word) || NO_SUBCOMMAND.contains(command.name()))
        })
        .collect()
}
