//! How commands reach the worker of their terminal: one JSON request and one JSON reply for each
//! connection, on a socket that only the owner can open. After a failure, the hooks have a shorter way. Neither is a
//! public interface.

mod client;
mod direct;
mod session;
mod worker;

use std::io::{self, BufReader, Read, Write};
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use cyx_core::config::{Key, Paths};
use cyx_core::failure::{
    Diagnosis, Execution, Failure, FailureEvent, Fix, Lesson, NearMiss, SeenBefore, Silence, Solution,
};
use cyx_core::state::ShellState;
use cyx_core::syntax::Shell;

pub use client::{deliver_late, send_report};
pub(crate) use direct::MAX_WAIT_MS;
pub use direct::{DirectAnswer, DirectReport};
pub use session::{SESSION_VARIABLE, Session};
pub(crate) use worker::worker_command;
pub use worker::{OFFER_TOKEN, OutputSource, RECALLED_FILE, WATCHED_COMMANDS};

const MAX_MESSAGE_BYTES: u64 = 16 * 1024 * 1024;

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// A command has failed: diagnose it.
    Report(Box<Report>),
    /// The same, where the prompt has come without the answer.
    LateReport(Box<Report>),
    /// The key has shown the banner that came late.
    BannerShown,
    /// The latest failures, newest first.
    Recent,
    /// The last failure, if it came after those and no pattern was tried on it.
    LastIgnored,
    /// The fixes that may be taken in this directory. The key tells what is on the edit line.
    Fixes {
        cwd: PathBuf,
        edit_line: Option<String>,
    },
    Status,
    /// These lines have succeeded since the last report, in order.
    Worked {
        lines: Vec<String>,
        cwd: PathBuf,
    },
    /// Put this line on the fix key, for the last failure.
    Offer {
        line: String,
        cwd: PathBuf,
        /// The subcommand that offers it.
        by: String,
    },
    /// Put what was just learned on the key, in the place of any fix.
    OfferDraft {
        draft: DraftOffer,
        cwd: PathBuf,
    },
    /// What the key has in this directory besides fixes.
    KeyOffer {
        cwd: PathBuf,
    },
    /// The key has kept the draft.
    DraftKept,
    /// The failure that waits for a search by meaning.
    RecallJob,
    /// That search has found this.
    Recalled {
        job: u64,
        seen: SeenBefore,
        solution: Solution,
    },
    /// What it has found is about to be shown, so its remedy goes on the key.
    ShowRecalled {
        cwd: PathBuf,
        key: Key,
        width: usize,
    },
    /// `cyx repair` has ended: with the failure that it could not mend, or with the command passing.
    Repaired(Option<Box<FailureRecord>>),
    /// `cyx fix` has left this line for the shell.
    FixHandedOver(String),
    /// Store these events.
    Record(Vec<FailureEvent>),
    /// Reply once every event is stored.
    Flush,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    /// Also in the mark that ends the command's output, which may arrive before or after this.
    pub token: String,
    pub exit_code: i32,
    pub typed: TypedLine,
    pub execution: Execution,
    /// The fix key and the terminal's width, for the banner.
    pub key: Key,
    pub width: usize,
    /// The last lines of this shell, oldest first.
    pub recent: Vec<String>,
    /// Lines that have succeeded while a lesson was open, and have not been reported yet.
    pub worked: Vec<String>,
    pub shell: ShellState,
    pub paths: Paths,
    /// A worker has taken the hook's direct report, so one that lacks the output will never get it.
    pub is_repeat: bool,
    /// The text of the tmux pane, where the worker cannot listen to its output.
    pub pane: Option<String>,
}

