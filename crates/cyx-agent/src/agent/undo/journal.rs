//! Records a turn as it happens: file tools say what they will change, and commands run between two snapshots.

use std::collections::BTreeMap;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::limits::{prune, prune_project};
use super::merge::Step;
use super::node::{Change, Name, Node, PERMISSION_BITS, Reason};
use super::recovery::Heartbeat;
use super::snapshot::cache::Cache;
use super::snapshot::{Moment, Scanner};
use super::turn::{Turn, try_lock};
use super::{Tree, project_dir, remove};
use cyx_core::config::Paths;
use cyx_core::log::LogError;
use cyx_core::redact::redact;
use cyx_core::text::{clipped, printable_command};

const MAX_LINE_BYTES: usize = 80;

pub struct Journal {
    paths: Paths,
    root: PathBuf,
    conversation: String,
    /// Made at the first change or command.
    turn: Option<Turn>,
    scanner: Option<Scanner>,
    /// Holds the snapshot that the next is compared with.
    cache: Option<Cache>,
    /// How many steps the turn had at that snapshot.
    since: usize,
    /// There from `before_command` to `after_command`.
    heartbeat: Option<Heartbeat>,
    /// The folders that any of the turn's snapshots did not look into.
    unkept: BTreeMap<Name, Reason>,
    /// What `after_command` has yet to return.
    changed: Vec<PathBuf>,
    /// A snapshot has failed, and trying again would cost every command as much.
    has_failed: bool,
    is_finished: bool,
}

impl Journal {
    pub fn new(paths: &Paths, root: &Path, conversation: &str) -> Self {
        Self {
            paths: paths.clone(),
            root: root.to_owned(),
            conversation: conversation.into(),
            turn: None,
            scanner: None,
            cache: None,
            since: 0,
            heartbeat: None,
            unkept: BTreeMap::new(),
            changed: Vec::new(),
            has_failed: false,
            is_finished: false,
        }
    }

    /// Keeps the snapshot, so that the next need not copy the project again.
    pub(crate) fn start_turn(&mut self, conversation: &str) {
        *self = Self { cache: self.cache.take(), ..Self::new(&self.paths, &self.root, conversation) };
    }

    /// A check that runs after the turn's end still joins it, unless it was undone meanwhile.
    fn turn(&mut self) -> io::Result<&mut Turn> {
        let turn = match self.turn.take().filter(|turn| try_lock(&turn.lock) && !turn.is_deleted()) {
            Some(turn) => turn,
            None => Turn::create(&project_dir(&self.paths, &self.root), &self.conversation)?,
        };
        Ok(self.turn.insert(turn))
    }

    /// Backs up what is at `paths`, and only then makes the change.
    pub fn change<T>(&mut self, paths: &[&Path], change: impl FnOnce() -> io::Result<T>) -> Result<T> {
        let turn = self.turn().context("cannot start the undo journal")?;
        let mut changes = BTreeMap::new();
        let mut missing = Vec::new();
        for path in paths {
            let tree =
                Tree::read(path, Some(&turn.folder)).with_context(|| format!("cannot keep {}", path.display()))?;
            for (path, node) in tree.into_nodes(path) {
                let inode = path.symlink_metadata().ok().map(|metadata| metadata.ino());
                changes.insert(path.clone(), Change { inode, ..Change::new(path, Some(node), None) });
            }
            missing.extend(path.ancestors().skip(1).take_while(|it| it.symlink_metadata().is_err()));
        }
        // Should cyx die in the middle, what it left is not known, and `--skip` gives the earlier contents.
        let unknown = changes.values().map(|change| Change { is_conflict: true, ..change.clone() }).collect();
        let at = turn.steps.len();
        turn.put_step(at, Step { since: None, changes: unknown }).context("cannot write the undo journal")?;

        let outcome = change();
        let left: io::Result<Vec<_>> = paths.iter().map(|path| Ok(Tree::read(path, None)?.into_nodes(path))).collect();
        if let Some(left) = left.or_warn("cannot read what a file tool left") {
            let made = missing.into_iter().filter_map(|folder| {
                let mode = folder.symlink_metadata().ok()?.mode() & PERMISSION_BITS;
                Some((Name::new(folder), Node::Folder { mode }))
            });
            for (path, node) in left.into_iter().flatten().chain(made) {
                changes.entry(path.clone()).or_insert_with(|| Change::new(path, None, None)).after = Some(node);
            }
            let changes = changes.into_values().filter(|change| change.before != change.after).collect();
            turn.put_step(at, Step { since: None, changes }).context("cannot write the undo journal")?;
        }
        Ok(outcome?)
    }

