//! A project's `.cyx/` is inert until the person trusts it. Trust is a hash of its content, so any
//! change that cyx did not make itself suspends it.
//!
//! So are the skills that it keeps for other agents. Each such folder has a record of its own, which only the agent
//! looks at, so a failure in the shell pays nothing for them.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Paths, replace_file, replace_shared_file};
use crate::log::LogError;
use crate::text::hex;

pub const FOLDER: &str = ".cyx";
/// Where other agents keep skills, in a project and in the home folder. The later one wins.
const SKILL_FOLDERS: [&str; 2] = [".agents/skills", ".claude/skills"];
const RECORD_VERSION: u32 = 1;
const MAX_ENTRIES: usize = 2000;
const MAX_BYTES: u64 = 16 * 1024 * 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trust {
    Trusted,
    /// It was trusted, and has changed since.
    Suspended,
    Untrusted,
}

#[derive(Default, Serialize, Deserialize)]
struct TrustRecord {
    version: u32,
    folder: String,
    /// Hashes of the content that was trusted, and of that which the person has been told about.
    trusted: Option<String>,
    noticed: Option<String>,
}

/// A snapshot of a project's `.cyx/`, or of one of its folders of skills.
pub struct Project {
    pub folder: PathBuf,
    /// Every file, relative to the folder.
    pub files: Vec<PathBuf>,
    /// Or why the folder cannot be trusted at all.
    pub hash: Result<String, String>,
    record_file: PathBuf,
}

impl Project {
    /// The nearest one at or above `cwd`.
    pub fn find(cwd: &Path, paths: &Paths) -> Option<Self> {
        let folder = cwd.ancestors().map(|above| above.join(FOLDER)).find(|folder| folder.is_dir())?;
        Some(Self::at(&folder, paths))
    }

    pub fn at(folder: &Path, paths: &Paths) -> Self {
        // Only the parent is resolved: a `.cyx` that links to a trusted project's does not share its trust.
        let folder =
            folder.parent().and_then(|root| root.canonicalize().ok()).map_or(folder.into(), |root| root.join(FOLDER));
        Self::snapshot(folder, paths)
    }

    /// Other agents' folders of skills at or above `cwd`, outermost first. Those in the home folder are the person's own.
    pub fn skill_folders(cwd: &Path, paths: &Paths) -> Vec<Self> {
        let [cwd, home] = [cwd, &paths.home].map(|it| it.canonicalize().unwrap_or_else(|_| it.into()));
        let roots: Vec<_> = cwd.ancestors().take_while(|root| !home.starts_with(root)).collect();
        let folders = roots.into_iter().rev().flat_map(Self::skill_folders_in).filter(|folder| folder.is_dir());
        folders
            .map(|folder| Self::snapshot(folder, paths))
            .filter(|it| it.hash.is_err() || !it.files.is_empty())
            .collect()
    }

    /// They need not exist.
    pub fn skill_folders_in(root: &Path) -> [PathBuf; 2] {
        SKILL_FOLDERS.map(|name| root.join(name))
    }

    fn snapshot(folder: PathBuf, paths: &Paths) -> Self {
        let name = hex(&Sha256::digest(folder.as_os_str().as_encoded_bytes()));
        let mut files = Vec::new();
        let hash = list(&folder, Path::new(""), &mut files, &mut { MAX_ENTRIES }).and_then(|()| {
            files.sort();
            hash(&folder, &files)
        });
        let record_file = paths.data.join("trust").join(name).with_extension("json");
        Self { folder, files, hash: hash.map_err(|error| error.to_string()), record_file }
    }

    fn record(&self) -> TrustRecord {
        // There is no file until the project has been trusted, or its notice shown.
        let bytes = fs::read(&self.record_file).ok();
        let record = bytes.and_then(|bytes| {
            serde_json::from_slice::<TrustRecord>(&bytes).or_warn("cannot read a project's trust record")
        });
        record.filter(|record| record.version == RECORD_VERSION).unwrap_or_default()
    }

    fn store(&self, trusted: Option<String>, noticed: Option<String>) -> io::Result<()> {
        let record =
            TrustRecord { version: RECORD_VERSION, folder: self.folder.display().to_string(), trusted, noticed };
        replace_file(&self.record_file, &serde_json::to_vec(&record)?)
    }

