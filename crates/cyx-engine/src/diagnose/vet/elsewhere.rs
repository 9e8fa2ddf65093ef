//! A fix that belongs in a script, a Dockerfile, a container or another host, and not at this prompt.

use super::steps::{Step, Steps};
use super::{Rejection, Vetting, advice};
use crate::diagnose::analysis::{FailedRun, Location};
use crate::diagnose::effects::{Effect, worst};
use crate::diagnose::template::{Draft, free_suffix};
use cyx_core::failure::{Fix, Risk};
use cyx_core::syntax::{Line, is_assignment};

/// For an edit of a command that only the output gives.
pub(super) fn in_script(vetting: &Vetting<'_>, steps: &Steps) -> Result<Fix, Rejection> {
    if steps.iter().any(Step::is_retry) {
        return Err(Rejection::Withheld("it is made from a command that is only known from the output".into()));
    }
    let file = if matches!(vetting.site.place, Location::Image(_)) { "Dockerfile" } else { "script" };
    Ok(advice(format!("In the {file}, in place of the command that failed: {}", steps.bare())))
}

/// Only the remedy carries over, since the retry is of the launcher.
pub(super) fn on_other_machine(vetting: &Vetting<'_>, draft: &Draft, steps: &Steps) -> Result<Fix, Rejection> {
    let site = vetting.site;
    let remedy = steps.remedies().map(|step| step.code.as_str()).collect::<Vec<_>>().join(" && ");
    let retries = steps.iter().filter(|step| step.is_retry());
    let words = retries.flat_map(|step| step.line.commands.iter().flat_map(|it| &it.words).map(|it| step.line.raw(it)));
    let is_new_variable =
        |word: &&str| is_assignment(word) && !word.starts_with('-') && !vetting.failure.command.contains(word);
    let variables = words.filter(is_new_variable).collect::<Vec<_>>().join(" ");
    let is_image = matches!(site.place, Location::Image(_));
    let what = match (remedy.is_empty(), is_image) {
        (true, _) if variables.is_empty() => {
            return Err(Rejection::Withheld("the failure was not on this machine".into()));
        }
        (true, true) => format!("ENV {variables}"),
        (true, false) => format!("export {variables}"),
        (false, true) if steps.remedies().all(|step| worst(&step.line, &site.context) == Effect::Reads) => {
            return Ok(advice(format!("To look, in the image: {remedy}")));
        }
        (false, true) => format!("RUN {remedy}"),
        (false, false) => remedy.clone(),
    };
    let can_be_added = |run: &&FailedRun| {
        let is_complete =
            draft.blanks.is_empty() && !draft.edits_script && vetting.declared.is_none_or(|it| it != Risk::Destructive);
        is_complete
            && site.may_retry
            && vetting.notes.guessed.is_empty()
            && (remedy.is_empty() || works_as_own_step(&remedy, run, vetting))
    };
    let edit = site.failed_run.as_ref().filter(can_be_added).and_then(|run| add_instruction(&what, run, vetting));
    let fix = edit.map(|fix| Fix { unverified: draft.unverified, suggested: draft.suggested, ..fix });
    Ok(fix.unwrap_or_else(|| advice(format!("{} {what}", site.place.phrase()))))
}

/// A step of its own has neither the folder nor the tools that the failed step sets up for itself, and leaves no shell behind.
/// A checkout is mended on the host, and not in a copy of it.
fn works_as_own_step(remedy: &str, run: &FailedRun, vetting: &Vetting<'_>) -> bool {
    let site = vetting.site;
    let line = Line::parse(remedy);
    let is_package_manager = |name: &str| site.place.manager().is_some_and(|it| name.starts_with(it.name()));
    let installs_packages = line.commands.iter().all(|it| is_package_manager(it.name()));
    let effect = worst(&line, &site.context);
    let lasts = line.commands.iter().all(|it| !matches!(it.name(), "git" | "cd" | "export" | "." | "source"));
    lasts
        && effect <= Effect::Root
        && (run.is_root || effect < Effect::System)
        && (installs_packages || run.step.commands.len() == 1)
}

/// The text goes through the environment, so that perl never reads it as code.
fn add_instruction(instruction: &str, run: &FailedRun, vetting: &Vetting<'_>) -> Option<Fix> {
    let site = vetting.site;
    let context = &run.context;
    let is_there = context.read(&run.file)?.lines().any(|line| line.trim() == instruction);
    if is_there
        || !context.can_start("perl")
        || !context.is_writable(&run.file)
        || context.on_disk(&run.file).is_symlink()
    {
        return None;
    }
    let edit = format!(
        r#"LINE={} perl -pi{} -le 'print $ENV{{LINE}} if $. == {}' {}"#,
        context.state.shell.quote(instruction),
        free_suffix(context, &run.file, ".bak")?,
        run.line,
        context.path_code(&run.file),
    );
    let command = format!("{}{edit} && {}{}", site.before, site.command.as_ref()?.line.text, site.after);
    let note = "Adds that line to the Dockerfile, before the step that failed.";
    Some(Fix {
        command: Some(vetting.documents.attach(&command)?),
        note: Some(note.into()),
        retries: true,
        ..Fix::default()
    })
}
