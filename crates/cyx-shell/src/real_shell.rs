//! Which shell is the person's own.

use std::env;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use nix::unistd::{User, getuid};

use cyx_core::config::Settings;

use cyx_core::syntax::Shell;

/// Holds the id of a process that cyx has turned into a plain shell, which must not come back to it.
pub(crate) const PLAIN_VARIABLE: &str = "CYX_PLAIN";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Settings,
    Environment,
    Account,
    Default,
}

pub(crate) fn fell_back_to_plain(pid: u32) -> bool {
    env::var(PLAIN_VARIABLE).is_ok_and(|plain| plain == pid.to_string())
}

/// The first that exists and is not cyx: the setting, `$SHELL`, the account's shell, the system's.
pub fn real_shell(settings: &Settings) -> (PathBuf, Origin) {
    // A script that stands in for a shell may have started cyx again.
    let only_known = fell_back_to_plain(std::process::id());
    let usable = |path: Option<PathBuf>, origin| {
        let path = locate(&path?).filter(|path| !is_cyx(path) && (!only_known || Shell::of(path).is_some()))?;
        Some((path, origin))
    };
    let defaults = if cfg!(target_os = "macos") { ["/bin/zsh", "bash"] } else { ["/bin/bash", "bash"] };
    usable(settings.shell.clone(), Origin::Settings)
        .or_else(|| usable(env::var_os("SHELL").map(PathBuf::from), Origin::Environment))
        .or_else(|| usable(User::from_uid(getuid()).ok().flatten().map(|user| user.shell), Origin::Account))
        .or_else(|| defaults.into_iter().find_map(|shell| usable(Some(shell.into()), Origin::Default)))
        .unwrap_or_else(|| ("/bin/sh".into(), Origin::Default))
}

/// An executable file by its path, or by its name on PATH.
pub(crate) fn locate(program: &Path) -> Option<PathBuf> {
    let is_executable = |path: &PathBuf| path.metadata().is_ok_and(|file| file.is_file() && file.mode() & 0o111 != 0);
    if program.components().count() > 1 {
        return std::path::absolute(program).ok().filter(is_executable);
    }
    let path = env::var_os("PATH")?;
    env::split_paths(&path).filter(|folder| folder.is_absolute()).map(|folder| folder.join(program)).find(is_executable)
}

pub fn is_cyx(program: &Path) -> bool {
    let identity = |path: &Path| path.metadata().ok().map(|file| (file.dev(), file.ino()));
    let is_this_file =
        cyx_core::process::own_binary().is_ok_and(|exe| identity(&exe).is_some_and(|id| identity(program) == Some(id)));
    is_this_file || program.ends_with("cyx")
}
