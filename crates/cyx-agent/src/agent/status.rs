//! The date and git's status, as they are when the person speaks.

use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, ensure};

use cyx_core::process::kill_group;
use cyx_core::state::ShellState;
use cyx_core::text::{clipped, printable};
use cyx_engine::context::Context;

/// For both runs of git.
const TIMEOUT: Duration = Duration::from_secs(2);
const MAX_OUTPUT_BYTES: usize = 1024 * 1024;
const MAX_SHOWN_BYTES: usize = 300;
const MAX_LINE_LEN: usize = 120;
/// Some 50,000 files. Beyond that, the search for untracked ones is most of the wait.
const LARGE_INDEX_BYTES: u64 = 5 * 1024 * 1024;

pub(super) fn status(state: &ShellState) -> String {
    let date = jiff::ZonedDateTime::now().strftime("%A %Y-%m-%d");
    let context = Context::new(state.clone());
    let root = context.project_top().filter(|top| context.git().is_some_and(|git| git.root == *top));
    let git = root.map(|root| git_status(&root).unwrap_or_else(|why| format!("git status is unknown: {why}\n")));
    format!("<status>\ndate: {date}\n{}</status>", git.unwrap_or_default())
}

fn git_status(root: &Path) -> Result<String> {
    let deadline = Instant::now() + TIMEOUT;
    let is_large = root.join(".git/index").metadata().is_ok_and(|index| index.len() > LARGE_INDEX_BYTES);
    let mut command = git(root);
    command.args(without_filters(root, deadline)?);
    // A submodule has settings of its own, and so filters that are not switched off.
    command.args(["status", "--porcelain", "--branch", "--no-renames", "--ignore-submodules=all"]);
    command.arg(if is_large { "--untracked-files=no" } else { "--untracked-files=normal" });
    let output = run(command, deadline)?;
    let heading = if is_large { "git status, without untracked files" } else { "git status" };
    Ok(format!("{heading}:\n{}", shortened(&String::from_utf8_lossy(&output))))
}

/// The repository may be a stranger's, unpacked with its `.git/`, whose settings can name programs for git to run.
fn git(root: &Path) -> Command {
    let mut command = crate::programs::git(root);
    command.arg("-C").arg(root).args(["--work-tree=.", "--no-optional-locks"]);
    // Before git 2.36, `false` would be taken for a program's name.
    command.args(["-c", "core.fsmonitor=", "-c", "core.hooksPath=/dev/null", "-c", "core.quotePath=false"]);
    // A partial clone fetches what it lacks, with the ssh or the helper that it names.
    command.env("GIT_NO_LAZY_FETCH", "1").env("GIT_ALLOW_PROTOCOL", "");
    // `git config` alone would read that file in place of the repository's.
    command.env_remove("GIT_CONFIG");
    command
}

/// Git passes a file whose time has changed through its filter, and has no one switch for them all.
fn without_filters(root: &Path, deadline: Instant) -> Result<Vec<OsString>> {
    let mut command = git(root);
    command.args(["config", "--list", "--name-only", "--null"]);
    let keys = run(command, deadline)?;
    ensure!(keys.len() < MAX_OUTPUT_BYTES, "it has too many settings");
    let mut options = Vec::new();
    for key in keys.split(|&byte| byte == 0).filter(|key| key.starts_with(b"filter.")) {
        ensure!(!key.contains(&b'='), "it has a filter that cannot be switched off");
        options.extend(["-c".into(), OsStr::from_bytes(&[key, b"="].concat()).to_owned()]);
    }
    Ok(options)
}

/// Returns the output, which is cut at [`MAX_OUTPUT_BYTES`].
fn run(mut command: Command, deadline: Instant) -> Result<Vec<u8>> {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).process_group(0);
    let mut child = command.spawn().context("git cannot be run")?;
    let pipe = child.stdout.take().context("git has no output")?;
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut output = Vec::new();
        let read = pipe.take(MAX_OUTPUT_BYTES as u64).read_to_end(&mut output);
        // Nobody waits for it after the deadline.
        let _ = sender.send(read.map(|_| output));
    });
    let received = receiver.recv_timeout(deadline.saturating_duration_since(Instant::now()));
    if matches!(&received, Ok(Ok(output)) if output.len() < MAX_OUTPUT_BYTES) {
        ensure!(child.wait()?.success(), "git failed");
    } else {
        kill_group(&mut child);
    }
    Ok(received.context("it took too long")??)
}

/// The first line is the branch's.
fn shortened(output: &str) -> String {
    let mut shown = String::new();
    let mut lines = output.lines();
    while shown.len() < MAX_SHOWN_BYTES
        && let Some(line) = lines.next()
    {
        shown += &format!("{}\n", printable(&clipped(line, MAX_LINE_LEN)));
    }
    match lines.count() {
        0 if output.lines().count() == 1 => shown + "no changes\n",
        0 => shown,
        more if output.len() >= MAX_OUTPUT_BYTES => format!("{shown}and over {more} more\n"),
        more => format!("{shown}and {more} more\n"),
    }
}
