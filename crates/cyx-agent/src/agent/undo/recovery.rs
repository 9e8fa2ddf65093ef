//! Works out what a command changed when cyx died while it ran.

use std::fs::File;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::Result;

use super::node::{Reason, SECOND, Stat};
use super::remove;
use super::snapshot::cache::Cache;
use super::snapshot::{Moment, Scanner};
use super::turn::Turn;
use cyx_core::config::Paths;
use cyx_core::log::LogError;

const HEARTBEAT_INTERVAL: Duration = Duration::from_millis(500);
/// A file that was written longer than this after the last heartbeat is not known to be the command's work.
const HEARTBEAT_MARGIN: i64 = 2 * SECOND;

/// Keeps a file's time at the present until it is dropped, so that the time of a crash is known.
pub(super) struct Heartbeat {
    _stop: mpsc::Sender<()>,
}

impl Heartbeat {
    pub(super) fn start(file: &File) -> Self {
        let (stop, stopped) = mpsc::channel();
        let beat = move |file: File| {
            while file.set_modified(SystemTime::now()).is_ok()
                && stopped.recv_timeout(HEARTBEAT_INTERVAL) == Err(RecvTimeoutError::Timeout)
            {}
        };
        let started = file.try_clone().and_then(|file| thread::Builder::new().spawn(move || beat(file)));
        started.or_warn("cannot start the undo journal's heartbeat");
        Self { _stop: stop }
    }
}

/// Adds the step of a command that never got its second snapshot, if there is one.
pub(super) fn recover(turn: &mut Turn, paths: &Paths, root: &Path) -> Result<()> {
    let running = turn.running_folder();
    if !running.exists() {
        return Ok(());
    }
    if let Err(error) = add_step(turn, paths, root) {
        turn.header.unrecorded.insert(format!("cyx ended during a command, and its snapshot is of no use: {error:#}"));
    }
    turn.save()?;
    Ok(remove(&running)?)
}

fn add_step(turn: &mut Turn, paths: &Paths, root: &Path) -> Result<()> {
    let (since, repositories) = turn.header.last_command.clone();
    if turn.steps.iter().skip(since).any(|step| step.since.is_some()) {
        return Ok(());
    }
    let cache = Cache::load_kept(&turn.running_folder())?;
    let now = Scanner::new(paths, root).scan(&cache.snapshot, &cache.pack, Moment::AfterCommand)?;
    let ended = Stat::of(&turn.lock.metadata()?).mtime + HEARTBEAT_MARGIN;
    let mut changes = cache.snapshot.changes_to(&now);
    for change in &mut changes {
        change.is_conflict = change.path.symlink_metadata().is_ok_and(|it| !it.is_dir() && Stat::of(&it).ctime > ended);
    }
    turn.header.is_recovered = true;
    turn.note_git(root, &repositories.into_iter().collect(), &now);
    let unkept = now.unkept_folders();
    turn.note_folders(&unkept, Reason::TooLarge);
    turn.note_folders(&unkept, Reason::Generated);
    turn.save()?;
    Ok(turn.add_command(since, changes, &cache)?)
}
