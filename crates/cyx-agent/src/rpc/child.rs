//! A peer that is a program of its own, and that ends with all its processes when it is dropped.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use nix::unistd::setsid;

use super::{Incoming, Peer};
use cyx_core::config::ServerSettings;
use cyx_core::process::kill_group;

const MAX_LINE_LEN: u64 = 500;

pub struct Child {
    pub peer: Arc<Peer>,
    pub incoming: Receiver<Incoming>,
    process: process::Child,
    last_stderr_line: Arc<Mutex<String>>,
}

impl Child {
    pub fn start(settings: &ServerSettings, cwd: &Path) -> Result<Self> {
        let program = settings.command.as_deref().context("it has no `command`")?;
        let mut command = Command::new(program);
        command.args(&settings.args).envs(&settings.env).current_dir(cwd);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // SAFETY: both calls are async-signal-safe and touch no memory.
        unsafe { command.pre_exec(|| Ok(setsid().and_then(|_| end_with_parent())?)) };
        let mut process = command.spawn().with_context(|| format!("cannot start {program}"))?;
        let pipes = process.stdin.take().zip(process.stdout.take()).zip(process.stderr.take());
        let ((input, output), errors) = pipes.context("it has no pipes")?;
        let (peer, incoming) = Peer::start(output, input);
        let last_stderr_line = Arc::<Mutex<String>>::default();
        let mut errors = BufReader::new(errors);
        let kept = Arc::clone(&last_stderr_line);
        std::thread::spawn(move || {
            let mut line = Vec::new();
            while errors.by_ref().take(MAX_LINE_LEN).read_until(b'\n', &mut line).is_ok_and(|count| count > 0) {
                let text = String::from_utf8_lossy(&line).trim().to_owned();
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                if cyx_core::failure::looks_like_error(&text) || !cyx_core::failure::looks_like_error(&kept) {
                    *kept = text;
                }
                line.clear();
            }
        });
        Ok(Self { peer, incoming, process, last_stderr_line })
    }

    /// For when it has gone without an answer.
    pub fn ending(&self) -> String {
        match &**self.last_stderr_line.lock().unwrap_or_else(PoisonError::into_inner) {
            "" => "it has ended".into(),
            words => format!("it has ended, saying: {words}"),
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.peer.close();
        kill_group(&mut self.process);
    }
}

/// Elsewhere, a program that outlives a killed cyx sees only the end of its input.
fn end_with_parent() -> nix::Result<()> {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_pdeathsig(nix::sys::signal::Signal::SIGTERM)?;
    Ok(())
}
