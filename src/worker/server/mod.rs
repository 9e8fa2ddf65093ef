//! Answers requests, one at a time, and remembers the latest failures.

mod offers;
mod reports;

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::meaning_search::{Found, MeaningSearch};
use super::socket::{Event, Socket};
use super::{OutputSource, Shared};
use cyx_core::config::Paths;
use cyx_core::failure::FailureEvent;
use cyx_core::log::LogError;
use cyx_core::state::ShellState;
use cyx_knowledge::diagnoser::Diagnoser;
use cyx_knowledge::learn::LessonTracker;
use cyx_knowledge::store::Time;
use cyx_shell::ipc::{self, FailureRecord, Reply, Report, Request, Session};
use offers::Origin;
use reports::Answered;

const MAX_RECORDS: usize = 8;
/// For a client to send its request or take the reply.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Server {
    shared: Arc<Shared>,
    session: Session,
    source: OutputSource,
    /// Newest first. They are kept since a report may come a second time by another way.
    answered: VecDeque<Answered>,
    /// One that missed its deadline, until the listener has its output.
    late_report: Option<Report>,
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
            session: session.clone(),
            source,
            answered: VecDeque::new(),
            late_report: None,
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
        let started_as = binary_identity();
        self.warm_up();
        loop {
            match socket.next_event().or_warn("cannot accept a client") {
                Some(Event::Client(client)) => self.serve_client(client, started_as),
                Some(Event::CommandFailed { needs_restoring }) => {
                    if needs_restoring {
                        // Once the terminal has closed, the folder is to stay removed.
                        self.shared.output.while_listening(|| socket.restore().or_warn("cannot restore the session"));
                    }
                    self.answer_late_report();
                    self.answer_direct_reports(socket.leader);
                }
                None => {}
            }
            self.shared.db_writer.write(self.events.drain(..));
            self.search.start_if_due(&self.diagnoser.paths);
        }
    }

    fn serve_client(&mut self, client: UnixStream, started_as: Option<(u64, u64)>) {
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
            Ok(request) => {
                let token = if let Request::Report(report) = &request { Some(report.token.clone()) } else { None };
                let is_sent = ipc::send(&client, &self.answer(request), CLIENT_TIMEOUT).or_debug("the client has gone");
                // Its deadline has passed. The watchdog says so too, but the key may be quicker.
                token.filter(|_| is_sent.is_none()).inspect(|token| self.note_missed(token));
            }
            // cyx was upgraded and its requests have changed. Ending lets a worker of the new version start.
            Err(error) if error.kind() == ErrorKind::InvalidData && binary_identity() != started_as => {
                tracing::debug!("cyx was upgraded, so this worker ends");
                std::process::exit(0)
            }
            // `Session::has_worker` connects and says nothing.
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {}
            Err(error) => tracing::warn!("cannot read a request: {}", error.kind()),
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
            Request::Report(report) => self.reply_to(*report).map_or(Reply::NeedPane, |it| Reply::Report(Box::new(it))),
            Request::LateReport(report) => {
                self.late_report = Some(*report);
                self.answer_late_report();
                Reply::Done
            }
            Request::BannerShown => {
                self.shared.fixes.mark_banner_shown();
                Reply::Done
            }
        }
    }

    fn remember(&mut self, record: FailureRecord) {
        self.ignored = None;
        self.records.truncate(MAX_RECORDS - 1);
        self.records.push_front(FailureRecord { time: Time::now().to_string(), ..record });
    }
}

fn binary_identity() -> Option<(u64, u64)> {
    cyx_core::process::own_binary().and_then(std::fs::metadata).map(|file| (file.dev(), file.ino())).ok()
}
