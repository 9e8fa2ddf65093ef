//! Bounded reads of files. A path is resolved as the failed command would resolve it.

use std::fs::{self, Metadata};
use std::io::Read;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError};

use nix::unistd::{AccessFlags, access, geteuid};

use super::Context;
use cyx_core::config::read_text;

/// A larger file is not read, so its facts are unknown.
const MAX_FILE_BYTES: u64 = 1024 * 1024;
const MAX_NAMES: usize = 10_000;

/// The names in a folder, sorted, and whether each is a folder itself.
pub(super) type Entries = Arc<[(String, bool)]>;

/// So that a fix does not depend on the order of a manifest's keys.
fn sorted(mut value: serde_json::Value) -> serde_json::Value {
    value.sort_all_objects();
    value
}

impl Context {
    pub fn absolute(&self, path: impl AsRef<Path>) -> PathBuf {
        cyx_core::config::absolute(path, &self.state.cwd, self.home()).components().collect()
    }

    /// `path` under the host's root, which is a scratch folder for a pattern's example.
    pub(crate) fn on_disk(&self, path: impl AsRef<Path>) -> PathBuf {
        let absolute = self.absolute(path);
        self.host.root.join(absolute.strip_prefix("/").unwrap_or(&absolute))
    }

    /// The absolute path with its links and `..` resolved. Its end need not exist.
    pub(crate) fn resolved(&self, path: impl AsRef<Path>) -> Option<PathBuf> {
        let [real, root] = [self.on_disk(path), self.host.root.clone()].map(|it| cyx_core::config::resolve(&it).ok());
        Some(Path::new("/").join(real?.strip_prefix(root?).ok()?))
    }

    /// Whether something has this name, be it only a link that leads nowhere.
    pub(crate) fn exists_or_dangles(&self, path: impl AsRef<Path>) -> bool {
        self.on_disk(path).symlink_metadata().is_ok()
    }

    /// Whether text that is added to the file would join its last line.
    pub(crate) fn lacks_last_newline(&self, path: impl AsRef<Path>) -> bool {
        let Some(size @ 1..) = self.metadata(&path).filter(Metadata::is_file).map(|it| it.len()) else { return false };
        let mut last = [0];
        let read = fs::File::open(self.on_disk(path)).and_then(|file| file.read_exact_at(&mut last, size - 1));
        read.is_err() || last != *b"\n"
    }

    pub fn metadata(&self, path: impl AsRef<Path>) -> Option<Metadata> {
        let name = path.as_ref().as_os_str();
        let mut metadata_cache = self.metadata_cache.lock().ok()?;
        let stat = || (!name.is_empty()).then(|| fs::metadata(self.on_disk(name)).ok())?;
        metadata_cache.entry(name.to_owned()).or_insert_with(stat).clone()
    }

    pub fn exists(&self, path: impl AsRef<Path>) -> bool {
        self.metadata(path).is_some()
    }

    pub fn is_dir(&self, path: impl AsRef<Path>) -> bool {
        self.metadata(path).is_some_and(|metadata| metadata.is_dir())
    }

    pub fn is_file(&self, path: impl AsRef<Path>) -> bool {
        self.metadata(path).is_some_and(|metadata| metadata.is_file())
    }

    pub(crate) fn is_executable(&self, path: impl AsRef<Path>) -> bool {
        self.metadata(path).is_some_and(|metadata| metadata.is_file() && metadata.mode() & 0o111 != 0)
    }

    /// Whether the person owns it. On an example's machine, they own their home and /tmp.
    pub(crate) fn is_mine(&self, path: impl AsRef<Path>) -> bool {
        let at_home = |path: PathBuf| self.host.is_root || path.starts_with(self.home()) || path.starts_with("/tmp");
        self.metadata(&path).is_some_and(|metadata| match self.host.is_real() {
            true => metadata.uid() == geteuid().as_raw(),
            false => at_home(self.absolute(&path)) && !self.host.root_owned.contains(&self.absolute(&path)),
        })
    }

    /// For a path that does not exist, whether it could be made.
    pub(crate) fn is_writable(&self, path: impl AsRef<Path>) -> bool {
        self.absolute(path).ancestors().find(|path| self.exists(path)).is_some_and(|path| match self.host.is_real() {
            true => access(path, AccessFlags::W_OK).is_ok(),
            false => self.is_mine(path),
        })
    }

