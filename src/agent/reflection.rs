//! Extraction, in a process of its own, so that neither the answer nor the exit waits for it.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::config::{Paths, Settings};
use crate::context::ShellState;
use crate::ledger::Ledger;
use crate::memory::Memories;
use crate::memory::extraction::{Exchange, INSTRUCTIONS};
use crate::provider::{self, Request};
use crate::recall::Embedder;
use crate::redact::Vault;
use crate::text::json::object_in;
use crate::{audit, store};

#[derive(Serialize, Deserialize)]
pub struct Reflection {
    pub model: String,
    pub project: String,
    pub turn: String,
    pub exchange: Exchange,
}

/// What `cyx internal reflect` does. Its trouble goes to the audit trail, since nobody is listening.
pub fn reflect(paths: Paths, reflection: Reflection) -> Result<()> {
    // An editor's agent works in a project that is not its own directory, and the project may name the model.
    if !ShellState::inherited().cwd.starts_with(&reflection.project) {
        std::env::set_current_dir(&reflection.project)?;
    }
    let mut ledger = Ledger::new(paths, store::PATIENCE);
    let mut vault = Vault::new(&ShellState::inherited());
    let details = extract(&reflection, &mut ledger, &mut vault)
        .map_or_else(|error| json!({"error": format!("{error:#}")}), |()| json!({}));
    ledger.event(&mut vault, audit::EXTRACTION, &reflection.turn, &details);
    Ok(())
}

fn extract(reflection: &Reflection, ledger: &mut Ledger, vault: &mut Vault) -> Result<()> {
    let (Reflection { model, project, turn, exchange }, paths) = (reflection, &ledger.paths.clone());
    let (store, embedder) = (&store::Store::open(paths)?, Embedder::load(paths).ok().flatten());
    let memories = Memories { store, paths, project, embedder: embedder.as_ref() };
    let answer = consult(Some(model), INSTRUCTIONS, &memories.extraction_input(exchange)?, turn, ledger, vault)?;
    let noted = memories.take_extraction(exchange, &answer, vault)?;
    noted.corrections.iter().for_each(|rule| ledger.correction(rule));
    noted.drifts.iter().for_each(|rule| ledger.event(vault, audit::DRIFT, &rule.to_string(), &json!({"turn": turn})));
    Ok(())
}

/// Puts a question about memory to a model, accounts for it, and returns the JSON of the answer.
pub fn consult(
    model: Option<&str>,
    system: &str,
    input: &str,
    turn: &str,
    ledger: &mut Ledger,
    vault: &mut Vault,
) -> Result<Value> {
    let settings = Settings::here(&ledger.paths, &ShellState::inherited().cwd);
    anyhow::ensure!(!settings.is_unsound, "{}", settings.problems.join("\n"));
    let wanted = model.or(settings.memory.model.as_deref()).or(settings.model.as_deref());
    let model = provider::choose(wanted, &ledger.paths, &settings)?.0;
    model.key().inspect(|key| vault.learn(key));
    let (reply, outcome) = model.complete(&Request::aside(system, input.to_owned()), &mut ());
    ledger.model_call(vault, &reply, "memory", turn);
    outcome.map_err(|fault| anyhow::Error::msg(vault.scrub(&fault.to_string())))?;
    object_in(&reply.text)
}