    /// Before a command that may change files. `is_confined` says that it can reach nothing outside the project.
    ///
    /// If the last one has had no `after_command`, it is still running, and what has changed since is the turn's.
    pub(crate) fn before_command(&mut self, line: &str, is_confined: bool) {
        let Some(turn) = self.turn().or_warn("cannot start the undo journal") else { return };
        let line = clipped(&printable_command(&redact(line)), MAX_LINE_BYTES);
        if !is_confined && !turn.header.unconfined.contains(&line) {
            turn.header.unconfined.push(line);
        }
        self.attempt(|journal| {
            match journal.heartbeat.is_some() {
                true => journal.record()?,
                false => journal.take_snapshot()?,
            }
            journal.prepare_for_crash().or_warn("cannot keep the snapshot for after a crash");
            Ok(())
        });
    }

    /// Gives the turn all that changed since the last call of this or `before_command`.
    ///
    /// Returns the project's own files that were written, made or deleted, relative to its top and sorted.
    pub(crate) fn after_command(&mut self) -> Vec<PathBuf> {
        if self.turn().or_warn("cannot start the undo journal").is_some() {
            self.attempt(Self::record);
        }
        self.heartbeat = None;
        if self.is_finished {
            self.finish();
        }
        let mut changed = std::mem::take(&mut self.changed);
        changed.sort_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
        changed.dedup();
        changed
    }

