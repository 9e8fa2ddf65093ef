//! The one path of every failure, whether it comes from the shell, `cyx run`, `cyx explain`, the agent, a hook or MCP.
//!
//! [`Diagnoser::assess`] alone decides whether a failure is diagnosed, recorded, recalled or opens a lesson. Its callers
//! show the [`Assessment`], and pass its events to an [`EventWriter`].

use std::sync::Arc;
use std::time::{Duration, Instant};

use cyx_core::config::{Paths, Project, Settings};
use cyx_core::failure::{
    Diagnosis, Failure, FailureEvent, Fix, IgnoreReason, NearMiss, Silence, TrackRecord, looks_like_error,
};
use cyx_core::log::{self, LogError};
use cyx_core::redact::{self, Redactor};
use cyx_core::state::ShellState;
use cyx_core::syntax::expand_aliases;
use cyx_engine::context::Context;
use cyx_engine::diagnose::{self, Finding, LibraryCache, Recorder};
use cyx_engine::pattern::Rank;

use crate::event_writer::EventWriter;
use crate::learn::{self, LessonTracker};
use crate::recall;
use crate::store::{Corpus, PastFix, Store};

/// For [`Diagnoser::record`], since a script waits for the process to end.
const STORE_TIMEOUT: Duration = Duration::from_secs(2);
const MAX_NEAR_MISSES: usize = 8;

pub struct Diagnoser {
    pub paths: Paths,
    /// The shell that the next failure is from.
    pub state: ShellState,
    /// Nothing is recorded, recalled or learned, as for a line that is kept out of history.
    pub is_private: bool,
    /// False where the caller has no room to show a similar failure.
    pub shows_recall: bool,
    /// How failures come here, as the audit trail names it: `shell`, `run`, `agent` and so on.
    way: String,
    libraries: Arc<LibraryCache>,
    /// Only for reading, and kept open since opening it would cost each failure.
    store: Option<(Paths, Store)>,
}

#[derive(Default)]
pub struct Assessment {
    /// With only the output that counts.
    pub failure: Failure,
    /// The command with its aliases expanded.
    pub expanded: String,
    pub diagnosis: Option<Diagnosis>,
    /// Where in `expanded` the last command that may have failed begins.
    pub last_suspect_at: Option<usize>,
    /// Why there is no diagnosis.
    pub silence: Option<Silence>,
    pub near_misses: Vec<NearMiss>,
    /// It printed an error that no pattern knows, not even a muted one, and a model may be asked about it.
    pub is_unknown: bool,
    /// The commands that follow are worth watching for what mends it.
    pub opens_lesson: bool,
    pub seen_before: Option<PastFix>,
    /// What is to go on record.
    pub events: Vec<FailureEvent>,
    /// What is wrong with the pattern files, and with the settings.
    pub pattern_problems: Vec<String>,
    pub setting_problems: Vec<String>,
    /// Trusted or not.
    pub project: Option<Project>,
}

impl Diagnoser {
    /// Loads nothing yet.
    pub fn new(way: &str, paths: Paths, state: ShellState) -> Self {
        // The hooks set this for a `cyx` command whose line began with a space.
        let is_private = std::env::var_os("CYX_UNRECORDED").is_some();
        Self { paths, state, is_private, shows_recall: true, way: way.into(), libraries: Arc::default(), store: None }
    }

    /// For the worker, whose listener needs the same patterns.
    pub fn sharing(self, libraries: Arc<LibraryCache>) -> Self {
        Self { libraries, ..self }
    }

    /// Takes a command's raw output. The patterns are loaded only if it grows too long to keep whole.
    pub fn recorder(&self, columns: Option<usize>) -> Recorder {
        let libraries = Arc::clone(&self.libraries);
        let paths = self.paths.clone();
        let cwd = self.state.cwd.clone();
        Recorder::new(columns, move || libraries.of(diagnose::sources(&paths, &cwd).0))
    }

    /// From raw output that is already whole.
    pub fn failure(&self, command: &str, exit_code: i32, output: &str) -> Failure {
        let mut recorder = self.recorder(None);
        recorder.feed(output.as_bytes());
        recorder.finish().into_failure(command.into(), exit_code)
    }

