//! Diagnoses one command in this process, without a worker.

use std::io::{self, Write};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;

use crate::config::{Paths, Project, Settings};
use crate::context::{Context, ShellState};
use crate::diagnose::{self, Finding, Recorder, Standing};
use crate::failure::{Deed, Diagnosis, Failure};
use crate::learn;
use crate::ledger::{self, Ledger};
use crate::pattern::Library;
use crate::redact::Vault;
use crate::store::{Precedent, Store};
use crate::syntax::Line;
use crate::text::printable;
use crate::ui::{self, Look};

/// A script waits for this process to end.
const STORE_PATIENCE: Duration = Duration::from_secs(2);

pub struct Examiner {
    library: Arc<dyn Fn() -> Arc<Library> + Send + Sync>,
    state: ShellState,
    paths: Paths,
}

pub struct Conclusion {
    pub diagnosis: Option<Diagnosis>,
    pub seen_before: Option<Precedent>,
    /// What is wrong with the person's files.
    pub problems: Vec<String>,
    /// None where it is neither a match nor a miss.
    pub failure: Option<Failure>,
    vault: Vault,
    paths: Paths,
}

impl Examiner {
    /// Nothing is loaded until it is needed, which after a short success is never.
    pub fn new(state: ShellState) -> Result<Self> {
        let paths = Paths::find()?;
        let (loaded, from, cwd) = (OnceLock::new(), paths.clone(), state.cwd.clone());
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
        let (library, settings) = ((self.library)(), Settings::load(&self.paths));
        let (vault, store) = (Vault::new(&self.state), Store::peek(&self.paths));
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
        Conclusion { diagnosis, seen_before, problems, failure, vault, paths: self.paths.clone() }
    }
}

impl Conclusion {
    pub fn recalled(&self, look: Look) -> String {
        self.seen_before.iter().map(|precedent| ui::seen_before(precedent, look)).collect()
    }

    /// To be called once the answer is out.
    pub fn record(mut self, way: &str) {
        if ledger::is_unrecorded() {
            return;
        }
        let (mut ledger, pattern) = (Ledger::new(self.paths, STORE_PATIENCE), self.diagnosis.map(|it| it.pattern));
        let failed = self.failure.map(|failure| Deed::Failed { failure, pattern, way: way.into() });
        let recalled = self.seen_before.map(|it| Deed::Recalled { error: it.solved.solution.error });
        failed.into_iter().chain(recalled).for_each(|deed| ledger.enter(deed, &mut self.vault));
        ledger.notices.iter().for_each(|notice| complain(notice));
    }
}

/// A command's status must come through even if nobody is reading.
fn complain(problem: &str) {
    let _ = writeln!(io::stderr(), "cyx: {}", printable(problem));
}
