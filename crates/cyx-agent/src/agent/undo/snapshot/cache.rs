//! A project's last snapshot, kept between turns so that only files that changed are read again.
//!
//! It is a folder with a pack and its index. It holds every secret in the project, so it goes when cyx ends, however
//! that ends. No finished turn needs it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Child;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};

use super::{Kind, Snapshot};
use crate::agent::process::start_watchdog;
use crate::agent::undo::pack::Pack;
use crate::agent::undo::remove;
use cyx_core::config::{make_private_folder, replace_file};
use cyx_core::log::LogError;

const PREFIX: &str = "snapshot-";
const PACK_FILE: &str = "pack";
const INDEX_FILE: &str = "index";
const RECENT_FILE: &str = "recent";
/// For one that a power cut has left behind.
const MAX_AGE: Duration = Duration::from_hours(24);
const DELETE_FOLDER: &str = "/bin/rm -rf -- \"$0\"";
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
    /// None for one that was left by a crash.
    cleaner: Option<Child>,
}

impl Drop for Cache {
    fn drop(&mut self) {
        // This closes its input.
        self.cleaner.as_mut().map(Child::wait).transpose().or_warn("cannot delete a snapshot");
    }
}

impl Cache {
    pub(crate) fn create(project_dir: &Path) -> io::Result<Self> {
        let seconds = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let folder = project_dir.join(format!("{PREFIX}{seconds}-{:08x}", getrandom::u32().unwrap_or_default()));
        make_private_folder(&folder)?;
        let cleaner = Some(start_watchdog(DELETE_FOLDER, &folder)?);
        let pack = Pack::open(&folder.join(PACK_FILE))?;
        let mut cache = Self { folder, pack, snapshot: Snapshot::default(), saved: Snapshot::default(), cleaner };
        cache.write_index()?;
        Ok(cache)
    }

    /// What [`Self::keep_in`] left in `folder`.
    pub(crate) fn load_kept(folder: &Path) -> Result<Self> {
        let read = |name| Snapshot::decode(&fs::read(folder.join(name))?).context("its index is damaged");
        let mut snapshot = read(INDEX_FILE)?;
        snapshot.folders.extend(read(RECENT_FILE)?.folders);
        let pack = Pack::open(&folder.join(PACK_FILE))?;
        Ok(Self { folder: folder.to_owned(), pack, snapshot, saved: Snapshot::default(), cleaner: None })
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

    fn write_index(&mut self) -> io::Result<()> {
        replace_file(&self.folder.join(INDEX_FILE), &self.snapshot.encode())?;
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
        fs::hard_link(self.folder.join(INDEX_FILE), folder.join(INDEX_FILE))?;
        replace_file(&folder.join(RECENT_FILE), &recent.encode())
    }

    pub(crate) fn delete(&self) -> io::Result<()> {
        remove(&self.folder)
    }
}
