//! A turn on disk: a numbered folder with `turn.json`, a file for each step, and the contents that were replaced.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::{self, DirBuilder, File, TryLockError};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::merge::{Step, merge};
use super::node::{Change, Name, Node, Reason, Span, Stat, sha256};
use super::pack::Pack;
use super::snapshot::cache::Cache;
use super::snapshot::{GitState, Snapshot, has_changed_since};
use super::{shown, version1};
use cyx_core::config::{make_private_folder, replace_file};
use cyx_core::log::LogError;

const VERSION: u32 = 2;
const TURN_FILE: &str = "turn.json";
const LOCK_FILE: &str = "lock";
const PACK_FILE: &str = "pack";
/// Holds the snapshot from before a command, while that runs.
const RUNNING_FOLDER: &str = "running";

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Header {
    version: u32,
    pub(super) conversation: String,
    /// By the clock of file times, which lags the system's by some milliseconds.
    pub(super) started: i64,
    /// The commands that ran outside the sandbox, redacted.
    pub(super) unconfined: Vec<String>,
    /// What commands did to git's own state.
    pub(super) git: BTreeSet<String>,
    /// Why some commands' changes are not known.
    pub(super) unrecorded: BTreeSet<String>,
    /// Folders that no snapshot looks into, and that changed during the turn.
    pub(super) changed_folders: BTreeSet<(Name, Reason)>,
    /// Those that were too large to tell.
    pub(super) unchecked_folders: BTreeSet<Name>,
    /// The number of steps and the repositories' states when the last command began.
    pub(super) last_command: (usize, Vec<(Name, GitState)>),
    /// A command's changes were worked out after a crash, so some may be the person's.
    pub(super) is_recovered: bool,
}

pub(super) struct Turn {
    pub(super) folder: PathBuf,
    /// Locked while the turn runs or is undone.
    pub(super) lock: File,
    pub(super) header: Header,
    pub(super) steps: Vec<Step>,
    pack: Pack,
    /// What this process has put in the pack, by its hash.
    packed: HashMap<String, Span>,
}

/// Oldest first.
pub(super) fn folders(project_dir: &Path) -> Vec<(u64, PathBuf)> {
    let entries = fs::read_dir(project_dir).into_iter().flatten().flatten();
    let mut folders: Vec<_> =
        entries.filter_map(|it| Some((it.file_name().to_str()?.parse().ok()?, it.path()))).collect();
    folders.sort_unstable();
    folders
}

