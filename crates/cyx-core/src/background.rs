//! Work that goes on in a process of its own, so that nothing waits for it.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::config::{Paths, make_private_folder};

/// How long a job waits for those that were queued before it.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(15);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// Starts `cyx internal JOB`, for the person whose folders these are.
pub fn start(job: &str, paths: &Paths, input: &impl Serialize) -> io::Result<()> {
    spawn(job, Stdio::null(), &(paths, input, None::<PathBuf>))
}

/// As [`start`], for a job that must wait for those that were queued before it.
///
/// Its ticket in the queue is a file that is locked here. The job inherits it as stdout, so the lock lasts until the
/// job ends.
pub fn queue(job: &str, paths: &Paths, input: &impl Serialize) -> io::Result<()> {
    let now = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    let ticket = queue_folder(paths).join(format!("{:020}-{}", now.as_nanos(), std::process::id()));
    make_private_folder(&queue_folder(paths))?;
    let lock_file = OpenOptions::new().write(true).create_new(true).mode(0o600).open(&ticket)?;
    lock_file.lock()?;
    spawn(job, lock_file.into(), &(paths, input, Some(ticket)))
}

fn spawn(job: &str, output: Stdio, input: &impl Serialize) -> io::Result<()> {
    let mut command = Command::new(crate::process::own_binary()?);
    command.args(["internal", job]).stdin(Stdio::piped()).stdout(output).stderr(Stdio::null());
    // In a process group of its own, it gets neither Ctrl-C nor the terminal's hang-up.
    let mut child = command.process_group(0).spawn()?;
    let sent = child.stdin.take().map_or(Ok(()), |mut pipe| pipe.write_all(&serde_json::to_vec(input)?));
    thread::Builder::new().spawn(move || child.wait())?;
    sent
}

/// Does the work of this process, once its turn has come.
pub fn work<T: DeserializeOwned>(job: impl FnOnce(Paths, T) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let (paths, input, ticket): (Paths, T, Option<PathBuf>) = serde_json::from_reader(io::stdin().lock())?;
    if let Some(ticket) = &ticket {
        wait_for(&paths, Some(ticket));
    }
    let result = job(paths, input);
    if let Some(ticket) = ticket {
        // A later job that gave up waiting may have removed it, and removes it if this fails.
        let _ = fs::remove_file(ticket);
    }
    result
}

fn queue_folder(paths: &Paths) -> PathBuf {
    paths.data.join("queue")
}

pub fn is_busy(paths: &Paths) -> bool {
    fs::read_dir(queue_folder(paths)).is_ok_and(|mut tickets| tickets.next().is_some())
}

/// Waits for the queued jobs: all of them, or those before one.
pub fn wait_for(paths: &Paths, before: Option<&Path>) {
    let tickets = fs::read_dir(queue_folder(paths)).into_iter().flatten().flatten();
    let deadline = Instant::now() + QUEUE_TIMEOUT;
    for ticket in tickets.map(|entry| entry.path()).filter(|ticket| before.is_none_or(|limit| ticket.as_path() < limit))
    {
        let Ok(file) = File::open(&ticket) else { continue };
        while file.try_lock_shared().is_err() && Instant::now() < deadline {
            thread::sleep(POLL_INTERVAL);
        }
        if Instant::now() >= deadline {
            tracing::debug!("a queued job has not ended within {QUEUE_TIMEOUT:?}, and is no longer waited for");
        }
        // One that is still there was left by a job that was killed.
        let _ = fs::remove_file(ticket);
    }
}
