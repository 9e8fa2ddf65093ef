//! Journals hold files as they were, secrets and all, so their age and total size are limited.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use ignore::WalkBuilder;

use super::remove;
use cyx_core::config::Paths;
use cyx_core::log::LogError;

pub(crate) const MAX_DAYS: u64 = 30;
const MAX_BYTES: u64 = 128 * 1024 * 1024;
/// Turns up to this size are dropped only for age, so that one large turn does not evict them all.
const SMALL_BYTES: u64 = 1024 * 1024;

fn size(folder: &Path) -> u64 {
    let entries = WalkBuilder::new(folder).standard_filters(false).build().flatten();
    entries.filter_map(|entry| entry.metadata().ok()).map(|metadata| metadata.len()).sum()
}

/// Drops the old turns and the oldest large ones, of all projects. The latest, and the `current` one, are kept whatever their size.
pub fn prune(paths: &Paths, current: Option<&Path>) {
    let entries = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let dated = |turn: PathBuf| Some((turn.metadata().and_then(|it| it.modified()).ok()?, turn));
    let mut turns: Vec<_> = entries(paths.data.join("undo")).flat_map(entries).filter_map(dated).collect();
    turns.sort_by(|one, other| other.cmp(one));
    let oldest = SystemTime::now() - Duration::from_hours(MAX_DAYS * 24);
    let mut total = 0;
    for (at, (time, turn)) in turns.iter().enumerate() {
        // What an undo has skipped may be the only copy, which the person was told of.
        let is_skipped = turn.extension().is_some();
        let size = if is_skipped { 0 } else { size(turn) };
        total += size;
        if Some(&**turn) != current && (*time < oldest || (at > 0 && total > MAX_BYTES && size > SMALL_BYTES)) {
            remove(turn).or_warn("cannot delete an old undo journal");
        }
    }
}
