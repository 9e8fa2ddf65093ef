//! The worker's socket, which is bound again if a cleaner of temporary files has removed it.

use std::fs::{self, Permissions};
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixListener, UnixStream};

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::unistd::Pid;

use cyx_shell::ipc::Session;

pub struct Socket {
    session: Session,
    leader: Option<Pid>,
    listener: UnixListener,
    /// Readable when something of the session's is missing.
    wake: UnixStream,
}

impl Socket {
    /// Also returns a function for another thread to call when a client is about to come.
    pub fn bind(session: Session) -> io::Result<(Self, impl Fn())> {
        let (wake, waker) = UnixStream::pair()?;
        let files = ["socket", "key", "leader", "worker"].map(|name| session.folder.join(name));
        let check = move || {
            if !files.iter().all(|file| file.exists()) {
                // It fails only once the server has ended.
                let _ = (&waker).write(&[0]);
            }
        };
        Ok((Self { listener: listen(&session)?, leader: session.leader(), session, wake }, check))
    }

    pub fn accept(&mut self) -> io::Result<UnixStream> {
        loop {
            let mut ends = [self.listener.as_fd(), self.wake.as_fd()].map(|end| PollFd::new(end, PollFlags::POLLIN));
            poll(&mut ends, PollTimeout::NONE)?;
            if ends[0].any() == Some(true) || self.wake.read(&mut [0])? == 0 {
                return Ok(self.listener.accept()?.0);
            }
            self.leader.map_or(Ok(()), |leader| self.session.restore(leader))?;
            match self.session.socket().exists() {
                true => self.session.record_worker_pid()?,
                false => self.listener = listen(&self.session)?,
            }
        }
    }
}

fn listen(session: &Session) -> io::Result<UnixListener> {
    // A tmux pane's report takes a session without this note for one whose worker has died.
    session.expect_worker()?;
    // An earlier worker may have left one; if it stays, binding fails.
    let _ = fs::remove_file(session.socket());
    let listener = UnixListener::bind(session.socket())?;
    fs::set_permissions(session.socket(), Permissions::from_mode(0o600))?;
    session.record_worker_pid().map(|()| listener)
}
