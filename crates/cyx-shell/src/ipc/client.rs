//! Sends a failure to the worker. One that is not answered in time still gets there, and a worker that hangs is replaced.

use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail};

use super::session::WORKER_START_TIMEOUT;
use super::{Reply, Report, ReportReply, Request, Session};
use crate::pane::{self, Pane};
use cyx_core::log::LogError;

/// If no answer comes in time, the cause is left in the session for `cyx why`.
pub fn send_report(session: &Session, mut report: Report, started: Instant, deadline: Instant) -> Result<ReportReply> {
    let error = match ask(session, &mut report, deadline) {
        Ok(reply) => {
            session.clear_missed_banner();
            return Ok(reply);
        }
        Err(error) => error,
    };
    let waited = started.elapsed().as_millis();
    let cause = match Instant::now() < deadline || (report.is_repeat && !session.has_worker()) {
        true => format!("the worker ended without an answer ({error:#})"),
        false if session.has_worker() => {
            format!("the worker had not answered after {waited} ms; `deadline_ms` sets the limit")
        }
        false => format!("no worker had started after {waited} ms"),
    };
    session.note_missed_banner(&cause).or_warn("cannot note the missed banner");
    start_watchdog(session, report).or_warn("cannot start the watchdog");
    bail!("no banner, because {cause}")
}

fn ask(session: &Session, report: &mut Report, deadline: Instant) -> Result<ReportReply> {
    if report.is_repeat && !session.has_worker() {
        bail!("it died with the report");
    }
    let mut mid_line = false;
    let read_pane = |report: &mut Report| -> Result<bool> {
        let (text, mid_line) = Pane::current().context("not in a pane")?.text()?;
        report.pane = Some(text);
        Ok(mid_line)
    };
    if pane::is_pane(session) && session.lacks_worker() {
        tracing::warn!("the worker of this tmux pane is gone, so another is started");
        mid_line = read_pane(report)?;
        Pane::current().context("not in a pane")?.start_worker(&cyx_core::process::own_binary()?, session)?;
    }
    loop {
        match session.ask(&Request::Report(Box::new(report.clone())), deadline)? {
            Reply::Report(reply) => {
                return Ok(ReportReply { mid_line: mid_line || reply.mid_line, ..*reply });
            }
            Reply::NeedPane if report.pane.is_none() => mid_line = read_pane(report)?,
            _ => return Ok(ReportReply::default()),
        }
    }
}

/// It outlives this process, so that the prompt does not wait for it.
fn start_watchdog(session: &Session, report: Report) -> io::Result<()> {
    let mut command = Command::new(cyx_core::process::own_binary()?);
    command.args(["internal", "watchdog"]).arg(&session.folder).current_dir("/").process_group(0);
    let child = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let request = serde_json::to_vec(&Request::LateReport(Box::new(report)))?;
    child.stdin.ok_or(io::ErrorKind::BrokenPipe)?.write_all(&request)
}

/// The watchdog. It takes the report on standard input, and waits for a worker that is still starting.
pub fn deliver_late(session: &Session) -> io::Result<()> {
    let mut request = Vec::new();
    io::stdin().read_to_end(&mut request)?;
    session
        .tell(&serde_json::from_slice(&request)?, Instant::now() + WORKER_START_TIMEOUT)
        .or_debug("a late report is lost");
    session.end_worker_if_hung();
    Ok(())
}
