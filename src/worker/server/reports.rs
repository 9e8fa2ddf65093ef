//! What the server does with the report of a failure, by whichever way it comes.

use std::sync::Arc;
use std::time::Duration;

use nix::unistd::Pid;

use super::{MAX_RECORDS, Server};
use crate::prompt_hook::{escalation_in, make_report, prompt_text};
use crate::ui::{self, TermStyle};
use crate::worker::meaning_search::Found;
use crate::worker::{OutputSource, typed};
use cyx_core::config::{Escalate, Paths, Settings};
use cyx_core::failure::{Execution, Failure, FailureEvent, IgnoreReason, Silence};
use cyx_core::log::{self, LogError};
use cyx_core::process::INTERRUPTED;
use cyx_core::state::ShellState;
use cyx_core::syntax::{Line, expand_aliases};
use cyx_engine::context::Context;
use cyx_engine::diagnose::{self, Recording};
use cyx_shell::ipc::{DirectAnswer, DirectReport, FailureRecord, Report, ReportReply, TypedLine};

/// For the listener to catch up with a command's output.
const OUTPUT_TIMEOUT: Duration = Duration::from_secs(3);

pub(super) struct Answered {
    token: String,
    reply: ReportReply,
    /// The prompt came without it.
    is_missed: bool,
}

impl Server {
    /// Diagnoses a made-up failure on a machine with no files, so that the first real one does not wait for tables to be
    /// indexed and code to be read in.
    pub(super) fn warm_up(&mut self) {
        let mut recorder = self.diagnoser.recorder(None);
        recorder.feed(b"cat: notes: Permission denied\r\n");
        let failure = recorder.finish().into_failure("cat notes".into(), 1);
        let context = Arc::new(Context::new(ShellState::default()).elsewhere());
        let found =
            diagnose::diagnose(&failure, &self.shared.libraries.latest(), &context, &self.diagnoser.track_record());
        found.diagnosis.inspect(|it| drop(ui::banner(it, None, TermStyle::PLAIN)));
    }

    /// Answers the hook that has left its report in the session's folder, if one has.
    pub(super) fn answer_direct_reports(&mut self, leader: Option<Pid>) {
        for token in self.shared.output.tokens() {
            let Some(bytes) = self.session.take_direct_report(&token) else { continue };
            let answer = DirectReport::parse(&bytes, leader).and_then(|report| self.direct_answer(report, &token));
            let sent = self.session.answer_directly(&token, &answer.unwrap_or(DirectAnswer::UseProcess));
            if sent.or_debug("the hook no longer waits").is_some() {
                self.session.clear_missed_banner();
            }
        }
    }

    /// None where it takes a process, as the agent does.
    fn direct_answer(&mut self, direct: DirectReport, token: &str) -> Option<DirectAnswer> {
        let DirectReport { exit_code, columns, input } = direct;
        let paths = Paths::of(&input.state).ok()?;
        let settings = Settings::load(&paths);
        let term_style = TermStyle::new(columns, |name| input.state.env.get(name).cloned());
        let report = make_report(input, exit_code, token.to_owned(), term_style, paths, &settings);
        let key = report.key;
        let reply = self.reply_to(report)?;
        let escalate = match reply.is_unknown {
            true => escalation_in(&self.diagnoser.paths, &self.diagnoser.state),
            false => Escalate::Off,
        };
        let text = prompt_text(&reply, escalate, key, term_style);
        tracing::debug!(status = exit_code, "the prompt gets {} lines", text.lines().count());
        (escalate != Escalate::Auto).then_some(DirectAnswer::Banner { text, opens_lesson: reply.opens_lesson })
    }

    /// None if the report must come again with the pane's text.
    pub(super) fn reply_to(&mut self, report: Report) -> Option<ReportReply> {
        if let Some(answered) = self.answered.iter().find(|it| it.token == report.token) {
            return Some(answered.reply.clone());
        }
        let token = report.token.clone();
        let is_deaf = |server: &Self| server.source == OutputSource::Pane && !server.shared.output.is_listening();
        let reply = match self.output_of(&report) {
            Some((command, recording)) => self.handle_report(report, command, recording),
            None if report.pane.is_none() && is_deaf(self) => return None,
            None => {
                log::follow(&report.shell);
                tracing::debug!(status = report.exit_code, "no fix, because {}", IgnoreReason::OutputMissed);
                self.shared.fixes.fail("");
                self.ignore(typed::line(&report.typed, ""), report.exit_code, IgnoreReason::OutputMissed);
                ReportReply::default()
            }
        };
        self.answered.truncate(MAX_RECORDS - 1);
        self.answered.push_front(Answered { token, reply: reply.clone(), is_missed: false });
        Some(reply)
    }

    /// Never waits for the output, which may have been lost with an earlier worker.
    pub(super) fn answer_late_report(&mut self) {
        let Some(report) = self.late_report.take() else { return };
        let token = report.token.clone();
        // A pane's text is always at hand, and must not take the fixes of a later failure off the key.
        if self.shared.output.tokens().contains(&token) || (report.pane.is_some() && self.answered.is_empty()) {
            self.reply_to(report);
        } else if self.answered.iter().all(|it| it.token != token) {
            self.late_report = Some(report);
        }
        self.note_missed(&token);
    }

    /// The key shows the banner first, if no other failure has come since.
    pub(super) fn note_missed(&mut self, token: &str) {
        if let Some(Answered { reply, is_missed: is_missed @ false, .. }) =
            self.answered.front_mut().filter(|it| it.token == token)
            && (reply.diagnosis.is_some() || reply.seen_before.is_some())
        {
            *is_missed = true;
            self.shared.fixes.mark_banner_missed();
        }
    }

