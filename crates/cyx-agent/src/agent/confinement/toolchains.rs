//! What a confined command may read outside the project: the system, and the person's compilers and packages.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::sandbox::Policy;
use cyx_core::redact::may_hold_secrets;
use cyx_core::state::ShellState;
use cyx_core::tables::WordList;

const HOME_PATHS: WordList = WordList::named("sandbox-home-paths");
const TOOLCHAIN_VARIABLES: WordList = WordList::named("sandbox-toolchain-variables");
const PREFIX_ENTRIES: WordList = WordList::named("sandbox-prefix-entries");
const SETTINGS_FOLDERS: [&str; 3] = ["/etc", "/usr/local/etc", "/opt/homebrew/etc"];
const OTHERS_READ: u32 = 0o004;

pub(super) fn policy(state: &ShellState, home: &Path, root: &Path) -> Policy {
    let mut policy = Policy::of_system();
    // A home folder may lie in /opt or /usr.
    let above_home: Vec<_> = policy.readable.extract_if(.., |folder| home.starts_with(&**folder)).collect();
    for folder in home.ancestors().skip(1).filter(|it| above_home.iter().any(|top| it.starts_with(&**top))) {
        let beside = entries(folder).filter(|it| !it.is_symlink() && !home.starts_with(it));
        beside.for_each(|path| policy.allow_reading(&path));
    }
    for folder in SETTINGS_FOLDERS.into_iter().flat_map(fs::canonicalize) {
        hide_unshared(&folder, &mut policy);
    }

    let variable = |name| state.env.get(name).map(PathBuf::from);
    let mut paths: Vec<_> = HOME_PATHS.iter().map(|path| home.join(path)).collect();
    paths.extend(TOOLCHAIN_VARIABLES.iter().filter_map(variable));
    paths.extend(
        variable("CARGO_HOME").iter().flat_map(|it| ["registry", "git", "config.toml"].map(|name| it.join(name))),
    );
    for folder in std::env::split_paths(&variable("PATH").unwrap_or_default()) {
        // `~/lib` is no part of `~/bin`.
        let prefix = folder.parent().filter(|prefix| folder.ends_with("bin") && !home.starts_with(prefix));
        paths.extend(prefix.iter().flat_map(|prefix| PREFIX_ENTRIES.iter().map(|name| prefix.join(name))));
        paths.push(folder);
    }
    // What is in the project may be a link that an earlier command left.
    for path in paths.iter().filter(|path| path.is_absolute() && !path.starts_with(root)) {
        let Ok(real) = path.canonicalize() else { continue };
        if !home.starts_with(&real) && !root.starts_with(&real) && real != Path::new("/tmp") {
            let is_new = !policy.can_read(&real);
            policy.allow_reading(path);
            if is_new {
                hide_secrets_in(&real, &mut policy);
            }
        }
    }
    policy
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Only among the folder's own entries, since a toolchain is too large to walk.
pub(super) fn hide_secrets_in(folder: &Path, policy: &mut Policy) {
    let is_secret = |path: &PathBuf| path.file_name().is_some_and(|name| may_hold_secrets(name.as_ref()));
    entries(folder).filter(|path| is_secret(path) && !path.is_symlink()).for_each(|path| policy.hide(&path));
}

/// A setting that other users may not read, such as /etc/shadow, is taken for a secret.
fn hide_unshared(folder: &Path, policy: &mut Policy) {
    for path in entries(folder) {
        match path.symlink_metadata() {
            Ok(metadata) if metadata.is_symlink() => {}
            Ok(metadata) if metadata.permissions().mode() & OTHERS_READ == 0 => policy.hide(&path),
            Ok(metadata) if metadata.is_dir() => hide_unshared(&path, policy),
            _ => {}
        }
    }
}
