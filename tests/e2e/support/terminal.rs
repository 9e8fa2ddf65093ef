//! A program on a PTY, and the screen that a person would see.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Instant;

use nix::fcntl::{FcntlArg, FdFlag, fcntl};
use nix::libc;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::pty::{Winsize, openpty};
use nix::sys::signal::{SigHandler, Signal, signal};
use nix::sys::termios::{LocalFlags, tcgetattr};
use nix::unistd::{Pid, setsid};

use super::{TIMEOUT, no_forks, spawn};

const ROWS: u16 = 60;
const COLUMNS: u16 = 160;
/// How often a wait looks at things that the screen does not show.
const POLL_INTERVAL_MS: u16 = 20;

nix::ioctl_write_int_bad!(take_terminal, libc::TIOCSCTTY);
nix::ioctl_read_bad!(unread_bytes, libc::FIONREAD, libc::c_int);
nix::ioctl_write_ptr_bad!(set_window_size, libc::TIOCSWINSZ, Winsize);

/// Answers to the questions that fish 4 and tmux ask a terminal, and wait for.
#[derive(Default)]
struct Answers(String);

impl vt100::Callbacks for Answers {
    fn unhandled_csi(&mut self, screen: &mut vt100::Screen, mark: Option<u8>, _: Option<u8>, of: &[&[u16]], c: char) {
        let (row, column) = screen.cursor_position();
        match (mark, of, c) {
            (None, _, 'c') => self.0 += "\x1b[?62c",
            (None, [[6]], 'n') => self.0 += &format!("\x1b[{};{}R", row + 1, column + 1),
            _ => {}
        }
    }
}

pub struct Terminal {
    master: File,
    child: Child,
    parser: vt100::Parser<Answers>,
    /// The prompt at which the shell was last seen waiting.
    prompt: String,
}

fn size(columns: u16) -> Winsize {
    Winsize { ws_row: ROWS, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 }
}

impl Terminal {
    pub fn start(command: &mut Command) -> Self {
        let guard = no_forks();
        let pty = openpty(&size(COLUMNS), None).unwrap();
        for end in [&pty.master, &pty.slave] {
            fcntl(end, FcntlArg::F_SETFD(FdFlag::FD_CLOEXEC)).unwrap();
        }
        drop(guard);
        command.stdin(pty.slave.try_clone().unwrap()).stdout(pty.slave.try_clone().unwrap()).stderr(pty.slave);
        // SAFETY: both calls are async-signal-safe, and the ioctl takes no pointer.
        unsafe { command.pre_exec(|| Ok(setsid().and_then(|_| take_terminal(0, 0)).map(drop)?)) };
        // A suite that was started in the background has inherited an ignored Ctrl-C.
        // SAFETY: the call is async-signal-safe, and installs no handler.
        unsafe { command.pre_exec(|| Ok(signal(Signal::SIGINT, SigHandler::SigDfl).map(drop)?)) };
        let child = spawn(command);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        let parser = vt100::Parser::new_with_callbacks(ROWS, COLUMNS, 0, Answers::default());
        Self { master: pty.master.into(), child, parser, prompt: String::new() }
    }

