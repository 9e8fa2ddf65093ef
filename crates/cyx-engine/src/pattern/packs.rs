//! Where packs are kept. An installed pack is a link to a hidden folder beside it, so that one
//! rename puts a new version in place.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::{PatternDir, Tier, parse};
use cyx_core::config::{Paths, make_private_folder, read_text, replace_file};
use cyx_core::log::LogError;
use cyx_core::redact::redact;

/// Made by the build script: each bundled pack's name and description.
pub static BUNDLED: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/packs.rs"));

const MANIFEST: &str = "pack.yaml";
const RECEIPT: &str = "receipt.json";
const RECEIPT_VERSION: u32 = 1;
const OFF: &str = ".off";
const MAX_MANIFEST_BYTES: u64 = 64 * 1024;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PackRecord {
    #[serde(default)]
    version: u32,
    pub name: String,
    #[serde(default)]
    pub description: String,
    /// A folder or a git URL.
    #[serde(default)]
    pub source: String,
    #[serde(default)]
    pub commit: Option<String>,
}

impl PackRecord {
    /// Starts one from a pack's manifest, in which other keys are the author's business.
    pub(crate) fn from_manifest(folder: &Path, source: &str, commit: Option<String>) -> Result<Self> {
        let shown = redact(source);
        let file = [MANIFEST, "pack.yml"].map(|name| folder.join(name)).into_iter().find(|file| file.exists());
        let file =
            file.with_context(|| format!("{shown} is no pack: it needs a {MANIFEST} with a name and a description"))?;
        let text = read_text(&file, MAX_MANIFEST_BYTES).with_context(|| format!("{shown}: {MANIFEST}"))?;
        let parse::Manifest { name, description } =
            parse::yaml(&text).map_err(|mistake| anyhow!("{shown}: {MANIFEST}:{}: {}", mistake.line, mistake.cause))?;
        ensure!(is_name(&name), "`{name}` cannot name a pack; use up to 64 letters, digits, - and _");
        Ok(Self { version: RECEIPT_VERSION, name, description, source: source.to_owned(), commit })
    }
}

/// A name becomes a file's name, so it must not be a path.
fn is_name(name: &str) -> bool {
    (1..=64).contains(&name.len())
        && !name.starts_with('-')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
}

pub struct Packs {
    folder: PathBuf,
}

impl Packs {
    pub fn of(paths: &Paths) -> Self {
        Self { folder: paths.data.join("packs") }
    }

    fn names(&self) -> Vec<String> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => None,
            other => other.or_warn("cannot list the installed packs"),
        };
        let entries = entries.into_iter().flatten().flatten();
        let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        names
    }

    pub fn installed(&self) -> Vec<String> {
        self.names().into_iter().filter(|name| is_name(name)).collect()
    }

    /// Bundled packs that the person has removed.
    pub fn switched_off(&self) -> Vec<String> {
        self.names().iter().filter_map(|name| Some(name.strip_suffix(OFF)?.to_owned())).collect()
    }

    pub fn switch(&self, bundled: &str, on: bool) -> io::Result<()> {
        let marker = self.folder.join(format!("{bundled}{OFF}"));
        match on {
            true if marker.exists() => fs::remove_file(marker),
            true => Ok(()),
            false => replace_file(&marker, b""),
        }
    }

    pub fn pattern_dir(&self, name: &str) -> PatternDir {
        PatternDir::at(&self.folder.join(name), Tier::Pack)
    }

    pub fn receipt(&self, name: &str) -> Option<PackRecord> {
        // A folder or a link that the person made has none.
        let bytes = is_name(name).then(|| fs::read(self.folder.join(name).join(RECEIPT)).ok())??;
        // The error's own text may quote the source, which may be a URL with a token in it.
        let parsed =
            serde_json::from_slice(&bytes).map_err(|error| format!("it is damaged at column {}", error.column()));
        parsed
            .or_warn(&format!("cannot read the {RECEIPT} of the pack {name}"))
            .filter(|receipt: &PackRecord| receipt.version <= RECEIPT_VERSION)
    }

    /// An empty folder that [`Packs::place`] can turn into a pack, and that vanishes otherwise.
    pub fn stage(&self) -> io::Result<TempDir> {
        make_private_folder(&self.folder)?;
        tempfile::Builder::new().prefix(".pack-").tempdir_in(&self.folder)
    }

    pub fn place(&self, staged: TempDir, receipt: &PackRecord) -> io::Result<()> {
        replace_file(&staged.path().join(RECEIPT), &serde_json::to_vec(receipt)?)?;
        let link = self.folder.join(&receipt.name);
        let new_link = staged.path().with_extension("link");
        let old = fs::read_link(&link);
        symlink(staged.path().file_name().unwrap_or_default(), &new_link)?;
        fs::rename(new_link, link)?;
        drop(staged.keep());
        old.map_or(Ok(()), |old| self.remove_version(&old))
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        let link = self.folder.join(name);
        let Ok(version) = fs::read_link(&link) else { return fs::remove_dir_all(link) };
        fs::remove_file(link)?;
        self.remove_version(&version)
    }

    /// A link that the person made to a folder of their own leaves that folder alone.
    fn remove_version(&self, version: &Path) -> io::Result<()> {
        let is_ours = version.components().count() == 1 && version.to_string_lossy().starts_with(".pack-");
        if is_ours { fs::remove_dir_all(self.folder.join(version)) } else { Ok(()) }
    }
}
