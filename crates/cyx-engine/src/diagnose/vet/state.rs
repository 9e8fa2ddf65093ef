//! Checks a fix against the present state: what was already tried, git's operation in progress, and stopped jobs.

use super::options::CONTINUATIONS;
use super::steps::{Step, Steps};
use super::{Rejection, Vetting};
use crate::context::Stopped;
use crate::diagnose::effects::worst_of_command;
use cyx_core::failure::Fix;
use cyx_core::syntax::{Line, SimpleCommand};
use cyx_core::tables::WordList;

const GIT_OPERATIONS: WordList = WordList::named("git-operations");
/// Fails while a file is unmerged.
const NO_CONFLICTS: &str = "git diff --quiet --diff-filter=U";

fn words(command: &SimpleCommand) -> Vec<String> {
    command.all_words().map(|word| word.text.clone()).collect()
}

/// Refuses a fix that the failed line or an earlier fix has tried, and one that repeats a step of the line.
pub(crate) fn check_untried(vetting: &Vetting<'_>, steps: &Steps) -> Result<(), Rejection> {
    let site = vetting.site;
    let failed = vetting.failed().map(words).unwrap_or_default();
    let taken: Vec<_> = vetting.failure.execution.tried.iter().flat_map(|fix| Line::parse(fix).commands).collect();
    let has_run =
        |words: &Vec<String>| site.earlier.contains(words) || taken.iter().any(|it| self::words(it) == *words);
    let is_tried = |step: &Step| {
        let mut commands = step.line.commands.iter().map(words);
        // `A=1 A=1 make` and `make -j1 -j1` add only what is there.
        let adds_nothing = |new: &Vec<String>| {
            let is_same_set =
                new.iter().all(|word| failed.contains(word)) && failed.iter().all(|word| new.contains(word));
            is_same_set && (new.len() > failed.len() || vetting.is_as_typed(step))
        };
        !step.line.commands.is_empty() && commands.all(|it| has_run(&it) || (step.is_retry() && adds_nothing(&it)))
    };
    // A plain retry is a fix of its own, for a transient error.
    let is_plain_retry = steps.len() == 1 && vetting.is_as_typed(&steps[0]) && !has_run(&failed);
    if steps.iter().all(is_tried) && !is_plain_retry {
        let remedy = steps.remedies().next().unwrap_or(&steps[0]);
        return Err(Rejection::Advice(format!("The usual fix, `{}`, was just tried and has not helped.", remedy.code)));
    }
    let without_root = |words: &[String]| words[usize::from(words.first().is_some_and(|it| it == "sudo"))..].to_vec();
    for step in steps.remedies() {
        let is_repeated = |command: &SimpleCommand| {
            site.earlier.iter().any(|earlier| without_root(earlier) == without_root(&words(command)))
                && !worst_of_command(command, &site.context).is_repeatable()
        };
        if step.all_commands().iter().any(is_repeated) {
            return Err(Rejection::Withheld(format!("`{}` repeats a step of the line", step.code)));
        }
    }
    Ok(())
}

/// `git merge --abort` needs a merge.
pub(crate) fn check_operation(vetting: &Vetting<'_>, steps: &Steps) -> Result<(), Rejection> {
    let context = &*vetting.site.context;
    let commands = steps.iter().flat_map(|step| step.line.commands.iter().map(move |command| (step, command)));
    for (step, command) in commands.filter(|(_, command)| command.name() == "git") {
        let subcommand = command.operands().first().copied().unwrap_or_default();
        let continues = command.args().iter().any(|arg| CONTINUATIONS.contains(arg));
        let is_absent = || context.git().is_some_and(|git| git.operation(context) != Some(subcommand));
        if GIT_OPERATIONS.contains(subcommand) && continues && !vetting.is_as_typed(step) && is_absent() {
            return Err(Rejection::Withheld(format!("no {subcommand} is in progress")));
        } else if GIT_OPERATIONS.contains(subcommand) || subcommand == "pull" {
            break;
        }
    }
    Ok(())
}

/// A stopped job does not end on a plain `kill`, and is most often one that the person wants back.
pub(crate) fn resume_job(vetting: &Vetting<'_>, steps: &Steps) -> Result<Option<Fix>, Rejection> {
    let context = &vetting.site.context;
    let commands = || steps.remedies().flat_map(|step| &step.line.commands);
    let killed =
        commands().filter(|it| it.name() == "kill").flat_map(SimpleCommand::operands).filter_map(|it| it.parse().ok());
    let resumed = vetting.notes.stopped.filter(|_| commands().any(|command| command.name() == "fg"));
    match killed.chain(resumed).find_map(|pid| context.stopped(pid)) {
        Some(Stopped::InThisTerminal(job)) => {
            let note = Some("It is a job that Ctrl-Z stopped.".into());
            Ok(Some(Fix { note, ..super::command(job.map_or_else(|| "fg".into(), |job| format!("fg %{job}"))) }))
        }
        Some(Stopped::Elsewhere) => {
            Err(Rejection::Advice("Ctrl-Z stopped it in another terminal; `fg` there brings it back.".into()))
        }
        None => Ok(None),
    }
}

/// git ends with 0 when putting back an autostash leaves conflicts, and what follows must not run on those.
pub(crate) fn stop_at_conflicts(vetting: &Vetting<'_>, steps: &mut Steps) {
    let context = &*vetting.site.context;
    let is_set = |key: &str| context.git().and_then(|git| git.config(context, key)).is_some_and(|it| it == "true");
    let stashes = |command: &SimpleCommand| {
        command.name() == "git"
            && matches!(command.operands().first(), Some(&("pull" | "rebase" | "merge")))
            && (command.args().contains(&"--autostash")
                || ["rebase", "merge", "pull"].iter().any(|it| is_set(&format!("{it}.autoStash"))))
    };
    let needs_check = |step: &Step| !vetting.is_as_typed(step) && step.line.commands.iter().any(stashes);
    if let Some(at) = steps.iter().position(needs_check) {
        steps.insert(at + 1, Step::remedy(NO_CONFLICTS.into()));
    }
}
