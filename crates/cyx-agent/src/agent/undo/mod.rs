//! Taking back what a turn's file tools and commands changed. docs/undo.md has the behaviour and the limits.
//!
//! The [`Journal`] writes a step for each file tool, and for each command the difference between two snapshots of the
//! project. [`undo`] merges a turn's steps, plans what can go back without harm to the person's work, and restores it.

mod journal;
mod limits;
mod merge;
mod node;
mod pack;
mod plan;
mod recovery;
mod report;
mod restore;
mod snapshot;
mod tree;
mod turn;
mod version1;
mod writer;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use sha2::{Digest, Sha256};

use cyx_core::config::Paths;
use cyx_core::text::{hex, printable};
use plan::Verdict;
use turn::Turn;

pub use journal::Journal;
pub use limits::prune;
pub use report::UndoResult;
pub(crate) use tree::Tree;
pub use tree::remove;

pub const NOTHING: &str =
    "There is nothing to undo. What commands do to ignored build output, or outside the project, cannot be undone.";

fn project_dir(paths: &Paths, root: &Path) -> PathBuf {
    let hash = Sha256::digest(root.as_os_str().as_encoded_bytes());
    paths.data.join("undo").join(hex(&hash[..8]))
}

fn shown(path: &Path, root: &Path) -> String {
    printable(&path.strip_prefix(root).unwrap_or(path).to_string_lossy())
}

/// Takes back the project's last turn that changed files; none if there is none.
pub fn undo(paths: &Paths, root: &Path, skip_changed: bool) -> Result<Option<UndoResult>> {
    for (_, folder) in turn::folders(&project_dir(paths, root)).iter().rev() {
        let Some(mut turn) = Turn::open(folder)? else { continue };
        recovery::recover(&mut turn, paths, root)?;
        let changes = turn.changes();
        // Only a crash leaves such a turn.
        if !turn.matters(&changes) {
            remove(folder)?;
            continue;
        }
        let actions = plan::plan(&changes);
        if let Some(changed) = report::paths(&actions, Verdict::Conflict, root).filter(|_| !skip_changed) {
            bail!("nothing was undone, since {changed} changed after the agent wrote it; add --skip to undo the rest");
        }
        let backups = restore::restore(&turn, root, &changes, &actions)?;
        remove(folder)?;
        return Ok(Some(UndoResult::new(&turn.header, root, &changes, &actions, &backups)));
    }
    Ok(None)
}
