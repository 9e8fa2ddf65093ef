//! Puts what happens on record. Trouble with the database costs the records and one notice, and nothing else.

use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};

use crate::audit::{self, storable};
use crate::background;
use crate::config::{Paths, Settings};
use crate::failure::{Deed, Failure, Solution, signature};
use crate::learn::Notebook;
use crate::provider::Reply;
use crate::redact::{self, Vault};
use crate::store::{self, Memory, Store, Time};

/// A learned pattern whose fix has failed this often in a row is retired.
const MOST_MISSES: u32 = 3;

/// Whether the line that started this process began with a space, as the hooks tell it.
pub fn is_unrecorded() -> bool {
    std::env::var_os("CYX_UNRECORDED").is_some()
}

pub struct Ledger {
    pub paths: Paths,
    /// For the person, who has not had them yet.
    pub notices: Vec<String>,
    /// The last use of the database failed.
    pub is_troubled: bool,
    store: Option<Store>,
    patience: Duration,
}

impl Ledger {
    /// Opens nothing yet.
    pub fn new(paths: Paths, patience: Duration) -> Self {
        Self { paths, notices: Vec::new(), is_troubled: false, store: None, patience }
    }

    /// For work that the person asked for, and whose failure they must see.
    pub fn store(&mut self) -> Result<&Store> {
        let kept = self.store.take().filter(Store::is_current);
        Ok(self.store.insert(kept.map_or_else(|| Store::open_within(&self.paths, self.patience), Ok)?))
    }

    /// `work` is tried again on a rebuilt database if the old one proves to be damaged.
    pub fn with<T>(&mut self, mut work: impl FnMut(&Store) -> Result<T>) -> Option<T> {
        let mut done = self.store().and_then(&mut work);
        if let Some(notice) = done.as_ref().err().and_then(|error| store::repair(&self.paths, error)) {
            self.notices.push(notice);
            done = self.store().and_then(&mut work);
        }
        let was_troubled = std::mem::replace(&mut self.is_troubled, done.is_err());
        let notice = |error| format!("No records are kept for now: {}", store::explained(&error));
        done.map_err(|error| self.notices.extend((!was_troubled).then(|| notice(error)))).ok()
    }

    pub fn event(&mut self, vault: &mut Vault, kind: &str, subject: &str, details: &Value) {
        let is_wanted = Settings::load(&self.paths).audit;
        let is_dream_due = self.with(|store| {
            is_wanted.then(|| audit::record(store, vault, kind, subject, details.clone())).transpose()?;
            store.claim_dream(Time::days_ago(1))
        });
        // Here, and so never as a shell starts. If it cannot start, tomorrow's run does the work.
        if is_dream_due == Some(true) {
            let _ = background::start("dream", &self.paths, &());
        }
    }

    /// `purpose` is `mending`, `task`, `compaction` or `memory`.
    pub fn model_call(&mut self, vault: &mut Vault, reply: &Reply, purpose: &str, turn: &str) {
        let mut details = json!(reply.usage);
        (details["purpose"], details["turn"]) = (purpose.into(), turn.into());
        self.event(vault, audit::MODEL_CALL, &reply.model, &details);
    }

    /// Rules are named by id alone, so that one which is forgotten leaves no text here.
    pub fn correction(&mut self, rule: &Memory) {
        self.event(&mut Vault::default(), audit::CORRECTION, &rule.id.to_string(), &json!({"strength": rule.strength}));
    }

    pub fn enter(&mut self, deed: Deed, vault: &mut Vault) {
        match deed {
            // What could not be read may have switched these off.
            _ if Settings::load(&self.paths).is_unsound => {}
            Deed::Failed { failure, .. } if failure.command.starts_with(' ') => {}
            Deed::Failed { failure, pattern, way } => self.failed(failure, pattern, &way, vault),
            Deed::Recalled { error } => self.event(vault, audit::RECALLED, &error, &json!({})),
            Deed::FixTaken { pattern, template, worked } => self.fix_taken(&pattern, &template, worked, vault),
            Deed::Solved(solution) => self.solved(solution, vault),
        }
    }

    fn failed(&mut self, failure: Failure, pattern: Option<String>, way: &str, vault: &mut Vault) {
        let vault = &mut vault.clone();
        vault.learn_from_command(&failure.command);
        let command = storable(&failure.command, vault);
        let status = Some(failure.exit_code).filter(|status| *status != Failure::UNKNOWN_STATUS);
        let mut details = json!({"command": redact::programs(&failure.command), "exit_code": status, "way": way});
        let Some(pattern) = pattern else {
            // The whole output, since a secret may be known by the lines around it.
            let failure = Failure { output: vault.scrub(&failure.output), ..failure };
            details["error"] = failure.error().into();
            return self.event(vault, audit::MISS, &signature(&command, failure.error()), &details);
        };
        self.event(vault, audit::MATCH, &pattern, &details);
    }

    fn fix_taken(&mut self, pattern: &str, template: &str, worked: bool, vault: &mut Vault) {
        let key = vault.scrub(template);
        let misses = self.with(|store| store.count_fix(pattern, &key, worked));
        self.event(vault, audit::FIX, pattern, &json!({"fix": key, "worked": worked}));
        if misses >= Some(MOST_MISSES) && Notebook(&self.paths).retire(pattern) {
            self.with(|store| store.delete_tallies(Some(pattern)).and(store.delete_lessons_of(pattern)));
            self.event(vault, audit::RETIRED, pattern, &json!({}));
            self.notices.push(format!(
                "{pattern} failed {MOST_MISSES} times in a row, and is retired; `cyx learn approve {pattern}` brings it back."
            ));
        }
    }

    fn solved(&mut self, mut solution: Solution, vault: &mut Vault) {
        let vault = &mut vault.clone();
        vault.learn_from_command(&solution.command);
        for text in [&mut solution.command, &mut solution.error, &mut solution.remedy] {
            *text = storable(text, vault);
        }
        let signature = signature(&solution.command, &solution.error);
        self.with(|store| store.add_solved(&signature, &solution));
        let brief = Solution { command: redact::programs(&solution.command), project: None, ..solution };
        self.event(vault, audit::LESSON, &signature, &json!(brief));
    }
}
