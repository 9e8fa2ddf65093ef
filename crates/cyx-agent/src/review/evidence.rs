//! What is to be read: numbered lines without secrets, in chunks that are the same for the same tree.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use similar::{ChangeTag, TextDiff};

use super::scope::{Scope, is_within};
use crate::agent::{Access, Permissions};
use cyx_core::config::{Paths, Settings};
use cyx_core::log::LogError;
use cyx_core::redact::may_hold_secrets;
use cyx_core::redact::redact;
use cyx_core::state::ShellState;
use cyx_core::tables::WordList;
use cyx_core::text::{clipped, hex, printable, printable_code};

const MAX_FILE_BYTES: u64 = 512 * 1024;
/// With its instructions, it fits a small model's context, and one read of other agents' file tools.
const CHUNK_BYTES: usize = 24 * 1024;
const MAX_LINE_LEN: usize = 2000;
const CONTEXT_LINES: usize = 10;
/// Marks a file that is read in full, in a review of changes.
pub(super) const WHOLE: &str = "(whole file)";
const LOCK_FILES: WordList = WordList::named("unreviewed-lock-files");

pub struct Chunk {
    pub name: String,
    pub text: String,
}

pub struct Evidence {
    pub scope: Scope,
    /// The redacted text of each file as it is now; empty for one that was deleted.
    pub files: BTreeMap<String, String>,
    /// Each with the reason.
    pub left_out: BTreeMap<String, &'static str>,
    pub chunks: Vec<Chunk>,
}

pub(super) fn git(root: &Path, args: &[&str]) -> Option<String> {
    let output = crate::programs::git(root)
        .args(["-c", "core.fsmonitor=false"])
        .args(args)
        .current_dir(root)
        .stdin(Stdio::null())
        .output()
        .or_debug("cannot run git")?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}

impl Chunk {
    pub fn file(&self) -> String {
        format!("chunks/{}.txt", self.name)
    }

    /// A hash that appears only on the last line, so a reviewer who quotes it has read the chunk to its end.
    pub fn receipt(&self) -> String {
        hex(&Sha256::digest(format!("read {}", self.text))[..4])
    }

    pub(crate) fn with_receipt(&self) -> String {
        format!("{}=== End of chunk {}. Receipt: {}\n", self.text, self.name, self.receipt())
    }

    pub fn sha256(&self) -> String {
        hex(&Sha256::digest(self.with_receipt()))
    }
}

/// The files that no ignore file hides. The person's global one does not count, so that all get the same list.
fn visible(root: &Path) -> BTreeSet<PathBuf> {
    let mut walk = ignore::WalkBuilder::new(root);
    walk.hidden(false).require_git(false).git_global(false).parents(false);
    let entries =
        walk.filter_entry(|entry| entry.file_name() != ".git" && entry.file_name() != super::FOLDER).build().flatten();
    let files = entries.filter(|entry| entry.file_type().is_some_and(|kind| kind.is_file()));
    files.filter_map(|entry| Some(entry.path().strip_prefix(root).ok()?.to_owned())).collect()
}

pub(super) fn changed(root: &Path, base: &str) -> Result<BTreeSet<PathBuf>> {
    ensure!(base.chars().all(|c| c.is_ascii_hexdigit()), "`{base}` is no commit");
    let edited = git(root, &["diff", "--name-only", "--no-renames", "--relative", "-z", base, "--"])
        .context("git cannot make the diff")?;
    let new = git(root, &["ls-files", "--others", "-z", "--exclude-standard"]).unwrap_or_else(|| {
        tracing::warn!("git cannot list the untracked files, so the review leaves them out");
        String::new()
    });
    let all = visible(root);
    let names = edited.split_terminator('\0').chain(new.split_terminator('\0')).map(PathBuf::from);
    Ok(names.filter(|name| all.contains(name) || root.join(name).symlink_metadata().is_err()).collect())
}

/// The redacted text of a file, or why it is left out.
fn text_of(root: &Path, name: &Path, permissions: &Permissions) -> Result<String, &'static str> {
    let file = root.join(name);
    match () {
        () if permissions.refusal("read_file", &Access::Read(&file)).is_some() => Err("a rule in `deny` covers it"),
        () if may_hold_secrets(name) => Err("it may hold secrets"),
        () if name.extension().is_some_and(|it| it == "lock") || LOCK_FILES.iter().any(|lock| name.ends_with(lock)) => {
            Err("it is a lock file")
        }
        () if fs::metadata(&file).is_ok_and(|it| it.len() > MAX_FILE_BYTES) => Err("it has over 512 KiB"),
        () => match fs::read(file) {
            Ok(bytes) if bytes.contains(&0) => Err("it is binary, or UTF-16"),
            Ok(bytes) => Ok(redact(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}'))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
            Err(_) => Err("it cannot be read"),
        },
    }
}

