//! A tmux pane. A proxy there would hide the running program from tmux, so the worker listens
//! through `pipe-pane`. Where the person's own pipe is in the way, it is given the pane's text.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, io};

use nix::unistd::ttyname;

use crate::ipc::{OutputSource, worker_command};
use crate::ipc::{Reply, Request, Session};
use cyx_core::log::LogError;
use cyx_core::syntax::Shell;

/// The pane option that names its session, for shells that did not inherit the variable.
const OPTION: &str = "@cyx_session";
const HISTORY_LINES: &str = "-5000";
const MIN_PANE_COLUMNS: usize = 10;

pub(crate) struct Pane {
    id: String,
    piped: bool,
    known: Option<Session>,
}

fn tmux<T: AsRef<OsStr>>(args: impl IntoIterator<Item = T>) -> io::Result<String> {
    let output = Command::new("tmux").arg("-u").args(args).stdin(Stdio::null()).stderr(Stdio::null()).output()?;
    match output.status.success() {
        true => Ok(String::from_utf8_lossy(&output.stdout).into_owned()),
        false => Err(io::Error::other("tmux refused")),
    }
}

impl Pane {
    /// The pane whose terminal this is. Other terminals can inherit tmux's variables.
    pub(crate) fn current() -> Option<Self> {
        let id = env::var("TMUX_PANE").ok().filter(|_| env::var_os("TMUX").is_some())?;
        let format = format!("#{{pane_tty}}\n#{{pane_pipe}}\n#{{{OPTION}}}");
        let answer = tmux(["display-message", "-p", "-t", &id, &format])
            .or_debug("cannot ask tmux about the pane in TMUX_PANE")?;
        let mut fields = answer.lines();
        let own_terminal = ttyname(io::stderr()).or_else(|_| ttyname(io::stdin())).ok();
        let terminal = Path::new(fields.next()?);
        let piped = fields.next()? == "1";
        let known = fields.next().and_then(|folder| Session::open(Path::new(folder)));
        let is_ours =
            own_terminal.as_deref() == Some(terminal) || known.as_ref().is_some_and(Session::is_this_terminal);
        is_ours.then_some(Self { id, piped, known })
    }

    /// The pane's session, made if need be.
    pub(crate) fn session(mut self, exe: &Path) -> io::Result<Session> {
        match self.known.take() {
            Some(session) if session.is_this_terminal() => return Ok(session),
            // After respawn-pane the pipe may still lead to the worker of the shell before.
            Some(stale) if stale.has_worker() => {
                let status = stale.ask(&Request::Status, Instant::now() + Duration::from_secs(1));
                self.piped &= !matches!(status, Ok(Reply::Status { listening: true, .. }));
            }
            _ => {}
        }
        let session = Session::create()?;
        session.claim()?()?;
        session.write("pane", &self.id)?;
        self.start_worker(exe, &session).inspect_err(|_| session.remove())?;
        Ok(session)
    }

    pub(crate) fn start_worker(&self, exe: &Path, session: &Session) -> io::Result<()> {
        let folder = session.folder.to_string_lossy();
        let remember = ["set-option", "-p", "-t", &self.id, OPTION, &folder];
        let mut worker = worker_command(exe, session, OutputSource::Pane);
        session.expect_worker()?;
        if self.piped {
            // It outlives this process, and init reaps it.
            drop(worker.stdin(Stdio::null()).spawn()?);
            return tmux(remember).map(drop);
        }
        let words = std::iter::once(worker.get_program()).chain(worker.get_args()).map(OsStr::to_string_lossy);
        // tmux expands its formats and strftime's in the command, and then hands it to sh.
        let line = format!("exec {}", Shell::Bash.join(words)).replace('#', "##").replace('%', "%%");
        tmux(remember.into_iter().chain([";", "pipe-pane", "-t", &self.id, &line])).map(drop)
    }

    /// What the pane shows and remembers, with wrapped lines joined, and whether the cursor is inside a line.
    pub(crate) fn text(&self) -> io::Result<(String, bool)> {
        let cursor = ["display-message", "-p", "-t", &self.id, "#{cursor_x}", ";"];
        let answer = tmux(cursor.into_iter().chain(["capture-pane", "-p", "-J", "-S", HISTORY_LINES, "-t", &self.id]))?;
        let (column, text) = answer.split_once('\n').unwrap_or_default();
        Ok((without_zsh_mark(text).to_owned(), column != "0"))
    }
}

/// After output with no final newline, zsh prints `%` or `#` and then a row's worth of spaces.
fn without_zsh_mark(text: &str) -> &str {
    let shown = text.trim_end();
    let is_padded = text[shown.len()..].bytes().take_while(|&byte| byte == b' ').count() >= MIN_PANE_COLUMNS;
    shown.strip_suffix(['%', '#']).filter(|_| is_padded).unwrap_or(text)
}

pub(crate) fn is_pane(session: &Session) -> bool {
    session.folder.join("pane").exists()
}
