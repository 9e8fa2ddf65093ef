//! The private folder of one terminal: its socket, its start-up files and the key of its marks.

use std::fs::{self, DirBuilder, File, OpenOptions, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, thread};

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, geteuid, getppid, getsid};

use super::{Reply, Request};
use cyx_core::log::LogError;

pub const SESSION_VARIABLE: &str = "CYX_SESSION";
/// A socket's path may have 104 bytes on macOS, and the folder's own names take 20.
const MAX_PARENT_LEN: usize = 80;
const MISSED_BANNER: &str = "missed";
const PREFIX: &str = "cyx-";
/// A worker that has not started by then is taken to have failed.
pub(super) const WORKER_START_TIMEOUT: Duration = Duration::from_secs(10);
/// A worker that does not answer `Status` for this long has hung. A healthy one may wait three seconds for a command's
/// output.
const HUNG_WORKER_TIMEOUT: Duration = Duration::from_secs(4);
const MAX_CONNECT_PAUSE: Duration = Duration::from_millis(8);

/// Never zero, which a socket refuses as a timeout.
fn time_left(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now()).max(Duration::from_millis(1))
}

fn is_private(folder: &Path) -> bool {
    fs::symlink_metadata(folder).is_ok_and(|it| it.is_dir() && it.uid() == geteuid().as_raw() && it.mode() & 0o077 == 0)
}

#[derive(Clone, Debug)]
pub struct Session {
    pub folder: PathBuf,
    pub key: String,
}

impl Session {
    pub fn create() -> io::Result<Self> {
        let parents = ["XDG_RUNTIME_DIR", "TMPDIR"].into_iter().filter_map(|name| env::var(name).ok());
        let usable = |parent: &String| parent.starts_with('/') && parent.len() <= MAX_PARENT_LEN;
        let mut builder = tempfile::Builder::new();
        builder.prefix(PREFIX).permissions(Permissions::from_mode(0o700));
        let folder = parents.filter(usable).find_map(|parent| {
            builder.tempdir_in(&parent).or_debug(&format!("cannot make a session's folder in {parent}"))
        });
        let folder = folder.map_or_else(|| builder.tempdir_in("/tmp"), Ok)?;
        let key = format!("{:016x}", getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?);
        let session = Self { folder: folder.path().to_owned(), key };
        session.write("key", &session.key)?;
        drop(folder.keep());
        Ok(session)
    }

    /// Makes the folder again, or what is missing from it, after a cleaner of temporary files has been there.
    pub fn restore(&self, leader: Pid) -> io::Result<()> {
        if ["key", "leader"].iter().all(|name| self.folder.join(name).exists()) {
            return Ok(());
        }
        match DirBuilder::new().mode(0o700).create(&self.folder) {
            // Someone else may have taken the name.
            Err(error) if !is_private(&self.folder) => return Err(error),
            _ => self.file("leader")?.write_all(&leader.as_raw().to_le_bytes())?,
        }
        // Whoever restores it has a worker, or is starting one.
        if !self.folder.join("worker").exists() {
            self.expect_worker()?;
        }
        self.write("key", &self.key).map(drop)
    }

    /// Opens a folder that [`Session::create`] made for this user.
    pub fn open(folder: &Path) -> Option<Self> {
        let ours = is_private(folder) && folder.file_name()?.to_str()?.starts_with(PREFIX);
        let key = ours.then(|| fs::read_to_string(folder.join("key")).ok())??;
        Some(Self { folder: folder.to_owned(), key })
    }

    /// Those of this user that have a worker. Whoever asks may have been started with fewer variables than they were.
    pub fn all() -> Vec<Self> {
        let named = ["XDG_RUNTIME_DIR", "TMPDIR"].into_iter().filter_map(|name| env::var(name).ok());
        let parents: std::collections::BTreeSet<_> =
            named.chain([format!("/run/user/{}", geteuid()), "/tmp".into()]).collect();
        let entries = parents.iter().filter_map(|parent| fs::read_dir(parent).ok()).flatten().flatten();
        entries.filter_map(|entry| Self::open(&entry.path())).filter(Self::has_worker).collect()
    }

    /// The session of the terminal that this process runs in. A variable inherited by another
    /// terminal names a session with another leader, and so is ignored.
    pub fn current() -> Option<Self> {
        Self::open(Path::new(&env::var_os(SESSION_VARIABLE)?)).filter(Self::is_this_terminal)
    }

