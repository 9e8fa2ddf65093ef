//! Follows another agent's commands from one hook call to the next, for the learner and the records.

use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use cyx_core::background;
use cyx_core::config::{Paths, replace_file};
use cyx_core::failure::{Diagnosis, Failure, FailureEvent, Fix};
use cyx_core::redact::Redactor;
use cyx_core::state::ShellState;
use cyx_core::text::hex;
use cyx_knowledge::event_writer::EventWriter;
use cyx_knowledge::learn::{LearnedPatterns, LessonTracker};
use cyx_knowledge::store;

/// How many commands after a failure are followed.
const WATCHED_COMMANDS: u8 = 12;
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 3600);

#[derive(Serialize, Deserialize)]
pub struct Observation {
    pub host: String,
    pub session: String,
    pub cwd: PathBuf,
    pub activity: Activity,
}

#[derive(Serialize, Deserialize)]
pub enum Activity {
    /// From its `Assessment`.
    Failure {
        failure: Box<Failure>,
        diagnosis: Option<Box<Diagnosis>>,
        opens_lesson: bool,
        events: Vec<FailureEvent>,
    },
    Success(String),
    Edit,
}

/// Redacted, and kept in the cache: one that cannot be read is started anew.
#[derive(Default, Serialize, Deserialize)]
struct SessionState {
    tracker: LessonTracker,
    commands_left: u8,
    /// The pattern and the fix of the last hint.
    hinted: Option<(String, Fix)>,
}

fn file(paths: &Paths, session: &str) -> PathBuf {
    paths.cache.join("hosts").join(hex(&Sha256::digest(session)[..8]))
}

pub fn erase_session_states(paths: &Paths) -> io::Result<()> {
    match fs::remove_dir_all(paths.cache.join("hosts")) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other,
    }
}

/// Whether a success may matter. A job in the queue may be about to start following the session.
pub fn is_watched(paths: &Paths, session: &str) -> bool {
    background::is_busy(paths) || file(paths, session).exists()
}

/// What `cyx internal observe` does.
pub fn observe(paths: Paths, Observation { host, session, cwd, activity }: Observation) -> Result<()> {
    let file = file(&paths, &session);

    let mut session_state: SessionState =
        fs::read(&file).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
    let mut redactor = Redactor::new(&ShellState::inherited());
    let mut events = Vec::new();
    match activity {
        Activity::Edit => session_state.tracker = LessonTracker::default(),
        Activity::Success(line) => {
            let line = redactor.scrub(&line);
            events.extend(session_state.taken(&line, true));
            let lessons = session_state.tracker.worked(&line, &cwd);
            events.extend(
                lessons
                    .iter()
                    .filter_map(|lesson| LearnedPatterns(&paths).learn_from(lesson, &host).solution)
                    .map(FailureEvent::Solved),
            );
            session_state.commands_left = session_state.commands_left.saturating_sub(1);
        }
        Activity::Failure { failure, diagnosis, opens_lesson, events: assessed } => {
            let exit_code = if failure.exit_code == Failure::UNKNOWN_STATUS { 1 } else { failure.exit_code };
            let clean = Failure {
                command: redactor.scrub(&failure.command),
                output: redactor.scrub(&failure.output),
                exit_code,
                ..Failure::default()
            };
            events.extend(session_state.taken(&clean.command, false));
            let mut scrub_fix = |fix: &Fix| {
                let command = fix.command.as_ref().map(|it| redactor.scrub(it));
                Fix { command, template: redactor.scrub(&fix.template), ..Fix::default() }
            };
            let diagnosis =
                diagnosis.map(|it| Diagnosis { fixes: it.fixes.iter().map(&mut scrub_fix).collect(), ..*it });
            if let Some((found, fix)) = diagnosis.as_ref().and_then(|found| Some((found, found.fixes.first()?))) {
                session_state.hinted = Some((found.pattern.clone(), fix.clone()));
            }
            if opens_lesson {
                session_state.tracker.failed(&clean, &cwd, diagnosis.as_ref());
            }
            session_state.commands_left = WATCHED_COMMANDS;
            events.extend(assessed);
        }
    }
    let mut event_writer = EventWriter::new(paths, store::TIMEOUT);
    events.into_iter().for_each(|event| event_writer.write(event, &mut redactor));
    for other in file.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten() {
        let age = other.metadata().and_then(|it| it.modified()).ok().and_then(|time| time.elapsed().ok());
        if age > Some(ABANDONED_AFTER) || other.path() == file {
            fs::remove_file(other.path())?;
        }
    }
    if session_state.commands_left > 0 && (session_state.tracker.is_open() || session_state.hinted.is_some()) {
        replace_file(&file, &serde_json::to_vec(&session_state)?)?;
    }
    Ok(())
}

impl SessionState {
    /// An agent often runs the remedy by itself, and the retry after it.
    fn taken(&mut self, line: &str, worked: bool) -> Option<FailureEvent> {
        let holds_remedy = |fix: &str| line.contains(fix.rsplit_once(" && ").map_or(fix, |(remedy, _)| remedy));
        let (pattern, fix) = self.hinted.take_if(|(_, fix)| fix.command.as_deref().is_some_and(holds_remedy))?;
        Some(FailureEvent::FixTaken { pattern, template: fix.template, worked })
    }
}
