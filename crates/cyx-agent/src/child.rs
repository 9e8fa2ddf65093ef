//! An MCP server or another agent, as a program of its own that ends with all its processes when it is dropped.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use nix::unistd::setsid;

use tokio::process::{ChildStdin, ChildStdout};

use cyx_core::config::ServerSettings;
use cyx_core::failure::looks_like_error;
use cyx_core::process::kill_group;

const MAX_STDERR_LINE_LEN: u64 = 500;
/// For standard error to close after the output has.
const STDERR_TIMEOUT: Duration = Duration::from_secs(1);

/// rmcp's own child process is killed by a task, which may never run once cyx is on its way out.
pub(crate) struct Process {
    child: Child,
    last_stderr_line: Arc<Mutex<String>>,
    /// Hangs up when standard error closes.
    stderr_open: Mutex<Receiver<()>>,
}

impl Process {
    /// Must be called inside the runtime, with which it registers the pipes.
    pub(crate) fn start(settings: &ServerSettings, cwd: &Path) -> Result<(Self, ChildStdout, ChildStdin)> {
        let program = settings.command.as_deref().context("it has no `command`")?;
        let mut command = Command::new(program);
        command.args(&settings.args).envs(&settings.env).current_dir(cwd);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // SAFETY: both calls are async-signal-safe and touch no memory.
        unsafe { command.pre_exec(|| Ok(setsid().and_then(|_| end_with_parent())?)) };
        let mut child = command.spawn().with_context(|| format!("cannot start {program}"))?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let (reading, stderr_open) = mpsc::channel();
        let process = Self { child, last_stderr_line: Arc::default(), stderr_open: Mutex::new(stderr_open) };
        let ((input, output), errors) = pipes.context("it has no pipes")?;
        let kept = Arc::clone(&process.last_stderr_line);
        thread::spawn(move || {
            keep_last_line(BufReader::new(errors), &kept);
            drop(reading);
        });
        Ok((process, ChildStdout::from_std(output)?, ChildStdin::from_std(input)?))
    }

    /// For when it has gone without an answer.
    pub(crate) fn ending(&self) -> anyhow::Error {
        // Its last line on stderr may be a moment behind.
        let _ = self.stderr_open.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(STDERR_TIMEOUT);
        match &**self.last_stderr_line.lock().unwrap_or_else(PoisonError::into_inner) {
            "" => anyhow!("it has ended"),
            words => anyhow!("it has ended, saying: {words}"),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill_group(&mut self.child);
    }
}

/// An error outlasts the lines of the stack trace that follows it.
fn keep_last_line(mut errors: impl BufRead, kept: &Mutex<String>) {
    let mut line = Vec::new();
    while errors.by_ref().take(MAX_STDERR_LINE_LEN).read_until(b'\n', &mut line).is_ok_and(|count| count > 0) {
        let text = String::from_utf8_lossy(&line).trim().to_owned();
        let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
        if looks_like_error(&text) || !looks_like_error(&kept) {
            *kept = text;
        }
        line.clear();
    }
}

/// Elsewhere, a program that outlives a killed cyx sees only the end of its input.
fn end_with_parent() -> nix::Result<()> {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_pdeathsig(nix::sys::signal::Signal::SIGTERM)?;
    Ok(())
}
