//! Changes files without following any link on the way to them, not even one that appears while it works.

use std::ffi::OsStr;
use std::fs::{File, Permissions};
use std::io::{self, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

use nix::errno::Errno;
use nix::fcntl::{AT_FDCWD, OFlag, openat, renameat};
use nix::sys::stat::{FchmodatFlags, Mode, fchmodat, mkdirat};
use nix::unistd::{UnlinkatFlags, symlinkat, unlinkat};

use super::node::PERMISSION_BITS;

/// Opens a folder that may be entered but not listed, as `/home` often is.
#[cfg(target_os = "linux")]
const SEARCH: OFlag = OFlag::O_PATH;
#[cfg(not(target_os = "linux"))]
const SEARCH: OFlag = OFlag::O_RDONLY;

fn open(folder: &OwnedFd, name: &OsStr, flags: OFlag) -> nix::Result<OwnedFd> {
    let flags = flags | OFlag::O_NOFOLLOW | OFlag::O_CLOEXEC | OFlag::O_NONBLOCK;
    openat(folder, name, flags, Mode::S_IRUSR | Mode::S_IWUSR)
}

/// Makes what is missing of it.
fn open_folder(path: &Path) -> io::Result<OwnedFd> {
    let flags = SEARCH | OFlag::O_DIRECTORY | OFlag::O_CLOEXEC;
    let mut folder = openat(AT_FDCWD, "/", flags, Mode::empty())?;
    for name in path.iter().skip(1) {
        folder = match open(&folder, name, flags) {
            Err(Errno::ENOENT) => {
                mkdirat(&folder, name, Mode::from_bits_truncate(0o777)).and_then(|()| open(&folder, name, flags))
            }
            other => other,
        }?;
    }
    Ok(folder)
}

/// All paths are absolute.
#[derive(Default)]
pub(super) struct Writer {
    /// The folder of the last path, which is mostly that of the next.
    last: Option<(PathBuf, OwnedFd)>,
}

impl Writer {
    fn locate<'a>(&mut self, path: &'a Path) -> io::Result<(&OwnedFd, &'a OsStr)> {
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(io::ErrorKind::InvalidInput)?;
        let last = match self.last.take().filter(|(last, _)| last.as_os_str() == folder.as_os_str()) {
            Some(last) => last,
            None => (folder.to_owned(), open_folder(folder)?),
        };
        Ok((&self.last.insert(last).1, name))
    }

    /// Removes a file or a link, if it is there.
    pub(super) fn remove_file(&mut self, path: &Path) -> io::Result<()> {
        let (folder, name) = self.locate(path)?;
        match unlinkat(folder, name, UnlinkatFlags::NoRemoveDir) {
            Err(Errno::ENOENT) => Ok(()),
            other => Ok(other?),
        }
    }

    pub(super) fn remove_empty_folder(&mut self, path: &Path) -> io::Result<()> {
        let (folder, name) = self.locate(path)?;
        Ok(unlinkat(folder, name, UnlinkatFlags::RemoveDir)?)
    }

    /// For its owner alone, until it is filled and gets its mode.
    pub(super) fn make_folder(&mut self, path: &Path) -> io::Result<()> {
        let (folder, name) = self.locate(path)?;
        Ok(mkdirat(folder, name, Mode::S_IRWXU)?)
    }

    pub(super) fn set_folder_mode(&mut self, path: &Path, mode: u32) -> io::Result<()> {
        let (folder, name) = self.locate(path)?;
        match open(folder, name, OFlag::O_RDONLY | OFlag::O_DIRECTORY) {
            // Only for one that cannot be opened, since glibc before 2.32 lacks this flag.
            Err(Errno::EACCES) => {
                Ok(fchmodat(folder, name, Mode::from_bits_truncate(mode as _), FchmodatFlags::NoFollowSymlink)?)
            }
            opened => File::from(opened?).set_permissions(Permissions::from_mode(mode)),
        }
    }

    pub(super) fn write_link(&mut self, path: &Path, target: &Path) -> io::Result<()> {
        self.remove_file(path)?;
        let (folder, name) = self.locate(path)?;
        Ok(symlinkat(target, folder, name)?)
    }

    /// A file that is written in place keeps its owner and its hard links. One that has hard links and is no longer
    /// `inode` is replaced, since its other name may be outside the project.
    pub(super) fn write_file(&mut self, path: &Path, content: &[u8], mode: u32, inode: Option<u64>) -> io::Result<()> {
        let (folder, name) = self.locate(path)?;
        let is_same =
            |file: &File| file.metadata().is_ok_and(|it| it.is_file() && (it.nlink() == 1 || Some(it.ino()) == inode));
        let mut file = match open(folder, name, OFlag::O_WRONLY).map(File::from).ok().filter(is_same) {
            Some(file) => file,
            None => {
                self.remove_file(path)?;
                let (folder, name) = self.locate(path)?;
                File::from(open(folder, name, OFlag::O_WRONLY | OFlag::O_CREAT | OFlag::O_EXCL)?)
            }
        };
        file.write_all(content)?;
        file.set_len(content.len() as u64)?;
        // Only its owner may set a mode, even the one that it has.
        if file.metadata()?.mode() & PERMISSION_BITS != mode {
            file.set_permissions(Permissions::from_mode(mode))?;
        }
        Ok(())
    }

    /// Moves a regular file to a new path whose folders are trusted.
    pub(super) fn move_out(&mut self, path: &Path, to: &Path) -> io::Result<()> {
        to.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let (folder, name) = self.locate(path)?;
        match renameat(folder, name, AT_FDCWD, to) {
            Err(Errno::EXDEV) => {
                let mut from = File::from(open(folder, name, OFlag::O_RDONLY)?);
                let mut copy = File::create_new(to)?;
                copy.set_permissions(from.metadata()?.permissions())?;
                io::copy(&mut from, &mut copy)?;
                self.remove_file(path)
            }
            other => Ok(other?),
        }
    }
}
