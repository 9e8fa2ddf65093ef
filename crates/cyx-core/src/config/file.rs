//! Reading and replacing the small text files that people edit.

use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt, lchown};
use std::path::Path;

use nix::unistd::geteuid;

/// Reads a regular file of UTF-8 of at most `limit` bytes. A pipe or a device is refused, since
/// opening one can block for ever.
pub fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    if metadata.len() > limit {
        return Err(io::Error::other(format!("larger than the limit of {} KiB", limit / 1024)));
    }
    let text = io::read_to_string(File::open(path)?.take(limit)).map_err(|error| match error.kind() {
        io::ErrorKind::InvalidData => io::Error::other("not UTF-8; save it as UTF-8"),
        _ => error,
    })?;
    Ok(text.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(text))
}

/// Replaces a file's content in one step. A link stays a link, as dotfile managers need, and the
/// mode is kept; a new file is for its owner alone.
pub fn replace_file(path: &Path, content: &[u8]) -> io::Result<()> {
    let target = super::resolve(&std::path::absolute(path)?)?;
    target.parent().map_or(Ok(()), make_private_folder)?;
    replace(&target, content, 0o600)
}

/// As [`replace_file`], for one in a project: a new one has the usual mode, and a link that leads nowhere,
/// which a stranger's repository may hold, is not followed.
pub fn replace_shared_file(path: &Path, content: &[u8]) -> io::Result<()> {
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    target.parent().map_or(Ok(()), fs::create_dir_all)?;
    replace(&target, content, 0o666)
}

/// Also makes missing parents, all with mode 0700, as the XDG specification asks.
pub fn make_private_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<_> = folder.ancestors().take_while(|it| !it.as_os_str().is_empty() && !it.exists()).collect();
    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    missing.into_iter().rev().try_for_each(|created| chown_like(created, created.parent().unwrap_or(created)))
}

/// Under sudo, gives what root has made to the owner of `like`, who could not open it otherwise.
fn chown_like(created: &Path, like: &Path) -> io::Result<()> {
    match fs::metadata(like) {
        Ok(like) if geteuid().is_root() && like.uid() != 0 => lchown(created, Some(like.uid()), Some(like.gid())),
        _ => Ok(()),
    }
}

fn replace(target: &Path, content: &[u8], mode: u32) -> io::Result<()> {
    let folder = target.parent().unwrap_or(target);
    let mut temporary = tempfile::Builder::new().permissions(Permissions::from_mode(mode)).tempfile_in(folder)?;
    temporary.write_all(content)?;
    if let Ok(old) = fs::metadata(target) {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    chown_like(temporary.path(), if target.exists() { target } else { folder })?;
    temporary.as_file().sync_all()?;
    temporary.persist(target).map(drop).map_err(|failed| failed.error)
}
