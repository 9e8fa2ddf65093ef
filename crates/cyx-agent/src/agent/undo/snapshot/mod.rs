//! The project's own files at one moment, and what differs between two such moments.

pub(super) mod cache;
mod git;
mod index;
mod scan;
mod scope;

use std::collections::{BTreeMap, HashMap};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::sync::Arc;

use super::node::{Change, Name, Node, PERMISSION_BITS, Reason, Span, Stat};
use cyx_core::text::hex;

pub(super) use git::GitState;
pub(super) use scan::{Moment, Scanner, has_changed_since};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Content {
    sha256: [u8; 32],
    span: Span,
}

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    /// `is_racy`: it was read so soon after a write that another write could leave its times as they are.
    File {
        content: Content,
        is_racy: bool,
    },
    Folder,
    Link(OsString),
    UnkeptFile(Reason),
    UnkeptFolder(Reason),
    /// Only during a scan. Holds what the file had last time.
    Unread(Option<Content>),
}

#[derive(Clone, Debug, PartialEq)]
struct Entry {
    name: OsString,
    stat: Stat,
    kind: Kind,
}

impl Entry {
    fn node(&self) -> Node {
        let mode = self.stat.mode & PERMISSION_BITS;
        match &self.kind {
            Kind::File { content, .. } => Node::File { mode, sha256: hex(&content.sha256) },
            Kind::Folder => Node::Folder { mode },
            Kind::Link(target) => Node::Link { target: Name::new(target) },
            Kind::UnkeptFile(reason) => Node::UnkeptFile { reason: *reason, stat: self.stat },
            Kind::UnkeptFolder(reason) => Node::UnkeptFolder { reason: *reason },
            Kind::Unread(_) => Node::UnkeptFile { reason: Reason::Unreadable, stat: self.stat },
        }
    }

    fn is_same(&self, other: &Self) -> bool {
        match (&self.kind, &other.kind) {
            (Kind::File { content: one, .. }, Kind::File { content: two, .. }) => {
                one.sha256 == two.sha256 && self.stat.mode == other.stat.mode
            }
            _ => self.node() == other.node(),
        }
    }
}

/// A folder's entries. Snapshots share one that has not changed.
type Listing = Arc<Vec<Entry>>;

#[derive(Clone, Default)]
pub(crate) struct Snapshot {
    /// By absolute path.
    folders: HashMap<OsString, Listing>,
    /// By the top of each work tree.
    pub(super) repositories: BTreeMap<Name, GitState>,
}

impl Snapshot {
    /// Each span is one of this snapshot's pack.
    pub(super) fn changes_to(&self, later: &Self) -> Vec<Change> {
        let empty = Listing::default();
        let mut changes = Vec::new();
        for folder in self.folders.keys().chain(later.folders.keys().filter(|it| !self.folders.contains_key(*it))) {
            let [old, new] = [self, later].map(|snapshot| snapshot.folders.get(folder).unwrap_or(&empty));
            if Arc::ptr_eq(old, new) {
                continue;
            }
            let mut left: HashMap<&OsStr, &Entry> = old.iter().map(|entry| (&*entry.name, entry)).collect();
            for entry in new.iter() {
                let before = left.remove(&*entry.name);
                if !before.is_some_and(|before| before.is_same(entry)) {
                    changes.push(change(folder, &entry.name, before, Some(entry)));
                }
            }
            changes.extend(left.into_values().map(|gone| change(folder, &gone.name, Some(gone), None)));
        }
        changes
    }

    /// The folders that it does not look into.
    pub(super) fn unkept_folders(&self) -> BTreeMap<Name, Reason> {
        let mut unkept = BTreeMap::new();
        for (folder, listing) in &self.folders {
            for entry in listing.iter() {
                if let Kind::UnkeptFolder(reason) = entry.kind {
                    unkept.insert(Name::new(Path::new(folder).join(&entry.name)), reason);
                }
            }
        }
        unkept
    }

    /// The listings that are not `earlier`'s. A folder that has gone gets an empty one.
    fn listings_since(&self, earlier: &Self) -> Self {
        let is_shared = |folder, listing| earlier.folders.get(folder).is_some_and(|it| Arc::ptr_eq(it, listing));
        let new = self.folders.iter().filter(|(folder, listing)| !is_shared(*folder, listing));
        let gone = earlier.folders.keys().filter(|folder| !self.folders.contains_key(*folder));
        let mut folders: HashMap<_, _> = new.map(|(folder, listing)| (folder.clone(), Arc::clone(listing))).collect();
        folders.extend(gone.map(|folder| (folder.clone(), Listing::default())));
        Self { folders, repositories: BTreeMap::new() }
    }
}

fn change(folder: &OsStr, name: &OsStr, before: Option<&Entry>, after: Option<&Entry>) -> Change {
    let mut change =
        Change::new(Name::new(Path::new(folder).join(name)), before.map(Entry::node), after.map(Entry::node));
    if let Some(Entry { kind: Kind::File { content, .. }, stat, .. }) = before {
        change.span = Some(content.span);
        change.inode = Some(stat.inode);
    }
    change
}
