//! Runs a command on a terminal of its own, which the person sees and types into.

use std::fs::File;
use std::io::Write;
use std::os::fd::BorrowedFd;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use nix::fcntl::{FcntlArg, OFlag, fcntl};
use nix::sys::select::{FdSet, select};
use nix::sys::time::{TimeVal, TimeValLike};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::{ExitReason, RawOutput};
use crate::agent::Frontend;
use cyx_core::process::{exit_code, kill_group};
use cyx_core::redact::Redactor;
use cyx_core::text::plain;

const KEY_INTERVAL_MS: i64 = 10;
/// For the last of the output.
const GRACE_PERIOD: Duration = Duration::from_millis(200);
const ESCAPE: u8 = 0x1b;
const TYPED: &str = "[typed by the person]";
/// A shorter answer, such as `y`, would be found all over the output.
const MIN_TYPED_LEN: usize = 3;

/// The output without the person's keys, which a terminal echoes and a program may repeat.
#[derive(Default)]
struct Transcript {
    output: RawOutput,
    /// From a key to the end of the line that it was typed on.
    is_echoing: bool,
    typed: Vec<u8>,
}

impl Transcript {
    fn add_keys(&mut self, keys: &[u8]) {
        if !keys.is_empty() && !std::mem::replace(&mut self.is_echoing, true) {
            self.output.push(TYPED.as_bytes());
        }
        self.typed.extend_from_slice(keys);
    }

    fn add_output(&mut self, bytes: &[u8]) {
        let start = if self.is_echoing { bytes.iter().position(|&byte| byte == b'\n') } else { Some(0) };
        if let Some(start) = start {
            self.is_echoing = false;
            self.output.push(&bytes[start..]);
        }
    }

    fn finish(mut self, redactor: &mut Redactor) -> String {
        let mut answers: Vec<_> = self.typed.split(|byte| b"\r\n".contains(byte)).map(edited).collect();
        // Keys such as the arrows edit in ways that only the program knows, so each run between them counts too.
        answers.extend(plain_runs(&self.typed));
        answers.retain(|answer| answer.len() >= MIN_TYPED_LEN);
        answers.sort_by_key(|answer| std::cmp::Reverse(answer.len()));
        let text = self.output.take_text(redactor);
        let parts = |part: &str| answers.iter().fold(part.to_owned(), |text, answer| text.replace(answer, "\0"));
        // A later command may print it too, as from the file that a login has written.
        answers.iter().for_each(|answer| redactor.learn(answer));
        text.split(TYPED).map(parts).collect::<Vec<_>>().join(TYPED).replace('\0', TYPED)
    }
}

/// The line that these keys make, with Backspace, Ctrl-U and Ctrl-W applied.
fn edited(keys: &[u8]) -> String {
    let mut line = String::new();
    for key in String::from_utf8_lossy(keys).chars() {
        match key {
            '\x7f' | '\x08' => drop(line.pop()),
            '\x15' => line.clear(),
            '\x17' => line.truncate(line.trim_end().rfind(' ').map_or(0, |at| at + 1)),
            key => line.push(key),
        }
    }
    plain(line.as_bytes(), None).trim().to_owned()
}

fn plain_runs(keys: &[u8]) -> Vec<String> {
    let runs = keys.split(|byte| byte.is_ascii_control() && *byte != ESCAPE).flat_map(|run| {
        let starts = run.iter().enumerate().filter(|(_, byte)| **byte == ESCAPE).map(|(at, _)| at);
        let cuts: Vec<_> = [0].into_iter().chain(starts).chain([run.len()]).collect();
        cuts.windows(2).map(|cut| plain(&run[cut[0]..cut[1]], None).trim().to_owned()).collect::<Vec<_>>()
    });
    runs.collect()
}

fn builder(command: &Command) -> CommandBuilder {
    let mut builder = CommandBuilder::new(command.get_program());
    builder.args(command.get_args());
    command.get_current_dir().inspect(|cwd| builder.cwd(cwd));
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => builder.env(name, value),
            None => builder.env_remove(name),
        }
    }
    builder
}

