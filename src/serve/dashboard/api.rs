//! What the page asks for, read through the same code as the commands. It is no public interface.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::changes::ChangeDetector;
use super::pending::Reviewer;
use super::{activity, memory, patterns};
use crate::pattern_search::PatternIndex;
use cyx_core::config::Paths;
use cyx_engine::diagnose;
use cyx_engine::pattern::Library;
use cyx_knowledge::audit::{self, Day, Report, Section};
use cyx_knowledge::learn::Stage;
use cyx_knowledge::memory::Memories;
use cyx_knowledge::store::{self, Store, Time};

pub struct Api {
    paths: Paths,
    project: String,
    changes: Mutex<ChangeDetector>,
    index: Mutex<Option<Arc<PatternIndex>>>,
    reviewer: Mutex<Reviewer>,
    /// What came of the last rebuild of a damaged database.
    notice: Mutex<Option<String>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Parameters {
    #[serde(rename = "q")]
    query: String,
    /// From 1.
    page: usize,
    id: String,
    /// Of the version of a pattern that the page shows.
    fingerprint: String,
    stage: String,
    /// When each day of the period begins for the browser, in milliseconds since 1970, with commas between.
    days: String,
}

#[derive(Serialize)]
struct Status {
    /// The page fetches its data again when this changes.
    version: u64,
    notice: Option<String>,
}

#[derive(Serialize)]
struct Overview {
    sections: Vec<Section>,
    report: Report,
    days: Vec<Day>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Api {
    pub fn new(paths: Paths, project: String) -> Self {
        Self {
            reviewer: Mutex::new(Reviewer::new(paths.clone())),
            paths,
            project,
            changes: Mutex::default(),
            index: Mutex::default(),
            notice: Mutex::default(),
        }
    }

    /// None for a name that it does not know. A damaged database is rebuilt, as by any other command.
    pub fn answer(&self, is_post: bool, name: &str, parameters: &Parameters) -> Result<Option<Value>> {
        let answer = self.dispatch(is_post, name, parameters);
        let Some(notice) = answer.as_ref().err().and_then(|error| store::repair(&self.paths, error)) else {
            return answer;
        };
        *locked(&self.notice) = Some(notice);
        self.dispatch(is_post, name, parameters)
    }

    fn dispatch(&self, is_post: bool, name: &str, parameters: &Parameters) -> Result<Option<Value>> {
        let Parameters { query, page, id, fingerprint, stage, days } = parameters;
        let paths = &self.paths;
        let reviewer = || locked(&self.reviewer);
        Ok(Some(match (is_post, name) {
            (false, "status") => {
                let version = locked(&self.changes).version(paths, &self.project);
                json!(Status { version, notice: locked(&self.notice).clone() })
            }
            (false, "overview") => json!(self.overview(days)?),
            (false, "events") => json!(activity::events(&Store::open(paths)?, *page)?),
            (false, "patterns") => json!(patterns::search(&self.index(), paths, query, *page)?),
            (false, "pattern") => json!(patterns::details(&self.index().library, paths, id)),
            (false, "pending") => json!(reviewer().review()),
            (false, "decisions") => json!(reviewer().decisions(*page)),
            (false, "memories") => json!(self.with_memories(|memories| memory::search(memories, query, *page))?),
            (false, "states") => json!(self.with_memories(|memories| memory::states(&memories, query, *page))?),
            (true, "approve") => json!(reviewer().decide(id, fingerprint, Stage::Approved)?),
            (true, "reject") => json!(reviewer().decide(id, fingerprint, Stage::Rejected)?),
            (true, "undo") => json!(reviewer().undo(id, fingerprint, stage)?),
            (true, "forget") => {
                let id = id.parse().map_err(anyhow::Error::msg)?;
                json!(self.with_memories(|memories| memories.forget(id).map(drop))?)
            }
            _ => return Ok(None),
        }))
    }

    fn overview(&self, days: &str) -> Result<Overview> {
        let starts = days.split(',').map(|start| start.parse().map(Time)).collect::<Result<Vec<_>, _>>();
        let starts = starts.context("`days` must list when each day begins")?;
        let store = Store::open(&self.paths)?;
        let report = Report::of(&store, starts.first().copied().unwrap_or_default())?;
        Ok(Overview { sections: report.sections(), report, days: audit::days(&store, &starts)? })
    }

    /// Built again only when a file has changed, since each keystroke is a search.
    fn index(&self) -> Arc<PatternIndex> {
        let sources = diagnose::sources_here(&self.paths);
        let mut index = locked(&self.index);
        index.take_if(|index| index.library.sources != sources);
        Arc::clone(index.get_or_insert_with(|| Arc::new(PatternIndex::new(Library::load(sources)))))
    }

    fn with_memories<T>(&self, work: impl FnOnce(Memories<'_>) -> Result<T>) -> Result<T> {
        let store = &Store::open(&self.paths)?;
        work(Memories { store, paths: &self.paths, project: &self.project, embedder: None })
    }
}
