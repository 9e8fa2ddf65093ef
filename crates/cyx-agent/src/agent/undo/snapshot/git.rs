//! What a repository tracks and where it stands, read from its files. Running git would let its config run code.
//!
//! The index's layout is that of gitformat-index(5), versions 2 to 4.

use std::ffi::CStr;
use std::fs;
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::agent::undo::node::{open_regular, sha256};

const MAX_FILE_BYTES: u64 = 256 * 1024 * 1024;
/// An entry begins with ten numbers of four bytes from `stat`, of which the mode is the seventh.
const STAT_BYTES: usize = 40;
const MODE: std::ops::Range<usize> = 24..28;
const EXTENDED_FLAG: u8 = 0x40;
const STAGE_BITS: u8 = 0x30;

fn read(path: &Path) -> Option<Vec<u8>> {
    let mut content = Vec::new();
    open_regular(path).ok()?.take(MAX_FILE_BYTES).read_to_end(&mut content).ok()?;
    Some(content)
}

fn read_text(path: &Path) -> Option<String> {
    Some(String::from_utf8_lossy(&read(path)?).trim().to_owned())
}

/// Enough to notice that a command changed git's own state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GitState {
    /// The branch and its commit.
    head: (Option<String>, Option<String>),
    stash: Option<String>,
    /// The list of tables, where refs are in a reftable. It changes with any ref.
    reftable: Option<String>,
    staged: String,
}

impl GitState {
    pub(crate) fn differences(&self, later: &Self) -> impl Iterator<Item = &'static str> {
        let parts = [
            (self.head != later.head, "HEAD moved"),
            (self.staged != later.staged, "the index changed"),
            (self.stash != later.stash, "the stash changed"),
            (self.reftable != later.reftable, "HEAD or another ref moved"),
        ];
        parts.into_iter().filter_map(|(differs, what)| differs.then_some(what))
    }
}

pub(super) struct GitDir {
    /// This work tree's own state.
    pub(super) own: PathBuf,
    /// What linked work trees share.
    pub(super) common: PathBuf,
}

impl GitDir {
    /// That of the work tree whose top is `folder`. In a submodule or a linked work tree, `.git` is a file that names it.
    pub(super) fn of(folder: &Path) -> Option<Self> {
        let dot_git = folder.join(".git");
        let own = match dot_git.metadata().ok()?.is_dir() {
            true => dot_git,
            false => folder.join(read_text(&dot_git)?.strip_prefix("gitdir: ")?),
        };
        let common = read_text(&own.join("commondir")).map_or_else(|| own.clone(), |common| own.join(common));
        Some(Self { own, common })
    }

    fn resolve(&self, name: &str) -> Option<String> {
        read_text(&self.common.join(name)).or_else(|| {
            let packed = read_text(&self.common.join("packed-refs"))?;
            packed.lines().find_map(|line| line.strip_suffix(name)?.strip_suffix(' ')).map(str::to_owned)
        })
    }

    pub(super) fn state(&self, index: &Index) -> GitState {
        let head = read_text(&self.own.join("HEAD"));
        let commit = head.as_deref().and_then(|head| self.resolve(head.strip_prefix("ref: ")?));
        GitState {
            head: (head, commit),
            stash: self.resolve("refs/stash"),
            reftable: read_text(&self.common.join("reftable/tables.list")),
            staged: index.staged.clone(),
        }
    }

    pub(super) fn index(&self) -> Index {
        let config = read_text(&self.common.join("config")).unwrap_or_default().to_lowercase();
        let is_sha256 = config.lines().any(|line| line.contains("objectformat") && line.contains("sha256"));
        let hash_bytes = if is_sha256 { 32 } else { 20 };
        let parsed = |file: &Path| parse_index(&read(file)?, hash_bytes);
        let (mut paths, mut staged) = parsed(&self.own.join("index")).unwrap_or_default();
        // A split index has most paths in a second file. Entries move between the two though nothing is staged.
        let files = fs::read_dir(&self.own).into_iter().flatten().flatten();
        for shared in files.filter(|file| file.file_name().as_bytes().starts_with(b"sharedindex.")) {
            paths.extend(parsed(&shared.path()).unwrap_or_default().0);
            paths.sort();
            staged.clear();
        }
        Index { paths, staged: sha256(&staged) }
    }
}

pub(super) struct Index {
    /// Sorted.
    paths: Vec<Vec<u8>>,
    /// A hash of what is staged. The file itself changes with every `git status`.
    staged: String,
}

impl Index {
    /// Whether the path, or anything below it, is tracked.
    pub(super) fn tracks(&self, relative: &Path) -> bool {
        let path = relative.as_os_str().as_bytes();
        let first_from = |start: &[u8]| self.paths.get(self.paths.partition_point(|it| it.as_slice() < start));
        let folder = [path, b"/"].concat();
        first_from(path).is_some_and(|it| it == path) || first_from(&folder).is_some_and(|it| it.starts_with(&folder))
    }
}

/// The paths, and each one's mode, object, stage and name end to end.
fn parse_index(bytes: &[u8], hash_bytes: usize) -> Option<(Vec<Vec<u8>>, Vec<u8>)> {
    let (version, rest) = bytes.strip_prefix(b"DIRC")?.split_first_chunk()?;
    let (count, mut rest) = rest.split_first_chunk()?;
    let is_compressed = u32::from_be_bytes(*version) == 4;
    let flags_at = STAT_BYTES + hash_bytes;
    let mut paths: Vec<Vec<u8>> = Vec::new();
    let mut staged = Vec::new();
    for _ in 0..u32::from_be_bytes(*count) {
        let flags = *rest.get(flags_at)?;
        let mut name_at = flags_at + if flags & EXTENDED_FLAG == 0 { 2 } else { 4 };
        let mut path = Vec::new();
        if is_compressed {
            // A name is the one before, less this many bytes, and then its own end.
            let (dropped, len) = varint(rest.get(name_at..)?)?;
            let previous = paths.last().map_or(&[][..], Vec::as_slice);
            path.extend_from_slice(&previous[..previous.len().checked_sub(dropped)?]);
            name_at += len;
        }
        let name = CStr::from_bytes_until_nul(rest.get(name_at..)?).ok()?.to_bytes();
        path.extend_from_slice(name);
        staged.extend_from_slice(&rest[MODE]);
        staged.extend_from_slice(&rest[STAT_BYTES..flags_at]);
        staged.push(flags & STAGE_BITS);
        staged.extend_from_slice(&path);
        paths.push(path);
        let end = name_at + name.len() + 1;
        rest = rest.get(if is_compressed { end } else { end.next_multiple_of(8) }..)?;
    }
    Some((paths, staged))
}

/// A number in git's offset encoding, and how many bytes it takes.
fn varint(bytes: &[u8]) -> Option<(usize, usize)> {
    let mut value = 0;
    for (at, byte) in bytes.iter().take(4).enumerate() {
        value |= usize::from(byte & 0x7f);
        if byte & 0x80 == 0 {
            return Some((value, at + 1));
        }
        value = (value + 1) << 7;
    }
    None
}
