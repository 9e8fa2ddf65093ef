//! Carries out a plan.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::node::{Change, Name, Node, PERMISSION_BITS, Reason, Stat};
use super::plan::{Action, Verdict};
use super::turn::Turn;
use super::writer::Writer;
use cyx_core::config::make_private_folder;
use cyx_core::log::LogError;

const OWNER_BITS: u32 = 0o700;

/// Folders beside the journal, which outlast it. Each is made only if it gets something.
#[derive(Default)]
pub(super) struct Backups {
    /// Holds the skipped paths as they were before the turn.
    pub(super) skipped: Option<PathBuf>,
    /// Holds what undo took out of the project, where that may be the only copy.
    pub(super) removed: Option<PathBuf>,
}

struct Restorer<'a> {
    turn: &'a Turn,
    root: &'a Path,
    writer: Writer,
    /// Whether any file that goes may be the only copy of something.
    keeps_all: bool,
    /// Set last, and from the inside out, since a folder's mode may forbid writing in it.
    folder_modes: BTreeMap<Name, u32>,
}

pub(super) fn restore(turn: &Turn, root: &Path, changes: &[Change], actions: &[Action]) -> Result<Backups> {
    // After `tar czf data.tgz data && rm -r data`, the archive is all that is left of a folder too large to keep.
    let is_lost = |change: &Change| {
        change.before.is_some()
            && matches!(change.obstacle(), Some(Reason::TooLarge | Reason::Unreadable | Reason::Git))
    };
    let keeps_all = turn.header.is_recovered
        || changes.iter().any(is_lost)
        || turn.header.changed_folders.iter().any(|(_, reason)| *reason == Reason::TooLarge);
    let mut restorer = Restorer { turn, root, keeps_all, writer: Writer::default(), folder_modes: BTreeMap::new() };
    let having = |verdict| actions.iter().filter(|action| action.verdict == verdict).collect::<Vec<_>>();
    let removed = restorer.take_back(&having(Verdict::Restore));
    let modes = restorer.set_folder_modes();
    let removed = removed?;
    modes?;
    Ok(Backups { removed, skipped: restorer.keep_skipped(&having(Verdict::Conflict))? })
}

fn failed(path: &Path) -> String {
    format!("cannot restore {}; the journal is kept, so undo can be run again", path.display())
}

impl Restorer<'_> {
    fn take_back(&mut self, actions: &[&Action]) -> Result<Option<PathBuf>> {
        self.unlock_folders(actions);
        let removed = self.move_out_only_copies(actions)?;
        for action in actions.iter().rev().filter(|action| action.found.is_some()) {
            let path = &action.change.path;
            match (action.finds_folder(), action.wants_folder()) {
                (true, false) => self.remove_folder(path),
                (false, true) => self.writer.remove_file(path),
                (false, false) if action.change.before.is_none() => self.writer.remove_file(path),
                _ => Ok(()),
            }
            .with_context(|| failed(path))?;
        }
        for action in actions {
            let path = &action.change.path;
            if let Some(Node::Folder { mode }) = action.change.before {
                if !action.finds_folder() {
                    self.writer.make_folder(path).with_context(|| failed(path))?;
                }
                self.folder_modes.insert(path.clone(), mode);
            }
            self.write(action.change, path).with_context(|| failed(path))?;
        }
        Ok(removed)
    }

    fn remove_folder(&mut self, path: &Name) -> io::Result<()> {
        self.writer.remove_empty_folder(path)?;
        self.folder_modes.remove(path);
        Ok(())
    }

    /// Writes at `path` the file or link that was there before the change, if there was one.
    fn write(&mut self, change: &Change, path: &Path) -> io::Result<()> {
        match &change.before {
            Some(Node::File { mode, sha256 }) => {
                self.writer.write_file(path, &self.turn.content(change.span, sha256)?, *mode, change.inode)
            }
            Some(Node::Link { target }) => self.writer.write_link(path, target),
            _ => Ok(()),
        }
    }

    /// Makes read-only folders writable for the time being.
    fn unlock_folders(&mut self, actions: &[&Action]) {
        let mut seen = HashSet::new();
        for folder in actions.iter().filter_map(|it| it.change.path.parent()).filter(|it| seen.insert(it.as_os_str())) {
            let Some(metadata) = folder.symlink_metadata().ok().filter(|it| it.is_dir()) else { continue };
            let mode = metadata.mode() & PERMISSION_BITS;
            if mode & OWNER_BITS != OWNER_BITS
                && self.writer.set_folder_mode(folder, mode | OWNER_BITS).or_debug("cannot unlock a folder").is_some()
            {
                self.folder_modes.insert(Name::new(folder), mode);
            }
        }
    }

    fn set_folder_modes(&mut self) -> Result<()> {
        let modes = std::mem::take(&mut self.folder_modes);
        modes.iter().rev().try_for_each(|(it, mode)| self.writer.set_folder_mode(it, *mode).with_context(|| failed(it)))
    }

    /// A file that is older than the turn was moved here, as by `mv ~/Downloads/a .`, and may be nowhere else.
    fn move_out_only_copies(&mut self, actions: &[&Action]) -> Result<Option<PathBuf>> {
        let header = &self.turn.header;
        let mut backup = None;
        let mut coming_back = None;
        for action in actions {
            let Some(found) = action.found.as_ref().filter(|found| found.is_file()) else { continue };
            let is_only_copy = match &action.change.after {
                Some(Node::File { sha256, .. }) if self.keeps_all || Stat::of(found).mtime < header.started => {
                    !coming_back.get_or_insert_with(|| earlier_contents(actions)).contains(sha256.as_str())
                }
                Some(Node::UnkeptFile { .. }) => true,
                _ => false,
            };
            if is_only_copy {
                let path = &action.change.path;
                let to = self.place_in(&mut backup, "removed", path)?;
                self.writer.move_out(path, &to).with_context(|| failed(path))?;
            }
        }
        Ok(backup)
    }

    /// The journal may hold the only copy of what is skipped.
    fn keep_skipped(&mut self, actions: &[&Action]) -> Result<Option<PathBuf>> {
        let mut backup = None;
        for action in actions.iter().filter(|action| action.change.before.is_some() && !action.wants_folder()) {
            let to = self.place_in(&mut backup, "skipped", &action.change.path)?;
            self.write(action.change, &to).with_context(|| format!("cannot write {}", to.display()))?;
        }
        Ok(backup)
    }

    fn place_in(&self, backup: &mut Option<PathBuf>, kind: &str, path: &Path) -> Result<PathBuf> {
        let folder = match backup.take() {
            Some(folder) => folder,
            None => {
                let extension = format!("{kind}-{:08x}", getrandom::u32().unwrap_or_default());
                let folder = self.turn.folder.with_extension(extension);
                make_private_folder(&folder)?;
                folder.canonicalize()?
            }
        };
        Ok(backup.insert(folder).join(path.strip_prefix(self.root).or(path.strip_prefix("/"))?))
    }
}

fn earlier_contents<'a>(actions: &[&Action<'a>]) -> HashSet<&'a str> {
    let hash = |change: &'a Change| match &change.before {
        Some(Node::File { sha256, .. }) => Some(sha256.as_str()),
        _ => None,
    };
    actions.iter().filter_map(|action| hash(action.change)).collect()
}