    pub fn trust(&self) -> Trust {
        match self.record().trusted {
            Some(hash) if self.hash.as_ref() == Ok(&hash) => Trust::Trusted,
            Some(_) => Trust::Suspended,
            None => Trust::Untrusted,
        }
    }

    pub fn grant(&self) -> io::Result<()> {
        self.store(Some(self.hash.clone().map_err(io::Error::other)?), None)
    }

    /// Writes a file and keeps the folder trusted, unless it already held changes that were not trusted.
    pub fn write(folder: &Path, name: impl AsRef<Path>, content: &[u8], paths: &Paths) -> anyhow::Result<()> {
        let before = Self::at(folder, paths);
        let file = folder.join(name);
        let is_empty = !folder.exists() || (before.hash.is_ok() && before.files.is_empty());
        replace_shared_file(&file, content).with_context(|| format!("cannot write {}", file.display()))?;
        if is_empty || before.trust() == Trust::Trusted {
            Self::at(folder, paths).grant().context("cannot record the trust")?;
        }
        Ok(())
    }

    pub fn revoke(&self) -> io::Result<()> {
        self.store(None, Some(self.hash.clone().unwrap_or_default()))
    }

    /// Why it is not in use, and the next step.
    pub fn unused_reason(&self) -> Option<String> {
        let shown = self.folder.display();
        match (self.trust(), &self.hash) {
            (Trust::Trusted, _) => None,
            (_, Err(reason)) => Some(format!("{shown} is not used: {reason}")),
            (Trust::Suspended, _) => Some(format!("{shown} has changed, and is off until `cyx trust`.")),
            (Trust::Untrusted, _) => Some(format!("{shown} is not used until `cyx trust`.")),
        }
    }

    /// The complaint, once for each content, in whichever terminal meets it first.
    pub fn notice(&self) -> Option<String> {
        let complaint = self.unused_reason()?;
        let record = self.record();
        let hash = self.hash.clone().unwrap_or_default();
        if record.noticed.as_ref() == Some(&hash) {
            return None;
        }
        self.store(record.trusted, Some(hash))
            .or_warn("cannot record the notice about an untrusted project, so it is not shown")?;
        Some(complaint)
    }
}

/// Links are followed, as the loader follows them; the budget ends a cycle of links.
fn list(folder: &Path, subfolder: &Path, files: &mut Vec<PathBuf>, entries_left: &mut usize) -> io::Result<()> {
    for entry in fs::read_dir(folder.join(subfolder))? {
        let name = subfolder.join(entry?.file_name());
        *entries_left = entries_left
            .checked_sub(1)
            .ok_or_else(|| io::Error::other(format!("it holds over {MAX_ENTRIES} files")))?;
        match fs::metadata(folder.join(&name)) {
            Ok(metadata) if metadata.is_dir() => list(folder, &name, files, entries_left)?,
            Ok(metadata) if metadata.is_file() && !is_editor_file(&name) => files.push(name),
            _ => {}
        }
    }
    Ok(())
}

/// What editors and Finder leave beside files. cyx reads none of it.
fn is_editor_file(file: &Path) -> bool {
    file.ends_with(".DS_Store")
        || file.extension().is_some_and(|it| it == "swp")
        || file.to_string_lossy().ends_with('~')
}

fn hash(folder: &Path, files: &[PathBuf]) -> io::Result<String> {
    let mut hash = Sha256::new();
    let mut bytes_left = MAX_BYTES;
    for name in files {
        let mut content = Vec::new();
        let file = fs::File::open(folder.join(name))?;
        let size = io::copy(&mut io::Read::take(file, bytes_left + 1), &mut content)?;
        bytes_left = bytes_left
            .checked_sub(size)
            .ok_or_else(|| io::Error::other(format!("it holds over {} MiB", MAX_BYTES >> 20)))?;
        for part in [name.as_os_str().as_encoded_bytes(), &content] {
            hash.update((part.len() as u64).to_le_bytes());
            hash.update(part);
        }
    }
    Ok(hex(&hash.finalize()))
}
