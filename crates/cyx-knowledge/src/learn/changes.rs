//! The files that have changed since a failure, which is all that cyx can see of what a step or an editor did.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::action::is_file_name;
use cyx_core::failure::WORD_PUNCTUATION;
use cyx_core::tables::WordList;

const SOURCE_EXTENSIONS: WordList = WordList::named("source-extensions");
const REBUILDABLE: WordList = WordList::named("rebuildable");
/// The prompt waits for the search.
const MAX_ENTRIES: usize = 2000;
const MAX_CITED: usize = 64;

/// The files in and below `folder`, nearest first, that were written after `time`.
pub(crate) fn written_since(folder: &Path, time: SystemTime) -> Vec<PathBuf> {
    let mut folders = VecDeque::from([folder.to_owned()]);
    let mut written = Vec::new();
    let mut left = MAX_ENTRIES;
    while let Some(folder) = folders.pop_front().filter(|_| left > 0) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten().take(left) {
            left -= 1;
            let name = entry.file_name();
            if !entry.file_type().is_ok_and(|it| it.is_dir()) {
                written.extend(Some(entry.path()).filter(|path| is_newer(path, time)));
            } else if name != ".git" && !REBUILDABLE.contains(&name.to_string_lossy()) {
                folders.push_back(entry.path());
            }
        }
    }
    written
}

/// Whether a source file that the output points into, as in `src/a.rs:12`, was written after `time`.
pub(crate) fn is_cited_source_newer(output: &str, folder: &Path, time: SystemTime) -> bool {
    fn cited(word: &str) -> Option<&str> {
        let in_traceback = word.strip_prefix('"').and_then(|it| it.strip_suffix("\","));
        let before_number = word.split_once([':', '(']).filter(|(_, rest)| rest.starts_with(char::is_numeric));
        Some(in_traceback.or(before_number.map(|it| it.0))?.trim_start_matches(['(', '[', '\'']))
    }
    let words = output.split_whitespace().map(|word| word.trim_start_matches('('));
    let sources = words.filter_map(cited).filter(|path| is_file_name(path.trim_end_matches(WORD_PUNCTUATION)));
    let is_source = |path: &&str| path.rsplit_once('.').is_some_and(|(_, ending)| SOURCE_EXTENSIONS.contains(ending));
    sources.filter(is_source).take(MAX_CITED).any(|path| is_newer(&folder.join(path), time))
}

fn is_newer(path: &Path, time: SystemTime) -> bool {
    fs::metadata(path).and_then(|it| it.modified()).is_ok_and(|modified| modified > time)
}
