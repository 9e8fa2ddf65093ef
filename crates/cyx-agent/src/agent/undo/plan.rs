//! Compares a turn's changes with what is there now, and decides for each whether it can be taken back.

use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::fs::{self, Metadata};
use std::io::{self, Read};
use std::path::Path;

use sha2::{Digest, Sha256};

use super::node::{Change, Name, Node, PERMISSION_BITS, Reason, Stat, is_missing, open_regular};
use cyx_core::text::hex;

const READ_BYTES: usize = 64 * 1024;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Restore,
    /// It is as it was already, or is a folder that has to stay.
    Leave,
    /// Restoring it would overwrite what is not the turn's.
    Conflict,
}

pub(super) struct Action<'a> {
    pub(super) change: &'a Change,
    /// What is there now, seen without following any link.
    pub(super) found: Option<Metadata>,
    pub(super) verdict: Verdict,
}

impl Action<'_> {
    pub(super) fn finds_folder(&self) -> bool {
        self.found.as_ref().is_some_and(Metadata::is_dir)
    }

    pub(super) fn wants_folder(&self) -> bool {
        self.change.before.as_ref().is_some_and(Node::is_folder)
    }
}

/// What a path's folder is.
#[derive(Clone, Copy, PartialEq)]
enum Parent {
    Folder,
    /// Missing, and can be made, or is something else that gives way to it.
    ToBeMade,
    /// It, or one above it, is a link or a file that stays.
    Blocked,
}

#[derive(Default)]
struct Planner<'a> {
    parents: HashMap<&'a OsStr, Parent>,
    names: HashMap<&'a OsStr, Option<HashSet<OsString>>>,
    buffer: Vec<u8>,
}

/// `changes` are sorted by path, and so are the actions.
pub(super) fn plan(changes: &[Change]) -> Vec<Action<'_>> {
    let mut planner = Planner { buffer: vec![0; READ_BYTES], ..Planner::default() };
    let mut actions: Vec<_> =
        changes.iter().filter(|it| it.obstacle().is_none()).map(|it| planner.action(it)).collect();
    // A folder can go only if all that it holds goes.
    let mut going = HashSet::new();
    for action in actions.iter_mut().rev().filter(|it| it.verdict == Verdict::Restore && !it.wants_folder()) {
        let goes = |entry: io::Result<fs::DirEntry>| entry.is_ok_and(|it| going.contains(it.path().as_os_str()));
        if action.finds_folder() && !fs::read_dir(&*action.change.path).is_ok_and(|mut entries| entries.all(goes)) {
            action.verdict = if action.change.before.is_some() { Verdict::Conflict } else { Verdict::Leave };
        } else if action.change.before.is_none() {
            going.insert(action.change.path.as_os_str());
        }
    }
    actions
}

impl<'a> Planner<'a> {
    fn action(&mut self, change: &'a Change) -> Action<'a> {
        let parent = self.parent(&change.path);
        let found = if parent == Parent::Folder { self.metadata(change) } else { Ok(None) };
        let verdict = match &found {
            Ok(_) if parent == Parent::Blocked && change.before.is_some() => Verdict::Conflict,
            Ok(found) => self.verdict(change, found.as_ref()).unwrap_or(Verdict::Conflict),
            Err(_) => Verdict::Conflict,
        };
        let action = Action { change, found: found.unwrap_or_default(), verdict };
        if action.wants_folder() && verdict == Verdict::Restore && !action.finds_folder() {
            self.parents.insert(change.path.as_os_str(), Parent::ToBeMade);
        }
        action
    }

    fn parent(&mut self, path: &'a Path) -> Parent {
        let Some(folder) = path.parent() else { return Parent::Folder };
        if let Some(known) = self.parents.get(folder.as_os_str()) {
            return *known;
        }
        let parent = match self.parent(folder) {
            Parent::Folder => match folder.symlink_metadata() {
                Ok(metadata) if metadata.is_dir() => Parent::Folder,
                Err(error) if is_missing(&error) => Parent::ToBeMade,
                _ => Parent::Blocked,
            },
            above => above,
        };
        self.parents.insert(folder.as_os_str(), parent);
        parent
    }

    fn metadata(&mut self, change: &'a Change) -> io::Result<Option<Metadata>> {
        match change.path.symlink_metadata() {
            Err(error) if is_missing(&error) => Ok(None),
            // On macOS, `readme` still seems to be there after `mv readme README`.
            Ok(_) if change.after.is_none() && !self.is_listed(&change.path) => Ok(None),
            other => other.map(Some),
        }
    }

    fn is_listed(&mut self, path: &'a Path) -> bool {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return true };
        let list = || Some(fs::read_dir(folder).ok()?.flatten().map(|entry| entry.file_name()).collect());
        self.names.entry(folder.as_os_str()).or_insert_with(list).as_ref().is_none_or(|names| names.contains(name))
    }

    fn verdict(&mut self, change: &Change, found: Option<&Metadata>) -> io::Result<Verdict> {
        let now = found.map(|metadata| self.node(change, metadata)).transpose()?;
        let is_folder = |node: &Option<Node>| node.as_ref().is_some_and(Node::is_folder);
        Ok(if now == change.before {
            Verdict::Leave
        } else if is_folder(&now) && is_folder(&change.before) {
            // Only its mode differs, which is the person's unless the turn left it so.
            if now == change.after { Verdict::Restore } else { Verdict::Leave }
        } else if !change.is_conflict && (now == change.after || (is_folder(&now) && is_folder(&change.after))) {
            Verdict::Restore
        } else {
            Verdict::Conflict
        })
    }

    fn node(&mut self, change: &Change, metadata: &Metadata) -> io::Result<Node> {
        let stat = Stat::of(metadata);
        let mode = stat.mode & PERMISSION_BITS;
        Ok(match &change.after {
            Some(left @ Node::UnkeptFile { stat: known, .. }) if *known == stat => left.clone(),
            _ if metadata.is_dir() => Node::Folder { mode },
            _ if metadata.is_symlink() => Node::Link { target: Name::new(fs::read_link(&*change.path)?) },
            _ if metadata.is_file() => Node::File { mode, sha256: self.hash(&change.path)? },
            _ => Node::UnkeptFile { reason: Reason::Special, stat },
        })
    }

    /// In pieces, since the person may have put a file of any size there.
    fn hash(&mut self, path: &Path) -> io::Result<String> {
        let mut file = open_regular(path)?;
        let mut hasher = Sha256::new();
        loop {
            match file.read(&mut self.buffer)? {
                0 => return Ok(hex(&hasher.finalize())),
                len => hasher.update(&self.buffer[..len]),
            }
        }
    }
}
