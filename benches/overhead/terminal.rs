//! Plays the terminal for one shell.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Instant;

use nix::poll::{PollFd, PollFlags, poll};
use nix::pty::{Winsize, openpty};

use super::process::Process;

pub const PROMPT: &str = "READY%";

pub struct Terminal {
    master: File,
    child: Child,
    buffer: Vec<u8>,
}

impl Terminal {
    pub fn start(argv: &[&str], home: &Path, shell: &Path) -> Self {
        let pty = openpty(&Winsize { ws_row: 50, ws_col: 160, ws_xpixel: 0, ws_ypixel: 0 }, None).unwrap();
        let end = || pty.slave.try_clone().unwrap();
        let mut command = Command::new(argv[0]);
        command.args(&argv[1..]).current_dir(home).stdin(end()).stdout(end()).stderr(end()).env_clear();
        command.env("HOME", home).env("PATH", std::env::var_os("PATH").unwrap());
        command.env("SHELL", shell).envs([("TERM", "xterm-256color"), ("LANG", "C.UTF-8")]);
        // SAFETY: between fork and exec this makes two async-signal-safe calls, which take no pointers.
        unsafe {
            command.pre_exec(|| {
                nix::unistd::setsid()?;
                nix::libc::ioctl(0, nix::libc::TIOCSCTTY as _, 0);
                Ok(())
            });
        }
        Self { master: pty.master.into(), child: command.spawn().unwrap(), buffer: vec![0; 1 << 20] }
    }

    fn read_within(&mut self, milliseconds: u16) -> Option<&[u8]> {
        let ready = poll(&mut [PollFd::new(self.master.as_fd(), PollFlags::POLLIN)], milliseconds) == Ok(1);
        let count = ready.then(|| self.master.read(&mut self.buffer).ok())??;
        Some(&self.buffer[..count])
    }

    /// Reads until each mark has been seen, in order.
    pub fn until(&mut self, marks: &[&str]) {
        let mut tail = Vec::new();
        for mark in marks {
            let at = loop {
                if let Some(at) = memchr::memmem::find(&tail, mark.as_bytes()) {
                    break at;
                }
                tail.drain(..tail.len().saturating_sub(mark.len()));
                tail.extend_from_slice(self.read_within(60_000).unwrap_or_else(|| panic!("never saw {mark}")));
            };
            tail.drain(..at + mark.len());
        }
    }

    /// Types, and waits until the shell has been quiet for a while.
    pub fn type_in(&mut self, keys: &str, quiet_ms: u16) {
        self.master.write_all(keys.as_bytes()).unwrap();
        while self.read_within(quiet_ms).is_some() {}
    }

    /// Milliseconds from the keys to the marks.
    pub fn time(&mut self, keys: &str, marks: &[&str]) -> f64 {
        let start = Instant::now();
        self.master.write_all(keys.as_bytes()).unwrap();
        self.until(marks);
        start.elapsed().as_secs_f64() * 1e3
    }

    /// Milliseconds from the keys to the mark, and what was shown meanwhile.
    pub fn time_and_text(&mut self, keys: &str, mark: &str) -> (f64, String) {
        let start = Instant::now();
        self.master.write_all(keys.as_bytes()).unwrap();
        let mut text = String::new();
        while !text.contains(mark) {
            text += &String::from_utf8_lossy(self.read_within(60_000).unwrap_or_else(|| panic!("never saw {mark}")));
        }
        (start.elapsed().as_secs_f64() * 1e3, text)
    }

    /// Milliseconds from Enter to the mark and the next prompt.
    pub fn enter(&mut self, line: &str, mark: &str) -> f64 {
        self.type_in(line, 10);
        self.time("\r", &[mark, PROMPT])
    }

    /// The first process, and then its children.
    pub fn processes(&self) -> Vec<Process> {
        let first = Process(self.child.id().to_string());
        let children = first.children();
        [first].into_iter().chain(children).collect()
    }

    /// The first process's peak, and the private memory of its worker, in MB.
    pub fn memory(&self) -> (f64, f64) {
        let all = self.processes();
        (all[0].megabytes("VmHWM"), all.iter().find(|it| it.is_worker()).map_or(0.0, |it| it.megabytes("RssAnon")))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.type_in("exit\r", 200);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
