//! What is at one path, and how it changed.

use std::ffi::OsString;
use std::fs::{File, Metadata};
use std::io;
use std::ops::Deref;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use nix::fcntl::OFlag;
use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest, Sha256};

use cyx_core::text::hex;

pub(crate) const SECOND: i64 = 1_000_000_000;
pub(crate) const PERMISSION_BITS: u32 = 0o7777;

/// A path that JSON can hold even if it is not UTF-8. It sorts by its bytes, so a folder comes before what it holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
#[serde(from = "JsonName")]
pub(crate) struct Name(OsString);

#[derive(Deserialize)]
#[serde(untagged)]
enum JsonName {
    Text(String),
    Bytes(Vec<u8>),
}

impl From<JsonName> for Name {
    fn from(name: JsonName) -> Self {
        match name {
            JsonName::Text(text) => Self(text.into()),
            JsonName::Bytes(bytes) => Self(OsString::from_vec(bytes)),
        }
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.to_str() {
            Some(text) => serializer.serialize_str(text),
            None => serializer.serialize_bytes(self.0.as_encoded_bytes()),
        }
    }
}

impl Name {
    pub(crate) fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into().into_os_string())
    }
}

impl Deref for Name {
    type Target = Path;

    fn deref(&self) -> &Path {
        Path::new(&self.0)
    }
}

/// What tells, without reading a file, that it may have changed. Times are in nanoseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stat {
    pub(crate) inode: u64,
    pub(crate) size: u64,
    pub(crate) mtime: i64,
    /// No program can set this one back, as `touch -r` and `cp -p` do with `mtime`.
    pub(crate) ctime: i64,
    /// With the bits of the file's type.
    pub(crate) mode: u32,
}

impl Stat {
    pub(crate) fn of(metadata: &Metadata) -> Self {
        Self {
            inode: metadata.ino(),
            size: metadata.size(),
            mtime: metadata.mtime().wrapping_mul(SECOND).wrapping_add(metadata.mtime_nsec()),
            ctime: metadata.ctime().wrapping_mul(SECOND).wrapping_add(metadata.ctime_nsec()),
            mode: metadata.mode(),
        }
    }
}

/// Why a snapshot holds no copy of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reason {
    TooLarge,
    Unreadable,
    Git,
    /// Ignored, and a dependency or build output.
    Generated,
    /// A pipe, a socket or a device.
    Special,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Node {
    File { mode: u32, sha256: String },
    Folder { mode: u32 },
    Link { target: Name },
    UnkeptFile { reason: Reason, stat: Stat },
    UnkeptFolder { reason: Reason },
}

impl Node {
    pub(crate) fn is_folder(&self) -> bool {
        matches!(self, Self::Folder { .. } | Self::UnkeptFolder { .. })
    }

    pub(crate) fn unkept(&self) -> Option<Reason> {
        match self {
            Self::UnkeptFile { reason, .. } | Self::UnkeptFolder { reason } => Some(*reason),
            _ => None,
        }
    }
}

/// Where a content lies in a pack.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Span {
    pub(crate) offset: u64,
    pub(crate) len: u64,
}

/// A node is `None` where nothing is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Change {
    /// Absolute, with no link among its folders.
    pub(crate) path: Name,
    pub(crate) before: Option<Node>,
    pub(crate) after: Option<Node>,
    /// The content of `before` in the turn's pack. Without it, that is in a file named by its hash.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) span: Option<Span>,
    /// That of `before`, to tell the person's own hard link from one that a command put in its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) inode: Option<u64>,
    /// `after` may hold the person's work too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_conflict: bool,
}

impl Change {
    pub(crate) fn new(path: Name, before: Option<Node>, after: Option<Node>) -> Self {
        Self { path, before, after, span: None, inode: None, is_conflict: false }
    }

    /// Why it cannot be taken back. What is new and was not kept stays, as it may be the only copy of something moved.
    pub(crate) fn obstacle(&self) -> Option<Reason> {
        self.before.as_ref().or(self.after.as_ref())?.unkept()
    }

    /// Whether a person would miss it. A build that only writes its output is no turn to undo.
    pub(crate) fn matters(&self) -> bool {
        match self.obstacle() {
            Some(Reason::Generated) => self.before.as_ref().is_some_and(Node::is_folder),
            Some(Reason::Special) => false,
            _ => true,
        }
    }
}

/// Does not follow a link, or wait for a pipe's writer, that took the file's place a moment ago.
pub(crate) fn open_regular(path: &Path) -> io::Result<File> {
    let file = File::options().read(true).custom_flags((OFlag::O_NOFOLLOW | OFlag::O_NONBLOCK).bits()).open(path)?;
    if file.metadata()?.is_file() { Ok(file) } else { Err(io::Error::other("it is no regular file")) }
}

pub(crate) fn sha256(content: &[u8]) -> String {
    hex(&Sha256::digest(content))
}

pub(crate) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
