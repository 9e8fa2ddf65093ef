//! What a confined command may reach. All else is out of its reach.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use cyx_core::tables::WordList;

const SYSTEM_FOLDERS: WordList = WordList::named("sandbox-system-folders");

/// A path that JSON can carry even if it is not UTF-8.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "OsString", into = "OsString")]
pub(crate) struct RawPath(PathBuf);

impl From<PathBuf> for RawPath {
    fn from(path: PathBuf) -> Self {
        Self(path)
    }
}

impl From<OsString> for RawPath {
    fn from(path: OsString) -> Self {
        Self(path.into())
    }
}

impl From<RawPath> for OsString {
    fn from(path: RawPath) -> Self {
        path.0.into()
    }
}

impl Deref for RawPath {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.0
    }
}

/// Its paths exist, and have no links in them. Each stands for all that is below it too.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Policy {
    pub readable: Vec<RawPath>,
    /// Other names of readable paths, such as `/bin` for `/usr/bin`.
    pub links: Vec<(RawPath, RawPath)>,
    /// One of the readable paths.
    pub writable: Option<RawPath>,
    /// Exceptions to `writable`.
    pub read_only: Vec<RawPath>,
    /// Exceptions to `readable`.
    pub hidden: Vec<RawPath>,
    /// Files to show in the place of others, where files are masked.
    pub replaced: Vec<(RawPath, RawPath)>,
    pub has_network: bool,
}

impl Policy {
    pub(crate) fn of_system() -> Self {
        let mut policy = Self::default();
        SYSTEM_FOLDERS.iter().for_each(|folder| policy.allow_reading(folder.as_ref()));
        policy
    }

    /// Does nothing if the path is not there.
    pub(crate) fn allow_reading(&mut self, path: &Path) {
        let Ok(real) = path.canonicalize() else { return };
        if real != path {
            self.links.push((path.to_owned().into(), real.clone().into()));
        }
        if !self.readable.iter().any(|known| **known == real) {
            self.readable.push(real.into());
        }
    }

    pub(crate) fn hide(&mut self, path: &Path) {
        self.readable.retain(|readable| !readable.starts_with(path));
        if self.can_read(path) {
            self.hidden.push(path.to_owned().into());
        }
    }

    pub(crate) fn can_read(&self, path: &Path) -> bool {
        is_below(path, &self.readable) && !is_below(path, &self.hidden)
    }

    /// The writable folders above a guarded path, from the top down. If one were renamed, that path would come free.
    pub(super) fn fixed_folders(&self) -> BTreeSet<&Path> {
        let above = self.hidden.iter().chain(&self.read_only).flat_map(|path| path.ancestors().skip(1));
        above.filter(|it| self.writable.as_ref().is_some_and(|top| it.starts_with(&**top) && *it != &**top)).collect()
    }

    /// Whether it could be written if `writable` were set to a folder above it.
    pub(crate) fn is_unguarded(&self, path: &Path) -> bool {
        !is_below(path, &self.read_only) && !is_below(path, &self.hidden)
    }
}

fn is_below(path: &Path, tops: &[RawPath]) -> bool {
    tops.iter().any(|top| path.starts_with(&**top))
}
