//! Which files are the project's own: all that git tracks or does not ignore, and small ignored ones such as `.env`.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use ignore::gitignore::{Gitignore, GitignoreBuilder, gitconfig_excludes_path};

use super::git::{GitDir, GitState, Index};
use crate::agent::permissions::ignored::{is_generated, is_generated_file};
use crate::agent::undo::node::{Reason, Stat};
use cyx_core::log::LogError;

const MAX_IGNORED_FILE_BYTES: u64 = 1024 * 1024;
/// An ignored folder that holds more than this is data or a cache, and none of it is kept.
const MAX_IGNORED_ENTRIES: usize = 1000;
const MAX_IGNORED_FOLDER_BYTES: u64 = 32 * 1024 * 1024;

/// What was parsed from a file for a folder, for as long as the file stays the same.
struct Parsed<T>(Mutex<HashMap<[PathBuf; 2], Stamped<T>>>);

type Stamped<T> = (Stat, Arc<T>);

impl<T> Default for Parsed<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Parsed<T> {
    fn get(&self, folder: &Path, file: &Path, parse: impl FnOnce() -> T) -> Option<Arc<T>> {
        let stat = Stat::of(&file.metadata().ok().filter(fs::Metadata::is_file)?);
        let key = [folder.to_owned(), file.to_owned()];
        let all = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = all().get(&key).filter(|(known, _)| *known == stat).map(|(_, value)| Arc::clone(value));
        known.or_else(|| {
            let value = Arc::new(parse());
            all().insert(key, (stat, Arc::clone(&value)));
            Some(value)
        })
    }
}

/// Ignore files and git indexes, which are slow to parse for every command.
#[derive(Default)]
pub(super) struct Sources {
    rules: Parsed<Gitignore>,
    indexes: Parsed<Index>,
}

impl Sources {
    fn rules(&self, folder: &Path, file: &Path) -> Option<Arc<Gitignore>> {
        self.rules.get(folder, file, || {
            let mut builder = GitignoreBuilder::new(folder);
            builder.add(file).map_or(Ok(()), Err).or_debug("cannot use all of an ignore file");
            builder.build().or_debug("cannot use an ignore file").unwrap_or_else(Gitignore::empty)
        })
    }
}

/// What holds for the entries of one folder.
#[derive(Clone, Default)]
pub(super) struct Scope {
    /// The later win.
    rules: Vec<Arc<Gitignore>>,
    /// The nearest work tree's top, and its index.
    repository: Option<(PathBuf, Arc<Index>)>,
    is_ignored: bool,
    /// Why not even small ignored files are kept here.
    drops_ignored: Option<Reason>,
    /// A folder above was measured already.
    is_measured: bool,
    /// Only for the top of a work tree.
    pub(super) git_state: Option<GitState>,
}

impl Scope {
    pub(super) fn top(root: &Path, sources: &Sources) -> Self {
        let mut scope = Self::default();
        scope.read_repository(root, sources);
        scope.rules.extend(sources.rules(root, &root.join(".gitignore")));
        scope
    }

    /// A nested repository has its own rules and index.
    fn read_repository(&mut self, folder: &Path, sources: &Sources) {
        self.git_state = None;
        let Some(git) = GitDir::of(folder) else { return };
        let files = gitconfig_excludes_path().into_iter().chain([git.common.join("info/exclude")]);
        self.rules = files.filter_map(|file| sources.rules(folder, &file)).collect();
        let index = sources.indexes.get(folder, &git.own.join("index"), || git.index());
        let index = index.unwrap_or_else(|| Arc::new(git.index()));
        self.git_state = Some(git.state(&index));
        self.repository = Some((folder.to_owned(), index));
    }

    pub(super) fn without_git_state(&self) -> Self {
        Self { git_state: None, ..self.clone() }
    }

    fn ignores(&self, path: &Path, is_folder: bool) -> bool {
        let mut matches = self.rules.iter().rev().map(|rules| rules.matched(path, is_folder));
        self.is_ignored || matches.find(|it| !it.is_none()).is_some_and(|it| it.is_ignore())
    }

    fn tracks(&self, path: &Path) -> bool {
        self.repository.as_ref().is_some_and(|(top, index)| path.strip_prefix(top).is_ok_and(|it| index.tracks(it)))
    }

    /// The scope inside a folder, and why there is nothing to keep in it, if so.
    pub(super) fn enter(&self, folder: &Path, sources: &Sources) -> (Self, Option<Reason>) {
        let mut inner = Self { is_ignored: self.ignores(folder, true), ..self.clone() };
        inner.read_repository(folder, sources);
        let ignore_file = folder.join(".gitignore");
        let own_rules = if inner.is_ignored { None } else { sources.rules(folder, &ignore_file) };
        inner.rules.extend(own_rules.clone());
        // `dist/*` ignores all that the folder holds, and not the folder.
        let ignores_all = inner.ignores(&folder.join("any name"), false);
        if ignores_all && inner.drops_ignored.is_none() {
            inner.drops_ignored = match is_generated(folder) {
                true => Some(Reason::Generated),
                false => (!inner.is_measured && is_large(folder)).then_some(Reason::TooLarge),
            };
            inner.is_measured = true;
        }
        // pytest and venv put a `*` in their folder's own .gitignore.
        let ignores_itself = ignores_all && own_rules.is_some_and(|it| it.matched(&ignore_file, false).is_ignore());
        let reason = inner.drops_ignored.filter(|_| (inner.is_ignored || ignores_itself) && !self.tracks(folder));
        (inner, reason)
    }

    /// Why a file or link is not the project's own. The rules are slow, and are asked only where they could matter.
    pub(super) fn excludes(&self, path: &Path, size: u64) -> Option<Reason> {
        let reason = self
            .drops_ignored
            .or_else(|| is_generated_file(path).then_some(Reason::Generated))
            .or((size > MAX_IGNORED_FILE_BYTES).then_some(Reason::TooLarge))?;
        (self.ignores(path, false) && !self.tracks(path)).then_some(reason)
    }
}

fn is_large(folder: &Path) -> bool {
    let mut pending = vec![folder.to_owned()];
    let mut count = 0;
    let mut bytes = 0;
    while let Some(folder) = pending.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            match entry.metadata() {
                Ok(it) if it.is_dir() && entry.file_name() != ".git" && !is_generated(&entry.path()) => {
                    pending.push(entry.path());
                }
                Ok(it) if it.len() <= MAX_IGNORED_FILE_BYTES => bytes += it.len(),
                _ => {}
            }
            count += 1;
            if count > MAX_IGNORED_ENTRIES || bytes > MAX_IGNORED_FOLDER_BYTES {
                return true;
            }
        }
    }
    false
}
