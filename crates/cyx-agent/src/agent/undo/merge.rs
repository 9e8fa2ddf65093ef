//! Folds a turn's steps into one change for each path.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::node::{Change, Name, Node};

/// What one file tool or one command changed.
#[derive(Serialize, Deserialize)]
pub(super) struct Step {
    /// For a command, how many steps there were at its first snapshot. Any since are file tools' that ran beside it.
    pub(super) since: Option<usize>,
    pub(super) changes: Vec<Change>,
}

/// Sorted by path, without those that ended as they began.
pub(super) fn merge(steps: &[Step]) -> Vec<Change> {
    let repeated = repeated(steps);
    let mut merged: BTreeMap<&Name, Change> = BTreeMap::new();
    for (at, step) in steps.iter().enumerate() {
        for change in step.changes.iter().filter(|it| repeated.is_empty() || !repeated.contains(&(at, &it.path))) {
            match merged.entry(&change.path) {
                Entry::Vacant(place) => drop(place.insert(change.clone())),
                Entry::Occupied(mut place) => {
                    let first = place.get_mut();
                    first.is_conflict |= change.is_conflict || was_edited_between(&first.after, &change.before);
                    first.after.clone_from(&change.after);
                    if first.before == first.after && !first.is_conflict {
                        place.remove();
                    }
                }
            }
        }
    }
    merged.into_values().filter(|change| change.before != change.after || change.is_conflict).collect()
}

fn was_edited_between(left: &Option<Node>, found: &Option<Node>) -> bool {
    match (left, found) {
        (Some(one), Some(other)) if one.is_folder() && other.is_folder() => false,
        // A file tool reads what a snapshot leaves out, and the two cannot be compared.
        (Some(Node::File { .. }), Some(Node::UnkeptFile { .. }))
        | (Some(Node::UnkeptFile { .. }), Some(Node::File { .. })) => false,
        _ => left != found,
    }
}

/// A file tool's change between two snapshots is in both their steps. These are the records to pass over.
fn repeated(steps: &[Step]) -> HashSet<(usize, &Name)> {
    let mut repeated = HashSet::new();
    for (command, step) in steps.iter().enumerate() {
        let Some(since) = step.since.filter(|since| *since < command) else { continue };
        let is_kept = |change: &Change| change.before.iter().chain(&change.after).all(|it| it.unkept().is_none());
        let seen: HashMap<_, _> = step.changes.iter().map(|change| (&change.path, is_kept(change))).collect();
        for (tool, step) in steps.iter().enumerate().take(command).skip(since) {
            for Change { path, .. } in &step.changes {
                repeated.extend(seen.get(path).map(|is_kept| (if *is_kept { tool } else { command }, path)));
            }
        }
    }
    repeated
}
