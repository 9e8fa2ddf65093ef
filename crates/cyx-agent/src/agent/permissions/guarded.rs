//! Finds the project's guarded paths for the sandbox, which must be told of each before a command starts.

use std::collections::BTreeSet;
use std::fs::{self, DirEntry, File};
use std::io::Read;
use std::ops::Range;
use std::os::unix::fs::FileTypeExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use ignore::{IncrementalIgnore, WalkBuilder};

use super::{Access, Permissions, ignored};
use cyx_core::redact::may_hold_secrets;

/// ELF, Mach-O, a universal binary or a Java class, an archive of objects, and WebAssembly.
const COMPILED_STARTS: [&[u8; 4]; 5] = [b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"!<ar", b"\0asm"];
/// An ignored folder with more entries is hidden without a look at each.
const MAX_OUTPUT_ENTRIES: usize = 5000;

#[derive(Default)]
pub(crate) struct GuardedPaths {
    /// A path stays here while it exists, or a command could free it by editing `.gitignore`.
    pub hidden: BTreeSet<PathBuf>,
    pub read_only: BTreeSet<PathBuf>,
    /// A deny rule hides a file that git's history may hold.
    pub denies_tracked_file: bool,
    /// When confined commands could write. What was made then holds nothing that they could not read.
    pub write_times: Vec<Range<SystemTime>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Source,
    /// The top of a folder of dependencies or build output, where a `.env` may have been copied.
    Generated,
    /// Further down, a key is a library's own, such as the roots of trust in `cacert.pem`.
    BelowGenerated,
}

struct Walk<'a> {
    found: &'a mut GuardedPaths,
    permissions: &'a Permissions,
    matchers: Vec<IncrementalIgnore>,
    has_deny_rules: bool,
}

impl GuardedPaths {
    pub(crate) fn update(&mut self, permissions: &Permissions) {
        self.hidden.retain(|path| path.exists() && !path.is_symlink() && !permissions.is_opened_by_rule(path));
        self.read_only.clear();
        let root = &permissions.root;
        let matchers = WalkBuilder::new(root).hidden(false).ignore(false).require_git(false).build_matchers();
        let has_deny_rules = permissions.deny.has_any(&["read", "edit"]);
        if permissions.refusal("edit", &Access::Change(root)).is_some() {
            self.read_only.insert(root.clone());
        }
        Walk { found: self, permissions, matchers, has_deny_rules }.folder(root, Place::Source);
    }
}

impl Walk<'_> {
    fn folder(&mut self, folder: &Path, place: Place) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            self.entry(&entry, place);
        }
    }

    fn entry(&mut self, entry: &DirEntry, place: Place) {
        // A link is as open as its target.
        let Some(kind) = entry.file_type().ok().filter(|kind| !kind.is_symlink()) else { return };
        let path = entry.path();
        let name = entry.file_name();
        let is_ignored = place != Place::Source || self.is_ignored(&path, kind.is_dir());
        if self.has_deny_rules {
            if self.permissions.refusal("read", &Access::Read(&path)).is_some() {
                self.found.denies_tracked_file |= !is_ignored;
                self.found.hidden.insert(path);
                return;
            } else if self.permissions.refusal("edit", &Access::Change(&path)).is_some()
                && !path.ancestors().any(|it| self.found.read_only.contains(it))
            {
                self.found.read_only.insert(path.clone());
            }
        }
        if name.eq_ignore_ascii_case(".git") {
            self.found.read_only.insert(path);
            return;
        }
        let inner = match place {
            Place::Source if self.is_generated(&path, kind.is_dir(), is_ignored) => Place::Generated,
            Place::Source => Place::Source,
            Place::Generated | Place::BelowGenerated => Place::BelowGenerated,
        };
        let is_secret = place != Place::BelowGenerated
            && (may_hold_secrets(name.as_ref()) || name.eq_ignore_ascii_case(".cyx"))
            && !(place == Place::Generated && kind.is_dir());
        let is_private = || is_ignored && inner == Place::Source && !self.is_output(&path, &mut { MAX_OUTPUT_ENTRIES });
        // Another program may take orders through a named pipe.
        if (is_secret || kind.is_fifo() || is_private()) && !self.permissions.is_opened_by_rule(&path) {
            self.found.hidden.insert(path);
        } else if kind.is_dir() && (inner != Place::BelowGenerated || self.has_deny_rules) {
            self.folder(&path, inner);
        }
    }

    fn is_ignored(&mut self, path: &Path, is_dir: bool) -> bool {
        let relative = path.strip_prefix(&self.permissions.root).unwrap_or(path);
        self.matchers.iter_mut().any(|rules| rules.matched(relative, is_dir).is_ignore())
    }

    fn is_generated(&mut self, path: &Path, is_dir: bool, is_ignored: bool) -> bool {
        // `dist/*` ignores all that the folder holds, and not the folder.
        ((is_ignored || (is_dir && self.is_ignored(&path.join("any name"), false))) && ignored::is_generated(path))
            || (is_dir && (path.ends_with("node_modules") || path.ends_with("site-packages")))
    }

    /// Whether all that is there was compiled, or made by a confined command.
    fn is_output(&self, path: &Path, entries_left: &mut usize) -> bool {
        let Ok(metadata) = path.symlink_metadata() else { return true };
        let Some(left) = entries_left.checked_sub(1) else { return false };
        *entries_left = left;
        if metadata.is_dir() {
            let is_output =
                |entry: std::io::Result<DirEntry>| entry.is_ok_and(|it| self.is_output(&it.path(), entries_left));
            return fs::read_dir(path).is_ok_and(|mut entries| entries.all(is_output));
        }
        let is_new = |time| self.found.write_times.iter().any(|range| range.contains(&time));
        let mut start = [0; 4];
        !metadata.is_file()
            || metadata.created().is_ok_and(is_new)
            || (File::open(path).and_then(|mut it| it.read_exact(&mut start)).is_ok()
                && COMPILED_STARTS.contains(&&start))
    }
}
