//! What the page asks for, read through the same code as the commands. It is no public interface.

use anyhow::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use cyx_core::config::Paths;
use cyx_core::log::LogError;
use cyx_engine::diagnose;
use cyx_engine::pattern::{Library, Pattern};
use cyx_knowledge::audit::{self, Report};
use cyx_knowledge::learn::{LearnedPatterns, Stage};
use cyx_knowledge::memory::Memories;
use cyx_knowledge::recall::Embedder;
use cyx_knowledge::store::{Corpus, Kind, Store, Time};

const MAX_ROWS: usize = 100;
const MAX_DAYS: u32 = 366;

pub struct Api {
    pub paths: Paths,
    pub project: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Parameters {
    #[serde(rename = "q")]
    words: String,
    id: String,
    days: String,
}

fn to_json(pattern: &Pattern) -> Value {
    json!({"id": pattern.id, "cause": pattern.summary(), "outline": pattern.outline(), "example": pattern.examples.last()})
}

impl Api {
    pub fn answer(&self, is_post: bool, name: &str, parameters: Parameters) -> Result<Option<Value>> {
        let Parameters { words, id, days } = parameters;
        let days = days.parse().unwrap_or(30_u32).clamp(1, MAX_DAYS);
        let store = &Store::open(&self.paths)?;
        let learned = LearnedPatterns(&self.paths);
        let memories = Memories { store, paths: &self.paths, project: &self.project, embedder: None };
        Ok(Some(match (is_post, name) {
            (false, "report") => json!(Report::of(store, Time::days_ago(days))?),
            (false, "days") => json!(audit::days(store, days)?),
            (false, "events") => {
                let events = store.events(Time::default(), "", Some(MAX_ROWS as u32))?;
                events
                    .iter()
                    .rev()
                    .map(|event| json!({"time": event.time, "type": event.kind, "summary": audit::summary(event)}))
                    .collect()
            }
            (false, "patterns") => self.patterns(&words),
            (false, "pending") => learned.read(Stage::Pending).0.iter().map(|(pattern, _)| to_json(pattern)).collect(),
            (false, "memories") => self.memories(memories, &words)?,
            (false, "states") => {
                let row = |commit: cyx_knowledge::store::Commit| {
                    Ok(json!({"parts": memories.work_rows(&commit.work)?, "commit": commit}))
                };
                store.commits(&self.project, MAX_ROWS as u32)?.into_iter().map(row).collect::<Result<_>>()?
            }
            (true, "approve" | "reject") => {
                let stage = if name == "approve" { Stage::Approved } else { Stage::Rejected };
                learned
                    .select(&[Stage::Pending], &[id])?
                    .iter()
                    .try_for_each(|(it, file)| learned.move_to_stage(&it.id, file, stage))?;
                json!({})
            }
            (true, "forget") => memories.forget(id.parse().map_err(anyhow::Error::msg)?).map(|_| json!({}))?,
            _ => return Ok(None),
        }))
    }

    fn patterns(&self, words: &str) -> Value {
        let library = Library::load(diagnose::sources_here(&self.paths));
        let mut found: Vec<_> =
            library.entries.iter().filter(|entry| words.is_empty() || entry.pattern().mentions(words)).collect();
        found.sort_by_key(|entry| &entry.id);
        json!({"total": found.len(), "rows": found.iter().take(MAX_ROWS).map(|entry| to_json(&entry.pattern())).collect::<Value>()})
    }

    fn memories(&self, memories: Memories<'_>, words: &str) -> Result<Value> {
        memories.read_shared()?;
        let found = if words.trim().is_empty() {
            memories.store.memories(Corpus::Memories(&self.project, None))?.into_iter().rev().collect()
        } else {
            let embedder = Embedder::load(&self.paths).or_warn("searching by words alone").flatten();
            let found = Memories { embedder: embedder.as_ref(), ..memories }.search(words, None, MAX_ROWS)?;
            found.into_iter().map(|(memory, _)| memory).collect::<Vec<_>>()
        };
        let (rules, facts): (Vec<_>, Vec<_>) = found.into_iter().partition(|memory| memory.kind == Kind::Correction);
        Ok(
            json!({"project": self.project, "rules": rules, "total": facts.len(), "facts": facts[..facts.len().min(MAX_ROWS)]}),
        )
    }
}
