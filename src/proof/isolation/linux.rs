//! The namespaces, mounts and capabilities of a proof's process.

use std::ffi::CString;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::ptr::null;

use anyhow::{Context, Result, ensure};
use nix::errno::Errno;
use nix::libc;
use nix::sched::{CloneFlags, unshare};
use nix::unistd::{User, geteuid};

use super::Isolation;
use crate::proof::{Job, home};
use cyx_core::linux::{clear_capabilities, leave_network};
use cyx_core::text::clipped;

const DISPOSABLE_ROOT: &str = include_str!("disposable-root.sh");
/// No overlay holds what these change: NET_ADMIN, SYS_MODULE, SYS_RAWIO, SYS_BOOT, SYS_TIME and MKNOD.
const MACHINE_CAPABILITIES: [libc::c_ulong; 6] = [12, 16, 17, 22, 25, 27];
const MAX_SCRIPT_ERROR_BYTES: usize = 1000;

pub(super) fn enter(isolation: Isolation, job: &Job) -> Result<()> {
    match isolation {
        Isolation::Folder => {}
        Isolation::Namespaces => protect_home(&job.folder).context("cannot make your home folder read-only")?,
        Isolation::DisposableRoot => enter_disposable_root(job).context("cannot make the disposable system")?,
    }
    if isolation != Isolation::Folder {
        if !job.proof.network {
            leave_network().context("cannot make a network namespace")?;
        }
        drop_capabilities().context("cannot drop capabilities")?;
    }
    if !job.proof.system {
        // This is what stops a sudo that asks for no password.
        nix::sys::prctl::set_no_new_privs()?;
    }
    Ok(())
}

/// ssh and Java find the real home folder whatever HOME says. Root's needs no mount, since the proof runs as another user.
fn protect_home(folder: &Path) -> Result<()> {
    let home = User::from_uid(geteuid())?.filter(|user| !user.uid.is_root()).and_then(|it| it.dir.canonicalize().ok());
    let Some(home) = home.filter(|home| !folder.starts_with(home)) else { return Ok(()) };
    let home = CString::new(home.as_os_str().as_bytes())?;
    // A user namespace may add these two flags to a mount, and may not clear them.
    let read_only = libc::MS_REMOUNT | libc::MS_RDONLY | libc::MS_NOSUID | libc::MS_NODEV;
    for flags in [libc::MS_REC, read_only] {
        // SAFETY: the path is a C string that outlives the call, and a bind mount takes no type and no data.
        Errno::result(unsafe { libc::mount(home.as_ptr(), home.as_ptr(), null(), libc::MS_BIND | flags, null()) })?;
    }
    Ok(())
}

fn enter_disposable_root(job: &Job) -> Result<()> {
    let proof = &job.proof;
    let missing = proof.needs.iter().filter(|name| proof.apt.is_empty() && !home::is_installed(name));
    let packages = proof.apt.iter().chain(missing).map(String::as_str).chain(proof.system.then_some("sudo"));
    // Whoever started this process, the script's mounts must be its own.
    unshare(CloneFlags::CLONE_NEWNS)?;
    // `pivot_root` moves every process of the namespace whose directory is the old root.
    std::env::set_current_dir("/")?;
    let mut script = Command::new("sh");
    script.args(["-c", DISPOSABLE_ROOT, "sh"]).arg(&job.folder).args(packages).stdin(Stdio::null());
    let done = script.output()?;
    ensure!(done.status.success(), "{}", clipped(String::from_utf8_lossy(&done.stderr).trim(), MAX_SCRIPT_ERROR_BYTES));
    Ok(())
}

fn drop_capabilities() -> nix::Result<()> {
    for capability in MACHINE_CAPABILITIES {
        // SAFETY: this option takes one number and no pointer.
        Errno::result(unsafe { libc::prctl(libc::PR_CAPBSET_DROP, capability) })?;
    }
    // Root loses the rest with its user id. Another user has them only from `unshare --keep-caps`.
    if !geteuid().is_root() {
        clear_capabilities()?;
    }
    Ok(())
}