/// What the shell knows of the line that it ran.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TypedLine {
    Exact(String),
    /// bash's last history entries, newest first, and how many were added since the prompt before.
    History {
        entries: Vec<String>,
        added: i64,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Report(Box<ReportReply>),
    /// The worker did not get the command's output: report again, with the pane's text.
    NeedPane,
    Recent(Vec<FailureRecord>),
    LastIgnored(Option<Box<FailureRecord>>),
    /// In the banner's order, or why there are none.
    Fixes(Result<Vec<FixChoice>, String>),
    KeyOffer(Option<KeyOffer>),
    RecallJob(Option<Box<RecallJob>>),
    Recalled(Option<Box<Recalled>>),
    Done,
    Lessons {
        lessons: Vec<Lesson>,
        is_open: bool,
    },
    Status {
        pid: u32,
        listening: bool,
    },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ReportReply {
    pub diagnosis: Option<Diagnosis>,
    /// Something to tell the person once, such as a broken pattern file. Others wait for later failures.
    pub notice: Option<String>,
    pub mid_line: bool,
    /// It printed something, and no pattern matches, not even a muted one.
    pub is_unknown: bool,
    /// The next commands are to be watched, to learn what fixes it.
    pub opens_lesson: bool,
    pub seen_before: Option<Recalled>,
}

/// A similar failure that was solved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recalled {
    pub seen: SeenBefore,
    /// Its remedy as the one fix for this failure, if it may go on the key.
    pub remedy: Option<Diagnosis>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct RecallJob {
    pub number: u64,
    pub failure: Failure,
    pub shell: ShellState,
}

/// The pending patterns that the last notice told of.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DraftOffer {
    pub ids: Vec<String>,
    /// That of the one pattern, if the notice said that the key keeps it. Otherwise the key leads to the review.
    pub fingerprint: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum KeyOffer {
    Draft(DraftOffer),
    /// A search by meaning has found something since the last prompt.
    UnshownRecall,
    /// The banner missed its deadline.
    UnshownBanner,
}

/// One of the latest failure's fixes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FixChoice {
    /// Or why it can no longer be taken.
    pub fix: Result<Fix, String>,
    pub shown: Visibility,
}

/// How much of a fix the banner had room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Visibility {
    Not,
    Cut,
    Whole,
}

/// A failure as the worker remembers it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FailureRecord {
    pub failure: Failure,
    pub cwd: PathBuf,
    /// Where its line began, if that is known.
    #[serde(default)]
    pub started_in: Option<PathBuf>,
    /// The steps that `cyx repair` has tried on it, each with what came of it.
    #[serde(default)]
    pub attempts: Vec<String>,
    /// `cyx repair` has since run to its end.
    #[serde(default)]
    pub is_repaired: bool,
    pub diagnosis: Option<Diagnosis>,
    /// The fix that was made of a similar failure's remedy.
    #[serde(default)]
    pub recalled: Option<Diagnosis>,
    /// Why there is no diagnosis.
    pub silence: Option<Silence>,
    pub near_misses: Vec<NearMiss>,
    pub shell: Shell,
    /// The command with its aliases expanded.
    pub expanded: String,
    pub recent: Vec<String>,
    /// As RFC 3339, in UTC, which sorts.
    pub time: String,
}

impl FailureRecord {
    /// The prefix for its fixes: a space if the failed line was kept out of history, so that they are too.
    pub fn indent(&self) -> &'static str {
        // A record that only carries the agent's line has no failure in it.
        if self.failure.is_hidden() && self.failure.exit_code != 0 { " " } else { "" }
    }

    /// The failure with its aliases expanded.
    pub fn as_run(&self) -> Failure {
        Failure { command: self.expanded.clone(), ..self.failure.clone() }
    }
}

pub fn send(mut stream: &UnixStream, message: &impl Serialize, timeout: Duration) -> io::Result<()> {
    stream.set_write_timeout(Some(timeout))?;
    stream.write_all(&serde_json::to_vec(message)?)?;
    stream.shutdown(Shutdown::Write)
}

pub fn receive<T: DeserializeOwned>(stream: &UnixStream, timeout: Duration) -> io::Result<T> {
    // macOS refuses the option once the other side has closed, and then no read can block.
    let _ = stream.set_read_timeout(Some(timeout));
    Ok(serde_json::from_reader(BufReader::new(stream.take(MAX_MESSAGE_BYTES)))?)
}
