//! Finds the names in a fix that cyx has guessed, and refuses the fix if a wrong guess could do harm.

use super::options::is_same_command;
use super::steps::{Step, Steps};
use super::{Rejection, Vetting};
use crate::context::{Context, has_other_meaning};
use crate::diagnose::effects::{Effect, changes, worst, worst_of_command};
use cyx_core::syntax::{SimpleCommand, base_name};

pub(crate) fn ask_to_confirm(name: &str) -> Rejection {
    Rejection::Question(format!("Did you mean {name}? Type it yourself: cyx does not guess what to change or remove."))
}

/// Returns the guess that the fix rests on, if any.
pub(crate) fn check(vetting: &Vetting<'_>, steps: &Steps) -> Result<Option<String>, Rejection> {
    let context = &vetting.site.context;
    let failed = vetting.failed();
    let typed: Vec<_> = failed.iter().flat_map(|it| it.all_words()).map(|word| value_of(&word.text)).collect();
    let has_retry = steps.iter().any(|step| step.is_retry());
    let mut guess = None;
    let mut folder = None;
    for step in steps.iter() {
        for command in &step.all_commands() {
            let is_retried = match step.retried() {
                Some(retried) => retried.name() == command.name(),
                None => !has_retry && failed.is_some_and(|failed| is_same_command(failed, command)),
            };
            let is_replaced = |old: &&str| is_retried && command.all_words().all(|word| value_of(&word.text) != *old);
            // A folder below this one was found by a search, while the project's top is known.
            let is_entered = |name: &str| {
                has_retry && !step.is_retry() && command.name() == "cd" && !name.starts_with(['.', '/', '~'])
            };
            for word in command.all_words().map(|word| &word.text).filter(|word| !typed.contains(&value_of(word))) {
                let name = value_of(word);
                let is_alike = |old: &&str| old.starts_with('-') == name.starts_with('-');
                let mut replaced: Vec<_> = typed.iter().copied().filter(is_replaced).filter(is_alike).collect();
                // Where several words were corrected at once, each guess stands for the one that it is most like.
                if vetting.notes.guessed.iter().any(|it| it == name) {
                    replaced.sort_by_key(|old| strsim::osa_distance(old, name));
                    replaced.truncate(1);
                }
                let is_given = |it: &String| it == name || name.ends_with(&format!("/{}", it.trim_start_matches("./")));
                let may_be_invented = (!replaced.is_empty() && !steps.renames_to(name)) || is_entered(name);
                if !(vetting.notes.guessed.iter().any(is_given)
                    || (may_be_invented && is_invented(vetting, command, name, &typed))
                    || is_proposed(vetting, name, &replaced))
                {
                    continue;
                } else if replaced.iter().any(|old| has_other_meaning(old, name)) {
                    return Err(Rejection::Withheld(format!("`{name}` has another meaning than what was typed")));
                } else if changes(command, word, context) || feeds_a_change(step, context) {
                    return Err(ask_to_confirm(name));
                }
                guess = Some(name.to_owned());
            }
            if !step.is_retry() && command.name() == "cd" {
                folder = Some(format!("to run it in {}", command.operands().join(" ")));
            }
        }
        // After a `cd`, the retry's operands name other files than the person meant.
        let is_harmful =
            |effect| matches!(effect, Effect::Publishes | Effect::Stops | Effect::Overwrites | Effect::Damages);
        if let Some(folder) = folder.as_ref().filter(|_| step.is_retry() && is_harmful(worst(&step.line, context))) {
            return Err(ask_to_confirm(folder));
        }
    }
    Ok(guess)
}

/// Whether the output gives `name` for a typed word that is much like it, as in "did you mean".
fn is_proposed(vetting: &Vetting<'_>, name: &str, replaced: &[&str]) -> bool {
    let mut words = vetting.failure.output.split([' ', '\t', '\n', '\'', '"', '`', '?', ',']);
    let is_near = |old: &&str| !parts(old).eq(parts(name)) && strsim::osa_distance(old, name) <= 2;
    !name.starts_with('-') && replaced.iter().any(is_near) && words.any(|word| word == name)
}

/// As a guessed list of files does in `cat list | xargs rm`.
fn feeds_a_change(step: &Step, context: &Context) -> bool {
    let readers = step.readers();
    let is_filter = |command: &SimpleCommand| worst_of_command(command, context) <= Effect::Writes;
    readers.outline().is_some() && !readers.commands.iter().all(is_filter)
}

/// Whether a word that takes the place of a typed one came from the output or the disk. One that is only spelt
/// otherwise, or that the author or a table gives, did not.
fn is_invented(vetting: &Vetting<'_>, command: &SimpleCommand, name: &str, typed: &[&str]) -> bool {
    let is_program = command.programs.iter().any(|&at| command.words[at].text == name);
    if is_program && (!name.contains('/') || typed.iter().any(|old| base_name(old) == base_name(name))) {
        return false;
    }
    let sources =
        || typed.iter().copied().chain([vetting.authored]).chain(vetting.notes.vouched.iter().map(String::as_str));
    parts(name).any(|part| !sources().flat_map(parts).any(|known| known.eq_ignore_ascii_case(part)))
}

/// The runs of letters in a text.
pub(crate) fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|part| !part.is_empty())
}

/// That of `--name=value`, or else the word.
fn value_of(word: &str) -> &str {
    word.split_once('=').filter(|_| word.starts_with('-')).map_or(word, |(_, value)| value)
}
