//! Finds what is like a text, by its words and, with the local model, by its meaning.

mod embedder;
mod search;

use crate::store::{Corpus, Store};
use cyx_core::failure::contradict;

pub use embedder::{Embedder, FILES, cosine};
pub use search::{Hit, embed_all, search};

/// The least scores at which a failure counts as seen before. docs/measurements.md has their error rates.
const SURE_BY_WORDS: f32 = 0.6;
const SURE_FUSED: f32 = 0.65;
/// The same for a text to bear on a question.
const RELATED_BY_WORDS: f32 = 0.17;
const RELATED_FUSED: f32 = 0.2;

impl Hit {
    pub fn is_related(&self) -> bool {
        self.score >= if self.meaning.is_some() { RELATED_FUSED } else { RELATED_BY_WORDS }
    }
}

/// The hits that are surely the same failure as the one with this signature.
pub fn same_failures(store: &Store, signature: &str, mut hits: Vec<Hit>) -> Vec<Hit> {
    let agrees = |hit: &Hit| store.text_of(Corpus::Solved, hit.id).is_ok_and(|other| !contradict(signature, &other));
    hits.retain(|hit| hit.score >= if hit.meaning.is_some() { SURE_FUSED } else { SURE_BY_WORDS } && agrees(hit));
    hits
}
