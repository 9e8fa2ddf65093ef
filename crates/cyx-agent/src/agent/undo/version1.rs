//! Reads a journal of version 1, which had whole trees for the paths that file tools changed.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use serde::Deserialize;

use super::Tree;
use super::node::{Change, Name, Node};

#[derive(Deserialize)]
pub(super) struct Turn {
    pub(super) conversation: String,
    /// Each path as it was before a change, in order.
    before: Vec<(PathBuf, Tree)>,
    after: BTreeMap<PathBuf, Tree>,
    /// Folders that were made on the way to a path.
    made: Vec<PathBuf>,
}

impl Turn {
    pub(super) fn into_changes(self) -> Vec<Change> {
        let mut nodes: BTreeMap<Name, (Option<Node>, Option<Node>)> = BTreeMap::new();
        let mut earlier: HashSet<PathBuf> = HashSet::new();
        for (top, tree) in self.before {
            // The first tree that covers a path says what it was, or by its silence that it was not there.
            for (path, node) in tree.into_nodes(&top) {
                let is_known = path.ancestors().any(|it| earlier.contains(it));
                let was_made = node.is_folder() && self.made.iter().any(|made| made == &*path);
                if !is_known && !was_made {
                    nodes.entry(path).or_default().0 = Some(node);
                }
            }
            earlier.insert(top);
        }
        for (top, tree) in self.after {
            tree.into_nodes(&top).for_each(|(path, node)| nodes.entry(path).or_default().1 = Some(node));
        }
        for made in self.made {
            nodes.entry(Name::new(made)).or_insert((None, Some(Node::Folder { mode: 0o755 })));
        }
        nodes.into_iter().map(|(path, (before, after))| Change::new(path, before, after)).collect()
    }
}
