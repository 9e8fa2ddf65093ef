//! What the benchmark cannot see from outside: times once all is loaded, and the scores of a search.

use std::io;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context as _, Result};
use serde_json::json;

use super::memory_context::MemoryContext;
use super::output::{print, print_json};
use cyx_core::config::{Paths, Settings};
use cyx_core::failure::{Failure, Solution, TrackRecord, signature};
use cyx_core::state::ShellState;
use cyx_engine::context::Context;
use cyx_engine::diagnose;
use cyx_engine::pattern::Library;
use cyx_knowledge::recall::{self, Embedder};
use cyx_knowledge::store::{Corpus, Memory};

/// Each but the first reads a JSON value on each line, and prints one with the milliseconds that it took.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Probe {
    /// Diagnoses standard input.
    Diagnosis,
    /// Stores failures as solved.
    Solve,
    Recall,
    /// Stores facts as they are.
    Remember,
    Search,
    Block,
    Embed,
}

pub fn run(probe: Probe) -> Result<ExitCode> {
    if let Probe::Diagnosis = probe {
        return diagnosis();
    }
    let context = MemoryContext::here()?;
    let store = &context.store;
    let embedder = Embedder::load(&context.paths)?;
    let budget = Settings::load(&context.paths).memory.budget;
    let answer = |line: String| {
        let failure = serde_json::from_str::<Failure>(&line).unwrap_or_default();
        let text = serde_json::from_str::<String>(&line).unwrap_or_default();
        let start = Instant::now();
        let signature = signature(&failure.command, failure.error());
        let found = match probe {
            Probe::Solve => store
                .add_solved(&signature, &Solution { remedy: failure.command, ..Solution::default() })
                .map(|()| json!(signature))?,
            Probe::Recall => {
                let best = recall::search(store, Corpus::Solved, &signature, embedder.as_ref(), 1)?.pop();
                let like = best.map(|hit| store.text_of(Corpus::Solved, hit.id)).transpose()?;
                json!({"signature": signature, "like": like, "hit": best, "shown": !recall::same_failures(store, &signature, Vec::from_iter(best)).is_empty()})
            }
            Probe::Remember => {
                let mut fact = Memory { text, project: Some(context.project.clone()), ..Memory::default() };
                store.save_memory(&mut fact).map(|()| json!(fact.id))?
            }
            Probe::Search => json!(context.memories(embedder.as_ref()).search(&text, None, 5)?),
            Probe::Block => json!(context.memories(embedder.as_ref()).blocks(&text, budget, None)?),
            Probe::Embed | Probe::Diagnosis => {
                json!(embedder.as_ref().context("there is no model")?.embed(&text)?)
            }
        };
        print_json(&json!({"ms": start.elapsed().as_secs_f64() * 1e3, "found": found})).map(drop)
    };
    store.atomically(|| io::stdin().lines().try_for_each(|line| answer(line?))).map(|()| ExitCode::SUCCESS)
}

fn diagnosis() -> Result<ExitCode> {
    let library = Library::load(diagnose::sources_here(&Paths::find()?));
    let output = io::read_to_string(io::stdin())?;
    let failure = Failure { command: "make".into(), exit_code: 1, output, ..Failure::default() };
    let mut times = [(); 101].map(|()| {
        let context = Arc::new(Context::new(ShellState::inherited()));
        let start = Instant::now();
        std::hint::black_box(diagnose::diagnose(&failure, &library, &context, &TrackRecord::default()));
        start.elapsed()
    });
    times.sort();
    print(&format!("{}\n", times[times.len() / 2].as_secs_f64() * 1e3))
}