/// A file system that has no locks counts as having given one.
pub(super) fn try_lock(file: &File) -> bool {
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

pub(super) fn is_in_use(folder: &Path) -> bool {
    File::open(folder.join(LOCK_FILE)).is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

fn step_file(folder: &Path, at: usize) -> PathBuf {
    folder.join(format!("step-{at}.json"))
}

impl Turn {
    fn at(folder: PathBuf) -> io::Result<Self> {
        let lock = File::options().read(true).append(true).create(true).mode(0o600).open(folder.join(LOCK_FILE))?;
        let pack = Pack::open(&folder.join(PACK_FILE))?;
        Ok(Self { folder, lock, pack, header: Header::default(), steps: Vec::new(), packed: HashMap::new() })
    }

    pub(super) fn create(project_dir: &Path, conversation: &str) -> io::Result<Self> {
        make_private_folder(project_dir)?;
        let mut number = folders(project_dir).last().map_or(1, |(last, _)| last + 1);
        // Another terminal may take a number first.
        while let Err(error) = DirBuilder::new().mode(0o700).create(project_dir.join(number.to_string())) {
            if error.kind() != io::ErrorKind::AlreadyExists {
                return Err(error);
            }
            number += 1;
        }
        let mut turn = Self::at(project_dir.join(number.to_string()))?;
        turn.lock.lock().or_debug("cannot lock the undo journal");
        let started = Stat::of(&turn.lock.metadata()?).mtime;
        turn.header = Header { version: VERSION, conversation: conversation.into(), started, ..Header::default() };
        turn.save()?;
        Ok(turn)
    }

    /// None if nothing was ever written in it.
    pub(super) fn open(folder: &Path) -> Result<Option<Self>> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }

        if !folder.join(TURN_FILE).exists() {
            return Ok(None);
        }
        let mut turn = Self::at(folder.to_owned())?;
        ensure!(try_lock(&turn.lock), "the last turn is still running in another terminal; end it there, then undo");
        let damaged = || format!("the journal {} is damaged; delete it to undo earlier turns", folder.display());
        let json = fs::read(folder.join(TURN_FILE))?;
        let Versioned { version } = serde_json::from_slice(&json).with_context(damaged)?;
        ensure!(version <= VERSION, "the last turn was journalled by a newer cyx; update cyx");
        if version == 1 {
            let old: version1::Turn = serde_json::from_slice(&json).with_context(damaged)?;
            turn.header.conversation.clone_from(&old.conversation);
            turn.header.unrecorded.insert("an older cyx recorded this turn".into());
            turn.steps.push(Step { since: None, changes: old.into_changes() });
            return Ok(Some(turn));
        }
        turn.header = serde_json::from_slice(&json).with_context(damaged)?;
        for file in (0..).map(|at| step_file(folder, at)).take_while(|file| file.exists()) {
            turn.steps.push(serde_json::from_slice(&fs::read(file)?).with_context(damaged)?);
        }
        Ok(Some(turn))
    }

    /// It was undone or pruned. Its number may be another turn's by now.
    pub(super) fn is_deleted(&self) -> bool {
        !self
            .folder
            .join(LOCK_FILE)
            .metadata()
            .is_ok_and(|it| self.lock.metadata().is_ok_and(|own| own.ino() == it.ino()))
    }

    pub(super) fn running_folder(&self) -> PathBuf {
        self.folder.join(RUNNING_FOLDER)
    }

    pub(super) fn save(&self) -> io::Result<()> {
        replace_file(&self.folder.join(TURN_FILE), &serde_json::to_vec(&self.header)?)
    }

    /// Adds a step, or replaces the last. Each has a file of its own, so that no step rewrites those before it.
    pub(super) fn put_step(&mut self, at: usize, step: Step) -> io::Result<()> {
        replace_file(&step_file(&self.folder, at), &serde_json::to_vec(&step)?)?;
        self.steps.truncate(at);
        self.steps.push(step);
        Ok(())
    }

    /// Records a command's changes, and copies what they replaced out of the cache, which the turn may outlive.
    pub(super) fn add_command(&mut self, since: usize, mut changes: Vec<Change>, cache: &Cache) -> io::Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        let mut is_damaged = false;
        for change in &mut changes {
            let (Some(Node::File { mode, sha256: hash }), Some(span)) = (&change.before, change.span) else { continue };
            if let Some(packed) = self.packed.get(hash) {
                change.span = Some(*packed);
            } else if let Some(content) = cache.pack.read(span).ok().filter(|content| sha256(content) == *hash) {
                let packed = self.pack.append(&content)?;
                self.packed.insert(hash.clone(), packed);
                change.span = Some(packed);
            } else {
                let stat = Stat { inode: 0, size: span.len, mtime: 0, ctime: 0, mode: *mode };
                change.before = Some(Node::UnkeptFile { reason: Reason::Unreadable, stat });
                is_damaged = true;
            }
        }
        if is_damaged {
            cache.delete().or_warn("cannot delete a damaged snapshot");
        }
        self.pack.sync()?;
        self.put_step(self.steps.len(), Step { since: Some(since), changes })
    }

    pub(super) fn note_git(&mut self, root: &Path, before: &BTreeMap<Name, GitState>, after: &Snapshot) {
        for (top, state) in before {
            let place = if **top == *root { String::new() } else { format!(" in {}", shown(top, root)) };
            let differences = after.repositories.get(top).into_iter().flat_map(|later| state.differences(later));
            self.header.git.extend(differences.map(|what| format!("{what}{place}")));
        }
    }

    /// Looks for changes in the folders that are not kept for `reason`. They can be huge, so this is done once a turn.
    pub(super) fn note_folders(&mut self, unkept: &BTreeMap<Name, Reason>, reason: Reason) {
        for (folder, _) in unkept.iter().filter(|it| *it.1 == reason) {
            match has_changed_since(folder, self.header.started) {
                Some(true) => self.header.changed_folders.extend([(folder.clone(), reason)]),
                Some(false) => {}
                None => self.header.unchecked_folders.extend([folder.clone()]),
            }
        }
    }

    pub(super) fn changes(&self) -> Vec<Change> {
        merge(&self.steps)
    }

    /// Whether there is something to take back, or something that the person should hear cannot be.
    pub(super) fn matters(&self, changes: &[Change]) -> bool {
        let Header { git, unrecorded, changed_folders, .. } = &self.header;
        changes.iter().any(Change::matters)
            || !git.is_empty()
            || !unrecorded.is_empty()
            || changed_folders.iter().any(|(_, reason)| *reason != Reason::Generated)
    }

    /// What a file held before the turn.
    pub(super) fn content(&self, span: Option<Span>, hash: &str) -> io::Result<Vec<u8>> {
        let content = span.map_or_else(|| fs::read(self.folder.join(hash)), |span| self.pack.read(span));
        content.ok().filter(|it| sha256(it) == hash).ok_or_else(|| io::Error::other("the journal has lost its content"))
    }
}
