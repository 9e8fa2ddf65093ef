//! Answers requests, one at a time, and remembers the latest failures.

mod offers;

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::meaning_search::{Found, MeaningSearch};
use super::socket::Socket;
use super::{OutputSource, Shared, typed};
use crate::ui;
use cyx_core::config::Paths;
use cyx_core::failure::{Execution, Failure, FailureEvent, IgnoreReason, Silence};
use cyx_core::log::{self, LogError};
use cyx_core::process::INTERRUPTED;
use cyx_core::state::ShellState;
use cyx_core::syntax::{Line, expand_aliases};
use cyx_engine::diagnose::Recording;
use cyx_knowledge::diagnoser::Diagnoser;

use cyx_knowledge::learn::LessonTracker;
use cyx_knowledge::store::Time;
use cyx_shell::ipc::{self, FailureRecord, Reply, Report, ReportReply, Request, Session, TypedLine};
use offers::Origin;

const MAX_RECORDS: usize = 8;
/// For a client to send its request or take the reply.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(1);
/// For the listener to catch up with a command's output.
const OUTPUT_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Server {
    shared: Arc<Shared>,
    source: OutputSource,
    /// Newest first.
    records: VecDeque<FailureRecord>,
    /// The last failure, if it came after those and no pattern was tried on it.
    ignored: Option<FailureRecord>,
    /// Notices that the person has had.
    shown_problems: Vec<String>,
    tracker: LessonTracker,
    diagnoser: Diagnoser,
    /// These wait for the reply to go out, so that writing them takes no time from it.
    events: Vec<FailureEvent>,
    origin: Option<Origin>,
    search: MeaningSearch,
    /// The key has typed one of the latest fixes.
    key_was_pressed: bool,
}

impl Server {
    pub fn new(shared: Arc<Shared>, session: Session, source: OutputSource, paths: Paths) -> Self {
        let mut diagnoser =
            Diagnoser::new("shell", paths, ShellState::default()).sharing(Arc::clone(&shared.libraries));
        // The line that started this terminal's shell says nothing of the lines that are typed in it.
        diagnoser.is_private = false;
        Self {
            shared,
            source,
            records: VecDeque::new(),
            ignored: None,
            shown_problems: Vec::new(),
            tracker: LessonTracker::default(),
            diagnoser,
            events: Vec::new(),
            origin: None,
            search: MeaningSearch::new(session),
            key_was_pressed: false,
        }
    }

    pub fn serve(mut self, mut socket: Socket) {
        self.shared.libraries.latest();
        let identity =
            || cyx_core::process::own_binary().and_then(std::fs::metadata).map(|file| (file.dev(), file.ino())).ok();
        let started_as = identity();
        for client in std::iter::repeat_with(|| socket.accept().or_warn("cannot accept a client")).flatten() {
            match ipc::receive(&client, CLIENT_TIMEOUT) {
                Ok(Request::Flush) => {
                    let flushed = self.shared.db_writer.flush();
                    let wait = move || {
                        // The sender hangs up when all is written.
                        let _ = flushed.recv();
                        ipc::send(&client, &Reply::Done, CLIENT_TIMEOUT).or_debug("cannot confirm the flush");
                    };
                    thread::Builder::new().spawn(wait).or_warn("cannot start a thread");
                }
                // A client past its deadline has gone, and the record waits for `cyx why`.
                Ok(request) => {
                    let reply = self.answer(request);
                    let is_banner = matches!(&reply, Reply::Report(verdict) if verdict.diagnosis.is_some() || verdict.seen_before.is_some());
                    if ipc::send(&client, &reply, CLIENT_TIMEOUT).or_debug("the client has gone").is_none() && is_banner
                    {
                        self.shared.fixes.mark_banner_missed();
                    }
                }
                // cyx was upgraded and its requests have changed. Ending lets a worker of the new version start.
                Err(error) if error.kind() == ErrorKind::InvalidData && identity() != started_as => {
                    tracing::debug!("cyx was upgraded, so this worker ends");
                    std::process::exit(0)
                }
                // `Session::has_worker` connects and says nothing.
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => {}
                Err(error) => tracing::warn!("cannot read a request: {}", error.kind()),
            }
            self.shared.db_writer.write(self.events.drain(..));
            self.search.start_if_due(&self.diagnoser.paths);
        }
    }

    fn answer(&mut self, request: Request) -> Reply {
        match request {
            Request::Status => Reply::Status { pid: std::process::id(), listening: self.shared.output.is_listening() },
            Request::Recent => Reply::Recent(self.records.iter().cloned().collect()),
            Request::LastIgnored => Reply::LastIgnored(self.ignored.clone().map(Box::new)),
            Request::Worked { lines, cwd } => {
                let lessons = lines.iter().flat_map(|line| self.tracker.worked(line, &cwd)).collect();
                Reply::Lessons { lessons, is_open: self.tracker.is_open() }
            }
            Request::Offer { line, cwd, by } => {
                self.offer(line, cwd, &by);
                Reply::Done
            }
            Request::OfferDraft { draft, cwd } => {
                self.shared.fixes.offer_draft(draft, &cwd);
                Reply::Done
            }
            Request::KeyOffer { cwd } => Reply::KeyOffer(self.key_offer(&cwd)),
            Request::DraftKept => {
                self.shared.fixes.end_draft();
                Reply::Done
            }
            Request::RecallJob => Reply::RecallJob(self.search.hand_out().map(Box::new)),
            Request::Recalled { job, seen, solution } => {
                self.search.finish(job, Found { seen, solution });
                Reply::Done
            }
            Request::ShowRecalled { cwd, key, width } => {
                Reply::Recalled(self.show_recalled(&cwd, key, width).map(Box::new))
            }
            Request::Repaired(failure) => {
                self.shared.fixes.fail("");
                self.records.iter_mut().for_each(|record| record.is_repaired = true);
                failure.into_iter().for_each(|record| self.remember(*record));
                Reply::Done
            }
            Request::FixHandedOver(line) => {
                self.shared.fixes.hand_to_shell(&line);
                self.shared.fix_tracker.hand_to_shell(line);
                Reply::Done
            }
            Request::Fixes { cwd, edit_line } => Reply::Fixes(self.choices(&cwd, edit_line.as_deref())),
            Request::Record(events) => {
                self.events.extend(events);
                Reply::Done
            }
            Request::Flush => Reply::Done,
            Request::Report(report) => match self.output_of(&report) {
                Some((command, recording)) => Reply::Report(Box::new(self.handle_report(*report, command, recording))),
                None if self.source == OutputSource::Pane
                    && report.pane.is_none()
                    && !self.shared.output.is_listening() =>
                {
                    Reply::NeedPane
                }
                None => {
                    log::follow(&report.shell);
                    tracing::debug!(status = report.exit_code, "no fix, because {}", IgnoreReason::OutputMissed);
                    self.shared.fixes.fail("");
                    self.ignore(typed::line(&report.typed, ""), report.exit_code, IgnoreReason::OutputMissed);
                    Reply::Report(Box::default())
                }
            },
        }
    }

    fn output_of(&self, report: &Report) -> Option<(String, Recording)> {
        if let Some(pane) = &report.pane {
            let (command, output) = typed::cut_from_pane(&report.typed, pane)?;
            return Some((command, Recording { output, ..Recording::default() }));
        }
        let ended = self.shared.output.take(&report.token, OUTPUT_TIMEOUT)?;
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

    fn remember(&mut self, record: FailureRecord) {
        self.ignored = None;
        self.records.truncate(MAX_RECORDS - 1);
        self.records.push_front(FailureRecord { time: Time::now().to_string(), ..record });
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
