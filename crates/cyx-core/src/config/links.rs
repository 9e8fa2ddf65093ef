//! Where a path really leads.

use std::io;
use std::path::{Component, Path, PathBuf};

const MAX_LINKS: u32 = 40;

/// A path as it was written, in which a leading `~` is the home folder.
pub fn absolute(path: impl AsRef<Path>, cwd: &Path, home: &Path) -> PathBuf {
    path.as_ref().strip_prefix("~").map_or_else(|_| cwd.join(&path), |rest| home.join(rest))
}

/// As `canonicalize`, for a path whose end need not exist. A dangling link is followed too, as a write would.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    follow(PathBuf::new(), path, &mut { MAX_LINKS })
}

fn follow(mut real: PathBuf, path: &Path, links_left: &mut u32) -> io::Result<PathBuf> {
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => drop(real.pop()),
            _ => real.push(part),
        }
        if let Ok(target) = real.read_link() {
            *links_left =
                links_left.checked_sub(1).ok_or_else(|| io::Error::other("its links go round in a circle"))?;
            real.pop();
            real = follow(real, &target, links_left)?;
        } else if cfg!(target_os = "macos") {
            // macOS ignores case in names, while permission rules need the spelling that is on disk.
            real = real.canonicalize().unwrap_or(real);
        }
    }
    Ok(real)
}
