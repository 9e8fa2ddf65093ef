//! The processes of the namespace sandbox.
//!
//! A holder keeps the user and network namespaces, so that one command can reach the server that another has started.
//! Each command joins those, and has mounts, processes and IPC of its own.

use std::fs::{self, File};
use std::io::{self, PipeWriter, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use nix::errno::Errno;
use nix::sched::{CloneFlags, setns, unshare};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::{ForkResult, Pid, fork, getegid, geteuid};

use super::{Job, mounts};

/// Prints one byte when it is ready. Its input ends with cyx, however that ends, and it then deletes the folder.
pub(super) fn hold(folder: &Path) -> Result<ExitCode> {
    let user = geteuid();
    let group = getegid();
    unshare(CloneFlags::CLONE_NEWUSER)?;
    fs::write("/proc/self/setgroups", "deny")?;
    fs::write("/proc/self/uid_map", format!("{user} {user} 1"))?;
    fs::write("/proc/self/gid_map", format!("{group} {group} 1"))?;
    cyx_core::linux::leave_network()?;
    mounts::make_masks(folder)?;
    writeln!(io::stdout())?;
    io::stdin().read_to_end(&mut Vec::new())?;
    fs::remove_dir_all(folder)?;
    Ok(ExitCode::SUCCESS)
}

/// Ends with the command's status as soon as that has one. What the command left running goes on, in the same group.
pub(super) fn run(job: &Job, holder: u32) -> Result<ExitCode> {
    let open = |kind| File::open(format!("/proc/{holder}/ns/{kind}")).context("its holder has ended");
    let network = open("net")?;
    setns(open("user")?, CloneFlags::CLONE_NEWUSER)?;
    if !job.policy.has_network {
        setns(&network, CloneFlags::CLONE_NEWNET)?;
    }
    drop(network);
    unshare(CloneFlags::CLONE_NEWNS | CloneFlags::CLONE_NEWPID | CloneFlags::CLONE_NEWIPC)?;
    let (mut reader, writer) = io::pipe()?;
    // SAFETY: the helper has one thread.
    let ForkResult::Parent { child } = (unsafe { fork() })? else { return init(job, writer) };
    drop(writer);
    let mut report = [0; 2];
    let [status, has_leftovers] = reader.read_exact(&mut report).map_or([u8::MAX, 0], |()| report);
    if has_leftovers == 0 {
        waitpid(child, None)?;
    }
    Ok(status.into())
}

/// Process 1 of the namespace. It keeps its capabilities, which is what stops the command from tracing it.
fn init(job: &Job, mut report: PipeWriter) -> Result<ExitCode> {
    mounts::enter(job)?;
    // SAFETY: the helper has one thread.
    let ForkResult::Parent { child } = (unsafe { fork() })? else { return super::exec(job) };
    let status = wait_for(child)?;
    let mut ended = std::iter::repeat_with(|| waitpid(None, Some(WaitPidFlag::WNOHANG)));
    let has_leftovers = ended.find(|it| matches!(it, Ok(WaitStatus::StillAlive) | Err(_))) != Some(Err(Errno::ECHILD));
    report.write_all(&[status, has_leftovers.into()])?;
    while waitpid(None, None).is_ok() {}
    Ok(ExitCode::SUCCESS)
}

/// Reaps orphans meanwhile. Returns the status as a shell reports it.
fn wait_for(command: Pid) -> nix::Result<u8> {
    loop {
        match waitpid(None, None)? {
            WaitStatus::Exited(pid, code) if pid == command => return Ok(code as u8),
            WaitStatus::Signaled(pid, signal, _) if pid == command => return Ok(128 + signal as u8),
            _ => {}
        }
    }
}