    /// As [`Session::current`], for a hook that has just marked a failure. It waits, since that mark makes a deleted
    /// folder be restored.
    pub fn restored(deadline: Instant) -> Option<Self> {
        let is_complete = || {
            env::var_os(SESSION_VARIABLE).is_none_or(|it| {
                ["key", "leader"]
                    .iter()
                    .all(|name| fs::metadata(Path::new(&it).join(name)).is_ok_and(|file| file.len() > 0))
            })
        };
        while !is_complete() && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(500));
        }
        Self::current()
    }

    pub(crate) fn is_this_terminal(&self) -> bool {
        self.leader().is_some_and(|leader| getsid(None) == Ok(leader))
    }

    /// The leader of the terminal's process session.
    pub fn leader(&self) -> Option<Pid> {
        let bytes = fs::read(self.folder.join("leader")).ok()?;
        Some(Pid::from_raw(i32::from_le_bytes(bytes.try_into().ok()?)))
    }

    /// Returns a function that binds the session to the terminal of whoever calls it. It does not
    /// allocate, so a new shell can call it between fork and exec.
    pub(crate) fn claim(&self) -> io::Result<impl Fn() -> io::Result<()> + Send + Sync + use<>> {
        let file = self.file("leader")?;
        Ok(move || (&file).write_all(&getsid(None)?.as_raw().to_le_bytes()))
    }

    fn file(&self, name: &str) -> io::Result<File> {
        OpenOptions::new().write(true).create(true).truncate(true).mode(0o600).open(self.folder.join(name))
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        self.file(name)?.write_all(text.as_bytes())?;
        Ok(self.folder.join(name))
    }

    /// Where to write a line for the parent process to run. Only a shell with the hooks in it has
    /// one, so that nothing is left for another shell to come upon later.
    pub fn inbox_of_parent(&self) -> io::Result<File> {
        OpenOptions::new().write(true).truncate(true).open(self.folder.join(format!("pending.{}", getppid())))
    }

    pub(super) fn note_missed_banner(&self, cause: &str) -> io::Result<()> {
        self.write(MISSED_BANNER, cause).map(drop)
    }

    pub fn clear_missed_banner(&self) {
        // There is seldom one.
        let _ = fs::remove_file(self.folder.join(MISSED_BANNER));
    }

    /// Why the worker's answer to the last failure did not come in time, if it did not.
    pub fn missed_banner(&self) -> Option<String> {
        fs::read_to_string(self.folder.join(MISSED_BANNER)).ok()
    }

    pub fn socket(&self) -> PathBuf {
        self.folder.join("socket")
    }

    /// Called before a worker is started, so that no second one is while it is on its way.
    pub fn expect_worker(&self) -> io::Result<()> {
        self.write("worker", "").map(drop)
    }

    /// Called by the worker once it listens, so that [`Session::ask`] can find it.
    pub fn record_worker_pid(&self) -> io::Result<()> {
        self.write("worker", &std::process::id().to_string()).map(drop)
    }

    /// Whether there is no worker, and none on its way.
    pub(crate) fn lacks_worker(&self) -> bool {
        let note = fs::metadata(self.folder.join("worker")).ok().filter(|note| note.len() == 0);
        let waited = note.and_then(|note| Some(note.modified().ok()?.elapsed().unwrap_or_default()));
        waited.is_none_or(|waited| waited > WORKER_START_TIMEOUT) && !self.has_worker()
    }

    fn signal_worker(&self, signal: Signal) {
        let pid = fs::read_to_string(self.folder.join("worker")).ok().and_then(|pid| pid.parse().ok());
        if let Some(pid @ 1..) = pid {
            // It may have ended.
            let _ = kill(Pid::from_raw(pid), signal);
        }
    }

    /// A dead worker is replaced, while one that hangs would cost every failure its whole deadline.
    pub fn end_worker_if_hung(&self) {
        let worker = || fs::read(self.folder.join("worker")).ok();
        let pid_before = worker();
        let is_timeout = |error: io::Error| matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut);
        if self.has_worker()
            && self.ask(&Request::Status, Instant::now() + HUNG_WORKER_TIMEOUT).is_err_and(is_timeout)
            && worker() == pid_before
        {
            tracing::warn!("the worker has not answered for {HUNG_WORKER_TIMEOUT:?}, and is killed");
            self.signal_worker(Signal::SIGKILL);
        }
    }

    pub fn has_worker(&self) -> bool {
        UnixStream::connect(self.socket()).is_ok()
    }

    /// Asks the worker, waiting for one that is still starting.
    pub fn ask(&self, request: &Request, deadline: Instant) -> io::Result<Reply> {
        super::receive(&self.tell(request, deadline)?, time_left(deadline))
    }

    /// Returns the stream that the reply will come on.
    pub(super) fn tell(&self, request: &Request, deadline: Instant) -> io::Result<UnixStream> {
        let mut pause = Duration::from_micros(500);
        let stream = loop {
            match UnixStream::connect(self.socket()) {
                Err(_) if Instant::now() < deadline => thread::sleep(pause.min(time_left(deadline))),
                other => break other?,
            }
            // A busy machine needs its time for starting the worker.
            pause = MAX_CONNECT_PAUSE.min(pause * 2);
        };
        // It may have been stopped.
        self.signal_worker(Signal::SIGCONT);
        super::send(&stream, request, time_left(deadline)).map(|()| stream)
    }

    pub fn remove(&self) {
        // Relay and worker both try, and whoever comes second finds it gone.
        let _ = fs::remove_dir_all(&self.folder);
    }
}
