//! Has the operating system confine a command to a [`Policy`].
//!
//! The command is started through a helper, which is cyx itself with no environment. The helper confines its own
//! process and then becomes the command, so nothing that the model or a project can set acts before that.

#[cfg(target_os = "linux")]
mod linux;
mod policy;
#[cfg(any(not(target_os = "linux"), test))]
mod seatbelt;

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use tempfile::{NamedTempFile, TempDir};

#[cfg(target_os = "linux")]
use linux as platform;
pub(crate) use policy::{Policy, RawPath};
#[cfg(not(target_os = "linux"))]
use seatbelt as platform;

pub const HELPER_ARGUMENT: &str = "--internal-sandbox";
/// Succeeds only where the policy of [`Sandbox::probe`] holds.
const PROBE: &str = "read line < open && ! (read line < hidden) && ! (echo > open) && echo > \"$TMPDIR/probe\"";

/// One conversation's sandbox. Its commands share a temporary folder and, where there are namespaces, a loopback network.
pub struct Sandbox {
    backend: platform::Backend,
    folder: TempDir,
}

/// What the helper is to do.
#[derive(Default, Serialize, Deserialize)]
struct Job {
    method: platform::Method,
    policy: Policy,
    /// The sandbox's own folder.
    folder: RawPath,
    cwd: RawPath,
    env: BTreeMap<String, String>,
    args: Vec<String>,
}

impl Job {
    fn temp_dir(&self) -> PathBuf {
        self.folder.join("tmp")
    }

    /// Gives `command` the job's variables and directory.
    fn configure<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env_clear().envs(&self.env).env("TMPDIR", self.temp_dir()).current_dir(&*self.cwd)
    }
}

impl Sandbox {
    /// The strongest one that is seen to work here, or why there is none.
    pub fn start() -> Result<Self> {
        let mut reasons = Vec::new();
        for start in platform::BACKENDS {
            let attempt = || {
                // macOS compares paths without their links, and its temporary folder lies behind one.
                let folder = tempfile::Builder::new()
                    .prefix("cyx-sandbox-")
                    .permissions(fs::Permissions::from_mode(0o700))
                    .tempdir_in(std::env::temp_dir().canonicalize()?)?;
                fs::create_dir(folder.path().join("tmp"))?;
                let sandbox = Self { backend: start(folder.path())?, folder };
                sandbox.probe().map(|()| sandbox)
            };
            match attempt() {
                Ok(sandbox) => return Ok(sandbox),
                Err(error) => reasons.push(format!("{error:#}")),
            }
            tracing::debug!("a kind of sandbox does not work: {}", reasons.join("; "));
        }
        anyhow::bail!(reasons.join("; "))
    }

    fn probe(&self) -> Result<()> {
        let project = self.folder.path().join("probe");
        fs::create_dir(&project)?;
        for name in ["open", "hidden"] {
            fs::write(project.join(name), "\n")?;
        }
        let mut policy = Policy::of_system();
        policy.allow_reading(&project);
        policy.hidden.push(project.join("hidden").into());
        let args = ["/bin/sh", "-c", PROBE].map(String::from).into();
        let done = self.command(policy, &project, BTreeMap::new(), args)?.stdin(Stdio::null()).output()?;
        let said = String::from_utf8_lossy(&done.stderr);
        ensure!(done.status.success(), "{} failed: {}", self.name(), said.lines().last().unwrap_or_default());
        Ok(fs::remove_file(self.temp_dir().join("probe"))?)
    }

    pub fn name(&self) -> &'static str {
        self.backend.name()
    }

    /// Whether it can let a command write in a folder and still guard paths inside it.
    pub fn can_write(&self) -> bool {
        self.backend.can_write()
    }

    /// Whether its commands can reach each other on localhost.
    pub(crate) fn has_loopback(&self) -> bool {
        self.backend.has_namespaces()
    }

    /// Whether a hidden file looks like another file, and not like one that cannot be opened.
    pub(crate) fn masks_files(&self) -> bool {
        self.backend.has_namespaces()
    }

    /// Commands cannot reach this, but for [`Self::temp_dir`].
    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Every command may write here.
    pub(crate) fn temp_dir(&self) -> PathBuf {
        self.folder().join("tmp")
    }

    /// The helper's command, which can be started once.
    pub(crate) fn command(
        &self,
        policy: Policy,
        cwd: &Path,
        env: BTreeMap<String, String>,
        args: Vec<String>,
    ) -> Result<Command> {
        let folder = self.folder().to_owned().into();
        let job = Job { method: self.backend.method(), policy, folder, cwd: cwd.to_owned().into(), env, args };
        helper(&job)
    }
}

fn helper(job: &Job) -> Result<Command> {
    let (mut file, path) = NamedTempFile::new_in(&*job.folder)?.keep()?;
    file.write_all(&serde_json::to_vec(job)?)?;
    let mut command = Command::new(platform::own_binary()?);
    command.arg(HELPER_ARGUMENT).arg(path).env_clear().current_dir("/");
    Ok(command)
}

/// The helper's `main`. The process must have one thread.
pub fn run_helper(job_file: &Path) -> Result<ExitCode> {
    let job = serde_json::from_slice(&fs::read(job_file)?)?;
    fs::remove_file(job_file)?;
    platform::run(&job).context("cannot set up the sandbox")
}
