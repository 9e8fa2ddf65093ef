//! Finds the rows that are similar to a text, or that answer it, by its words and, with the local model, by its meaning.

mod bm25;
mod embedder;
mod relevance;
mod search;

use crate::store::{Corpus, Store};
use cyx_core::failure::contradict;
use cyx_core::log::LogError;

pub use embedder::{Embedder, FILES};
pub use relevance::most_relevant;
pub use search::{Hit, embed_all, search};

/// The least scores at which a failure counts as seen before. docs/measurements.md has their error rates.
const SAME_BY_WORDS: f32 = 0.6;
const SAME_FUSED: f32 = 0.65;
/// The least scores at which a text counts as related to a query.
const RELATED_BY_WORDS: f32 = 0.17;
const RELATED_FUSED: f32 = 0.2;

impl Hit {
    pub fn is_related(&self) -> bool {
        self.score >= if self.meaning.is_some() { RELATED_FUSED } else { RELATED_BY_WORDS }
    }
}

/// The hits that are surely the same failure as the one with this signature.
pub fn same_failures(store: &Store, signature: &str, mut hits: Vec<Hit>) -> Vec<Hit> {
    let agrees = |hit: &Hit| {
        let other = store.text_of(Corpus::Solved, hit.id).or_debug("cannot read a solved failure");
        other.is_some_and(|other| !contradict(signature, &other))
    };
    hits.retain(|hit| hit.score >= if hit.meaning.is_some() { SAME_FUSED } else { SAME_BY_WORDS } && agrees(hit));
    hits
}
