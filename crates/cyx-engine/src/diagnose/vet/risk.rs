//! The effects that a fix adds to what the person meant to do anyway.

use super::guesses::parts;
use super::steps::Steps;
use super::{Rejection, Vetting};
use crate::diagnose::effects::{Effect, Simulation};
use cyx_core::failure::Risk;
use cyx_core::syntax::{Line, SimpleCommand, base_name};
use cyx_core::tables::WordList;

const RECURSIVE_CHANGERS: WordList = WordList::named("recursive-changers");

pub(crate) fn effects(vetting: &Vetting<'_>, steps: &Steps) -> Result<Vec<Effect>, Rejection> {
    let site = vetting.site;
    let mut simulation = Simulation::new(&site.context);
    // The context already has the directory of `before`, but a virtual environment that it activates must be replayed.
    for command in Line::parse(&site.before).commands.iter().filter(|it| matches!(it.name(), "source" | ".")) {
        simulation.command(&Line::parse(&site.before), command);
    }
    simulation.stale_locks.clone_from(&vetting.notes.stale_locks);
    let typed = site.command.as_ref().map(|command| Line::parse(site.parts(command)[1]));
    let mut effects = Vec::new();
    let mut has_moved = false;
    for step in steps.iter().filter(|step| !step.is_retry() || !step.line.text.is_empty()) {
        let intended = typed.as_ref().filter(|_| step.is_retry()).map(|typed| simulation.clone().line(typed));
        let mut added = simulation.line(&step.line);
        if let (Some(mut intended), Some(failed), Some(retried)) = (intended, vetting.failed(), step.retried()) {
            let adds = |options: &[&str]| {
                let is_new = |arg: &&str| options.contains(arg) && !failed.args().contains(arg);
                step.line.commands.iter().any(|command| command.args().iter().any(is_new))
            };
            let is_copy_or_removal = RECURSIVE_CHANGERS.contains(failed.name());
            let reaches_further = has_moved || (is_copy_or_removal && adds(&["-r", "-R", "--recursive"]));
            let has_new_target = has_new_target(failed, retried, steps);
            let is_new_damage =
                !intended.contains(&Effect::Damages) && targets(retried).last() != targets(failed).last();
            added.retain(|effect| {
                match (intended.iter().position(|it| it == effect).map(|at| intended.remove(at)), effect) {
                    (None, _) => true,
                    (_, Effect::Unknown) => has_new_target,
                    _ => has_new_target || reaches_further,
                }
            });
            // The person typed this target themselves, so they are warned and not refused.
            for effect in added.iter_mut().filter(|effect| **effect == Effect::Damages && !is_new_damage) {
                *effect = Effect::Overwrites;
            }
            added.extend(adds(&["--force", "--force-with-lease"]).then_some(Effect::Weakens));
        }
        has_moved |= step.line.commands.iter().any(|command| command.name() == "cd");
        effects.extend(added);
    }
    if effects.contains(&Effect::Damages) && vetting.declared != Some(Risk::Destructive) {
        let reason = "it would overwrite a file, join its last line, or take over a folder that is not the person's";
        return Err(Rejection::Withheld(reason.into()));
    }
    Ok(effects)
}

fn targets(command: &SimpleCommand) -> Vec<&str> {
    let script = Some(command.program()).filter(|program| program.contains('/')).map(base_name);
    let redirected = command.redirections.iter().map(|(_, target)| target.text.as_str());
    // tar's first word may be its options, without a dash.
    let options = usize::from(command.name() == "tar" && command.args().first() == command.operands().first());
    script.into_iter().chain(command.operands().into_iter().skip(options)).chain(redirected).collect()
}

/// Whether a typed operand has been replaced by one that the person did not type.
fn has_new_target(failed: &SimpleCommand, command: &SimpleCommand, steps: &Steps) -> bool {
    let old = targets(failed);
    let new = targets(command);
    let typed = || failed.all_words().flat_map(|word| parts(&word.text));
    old.iter().any(|word| !new.contains(word))
        && new
            .iter()
            .filter(|word| !steps.renames_to(word))
            .flat_map(|word| parts(word))
            .any(|part| typed().all(|it| !it.eq_ignore_ascii_case(part)))
}
