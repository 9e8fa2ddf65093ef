//! All that is at a path, exactly: contents, modes and links.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::node::{Name, Node, PERMISSION_BITS, is_missing, sha256};
use cyx_core::config::replace_file;

const MAX_ENTRIES: usize = 20_000;
const MAX_BYTES: u64 = 256 * 1024 * 1024;

/// Paths below the top, each after its folder. Empty where nothing is.
#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Tree(Vec<(PathBuf, Node)>);

/// `join` would add a slash for the top itself.
fn join_relative(top: &Path, relative: &Path) -> PathBuf {
    top.components().chain(relative.components()).collect()
}

impl Tree {
    /// With `blobs`, each file's content is kept there under its hash.
    pub(crate) fn read(top: &Path, blobs: Option<&Path>) -> io::Result<Self> {
        let mut nodes = Vec::new();
        let mut pending = vec![PathBuf::new()];
        let mut bytes = 0;
        while let Some(relative) = pending.pop() {
            let path = join_relative(top, &relative);
            let metadata = match fs::symlink_metadata(&path) {
                Err(error) if is_missing(&error) => continue,
                other => other?,
            };
            bytes += metadata.len();
            if bytes > MAX_BYTES || nodes.len() + pending.len() > MAX_ENTRIES {
                let limit = format!("{MAX_ENTRIES} files or {} MiB", MAX_BYTES >> 20);
                return Err(io::Error::other(format!("it is over {limit}, too much to keep for undo")));
            }
            let mode = metadata.permissions().mode() & PERMISSION_BITS;
            let node = if metadata.is_symlink() {
                Node::Link { target: Name::new(fs::read_link(&path)?) }
            } else if metadata.is_dir() {
                let names = fs::read_dir(&path)?.map(|entry| Ok(relative.join(entry?.file_name())));
                pending.extend(names.collect::<io::Result<Vec<_>>>()?);
                Node::Folder { mode }
            } else if metadata.is_file() {
                Node::File { mode, sha256: hash_and_store(&path, blobs)? }
            } else {
                return Err(io::Error::other(format!("{} is no regular file", path.display())));
            };
            nodes.push((relative, node));
        }
        nodes.sort_by(|(a, _), (b, _)| a.cmp(b));
        Ok(Self(nodes))
    }

    pub(crate) fn is_absent(&self) -> bool {
        self.0.is_empty()
    }

    /// The paths that it would have at `top`.
    pub(crate) fn paths(&self, top: &Path) -> Vec<PathBuf> {
        self.0.iter().map(|(relative, _)| join_relative(top, relative)).collect()
    }

    /// Each node, under the path that it would have at `top`.
    pub(super) fn into_nodes(self, top: &Path) -> impl Iterator<Item = (Name, Node)> {
        self.0.into_iter().map(move |(relative, node)| (Name::new(join_relative(top, &relative)), node))
    }

    /// Makes a copy at `top` of this tree, which was read at `source`.
    pub(crate) fn copy(&self, source: &Path, top: &Path) -> io::Result<()> {
        if let Some(parent) = top.parent().filter(|_| !self.is_absent()) {
            fs::create_dir_all(parent)?;
        }
        for (relative, node) in &self.0 {
            let path = join_relative(top, relative);
            match node {
                Node::File { .. } | Node::UnkeptFile { .. } => drop(fs::copy(join_relative(source, relative), path)?),
                Node::Folder { .. } | Node::UnkeptFolder { .. } => fs::create_dir(path)?,
                Node::Link { target } => symlink(&**target, path)?,
            }
        }
        // Last, and from the inside out, since a folder's mode may forbid writing in it.
        for (relative, node) in self.0.iter().rev() {
            if let Node::File { mode, .. } | Node::Folder { mode } = node {
                fs::set_permissions(join_relative(top, relative), Permissions::from_mode(*mode))?;
            }
        }
        Ok(())
    }
}

fn hash_and_store(file: &Path, blobs: Option<&Path>) -> io::Result<String> {
    let content = fs::read(file)?;
    let sha256 = sha256(&content);
    if let Some(blob) = blobs.map(|blobs| blobs.join(&sha256)).filter(|blob| !blob.exists()) {
        replace_file(&blob, &content)?;
    }
    Ok(sha256)
}

/// Removes a file, a link or a whole folder, if it is there.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::symlink_metadata(path) {
        Ok(metadata) if metadata.is_dir() => fs::remove_dir_all(path),
        Ok(_) => fs::remove_file(path),
        Err(_) => Ok(()),
    }
}
