//! What the hook runs after a failed command. As the shell's child it has the shell's present
//! directory and environment; the rest comes on standard input.

use std::io::{self, Write};

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::ui::{self, TermStyle};
use cyx_core::config::{Escalate, Paths, Settings};
use cyx_core::failure::FailureEvent;
use cyx_core::log::LogError;
use cyx_core::state::ShellState;
use cyx_core::syntax::Shell;
use cyx_knowledge::learn::LearnedPatterns;
use cyx_shell::HookInput;
use cyx_shell::ipc::{self, Reply, Report, Request, Session};

/// What is to follow a report.
pub struct FollowUp {
    /// The agent looks at the failure at once.
    pub escalates: bool,
    /// The hooks keep the next lines, for [`report_successes`].
    pub opens_lesson: bool,
}

/// Prints the banner, unless the deadline passes first: then the prompt comes, and the worker keeps
/// the result for `cyx why`.
pub fn report(shell: Shell, exit_code: i32, token: String) -> Result<FollowUp> {
    let started = Instant::now();
    let HookInput { typed, execution, recent, worked, vi_mode, state } = HookInput::read()?;
    cyx_shell::panics::inject_for_test("report");
    let paths = Paths::find()?;
    let settings = Settings::load(&paths);
    let deadline = started + Duration::from_millis(settings.deadline_ms);
    let session = Session::current().or_else(|| Session::restored(deadline)).context("this terminal has no session")?;
    let key = if vi_mode { settings.vi_key } else { settings.key };
    let term_style = TermStyle::on_terminal(io::stdout());

    let report = Report {
        token,
        exit_code,
        typed,
        execution,
        key,
        width: term_style.width,
        recent,
        worked,
        shell: ShellState { shell, ..state },
        paths,

        pane: None,
    };
    let reply = ipc::send_report(&session, report, deadline)?;
    let escalate = if reply.is_unknown { escalation() } else { Escalate::Off };

    let notices = reply.notices.iter().map(|notice| ui::notice(notice, term_style));
    let banner = reply.diagnosis.iter().map(|found| ui::banner(found, Some(key), term_style));
    let recalled = reply.seen_before.iter().map(|past_fix| ui::seen_before(past_fix, term_style));
    let hint = (escalate == Escalate::Hint).then(|| ui::ask_hint(key, term_style));
    let text: String = notices.chain(banner).chain(recalled).chain(hint).collect();
    tracing::debug!(status = exit_code, elapsed = ?started.elapsed(), "the prompt gets {} lines", text.lines().count());
    if !text.is_empty() || escalate == Escalate::Auto {
        // zsh has moved to a fresh line already, which the worker has seen.
        io::stdout().write_all(format!("{}{text}", if reply.mid_line { "\n" } else { "" }).as_bytes())?;
    }
    Ok(FollowUp { escalates: escalate == Escalate::Auto, opens_lesson: reply.opens_lesson })
}

/// After a success that may close a lesson. Returns whether one is still open.
pub fn report_successes() -> Result<bool> {
    let HookInput { worked, state, .. } = HookInput::read()?;
    let session = Session::current().context("this terminal has no session")?;
    let paths = Paths::find()?;
    let deadline = Instant::now() + Duration::from_millis(Settings::load(&paths).deadline_ms);
    let request = Request::Worked { lines: worked, cwd: state.cwd };
    let Reply::Lessons { lessons, is_open } = session.ask(&request, deadline)? else { return Ok(false) };
    let term_style = TermStyle::on_terminal(io::stdout());
    for lesson in lessons.iter().rev() {
        let outcome = LearnedPatterns(&paths).learn_from(lesson, "your shell");
        io::stdout()
            .write_all(outcome.notice.map(|text| ui::notice(&text, term_style)).unwrap_or_default().as_bytes())?;
        // The request is sent even if the deadline has passed.
        let events = outcome.solution.into_iter().map(FailureEvent::Solved).collect();
        session.ask(&Request::Record(events), deadline).or_debug("the worker has not confirmed the lesson");
    }
    Ok(is_open)
}

/// What follows a failure that no pattern knows. Nothing does unless a model is chosen: an API key in the
/// environment does not opt in.
pub fn escalation() -> Escalate {
    let settings =
        Paths::find().ok().zip(std::env::current_dir().ok()).map(|(paths, cwd)| Settings::here(&paths, &cwd));
    settings.filter(|settings| settings.model.is_some()).map_or(Escalate::Off, |settings| settings.escalate)
}
