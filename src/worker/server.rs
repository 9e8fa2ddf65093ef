//! Answers requests, one at a time, and remembers the latest failures.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::socket::Socket;
use super::{OutputSource, Shared, typed};
use crate::ui;
use cyx_core::config::Paths;
use cyx_core::failure::{Diagnosis, Execution, Failure, FailureEvent, Fix};
use cyx_core::state::ShellState;
use cyx_core::syntax::{Line, expand_aliases};
use cyx_engine::context::Context;
use cyx_engine::diagnose::{self, Finding, Recording, Standing};
use cyx_engine::pattern::Rank;
use cyx_knowledge::learn::{self, LessonTracker};
use cyx_knowledge::store::{PastFix, Store, Time};
use cyx_shell::ipc::{self, FailureRecord, FixChoice, Reply, Report, ReportReply, Request, TypedLine, Visibility};

const MAX_RECORDS: usize = 8;
/// For a client to send its request or take the reply.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(1);
/// For the listener to catch up with a command's output.
const OUTPUT_TIMEOUT: Duration = Duration::from_secs(3);

/// 128 plus SIGINT.
const INTERRUPTED: i32 = 130;

/// What the latest fixes were made from, so that they can be vetted again when one is taken.
struct Origin {
    failure: Failure,
    state: ShellState,
    /// A fix that runs git is made for one branch.
    branch: Option<Option<String>>,
}

pub struct Server {
    shared: Arc<Shared>,
    source: OutputSource,
    /// Newest first.
    records: VecDeque<FailureRecord>,
    /// Notices that the person has had.
    told: Vec<String>,
    tracker: LessonTracker,
    /// Only for reading, and kept open since opening it would cost each failure.
    store: Option<(Paths, Store)>,
    /// These wait for the reply to go out, so that the clerk takes no time from it.
    events: Vec<FailureEvent>,
    origin: Option<Origin>,
    /// The key has typed one of the latest fixes.
    has_typed: bool,
}

impl Server {
    pub fn new(shared: Arc<Shared>, source: OutputSource) -> Self {
        let (records, told, tracker, store, events) = Default::default();
        Self { shared, source, records, told, tracker, store, events, origin: None, has_typed: false }
    }

    pub fn serve(mut self, mut socket: Socket) {
        self.shared.libraries.latest();
        let identity =
            || cyx_core::process::own_file().and_then(std::fs::metadata).map(|file| (file.dev(), file.ino())).ok();
        let started_as = identity();
        for client in std::iter::repeat_with(|| socket.accept()).flatten() {
            match ipc::receive(&client, CLIENT_TIMEOUT) {
                Ok(Request::Flush) => {
                    let flushed = self.shared.db_writer.flush();
                    let _ = thread::Builder::new().spawn(move || {
                        let _ = flushed.recv();
                        ipc::send(&client, &Reply::Done, CLIENT_TIMEOUT)
                    });
                }
                // A client past its deadline has gone, and the record waits for `cyx why`.
                Ok(request) => {
                    let reply = self.answer(request);
                    let is_banner = matches!(&reply, Reply::ReportReply(verdict) if verdict.diagnosis.is_some());
                    if ipc::send(&client, &reply, CLIENT_TIMEOUT).is_err() && is_banner {
                        self.shared.latest.miss_banner();
                    }
                }
                // A client of the next version speaks otherwise, and a worker of that version takes over.
                Err(error) if error.kind() == ErrorKind::InvalidData && identity() != started_as => {
                    std::process::exit(0)
                }
                Err(_) => {}
            }
            self.shared.db_writer.enter(self.events.drain(..));
        }
    }

    fn answer(&mut self, request: Request) -> Reply {
        match request {
            Request::Status => Reply::Status { pid: std::process::id(), listening: self.shared.heard.is_listening() },
            Request::Recent => Reply::Recent(self.records.iter().cloned().collect()),
            Request::Worked { lines, cwd } => {
                let lessons = lines.iter().flat_map(|line| self.tracker.worked(line, &cwd)).collect();
                Reply::Lessons { lessons, is_open: self.tracker.is_open() }
            }
            Request::Offer { line, cwd } => {
                self.offer(line, cwd);
                Reply::Done
            }
            Request::Hand(line) => {
                self.shared.latest.hand(&line);
                self.shared.offer.hand(line);
                Reply::Done
            }
            Request::Fixes { cwd, edit_line } => Reply::Fixes(self.choices(&cwd, edit_line.as_deref())),
            Request::Enter(events) => {
                self.events.extend(events);
                Reply::Done
            }
            Request::Flush => Reply::Done,
            Request::Report(report) => match self.output_of(&report) {
                Some((command, recording)) => Reply::ReportReply(Box::new(self.judge(*report, command, recording))),
                None if self.source == OutputSource::Pane
                    && report.pane.is_none()
                    && !self.shared.heard.is_listening() =>
                {
                    Reply::NeedPane
                }
                None => {
                    self.shared.latest.fail("");
                    Reply::ReportReply(Box::default())
                }
            },
        }
    }

