//! Who holds a port or a file. Linux tells through /proc; macOS is asked through lsof and ps.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use nix::unistd::{Pid, getpgid, getsid};

use super::Context;
use cyx_core::log::LogError;

const LISTENING: &str = "0A";
/// Listening sockets come first in the kernel's table, which can be vast on a server.
const MAX_SOCKETS: usize = 5000;

pub struct Process {
    pub pid: u32,
    pub name: String,
}

/// A process that Ctrl-Z has stopped. It holds its ports and locks, and no plain `kill` ends it.
pub(crate) enum Stopped {
    /// With its number, where the shell has other jobs.
    InThisTerminal(Option<u32>),
    Elsewhere,
}

/// Who may be using a lock file.
pub(crate) enum LockUser {
    Nobody,
    Process(Process),
    /// The search ran out of time.
    Unknown,
}

impl Context {
    fn has_proc(&self) -> bool {
        cfg!(target_os = "linux") || !self.host.is_real()
    }

    /// Each listening TCP port, with its socket's inode.
    fn listeners(&self) -> Vec<(u16, String)> {
        let listener = |line: String| {
            let fields: Vec<_> = line.split_whitespace().collect();
            let port = u16::from_str_radix(fields.get(1)?.rsplit(':').next()?, 16).ok()?;
            (*fields.get(3)? == LISTENING).then_some((port, (*fields.get(9)?).to_owned()))
        };
        let tables = ["/proc/net/tcp", "/proc/net/tcp6"]
            .into_iter()
            .filter_map(|table| fs::File::open(self.on_disk(table)).ok());
        let lines = |table| BufReader::new(table).lines().map_while(Result::ok).skip(1).take(MAX_SOCKETS);
        tables.flat_map(|table| lines(table).map_while(listener)).collect()
    }

    /// The oldest first, so that a server is found before the workers that it forked.
    fn processes(&self) -> impl Iterator<Item = Process> {
        let mut pids: Vec<u32> = self.list("/proc").iter().filter_map(|name| name.parse().ok()).collect();
        pids.sort_unstable();
        let named = |pid| Some(Process { pid, name: self.read(format!("/proc/{pid}/comm"))?.trim().to_owned() });
        pids.into_iter().take_while(|_| self.has_time()).filter_map(named)
    }

    fn holder_of(&self, is_target: impl Fn(&Path) -> bool) -> Option<Process> {
        self.processes().find(|process| {
            let descriptors = fs::read_dir(self.on_disk(format!("/proc/{}/fd", process.pid)));
            let mut descriptors = descriptors.into_iter().flatten().flatten().take_while(|_| self.has_time());
            descriptors.any(|entry| fs::read_link(entry.path()).is_ok_and(|target| is_target(&target)))
        })
    }

    /// None also where the holder is another user's.
    pub(crate) fn port_holder(&self, port: u16) -> Option<Process> {
        if !self.has_proc() {
            return self.lsof(&[&format!("-iTCP:{port}"), "-sTCP:LISTEN"]);
        }
        let sockets = self.listeners().into_iter().filter(|(open, _)| *open == port);
        let sockets: Vec<_> = sockets.map(|(_, inode)| format!("socket:[{inode}]")).collect();
        (!sockets.is_empty())
            .then(|| self.holder_of(|target| sockets.iter().any(|socket| target == Path::new(socket))))?
    }

    pub(crate) fn file_holder(&self, path: &str) -> Option<Process> {
        let path = self.absolute(path);
        if self.has_proc() { self.holder_of(|target| target == path) } else { self.lsof(&["--", path.to_str()?]) }
    }

    /// Many programs close their lock file while they hold the lock, as git does while its editor is open. So the
    /// process whose id it holds counts too, and any of `programs` that works in `folder`, or may.
    pub(crate) fn lock_user(&self, lock: &str, programs: &[String], folder: Option<&Path>) -> LockUser {
        let pid = self.read(lock).and_then(|text| text.split_whitespace().next()?.parse().ok());
        let works_there = |process: &Process| {
            let directory = fs::read_link(self.on_disk(format!("/proc/{}/cwd", process.pid))).ok();
            directory.zip(folder).is_none_or(|(directory, folder)| directory.starts_with(folder))
        };
        let by_name = || match self.has_proc() {
            true => self.processes().find(|it| programs.contains(&it.name) && self.is_alive(it.pid) && works_there(it)),
            false => programs.iter().find_map(|name| self.running(name)),
        };
        match pid.and_then(|pid| self.process(pid)).or_else(by_name).or_else(|| self.file_holder(lock)) {
            Some(process) => LockUser::Process(process),
            None if self.has_time() => LockUser::Nobody,
            None => LockUser::Unknown,
        }
    }

