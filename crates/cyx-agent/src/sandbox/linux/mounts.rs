//! A root folder that holds only what the policy names, each at its own path.

use std::ffi::CString;
use std::fs::{self, DirBuilder, File, Permissions};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{DirBuilderExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use nix::errno::Errno;
use nix::libc;
use nix::mount::{MntFlags, MsFlags, mount, umount2};
use nix::unistd::pivot_root;

use super::Job;

const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];
const DEVICE_LINKS: [(&str, &str); 5] = [
    ("/dev/fd", "/proc/self/fd"),
    ("/dev/stdin", "/proc/self/fd/0"),
    ("/dev/stdout", "/proc/self/fd/1"),
    ("/dev/stderr", "/proc/self/fd/2"),
    ("/dev/ptmx", "pts/ptmx"),
];
const FILE_MASK: &str = "hidden-file";
const FOLDER_MASK: &str = "hidden-folder";
/// A folder on the way to a path cannot be listed, since a list without most of its entries would mislead.
const PASSAGE_MODE: u32 = 0o111;
const NONE: Option<&str> = None;

pub(super) fn make_masks(folder: &Path) -> io::Result<()> {
    File::create(folder.join(FILE_MASK))?.set_permissions(Permissions::from_mode(0o0))?;
    DirBuilder::new().mode(0o0).create(folder.join(FOLDER_MASK))?;
    fs::create_dir(folder.join("root"))
}

/// The new root, while it is built.
struct Root(PathBuf);

impl Root {
    fn at(&self, path: &Path) -> PathBuf {
        self.0.join(path.strip_prefix("/").unwrap_or(path))
    }

    fn make_folder(&self, path: &Path) -> io::Result<PathBuf> {
        let inside = self.at(path);
        DirBuilder::new().recursive(true).mode(PASSAGE_MODE).create(&inside).map(|()| inside)
    }

    fn mount_new(&self, kind: &str, path: &Path, flags: MsFlags, options: &str) -> Result<()> {
        let target = self.make_folder(path)?;
        mount(Some(kind), &target, Some(kind), flags | MsFlags::MS_NOSUID, Some(options))
            .with_context(|| format!("cannot mount {kind}"))
    }

    fn bind(&self, source: &Path, path: &Path, is_read_only: bool) -> Result<()> {
        let target = self.at(path);
        if target.symlink_metadata().is_err() {
            self.make_folder(path.parent().unwrap_or(path))?;
            if source.is_dir() { fs::create_dir(&target) } else { File::create_new(&target).map(drop) }?;
        }
        // A mount follows links, and a command may have left one in the temporary folder.
        ensure!(!target.is_symlink(), "{} is a link", path.display());
        mount(Some(source), &target, NONE, MsFlags::MS_BIND | MsFlags::MS_REC, NONE)
            .with_context(|| format!("cannot mount {}", path.display()))?;
        if is_read_only { make_read_only(&target, libc::AT_RECURSIVE) } else { Ok(()) }
    }

    /// For an exception to a folder that is mounted already. It may have gone since the policy was made.
    fn cover(&self, source: &Path, path: &Path) -> Result<()> {
        if self.at(path).symlink_metadata().is_ok() { self.bind(source, path, true) } else { Ok(()) }
    }
}

/// Linux has this call from 5.12. A remount would leave the mounts below it writable.
fn make_read_only(path: &Path, flags: libc::c_int) -> Result<()> {
    let name = CString::new(path.as_os_str().as_bytes())?;
    // The kernel's `mount_attr`: what to set, what to clear, the propagation and a user namespace.
    let change = [libc::MOUNT_ATTR_RDONLY, 0, 0, 0];
    // SAFETY: the name is a C string, the size is that of `change`, and both outlive the call.
    let result = unsafe {
        libc::syscall(
            libc::SYS_mount_setattr,
            libc::AT_FDCWD,
            name.as_ptr(),
            flags,
            change.as_ptr(),
            size_of_val(&change),
        )
    };
    Errno::result(result).map(drop).context("cannot make a mount read-only")
}

