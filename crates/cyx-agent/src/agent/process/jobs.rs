//! The commands that the model can come back to: those in the background, and those with a long output.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result};

use super::output::{KeptLines, RawOutput};
use super::{ExitReason, Group, start_watchdog};
use crate::agent::permissions::Reach;
use cyx_core::redact::Redactor;

const MAX_ENDED: usize = 20;
const KILL_GROUP: &str = "for it in TERM KILL; do kill -s $it -- -$0; pkill -$it -s $0; sleep 1; done";

#[derive(Default)]
struct Shared {
    unread: Mutex<RawOutput>,
    must_stop: AtomicBool,
}

impl Shared {
    fn unread(&self) -> MutexGuard<'_, RawOutput> {
        self.unread.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Job {
    pub line: String,
    pub reach: Reach,
    pub lines: KeptLines,
    /// None while it runs.
    pub exit_reason: Option<ExitReason>,
    shared: Arc<Shared>,
    thread: Option<JoinHandle<ExitReason>>,
}

impl Job {
    pub(crate) fn ended(line: &str, reach: Reach, text: &str, exit_reason: ExitReason) -> Self {
        let mut lines = KeptLines::default();
        lines.push(text);
        Self { line: line.into(), reach, lines, exit_reason: Some(exit_reason), shared: Arc::default(), thread: None }
    }

    /// Lets the group go on, with a thread that reads its output.
    pub(in crate::agent) fn running(
        line: &str,
        reach: Reach,
        text: &str,
        unread: RawOutput,
        mut group: Group,
    ) -> io::Result<Self> {
        let mut watchdog = match start_watchdog(KILL_GROUP, group.id().to_string()) {
            Ok(watchdog) => watchdog,
            Err(error) => {
                group.end(&mut |_| true);
                return Err(error);
            }
        };
        let mut job = Self::ended(line, reach, text, ExitReason::Interrupted);
        let shared = Arc::clone(&job.shared);
        job.exit_reason = None;
        *shared.unread() = unread;
        job.thread = Some(thread::spawn(move || {
            let mut listener = |bytes: &[u8]| {
                shared.unread().push(bytes);
                shared.must_stop.load(SeqCst)
            };
            let exit_reason = group.wait_for_all(Duration::MAX, &mut listener);
            group.end(&mut listener);
            // At once, since the group's number is now free for another. It fails only if the watchdog is gone.
            let _ = watchdog.kill().and_then(|()| watchdog.wait());
            exit_reason
        }));
        Ok(job)
    }

    pub(crate) fn is_running(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    /// Takes in what has happened since the last call, and returns the new output.
    pub(crate) fn update(&mut self, redactor: &mut Redactor) -> String {
        if !self.is_running() {
            self.stop();
        }
        let mut unread = match self.exit_reason {
            None => self.shared.unread().take_lines(),
            Some(_) => std::mem::take(&mut *self.shared.unread()),
        };
        let text = unread.take_text(redactor);
        self.lines.push(&text);
        text
    }

    pub(crate) fn stop(&mut self) {
        self.shared.must_stop.store(true, SeqCst);
        if let Some(thread) = self.thread.take() {
            self.exit_reason = Some(thread.join().unwrap_or(ExitReason::Interrupted));
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stop();
    }
}

#[derive(Default)]
pub(crate) struct Jobs(BTreeMap<usize, Job>);

impl Jobs {
    /// Returns its id.
    pub(crate) fn add(&mut self, job: Job) -> usize {
        let id = self.0.keys().next_back().map_or(1, |last| last + 1);
        let ended: Vec<_> = self.0.iter().filter(|(_, job)| !job.is_running()).map(|(id, _)| *id).collect();
        ended.iter().rev().skip(MAX_ENDED - 1).for_each(|old| drop(self.0.remove(old)));
        self.0.insert(id, job);
        id
    }

    pub(crate) fn get(&mut self, id: usize) -> Result<&mut Job> {
        self.0.get_mut(&id).with_context(|| format!("There is no process {id}. Each ends with its run of cyx."))
    }

    pub(crate) fn running(&self) -> impl Iterator<Item = (usize, &Job)> {
        self.0.iter().filter(|(_, job)| job.is_running()).map(|(id, job)| (*id, job))
    }
}
