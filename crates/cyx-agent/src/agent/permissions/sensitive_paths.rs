//! Which paths need the person's approval.

use std::path::{Path, PathBuf};

use cyx_core::config::{Paths, resolve};
use cyx_core::redact::may_hold_secrets;

pub(crate) const OUTSIDE: &str = "outside the project";
pub(crate) const IGNORED: &str = "ignored by git, so it may hold secrets";

/// Why a resolved path needs a question.
pub(crate) fn warning_for(path: &Path, root: &Path, paths: &Paths) -> Option<&'static str> {
    // macOS ignores case in names.
    let names: Vec<_> =
        path.strip_prefix(root).unwrap_or(path).iter().map(|it| it.to_string_lossy().to_lowercase()).collect();
    let is_under = |folder: PathBuf| resolve(&folder).is_ok_and(|folder| path.starts_with(folder));
    if may_hold_secrets(path.strip_prefix(root).unwrap_or(path)) {
        Some("may hold secrets")
    } else if names.iter().any(|name| name == ".git") {
        Some("git's own files")
    } else if names.iter().any(|name| name == ".cyx")
        || is_under(paths.config_home.join("cyx"))
        || is_under(paths.data.clone())
    {
        Some("cyx's own files")
    } else {
        (!is_project(root, paths) || !path.starts_with(root)).then_some(OUTSIDE)
    }
}

/// A home folder, or anything above it, is no project.
pub(crate) fn is_project(root: &Path, paths: &Paths) -> bool {
    root.parent().is_some() && !resolve(&paths.home).is_ok_and(|home| home.starts_with(root))
}
