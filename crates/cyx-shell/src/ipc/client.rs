//! Sends a failure to the worker, and has a worker that hangs replaced.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result};

use super::{Reply, Report, ReportReply, Request, Session};
use crate::pane::{self, Pane};

pub fn send_report(session: &Session, report: Report, deadline: Instant) -> Result<ReportReply> {
    ask(session, report, deadline).inspect_err(|_| drop(start_watchdog(session)))
}

fn ask(session: &Session, mut report: Report, deadline: Instant) -> Result<ReportReply> {
    let mut mid_line = false;
    let read_pane = |report: &mut Report| -> Result<bool> {
        let (text, mid_line) = Pane::current().context("not in a pane")?.text()?;
        report.pane = Some(text);
        Ok(mid_line)
    };
    if pane::is_pane(session) && session.lacks_worker() {
        mid_line = read_pane(&mut report)?;
        Pane::current().context("not in a pane")?.start_worker(&cyx_core::process::own_file()?, session)?;
    }
    loop {
        match session.ask(&Request::Report(Box::new(report.clone())), deadline)? {
            Reply::ReportReply(verdict) => {
                return Ok(ReportReply { mid_line: mid_line || verdict.mid_line, ..*verdict });
            }
            Reply::NeedPane if report.pane.is_none() => mid_line = read_pane(&mut report)?,
            _ => return Ok(ReportReply::default()),
        }
    }
}

/// It outlives this process, so that the prompt does not wait for it.
fn start_watchdog(session: &Session) -> io::Result<()> {
    let mut command = Command::new(cyx_core::process::own_file()?);
    command.args(["internal", "watchdog"]).arg(&session.folder).current_dir("/").process_group(0);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(drop)
}
