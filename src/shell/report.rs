//! What the hook runs after a failed command. As the shell's child it has the shell's present
//! directory and environment; the rest comes on standard input.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::description::Description;
use super::pane::{self, Pane};
use crate::config::{Escalate, Paths, Settings};
use crate::context::ShellState;
use crate::failure::Deed;
use crate::learn::Notebook;
use crate::link::{Reply, Report, Request, Session, Verdict};
use crate::syntax::Shell;
use crate::ui::{self, Look};

/// What is to follow a report.
pub struct Sequel {
    /// The agent looks at the failure at once.
    pub escalates: bool,
    /// The hooks keep the next lines, for [`report_successes`].
    pub opens_lesson: bool,
}

/// Prints the banner, unless the deadline passes first: then the prompt comes, and the worker keeps
/// the result for `cyx why`.
pub fn report(shell: Shell, exit_code: i32, token: String) -> Result<Sequel> {
    let started = Instant::now();
    let Description { typed, execution, recent, worked, vi_mode, state } = Description::read()?;
    super::panics::if_asked("report");
    let paths = Paths::find()?;
    let settings = Settings::load(&paths);
    let deadline = started + Duration::from_millis(settings.deadline_ms);
    let session = Session::current().or_else(|| Session::restored(deadline)).context("this terminal has no session")?;
    let key = if vi_mode { settings.vi_key } else { settings.key };
    let look = Look::on_terminal(io::stdout());

    let report = Report {
        token,
        exit_code,
        typed,
        execution,
        key,
        width: look.width,
        recent,
        worked,
        shell: ShellState { shell, ..state },
        paths,
        muted: settings.muted,
        learns: settings.learn,
        pane: None,
    };
    let verdict = ask(&session, report, deadline).inspect_err(|_| drop(start_watchdog(&session)))?;
    let escalate = if verdict.unknown { escalation() } else { Escalate::Off };

    let notices = verdict.notices.iter().map(|notice| ui::notice(notice, look));
    let banner = verdict.diagnosis.iter().map(|found| ui::banner(found, Some(key), look));
    let recalled = verdict.seen_before.iter().map(|precedent| ui::seen_before(precedent, look));
    let hint = (escalate == Escalate::Hint).then(|| ui::ask_hint(key, look));
    let text: String = notices.chain(banner).chain(recalled).chain(hint).collect();
    if !text.is_empty() || escalate == Escalate::Auto {
        // zsh has moved to a fresh line already, which the worker has seen.
        io::stdout().write_all(format!("{}{text}", if verdict.mid_line { "\n" } else { "" }).as_bytes())?;
    }
    Ok(Sequel { escalates: escalate == Escalate::Auto, opens_lesson: verdict.opens_lesson && settings.learn })
}

/// It outlives this process, so that the prompt does not wait for it.
fn start_watchdog(session: &Session) -> io::Result<()> {
    let mut command = Command::new(crate::process::own_file()?);
    command.args(["internal", "watchdog"]).arg(&session.folder).current_dir("/").process_group(0);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(drop)
}

/// After a success that may close a lesson. Returns whether one is still open.
pub fn report_successes() -> Result<bool> {
    let Description { worked, state, .. } = Description::read()?;
    let (session, paths) = (Session::current().context("this terminal has no session")?, Paths::find()?);
    let deadline = Instant::now() + Duration::from_millis(Settings::load(&paths).deadline_ms);
    let request = Request::Worked { lines: worked, cwd: state.cwd };
    let Reply::Lessons { lessons, is_open } = session.ask(&request, deadline)? else { return Ok(false) };
    let look = Look::on_terminal(io::stdout());
    for lesson in lessons.iter().rev() {
        let studied = Notebook(&paths).study(lesson, "your shell");
        io::stdout().write_all(studied.notice.map(|text| ui::notice(&text, look)).unwrap_or_default().as_bytes())?;
        // The request is sent even if the deadline has passed.
        let _ = session.ask(&Request::Enter(studied.solution.into_iter().map(Deed::Solved).collect()), deadline);
    }
    Ok(is_open)
}

/// What follows a failure that no pattern knows. A key that happens to be in the environment is no wish for any.
pub fn escalation() -> Escalate {
    let settings =
        Paths::find().ok().zip(std::env::current_dir().ok()).map(|(paths, cwd)| Settings::here(&paths, &cwd));
    settings.filter(|settings| settings.model.is_some()).map_or(Escalate::Off, |settings| settings.escalate)
}

fn ask(session: &Session, mut report: Report, deadline: Instant) -> Result<Verdict> {
    let mut mid_line = false;
    let read_pane = |report: &mut Report| -> Result<bool> {
        let (text, mid_line) = Pane::current().context("not in a pane")?.text()?;
        report.pane = Some(text);
        Ok(mid_line)
    };
    if pane::is_pane(session) && session.lacks_worker() {
        mid_line = read_pane(&mut report)?;
        Pane::current().context("not in a pane")?.start_worker(&crate::process::own_file()?, session)?;
    }
    loop {
        match session.ask(&Request::Report(Box::new(report.clone())), deadline)? {
            Reply::Verdict(verdict) => return Ok(Verdict { mid_line: mid_line || verdict.mid_line, ..*verdict }),
            Reply::NeedPane if report.pane.is_none() => mid_line = read_pane(&mut report)?,
            _ => return Ok(Verdict::default()),
        }
    }
}