fn numbered(old: Option<&str>, new: &str) -> Vec<String> {
    let row = |number: Option<usize>, mark: char, line: &str| {
        let number = number.map(|index| (index + 1).to_string()).unwrap_or_default();
        format!("{number:>5} {mark} {}\n", printable_code(&clipped(line.trim_end(), MAX_LINE_LEN)))
    };
    let Some(old) = old else { return new.lines().enumerate().map(|(at, line)| row(Some(at), ' ', line)).collect() };
    let [old, new] = [old, new].map(|text| text.lines().collect::<Vec<_>>());
    let diff = TextDiff::from_slices(&old, &new);
    let mut rows = Vec::new();
    for hunk in diff.grouped_ops(CONTEXT_LINES) {
        rows.extend((!rows.is_empty()).then(|| "  ...\n".to_owned()));
        rows.extend(hunk.iter().flat_map(|op| diff.iter_changes(op)).map(|change| {
            let mark = match change.tag() {
                ChangeTag::Insert => '+',
                ChangeTag::Delete => '-',
                ChangeTag::Equal => ' ',
            };
            row(change.new_index(), mark, change.value())
        }));
    }
    rows
}

impl Evidence {
    pub fn collect(root: &Path, scope: Scope, max_chunks: usize) -> Result<Self> {
        let all = visible(root);
        let mut names = scope.base.as_ref().map_or_else(|| Ok(all.clone()), |base| changed(root, base))?;
        names.retain(|name| scope.covers(name));
        names.extend(all.iter().filter(|name| scope.is_whole(name)).cloned());
        let is_hidden = |path: &&String| !all.iter().chain(&names).any(|name| is_within(name, path));
        let hidden = scope.paths.iter().filter(is_hidden);
        let left_out = hidden.map(|path| (printable(path), "it is ignored, or holds no file")).collect();
        let mut evidence = Self { scope, files: BTreeMap::new(), left_out, chunks: Vec::new() };
        let paths = Paths::find()?;
        let permissions = Permissions::new(root.into(), ShellState::inherited(), &Settings::here(&paths, root), &paths);
        for path in names {
            let name = printable(&path.to_string_lossy());
            let Ok(text) =
                text_of(root, &path, &permissions).map_err(|why| evidence.left_out.insert(name.clone(), why))
            else {
                continue;
            };
            let is_whole = evidence.scope.is_whole(&path);
            let base = evidence.scope.base.as_ref().filter(|_| !is_whole);
            let old = base.map(|base| git(root, &["cat-file", "blob", &format!("{base}:./{}", path.display())]));
            let old = old.map(|old| {
                redact(old.filter(|old| !old.contains('\0')).unwrap_or_default().trim_start_matches('\u{feff}'))
            });
            let heading = if is_whole { format!("{name} {WHOLE}") } else { name.clone() };
            evidence.add(&heading, &numbered(old.as_deref(), &text));
            evidence.files.insert(name, text);
            // Refused and not cut short, since a partial review would look like a whole one.
            ensure!(
                evidence.chunks.len() <= max_chunks,
                "that makes over {max_chunks} chunks; name fewer paths, leave more out with an .ignore file, or raise --max-chunks"
            );
        }
        Ok(evidence)
    }

    fn add(&mut self, name: &str, rows: &[String]) {
        let mut heading = Some(format!("=== {name}\n"));
        for row in rows {
            if self.chunks.last().is_none_or(|chunk| chunk.text.len() + row.len() > CHUNK_BYTES) {
                self.chunks.push(Chunk { name: format!("{:04}", self.chunks.len() + 1), text: String::new() });
                heading.get_or_insert_with(|| format!("=== {name} (continued)\n"));
            }
            if let Some(chunk) = self.chunks.last_mut() {
                chunk.text.extend([heading.take().unwrap_or_default(), row.clone()]);
            }
        }
    }

    /// A hash of all that is reviewed.
    pub fn run(&self) -> String {
        let chunks: Vec<_> = self.chunks.iter().map(Chunk::sha256).collect();
        let mut covered = serde_json::json!([self.scope, chunks, self.files]);
        // The ids of stored reviews were made with sorted keys.
        covered.sort_all_objects();
        hex(&Sha256::digest(covered.to_string())[..8])
    }
}