    fn process(&self, pid: u32) -> Option<Process> {
        let name = match self.has_proc() {
            true => self.read(format!("/proc/{pid}/comm")),
            false => self.output_of("/bin/ps", &["-o", "ucomm=", "-p", &pid.to_string()]),
        };
        self.is_alive(pid).then_some(Process { pid, name: name?.trim().to_owned() })
    }

    /// The letter that `ps` shows.
    fn state(&self, pid: u32) -> Option<char> {
        let state = match self.has_proc() {
            true => self.read(format!("/proc/{pid}/stat"))?.rsplit_once(')')?.1.to_owned(),
            false => self.output_of("/bin/ps", &["-o", "stat=", "-p", &pid.to_string()])?,
        };
        state.trim().chars().next()
    }

    fn is_alive(&self, pid: u32) -> bool {
        self.state(pid).is_some_and(|state| state != 'Z')
    }

    pub(crate) fn stopped(&self, pid: u32) -> Option<Stopped> {
        self.state(pid).filter(|state| *state == 'T')?;
        let id = Pid::from_raw(pid.cast_signed());
        let jobs = &self.state.jobs;
        let job = getpgid(Some(id)).ok().and_then(|group| jobs.get(&group.as_raw())).filter(|_| jobs.len() > 1);
        let is_here = !self.host.is_real() || getsid(Some(id)).ok().map(Pid::as_raw) == self.state.session;
        Some(if is_here { Stopped::InThisTerminal(job.copied()) } else { Stopped::Elsewhere })
    }

    pub fn running(&self, name: &str) -> Option<Process> {
        if self.has_proc() {
            return self.processes().find(|process| process.name == name);
        }
        let pid = self.output_of("/usr/bin/pgrep", &["-x", "--", name])?.lines().next()?.parse().ok()?;
        Some(Process { pid, name: name.to_owned() })
    }

    /// The next port above `taken` on which nothing is known to listen.
    pub(crate) fn free_port(&self, taken: u16) -> Option<u16> {
        let listeners = self.listeners();
        (taken.checked_add(1)?..=u16::MAX).find(|port| listeners.iter().all(|(open, _)| open != port))
    }

    fn lsof(&self, selection: &[&str]) -> Option<Process> {
        let output = self.output_of("/usr/sbin/lsof", &[&["-nP", "-Fpc"], selection].concat())?;
        let field = |letter: char| output.lines().find_map(|line| line.strip_prefix(letter));
        Some(Process { pid: field('p')?.parse().ok()?, name: field('c')?.to_owned() })
    }

    /// Runs one of the system's own programs, for as long as there is time.
    fn output_of(&self, program: &str, args: &[&str]) -> Option<String> {
        let mut command = Command::new(program);
        let mut child = command
            .args(args)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .or_debug(&format!("cannot run {program}"))?;
        while child.try_wait().ok()?.is_none() {
            if !self.has_time() {
                // It may have just ended.
                let _ = child.kill();
            }
            thread::sleep(Duration::from_millis(1));
        }
        let mut output = String::new();
        child.stdout?.read_to_string(&mut output).ok().map(|_| output)
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::super::{Host, ShellState};
    use super::*;

    #[test]
    fn the_holders_of_a_real_port_and_a_real_file_are_found() {
        // Another spelling of the root lifts the deadline, which a loaded machine could miss.
        let context = Context::on(Host { root: "/proc/self/root".into(), ..Host::this() }, ShellState::inherited());
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let file = tempfile::NamedTempFile::new().unwrap();
        let holders = [
            context.port_holder(listener.local_addr().unwrap().port()),
            context.file_holder(file.path().to_str().unwrap()),
        ];
        assert_eq!(holders.map(|holder| holder.map(|process| process.pid)), [Some(std::process::id()); 2]);
    }
}
