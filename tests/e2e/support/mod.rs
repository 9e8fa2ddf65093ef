//! What the tests share: a throwaway home, a terminal, and ways to run one test in many places.

use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{env, path::PathBuf, thread};

use nix::sys::signal::kill;
use nix::unistd::Pid;

pub use home::{Done, Home};
pub use terminal::Terminal;

pub const CYX: &str = env!("CARGO_BIN_EXE_cyx");
pub const DATABASE: &str = ".local/share/cyx/cyx.db";
/// Only a test that fails waits this long.
const TIMEOUT: Duration = Duration::from_secs(90);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shell {
    Bash,
    Zsh,
    Fish,
}

/// What carries the shell's output to the worker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Host {
    Proxy,
    Tmux,
}

impl Shell {
    pub fn name(self) -> &'static str {
        self.pick("bash", "zsh", "fish")
    }

    pub fn path(self) -> PathBuf {
        let folders = env::var_os("PATH").unwrap();
        let found = env::split_paths(&folders).map(|folder| folder.join(self.name())).find(|path| path.is_file());
        found.unwrap_or_else(|| panic!("{} is not installed; tests/run installs it", self.name()))
    }

    pub fn rc_file(self) -> &'static str {
        self.pick(".bashrc", ".zshrc", ".config/fish/config.fish")
    }

    /// The last command's status.
    pub fn status(self) -> &'static str {
        self.pick("$?", "$?", "$status")
    }

    pub fn pick<T>(self, bash: T, zsh: T, fish: T) -> T {
        match self {
            Self::Bash => bash,
            Self::Zsh => zsh,
            Self::Fish => fish,
        }
    }
}

/// Makes a test for each shell out of each function, which is given a fresh [`Home`].
macro_rules! in_each_shell {
    ($($(#[$meta:meta])* fn $name:ident($home:ident) $body:block)*) => {$(
        $(#[$meta])*
        mod $name {
            use super::*;
            fn test($home: &Home) $body
            cases!(bash Bash Proxy, zsh Zsh Proxy, fish Fish Proxy);
        }
    )*};
}

/// As [`in_each_shell`], both under the proxy and inside tmux.
macro_rules! everywhere {
    ($($(#[$meta:meta])* fn $name:ident($home:ident) $body:block)*) => {$(
        $(#[$meta])*
        mod $name {
            use super::*;
            fn test($home: &Home) $body
            cases!(bash Bash Proxy, zsh Zsh Proxy, fish Fish Proxy);
            cases!(bash_in_tmux Bash Tmux, zsh_in_tmux Zsh Tmux, fish_in_tmux Fish Tmux);
        }
    )*};
}

/// As [`everywhere`], for bash alone.
macro_rules! in_bash {
    ($(fn $name:ident($home:ident) $body:block)*) => {$(
        mod $name {
            use super::*;
            fn test($home: &Home) $body
            cases!(bash Bash Proxy, bash_in_tmux Bash Tmux);
        }
    )*};
}

macro_rules! cases {
    ($($name:ident $shell:ident $host:ident),*) => {$(
        #[test]
        fn $name() {
            test(&Home::new($crate::support::Shell::$shell, $crate::support::Host::$host));
        }
    )*};
}

macro_rules! assert_has {
    ($text:expr, $wanted:expr) => {{
        let text = &$text;
        let wanted = &$wanted;
        assert!(text.contains(&wanted[..]), "no {wanted:?} in:\n{text}");
    }};
}

macro_rules! assert_lacks {
    ($text:expr, $unwanted:expr) => {{
        let text = &$text;
        let unwanted = &$unwanted;
        assert!(!text.contains(&unwanted[..]), "{unwanted:?} in:\n{text}");
    }};
}

// After the macros, which they use.
mod home;
mod terminal;

/// Held while a process starts, and while a descriptor is open that another test's child must not
/// inherit: a script open for writing cannot be run, and a stray master keeps a PTY from hanging up.
fn no_forks() -> MutexGuard<'static, ()> {
    static FORKS: Mutex<()> = Mutex::new(());
    FORKS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn peer_file(name: &str) -> String {
    format!("{}/tests/peers/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn spawn(command: &mut Command) -> Child {
    let _guard = no_forks();
    command.spawn().unwrap()
}

/// Waits for something that gives no sign of its own, such as the end of another's child.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + TIMEOUT;
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// An orphan may stay a zombie where nothing reaps it, as in a container.
pub fn has_ended(pid: Pid) -> bool {
    let is_zombie = std::fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z "));
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).map_or(0, Iterator::count);
    (is_zombie && threads <= 1) || kill(pid, None).is_err()
}
