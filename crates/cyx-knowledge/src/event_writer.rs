//! Writes events to the database. If that fails, the events are lost and the person gets one notice, but work goes on.

use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};

use crate::audit::{self, storable};
use crate::learn::LearnedPatterns;
use cyx_core::background;
use cyx_core::config::{Paths, Settings};
use cyx_core::failure::{Failure, FailureEvent, Solution, signature};
use cyx_core::log::LogError;

use crate::store::{self, Memory, Store, Time};
use cyx_core::redact::{self, Redactor};

/// A learned pattern whose fix has failed this often in a row is retired.
const MAX_MISSES: u32 = 3;

/// For notices that cannot wait their turn, since cyx never shows several at once.
pub fn one_notice(notices: impl IntoIterator<Item = String>) -> Option<String> {
    notices.into_iter().reduce(|all, next| format!("{all}{} {next}", if all.ends_with('.') { "" } else { "." }))
}

pub struct EventWriter {
    pub paths: Paths,
    /// Messages for the person that have not been shown yet.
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
        let had_failed = std::mem::replace(&mut self.has_failed, done.is_err());
        match &done {
            Ok(_) => {}
            Err(error) if had_failed => tracing::debug!("still cannot use the database: {}", loggable(error)),
            Err(error) => {
                tracing::warn!("cannot use the database: {}", loggable(error));
                self.notices.push(format!("No records are kept for now: {}", store::error_chain(error)));
            }
        }
        done.ok()
    }

    pub fn event(&mut self, redactor: &mut Redactor, kind: &str, subject: &str, details: &Value) {
        self.record(&Settings::load(&self.paths), redactor, kind, subject, details);
    }

    fn record(&mut self, settings: &Settings, redactor: &mut Redactor, kind: &str, subject: &str, details: &Value) {
        let is_dream_due = self.with(|store| {
            if settings.audit {
                audit::record(store, redactor, kind, subject, details.clone())?;
            }
            store.claim_dream(Time::days_ago(1))
        });
        // Started here, so that it never slows a shell's start. If it cannot start, tomorrow's run does the work.
        if is_dream_due == Some(true) {
            background::start("dream", &self.paths, &()).or_warn("cannot start the daily dream");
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
        let settings = &Settings::load(&self.paths);
        match event {
            // The part of the settings that could not be read may switch recording off.
            _ if settings.is_unsafe => tracing::debug!("an event is dropped, since the settings cannot be read"),

            FailureEvent::Failed { failure, pattern, way } => self.failed(settings, failure, pattern, &way, redactor),
            FailureEvent::Recalled { error } => self.record(settings, redactor, audit::RECALLED, &error, &json!({})),
            FailureEvent::FixTaken { pattern, template, worked } => {
                self.fix_taken(settings, &pattern, &template, worked, redactor)
            }
            FailureEvent::Solved(solution) => self.solved(settings, solution, redactor),
        }
    }

    fn failed(
        &mut self,
        settings: &Settings,
        failure: Failure,
        pattern: Option<String>,
        way: &str,
        redactor: &mut Redactor,
    ) {
        let redactor = &mut redactor.clone();
        redactor.learn_from_command(&failure.command);
        let command = storable(&failure.command, redactor);
        let status = Some(failure.exit_code).filter(|status| *status != Failure::UNKNOWN_STATUS);
        let mut details = json!({"command": redact::programs(&failure.command), "exit_code": status, "way": way});
        let Some(pattern) = pattern else {
            // The whole output, since a secret may be known by the lines around it.
            let failure = Failure { output: redactor.scrub(&failure.output), ..failure };
            details["error"] = failure.error().into();
            return self.record(settings, redactor, audit::MISS, &signature(&command, failure.error()), &details);
        };
        self.record(settings, redactor, audit::MATCH, &pattern, &details);
    }

    fn fix_taken(&mut self, settings: &Settings, pattern: &str, template: &str, worked: bool, redactor: &mut Redactor) {
        let key = redactor.scrub(template);
        let misses = self.with(|store| store.count_fix(pattern, &key, worked));
        self.record(settings, redactor, audit::FIX, pattern, &json!({"fix": key, "worked": worked}));
        if misses >= Some(MAX_MISSES) && LearnedPatterns(&self.paths).retire(pattern) {
            self.with(|store| store.delete_fix_stats(Some(pattern)).and(store.delete_lessons_of(pattern)));
            self.record(settings, redactor, audit::RETIRED, pattern, &json!({}));
            self.notices.push(format!(
                "{pattern} failed {MAX_MISSES} times in a row, and is retired; `cyx learn approve {pattern}` brings it back."
            ));
        }
    }

    fn solved(&mut self, settings: &Settings, mut solution: Solution, redactor: &mut Redactor) {
        let redactor = &mut redactor.clone();
        redactor.learn_from_command(&solution.command);
        for text in [&mut solution.command, &mut solution.error, &mut solution.remedy] {
            *text = storable(text, redactor);
        }
        let signature = signature(&solution.command, &solution.error);
        self.with(|store| store.add_solved(&signature, &solution));
        let brief = Solution { command: redact::programs(&solution.command), project: None, ..solution };
        self.record(settings, redactor, audit::LESSON, &signature, &json!(brief));
    }
}

/// The error with its causes. A JSON error is only named, since its message may quote a stored prompt or memory.
fn loggable(error: &anyhow::Error) -> String {
    match error.chain().any(|cause| cause.is::<serde_json::Error>()) {
        true => "a row holds JSON that cyx cannot read".into(),
        false => store::error_chain(error),
    }
}
