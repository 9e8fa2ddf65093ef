//! Pattern files on disk.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::{Entry, Tier, parse};
use cyx_core::config::read_text;
use cyx_core::log::LogError;
use cyx_core::text::printable;

const MAX_FILE_BYTES: u64 = 1024 * 1024;
const MAX_DEPTH: usize = 6;
/// Bounds the walk of one folder, which may hold a link to somewhere vast.
const MAX_ENTRIES: usize = 5000;

/// A snapshot of the pattern files in one folder. Two snapshots are equal if nothing has changed, so open shells notice
/// edits without a file watcher.
#[derive(Clone, Debug, PartialEq)]
pub struct PatternDir {
    path: PathBuf,
    pub(super) tier: Tier,
    files: Vec<(PathBuf, FileStamp)>,
    is_overfull: bool,
}

/// Inode, size and time of the last change.
type FileStamp = (u64, u64, i64, i64);

impl PatternDir {
    /// `path` is a folder or a single file. One that is missing has no files.
    pub fn at(path: &Path, tier: Tier) -> Self {
        let mut pattern_dir = Self { path: path.to_owned(), tier, files: Vec::new(), is_overfull: false };
        pattern_dir.walk(path, 0, &mut { MAX_ENTRIES });
        pattern_dir.files.sort();
        pattern_dir
    }

    /// Scans the folder again, except for a project's, whose new files must pass the trust check first.
    pub(crate) fn rescan(&self) -> Self {
        if self.tier == Tier::Project { self.clone() } else { Self::at(&self.path, self.tier) }
    }

    fn walk(&mut self, path: &Path, depth: usize, budget: &mut usize) {
        let Ok(metadata) = fs::metadata(path) else { return };
        if !metadata.is_dir() {
            let is_yaml =
                path.extension().is_some_and(|e| e.eq_ignore_ascii_case("yaml") || e.eq_ignore_ascii_case("yml"));
            if depth == 0 || (is_yaml && !path.with_extension("").ends_with("pack")) {
                let stamp = (metadata.ino(), metadata.len(), metadata.ctime(), metadata.ctime_nsec());
                self.files.push((path.to_owned(), stamp));
            }
            return;
        }
        let entries = fs::read_dir(path).or_warn(&format!("cannot list the patterns in {}", path.display()));
        for entry in entries.into_iter().flatten().flatten() {
            let Some(left) = budget.checked_sub(1) else {
                self.is_overfull = true;
                return;
            };
            *budget = left;
            // Editors keep their locks and drafts in hidden files.
            if depth < MAX_DEPTH && !entry.file_name().as_encoded_bytes().starts_with(b".") {
                self.walk(&entry.path(), depth + 1, budget);
            }
        }
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|(path, _)| path.as_path())
    }

    /// A warning, if the folder is so full that another file would not be read.
    pub fn overflow_warning(&self) -> Option<String> {
        let shown = printable(&self.path.to_string_lossy());
        (self.is_overfull || self.files.len() >= MAX_ENTRIES)
            .then(|| format!("{shown}: only {MAX_ENTRIES} of its entries are looked at; move other files out"))
    }

    /// The patterns, and what is wrong as `path:line: cause`.
    pub fn read(&self) -> (Vec<Entry>, Vec<String>) {
        let mut entries = Vec::<Entry>::new();
        let mut problems = Vec::new();
        problems.extend(self.overflow_warning().filter(|_| self.is_overfull));
        let mut ids = std::collections::HashSet::new();
        for (path, _) in &self.files {
            let mut report =
                |line: u64, cause: String| problems.push(printable(&format!("{}:{line}: {cause}", path.display())));
            let text = match read_text(path, MAX_FILE_BYTES) {
                Ok(text) => text,
                Err(error) => {
                    report(1, error.to_string());
                    continue;
                }
            };
            for item in parse::parse(&text) {
                match item {
                    Ok(checked) if ids.insert(checked.pattern.id.clone()) => {
                        entries.push(Entry::loaded(checked, path, self.tier));
                    }
                    Ok(checked) => report(checked.line, format!("the id {} is used twice", checked.pattern.id)),
                    Err(error) => report(error.line, error.cause),
                }
            }
        }
        (entries, problems)
    }
}
