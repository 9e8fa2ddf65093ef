//! A fix that runs the failed command again keeps the options and variables that the person typed.

use super::steps::Steps;
use super::{Rejection, Vetting};
use crate::diagnose::effects::{Effect, worst};
use crate::diagnose::rules::is_in_cluster;
use cyx_core::syntax::{SimpleCommand, is_assignment};
use cyx_core::tables::WordList;

const TWO_WORD_COMMANDS: WordList = WordList::named("two-word-commands");
const COMMAND_GROUPS: WordList = WordList::named("command-groups");
pub(crate) const CONTINUATIONS: WordList = WordList::named("continuation-options");
const DRY_RUN_WITH_N: WordList = WordList::named("dry-run-with-n");
const DRY_RUN_OPTIONS: WordList = WordList::named("dry-run-options");

/// Whether two commands do the same job, as `git push` and `git push -u origin topic` do.
pub(crate) fn is_same_command(one: &SimpleCommand, other: &SimpleCommand) -> bool {
    let ones = one.operands();
    let others = other.operands();
    let is_grouped =
        TWO_WORD_COMMANDS.contains(one.name()) || ones.first().is_some_and(|it| COMMAND_GROUPS.contains(it));
    let continues = |command: &SimpleCommand| command.args().iter().any(|arg| CONTINUATIONS.contains(arg));
    continues(one) == continues(other)
        && one.name() == other.name()
        && ones.first() == others.first()
        && (!is_grouped || ones.get(1) == others.get(1))
}

pub(crate) fn check(vetting: &Vetting<'_>, steps: &Steps) -> Result<(), Rejection> {
    let Some(failed) = vetting.failed() else { return Ok(()) };
    let context = &vetting.site.context;
    let is_dry_run = failed.args().iter().any(|arg| {
        DRY_RUN_OPTIONS.contains(name_of(arg)) || (is_in_cluster("-n", arg) && DRY_RUN_WITH_N.contains(failed.name()))
    });
    if is_dry_run && steps.remedies().any(|step| worst(&step.line, context) >= Effect::Publishes) {
        return Err(Rejection::Withheld("it would do in earnest what was only a dry run".into()));
    }
    let has_retry = steps.iter().any(|step| step.is_retry());
    let retried = steps.iter().filter(|step| match has_retry {
        true => step.is_retry(),
        false => {
            step.line.commands.iter().any(|it| is_same_command(failed, it))
                && worst(&step.line, context) > Effect::Reads
        }
    });
    let commands: Vec<_> = retried.flat_map(|step| step.all_commands()).collect();
    let kept: Vec<_> = commands.iter().flat_map(|command| &command.words).map(|word| name_of(&word.text)).collect();
    let program = failed.programs.last().copied().unwrap_or_default();
    let typed = failed.words.iter().enumerate().filter(|(at, word)| match *at > program {
        true => word.text.len() > 1 && word.text.starts_with('-'),
        false => is_assignment(&word.text),
    });
    let is_dropped_on_purpose = |name: &str| {
        vetting.notes.dropped.iter().any(|it| name_of(it) == name)
            || vetting.error.split([' ', '\'', '"', '‘', '’', '`', ':', ',']).any(|word| name_of(word) == name)
    };
    // A value such as `-m '-x is gone'` may be kept inside a longer word.
    let is_kept = |name: &str| kept.iter().any(|word| *word == name || word.split(' ').any(|part| part == name));
    match typed.map(|(_, word)| name_of(&word.text)).find(|name| !is_kept(name) && !is_dropped_on_purpose(name)) {
        Some(lost) if !commands.is_empty() => {
            Err(Rejection::Withheld(format!("{DROPS_OPTION} `{lost}`; edit `command` instead")))
        }
        _ => Ok(()),
    }
}

/// The prefix of the rejection, by which `cyx patterns test` recognises it.
pub(crate) const DROPS_OPTION: &str = "it runs the command again without";

fn name_of(word: &str) -> &str {
    word.split('=').next().unwrap_or(word)
}
