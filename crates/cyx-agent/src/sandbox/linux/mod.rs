//! Linux has two sandboxes, each with a seccomp filter.
//!
//! Namespaces come first. Landlock can only add rights to a folder and all below it, so it cannot keep `.git` from a
//! command that may write in the project; it serves, for reading alone, where user namespaces are forbidden.

mod landlock;
mod mounts;
mod namespaces;
mod seccomp;

use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode, Stdio};

use anyhow::{Result, bail};
use nix::libc;
use serde::{Deserialize, Serialize};

use super::Job;

pub(super) const BACKENDS: [fn(&Path) -> Result<Backend>; 2] = [start_holder, |_| Ok(Backend::Landlock)];

pub(super) enum Backend {
    /// With the process that keeps the shared namespaces, until its input ends.
    Namespaces(Child),
    Landlock,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) enum Method {
    #[default]
    Hold,
    Namespaces {
        holder: u32,
    },
    Landlock,
}

impl Backend {
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Namespaces(_) => "namespaces and seccomp",
            Self::Landlock => "Landlock and seccomp",
        }
    }

    pub(super) fn can_write(&self) -> bool {
        matches!(self, Self::Namespaces(_))
    }

    pub(super) fn has_namespaces(&self) -> bool {
        matches!(self, Self::Namespaces(_))
    }

    pub(super) fn method(&self) -> Method {
        match self {
            Self::Namespaces(holder) => Method::Namespaces { holder: holder.id() },
            Self::Landlock => Method::Landlock,
        }
    }
}

impl Drop for Backend {
    fn drop(&mut self) {
        if let Self::Namespaces(holder) = self {
            // This closes its input. It fails only if the holder has been waited for already.
            let _ = holder.wait();
        }
    }
}

fn start_holder(folder: &Path) -> Result<Backend> {
    let mut command = super::helper(&Job { folder: folder.to_owned().into(), ..Job::default() })?;
    // In a group of its own, Ctrl-C does not reach it.
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
    let mut holder = command.spawn()?;
    if holder.stdout.as_mut().is_some_and(|output| output.read_exact(&mut [0]).is_ok()) {
        return Ok(Backend::Namespaces(holder));
    }
    bail!("user namespaces failed: {}", String::from_utf8_lossy(&holder.wait_with_output()?.stderr).trim())
}

/// It stays this program even if a command replaces the file, as a build of cyx would.
pub(super) fn own_binary() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

pub(super) fn run(job: &Job) -> Result<ExitCode> {
    // What the person's shell left open would be a way out. Linux has this call from 5.9.
    // SAFETY: it takes no pointer, and nothing in the helper owns a descriptor yet.
    nix::errno::Errno::result(unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, 0) })?;
    match job.method {
        Method::Hold => namespaces::hold(&job.folder),
        Method::Namespaces { holder } => namespaces::run(job, holder),
        Method::Landlock => landlock::restrict(job).and_then(|()| exec(job)),
    }
}

/// Gives up all privileges, and becomes the command.
fn exec(job: &Job) -> Result<ExitCode> {
    nix::sys::prctl::set_no_new_privs()?;
    cyx_core::linux::clear_capabilities()?;
    seccomp::install(job.policy.has_network, matches!(job.method, Method::Namespaces { .. }))?;
    let [program, args @ ..] = &job.args[..] else { bail!("there is no command") };
    Err(job.configure(Command::new(program).args(args)).exec().into())
}
