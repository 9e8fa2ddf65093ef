//! The search by meaning for a failure that the search by words knew nothing of.
//!
//! The model takes too long to load for a prompt, and too much memory for a worker. So a process of its own asks the
//! worker for the failure, searches, reports and ends.

use std::fs::File;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result};

use cyx_core::background;
use cyx_core::config::Paths;
use cyx_core::failure::{Failure, SeenBefore, Solution, signature};
use cyx_core::log::LogError;
use cyx_core::state::ShellState;
use cyx_engine::context::Context;
use cyx_knowledge::learn::seen_before;
use cyx_knowledge::recall::{Embedder, FILES};
use cyx_knowledge::store::{PastFix, Store};
use cyx_shell::ipc::{RECALLED_FILE, RecallJob, Reply, Request, Session};

/// A process that has not asked for its job by then is taken to have died.
const START_TIMEOUT: Duration = Duration::from_secs(60);
/// For the worker to answer that process.
const WORKER_TIMEOUT: Duration = Duration::from_secs(5);

/// A similar failure that was solved.
pub(super) struct Found {
    pub seen: SeenBefore,
    pub solution: Solution,
}

impl From<PastFix> for Found {
    fn from(past_fix: PastFix) -> Self {
        Self { seen: past_fix.summary(), solution: past_fix.solved.solution }
    }
}

/// The worker's side.
pub(super) struct MeaningSearch {
    session: Session,
    /// That of the latest job. The answer to an earlier one is dropped.
    number: u64,
    /// The failure that it is for, as it was typed.
    failure: Option<Failure>,
    /// Until a process has asked for it.
    job: Option<RecallJob>,
    /// When a process was started that has not asked yet. It gets the latest job, so a run of failures starts only one.
    started_at: Option<Instant>,
    found: Option<Found>,
}

impl MeaningSearch {
    pub fn new(session: Session) -> Self {
        Self { session, number: 0, failure: None, job: None, started_at: None, found: None }
    }

    pub fn request(&mut self, failure: Failure, as_run: Failure, shell: ShellState) {
        self.number += 1;
        self.failure = Some(failure);
        self.job = Some(RecallJob { number: self.number, failure: as_run, shell });
    }

    /// Called once the reply is out, so that the prompt does not wait even for the fork.
    pub fn start_if_due(&mut self, paths: &Paths) {
        if self.job.is_none() || self.started_at.is_some_and(|at| at.elapsed() < START_TIMEOUT) {
            return;
        }
        match background::start("recall", paths, &self.session.folder).or_warn("cannot start the search by meaning") {
            Some(()) => self.started_at = Some(Instant::now()),
            None => self.job = None,
        }
    }

    pub fn hand_out(&mut self) -> Option<RecallJob> {
        self.started_at = None;
        self.job.take()
    }

    pub fn finish(&mut self, number: u64, found: Found) {
        if number == self.number && self.failure.is_some() {
            self.found = Some(found);
            self.session.write(RECALLED_FILE, "\n").or_warn("cannot tell the hooks of a search's result");
        }
    }

    pub fn has_found(&self) -> bool {
        self.found.is_some()
    }

    pub fn take_found(&mut self) -> Option<(Failure, Found)> {
        let found = self.found.take()?;
        self.session.write(RECALLED_FILE, "").or_warn("cannot tell the hooks that a search's result is gone");
        Some((self.failure.take()?, found))
    }

    /// Another failure has come. Returns what was found and not shown, if it is the same one again.
    pub fn end(&mut self, next: &Failure) -> Option<Found> {
        let found = self.take_found();
        self.failure = None;
        self.job = None;
        let signature = |failure: &Failure| signature(&failure.command, failure.error());
        found.filter(|(last, _)| last.command == next.command && signature(last) == signature(next)).map(|it| it.1)
    }
}

/// `cyx internal recall`.
pub fn run(paths: Paths, folder: PathBuf) -> Result<()> {
    // However many terminals there are, they take turns, and so hold one copy of the model between them.
    let turn = File::open(FILES[0].local_path(&paths)).and_then(|model| model.lock().map(|()| model));
    let _turn = turn.or_debug("cannot lock the search model");
    // The terminal may have closed meanwhile.
    let Some(session) = Session::open(&folder) else { return Ok(()) };
    let ask = |request| session.ask(&request, Instant::now() + WORKER_TIMEOUT).or_debug("the worker does not answer");
    let Some(Reply::RecallJob(Some(job))) = ask(Request::RecallJob) else { return Ok(()) };
    let embedder = Embedder::load(&paths)?.context("the search model is gone")?;
    let context = Context::new(job.shell);
    let mut found = seen_before(&Store::open(&paths)?, &job.failure, (&context, &paths), Some(&embedder), 1)?;
    tracing::debug!(found = found.len(), "the search by meaning has ended");
    if let Some(Found { seen, solution }) = found.pop().map(Found::from) {
        ask(Request::Recalled { job: job.number, seen, solution });
    }
    Ok(())
}
