//! Copies bytes between the person's terminal and the shell's PTY, and takes the marks out.
//!
//! Keys have a thread of their own, so that neither direction can ever block the other.

use std::ffi::OsStr;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::Arc;
use std::thread;

use nix::errno::Errno;
use nix::libc;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::{Signal, kill, raise};
use nix::unistd::{Pid, read};
use signal_hook::consts::{SIGCHLD, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGWINCH};
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::marks::{Mark, MarkParser, Segment};
use super::pty::{LAST_OUTPUT_BYTES, Pty, RawMode, Signals, is_ready, resize_like, write_all};
use super::worker_pipe::WorkerPipe;

const BUFFER_BYTES: usize = 64 * 1024;
/// Programs do write a lone ESC and then wait for an answer.
const HOLD_MS: u16 = 5;
const HOLD_INSIDE_MARK_MS: u16 = 500;
/// The worker starts once the shell has been quiet this long, which keeps it off the start-up path.
const QUIET_MS: u16 = 10;
/// While a password is asked for, the modes are looked at this often.
const PASSWORD_POLL_MS: u16 = 200;
const SIGNALS: [i32; 9] = [SIGCHLD, SIGWINCH, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2];

pub(crate) struct Relay {
    pty: Arc<Pty>,
    raw: RawMode,
    shell: Pid,
    signals: Signals,
    parser: MarkParser,
    worker: WorkerPipe,
    buffer: Vec<u8>,
    /// Output that is ready for the terminal.
    outgoing: Vec<u8>,
    directory: Vec<u8>,
    master_open: bool,
    shell_has_printed: bool,
    /// A command is running, and has printed something since its modes were last looked at.
    may_have_prompted: bool,
    is_running: bool,
}

impl Relay {
    /// Call this after the shell has started, so that it inherits the signal actions that cyx was given.
    pub(crate) fn new(pty: Pty, raw: RawMode, shell: Pid, key: &str, worker: WorkerPipe) -> io::Result<Self> {
        let (wake, waker) = UnixStream::pair()?;
        let signals = Signals::with_pipe(wake, waker, SignalOnly, SIGNALS)?;
        let pty = Arc::new(pty);
        let keys_to = Arc::clone(&pty);
        thread::Builder::new().spawn(move || copy_keys(&keys_to))?;
        Ok(Self {
            pty,
            raw,
            shell,
            signals,
            parser: MarkParser::new(key),
            worker,
            buffer: vec![0; BUFFER_BYTES],
            outgoing: Vec::new(),
            directory: Vec::new(),
            master_open: true,
            shell_has_printed: false,
            may_have_prompted: false,
            is_running: false,
        })
    }

    /// Returns how the shell ended. After a hang-up that is SIGHUP, which the kernel sends the shell
    /// when this process exits and the master closes.
    pub(crate) fn run(mut self) -> ExitStatus {
        // Either may have happened before the handlers were there.
        resize_like(&self.pty.master, io::stdin());
        let mut exit_status = self.reap();
        loop {
            if let Some(status) = exit_status {
                return status;
            }
            let [output, signal, writable] = self.wait();
            if output {
                self.copy_output();
            }
            if writable {
                self.worker.send();
            }
            if signal {
                exit_status = self.signals.pending().filter_map(|signal| self.on_signal(signal)).last();
            }
        }
    }

    /// Waits for output, a signal, or room in the worker's pipe.
    fn wait(&mut self) -> [bool; 3] {
        let timeout = match self.parser.is_holding() {
            true if self.parser.is_inside_mark() => Some(HOLD_INSIDE_MARK_MS),
            true => Some(HOLD_MS),
            false if self.may_have_prompted || (self.shell_has_printed && self.worker.wants_worker()) => Some(QUIET_MS),
            false => self.raw.shows_password().then_some(PASSWORD_POLL_MS),
        };
        let wake = self.signals.get_read().as_fd();
        // An unused slot polls the signal pipe for no event, which keeps the array's size fixed.
        let watch =
            |fd: Option<_>, event| fd.map_or(PollFd::new(wake, PollFlags::empty()), |fd| PollFd::new(fd, event));
        let mut ends = [
            watch(self.master_open.then(|| self.pty.master.as_fd()), PollFlags::POLLIN),
            watch(Some(wake), PollFlags::POLLIN),
            watch(self.worker.blocked_on(), PollFlags::POLLOUT),
        ];
        let timed_out = poll(&mut ends, PollTimeout::from(timeout)) == Ok(0);
        let ready = ends.map(|end| end.any().unwrap_or(true));
        if timed_out {
            self.release_held();
            self.worker.start_worker();
            self.raw.follow(&self.pty);
            self.may_have_prompted = false;
        }
        ready
    }

