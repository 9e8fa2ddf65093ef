//! Puts what happens on record. Trouble with the database costs the records and one notice, and nothing else.

use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};

use crate::audit::{self, storable};
use crate::learn::LearnedPatterns;
use cyx_core::background;
use cyx_core::config::{Paths, Settings};
use cyx_core::failure::{Failure, FailureEvent, Solution, signature};

use crate::store::{self, Memory, Store, Time};
use cyx_core::redact::{self, Redactor};

/// A learned pattern whose fix has failed this often in a row is retired.
const MAX_MISSES: u32 = 3;

pub struct EventWriter {
    pub paths: Paths,
    /// For the person, who has not had them yet.
    pub notices: Vec<String>,
    /// The last use of the database failed.
    pub has_failed: bool,
    store: Option<Store>,
    timeout: Duration,
}

impl EventWriter {
    /// Opens nothing yet.
    pub fn new(paths: Paths, timeout: Duration) -> Self {
        Self { paths, notices: Vec::new(), has_failed: false, store: None, timeout }
    }

    /// For work that the person asked for, and whose failure they must see.
    pub fn store(&mut self) -> Result<&Store> {
        let kept = self.store.take().filter(Store::is_current);
        Ok(self.store.insert(kept.map_or_else(|| Store::open_within(&self.paths, self.timeout), Ok)?))
    }

    /// `work` is tried again on a rebuilt database if the old one proves to be damaged.
    pub fn with<T>(&mut self, mut work: impl FnMut(&Store) -> Result<T>) -> Option<T> {
        let mut done = self.store().and_then(&mut work);
        if let Some(notice) = done.as_ref().err().and_then(|error| store::repair(&self.paths, error)) {
            self.notices.push(notice);
            done = self.store().and_then(&mut work);
        }
        let was_troubled = std::mem::replace(&mut self.has_failed, done.is_err());
        let notice = |error| format!("No records are kept for now: {}", store::explained(&error));
        done.map_err(|error| self.notices.extend((!was_troubled).then(|| notice(error)))).ok()
    }

    pub fn event(&mut self, redactor: &mut Redactor, kind: &str, subject: &str, details: &Value) {
        let is_wanted = Settings::load(&self.paths).audit;
        let is_dream_due = self.with(|store| {
            is_wanted.then(|| audit::record(store, redactor, kind, subject, details.clone())).transpose()?;
            store.claim_dream(Time::days_ago(1))
        });
        // Here, and so never as a shell starts. If it cannot start, tomorrow's run does the work.
        if is_dream_due == Some(true) {
            let _ = background::start("dream", &self.paths, &());
        }
    }

    /// `purpose` is `mending`, `task`, `compaction` or `memory`.
    pub fn model_call(
        &mut self,
        redactor: &mut Redactor,
        model: &str,
        usage: &impl serde::Serialize,
        purpose: &str,
        turn: &str,
    ) {
        let mut details = json!(usage);
        details["purpose"] = purpose.into();
        details["turn"] = turn.into();
        self.event(redactor, audit::MODEL_CALL, model, &details);
    }

    /// Rules are named by id alone, so that one which is forgotten leaves no text here.
    pub fn correction(&mut self, rule: &Memory) {
        self.event(
            &mut Redactor::default(),
            audit::CORRECTION,
            &rule.id.to_string(),
            &json!({"strength": rule.strength}),
        );
    }

    pub fn write(&mut self, event: FailureEvent, redactor: &mut Redactor) {
        match event {
            // What could not be read may have switched these off.
            _ if Settings::load(&self.paths).is_unsafe => {}

            FailureEvent::Failed { failure, pattern, way } => self.failed(failure, pattern, &way, redactor),
            FailureEvent::Recalled { error } => self.event(redactor, audit::RECALLED, &error, &json!({})),
            FailureEvent::FixTaken { pattern, template, worked } => {
                self.fix_taken(&pattern, &template, worked, redactor)
            }
            FailureEvent::Solved(solution) => self.solved(solution, redactor),
        }
    }

    fn failed(&mut self, failure: Failure, pattern: Option<String>, way: &str, redactor: &mut Redactor) {
        let redactor = &mut redactor.clone();
        redactor.learn_from_command(&failure.command);
        let command = storable(&failure.command, redactor);
        let status = Some(failure.exit_code).filter(|status| *status != Failure::UNKNOWN_STATUS);
        let mut details = json!({"command": redact::programs(&failure.command), "exit_code": status, "way": way});
        let Some(pattern) = pattern else {
            // The whole output, since a secret may be known by the lines around it.
            let failure = Failure { output: redactor.scrub(&failure.output), ..failure };
            details["error"] = failure.error().into();
            return self.event(redactor, audit::MISS, &signature(&command, failure.error()), &details);
        };
        self.event(redactor, audit::MATCH, &pattern, &details);
    }

    fn fix_taken(&mut self, pattern: &str, template: &str, worked: bool, redactor: &mut Redactor) {
        let key = redactor.scrub(template);
        let misses = self.with(|store| store.count_fix(pattern, &key, worked));
        self.event(redactor, audit::FIX, pattern, &json!({"fix": key, "worked": worked}));
        if misses >= Some(MAX_MISSES) && LearnedPatterns(&self.paths).retire(pattern) {
            self.with(|store| store.delete_tallies(Some(pattern)).and(store.delete_lessons_of(pattern)));
            self.event(redactor, audit::RETIRED, pattern, &json!({}));
            self.notices.push(format!(
                "{pattern} failed {MAX_MISSES} times in a row, and is retired; `cyx learn approve {pattern}` brings it back."
            ));
        }
    }

    fn solved(&mut self, mut solution: Solution, redactor: &mut Redactor) {
        let redactor = &mut redactor.clone();
        redactor.learn_from_command(&solution.command);
        for text in [&mut solution.command, &mut solution.error, &mut solution.remedy] {
            *text = storable(text, redactor);
        }
        let signature = signature(&solution.command, &solution.error);
        self.with(|store| store.add_solved(&signature, &solution));
        let brief = Solution { command: redact::programs(&solution.command), project: None, ..solution };
        self.event(redactor, audit::LESSON, &signature, &json!(brief));
    }
}