    fn output_of(&self, report: &Report) -> Option<(String, Recording)> {
        if let Some(pane) = &report.pane {
            let (command, output) = typed::cut_from_pane(&report.typed, pane)?;
            return Some((command, Recording { output, ..Recording::default() }));
        }
        let timeout = if report.is_repeat { Duration::ZERO } else { OUTPUT_TIMEOUT };
        let ended = self.shared.output.take(&report.token, timeout)?;
        Some((typed::line(&report.typed, &ended.echo), ended.recording?))
    }

    fn handle_report(&mut self, report: Report, command: String, recording: Recording) -> ReportReply {
        cyx_shell::panics::inject_for_test("worker");
        let Report { shell: state, paths, .. } = report;
        for line in &report.worked {
            // The hooks report at once a line that may close a lesson, so these are only steps.
            self.tracker.worked(line, &state.cwd);
        }
        let mid_line = recording.screen_state.mid_line;
        let mut failure = recording.into_failure(command, report.exit_code);
        if is_about_cyx(&expand_aliases(&failure.command, &state.aliases)) {
            return ReportReply::default();
        }
        // Ctrl-C leaves the last fixes on the key, and so does a pipeline that ended with 0, unless it gets its own.
        let tried = if matches!(report.exit_code, 0 | INTERRUPTED) {
            Vec::new()
        } else {
            self.shared.fixes.fail(&failure.command)
        };
        failure.execution = Execution { tried, ..report.execution };
        // Of a block that was pasted into bash, the line is only the last command.
        failure.execution.directory.take_if(|_| matches!(report.typed, TypedLine::History { added: 2.., .. }));

        self.diagnoser.paths = paths.clone();
        self.diagnoser.state = state.clone();
        let assessment = self.diagnoser.assess(&failure);
        if report.exit_code == 0 && assessment.diagnosis.is_none() {
            if !failure.is_hidden() {
                self.tracker.worked(&failure.command, &state.cwd);
            }
            return ReportReply::default();
        } else if let Some(reason) = assessment.ignored() {
            self.ignore(failure.command, report.exit_code, reason);
            return ReportReply::default();
        }
        assessment.track(&mut self.tracker, &state.cwd);
        self.shared.db_writer.set_shell(paths, state.clone());
        self.events.extend(self.shared.fix_tracker.failed(&failure.command, &assessment));
        let started_in = failure.execution.directory.clone();
        let may_recall = self.diagnoser.may_recall_by_meaning(&assessment);
        // A person who got no answer often tries again, and by then the search is done.
        let by_meaning = self.search.end(&failure).filter(|_| may_recall);
        self.events.extend(assessment.events);
        self.events.extend(by_meaning.iter().map(|it| FailureEvent::Recalled { error: it.seen.error.clone() }));
        let mut seen_before = None;
        if let Some(diagnosis) = &assessment.diagnosis {
            self.offer_fixes(failure, diagnosis, &ui::shown(diagnosis, report.key, report.width));
        } else if let Some(found) = assessment.seen_before.map(Found::from).or(by_meaning) {
            seen_before = Some(self.offer_remedy(failure, found, report.key, report.width));
        } else if may_recall {
            self.shared.fixes.await_recall(&failure.command, &state.cwd);
            let as_run = Failure { command: assessment.expanded.clone(), ..assessment.failure.clone() };
            self.search.request(failure, as_run, state.clone());
        }
        self.remember(FailureRecord {
            failure: assessment.failure,
            cwd: state.cwd,
            started_in,
            diagnosis: assessment.diagnosis.clone(),
            recalled: seen_before.as_ref().and_then(|recalled| recalled.remedy.clone()),
            silence: assessment.silence,
            near_misses: assessment.near_misses,
            shell: state.shell,
            expanded: assessment.expanded,
            recent: report.recent,
            ..FailureRecord::default()
        });

        // One at a time. Each counts as told only once it is taken, so the others come with later failures.
        self.shown_problems.retain(|problem| assessment.pattern_problems.contains(problem));
        let notice = (self.shared.db_writer.next_notice())
            .or_else(|| self.new_problem_notice(assessment.pattern_problems))
            .or_else(|| assessment.project?.notice());
        ReportReply {
            diagnosis: assessment.diagnosis,
            notice,
            mid_line,
            is_unknown: assessment.is_unknown,
            opens_lesson: assessment.opens_lesson,
            seen_before,
        }
    }

    /// It is kept for `cyx why` alone, and without its output.
    fn ignore(&mut self, command: String, exit_code: i32, reason: IgnoreReason) {
        let failure = Failure { command, exit_code, ..Failure::default() };
        self.ignored =
            Some(FailureRecord { failure, silence: Some(Silence::Ignored(reason)), ..FailureRecord::default() });
    }

    /// The first of the problems that are new, since a screenful of them would bury the failure.
    fn new_problem_notice(&mut self, problems: Vec<String>) -> Option<String> {
        let mut new = problems.iter().filter(|problem| !self.shown_problems.contains(problem));
        let notice = new.next().map(|first| match new.count() {
            0 => first.clone(),
            more => format!("{first} (and {more} more: see `cyx doctor`)"),
        });
        self.shown_problems = problems;
        notice
    }
}

/// `cyx fix 9` must not take the place of the failure that it is about, and `cyx run` has its own banner.
fn is_about_cyx(line: &Line) -> bool {
    line.commands.last().is_some_and(|command| command.name() == "cyx")
}