    fn copy_output(&mut self) -> usize {
        let count = match read(&self.pty.master, &mut self.buffer) {
            Ok(count @ 1..) => count,
            Err(Errno::EINTR | Errno::EAGAIN) => return 0,
            // The PTY is finished; the shell's exit follows.
            _ => {
                self.master_open = false;
                return 0;
            }
        };
        self.shell_has_printed = true;
        let Self { parser, buffer, outgoing, worker, directory, is_running, .. } = self;
        parser.feed(&buffer[..count], &mut |segment| {
            match segment {
                Segment::Output(bytes) => outgoing.extend_from_slice(bytes),
                Segment::Mark(Mark::End { directory: now, .. }, _) => {
                    *is_running = false;
                    follow_directory(directory, now);
                }
                Segment::Mark(Mark::Start { .. }, _) => *is_running = true,
            }
            worker.push(&segment);
        });
        self.may_have_prompted = self.is_running;
        self.flush();
        count
    }

    fn release_held(&mut self) {
        let Self { parser, outgoing, worker, .. } = self;
        parser.release(&mut |segment| {
            if let Segment::Output(bytes) = segment {
                outgoing.extend_from_slice(bytes);
            }
            worker.push(&segment);
        });
        self.flush();
    }

    fn flush(&mut self) {
        if write_all(io::stdout().as_fd(), &self.outgoing).is_err() {
            hang_up();
        }
        self.outgoing.clear();
        self.worker.send();
    }

    fn on_signal(&mut self, signal: i32) -> Option<ExitStatus> {
        match signal {
            SIGHUP => return Some(ExitStatus::from_raw(SIGHUP)),
            SIGCHLD => return self.reap(),
            SIGWINCH => resize_like(&self.pty.master, io::stdin()),
            SIGCONT => self.resume(),
            // Whoever signals the terminal's first process means the shell.
            other => drop(Signal::try_from(other).and_then(|signal| kill(self.shell, signal))),
        }
        None
    }

    /// Collects every child that has ended; the shell's exit ends the relay.
    fn reap(&mut self) -> Option<ExitStatus> {
        loop {
            let mut raw_status = 0;
            // nix cannot report a death by a real-time signal, and would lose the shell's.
            // SAFETY: the call writes one integer that we own.
            let pid = unsafe { libc::waitpid(-1, &raw mut raw_status, libc::WNOHANG | libc::WUNTRACED) };
            let status = ExitStatus::from_raw(raw_status);
            let exit_status = match Errno::result(pid).map(Pid::from_raw) {
                Ok(_) if pid == 0 => return None,
                Ok(pid) => match (pid == self.shell, status.stopped_signal()) {
                    (true, None) => Some(status),
                    (true, Some(_)) => {
                        self.suspend();
                        None
                    }
                    (false, None) => {
                        self.worker.child_ended(pid, status);
                        None
                    }
                    (false, Some(_)) => None,
                },
                // Only a shell that is gone leaves no child at all.
                Err(Errno::ECHILD) => Some(ExitStatus::from_raw(1 << 8)),
                Err(_) => None,
            };
            if exit_status.is_some() {
                self.drain();
                return exit_status;
            }
        }
    }

    fn drain(&mut self) {
        let mut copied = 0;
        while self.master_open && copied < LAST_OUTPUT_BYTES && is_ready(self.pty.master.as_fd(), PollFlags::POLLIN, 0)
        {
            copied += self.copy_output();
        }
        self.release_held();
    }

    /// `suspend` in the shell stops cyx too. With no shell above to return to, the kernel ignores that.
    fn suspend(&mut self) {
        self.drain();
        self.raw.restore();
        // Signalling oneself cannot fail, and a shell that has ended meanwhile is reaped next.
        let _ = raise(Signal::SIGTSTP);
        self.resume();
        let _ = kill(self.shell, Signal::SIGCONT);
    }

    fn resume(&self) {
        self.raw.reapply();
        resize_like(&self.pty.master, io::stdin());
    }
}

/// Terminals open new tabs in the directory of their first process.
fn follow_directory(known: &mut Vec<u8>, now: &[u8]) {
    if !now.is_empty() && known != now && std::env::set_current_dir(OsStr::from_bytes(now)).is_ok() {
        *known = now.to_vec();
    }
}

fn copy_keys(pty: &Pty) {
    let terminal = io::stdin();
    let mut keys = [0; 4096];
    loop {
        match read(&terminal, &mut keys) {
            // A write fails once the shell has gone, which the main thread deals with.
            Ok(count @ 1..) => drop(write_all(pty.master.as_fd(), &keys[..count])),
            Err(Errno::EINTR) => {}
            Err(Errno::EAGAIN) => drop(is_ready(terminal.as_fd(), PollFlags::POLLIN, u16::MAX)),
            _ => return hang_up(),
        }
    }
}

fn hang_up() {
    let _ = kill(Pid::this(), Signal::SIGHUP);
}
