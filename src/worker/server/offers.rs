//! What the server puts on the key, and vets again when it is taken.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Server;
use crate::ui;
use crate::worker::meaning_search::Found;
use cyx_core::config::Key;
use cyx_core::failure::{Diagnosis, Failure, FailureEvent, Fix, Solution};
use cyx_core::state::ShellState;
use cyx_engine::context::Context;
use cyx_engine::diagnose;
use cyx_knowledge::learn::remedy_as_fix;
use cyx_shell::ipc::{FailureRecord, FixChoice, KeyOffer, Recalled, Visibility};

/// What the latest fixes were made from, so that they can be vetted again when one is taken.
pub(super) struct Origin {
    failure: Failure,
    state: ShellState,
    /// A fix that runs git is made for one branch.
    branch: Option<Option<String>>,
    /// The solved failure whose remedy they are, if no pattern gave them.
    solution: Option<Solution>,
}

impl Server {
    /// Puts a diagnosis's fixes on the key, and watches for one to be taken.
    pub(super) fn offer_fixes(&mut self, failure: Failure, diagnosis: &Diagnosis, shown: &[Visibility]) {
        if !failure.is_hidden() {
            self.shared.fix_tracker.watch(diagnosis.clone());
        }
        self.put_on_key(failure, diagnosis, shown, None);
    }

    /// What to show of a similar failure. Its remedy goes on the key if it holds here.
    pub(super) fn offer_remedy(&mut self, failure: Failure, found: Found, key: Key, width: usize) -> Recalled {
        let Found { seen, solution } = found;
        let context = Arc::new(Context::new(self.diagnoser.state.clone()));
        let fix = remedy_as_fix(&solution, &failure, &context, &self.diagnoser.paths);
        let remedy = fix.map(|fix| Diagnosis {
            pattern: "cyx/recall".into(),
            source: format!("learned from {}", solution.source),
            cause: ui::seen_before_heading(&seen),
            matched_line: String::new(),
            fixes: vec![fix],
        });
        match &remedy {
            Some(remedy) => self.put_on_key(failure, remedy, &ui::shown(remedy, key, width), Some(solution)),
            None => self.shared.fixes.offer(&failure.command, &self.diagnoser.state.cwd, &[], &[]),
        }
        Recalled { seen, remedy }
    }

    /// What a search by meaning has found, once, unless its failure has lapsed.
    pub(super) fn show_recalled(&mut self, cwd: &Path, key: Key, width: usize) -> Option<Recalled> {
        let (failure, found) = self.search.take_found().filter(|_| self.shared.fixes.awaits_recall(cwd))?;
        self.events.push(FailureEvent::Recalled { error: found.seen.error.clone() });
        // A command in another directory may have been interrupted since.
        cwd.clone_into(&mut self.diagnoser.state.cwd);
        let recalled = self.offer_remedy(failure, found, key, width);
        self.records.front_mut()?.recalled.clone_from(&recalled.remedy);
        Some(recalled)
    }

    pub(super) fn key_offer(&self, cwd: &Path) -> Option<KeyOffer> {
        let has_unshown = self.search.has_found() && self.shared.fixes.awaits_recall(cwd);
        (self.shared.fixes.draft(cwd).map(KeyOffer::Draft)).or(has_unshown.then_some(KeyOffer::UnshownRecall)).or(self
            .shared
            .fixes
            .has_unshown_banner(cwd)
            .then_some(KeyOffer::UnshownBanner))
    }

    fn put_on_key(
        &mut self,
        failure: Failure,
        diagnosis: &Diagnosis,
        shown: &[Visibility],
        solution: Option<Solution>,
    ) {
        let state = self.diagnoser.state.clone();
        self.shared.fixes.offer(&failure.command, &state.cwd, &diagnosis.fixes, shown);
        let runs_git = diagnosis.fixes.iter().any(|fix| fix.command.as_ref().is_some_and(|it| it.contains("git ")));
        let branch = runs_git.then(|| branch(&Context::new(state.clone())));
        self.origin = Some(Origin { failure, state, branch, solution });
        self.key_was_pressed = false;
    }

    /// `edit_line` is given by the key.
    pub(super) fn choices(&mut self, cwd: &Path, edit_line: Option<&str>) -> Result<Vec<FixChoice>, String> {
        let current = &self.shared.fixes;
        let is_on_line = |choice: &FixChoice| {
            choice.fix.as_ref().is_ok_and(|fix| fix.command.as_deref() == edit_line.map(str::trim_start))
        };
        if self.key_was_pressed && !self.shared.output.is_listening() && !current.choices(cwd)?.iter().any(is_on_line) {
            current.assume_taken();
        }
        current.choices(cwd)?;
        self.key_was_pressed |= edit_line.is_some();
        let Some(origin) = &self.origin else { return current.choices(cwd) };
        // Files, locks and processes may have changed since the banner.
        let context = Arc::new(Context::new(origin.state.clone()));

        if origin.branch.as_ref().is_some_and(|then| *then != branch(&context)) {
            return Err("the last fixes were made for another branch".into());
        }
        let now = match &origin.solution {
            Some(it) => Vec::from_iter(remedy_as_fix(it, &origin.failure, &context, &self.diagnoser.paths)),
            None => self.diagnoser.diagnose_again(&origin.failure, &context).map(|it| it.fixes).unwrap_or_default(),
        };
        let still = |fix: Fix| {
            let same = now
                .iter()
                .find(|it| it.command == fix.command)
                .map(|it| if it.command.is_some() { it.clone() } else { fix });
            same.ok_or_else(|| "that fix no longer applies, since something has changed; run the command again".into())
        };
        Ok(current.choices(cwd)?.into_iter().map(|it| FixChoice { fix: it.fix.and_then(still), ..it }).collect())
    }

    pub(super) fn offer(&mut self, line: String, cwd: PathBuf, by: &str) {
        if self.records.is_empty() {
            self.records.push_front(FailureRecord::default());
        }
        let state = self.origin.take().map_or_else(ShellState::inherited, |origin| origin.state);
        let fix = diagnose::fix_of(line, &Context::new(ShellState { cwd: cwd.clone(), ..state }));
        self.shared.fixes.offer("", &cwd, std::slice::from_ref(&fix), &[Visibility::Whole]);
        self.key_was_pressed = false;
        self.ignored = None;
        let record = &mut self.records[0];
        record.cwd = cwd;
        // Where a repair is stuck, `cyx why` and `cyx ask` are about the error that is left.
        if by == "repair" && !record.is_repaired && record.failure.exit_code != 0 {
            return;
        }
        record.silence = None;
        record.recalled = None;
        record.near_misses.clear();
        record.diagnosis = Some(Diagnosis {
            pattern: format!("cyx/{by}"),
            source: format!("cyx {by}"),
            cause: "This must run in your own shell.".into(),
            matched_line: String::new(),
            fixes: vec![fix],
        });
    }
}

fn branch(context: &Context) -> Option<String> {
    context.git()?.branch(context)
}
