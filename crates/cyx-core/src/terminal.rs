//! The person's terminal.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::fs::OpenOptionsExt;

use nix::libc;
use nix::pty::Winsize;
use nix::unistd::ttyname;

nix::ioctl_read_bad!(get_window_size, libc::TIOCGWINSZ, Winsize);

pub fn window_size(terminal: impl AsFd) -> Option<Winsize> {
    let mut size = Winsize { ws_row: 0, ws_col: 0, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: the descriptor is borrowed for the call, which fills a `Winsize` that we own.
    unsafe { get_window_size(terminal.as_fd().as_raw_fd(), &raw mut size) }.ok().map(|_| size)
}

/// Opens it anew, with these flags of `open`. By its own name where that is allowed, since macOS cannot poll /dev/tty.
pub fn reopen(flags: i32) -> Option<File> {
    let mut options = File::options();
    options.read(true).write(true).custom_flags(flags | libc::O_NOCTTY);
    let names = [ttyname(io::stdout()), ttyname(io::stderr()), Ok("/dev/tty".into())];
    names.into_iter().flatten().find_map(|name| options.open(name).ok())
}
