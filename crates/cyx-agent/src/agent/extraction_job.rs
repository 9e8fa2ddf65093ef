//! Extraction, in a process of its own, so that neither the answer nor the exit waits for it.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::provider::{self, Request};
use cyx_core::config::{Paths, Settings};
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
    pub exchange: Exchange,
}

/// What `cyx internal reflect` does. Its trouble goes to the audit trail, since nobody is listening.
pub fn reflect(paths: Paths, reflection: ExtractionJob) -> Result<()> {
    // An editor's agent works in a project that is not its own directory, and the project may name the model.
    if !ShellState::inherited().cwd.starts_with(&reflection.project) {
        std::env::set_current_dir(&reflection.project)?;
    }
    let mut event_writer = EventWriter::new(paths, store::TIMEOUT);
    let mut redactor = Redactor::new(&ShellState::inherited());
    let details = extract(&reflection, &mut event_writer, &mut redactor)
        .map_or_else(|error| json!({"error": format!("{error:#}")}), |()| json!({}));
    event_writer.event(&mut redactor, audit::EXTRACTION, &reflection.turn, &details);
    Ok(())
}

fn extract(reflection: &ExtractionJob, event_writer: &mut EventWriter, redactor: &mut Redactor) -> Result<()> {
    let ExtractionJob { model, project, turn, exchange } = reflection;
    let paths = &event_writer.paths.clone();
    let store = &store::Store::open(paths)?;
    let embedder = Embedder::load(paths).ok().flatten();
    let memories = Memories { store, paths, project, embedder: embedder.as_ref() };
    let answer =
        consult(Some(model), INSTRUCTIONS, &memories.extraction_input(exchange)?, turn, event_writer, redactor)?;
    let noted = memories.take_extraction(exchange, &answer, redactor)?;
    noted.corrections.iter().for_each(|rule| event_writer.correction(rule));
    noted
        .drifts
        .iter()
        .for_each(|rule| event_writer.event(redactor, audit::DRIFT, &rule.to_string(), &json!({"turn": turn})));
    Ok(())
}

/// Puts a question about memory to a model, accounts for it, and returns the JSON of the answer.
pub fn consult(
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
    let model = provider::choose(wanted, &event_writer.paths, &settings)?.0;
    model.key().inspect(|key| redactor.learn(key));
    let (reply, outcome) = model.complete(&Request::aside(system, input.to_owned()), &mut ());
    event_writer.model_call(redactor, &reply.model, &reply.usage, "memory", turn);
    outcome.map_err(|fault| anyhow::Error::msg(redactor.scrub(&fault.to_string())))?;
    object_in(&reply.text)
}
