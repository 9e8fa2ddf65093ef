//! Writes the records in a thread of its own, so that no prompt waits for the database.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

use cyx_core::config::Paths;
use cyx_core::failure::FailureEvent;
use cyx_core::log::LogError;
use cyx_core::redact::Redactor;
use cyx_core::state::ShellState;
use cyx_knowledge::event_writer::EventWriter;
use cyx_knowledge::store;

/// Beyond these, while the database is locked, records are lost.
const MAX_WAITING: usize = 256;

enum Job {
    /// Where the records go from here on, and the shell whose secrets they must not hold.
    SetShell(Paths, ShellState),
    Write(FailureEvent),
    /// Dropped once all before it is done.
    Flush(Sender<()>),
}

pub struct DbWriter {
    jobs: SyncSender<Job>,
    notices: Mutex<Receiver<String>>,
}

impl DbWriter {
    pub fn start() -> io::Result<Self> {
        let (jobs, queue) = mpsc::sync_channel(MAX_WAITING);
        let (notice_sender, notices) = mpsc::channel();
        thread::Builder::new().spawn(move || work(&queue, &notice_sender))?;
        Ok(Self { jobs, notices: Mutex::new(notices) })
    }

    pub fn set_shell(&self, paths: Paths, state: ShellState) {
        self.send(Job::SetShell(paths, state));
    }

    pub fn write(&self, events: impl IntoIterator<Item = FailureEvent>) {
        events.into_iter().for_each(|event| self.send(Job::Write(event)));
    }

    /// The receiver hangs up when all that was sent has been written or lost.
    pub fn flush(&self) -> Receiver<()> {
        let (done, waiting) = mpsc::channel();
        self.send(Job::Flush(done));
        waiting
    }

    pub fn finish(&self) {
        if self.flush().recv_timeout(store::TIMEOUT + Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
            tracing::warn!("the terminal has closed while the database was locked, so its last records are lost");
        }
    }

    fn send(&self, job: Job) {
        self.jobs.try_send(job).or_warn("a record is lost, since too many wait for the database");
    }

    pub fn next_notice(&self) -> Option<String> {
        self.notices.lock().unwrap_or_else(PoisonError::into_inner).try_recv().ok()
    }
}

fn work(queue: &Receiver<Job>, notice_sender: &Sender<String>) {
    let mut event_writer = None::<EventWriter>;
    let mut redactor = Redactor::default();
    for job in queue {
        match (job, &mut event_writer) {
            (Job::SetShell(paths, state), _) => {
                redactor = Redactor::new(&state);
                event_writer.take_if(|event_writer| event_writer.paths != paths);
                event_writer.get_or_insert_with(|| EventWriter::new(paths, store::TIMEOUT));
            }
            (Job::Write(event), Some(event_writer)) => {
                event_writer.write(event, &mut redactor);
                event_writer.notices.drain(..).for_each(|notice| _ = notice_sender.send(notice));
            }
            (Job::Flush(done), _) => drop(done),
            (Job::Write(_), None) => {}
        }
    }
}
