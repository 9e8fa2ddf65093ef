//! What cyx's search is compared with: FTS5's BM25 on stems without stop words, the model alone, and two fusions.

use std::collections::HashMap;

use rusqlite::Connection;

use cyx_core::text::{cosine, terms};

pub const NAMES: [&str; 4] = ["plain BM25", "the model alone", "both, by reciprocal rank", "both, by scaled score"];
/// As in the paper that brought reciprocal rank fusion.
const RANK_OFFSET: f32 = 60.0;
/// Of BM25, once both scores are scaled to between 0 and 1.
const WORDS_WEIGHT: f32 = 0.3;

type Ranking = Vec<(i64, f32)>;

pub struct Peers {
    index: Connection,
    vectors: Vec<(i64, Vec<u8>)>,
}

impl Peers {
    /// Over the memories in cyx's database, which must all have their vectors.
    pub fn of(database: &Connection) -> Self {
        let index = Connection::open_in_memory().unwrap();
        index.execute_batch("CREATE VIRTUAL TABLE facts USING fts5(words)").unwrap();
        let mut query = database.prepare("SELECT id, text, vector FROM memories").unwrap();
        let mut vectors = Vec::new();
        for row in query.query_map([], |row| <(i64, String, Vec<u8>)>::try_from(row)).unwrap() {
            let (id, text, vector) = row.unwrap();
            index.execute("INSERT INTO facts (rowid, words) VALUES (?1, ?2)", (id, terms(&text).join(" "))).unwrap();
            vectors.push((id, vector));
        }
        Self { index, vectors }
    }

    /// In the order of [`NAMES`], each best first.
    pub fn rank(&self, question: &str, vector: &[u8]) -> [Ranking; 4] {
        let mut query = self.index.prepare_cached("SELECT rowid, -rank FROM facts(?1)").unwrap();
        let rows = query.query_map([super::any_word(&terms(question).join(" "))], |row| row.try_into()).unwrap();
        let words = sorted(rows.map(Result::unwrap));
        let meaning = sorted(self.vectors.iter().map(|(id, other)| (*id, cosine(vector, other))));

        let mut by_rank = HashMap::new();
        let mut by_score = HashMap::new();
        let least_meaning = meaning.last().unwrap().1;
        for (ranking, weight, least) in [(&words, WORDS_WEIGHT, 0.0), (&meaning, 1.0 - WORDS_WEIGHT, least_meaning)] {
            for (at, &(id, score)) in ranking.iter().enumerate() {
                *by_rank.entry(id).or_default() += 1.0 / (RANK_OFFSET + 1.0 + at as f32);
                *by_score.entry(id).or_default() += weight * (score - least) / (ranking[0].1 - least);
            }
        }
        [words, meaning, sorted(by_rank), sorted(by_score)]
    }
}

fn sorted(scores: impl IntoIterator<Item = (i64, f32)>) -> Ranking {
    let mut ranking: Ranking = scores.into_iter().collect();
    ranking.sort_unstable_by(|one, other| other.1.total_cmp(&one.1).then(other.0.cmp(&one.0)));
    ranking
}