fn pty_size((rows, cols): (u16, u16)) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

/// Empty if nothing came in time. macOS cannot poll a terminal.
fn read(master: &File) -> Vec<u8> {
    let mut ready = FdSet::new();
    ready.insert(std::os::fd::AsFd::as_fd(master));
    let mut buffer = [0; 16 * 1024];
    let is_ready = select(None, &mut ready, None, None, &mut TimeVal::milliseconds(KEY_INTERVAL_MS)) == Ok(1);
    // It fails once the command has closed its side.
    let count = if is_ready { nix::unistd::read(master, &mut buffer).unwrap_or(0) } else { 0 };
    buffer[..count].to_vec()
}

/// Returns the output for the model, redacted. The time limit counts from the last key.
pub(crate) fn run(
    command: &Command,
    timeout: Duration,
    redactor: &mut Redactor,
    frontend: &mut dyn Frontend,
) -> Result<(ExitReason, String)> {
    let mut size = frontend.terminal().context("Nobody is at a terminal")?.size();
    let pty = native_pty_system().openpty(pty_size(size))?;
    let descriptor = pty.master.as_raw_fd().context("The terminal has no descriptor")?;
    // SAFETY: `pty.master` keeps it open.
    let mut master = File::from(unsafe { BorrowedFd::borrow_raw(descriptor) }.try_clone_to_owned()?);
    // A paste must not wait for a command that is itself waiting to write.
    fcntl(&master, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
    // The other side stays open here too, or a read would not wait once the command has closed it.
    let mut spawned = pty.slave.spawn_command(builder(command))?;
    let child: &mut dyn portable_pty::Child = &mut *spawned;
    let child = child.downcast_mut::<Child>().context("It is no process")?;

    let mut transcript = Transcript::default();
    let mut unsent = Vec::new();
    let mut active = Instant::now();
    let mut ended = None;
    frontend.terminal().into_iter().for_each(|terminal| terminal.set_raw(true));
    let exit_reason = loop {
        let is_interrupted = frontend.interrupted();
        let Some(terminal) = frontend.terminal().filter(|_| !is_interrupted) else { break ExitReason::Interrupted };
        ended = ended.or_else(|| Some((child.try_wait().ok()??, Instant::now())));
        let output = read(&master);
        terminal.show_output(&output);
        transcript.add_output(&output);
        match ended {
            Some((status, at)) if output.is_empty() || at.elapsed() > GRACE_PERIOD => {
                break ExitReason::Status(exit_code(status));
            }
            Some(_) => continue,
            None if active.elapsed() > timeout => break ExitReason::TimedOut,
            None => {}
        }
        let keys = terminal.read_keys();
        if !keys.is_empty() {
            active = Instant::now();
        }
        transcript.add_keys(&keys);
        unsent.extend(keys);
        unsent.drain(..master.write(&unsent).unwrap_or(0));
        if std::mem::replace(&mut size, terminal.size()) != size {
            // The command goes on at its old size.
            let _ = pty.master.resize(pty_size(size));
        }
    };
    kill_group(child);
    frontend.terminal().into_iter().for_each(|terminal| terminal.set_raw(false));
    Ok((exit_reason, transcript.finish(redactor)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_hidden_however_it_was_edited() {
        for keys in [
            "oops\x17marmalade\r",
            "lade\x1b[D\x1b[D\x1b[D\x1b[Dmarma\r",
            "\x1b[200~marmalade\x1b[201~\r",
            "x\x15marmalade\r",
        ] {
            let mut transcript = Transcript::default();
            transcript.add_keys(keys.as_bytes());
            transcript.add_output(b"\r\ngot marmalade\r\n");
            let text = transcript.finish(&mut Redactor::default());
            assert_eq!(text.replace(TYPED, "").trim(), "got", "{keys:?}");
        }
    }
}
