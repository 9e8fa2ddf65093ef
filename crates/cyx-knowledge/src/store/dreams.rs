//! The runs of `cyx dream`.

use anyhow::Result;
use rusqlite::{OptionalExtension, params};

use super::{Store, Time};

impl Store {
    /// Returns true, to only one of several callers, if no run has begun since `unless_since`.
    pub(crate) fn claim_dream(&self, unless_since: Time) -> Result<bool> {
        // The SELECT avoids a write lock when no run is due.
        let is_due =
            self.connection.prepare_cached("SELECT 1 FROM last_dream WHERE time < ?1")?.exists([unless_since])?;
        Ok(is_due
            && self
                .connection
                .execute("UPDATE last_dream SET time = ?2 WHERE time < ?1", [unless_since, Time::now()])?
                > 0)
    }

    pub(crate) fn add_dream(&self, journal: &str) -> Result<()> {
        Ok(self
            .connection
            .execute("INSERT INTO dreams VALUES (NULL, ?1, ?2)", params![Time::now(), journal])
            .map(drop)?)
    }

    /// Removes the last one, and returns its journal.
    pub(crate) fn take_dream(&self) -> Result<Option<String>> {
        let take = "DELETE FROM dreams WHERE id = (SELECT max(id) FROM dreams) RETURNING journal";
        Ok(self.connection.query_row(take, [], |row| row.get(0)).optional()?)
    }

    pub fn delete_dreams(&self, before: Time) -> Result<usize> {
        Ok(self.connection.execute("DELETE FROM dreams WHERE time < ?1", [before])?)
    }

    /// Those whose journal holds this JSON text.
    pub(crate) fn delete_dreams_containing(&self, text: &str) -> Result<usize> {
        Ok(self.connection.execute("DELETE FROM dreams WHERE instr(journal, ?1)", [text])?)
    }
}
