//! Finds the rows that say much the same as a text. Its time by words does not grow with the number of rows.

use std::collections::HashMap;

use anyhow::Result;

use super::embedder::Embedder;
use crate::store::{Corpus, Store};
use cyx_core::text::cosine;
use cyx_core::text::{overlap, weight};

const MAX_QUERY_TERMS: usize = 32;
/// Ranking every row that says "error" would take longer than a prompt may.
const MAX_ROWS_PER_TERM: u32 = 200;
const MAX_CANDIDATES: usize = 60;
/// Rows get their vectors when they are first searched, a few at a time.
const MAX_NEW_VECTORS: usize = 16;
const MEANING_WEIGHT: f32 = 0.6;

#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Hit {
    #[serde(skip)]
    pub id: i64,
    /// Up to 1: `words`, or its fusion with `meaning`.
    pub score: f32,
    pub words: f32,
    pub(crate) meaning: Option<f32>,
}

/// Best first, however poor the best is.
pub fn search(
    store: &Store,
    corpus: Corpus<'_>,
    query: &str,
    embedder: Option<&Embedder>,
    limit: usize,
) -> Result<Vec<Hit>> {
    let mut terms = corpus.distinct_terms(query);
    terms.truncate(MAX_QUERY_TERMS);
    let (mut candidates, rarity) = by_words(store, corpus, &terms)?;
    let similarities =
        embedder.map(|embedder| by_meaning(store, corpus, query, embedder)).transpose()?.unwrap_or_default();
    candidates.extend(best(&similarities));
    candidates.sort_unstable();
    candidates.dedup();
    let hit = |id: i64| {
        let row_words = store.words_of(corpus, id)?;
        let mut row_words: Vec<_> = row_words.split(' ').collect();
        row_words.sort_unstable();
        row_words.dedup();
        let weight = |term: &str| weight(term) * rarity.get(term).unwrap_or(&1.0);
        let words = overlap(&terms, &row_words, weight);
        let meaning = similarities.get(&id).copied();
        let score = meaning.map_or(words, |meaning| MEANING_WEIGHT * meaning + (1.0 - MEANING_WEIGHT) * words);
        Ok(Hit { id, score, words, meaning })
    };
    let mut hits = candidates.into_iter().map(hit).collect::<Result<Vec<_>>>()?;
    hits.sort_by(|one, other| other.score.total_cmp(&one.score).then(other.id.cmp(&one.id)));
    hits.truncate(limit);
    Ok(hits)
}

fn best(scores: &HashMap<i64, f32>) -> impl Iterator<Item = i64> {
    let mut scores: Vec<_> = scores.iter().collect();
    scores.sort_unstable_by(|one, other| other.1.total_cmp(one.1).then(other.0.cmp(one.0)));
    scores.into_iter().take(MAX_CANDIDATES).map(|(id, _)| *id)
}

/// The likeliest rows, and for each term a weight from 1 for the rarest down to a half.
fn by_words<'a>(store: &Store, corpus: Corpus<'_>, terms: &'a [String]) -> Result<(Vec<i64>, HashMap<&'a str, f32>)> {
    let max_id = store.max_id(corpus)? as f32;
    let mut votes = HashMap::new();
    let mut rarity = HashMap::new();
    let mut common = Vec::new();
    for term in terms {
        let rows = store.rows_with_terms(corpus, &[term], MAX_ROWS_PER_TERM)?;
        let Some(&oldest) = rows.last() else { continue };
        let mut count = rows.len() as f32;
        if rows.len() == MAX_ROWS_PER_TERM as usize {
            // Extrapolate: assume that older rows have the term as often as these do.
            count *= max_id / (max_id - oldest as f32 + 1.0).max(count);
            common.push((count, term.as_str()));
        }
        // A handful of rows says little about what is rare.
        let rare = 1.0 - count.ln() / (2.0 * (max_id + 100.0).ln());
        rarity.insert(term.as_str(), rare);
        for id in rows {
            *votes.entry(id).or_default() += (rare * weight(term)).powi(2);
        }
    }
    let mut candidates: Vec<_> = best(&votes).collect();
    // An old row with only common terms is past the limit for each, so look for the rarest of them together.
    common.sort_by(|one, other| one.0.total_cmp(&other.0));
    for count in 2..=common.len().min(4) {
        let together: Vec<_> = common[..count].iter().map(|(_, term)| *term).collect();
        let rows = store.rows_with_terms(corpus, &together, MAX_CANDIDATES as u32)?;
        candidates.extend(&rows);
        if rows.len() < MAX_CANDIDATES {
            break;
        }
    }
    Ok((candidates, rarity))
}

pub(super) fn by_meaning(
    store: &Store,
    corpus: Corpus<'_>,
    query: &str,
    embedder: &Embedder,
) -> Result<HashMap<i64, f32>> {
    let mut similarities = HashMap::new();
    let mut without_vector = Vec::new();
    let query_vector = embedder.embed(query)?;
    store.each_vector(corpus, |id, vector| match vector {
        [] => without_vector.push(id),
        _ => _ = similarities.insert(id, cosine(&query_vector, vector)),
    })?;
    for id in without_vector.into_iter().take(MAX_NEW_VECTORS) {
        similarities.insert(id, cosine(&query_vector, &embed(store, corpus, id, embedder)?));
    }
    Ok(similarities)
}

fn embed(store: &Store, corpus: Corpus<'_>, id: i64, embedder: &Embedder) -> Result<Vec<u8>> {
    let vector = embedder.embed(&store.text_of(corpus, id)?)?;
    store.set_vector(corpus, id, &vector).map(|()| vector)
}

/// Gives a vector to every row that lacks one. `progress` is told how many are done, and of how many.
pub fn embed_all(store: &Store, corpus: Corpus<'_>, embedder: &Embedder, progress: &dyn Fn(u64, u64)) -> Result<()> {
    let mut without_vector = Vec::new();
    store.each_vector(corpus, |id, vector| without_vector.extend(vector.is_empty().then_some(id)))?;
    for (done, &id) in (1..).zip(&without_vector) {
        embed(store, corpus, id, embedder)?;
        progress(done, without_vector.len() as u64);
    }
    Ok(())
}
