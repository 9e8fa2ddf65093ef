//! Extraction, in a process of its own, so that neither the answer nor the exit waits for it.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::provider::{self, Request};
use cyx_core::config::{Paths, Settings};
use cyx_core::log::LogError;
use cyx_core::redact::Redactor;
use cyx_core::state::ShellState;
use cyx_core::text::json::object_in;
use cyx_knowledge::audit;
use cyx_knowledge::event_writer::EventWriter;
use cyx_knowledge::memory::Memories;
use cyx_knowledge::memory::extraction::{Exchange, INSTRUCTIONS};
use cyx_knowledge::recall::Embedder;
use cyx_knowledge::store;

#[derive(Serialize, Deserialize)]
pub struct ExtractionJob {
    pub model: String,
    pub project: String,
    pub turn: String,
    pub(crate) exchange: Exchange,
}

/// What `cyx internal reflect` does. An error goes to the audit trail, since the job has no terminal.
pub fn reflect(paths: Paths, job: ExtractionJob) -> Result<()> {
    // An editor's agent works in a project that is not its own directory, and the project may name the model.
    if !ShellState::inherited().cwd.starts_with(&job.project) {
        std::env::set_current_dir(&job.project)?;
    }
    let mut event_writer = EventWriter::new(paths, store::TIMEOUT);
    let mut redactor = Redactor::new(&ShellState::inherited());
    let details = extract(&job, &mut event_writer, &mut redactor)
        .map_or_else(|error| json!({"error": format!("{error:#}")}), |()| json!({}));
    event_writer.event(&mut redactor, audit::EXTRACTION, &job.turn, &details);
    Ok(())
}

fn extract(job: &ExtractionJob, event_writer: &mut EventWriter, redactor: &mut Redactor) -> Result<()> {
    let ExtractionJob { model, project, turn, exchange } = job;
    let paths = &event_writer.paths.clone();
    let store = &store::Store::open(paths)?;
    let embedder = Embedder::load(paths).or_warn("cannot load the search model").flatten();
    let memories = Memories { store, paths, project, embedder: embedder.as_ref() };
    let answer =
        ask_model(Some(model), INSTRUCTIONS, &memories.extraction_input(exchange)?, turn, event_writer, redactor)?;
    let updates = memories.apply_extraction(exchange, &answer, redactor)?;
    for rule in &updates.corrections {
        event_writer.correction(rule);
    }
    for rule in &updates.drifts {
        event_writer.event(redactor, audit::DRIFT, &rule.to_string(), &json!({"turn": turn}));
    }
    Ok(())
}

/// Puts a question about memory to a model, records its usage, and returns the JSON of the answer.
pub fn ask_model(
    model: Option<&str>,
    system: &str,
    input: &str,
    turn: &str,
    event_writer: &mut EventWriter,
    redactor: &mut Redactor,
) -> Result<Value> {
    let settings = Settings::here(&event_writer.paths, &ShellState::inherited().cwd);
    anyhow::ensure!(!settings.is_unsafe, "{}", settings.problems.join("\n"));
    let wanted = model.or(settings.memory.model.as_deref()).or(settings.model.as_deref());
    let mut model = provider::choose(wanted, &event_writer.paths, &settings)?.0;
    if let Some(key) = model.key() {
        redactor.learn(key);
    }
    let (reply, outcome) = model.complete(&Request::one_shot(system, input.to_owned()), &mut ());
    event_writer.model_call(redactor, &reply.model, &reply.usage, "memory", turn);
    outcome.map_err(|error| anyhow::Error::msg(redactor.scrub(&error.to_string())))?;
    object_in(&reply.text)
}