    fn output_of(&self, report: &Report) -> Option<(String, Recording)> {
        if let Some(pane) = &report.pane {
            let (command, output) = typed::cut_from_pane(&report.typed, pane)?;
            return Some((command, Recording { output, ..Recording::default() }));
        }
        let ended = self.shared.heard.take(&report.token, OUTPUT_TIMEOUT)?;
        Some((typed::line(&report.typed, &ended.echo), ended.recording?))
    }

    fn judge(&mut self, report: Report, command: String, recording: Recording) -> ReportReply {
        cyx_shell::panics::if_asked("worker");
        report.worked.iter().for_each(|line| _ = self.tracker.worked(line, &report.shell.cwd));
        let seen = recording.seen;
        let mut failure = recording.into_failure(command, report.exit_code);
        let line = expand_aliases(&failure.command, &report.shell.aliases);
        if is_about_cyx(&line) || report.exit_code == INTERRUPTED {
            return ReportReply::default();
        }
        failure.execution = Execution { tried: self.shared.latest.fail(&failure.command), ..report.execution };
        // Of a block that was pasted into bash, the line is only the last command.
        failure.execution.directory.take_if(|_| matches!(report.typed, TypedLine::History { added: 2.., .. }));
        match diagnose::standing(&failure, &line) {
            _ if seen.full_screen => return ReportReply::default(),
            Standing::Ignored => return ReportReply::default(),
            Standing::Narrowed { output, .. } => failure.output = output,
            Standing::Ordinary => {}
        }

        self.shared.db_writer.settle(report.paths.clone(), report.shell.clone());
        self.events.extend(self.shared.offer.failed(&failure.command));
        let (sources, project) = diagnose::sources(&report.paths, &report.shell.cwd);
        let library = self.shared.libraries.of(sources);
        let track = self.store(&report.paths).and_then(|store| store.track_record().ok()).unwrap_or_default();
        let cwd = report.shell.cwd.clone();
        let shell = report.shell.shell;
        let context = Arc::new(Context::new(report.shell));
        let Finding { diagnosis, is_known } = diagnose::diagnose(&failure, &library, &context, &track, &report.muted);
        // A launcher's output is kept only if it is known to be the launcher's own.
        if diagnosis.is_none() && matches!(diagnose::standing(&failure, &line), Standing::Narrowed { .. }) {
            failure.output.clear();
        }
        self.records.truncate(MAX_RECORDS - 1);
        // A line that was kept out of history is not learned from, nor sent to a model unless the person asks.
        let is_hidden = failure.command.starts_with(' ') || line.text.is_empty();
        let is_telling = !failure.output.trim().is_empty() && !is_hidden;
        let is_guess =
            |found: &Diagnosis| library.find(&found.pattern).is_some_and(|it| it.pattern().rank >= Rank::General);
        let unknown = is_telling && !is_known;
        let opens_lesson = is_telling && (!is_known || diagnosis.as_ref().is_some_and(is_guess));
        let as_run = Failure { command: line.text.clone(), ..failure.clone() };
        if opens_lesson {
            self.tracker.failed(&as_run, &cwd, diagnosis.as_ref());
        }
        let seen_before =
            (unknown && report.learns).then(|| self.seen_before(&report.paths, &as_run, &context)).flatten();
        if let Some(diagnosis) = &diagnosis {
            if !is_hidden {
                self.shared.offer.make(diagnosis.clone());
            }
            let shown = ui::shown(diagnosis, report.key, report.width);
            self.shared.latest.offer(&failure.command, &cwd, &diagnosis.fixes, &shown);
            let runs_git = diagnosis.fixes.iter().any(|fix| fix.command.as_ref().is_some_and(|it| it.contains("git ")));
            let branch = runs_git.then(|| branch(&context));
            self.origin = Some(Origin { failure: failure.clone(), state: context.state.clone(), branch });
            self.has_typed = false;
        }
        if unknown || (diagnosis.is_some() && !is_hidden) {
            let pattern = diagnosis.as_ref().map(|diagnosis| diagnosis.pattern.clone());
            self.events.push(FailureEvent::Failed { failure: as_run, pattern, way: "shell".into() });
            self.events.extend(
                seen_before.iter().map(|it| FailureEvent::Recalled { error: it.solved.solution.error.clone() }),
            );
        }
        let expanded = line.text;
        let recent = report.recent;
        let record = FailureRecord {
            failure,
            cwd,
            diagnosis: diagnosis.clone(),
            shell,
            expanded,
            recent,
            time: Time::now().to_string(),
        };
        self.records.push_front(record);

        let mut notices = self.untold(library.problems.clone());
        notices.extend(project.and_then(|project| project.notice()));
        notices.extend(self.shared.db_writer.notices());
        ReportReply {
            diagnosis,
            notices,
            mid_line: seen.mid_line,
            unknown,
            opens_lesson,
            seen_before: seen_before.as_ref().map(PastFix::summary),
        }
    }