    pub fn assess(&mut self, failure: &Failure) -> Assessment {
        log::follow(&self.state);
        let started = Instant::now();
        let is_private = self.is_private || failure.is_hidden();
        let expanded = expand_aliases(&failure.command, &self.state.aliases).text;
        let mut assessment = Assessment { failure: failure.clone(), expanded, ..Assessment::default() };
        if let Err(reason) = self.apply_policy(failure, is_private, &mut assessment) {
            assessment.silence = Some(Silence::Ignored(reason));
        }
        if tracing::enabled!(tracing::Level::DEBUG) {
            self.log(&assessment, is_private, started.elapsed());
        }
        assessment
    }

    fn apply_policy(&mut self, failure: &Failure, is_private: bool, out: &mut Assessment) -> Result<(), IgnoreReason> {
        let triaged = diagnose::triage(failure, &self.state.aliases)?;
        let failure = triaged.failure();
        out.failure.exit_code = failure.exit_code;
        out.last_suspect_at = triaged.last_suspect_at();
        let settings = Settings::load(&self.paths);
        let (sources, project) = diagnose::sources(&self.paths, &self.state.cwd);
        let library = self.libraries.of(sources);
        let context = Arc::new(Context::new(self.state.clone()));
        let Finding { diagnosis: mut found, near_misses } = triaged.diagnose(&library, &context, &self.track_record());
        out.pattern_problems.clone_from(&library.problems);
        out.setting_problems = settings.problems;
        out.project = project;

        // Without a status, only the end of the output can show that the command failed.
        let lacks_status = failure.execution.may_have_succeeded;
        found.take_if(|found| lacks_status && !diagnose::ends_with_error(failure, found));
        let last_line = failure.output.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
        if lacks_status && found.is_none() && !looks_like_error(last_line) {
            return Err(IgnoreReason::Succeeded);
        }

        let is_known = found.is_some();
        // A muted pattern has still taken its turn, so that a worse one does not speak in its place.
        let muted =
            found.take_if(|it| settings.muted.contains(&it.pattern) || library.sources.muted.contains(&it.pattern));
        if let Some(output) = triaged.narrowed_output() {
            // What ssh or cat printed is kept only if a pattern knows it to be their own.
            out.failure.output = if found.is_some() { output.to_owned() } else { String::new() };
        }
        let has_output = !out.failure.output.trim().is_empty();
        out.silence = found.is_none().then(|| match muted {
            Some(muted) => Silence::Muted(muted.pattern),
            None if has_output => Silence::NoMatch,
            None if failure.output.trim().is_empty() => Silence::NoOutput,
            None => Silence::NoOwnError,
        });
        for near_miss in near_misses.into_iter().filter(|_| !is_known) {
            if out.near_misses.len() < MAX_NEAR_MISSES && !out.near_misses.contains(&near_miss) {
                out.near_misses.push(near_miss);
            }
        }
        out.diagnosis = found;
        if is_private {
            return Ok(());
        }

        let is_general =
            |it: &Diagnosis| library.find(&it.pattern).is_some_and(|it| it.trimmed_pattern().rank >= Rank::General);
        // A pipeline that ended with 0 has failed only if a pattern knows its error.
        out.is_unknown = out.silence == Some(Silence::NoMatch) && !failure.execution.ended_with_success;
        out.opens_lesson =
            settings.learn && (out.is_unknown || (has_output && out.diagnosis.as_ref().is_some_and(is_general)));
        if out.is_unknown && settings.learn && self.shows_recall {
            out.seen_before = self.recall(&out.as_run(), &context);
        }
        // An error line without a status may open a lesson, but is too uncertain to count as a miss.
        if out.diagnosis.is_some() || (out.is_unknown && !lacks_status) {
            let pattern = out.diagnosis.as_ref().map(|it| it.pattern.clone());
            out.events.push(FailureEvent::Failed { failure: out.as_run(), pattern, way: self.way.clone() });
        }
        out.events.extend(
            out.seen_before.iter().map(|it| FailureEvent::Recalled { error: it.solved.solution.error.clone() }),
        );
        Ok(())
    }

    /// The fixes as they would be now, for a failure that was assessed earlier in the same shell state.
    pub fn diagnose_again(&mut self, failure: &Failure, context: &Arc<Context>) -> Option<Diagnosis> {
        diagnose::diagnose(failure, &self.libraries.latest(), context, &self.track_record()).diagnosis
    }

