//! How bash and zsh report a failure with builtins alone, which saves the start of a process.
//!
//! The hook opens the FIFO `answers`, writes the file `report.TOKEN` and prints its end mark. At that mark the worker takes
//! the file and answers in the FIFO. The report is not sent through a FIFO, since a full one would block the shell. Where
//! no answer comes, the hook runs `cyx internal report`, as fish always does, since its `read` cannot time out.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::PathBuf;

use clap::ValueEnum;
use nix::libc::O_NONBLOCK;
use nix::sys::stat::Mode;
use nix::unistd::{Pid, mkfifo};

use super::Session;
use crate::hook_input::MAX_BYTES;
use crate::{HookInput, exports};
use cyx_core::state::ShellState;
use cyx_core::syntax::Shell;

const FIFO: &str = "answers";
/// After this long the hook leaves the rest of the deadline to the process, which can wake or start a worker.
pub(crate) const MAX_WAIT_MS: u64 = 100;

pub struct DirectReport {
    pub exit_code: i32,
    pub columns: Option<usize>,
    pub input: HookInput,
}

pub enum DirectAnswer {
    Banner {
        text: String,
        opens_lesson: bool,
    },
    /// The hook is to run the process after all.
    UseProcess,
}

impl DirectReport {
    /// The file has the shell's name, the status, the width, the directory and the environment, each ended by a NUL, and
    /// then what the process would get on standard input. None if it was cut short, as on a full disk.
    pub fn parse(bytes: &[u8], leader: Option<Pid>) -> Option<Self> {
        let mut fields = bytes.strip_suffix(b"\0end\0")?.split(|&byte| byte == 0);
        let mut text = || fields.next().map(String::from_utf8_lossy);
        let shell = Shell::from_str(&text()?, false).ok()?;
        let exit_code = text()?.parse().ok()?;
        let columns = text()?.parse().ok();
        let cwd = fs::canonicalize(&*text()?).ok()?;
        let env = match shell {
            Shell::Bash => exports::parse(fields.next()?),
            // A field for each variable, up to an empty one.
            _ => std::iter::from_fn(|| text()?.split_once('=').map(|(name, value)| (name.into(), value.into())))
                .collect(),
        };
        let state = ShellState { shell, cwd, env, session: leader.map(Pid::as_raw), ..ShellState::default() };
        let description = fields.collect::<Vec<_>>().join(&0);
        Some(Self { exit_code, columns, input: HookInput::parse(&String::from_utf8_lossy(&description), state) })
    }
}

impl Session {
    /// The hooks report directly only while the FIFO is there.
    pub fn invite_direct_reports(&self) -> io::Result<()> {
        self.refuse_direct_reports();
        Ok(mkfifo(&self.folder.join(FIFO), Mode::S_IRUSR | Mode::S_IWUSR)?)
    }

    pub fn refuse_direct_reports(&self) {
        // There may be none.
        let _ = fs::remove_file(self.folder.join(FIFO));
    }

    fn report_file(&self, token: &str) -> Option<PathBuf> {
        token.bytes().all(|it| it.is_ascii_digit() || it == b'.').then(|| self.folder.join(format!("report.{token}")))
    }

    /// Removes it at once, since it holds the shell's environment.
    pub fn take_direct_report(&self, token: &str) -> Option<Vec<u8>> {
        let path = self.report_file(token)?;
        let file = File::open(&path).ok()?;
        // The worker and the process may both come for it.
        let _ = fs::remove_file(path);
        let mut bytes = Vec::with_capacity(16 * 1024);
        file.take(MAX_BYTES).read_to_end(&mut bytes).ok().map(|_| bytes)
    }

    /// Fails if the hook no longer waits, since a FIFO without a reader cannot be opened. An answer that does not fit is
    /// cut short, which bash sees by its length and zsh by its missing NUL.
    pub fn answer_directly(&self, token: &str, answer: &DirectAnswer) -> io::Result<()> {
        let message = match answer {
            DirectAnswer::Banner { text, opens_lesson } => {
                format!("{token} {} {}\n{text}\0", u8::from(*opens_lesson), text.len())
            }
            DirectAnswer::UseProcess => "-\n".into(),
        };
        File::options().write(true).custom_flags(O_NONBLOCK).open(self.folder.join(FIFO))?.write_all(message.as_bytes())
    }
}
