//! Keys for a command under `cyx run` that takes its output's PTY for the whole terminal.
//!
//! curses sets the modes there and reads standard input; less also reads there. So once that PTY
//! leaves line mode, the real terminal follows it, and keys that nobody takes are passed on.

use std::fs::File;
use std::io::Read;
use std::os::fd::{AsFd, BorrowedFd};
use std::thread;
use std::time::Duration;

use nix::libc::O_NONBLOCK;
use nix::sys::termios::{LocalFlags, SetArg, Termios, tcgetattr, tcsetattr};
use nix::unistd::{getpgrp, tcgetpgrp};

use super::pty::write_all;

/// How long a program that reads the real terminal has to take a key itself.
const FORWARD_DELAY: Duration = Duration::from_millis(20);

pub(crate) struct KeyForwarder {
    terminal: Option<File>,
    /// The terminal's own modes, while it follows the PTY.
    original: Option<Termios>,
}

fn reads_lines(modes: &Termios) -> bool {
    modes.local_flags.contains(LocalFlags::ICANON)
}

impl KeyForwarder {
    pub(crate) fn new() -> Self {
        Self { terminal: cyx_core::terminal::reopen(O_NONBLOCK), original: None }
    }

    pub(crate) fn is_in_foreground(&self) -> bool {
        self.terminal.as_ref().is_some_and(|terminal| tcgetpgrp(terminal) == Ok(getpgrp()))
    }

    /// The terminal, while its keys may have to be passed on.
    pub(crate) fn source(&self) -> Option<BorrowedFd<'_>> {
        self.terminal.as_ref().filter(|_| self.original.is_some()).map(AsFd::as_fd)
    }

    /// Returns the one of `outputs` that wants keys, if any does.
    pub(crate) fn follow<'a>(&mut self, mut outputs: impl Iterator<Item = BorrowedFd<'a>>) -> Option<BorrowedFd<'a>> {
        let terminal = self.terminal.as_ref()?;
        let modes_if_changed = |pty| Some((pty, tcgetattr(pty).ok().filter(|modes| !reads_lines(modes))?));
        let Some((pty, mut modes)) = outputs.find_map(modes_if_changed).filter(|_| self.is_in_foreground()) else {
            self.restore();
            return None;
        };
        if let Some(current) = tcgetattr(terminal).ok().filter(reads_lines) {
            modes.output_flags = current.output_flags;
            // A failure is not logged, since this is tried again for each piece of output.
            self.original = tcsetattr(terminal, SetArg::TCSANOW, &modes).ok().map(|()| current);
        }
        Some(pty)
    }

    pub(crate) fn forward(&mut self, pty: BorrowedFd<'_>) {
        thread::sleep(FORWARD_DELAY);
        let mut keys = [0; 256];
        if let Some(Ok(count)) = self.terminal.as_mut().map(|terminal| terminal.read(&mut keys)) {
            // The command may have ended meanwhile.
            let _ = write_all(pty, &keys[..count]);
        }
    }

    fn restore(&mut self) {
        // In the background, the terminal's modes are the shell's again.
        if let (Some(original), Some(terminal)) = (self.original.take(), &self.terminal)
            && self.is_in_foreground()
        {
            // It fails only on a terminal that has hung up.
            let _ = tcsetattr(terminal, SetArg::TCSANOW, &original);
        }
    }
}

impl Drop for KeyForwarder {
    fn drop(&mut self) {
        self.restore();
    }
}
