//! The journal of what file tools changed in each turn, and taking the last turn back.
//!
//! A turn is a numbered folder with `turn.json` and the contents that it replaced, byte for byte.

mod limits;
mod tree;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, DirBuilder};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Message;
use cyx_core::config::{Paths, replace_file};
use cyx_core::redact::redact;
use cyx_core::text::hex;
use cyx_knowledge::store::Store;

pub use limits::prune;
pub(crate) use tree::Tree;
pub use tree::remove;

pub const NOTHING: &str = "There is nothing to undo. Only the file tools' changes can be undone, not shell commands.";
const VERSION: u32 = 1;
const MAX_TURNS: usize = 20;
const TURN_FILE: &str = "turn.json";

#[derive(Default, Serialize, Deserialize)]
struct Turn {
    version: u32,
    conversation: String,
    /// Each path as it was before a change, in order.
    before: Vec<(PathBuf, Tree)>,
    /// Each as the agent left it. Anything else there is the person's work, or a command's.
    after: BTreeMap<PathBuf, Tree>,
    /// Folders that were made on the way to a path. They go again if they are empty.
    made: BTreeSet<PathBuf>,
}

pub struct Journal {
    paths: Paths,
    project_dir: PathBuf,
    /// Made at the first change.
    folder: Option<PathBuf>,
    turn: Turn,
}

fn project_dir(paths: &Paths, root: &Path) -> PathBuf {
    let hash = Sha256::digest(root.as_os_str().as_encoded_bytes());
    paths.data.join("undo").join(hex(&hash[..8]))
}

/// Oldest first.
fn turn_numbers(project_dir: &Path) -> Vec<u64> {
    let names = fs::read_dir(project_dir).into_iter().flatten().flatten();
    let mut turn_numbers: Vec<_> = names.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
    turn_numbers.sort_unstable();
    turn_numbers
}

fn matches_tree(path: &Path, tree: &Tree) -> bool {
    Tree::read(path, None).is_ok_and(|now| now == *tree)
}

impl Journal {
    pub fn new(paths: &Paths, root: &Path, conversation: &str) -> Self {
        let turn = Turn { version: VERSION, conversation: conversation.into(), ..Turn::default() };
        Self { paths: paths.clone(), project_dir: project_dir(paths, root), folder: None, turn }
    }

    fn folder(&mut self) -> io::Result<PathBuf> {
        if let Some(folder) = &self.folder {
            return Ok(folder.clone());
        }
        DirBuilder::new().recursive(true).mode(0o700).create(&self.project_dir)?;
        let old = turn_numbers(&self.project_dir);
        // Another terminal may take a number first.
        let mut free =
            (old.last().map_or(1, |last| last + 1)..).take(100).map(|it| self.project_dir.join(it.to_string()));
        let folder = free.find(|folder| fs::create_dir(folder).is_ok()).ok_or(io::ErrorKind::PermissionDenied)?;
        for number in old.iter().rev().skip(MAX_TURNS - 1) {
            remove(&self.project_dir.join(number.to_string()))?;
        }
        Ok(self.folder.insert(folder).clone())
    }

    /// Backs up what is at `paths`, and only then makes the change.
    pub fn change<T>(&mut self, paths: &[&Path], change: impl FnOnce() -> io::Result<T>) -> Result<T> {
        let folder = self.folder().context("cannot start the undo journal")?;
        let back_up = |path: &&Path| {
            let tree = Tree::read(path, Some(&folder)).with_context(|| format!("cannot keep {}", path.display()))?;
            Ok((path.to_path_buf(), tree))
        };
        for (path, tree) in paths.iter().map(back_up).collect::<Result<Vec<_>>>()? {
            let missing = path.ancestors().skip(1).take_while(|it| it.symlink_metadata().is_err());
            self.turn.made.extend(missing.map(Path::to_owned));
            self.turn.after.entry(path.clone()).or_insert_with(|| tree.clone());
            self.turn.before.push((path, tree));
        }
        self.save().context("cannot write the undo journal")?;

        // A path that the person or a command has changed keeps its old record, so that undo still sees the conflict.
        let overlaps = |known: &Path| paths.iter().any(|path| path.starts_with(known) || known.starts_with(path));
        let ours: Vec<_> =
            self.turn.after.iter_mut().filter(|(path, tree)| overlaps(path) && matches_tree(path, tree)).collect();
        let outcome = change();
        for (path, tree) in ours {
            *tree = Tree::read(path, None).unwrap_or_else(|_| tree.clone());
        }
        self.save().context("cannot write the undo journal")?;

        Ok(outcome?)
    }

