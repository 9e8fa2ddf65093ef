//! What the hook runs after a failed command, unless the worker has answered it directly. As the shell's child it has the
//! shell's present directory and environment; the rest comes on standard input.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::ui::{self, TermStyle};
use cyx_core::config::{Escalate, Key, Paths, Settings};
use cyx_core::failure::FailureEvent;
use cyx_core::log::LogError;
use cyx_core::state::ShellState;
use cyx_core::syntax::Shell;
use cyx_engine::context::Context as ShellContext;
use cyx_knowledge::learn::{Learned, LearnedPatterns};
use cyx_shell::ipc::{self, Reply, Report, ReportReply, Request, Session};
use cyx_shell::{HookInput, marks};

/// What is to follow a report.
pub struct FollowUp {
    /// The agent looks at the failure at once.
    pub escalates: bool,
    /// The hooks keep the next lines, for [`report_successes`].
    pub opens_lesson: bool,
}

/// Prints the banner, unless the deadline passes first: then the prompt comes, and the fix waits on the key.
pub fn report(shell: Shell, exit_code: i32, token: String) -> Result<FollowUp> {
    let now = Instant::now();
    let mut input = HookInput::read()?;
    input.state.shell = shell;
    let started = now.checked_sub(input.waited).unwrap_or(now);
    cyx_shell::panics::inject_for_test("report");
    let paths = Paths::find()?;
    let settings = Settings::load(&paths);
    let deadline = started + Duration::from_millis(settings.deadline_ms);
    let session = Session::current().or_else(|| Session::restored(deadline)).context("this terminal has no session")?;
    let term_style = TermStyle::on_terminal(io::stdout());
    // The hook may have left a direct report that no worker came for.
    let is_repeat = session.take_direct_report(&token).is_none() && !input.waited.is_zero();
    let report = Report { is_repeat, ..make_report(input, exit_code, token, term_style, paths, &settings) };
    let key = report.key;
    let Some(reply) = ipc::send_report(&session, report, started, deadline).or_warn("report") else {
        // The worker may yet open one, and says so when the hooks ask.
        return Ok(FollowUp { escalates: false, opens_lesson: true });
    };
    let escalate = if reply.is_unknown { escalation() } else { Escalate::Off };
    let text = prompt_text(&reply, escalate, key, term_style);
    tracing::debug!(status = exit_code, elapsed = ?started.elapsed(), "the prompt gets {} lines", text.lines().count());
    io::stdout().write_all(text.as_bytes())?;
    Ok(FollowUp { escalates: escalate == Escalate::Auto, opens_lesson: reply.opens_lesson })
}

pub fn make_report(
    input: HookInput,
    exit_code: i32,
    token: String,
    term_style: TermStyle,
    paths: Paths,
    settings: &Settings,
) -> Report {
    let HookInput { typed, execution, recent, worked, vi_mode, state: shell, .. } = input;
    let key = if vi_mode { settings.vi_key } else { settings.key };
    Report {
        token,
        exit_code,
        typed,
        execution,
        key,
        width: term_style.width,
        recent,
        worked,
        shell,
        paths,
        is_repeat: false,
        pane: None,
    }
}

/// What goes between the failed command's output and the prompt.
pub fn prompt_text(reply: &ReportReply, escalate: Escalate, key: Key, term_style: TermStyle) -> String {
    let notice = reply.notice.iter().map(|notice| ui::notice(notice, term_style));
    let banner = reply.diagnosis.iter().map(|found| ui::banner(found, Some(key), term_style));
    let recalled = reply.seen_before.iter().map(|recalled| ui::recalled(recalled, key, term_style));
    // The hint is a notice too, and it names the key.
    let has_remedy = reply.seen_before.as_ref().is_some_and(|recalled| recalled.remedy.is_some());
    let has_hint = escalate == Escalate::Hint && reply.notice.is_none() && !has_remedy;
    let hint = has_hint.then(|| ui::ask_hint(key, term_style));
    let text: String = notice.chain(banner).chain(recalled).chain(hint).collect();
    // zsh has moved to a fresh line already, which the worker has seen.
    let needs_break = reply.mid_line && (!text.is_empty() || escalate == Escalate::Auto);
    if needs_break { format!("\n{text}") } else { text }
}

/// After a success that may close a lesson, or once a search by meaning has found something. Returns whether a lesson
/// is still open.
pub fn report_successes() -> Result<bool> {
    let HookInput { worked, vi_mode, state, .. } = HookInput::read()?;
    let session = Session::current().context("this terminal has no session")?;
    let paths = Paths::find()?;
    let settings = Settings::load(&paths);
    let key = if vi_mode { settings.vi_key } else { settings.key };
    let timeout = Duration::from_millis(settings.deadline_ms);
    // A request is sent even if its answer comes too late.
    let ask = |request| session.ask(&request, Instant::now() + timeout);
    let cwd = state.cwd.clone();
    let Reply::Lessons { lessons, is_open } = ask(Request::Worked { lines: worked, cwd: cwd.clone() })? else {
        return Ok(false);
    };
    let term_style = TermStyle::on_terminal(io::stdout());
    let learned = Learned::from_lessons(&LearnedPatterns(&paths), lessons.iter().rev(), "your shell");
    let text = if !learned.pending.is_empty() {
        let (line, draft) = ui::learned(&learned, &ShellContext::new(state), key, term_style);
        ask(Request::OfferDraft { draft, cwd }).or_debug("the worker has not confirmed the offer");
        offer_mark(&session) + &line
    } else if let Some(problem) = &learned.problem {
        ui::notice(problem, term_style)
    } else if is_open && lessons.is_empty() {
        late_recall(&session, cwd, key, timeout)
    } else {
        String::new()
    };
    if !learned.solutions.is_empty() {
        let events = learned.solutions.into_iter().map(FailureEvent::Solved).collect();
        ask(Request::Record(events)).or_debug("the worker has not confirmed the lesson");
    }
    io::stdout().write_all(text.as_bytes())?;
    Ok(is_open)
}

/// The banner for what a search by meaning has found since the failure; empty if there is nothing.
pub fn late_recall(session: &Session, cwd: PathBuf, key: Key, timeout: Duration) -> String {
    let term_style = TermStyle::on_terminal(io::stdout());
    let request = Request::ShowRecalled { cwd, key, width: term_style.width };
    match session.ask(&request, Instant::now() + timeout).or_debug("the worker does not answer") {
        Some(Reply::Recalled(Some(recalled))) => offer_mark(session) + &ui::recalled(&recalled, key, term_style),
        _ => String::new(),
    }
}

/// The relay tells the worker of only a few successes after a failure, and an offer must lapse by those after it.
fn offer_mark(session: &Session) -> String {
    format!("{}E;{};\x07", marks::opening(&session.key), ipc::OFFER_TOKEN)
}

/// What follows a failure that no pattern knows. Nothing does unless a model is chosen: an API key in the
/// environment does not opt in.
pub fn escalation() -> Escalate {
    Paths::find().map_or(Escalate::Off, |paths| escalation_in(&paths, &ShellState::inherited()))
}

pub fn escalation_in(paths: &Paths, shell: &ShellState) -> Escalate {
    let settings = Settings::in_shell(paths, shell);
    if settings.model.is_some() { settings.escalate } else { Escalate::Off }
}
