//! Terminals and the processes on them.

use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, FdFlag, fcntl};
use nix::libc;
use nix::poll::{PollFd, PollFlags, poll};
use nix::pty::{Winsize, openpty};
use nix::sys::resource::{Resource, setrlimit};
use nix::sys::termios::{LocalFlags, SetArg, SpecialCharacterIndices, Termios, cfmakeraw, tcgetattr, tcsetattr};
use nix::unistd::{setsid, write};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use cyx_core::process::exit_code;
use cyx_core::terminal::window_size;

/// More than a PTY can buffer; a background job could keep it from ever running dry.
pub(crate) const LAST_OUTPUT_BYTES: usize = 256 * 1024;

/// Signals as a descriptor that can be polled.
pub(crate) type Signals = SignalDelivery<UnixStream, SignalOnly>;

nix::ioctl_write_ptr_bad!(set_window_size, libc::TIOCSWINSZ, Winsize);
nix::ioctl_write_int_bad!(take_terminal, libc::TIOCSCTTY);

pub(crate) struct Pty {
    pub(crate) master: OwnedFd,
    pub(crate) slave: OwnedFd,
}

/// A new PTY with the modes and the size of `terminal`.
pub(crate) fn open_like(terminal: impl AsFd) -> io::Result<Pty> {
    let pty = openpty(window_size(&terminal).as_ref(), &tcgetattr(&terminal)?)?;
    for end in [&pty.master, &pty.slave] {
        fcntl(end, FcntlArg::F_SETFD(FdFlag::FD_CLOEXEC))?;
    }
    Ok(Pty { master: pty.master, slave: pty.slave })
}

pub(crate) fn resize_like(master: &OwnedFd, terminal: impl AsFd) {
    if let Some(size) = window_size(terminal) {
        // SAFETY: the descriptor is borrowed, and the call only reads `size`. A failure leaves the old size.
        let _ = unsafe { set_window_size(master.as_raw_fd(), &raw const size) };
    }
}

impl Pty {
    /// Starts `command` as the leader of a new session on this PTY. `claim` runs in the child, and
    /// must not allocate.
    pub(crate) fn spawn(
        &self,
        mut command: Command,
        claim: impl Fn() -> io::Result<()> + Send + Sync + 'static,
    ) -> io::Result<Child> {
        command.stdin(self.slave.try_clone()?).stdout(self.slave.try_clone()?).stderr(self.slave.try_clone()?);
        // SAFETY: between fork and exec this makes only async-signal-safe system calls, and the
        // ioctl takes no pointer.
        unsafe {
            command.pre_exec(move || {
                setsid()?;
                take_terminal(0, 0)?;
                claim()
            });
        }
        command.spawn()
    }
}

/// Keeps the person's terminal in raw mode for as long as it lives.
pub(crate) struct RawMode {
    original: Termios,
    shows_password: bool,
}

impl RawMode {
    pub(crate) fn enter() -> io::Result<Self> {
        let raw = Self { original: tcgetattr(io::stdin())?, shows_password: false };
        raw.apply()?;
        Ok(raw)
    }

    /// With TCSANOW, since a flush would throw away what was typed ahead.
    fn apply(&self) -> io::Result<()> {
        let mut raw = self.original.clone();
        cfmakeraw(&mut raw);
        if self.shows_password {
            imitate_password_prompt(&mut raw);
        }
        Ok(tcsetattr(io::stdin(), SetArg::TCSANOW, &raw)?)
    }

    /// For when the shell is already running, and must go on whatever the modes are.
    pub(super) fn reapply(&self) {
        // EIO is a terminal that has hung up.
        if let Err(error) = self.apply()
            && error.raw_os_error() != Some(libc::EIO)
        {
            tracing::warn!("cannot set the terminal's modes: {error}");
        }
    }

    /// Terminals know a password prompt by its modes, lines without echo, and then guard the keyboard or show a lock.
    pub(crate) fn follow(&mut self, inner: &Pty) {
        let flags = tcgetattr(&inner.master).map(|modes| modes.local_flags & (LocalFlags::ICANON | LocalFlags::ECHO));
        let asks_password = cfg!(target_os = "linux") && flags == Ok(LocalFlags::ICANON);
        if asks_password != std::mem::replace(&mut self.shows_password, asks_password) {
            self.reapply();
        }
    }

    pub(crate) fn shows_password(&self) -> bool {
        self.shows_password
    }

    pub(crate) fn restore(&self) {
        // It fails only on a terminal that has hung up.
        let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, &self.original);
    }
}

/// With EXTPROC, Linux reports line mode and still passes each byte on at once. Other kernels would hold keys back.
fn imitate_password_prompt(modes: &mut Termios) {
    modes.local_flags |= LocalFlags::ICANON | LocalFlags::EXTPROC;
    // It does turn a lone end-of-file character into an empty read, so that becomes a byte which UTF-8 never holds.
    modes.control_chars[SpecialCharacterIndices::VEOF as usize] = 0xff;
    // An emulated kernel may ignore EXTPROC, and Enter must then still end the line.
    modes.control_chars[SpecialCharacterIndices::VEOL as usize] = b'\r';
}

impl Drop for RawMode {
    fn drop(&mut self) {
        self.restore();
    }
}

/// Ends this process the way a child ended: with its code, or by its signal.
pub fn die_like(status: ExitStatus) -> ! {
    if let Some(signal) = status.signal() {
        // The child has left its core, if any; one of cyx would only mislead.
        let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
        // If this fails, the exit code below stands for the signal.
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    std::process::exit(exit_code(status))
}

pub(crate) fn is_ready(fd: BorrowedFd<'_>, event: PollFlags, timeout_ms: u16) -> bool {
    loop {
        match poll(&mut [PollFd::new(fd, event)], timeout_ms) {
            Err(Errno::EINTR) => {}
            other => return other == Ok(1),
        }
    }
}

/// Another program may have left the terminal non-blocking, and that mode is not cyx's to change.
pub(crate) fn write_all(fd: BorrowedFd<'_>, mut bytes: &[u8]) -> nix::Result<()> {
    while !bytes.is_empty() {
        match write(fd, bytes) {
            Ok(count) => bytes = &bytes[count..],
            Err(Errno::EINTR) => {}
            Err(Errno::EAGAIN) => drop(is_ready(fd, PollFlags::POLLOUT, u16::MAX)),
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
