//! The fixes that the key and `cyx fix` may still give: those of the latest failure, where it happened, once.
//!
//! A pattern that was just learned takes their place on the key, and lapses as they do.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use cyx_core::failure::Fix;
use cyx_core::syntax::{Line, SimpleCommand};
use cyx_core::text::printable;
use cyx_shell::ipc::WATCHED_COMMANDS;
use cyx_shell::ipc::{DraftOffer, FixChoice, Visibility};

const NO_FIX: &str = "there is no fix for the last failure";
const TAKEN: &str = "that fix was already taken";
const ALREADY_FIXED: &str = "the last failure has been dealt with: its command has since succeeded";

#[derive(Default)]
pub struct CurrentFixes(Mutex<State>);

#[derive(Default)]
struct State {
    /// Empty once they have expired.
    choices: Vec<FixChoice>,
    /// Why they have.
    expiry_reason: Option<&'static str>,
    draft: Option<DraftOffer>,
    /// The failure has no fix yet, and a search by meaning may still find one.
    awaits_recall: bool,
    /// The banner came too late, and the key has not shown it yet.
    has_unshown_banner: bool,
    line: String,
    directory: PathBuf,
    /// The commands that have ended since.
    age: u8,
    /// Fixes that were taken for this failure, and have not helped.
    tried: Vec<String>,
    /// The last of those runs the failed command again.
    is_retrying: bool,
}

impl State {
    fn end(&mut self, reason: &'static str) {
        *self = Self { expiry_reason: Some(reason), ..Self::default() };
    }

    fn take(&mut self, is_it: impl Fn(&Fix) -> bool) {
        let Some(choice) = self.choices.iter_mut().find(|choice| choice.fix.as_ref().is_ok_and(&is_it)) else { return };
        if let Ok(fix) = std::mem::replace(&mut choice.fix, Err(TAKEN.into())) {
            self.is_retrying = fix.retries();
            self.tried.extend(fix.command);
        }
    }
}

impl CurrentFixes {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Another line has failed, which ends the fixes on offer. Returns those that were tried on the way to it.
    pub fn fail(&self, line: &str) -> Vec<String> {
        let mut state = self.state();
        let is_fix = state.tried.last().is_some_and(|fix| fix == line.trim_start());
        let mut tried = std::mem::take(&mut state.tried);
        // A fix that failed further back may work by now.
        tried.retain(|fix| is_fix || (*fix != state.line && line.trim() == state.line.trim()));
        state.end(NO_FIX);
        state.tried.clone_from(&tried);
        tried
    }

    pub fn offer(&self, line: &str, directory: &Path, fixes: &[Fix], shown: &[Visibility]) {
        let mut state = self.state();
        let choices = fixes.iter().zip(shown).map(|(fix, &shown)| FixChoice { fix: Ok(fix.clone()), shown }).collect();
        let tried = std::mem::take(&mut state.tried);
        *state = State { choices, line: line.to_owned(), directory: directory.to_owned(), tried, ..State::default() };
    }

    pub fn offer_draft(&self, draft: DraftOffer, directory: &Path) {
        let directory = directory.to_owned();
        *self.state() = State { draft: Some(draft), expiry_reason: Some(ALREADY_FIXED), directory, ..State::default() };
    }

    pub fn draft(&self, directory: &Path) -> Option<DraftOffer> {
        let state = self.state();
        state.draft.clone().filter(|_| state.directory == directory)
    }

    pub fn end_draft(&self) {
        self.state().draft = None;
    }

    /// What a search finds for this line later lapses as if it had been offered now.
    pub fn await_recall(&self, line: &str, directory: &Path) {
        self.offer(line, directory, &[], &[]);
        self.state().awaits_recall = true;
    }

    pub fn awaits_recall(&self, directory: &Path) -> bool {
        let state = self.state();
        state.awaits_recall && state.directory == directory
    }

    /// The commands are counted from here on.
    pub fn restart_count(&self) {
        self.state().age = 0;
    }

    /// The banner came too late to be printed.
    pub fn mark_banner_missed(&self) {
        let mut state = self.state();
        state.choices.iter_mut().for_each(|choice| choice.shown = choice.shown.min(Visibility::Cut));
        state.has_unshown_banner = !state.choices.is_empty();
    }

    pub fn mark_banner_shown(&self) {
        self.state().has_unshown_banner = false;
    }

    pub fn has_unshown_banner(&self, directory: &Path) -> bool {
        let state = self.state();
        state.has_unshown_banner && state.directory == directory
    }

    /// `cyx fix` has left this line for the shell.
    pub fn hand_to_shell(&self, line: &str) {
        self.state().take(|fix| fix.command.as_deref() == Some(line));
    }

    /// For where the worker cannot see what is run, and so must assume it.
    pub fn assume_taken(&self) {
        self.state().end(TAKEN);
    }

    /// A command has ended. `echo` gives the prompt and what was typed at it.
    pub fn on_command_end(&self, echo: impl FnOnce() -> String, has_succeeded: bool) {
        let mut state = self.state();
        if state.choices.is_empty() && state.draft.is_none() && !state.awaits_recall {
            return;
        }
        let echo = echo();
        state.take(|fix| fix.command.as_ref().is_some_and(|it| was_typed(it, fix.blank, &echo)));
        state.age += 1;
        if !has_succeeded {
            // A retry that was interrupted has not failed, and a later success is not its own.
            state.is_retrying = false;
            return;
        }
        if state.is_retrying || has_run_again(&state.line, &echo) {
            return state.end(ALREADY_FIXED);
        }
        // Beyond these the worker hears nothing of a success, and could not know that a fix was taken.
        if state.age >= WATCHED_COMMANDS {
            state.end("the last failure was several commands ago; run the command again");
        }
    }

    /// In the banner's order, or why there are none.
    pub fn choices(&self, directory: &Path) -> Result<Vec<FixChoice>, String> {
        let state = self.state();
        match () {
            () if state.choices.is_empty() => Err(state.expiry_reason.unwrap_or(NO_FIX).into()),
            () if state.directory != directory => Err(format!(
                "the last fixes were made for {}; go back there first",
                printable(&state.directory.to_string_lossy())
            )),
            () => Ok(state.choices.clone()),
        }
    }
}

/// A part of the line is enough, since a fix would then run that part, or those after it, a second time.
fn has_run_again(line: &str, echo: &str) -> bool {
    let line = Line::parse(line);
    let mut parts = line.commands.iter().filter(|command| !matches!(command.name(), "cd" | "ls" | "clear" | "pwd"));
    let text =
        |command: &SimpleCommand| Some(&line.text[command.words.first()?.span.start..command.words.last()?.span.end]);
    was_typed(&line.text, None, echo) || parts.any(|command| text(command).is_some_and(|it| was_typed(it, None, echo)))
}

/// The echo begins with the banner, so only its end counts. A long line is wrapped, and a person may add to it.
fn was_typed(command: &str, blank: Option<usize>, echo: &str) -> bool {
    let known = blank.and_then(|at| command.get(..at)).unwrap_or(command).trim_end_matches(['\'', '"']);
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    let last = echo.lines().last().unwrap_or_default();
    let stands_alone = |(at, _): (usize, &str)| {
        let after = &last[at + known.len()..];
        !last[..at].ends_with(char::is_alphanumeric)
            && (blank.is_some() || after.is_empty() || after.starts_with([' ', ';']))
    };
    !known.is_empty()
        && (last.match_indices(known).any(stands_alone)
            || (known.len() > last.len() && unspaced(echo).ends_with(&unspaced(known))))
}
