//! Okapi BM25 over the memories. FTS5's own needs a fuller index, and cannot count a prefix for less than a word.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;

use crate::store::{Corpus, Store};
use cyx_core::text::weight;

/// The usual values, as in Lucene and FTS5.
const K1: f32 = 1.2;
const B: f32 = 0.75;
/// A word that begins another is often its short form, as `auth` is of `authentication`, and sometimes chance.
const PREFIX_WEIGHT: f32 = 0.5;
const MIN_PREFIX_CHARS: usize = 4;
const MAX_QUERY_TERMS: usize = 96;

/// How often a row has a term of the query.
#[derive(Clone, Copy, Default)]
struct Count {
    whole: u32,
    by_prefix: u32,
}

struct Row {
    id: i64,
    length: usize,
    /// By the term's place in the query.
    counts: BTreeMap<usize, Count>,
}

/// The score of each row that shares a term with the query, as a share of what a row of average length with every
/// term would get. So a row that has one word of a long question scores little, even if it is the best.
pub(super) fn scores(store: &Store, corpus: Corpus<'_>, query: &str) -> Result<HashMap<i64, f32>> {
    let mut terms = corpus.distinct_terms(query);
    terms.truncate(MAX_QUERY_TERMS);
    let rows = matching_rows(store, corpus, &terms)?;
    let mut rows_with = vec![Count::default(); terms.len()];
    for (&at, count) in rows.iter().flat_map(|row| &row.counts) {
        rows_with[at].whole += u32::from(count.whole > 0);
        rows_with[at].by_prefix += 1;
    }
    let all = (store.count_in_scope(corpus)? as usize).max(rows.len()) as f32;
    let idf = |at: usize, rows: u32| weight(&terms[at]) * ((all + 1.0) / (rows as f32 + 0.5)).ln();
    let weights: Vec<_> = (rows_with.iter().enumerate())
        .map(|(at, rows)| (idf(at, rows.whole), PREFIX_WEIGHT * idf(at, rows.by_prefix)))
        .collect();
    let full_score: f32 = weights.iter().map(|(whole, _)| whole).sum();
    // The rows that were read stand for all, which spares a scan of the table.
    let mean_length = rows.iter().map(|row| row.length).sum::<usize>() as f32 / rows.len() as f32;
    let score = |row: &Row| {
        let damping = K1 * (1.0 - B + B * row.length as f32 / mean_length);
        let saturated = |count: u32| count as f32 * (K1 + 1.0) / (count as f32 + damping);
        let of_term = |(&at, count): (&usize, &Count)| match count.whole {
            0 => weights[at].1 * saturated(count.by_prefix),
            whole => weights[at].0 * saturated(whole),
        };
        row.counts.iter().map(of_term).sum::<f32>() / full_score
    };
    Ok(rows.iter().map(|row| (row.id, score(row))).collect())
}

fn matching_rows(store: &Store, corpus: Corpus<'_>, terms: &[String]) -> Result<Vec<Row>> {
    let shortened = terms.iter().flat_map(|term| term.char_indices().map(|(at, _)| &term[..at]));
    let (prefixes, mut whole): (Vec<_>, Vec<_>) = terms.iter().map(String::as_str).partition(|it| may_be_prefix(it));
    whole.extend(shortened.filter(|it| may_be_prefix(it)));

    let mut terms_by_word = HashMap::<String, Vec<usize>>::new();
    let mut rows = Vec::new();
    store.each_with_any_term(corpus, &whole, &prefixes, |id, words| {
        let mut row = Row { id, length: 0, counts: BTreeMap::new() };
        for word in words.split(' ') {
            row.length += 1;
            if !terms_by_word.contains_key(word) {
                terms_by_word.insert(word.into(), (0..terms.len()).filter(|&at| is_alike(&terms[at], word)).collect());
            }
            for &at in &terms_by_word[word] {
                let count = row.counts.entry(at).or_default();
                *(if terms[at] == word { &mut count.whole } else { &mut count.by_prefix }) += 1;
            }
        }
        rows.push(row);
    })?;
    Ok(rows)
}

/// Port 8080 is not short for 80801.
fn may_be_prefix(term: &str) -> bool {
    term.chars().count() >= MIN_PREFIX_CHARS && !term.ends_with(char::is_numeric)
}

fn is_alike(one: &str, other: &str) -> bool {
    let (short, long) = if one.len() <= other.len() { (one, other) } else { (other, one) };
    long.starts_with(short) && (short.len() == long.len() || may_be_prefix(short))
}
