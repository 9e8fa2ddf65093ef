//! A project's last snapshot, kept between turns so that only files that changed are read again.
//!
//! It is a folder with a pack and its index. No finished turn needs it, so it can go at any time. Two terminals share
//! it without a lock: the pack only grows, and the index is replaced whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use super::{Kind, Snapshot};
use crate::agent::undo::pack::Pack;
use crate::agent::undo::remove;
use cyx_core::config::{make_private_folder, replace_file};
use cyx_core::log::LogError;

const PREFIX: &str = "snapshot-";
const PACK_FILE: &str = "pack";
const INDEX_FILE: &str = "index";
const RECENT_FILE: &str = "recent";
/// A pack still holds what was deleted from the project, so it is begun anew this often.
const MAX_AGE: Duration = Duration::from_hours(7 * 24);
/// How far a pack may outgrow twice the files that it stands for.
const MAX_WASTE: u64 = 64 * 1024 * 1024;

/// When a folder of this kind was made; none for any other.
pub(crate) fn made_at(folder: &Path) -> Option<SystemTime> {
    let (seconds, _) = folder.file_name()?.to_str()?.strip_prefix(PREFIX)?.split_once('-')?;
    UNIX_EPOCH.checked_add(Duration::from_secs(seconds.parse().ok()?))
}

pub(crate) fn is_expired(folder: &Path) -> bool {
    made_at(folder).is_some_and(|time| time.elapsed().is_ok_and(|age| age > MAX_AGE))
}

pub(crate) struct Cache {
    folder: PathBuf,
    pub(crate) pack: Pack,
    pub(crate) snapshot: Snapshot,
    /// What `index` holds.
    saved: Snapshot,
    /// Kept open, so that its inode cannot become another file's.
    index: Option<File>,
}

impl Cache {
    /// The project's, or else an empty one.
    pub(crate) fn open(project_dir: &Path) -> io::Result<Self> {
        let entries = fs::read_dir(project_dir).into_iter().flatten().flatten();
        let mut folders: Vec<_> = entries.map(|entry| entry.path()).filter(|it| made_at(it).is_some()).collect();
        folders.sort();
        let latest = folders.last().and_then(|it| Self::load(it).or_debug("cannot load the last snapshot"));
        let usable = latest.filter(Self::is_usable);
        for folder in folders.iter().filter(|it| usable.as_ref().is_none_or(|cache| cache.folder != **it)) {
            remove(folder).or_warn("cannot delete an old snapshot");
        }
        usable.map_or_else(|| Self::create(project_dir), Ok)
    }

    fn create(project_dir: &Path) -> io::Result<Self> {
        let seconds = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let folder = project_dir.join(format!("{PREFIX}{seconds}-{:08x}", getrandom::u32().unwrap_or_default()));
        make_private_folder(&folder)?;
        let pack = Pack::open(&folder.join(PACK_FILE))?;
        let mut cache = Self { folder, pack, snapshot: Snapshot::default(), saved: Snapshot::default(), index: None };
        // With no index, another terminal would take it for damaged.
        cache.write_index()?;
        Ok(cache)
    }

    fn load(folder: &Path) -> Result<Self> {
        let mut index = File::open(folder.join(INDEX_FILE))?;
        let mut bytes = Vec::new();
        index.read_to_end(&mut bytes)?;
        let snapshot = Snapshot::decode(&bytes).context("its index is damaged")?;
        let pack = Pack::open(&folder.join(PACK_FILE))?;
        Ok(Self { folder: folder.to_owned(), pack, saved: snapshot.clone(), snapshot, index: Some(index) })
    }

    /// What [`Self::keep_in`] left in `folder`.
    pub(crate) fn load_kept(folder: &Path) -> Result<Self> {
        let mut cache = Self::load(folder)?;
        let recent = Snapshot::decode(&fs::read(folder.join(RECENT_FILE))?).context("its index is damaged")?;
        cache.snapshot.folders.extend(recent.folders);
        Ok(cache)
    }

    /// False once it is deleted, cut short, old, or mostly contents that no file has any more.
    pub(crate) fn is_usable(&self) -> bool {
        let mut live = 0u64;
        let mut end = 0;
        for listing in self.snapshot.folders.values() {
            for entry in listing.iter() {
                if let Kind::File { content, .. } = &entry.kind {
                    live = live.saturating_add(content.span.len);
                    end = end.max(content.span.offset.saturating_add(content.span.len));
                }
            }
        }
        let sizes = end..=live.saturating_mul(2).saturating_add(MAX_WASTE);
        self.pack.path.metadata().is_ok_and(|pack| sizes.contains(&pack.len())) && !is_expired(&self.folder)
    }

    pub(crate) fn save(&mut self) -> io::Result<()> {
        match self.pack.path.exists() && !self.snapshot.listings_since(&self.saved).folders.is_empty() {
            true => self.write_index(),
            false => Ok(()),
        }
    }

    fn write_index(&mut self) -> io::Result<()> {
        self.pack.sync()?;
        let mut file = NamedTempFile::new_in(&self.folder)?;
        file.write_all(&self.snapshot.encode())?;
        file.as_file().sync_data()?;
        self.index = Some(file.persist(self.folder.join(INDEX_FILE))?);
        self.saved = self.snapshot.clone();
        Ok(())
    }

    /// Leaves in `folder` what [`Self::load_kept`] needs to have this very snapshot after a crash: links to the pack and
    /// the index, and the listings that have changed since that was written.
    pub(crate) fn keep_in(&mut self, folder: &Path) -> io::Result<()> {
        make_private_folder(folder)?;
        fs::hard_link(&self.pack.path, folder.join(PACK_FILE))?;
        let mut recent = self.snapshot.listings_since(&self.saved);
        if recent.folders.len() > self.snapshot.folders.len() / 2 {
            self.write_index()?;
            recent = Snapshot::default();
        }
        let index = folder.join(INDEX_FILE);
        fs::hard_link(self.folder.join(INDEX_FILE), &index)?;
        // Another terminal may have replaced it.
        let inode = self.index.as_ref().map(File::metadata).transpose()?.map(|metadata| metadata.ino());
        if inode != Some(index.metadata()?.ino()) {
            replace_file(&index, &self.saved.encode())?;
        }
        self.pack.sync()?;
        replace_file(&folder.join(RECENT_FILE), &recent.encode())
    }

    pub(crate) fn delete(&self) -> io::Result<()> {
        remove(&self.folder)
    }
}