    /// The command goes on whatever happens, so a failure is only noted for undo's report.
    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) {
        let outcome = if self.has_failed { Ok(()) } else { work(self) };
        let Some(turn) = &mut self.turn else { return };
        if let Err(error) = outcome {
            turn.header.unrecorded.insert(format!("{error:#}"));
            remove(&turn.running_folder()).or_warn("cannot delete a command's snapshot");
            self.has_failed = true;
            self.cache = None;
        }
        turn.save().or_warn("cannot write the undo journal");
    }

    fn take_snapshot(&mut self) -> Result<()> {
        let home = self.paths.home.canonicalize().unwrap_or_else(|_| self.paths.home.clone());
        ensure!(
            !home.starts_with(&self.root),
            "{} is no project, being or holding the home folder",
            self.root.display()
        );
        let mut cache = match self.cache.take().filter(Cache::is_usable) {
            Some(cache) => cache,
            None => Cache::create(&project_dir(&self.paths, &self.root)).context("cannot write the snapshot")?,
        };
        let scanner = self.scanner.get_or_insert_with(|| Scanner::new(&self.paths, &self.root));
        cache.snapshot = scanner.scan(&cache.snapshot, &cache.pack, Moment::BeforeCommand)?;
        self.cache = Some(cache);
        self.since = self.turn.as_ref().map_or(0, |turn| turn.steps.len());
        Ok(())
    }

    fn prepare_for_crash(&mut self) -> io::Result<()> {
        let (Some(turn), Some(cache)) = (&mut self.turn, &mut self.cache) else { return Ok(()) };
        self.heartbeat = Some(Heartbeat::start(&turn.lock));
        turn.header.last_command = (self.since, cache.snapshot.repositories.clone().into_iter().collect());
        cache.keep_in(&turn.running_folder())
    }

    fn record(&mut self) -> Result<()> {
        // A turn has no scanner before its first snapshot, and the last turn's is no baseline for it.
        let (Some(turn), Some(cache), Some(scanner)) = (&mut self.turn, &mut self.cache, &self.scanner) else {
            return self.take_snapshot();
        };
        let after = scanner.scan(&cache.snapshot, &cache.pack, Moment::AfterCommand)?;
        let changes = cache.snapshot.changes_to(&after);
        let written = changes.iter().filter(|change| has_new_content(change));
        self.changed.extend(written.filter_map(|it| it.path.strip_prefix(&self.root).ok()).map(Path::to_owned));
        turn.note_git(&self.root, &cache.snapshot.repositories, &after);
        turn.add_command(self.since, changes, cache).context("cannot write the undo journal")?;
        remove(&turn.running_folder()).or_warn("cannot delete a command's snapshot");
        self.unkept.extend(after.unkept_folders());
        cache.snapshot = after;
        self.since = turn.steps.len();
        Ok(())
    }

    /// For the end of a turn, since it walks the journals of all projects. A turn that changed nothing is dropped.
    pub(crate) fn finish(&mut self) {
        self.is_finished = true;
        if self.heartbeat.take().is_some() && self.turn().is_ok() {
            self.attempt(Self::record);
        }
        let Some(mut turn) = self.turn.take().filter(|turn| !turn.is_deleted()) else { return };
        turn.note_folders(&self.unkept, Reason::TooLarge);
        let folder = turn.folder.clone();
        if turn.matters(&turn.changes()) {
            turn.note_folders(&self.unkept, Reason::Generated);
            turn.save().or_warn("cannot write the undo journal");
            turn.lock.unlock().or_debug("cannot unlock the undo journal");
            self.turn = Some(turn);
            prune_project(&project_dir(&self.paths, &self.root));
        } else {
            remove(&folder).or_warn("cannot delete an empty undo journal");
        }
        prune(&self.paths, Some(&folder));
    }
}

fn has_new_content(change: &Change) -> bool {
    let is_own_file = |node: &Node| !node.is_folder() && node.unkept().is_none();
    match (&change.before, &change.after) {
        (Some(Node::File { sha256: old, .. }), Some(Node::File { sha256: new, .. })) => old != new,
        (before, after) => before.iter().chain(after).any(is_own_file),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_background_process_and_a_file_tool_may_write_at_once() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().canonicalize().unwrap();
        let [config_home, data, cache, state, root] =
            ["config", "data", "cache", "state", "app"].map(|it| home.join(it));
        let paths = Paths { home, config_home, data, cache, state };
        let write = |name: &str, content: &str| fs::write(root.join(name), content).unwrap();
        fs::create_dir(&root).unwrap();
        for name in ["a", "b", "c", "same"] {
            write(name, "first");
        }
        write(".gitignore", "*.o");

        let mut journal = Journal::new(&paths, &root, "");
        journal.before_command("watch", true);
        write("a", "process");
        journal.before_command("build", true);
        write("new", "process");
        write("new.o", "process");
        write("same", "first");
        fs::remove_file(root.join("c")).unwrap();
        assert_eq!(journal.after_command(), ["a", "c", "new"].map(PathBuf::from));
        write("b", "process");
        let b = root.join("b");
        journal.change(&[&b], || fs::write(&b, "tool")).unwrap();
        write("b", "process again");
        assert_eq!(journal.after_command(), [PathBuf::from("b")]);
        assert!(journal.after_command().is_empty());
        journal.finish();

        let report = crate::undo::undo(&paths, &root, false).unwrap().unwrap().report();
        assert_eq!(
            report,
            "Restored: a, b, c\nRemoved: new\nNot taken back:\n  ignored dependencies and build output: new.o (made)"
        );
        assert_eq!(["a", "b", "c"].map(|name| fs::read_to_string(root.join(name)).unwrap()), ["first"; 3]);
    }
}