pub(super) fn enter(job: &Job) -> Result<()> {
    let policy = &job.policy;
    let root = Root(job.folder.join("root"));
    let temp_dir = job.temp_dir();
    mount(NONE, "/", NONE, MsFlags::MS_REC | MsFlags::MS_PRIVATE, NONE).context("cannot make the mounts private")?;
    root.mount_new("tmpfs", "/".as_ref(), MsFlags::empty(), "mode=111")?;
    mount_kernel_folders(&root)?;
    root.bind(&temp_dir, "/tmp".as_ref(), false)?;

    let mut readable: Vec<&Path> = policy.readable.iter().map(|path| &**path).collect();
    readable.sort();
    readable.dedup_by(|below, top| below.starts_with(top));
    let named = readable.iter().copied().chain(policy.links.iter().map(|(link, _)| &**link));
    let passages = passages_in_tmp(named.chain([&*temp_dir]));
    for passage in &passages {
        ensure!(!root.at(passage).is_symlink(), "{} is a link", passage.display());
        root.mount_new("tmpfs", passage, MsFlags::empty(), "mode=111")?;
    }
    for path in readable.into_iter().filter(|path| path.exists()) {
        root.bind(path, path, true)?;
    }
    for path in policy.writable.iter().map(|path| &**path).chain([&*temp_dir]) {
        root.bind(path, path, false)?;
    }
    // A mount point cannot be renamed.
    for path in policy.fixed_folders().into_iter().filter(|path| path.exists()) {
        root.bind(path, path, false)?;
    }
    for path in policy.read_only.iter().filter(|_| policy.writable.is_some()) {
        root.cover(path, path)?;
    }
    for (source, path) in &policy.replaced {
        root.cover(source, path)?;
    }
    for path in &policy.hidden {
        root.cover(&job.folder.join(if path.is_dir() { FOLDER_MASK } else { FILE_MASK }), path)?;
    }

    std::env::set_current_dir(&root.0)?;
    pivot_root(".", ".").context("cannot change the root")?;
    umount2(".", MntFlags::MNT_DETACH)?;
    std::env::set_current_dir("/")?;
    // Only now can no link lead out of the new root.
    let links = policy.links.iter().map(|(link, target)| (&**link, &**target));
    for (link, target) in links.chain(DEVICE_LINKS.map(|(link, target)| (link.as_ref(), target.as_ref()))) {
        // It fails where a mounted folder holds the link already.
        let _ = Root("/".into()).make_folder(link.parent().unwrap_or(link)).and_then(|_| symlink(target, link));
    }
    passages.iter().map(|it| &**it).chain(["/".as_ref()]).try_for_each(|path| make_read_only(path, 0))
}

fn mount_kernel_folders(root: &Root) -> Result<()> {
    // For root, a writable /proc/sys would be a way out.
    root.mount_new("proc", "/proc".as_ref(), MsFlags::MS_RDONLY | MsFlags::MS_NODEV | MsFlags::MS_NOEXEC, "")?;
    root.mount_new("tmpfs", "/dev/shm".as_ref(), MsFlags::MS_NODEV, "")?;
    root.mount_new("devpts", "/dev/pts".as_ref(), MsFlags::MS_NOEXEC, "newinstance,ptmxmode=666")?;
    DEVICES.into_iter().try_for_each(|device| root.bind(device.as_ref(), device.as_ref(), true))
}

/// The entries of /tmp that lead to one of these paths. Left in the private /tmp, they would take writes that were
/// meant for the real folders, and seem to succeed.
fn passages_in_tmp<'a>(paths: impl Iterator<Item = &'a Path>) -> Vec<PathBuf> {
    let top = |path: &'a Path| path.ancestors().skip(1).find(|it| it.parent() == Some("/tmp".as_ref()));
    let mut passages: Vec<_> = paths.filter_map(top).map(Path::to_owned).collect();
    passages.sort();
    passages.dedup();
    passages
}
