//! Searching the project's memory and the agent's states.

use std::collections::HashSet;

use anyhow::Result;
use serde::Serialize;

use super::paging::Page;
use cyx_core::log::LogError;
use cyx_knowledge::memory::Memories;
use cyx_knowledge::recall::Embedder;
use cyx_knowledge::store::{Commit, Corpus, Kind, Memory};

#[derive(Serialize)]
pub struct Found {
    project: String,
    rules: Vec<Memory>,
    facts: Page<Memory>,
    /// In the team's files.
    problems: Vec<String>,
}

#[derive(Serialize)]
pub struct State {
    commit: Commit,
    parts: Vec<(&'static str, String)>,
}

/// Whether it has each word of the query, in any order and also as part of a longer one.
fn has_words(text: &str, query: &str) -> bool {
    let text = text.to_lowercase();
    query.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

/// All, newest first, for an empty query.
pub fn search(memories: Memories<'_>, query: &str, page: usize) -> Result<Found> {
    let problems = memories.read_shared()?;
    let mut found = memories.store.memories(Corpus::Memories(memories.project, None))?;
    found.reverse();
    if let Some(named) = found.iter().find(|memory| memory.id.to_string() == query.trim()) {
        found = vec![named.clone()];
    } else if !query.trim().is_empty() {
        let embedder = Embedder::load(memories.paths).or_warn("searching by words alone").flatten();
        let ranked = Memories { embedder: embedder.as_ref(), ..memories }.search(query, None, usize::MAX)?;
        // Ranking knows whole words, and the last one may be half typed.
        let partial = found.into_iter().filter(|memory| has_words(&memory.tagged(), query));
        let mut seen = HashSet::new();
        found = ranked.into_iter().map(|(memory, _)| memory).chain(partial).filter(|it| seen.insert(it.id)).collect();
    }
    let (rules, facts) = found.into_iter().partition(|memory| memory.kind == Kind::Correction);
    Ok(Found { project: memories.project.into(), rules, facts: Page::of(facts, page, |fact| fact), problems })
}

/// Newest first.
pub fn states(memories: &Memories<'_>, query: &str, page: usize) -> Result<Page<State>> {
    let state = |commit: Commit| Ok(State { parts: memories.work_rows(&commit.work)?, commit });
    let commits = memories.store.commits(memories.project, u32::MAX)?;
    if query.trim().is_empty() {
        // A state's parts take further queries, so only those of the page are read.
        return Page::read(commits.len(), page, |range| {
            commits.into_iter().take(range.end).skip(range.start).map(state).collect()
        });
    }
    let mut found = Vec::new();
    for commit in commits {
        let state = state(commit)?;
        let texts = state.parts.iter().map(|(_, text)| text.as_str());
        let texts = texts.chain([&*state.commit.hash, &*state.commit.trigger]);
        if has_words(&texts.collect::<Vec<_>>().join("\n"), query) {
            found.push(state);
        }
    }
    Ok(Page::of(found, page, |state| state))
}
