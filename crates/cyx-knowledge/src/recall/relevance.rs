//! Ranks memories by how well they answer a question, which is not how much they resemble it.

use anyhow::Result;

use super::bm25;
use super::embedder::Embedder;
use super::search::by_meaning;
use crate::store::{Corpus, Store};

/// The rest is for the words. Scores are fused and not ranks, which would make much of the best of poor matches.
const MEANING_WEIGHT: f32 = 0.75;
/// For a row that shares no word. Right answers are found down to about here, so it keeps little else out.
const MIN_MEANING: f32 = 0.15;

/// Ids and scores of up to 1, best first, and of equals the newest.
pub fn most_relevant(
    store: &Store,
    corpus: Corpus<'_>,
    query: &str,
    embedder: Option<&Embedder>,
    limit: usize,
) -> Result<Vec<(i64, f32)>> {
    let mut scores = bm25::scores(store, corpus, query)?;
    if let Some(embedder) = embedder.filter(|_| query.contains(char::is_alphanumeric)) {
        // A row that has no vector yet keeps the score of its words.
        for (id, meaning) in by_meaning(store, corpus, query, embedder)? {
            if meaning >= MIN_MEANING || scores.contains_key(&id) {
                let score = scores.entry(id).or_default();
                *score = MEANING_WEIGHT * meaning.max(0.0) + (1.0 - MEANING_WEIGHT) * *score;
            }
        }
    }
    let mut ranked: Vec<_> = scores.into_iter().collect();
    ranked.sort_unstable_by(|one, other| other.1.total_cmp(&one.1).then(other.0.cmp(&one.0)));
    // A short row that repeats every term scores a little more.
    Ok(ranked.into_iter().take(limit).map(|(id, score)| (id, score.min(1.0))).collect())
}
