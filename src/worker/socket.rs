//! The worker's socket, which is bound again if a cleaner of temporary files has removed it.

use std::fs::{self, Permissions};
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixListener, UnixStream};

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::unistd::Pid;

use cyx_core::log::LogError;
use cyx_shell::ipc::Session;

pub struct Socket {
    session: Session,
    pub leader: Option<Pid>,
    listener: UnixListener,
    /// Readable when a command has failed, and closed when no more output comes.
    wake: Option<UnixStream>,
}

pub enum Event {
    Client(UnixStream),
    CommandFailed { needs_restoring: bool },
}

/// The listener's way to tell the server of a failure. It is dropped when no more output comes.
pub struct Waker {
    stream: UnixStream,
    session: Session,
}

impl Waker {
    /// `publish` makes the failure's output available. The folder is looked at before that, while the shell still waits:
    /// later, its removal may be meant.
    pub fn command_failed(&self, publish: impl FnOnce()) {
        let names = ["socket", "key", "leader", "worker", "answers"];
        let needs_restoring = !names.iter().all(|name| self.session.folder.join(name).exists());
        publish();
        // It fails only once the server has ended.
        let _ = (&self.stream).write(&[needs_restoring.into()]);
    }
}

impl Socket {
    pub fn bind(session: Session) -> io::Result<(Self, Waker)> {
        let (wake, stream) = UnixStream::pair()?;
        let waker = Waker { stream, session: session.clone() };
        let socket = Self { listener: listen(&session)?, leader: session.leader(), session, wake: Some(wake) };
        socket.invite_direct_reports();
        Ok((socket, waker))
    }

    /// Clients come first, since one may have an earlier failure to report.
    pub fn next_event(&mut self) -> io::Result<Event> {
        while let Some(wake) = &mut self.wake {
            let mut ends = [self.listener.as_fd(), wake.as_fd()].map(|end| PollFd::new(end, PollFlags::POLLIN));
            poll(&mut ends, PollTimeout::NONE)?;
            let mut message = [0];
            if ends[0].any() == Some(true) {
                break;
            } else if wake.read(&mut message)? > 0 {
                return Ok(Event::CommandFailed { needs_restoring: message == [1] });
            }
            // A direct report is found by its end mark.
            self.session.refuse_direct_reports();
            self.wake = None;
        }
        Ok(Event::Client(self.listener.accept()?.0))
    }

    /// Makes again what is missing from the session's folder.
    pub fn restore(&mut self) -> io::Result<()> {
        self.leader.map_or(Ok(()), |leader| self.session.restore(leader))?;
        match self.session.socket().exists() {
            true => self.session.record_worker_pid()?,
            false => self.listener = listen(&self.session)?,
        }
        self.invite_direct_reports();
        Ok(())
    }

    fn invite_direct_reports(&self) {
        self.session.invite_direct_reports().or_debug("cannot make a FIFO, so each report starts a process");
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
