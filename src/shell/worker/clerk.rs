//! Writes the records in a thread of its own, so that no prompt waits for the database.

use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

use crate::config::Paths;
use crate::context::ShellState;
use crate::failure::Deed;
use crate::ledger::Ledger;
use crate::redact::Vault;
use crate::store;

/// Beyond these, while the database is locked, records are lost.
const MOST_WAITING: usize = 256;

enum Job {
    /// Where the records go from here on, and the shell whose secrets they must not hold.
    Settle(Paths, ShellState),
    Enter(Deed),
    /// Dropped once all before it is done.
    Flush(Sender<()>),
}

pub struct Clerk {
    jobs: SyncSender<Job>,
    notices: Mutex<Receiver<String>>,
}

impl Clerk {
    pub fn start() -> io::Result<Self> {
        let ((jobs, queue), (told, notices)) = (mpsc::sync_channel(MOST_WAITING), mpsc::channel());
        thread::Builder::new().spawn(move || work(&queue, &told))?;
        Ok(Self { jobs, notices: Mutex::new(notices) })
    }

    pub fn settle(&self, paths: Paths, state: ShellState) {
        let _ = self.jobs.try_send(Job::Settle(paths, state));
    }

    pub fn enter(&self, deeds: impl IntoIterator<Item = Deed>) {
        deeds.into_iter().for_each(|deed| _ = self.jobs.try_send(Job::Enter(deed)));
    }

    /// The receiver hangs up when all that was entered has been written or lost.
    pub fn flush(&self) -> Receiver<()> {
        let (done, waiting) = mpsc::channel();
        let _ = self.jobs.try_send(Job::Flush(done));
        waiting
    }

    pub fn finish(&self) {
        let _ = self.flush().recv_timeout(store::PATIENCE + Duration::from_secs(1));
    }

    pub fn notices(&self) -> Vec<String> {
        self.notices.lock().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }
}

fn work(queue: &Receiver<Job>, told: &Sender<String>) {
    let (mut ledger, mut vault) = (None::<Ledger>, Vault::default());
    for job in queue {
        match (job, &mut ledger) {
            (Job::Settle(paths, state), _) => {
                vault = Vault::new(&state);
                ledger.take_if(|ledger| ledger.paths != paths);
                ledger.get_or_insert_with(|| Ledger::new(paths, store::PATIENCE));
            }
            (Job::Enter(deed), Some(ledger)) => {
                ledger.enter(deed, &mut vault);
                ledger.notices.drain(..).for_each(|notice| _ = told.send(notice));
            }
            (Job::Flush(done), _) => drop(done),
            (Job::Enter(_), None) => {}
        }
    }
}
