//! Diagnoses one command in this process, without a worker.

use std::io::{self, Write};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;

use crate::event_writer::{self, EventWriter};
use crate::learn;
use crate::store::{PastFix, Store};
use cyx_core::config::{Paths, Project, Settings};
use cyx_core::failure::{Diagnosis, Failure, FailureEvent};
use cyx_core::redact::Redactor;
use cyx_core::state::ShellState;
use cyx_core::syntax::Line;
use cyx_core::text::printable;
use cyx_engine::context::Context;
use cyx_engine::diagnose::{self, Finding, Recorder, Standing};
use cyx_engine::pattern::Library;

/// A script waits for this process to end.
const STORE_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Diagnoser {
    library: Arc<dyn Fn() -> Arc<Library> + Send + Sync>,
    state: ShellState,
    paths: Paths,
}

pub struct Conclusion {
    pub diagnosis: Option<Diagnosis>,
    pub seen_before: Option<PastFix>,
    /// What is wrong with the person's files.
    pub problems: Vec<String>,
    /// None where it is neither a match nor a miss.
    pub failure: Option<Failure>,
    redactor: Redactor,
    paths: Paths,
}

impl Diagnoser {
    /// Nothing is loaded until it is needed, which after a short success is never.
    pub fn new(state: ShellState) -> Result<Self> {
        let paths = Paths::find()?;
        let loaded = OnceLock::new();
        let from = paths.clone();
        let cwd = state.cwd.clone();
        let load = move || Arc::clone(loaded.get_or_init(|| Arc::new(Library::load(diagnose::sources(&from, &cwd).0))));
        Ok(Self { library: Arc::new(load), state, paths })
    }

    pub fn recorder(&self, columns: Option<usize>) -> Recorder {
        let library = Arc::clone(&self.library);
        Recorder::new(columns, move || library())
    }

    pub fn failure(&self, command: &str, exit_code: i32, output: &str) -> Failure {
        let mut recorder = self.recorder(None);
        recorder.feed(output.as_bytes());
        recorder.finish().into_failure(command.into(), exit_code)
    }

    /// For a person who is there to read: the problems, and once a project that is not trusted.
    pub fn complain(&self, conclusion: &Conclusion) {
        let notice = Project::find(&self.state.cwd, &self.paths).and_then(|project| project.notice());
        conclusion.problems.iter().chain(&notice).for_each(|problem| complain(problem));
    }

    pub fn conclude(&self, failure: Failure) -> Conclusion {
        let library = (self.library)();
        let settings = Settings::load(&self.paths);
        let redactor = Redactor::new(&self.state);
        let store = Store::peek(&self.paths);
        let context = Arc::new(Context::new(self.state.clone()));
        let track = store.as_ref().and_then(|store| store.track_record().ok()).unwrap_or_default();
        let Finding { diagnosis, is_known } = diagnose::diagnose(&failure, &library, &context, &track, &settings.muted);
        let is_miss = !is_known
            && !failure.output.trim().is_empty()
            && matches!(diagnose::standing(&failure, &Line::parse(&failure.command)), Standing::Ordinary);
        let store = store.filter(|_| is_miss && settings.learn);
        let seen_before =
            store.and_then(|store| learn::seen_before(&store, &failure, (&context, &self.paths), None, 1).ok()?.pop());
        let failure = (is_miss || diagnosis.is_some()).then_some(failure);
        let problems = [library.problems.clone(), settings.problems].concat();
        Conclusion { diagnosis, seen_before, problems, failure, redactor, paths: self.paths.clone() }
    }
}

impl Conclusion {
    /// To be called once the answer is out.
    pub fn record(mut self, way: &str) {
        if event_writer::is_unrecorded() {
            return;
        }
        let mut event_writer = EventWriter::new(self.paths, STORE_TIMEOUT);
        let pattern = self.diagnosis.map(|it| it.pattern);
        let failed = self.failure.map(|failure| FailureEvent::Failed { failure, pattern, way: way.into() });
        let recalled = self.seen_before.map(|it| FailureEvent::Recalled { error: it.solved.solution.error });
        failed.into_iter().chain(recalled).for_each(|event| event_writer.enter(event, &mut self.redactor));
        event_writer.notices.iter().for_each(|notice| complain(notice));
    }
}

/// A command's status must come through even if nobody is reading.
fn complain(problem: &str) {
    let _ = writeln!(io::stderr(), "cyx: {}", printable(problem));
}
