//! The search indexes. A searchable table has the columns `id`, `text`, `words` and `vector`, and an FTS5 table
//! over its `words`.

use anyhow::Result;
use rusqlite::params;

use super::{Store, Time};
use cyx_core::text::terms;

/// What is searched.
#[derive(Clone, Copy)]
pub enum Corpus<'a> {
    Solved,
    /// A project's and the global ones: those that are current, or that were at the given time.
    Memories(&'a str, Option<Time>),
    AllMemories,
}

impl Corpus<'_> {
    /// Its table, the condition on its rows, and the value of `?1` in that.
    pub(super) fn parts(&self) -> (&'static str, String, &str) {
        match *self {
            Self::Solved => ("solved", "?1 = ''".into(), ""),
            Self::AllMemories => ("memories", "?1 = ''".into(), ""),
            Self::Memories(project, None) => ("memories", "project IN (?1, '') AND until IS NULL".into(), project),
            Self::Memories(project, Some(Time(at))) => (
                "memories",
                format!("project IN (?1, '') AND since <= {at} AND (until IS NULL OR until > {at})"),
                project,
            ),
        }
    }
}

pub(super) fn words(text: &str) -> String {
    terms(text).join(" ")
}

impl Store {
    /// The newest rows that hold all of the terms.
    pub(crate) fn rows_with_terms(&self, corpus: Corpus<'_>, terms: &[&str], limit: u32) -> Result<Vec<i64>> {
        let (table, condition, scope) = corpus.parts();
        let join = if matches!(corpus, Corpus::Memories(..)) { "CROSS JOIN memories ON id = found.rowid" } else { "" };
        let mut query = self.connection.prepare_cached(&format!(
            "SELECT found.rowid FROM {table}_words(?2) AS found {join} WHERE {condition} ORDER BY found.rowid DESC LIMIT ?3"
        ))?;
        let quoted: Vec<_> = terms.iter().map(|term| format!("\"{}\"", term.replace('"', "\"\""))).collect();
        Ok(query.query_map(params![scope, quoted.join(" "), limit], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    /// The highest id, which is about the number of rows that there have been.
    pub fn max_id(&self, corpus: Corpus<'_>) -> Result<i64> {
        let mut query =
            self.connection.prepare_cached(&format!("SELECT coalesce(max(id), 0) FROM {}", corpus.parts().0))?;
        Ok(query.query_row([], |row| row.get(0))?)
    }

    /// How many rows there are, and how many of them have a vector.
    pub fn size(&self, corpus: Corpus<'_>) -> Result<(u32, u32)> {
        let (table, condition, scope) = corpus.parts();
        let query = format!("SELECT count(*), count(vector) FROM {table} WHERE {condition}");
        Ok(self.connection.query_row(&query, [scope], |row| row.try_into())?)
    }

    pub(crate) fn words_of(&self, corpus: Corpus<'_>, id: i64) -> Result<String> {
        let mut query =
            self.connection.prepare_cached(&format!("SELECT words FROM {} WHERE id = ?1", corpus.parts().0))?;
        Ok(query.query_row([id], |row| row.get(0))?)
    }

    /// Visits each row's vector, newest first. It is empty for a row that has none yet.
    pub(crate) fn each_vector(&self, corpus: Corpus<'_>, mut visit: impl FnMut(i64, &[u8])) -> Result<()> {
        let (table, condition, scope) = corpus.parts();
        let mut query =
            self.connection.prepare(&format!("SELECT id, vector FROM {table} WHERE {condition} ORDER BY id DESC"))?;
        let mut rows = query.query([scope])?;
        while let Some(row) = rows.next()? {
            visit(row.get(0)?, row.get_ref(1)?.as_blob_or_null()?.unwrap_or_default());
        }
        Ok(())
    }

    pub fn text_of(&self, corpus: Corpus<'_>, id: i64) -> Result<String> {
        let mut query =
            self.connection.prepare_cached(&format!("SELECT text FROM {} WHERE id = ?1", corpus.parts().0))?;
        Ok(query.query_row([id], |row| row.get(0))?)
    }

    pub(crate) fn set_vector(&self, corpus: Corpus<'_>, id: i64, vector: &[u8]) -> Result<()> {
        let update = format!("UPDATE {} SET vector = ?2 WHERE id = ?1", corpus.parts().0);
        Ok(self.connection.execute(&update, params![id, vector]).map(drop)?)
    }

    /// Rebuilds the FTS5 index, which also removes the words of deleted rows.
    pub fn rebuild_words(&self, corpus: Corpus<'_>) -> Result<()> {
        let table = corpus.parts().0;
        Ok(self.connection.execute_batch(&format!("INSERT INTO {table}_words ({table}_words) VALUES ('rebuild')"))?)
    }

    /// Drops the vectors, and computes each row's words again.
    pub fn reindex(&self, corpus: Corpus<'_>) -> Result<()> {
        let table = corpus.parts().0;
        self.atomically(|| {
            let mut query = self.connection.prepare(&format!("SELECT id, text FROM {table}"))?;
            let rows: Vec<(i64, String)> = query.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
            let mut update =
                self.connection.prepare(&format!("UPDATE {table} SET words = ?2, vector = NULL WHERE id = ?1"))?;
            rows.iter().try_for_each(|(id, text)| update.execute(params![id, words(text)]).map(drop))?;
            self.rebuild_words(corpus)
        })
    }
}
