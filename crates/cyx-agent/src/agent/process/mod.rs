//! Runs the agent's commands, and leaves none of their processes behind.

mod jobs;
mod live;
mod output;
pub(super) mod terminal;

use std::ffi::OsStr;
use std::io::{self, PipeReader, Read};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::unistd::{Pid, setsid};

use super::POLL_INTERVAL;
use cyx_core::process::{exit_code, kill_group, signal_all};
use cyx_engine::diagnose::Recorder;
use cyx_knowledge::repair::Stop;

pub(super) use jobs::{Job, Jobs};
pub(super) use live::LiveOutput;
pub(super) use output::RawOutput;

/// For the last of the output.
const GRACE_PERIOD: Duration = Duration::from_millis(500);
/// With its output closed, a command is most likely about to end.
const EXIT_POLL_INTERVAL: Duration = Duration::from_millis(2);

/// Runs `script`, with `argument` as `$0`, once the child's input closes. That happens however cyx ends, even when a
/// signal leaves it no time to clean up.
pub(super) fn start_watchdog(script: &str, argument: impl AsRef<OsStr>) -> io::Result<Child> {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", &format!("read line; {script}")]).arg(argument).env_clear().current_dir("/").process_group(0);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
}

#[derive(Clone, Copy, PartialEq)]
pub enum ExitReason {
    Status(i32),
    TimedOut,
    Interrupted,
}

impl ExitReason {
    pub fn for_repair(self) -> Result<i32, Stop> {
        match self {
            Self::Status(status) => Ok(status),
            Self::TimedOut => Err(Stop::TimedOut),
            Self::Interrupted => Err(Stop::Interrupted),
        }
    }
}

/// Takes output, which is empty when there was none for a while. Returns whether to stop waiting.
pub(super) type Listener<'a> = &'a mut dyn FnMut(&[u8]) -> bool;

/// A command and all that it has started, in a process group of their own.
pub(super) struct Group {
    leader: Child,
    output: PipeReader,
}

impl Group {
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        let (output, writer) = io::pipe()?;
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        // Without a terminal, a password prompt fails instead of taking the person's keys.
        // SAFETY: setsid is async-signal-safe and touches no memory.
        unsafe { command.pre_exec(|| Ok(setsid().map(drop)?)) };
        Ok(Self { leader: command.spawn()?, output })
    }

    /// All its processes end with the command.
    pub(super) fn run(command: Command, timeout: Duration, listener: Listener<'_>) -> io::Result<ExitReason> {
        let mut group = Self::start(command)?;
        let exit_reason = group.wait(timeout, listener);
        group.end(listener);
        Ok(exit_reason)
    }

    fn id(&self) -> Pid {
        Pid::from_raw(self.leader.id().cast_signed())
    }

    /// Waits for the command itself.
    pub(super) fn wait(&mut self, timeout: Duration, listener: Listener<'_>) -> ExitReason {
        self.wait_until(timeout, listener, |_| true)
    }

    /// Waits for what it has started too.
    pub(super) fn wait_for_all(&mut self, timeout: Duration, listener: Listener<'_>) -> ExitReason {
        self.wait_until(timeout, listener, |leader| !signal_all(leader, None))
    }

    fn wait_until(&mut self, timeout: Duration, listener: Listener<'_>, is_done: fn(Pid) -> bool) -> ExitReason {
        let started = Instant::now();
        let mut is_stopped = false;
        loop {
            // Waiting fails only for a child that is gone, which a shell reports as 127.
            match self.leader.try_wait().map_or(Some(127), |status| status.map(exit_code)) {
                Some(status) if is_done(self.id()) => return ExitReason::Status(status),
                _ if is_stopped => return ExitReason::Interrupted,
                _ if started.elapsed() >= timeout => return ExitReason::TimedOut,
                _ => {}
            }
            let bytes = read_ready(&mut self.output, POLL_INTERVAL);
            if bytes.as_ref().is_some_and(Vec::is_empty) {
                std::thread::sleep(if started.elapsed() < GRACE_PERIOD { EXIT_POLL_INTERVAL } else { POLL_INTERVAL });
            }
            is_stopped = listener(&bytes.unwrap_or_default());
        }
    }

    pub(super) fn end(mut self, listener: Listener<'_>) {
        kill_group(&mut self.leader);
        drain(&mut self.output, listener);
    }
}

/// Takes what is there already.
fn drain(output: &mut (impl Read + AsFd), listener: Listener<'_>) {
    // A daemon that left the group may hold the other end and write for ever.
    let deadline = Instant::now() + GRACE_PERIOD;
    while let Some(bytes) = read_ready(output, Duration::ZERO).filter(|it| !it.is_empty() && Instant::now() < deadline)
    {
        listener(&bytes);
    }
}

/// None if nothing came in time, and empty at the end.
fn read_ready(output: &mut (impl Read + AsFd), timeout: Duration) -> Option<Vec<u8>> {
    let timeout = PollTimeout::try_from(timeout).unwrap_or(PollTimeout::ZERO);
    poll(&mut [PollFd::new(output.as_fd(), PollFlags::POLLIN)], timeout).ok().filter(|&ready| ready > 0)?;
    let mut buffer = [0; 64 * 1024];
    // Linux reports a closed terminal as an error.
    let count = output.read(&mut buffer).unwrap_or(0);
    Some(buffer[..count].to_vec())
}

/// For a command whose processes end with it.
pub fn run(
    command: Command,
    timeout: Duration,
    recorder: &mut Recorder,
    is_interrupted: &mut dyn FnMut() -> bool,
) -> io::Result<ExitReason> {
    Group::run(command, timeout, &mut |bytes| {
        recorder.feed(bytes);
        is_interrupted()
    })
}