    pub fn read(&self, path: impl AsRef<Path>) -> Option<String> {
        match self.is_file(&path).then(|| read_text(&self.on_disk(&path), MAX_FILE_BYTES))? {
            Ok(text) => Some(text),
            Err(error) => {
                // The path is left out, since it may come from the command or its output.
                tracing::debug!("a file that a pattern asked for is taken as missing: {error}");
                None
            }
        }
    }

    /// The start of a regular file.
    pub(crate) fn read_bytes(&self, path: impl AsRef<Path>, limit: u64) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        let file = self.is_file(&path).then(|| fs::File::open(self.on_disk(&path)).ok())??;
        file.take(limit).read_to_end(&mut bytes).ok().map(|_| bytes)
    }

    pub fn json(&self, path: impl AsRef<Path>) -> Option<serde_json::Value> {
        // An empty file is not damaged in a way that hides anything.
        let parsed = serde_json::from_str(&self.read(&path).filter(|text| !text.trim().is_empty())?);
        parsed.inspect_err(|error| self.note_malformed(path.as_ref(), &format!("JSON ({error})"))).ok().map(sorted)
    }

    pub(crate) fn toml(&self, path: impl AsRef<Path>) -> Option<serde_json::Value> {
        let parsed = toml_edit::de::from_str(&self.read(&path)?);
        parsed
            .inspect_err(|error| self.note_malformed(path.as_ref(), &format!("TOML ({})", error.message().trim())))
            .ok()
            .map(sorted)
    }

    /// Only for manifests: other files, such as tsconfig.json, may validly hold comments.
    fn note_malformed(&self, path: &Path, what: &str) {
        if ["package.json", "composer.json", "pyproject.toml", "Cargo.toml"].iter().any(|name| path.ends_with(name)) {
            self.malformed.get_or_init(|| format!("{} is not valid {what}", self.display_path(self.absolute(path))));
        }
    }

    pub(super) fn entries(&self, folder: impl AsRef<Path>) -> Entries {
        let folder = folder.as_ref().as_os_str();
        let read = || {
            let entries = fs::read_dir(self.on_disk(folder)).into_iter().flatten().flatten().take(MAX_NAMES);
            let name_and_kind =
                |entry: fs::DirEntry| Some((entry.file_name().into_string().ok()?, entry.file_type().ok()?.is_dir()));
            let mut entries: Vec<_> = entries.filter_map(name_and_kind).collect();
            entries.sort_unstable();
            entries.into()
        };
        let mut entries_cache = self.entries_cache.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(entries_cache.entry(folder.to_owned()).or_insert_with(read))
    }

    pub fn list(&self, folder: impl AsRef<Path>) -> Vec<String> {
        self.entries(folder).iter().map(|(name, _)| name.clone()).collect()
    }

    /// A path as a person would type it here: relative if it is near, and never like an option.
    pub fn display_path(&self, path: impl AsRef<Path>) -> String {
        let path = self.absolute(path);
        let cwd = &self.state.cwd;
        let in_project =
            |folder: &&Path| *folder == cwd || (folder.parent().is_some() && !self.home().starts_with(folder));
        let mut bases = cwd.ancestors().take(4).take_while(in_project).enumerate();
        let near = bases.find_map(|(up, base)| Some("../".repeat(up) + path.strip_prefix(base).ok()?.to_str()?));
        match near.as_deref().map(|near| near.trim_end_matches('/')) {
            Some("") => ".".into(),
            Some(near) if near.starts_with(['-', '+', '~']) => format!("./{near}"),
            Some(near) => near.into(),
            None => path.to_string_lossy().into_owned(),
        }
    }

    /// A path as one word of shell code.
    pub(crate) fn path_code(&self, path: impl AsRef<Path>) -> String {
        let shown = self.display_path(path);
        let shell = self.state.shell;
        match Path::new(&shown).strip_prefix(self.home()).ok().and_then(Path::to_str) {
            Some("") if self.home().parent().is_some() => "~".into(),
            Some(rest) if self.home().parent().is_some() => format!("~/{}", shell.quote(rest)),
            _ => shell.quote(&shown),
        }
    }

    /// A program's path as shell code that does not go through PATH.
    pub(crate) fn program_code(&self, path: impl AsRef<Path>) -> String {
        let shown = self.display_path(&path);
        if shown.contains('/') { self.path_code(path) } else { self.state.shell.quote(&format!("./{shown}")) }
    }
}
