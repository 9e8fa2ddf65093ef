//! The programs that cyx runs for itself, with no sandbox and no question.

use std::env;
use std::path::Path;
use std::process::Command;

/// Never the project's own, which a confined command may have put in a folder such as `.venv/bin`.
pub(crate) fn git(root: &Path) -> Command {
    let path = env::var_os("PATH").unwrap_or_default();
    // Where there is no project, the root may be the home folder or `/`.
    let is_project = env::home_dir().is_none_or(|home| !home.starts_with(root));
    let is_outside = |file: &Path| {
        let is_inside = |path: &Path| is_project && path.starts_with(root);
        file.is_absolute()
            && !is_inside(file)
            && file.canonicalize().is_ok_and(|real| real.is_file() && !is_inside(&real))
    };
    let found = env::split_paths(&path).map(|folder| folder.join("git")).find(|file| is_outside(file));
    Command::new(found.unwrap_or_else(|| "/usr/bin/git".into()))
}