    /// Before a command that may change files. `is_confined` says that it can reach nothing outside the project.
    pub(super) fn before_command(&mut self, _line: &str, _is_confined: bool) {}

    pub(super) fn after_command(&mut self) {}

    /// For the end of a turn, since it walks the journals of all projects. Does nothing if no file was changed.
    pub(super) fn finish(&mut self) {
        if let Some(folder) = &self.folder {
            prune(&self.paths, Some(folder));
        }
    }

    fn save(&mut self) -> io::Result<()> {
        replace_file(&self.folder()?.join(TURN_FILE), &serde_json::to_vec(&self.turn)?)
    }
}

pub struct UndoResult {
    pub conversation: String,
    restored: Vec<String>,
    skipped: Vec<String>,
    /// Holds the skipped paths as they were before the turn.
    backup: Option<PathBuf>,
}

/// Takes back the project's last turn that changed files; none if there is none.
pub fn undo(paths: &Paths, root: &Path, skip_changed: bool) -> Result<Option<UndoResult>> {
    let project_dir = project_dir(paths, root);
    let folders = turn_numbers(&project_dir).into_iter().rev().map(|number| project_dir.join(number.to_string()));
    let Some(folder) = folders.into_iter().find(|folder| folder.join(TURN_FILE).exists()) else { return Ok(None) };
    let turn: Turn = serde_json::from_slice(&fs::read(folder.join(TURN_FILE))?)
        .with_context(|| format!("the journal {} is damaged; delete it to undo earlier turns", folder.display()))?;
    ensure!(turn.version <= VERSION, "the last turn was journalled by a newer cyx; update cyx");

    let shown = |path: &PathBuf| path.strip_prefix(root).unwrap_or(path).display().to_string();
    let original = |path: &Path| turn.before.iter().find(|(it, _)| it == path).map(|(_, tree)| tree);
    let is_changed = |(path, tree): &(&PathBuf, &Tree)| {
        !matches_tree(path, tree) && !original(path).is_some_and(|it| matches_tree(path, it))
    };
    let changed: Vec<_> = turn.after.iter().filter(is_changed).map(|(path, _)| path).collect();
    let skipped: Vec<_> = changed.iter().copied().map(shown).collect();
    if !skipped.is_empty() && !skip_changed {
        bail!(
            "nothing was undone, since {} changed after the agent wrote it; add --skip to undo the rest",
            skipped.join(", ")
        );
    }
    let is_skipped = |path: &Path| changed.iter().any(|it| it.starts_with(path) || path.starts_with(it));
    for (path, tree) in turn.before.iter().rev().filter(|(path, _)| !is_skipped(path)) {
        tree.restore(path, &folder)
            .with_context(|| format!("cannot restore {}; the journal is kept", path.display()))?;
    }
    for made in turn.made.iter().rev() {
        // It fails for a folder that is not empty, which is to stay.
        let _ = fs::remove_dir(made);
    }
    // The journal may hold the only copy of what is skipped.
    let backup = folder.with_extension(format!("skipped-{:08x}", getrandom::u32().unwrap_or_default()));
    for (path, tree) in turn.before.iter().rev().filter(|(path, _)| is_skipped(path)) {
        tree.restore(&backup.join(path.strip_prefix(root).or(path.strip_prefix("/"))?), &folder)?;
    }
    remove(&folder)?;
    let restored = turn.after.keys().filter(|path| !is_skipped(path)).map(shown).collect();
    Ok(Some(UndoResult {
        conversation: turn.conversation,
        restored,
        skipped,
        backup: backup.exists().then_some(backup),
    }))
}

impl UndoResult {
    pub fn report(&self) -> String {
        let lines = [("Restored", &self.restored), ("Left as they are", &self.skipped)];
        let lines = lines
            .iter()
            .filter(|(_, paths)| !paths.is_empty())
            .map(|(what, paths)| format!("{what}: {}\n", paths.join(", ")));
        let backup = self.backup.iter().map(|backup| {
            format!("For {} days, their earlier contents are in {}\n", limits::MAX_DAYS, backup.display())
        });
        lines.chain(backup).collect::<String>() + "What shell commands did is not undone."
    }

    pub(super) fn note(&self) -> Message {
        Message::Note { text: redact(&format!("The person undid your last turn's file changes.\n{}", self.report())) }
    }

    /// For when the conversation is resumed, unless it was deleted.
    pub fn add_note(&self, store: &Store) -> Result<()> {
        store
            .conversation(&self.conversation)
            .map_or(Ok(()), |conversation| store.add_message(&conversation, &self.note()))
    }
}
