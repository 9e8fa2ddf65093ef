//! While the agent works, a signal must end its command's process group before it ends cyx.

use std::io::IsTerminal;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use nix::libc;
use nix::sys::termios::tcgetattr;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::flag;

const END_PASTE_MODE: &[u8] = b"\x1b[?2004l";

/// The line editor has the terminal raw while cyx is idle, and a signal then ends cyx with no chance to clean up.
fn restore_terminal_at(signal: i32, idle: &Arc<AtomicBool>) -> std::io::Result<()> {
    let Ok(modes) = tcgetattr(std::io::stdin()).map(libc::termios::from) else { return Ok(()) };
    let idle = Arc::clone(idle);
    let shows = std::io::stdout().is_terminal();
    let restore = move || {
        if idle.load(SeqCst) {
            // SAFETY: both calls are async-signal-safe, and only read what they are given.
            unsafe {
                libc::tcsetattr(libc::STDIN_FILENO, libc::TCSANOW, &raw const modes);
                libc::write(
                    libc::STDOUT_FILENO,
                    END_PASTE_MODE.as_ptr().cast(),
                    if shows { END_PASTE_MODE.len() } else { 0 },
                );
            }
        }
    };
    // SAFETY: the handler neither allocates, locks nor panics.
    unsafe { signal_hook::low_level::register(signal, restore) }.map(drop)
}

#[derive(Default)]
pub struct Signals {
    idle: Arc<AtomicBool>,
    interrupted: Arc<AtomicBool>,
    quit: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> std::io::Result<Self> {
        let signals = Self::default();
        signals.set_busy(false);
        for (signal, flag) in [(SIGINT, &signals.interrupted), (SIGTERM, &signals.quit), (SIGHUP, &signals.quit)] {
            restore_terminal_at(signal, &signals.idle)?;
            flag::register_conditional_default(signal, Arc::clone(&signals.idle))?;
            flag::register(signal, Arc::clone(flag))?;
        }
        Ok(signals)
    }

    pub fn set_busy(&self, busy: bool) {
        self.interrupted.store(false, SeqCst);
        self.idle.store(!busy, SeqCst);
    }

    pub fn interrupt(&self) {
        self.interrupted.store(true, SeqCst);
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(SeqCst) || self.must_quit()
    }

    pub fn must_quit(&self) -> bool {
        self.quit.load(SeqCst)
    }
}