    #[track_caller]
    pub fn at_prompt(command: &mut Command) -> Self {
        let mut terminal = Self::start(command);
        terminal.next_prompt();
        terminal
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.id().cast_signed())
    }

    /// The shell that printed the last prompt.
    pub fn shell_pid(&self) -> Pid {
        Pid::from_raw(self.prompt[1..].split('.').next().unwrap().parse().unwrap())
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn rows(&self) -> Vec<String> {
        self.screen().rows(0, self.screen().size().1).map(|row| row.trim_end().to_owned()).collect()
    }

    pub fn text(&self) -> String {
        self.rows().join("\n").trim_end().to_owned()
    }

    pub fn resize(&mut self, columns: u16) {
        self.parser.screen_mut().set_size(ROWS, columns);
        // SAFETY: the descriptor is open, and the call only reads the size.
        unsafe { set_window_size(self.master.as_raw_fd(), &size(columns)) }.unwrap();
    }

    pub fn send(&mut self, keys: &str) {
        self.master.write_all(keys.as_bytes()).unwrap();
    }

    /// Returns false once every program has closed the terminal.
    fn listen(&mut self) -> bool {
        if poll(&mut [PollFd::new(self.master.as_fd(), PollFlags::POLLIN)], POLL_INTERVAL_MS) != Ok(1) {
            return true;
        }
        let mut buffer = [0; 16 * 1024];
        let Ok(count @ 1..) = self.master.read(&mut buffer) else { return false };
        self.parser.process(&buffer[..count]);
        let answers = std::mem::take(&mut self.parser.callbacks_mut().0);
        // The program that asked may be gone.
        let _ = self.master.write_all(answers.as_bytes());
        true
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        while !holds(self) {
            assert!(self.listen() && Instant::now() < deadline, "never saw {what}:\n{}", self.text());
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |terminal| terminal.text().contains(text));
    }

    /// A program may print its question before it switches off the terminal's echo.
    #[track_caller]
    pub fn wait_for_unechoed(&mut self, question: &str) {
        self.wait_until(question, |it| it.text().contains(question) && !it.modes().contains(LocalFlags::ECHO));
    }

    pub fn modes(&self) -> LocalFlags {
        tcgetattr(&self.master).unwrap().local_flags
    }

    /// The cursor's row, if it opens with a prompt: the prompt, and the text on each side of the cursor.
    fn edit_line(&self) -> Option<(String, String, String)> {
        let (row, column) = self.screen().cursor_position();
        let part = |from, width| self.screen().rows(from, width).nth(row.into()).unwrap_or_default();
        let before = format!("{:1$}", part(0, column), column.into());
        let (prompt, typed) = before.split_at(before.find("]$ ").filter(|_| before.starts_with('['))? + 3);
        let after = part(column, self.screen().size().1 - column);
        Some((prompt.trim_end().to_owned(), typed.to_owned(), after.trim_end().to_owned()))
    }

    /// Waits until the edit line reads `wanted`, in which `‸` is the cursor.
    #[track_caller]
    pub fn wait_for_line(&mut self, wanted: &str) {
        let shown = |terminal: &Self| terminal.edit_line().map(|(_, before, after)| format!("{before}‸{after}"));
        self.wait_until(wanted, |terminal| shown(terminal).as_deref() == Some(wanted));
    }

    /// Waits for a new prompt that has something on its edit line.
    #[track_caller]
    pub fn wait_for_typed_line(&mut self) {
        self.wait_until("a filled edit line", |terminal| {
            terminal.edit_line().is_some_and(|(prompt, before, _)| prompt != terminal.prompt && !before.is_empty())
        });
    }

    /// Waits for a new, empty prompt, and returns the rows between the last one and it.
    #[track_caller]
    pub fn next_prompt(&mut self) -> String {
        let is_new = |terminal: &Self| {
            terminal.edit_line().is_some_and(|(prompt, before, _)| prompt != terminal.prompt && before.is_empty())
        };
        self.wait_until("a new prompt", is_new);
        let rows = &self.rows()[..self.screen().cursor_position().0.into()];
        let old = rows.iter().rposition(|row| !self.prompt.is_empty() && row.starts_with(&self.prompt));
        self.prompt = self.edit_line().unwrap().0;
        rows[old.map_or(0, |at| at + 1)..].join("\n")
    }

    /// Types a line and Enter, and returns what is shown before the next prompt.
    #[track_caller]
    pub fn run(&mut self, line: &str) -> String {
        self.send(&format!("{line}\r"));
        self.next_prompt()
    }

    /// As [`Terminal::run`], but waits for `text` first: fish shows a prompt of its own for a fix.
    #[track_caller]
    pub fn run_until(&mut self, line: &str, text: &str) -> String {
        self.send(&format!("{line}\r"));
        let old = self.prompt.clone();
        self.wait_until(text, |terminal| {
            let screen = terminal.text();
            let since = screen.rsplit(&old).next().unwrap_or_default();
            let after = since.split_once('\n').and_then(|(_, output)| output.rsplit_once(text));
            after.is_some_and(|(_, after)| after.contains("]$"))
        });
        self.next_prompt()
    }

    /// As [`Terminal::run`], but only the last of what comes before `end` is emulated, which is slow.
    #[track_caller]
    pub fn run_flood(&mut self, line: &str, end: &str) -> String {
        self.send(&format!("{line}\r"));
        self.bytes_until(end);
        self.next_prompt()
    }

    /// All that is written up to `end`, and perhaps beyond. Only the last of it reaches the screen.
    #[track_caller]
    pub fn bytes_until(&mut self, end: &str) -> Vec<u8> {
        let mut all = Vec::new();
        let mut last = 0;
        let mut buffer = [0; 16 * 1024];
        while memchr::memmem::find(&all[last..], end.as_bytes()).is_none() {
            let timeout = PollTimeout::try_from(TIMEOUT).unwrap();
            assert_eq!(poll(&mut [PollFd::new(self.master.as_fd(), PollFlags::POLLIN)], timeout), Ok(1));
            let count = self.master.read(&mut buffer).unwrap();
            last = all.len().saturating_sub(end.len());
            all.extend_from_slice(&buffer[..count]);
        }
        self.parser.process(&all[last..]);
        all
    }

    /// How much has been written that the terminal has not read.
    pub fn unread(&self) -> usize {
        let mut count = 0;
        // SAFETY: the descriptor is open, and the call writes one integer.
        unsafe { unread_bytes(self.master.as_raw_fd(), &raw mut count) }.unwrap();
        count.try_into().unwrap()
    }

    /// Waits for the program's end, and for all that it wrote.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        let deadline = Instant::now() + TIMEOUT;
        while self.listen() {
            assert!(Instant::now() < deadline, "it never ended:\n{}", self.text());
        }
        self.child.wait().unwrap()
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.send("exit\r");
        self.finish()
    }

    /// Shows that cyx is at work in the shell that has the prompt.
    #[track_caller]
    pub fn assert_banner_comes(&mut self) {
        assert_has!(self.run("fail widget probe"), "cyx  Widget probe is broken.");
    }

    #[track_caller]
    pub fn assert_no_banner_comes(&mut self) {
        assert_eq!(self.run("fail widget probe"), "made-up error: widget probe");
    }
}

impl Drop for Terminal {
    /// Closing the master then hangs up whatever else is on the terminal.
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