    /// `edit_line` is given by the key.
    fn choices(&mut self, cwd: &Path, edit_line: Option<&str>) -> Result<Vec<FixChoice>, String> {
        let latest = &self.shared.latest;
        let is_on_line = |choice: &FixChoice| {
            choice.fix.as_ref().is_ok_and(|fix| fix.command.as_deref() == edit_line.map(str::trim_start))
        };
        if self.has_typed && !self.shared.heard.is_listening() && !latest.choices(cwd)?.iter().any(is_on_line) {
            latest.assume_taken();
        }
        latest.choices(cwd)?;
        self.has_typed |= edit_line.is_some();
        let Some(origin) = &self.origin else { return latest.choices(cwd) };
        // Files, locks and processes may have changed since the banner.
        let context = Arc::new(Context::new(origin.state.clone()));
        let library = self.shared.libraries.latest();
        if origin.branch.as_ref().is_some_and(|then| *then != branch(&context)) {
            return Err("the last fixes were made for another branch".into());
        }
        let track = self.store.as_ref().and_then(|(_, store)| store.track_record().ok()).unwrap_or_default();
        let now = diagnose::diagnose(&origin.failure, &library, &context, &track, &[]).diagnosis;
        let still = |fix: Fix| {
            let mut fixes = now.iter().flat_map(|diagnosis| &diagnosis.fixes);
            let same = fixes
                .find(|it| it.command == fix.command)
                .map(|it| if it.command.is_some() { it.clone() } else { fix });
            same.ok_or_else(|| "that fix no longer applies, since something has changed; run the command again".into())
        };
        Ok(latest.choices(cwd)?.into_iter().map(|it| FixChoice { fix: it.fix.and_then(still), ..it }).collect())
    }

    fn store(&mut self, paths: &Paths) -> Option<&Store> {
        let kept = self.store.take().filter(|(opened, store)| opened == paths && store.is_current());
        self.store = kept.or_else(|| Some((paths.clone(), Store::peek(paths)?)));
        self.store.as_ref().map(|(_, store)| store)
    }

    /// By words alone: the model would take longer to load than a prompt may wait.
    fn seen_before(&mut self, paths: &Paths, failure: &Failure, context: &Context) -> Option<PastFix> {
        learn::seen_before(self.store(paths)?, failure, (context, paths), None, 1).ok()?.pop()
    }

    fn offer(&mut self, line: String, cwd: PathBuf) {
        if self.records.is_empty() {
            self.records.push_front(FailureRecord::default());
        }
        let state = self.origin.take().map_or_else(ShellState::inherited, |origin| origin.state);
        let fix = diagnose::fix_of(line, &Context::new(ShellState { cwd: cwd.clone(), ..state }));
        self.shared.latest.offer("", &cwd, std::slice::from_ref(&fix), &[Visibility::Whole]);
        self.has_typed = false;
        let record = &mut self.records[0];
        record.cwd = cwd;
        record.diagnosis = Some(Diagnosis {
            pattern: "cyx/ask".into(),
            source: "the agent".into(),
            cause: "This must run in your own shell.".into(),
            matched_line: String::new(),
            fixes: vec![fix],
        });
    }

    /// The first of the problems that are new, since a screenful of them would bury the failure.
    fn untold(&mut self, problems: Vec<String>) -> Vec<String> {
        let mut new = problems.iter().filter(|problem| !self.told.contains(problem));
        let notice = new.next().map(|first| match new.count() {
            0 => first.clone(),
            more => format!("{first} (and {more} more: see `cyx doctor`)"),
        });
        self.told = problems;
        notice.into_iter().collect()
    }
}

fn branch(context: &Context) -> Option<String> {
    context.git()?.branch(context)
}

/// `cyx fix 9` must not take the place of the failure that it is about, and `cyx run` has its own banner.
fn is_about_cyx(line: &Line) -> bool {
    line.commands.last().is_some_and(|command| command.name() == "cyx")
}
