//! Journals and snapshots hold files as they were, secrets and all, so their number, age and total size are limited.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use ignore::WalkBuilder;

use super::snapshot::cache;
use super::{remove, turn};
use cyx_core::config::Paths;
use cyx_core::log::LogError;

pub(super) const MAX_DAYS: u64 = 30;
const MAX_TURNS: usize = 20;
const MAX_BYTES: u64 = 128 * 1024 * 1024;
/// Turns up to this size are dropped only for age, so that one large turn does not evict them all.
const SMALL_BYTES: u64 = 1024 * 1024;

/// A pack that a turn shares with the project's snapshot counts half for each.
fn size(folder: &Path) -> u64 {
    let entries = WalkBuilder::new(folder).standard_filters(false).build().flatten();
    entries.filter_map(|entry| entry.metadata().ok()).map(|metadata| metadata.len() / metadata.nlink().max(1)).sum()
}

pub(super) fn prune_project(project_dir: &Path) {
    for (_, folder) in turn::folders(project_dir).iter().rev().skip(MAX_TURNS).filter(|it| !turn::is_in_use(&it.1)) {
        remove(folder).or_warn("cannot delete an old undo journal");
    }
}

/// Drops the old turns and snapshots and the oldest large ones, of all projects. The latest turn and the `current` one
/// are kept whatever their size.
pub fn prune(paths: &Paths, current: Option<&Path>) {
    let entries = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let (snapshots, turns): (Vec<_>, _) =
        entries(paths.data.join("undo")).flat_map(entries).partition(|folder| cache::made_at(folder).is_some());
    prune_turns(turns, current);
    for folder in snapshots.iter().filter(|folder| cache::is_expired(folder)) {
        remove(folder).or_warn("cannot delete an old snapshot");
    }
}

fn latest_first(folders: Vec<PathBuf>) -> Vec<(SystemTime, PathBuf)> {
    let dated = |folder: PathBuf| Some((folder.metadata().and_then(|it| it.modified()).ok()?, folder));
    let mut folders: Vec<_> = folders.into_iter().filter_map(dated).collect();
    folders.sort_by(|one, other| other.cmp(one));
    folders
}

fn prune_turns(mut turns: Vec<PathBuf>, current: Option<&Path>) {
    turns.retain(|turn| !turn::is_in_use(turn));
    let oldest = SystemTime::now() - Duration::from_hours(MAX_DAYS * 24);
    let mut total = 0;
    for (at, (time, turn)) in latest_first(turns).iter().enumerate() {
        // What an undo has skipped or removed may be the only copy, which the person was told of.
        let is_backup = turn.extension().is_some();
        let size = if is_backup { 0 } else { size(turn) };
        total += size;
        if Some(&**turn) != current && (*time < oldest || (at > 0 && total > MAX_BYTES && size > SMALL_BYTES)) {
            remove(turn).or_warn("cannot delete an old undo journal");
        }
    }
}