    /// For a process that is about to end, once its answer is out. Returns what to tell the person.
    pub fn record(&self, events: Vec<FailureEvent>) -> Vec<String> {
        let mut writer = EventWriter::new(self.paths.clone(), STORE_TIMEOUT);
        let mut redactor = Redactor::new(&self.state);
        events.into_iter().for_each(|event| writer.write(event, &mut redactor));
        writer.notices
    }

    fn open_store(&mut self) {
        let kept = self.store.take().filter(|(opened, store)| *opened == self.paths && store.is_current());
        self.store = kept.or_else(|| Some((self.paths.clone(), Store::peek(&self.paths)?)));
    }

    pub fn track_record(&mut self) -> TrackRecord {
        self.open_store();
        let read = self.store.as_ref().map(|(_, store)| store.track_record());
        read.and_then(|it| it.or_debug("cannot read which fixes have worked")).unwrap_or_default()
    }

    /// By words alone: the search model would take longer to load than a prompt may wait.
    fn recall(&self, failure: &Failure, context: &Context) -> Option<PastFix> {
        let (paths, store) = self.store.as_ref()?;
        learn::seen_before(store, failure, (context, paths), None, 1).or_debug("cannot search solved failures")?.pop()
    }

    /// Whether a search by meaning could find what [`Diagnoser::assess`] has not. The model is not loaded.
    pub fn may_recall_by_meaning(&self, assessment: &Assessment) -> bool {
        let has_solved = |(_, store): &(Paths, Store)| store.max_id(Corpus::Solved).is_ok_and(|id| id > 0);
        assessment.is_unknown
            && assessment.opens_lesson
            && assessment.seen_before.is_none()
            && recall::FILES.iter().all(|file| file.local_path(&self.paths).exists())
            && self.store.as_ref().is_some_and(has_solved)
    }

    fn log(&self, assessment: &Assessment, is_private: bool, elapsed: Duration) {
        let command = if is_private { "a hidden line".into() } else { redact::programs(&assessment.expanded) };
        let outcome = match (&assessment.diagnosis, &assessment.silence) {
            (Some(diagnosis), _) => format!("matched {}", diagnosis.pattern),
            (None, silence) => silence.iter().map(|silence| format!("no fix, because {silence}")).collect(),
        };
        tracing::debug!(
            way = %self.way,
            status = assessment.failure.exit_code,
            output_bytes = assessment.failure.output.len(),
            recorded = !assessment.events.is_empty(),
            recalled = assessment.seen_before.is_some(),
            opens_lesson = assessment.opens_lesson,
            ?elapsed,
            "{command}: {outcome}",
        );
        // A reason may quote a value from the line or its output.
        let mut redactor = Redactor::default();
        redactor.learn_from_command(&assessment.expanded);
        for near_miss in assessment.near_misses.iter().filter(|_| !is_private) {
            tracing::debug!("came close: {}", redactor.scrub(&near_miss.to_string()));
        }
    }
}

impl Assessment {
    /// The failure with its aliases expanded, as it is recorded and learned from.
    pub fn as_run(&self) -> Failure {
        Failure { command: self.expanded.clone(), ..self.failure.clone() }
    }

    /// Whether this, the failure of a fix's line, shows that the fix got past its error: the retry failed, and with another.
    pub fn is_progress(&self, before: &Diagnosis, fix: &Fix) -> bool {
        let Some((line, retry_at)) = fix.command.as_ref().zip(fix.retry_at) else { return false };
        let remedy = line.get(..retry_at).unwrap_or_default();
        // Where the shell cannot say which command failed, the new fix tells: it would run a failed remedy again.
        let mut new_fixes = self.diagnosis.iter().flat_map(|it| &it.fixes).filter_map(|it| it.command.as_ref());
        let has_remedy_failed = self.last_suspect_at.is_some_and(|at| at < retry_at)
            || (!remedy.is_empty() && new_fixes.any(|it| it.contains(remedy)));
        !has_remedy_failed && !before.persists(&self.failure, self.diagnosis.as_ref())
    }

    /// Why no pattern was tried, if none was.
    pub fn ignored(&self) -> Option<IgnoreReason> {
        if let Some(Silence::Ignored(reason)) = self.silence { Some(reason) } else { None }
    }

    /// Tells the tracker of the failure, if it opens a lesson.
    pub fn track(&self, tracker: &mut LessonTracker, cwd: &std::path::Path) {
        if self.opens_lesson {
            tracker.failed(&self.as_run(), cwd, self.diagnosis.as_ref());
        }
    }
}
