//! The search indexes. A searchable table has the columns `id`, `text`, `words` and `vector`, and an FTS5 table
//! over its `words`.

use std::collections::HashSet;

use anyhow::Result;
use rusqlite::{Connection, params};

use super::{Id, Kind, Store, Time};
use cyx_core::text::{search_terms, terms};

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

    /// A text's terms as this corpus indexes them, each once and in order.
    pub(crate) fn distinct_terms(&self, text: &str) -> Vec<String> {
        let mut seen = HashSet::new();
        let mut terms = terms_in(self.parts().0, text);
        terms.retain(|term| seen.insert(term.clone()));
        terms
    }
}

/// Two errors that share parts of names are not the same error, so a signature has fewer terms than a memory.
fn terms_in(table: &str, text: &str) -> Vec<String> {
    if table == "solved" { terms(text) } else { search_terms(text) }
}

/// The column `words` of a row with this text.
pub(super) fn words(table: &str, text: &str) -> String {
    terms_in(table, text).join(" ")
}

/// As a string in a query of FTS5.
fn quoted(term: &str) -> String {
    format!("\"{}\"", term.replace('"', "\"\""))
}

/// Computes each row's words again, and keeps its vector.
pub(super) fn refresh_words(connection: &Connection, table: &str) -> rusqlite::Result<()> {
    let mut query = connection.prepare(&format!("SELECT id, text FROM {table}"))?;
    // A row with a bad byte must not keep the person out of all the others.
    let rows = query.query_map([], |row| Ok(<(i64, String)>::try_from(row).ok()))?.collect::<Result<Vec<_>, _>>()?;
    let mut update = connection.prepare(&format!("UPDATE {table} SET words = ?2 WHERE id = ?1 AND words != ?2"))?;
    for (id, text) in rows.into_iter().flatten() {
        update.execute(params![id, words(table, &text)])?;
    }
    connection.execute_batch(&format!("INSERT INTO {table}_words ({table}_words) VALUES ('rebuild')"))
}

/// Enough of a fact to choose among hundreds without parsing each.
pub(crate) struct SetupFact {
    pub id: Id,
    pub text: String,
    /// Or else it is of the type architecture.
    pub is_setup: bool,
    pub is_confirmed: bool,
}

impl Store {
    /// The newest rows that hold all of the terms.
    pub(crate) fn rows_with_terms(&self, corpus: Corpus<'_>, terms: &[&str], limit: u32) -> Result<Vec<i64>> {
        let (table, condition, scope) = corpus.parts();
        let join = if matches!(corpus, Corpus::Memories(..)) { "CROSS JOIN memories ON id = found.rowid" } else { "" };
        let mut query = self.connection.prepare_cached(&format!(
            "SELECT found.rowid FROM {table}_words(?2) AS found {join} WHERE {condition} ORDER BY found.rowid DESC LIMIT ?3"
        ))?;
        let quoted: Vec<_> = terms.iter().map(|term| quoted(term)).collect();
        Ok(query.query_map(params![scope, quoted.join(" "), limit], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    /// Visits the id and words of each row that has one of the terms, or a word that begins with one of the prefixes.
    pub(crate) fn each_with_any_term(
        &self,
        corpus: Corpus<'_>,
        terms: &[&str],
        prefixes: &[&str],
        mut visit: impl FnMut(i64, &str),
    ) -> Result<()> {
        let (table, condition, scope) = corpus.parts();
        let any: Vec<_> = terms.iter().map(|it| quoted(it)).chain(prefixes.iter().map(|it| quoted(it) + "*")).collect();
        if any.is_empty() {
            return Ok(());
        }
        let mut query = self.connection.prepare_cached(&format!(
            "SELECT id, {table}.words FROM {table}_words(?2) AS found CROSS JOIN {table} ON id = found.rowid WHERE {condition}"
        ))?;
        let mut rows = query.query([scope, &any.join(" OR ")])?;
        while let Some(row) = rows.next()? {
            visit(row.get(0)?, row.get_ref(1)?.as_str()?);
        }
        Ok(())
    }

    /// Superseded memories count too, since then an index alone gives the number.
    pub(crate) fn count_in_scope(&self, corpus: Corpus<'_>) -> Result<u32> {
        let Corpus::Memories(project, _) = corpus else { return Ok(self.size(corpus)?.0) };
        let mut query = self.connection.prepare_cached("SELECT count(*) FROM memories WHERE project IN (?1, '')")?;
        Ok(query.query_row([project], |row| row.get(0))?)
    }

    /// The current memories of a kind that are not only the agent's word.
    pub(crate) fn newest_confirmed(&self, project: &str, kind: Kind, limit: u32) -> Result<Vec<Id>> {
        let mut query = self.connection.prepare_cached(
            "SELECT id FROM memories WHERE type = ?2 AND project IN (?1, '') AND until IS NULL AND source != 'agent'
             ORDER BY id DESC LIMIT ?3",
        )?;
        Ok(query
            .query_map(params![project, kind.name(), limit], |row| row.get(0).map(Id))?
            .collect::<Result<_, _>>()?)
    }

    /// A project's own current facts of setup or architecture that have one of the terms.
    pub(crate) fn newest_about_setup(&self, project: &str, terms: &[String], limit: u32) -> Result<Vec<SetupFact>> {
        let mut query = self.connection.prepare_cached(
            "SELECT id, text, type = 'setup', source != 'agent'
             FROM memories_words(?2) AS found CROSS JOIN memories ON id = found.rowid
             WHERE project = ?1 AND until IS NULL AND type IN ('setup', 'architecture') ORDER BY found.rowid DESC LIMIT ?3",
        )?;
        let any = terms.iter().map(|term| quoted(term)).collect::<Vec<_>>().join(" OR ");
        let read = |row: &rusqlite::Row<'_>| {
            Ok(SetupFact { id: Id(row.get(0)?), text: row.get(1)?, is_setup: row.get(2)?, is_confirmed: row.get(3)? })
        };
        Ok(query.query_map(params![project, any, limit], read)?.collect::<Result<_, _>>()?)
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
            self.connection.execute(&format!("UPDATE {table} SET vector = NULL"), [])?;
            Ok(refresh_words(&self.connection, table)?)
        })
    }
}
