//! The relay's side of the worker: keeps a bounded tail of the output, and sends it on.
//!
//! Short output of a command that succeeds is never sent, so the worker sleeps through it. For a few commands
//! after a failure the typed line is, since it may be the fix.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::path::PathBuf;
use std::process::{ChildStdin, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::poll::PollFlags;
use nix::unistd::Pid;

use super::marks::{Mark, Segment};
use super::pty::is_ready;
use crate::ipc::{OutputSource, worker_command};
use crate::ipc::{Session, WATCHED_COMMANDS};
use cyx_core::log::LogError;

/// Output is sent in batches of this size while a command runs.
const BATCH_BYTES: usize = 128 * 1024;
/// If the worker falls this far behind, the output waits for it.
const BACKLOG_BYTES: usize = 2 * 1024 * 1024;
/// A worker that takes nothing for this long is not waited for, and the oldest output is lost to it.
const STALLED_AFTER_MS: u16 = 1000;
/// A worker that dies sooner than this is restarted only when a command fails.
const HEALTHY_AFTER: Duration = Duration::from_secs(2);

struct Worker {
    pid: Pid,
    pipe: ChildStdin,
    started_at: Instant,
    stalled: bool,
}

pub(crate) struct WorkerPipe {
    exe: PathBuf,
    session: Session,
    /// The leader of the terminal's process session.
    shell: Pid,
    worker: Option<Worker>,
    restart: bool,
    backlog: VecDeque<u8>,
    /// How much of the backlog is to be sent as soon as there is room.
    due_len: usize,
    /// The backlog up to here ends a failure, which a later success must not discard.
    protected_len: usize,
    /// The mark of the running command, which a new worker needs again if it has left the backlog.
    start_mark: Option<Vec<u8>>,
    start_mark_is_gone: bool,
    /// The backlog up to here ends with that mark.
    start_mark_end: usize,
    commands_to_watch: u8,
}

impl WorkerPipe {
    pub(crate) fn new(exe: PathBuf, session: Session, shell: Pid) -> Self {
        Self {
            exe,
            session,
            shell,
            worker: None,
            restart: true,
            backlog: VecDeque::new(),
            due_len: 0,
            protected_len: 0,
            start_mark: None,
            start_mark_is_gone: false,
            start_mark_end: 0,
            commands_to_watch: 0,
        }
    }

    pub(crate) fn push(&mut self, segment: &Segment<'_>) {
        match *segment {
            Segment::Output(bytes) => self.append(bytes),
            Segment::Mark(Mark::Start { .. }, bytes) => {
                self.start_mark = Some(bytes.to_vec());
                self.start_mark_is_gone = false;
                self.append(bytes);
                self.start_mark_end = self.backlog.len();
            }
            Segment::Mark(Mark::End { token: b"", .. }, bytes) => {
                let worker_is_recording = self.due_len > 0 || (self.start_mark.is_some() && self.start_mark_is_gone);
                let is_watched = self.commands_to_watch > 0 && self.start_mark.is_some();
                self.commands_to_watch -= u8::from(is_watched);
                self.protected_len =
                    if is_watched { self.protected_len.max(self.start_mark_end) } else { self.protected_len };
                self.backlog.truncate(self.protected_len);
                self.backlog.shrink_to(BATCH_BYTES / 2);
                self.backlog.extend(bytes);
                self.due_len = if worker_is_recording || is_watched { self.backlog.len() } else { 0 };
                self.start_mark = None;
            }
            Segment::Mark(Mark::End { .. }, bytes) => {
                self.append(bytes);
                self.restart = true;
                self.commands_to_watch = WATCHED_COMMANDS;
                self.start_worker();
                self.due_len = self.backlog.len();
                self.protected_len = self.backlog.len();
                self.start_mark = None;
            }
        }
    }

    fn append(&mut self, bytes: &[u8]) {
        while self.backlog.len() + bytes.len() > BACKLOG_BYTES {
            self.make_room();
        }
        self.backlog.extend(bytes);
        if self.backlog.len() >= BATCH_BYTES {
            self.start_worker();
            self.due_len = self.backlog.len();
        }
    }

    fn make_room(&mut self) {
        let Some(worker) = self.worker.as_mut().filter(|worker| !worker.stalled) else {
            return self.discard(BACKLOG_BYTES / 2);
        };
        worker.stalled = !is_ready(worker.pipe.as_fd(), PollFlags::POLLOUT, STALLED_AFTER_MS);
        if worker.stalled {
            tracing::warn!("the worker has read nothing for {STALLED_AFTER_MS} ms, so output is lost to it");
        }
        self.due_len = self.backlog.len();
        self.send();
    }

    fn discard(&mut self, count: usize) {
        self.backlog.drain(..count.min(self.backlog.len()));
        self.start_mark_is_gone = true;
        self.due_len = self.due_len.saturating_sub(count);
        self.protected_len = self.protected_len.saturating_sub(count);
        self.start_mark_end = self.start_mark_end.saturating_sub(count);
    }

    /// Opens the backlog with the running command's mark, for a worker that is yet to start.
    fn repeat_start(&mut self) {
        if self.start_mark_is_gone {
            self.start_mark_is_gone = false;
            for &byte in self.start_mark.iter().flatten().rev() {
                self.backlog.push_front(byte);
            }
        }
    }

    /// Sends what is due, as far as the pipe takes it.
    pub(crate) fn send(&mut self) {
        while self.due_len > 0
            && let Some(worker) = &mut self.worker
        {
            let front = self.backlog.as_slices().0;
            match worker.pipe.write(&front[..front.len().min(self.due_len)]) {
                Ok(count) => {
                    worker.stalled = false;
                    self.discard(count);
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(_) => self.lose_worker(),
            }
        }
    }

    /// The worker's pipe, while something is waiting for room in it.
    pub(crate) fn blocked_on(&self) -> Option<BorrowedFd<'_>> {
        self.worker.as_ref().filter(|_| self.due_len > 0).map(|worker| worker.pipe.as_fd())
    }

    pub(crate) fn wants_worker(&self) -> bool {
        self.worker.is_none() && self.restart
    }

    pub(crate) fn start_worker(&mut self) {
        if !self.wants_worker() {
            return;
        }
        self.restart = false;
        self.repeat_start();
        self.session.restore(self.shell).or_warn("cannot make the session's folder again");
        self.worker = self.spawn_worker().or_warn("cannot start the worker");
    }

    fn spawn_worker(&self) -> io::Result<Worker> {
        let mut child = worker_command(&self.exe, &self.session, OutputSource::Relay).stdin(Stdio::piped()).spawn()?;
        // The relay reaps all its children by their ids.
        let pid = Pid::from_raw(child.id().cast_signed());
        let pipe = child.stdin.take().ok_or(ErrorKind::BrokenPipe)?;
        fcntl(&pipe, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
        enlarge_pipe(&pipe);
        Ok(Worker { pid, pipe, started_at: Instant::now(), stalled: false })
    }

    /// The relay's only children are the shell and workers, and a closed pipe may have told of a worker's end already.
    pub(crate) fn child_ended(&mut self, pid: Pid, status: ExitStatus) {
        if !status.success() {
            tracing::warn!("the worker {pid} has died: {status}");
        }
        if self.worker.as_ref().is_some_and(|worker| worker.pid == pid) {
            self.lose_worker();
        }
    }

    fn lose_worker(&mut self) {
        self.restart = self.worker.take().is_some_and(|worker| worker.started_at.elapsed() > HEALTHY_AFTER);
    }
}

/// Lets a whole batch through in one write. Where that is refused, it takes several.
fn enlarge_pipe(pipe: &ChildStdin) {
    #[cfg(target_os = "linux")]
    let _ = fcntl(pipe, FcntlArg::F_SETPIPE_SZ(2 * BATCH_BYTES as i32));
    #[cfg(not(target_os = "linux"))]
    let _ = pipe;
}
