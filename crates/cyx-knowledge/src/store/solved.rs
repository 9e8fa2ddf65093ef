//! Solved failures, with what worked.

use anyhow::Result;
use rusqlite::params;
use serde::Serialize;

use super::index::words;
use super::{Store, Time};
use cyx_core::failure::{Fix, Risk, SeenBefore, Solution};

#[derive(Clone, Debug, Serialize, serde::Deserialize)]
pub struct Solved {
    pub time: Time,
    #[serde(flatten)]
    pub solution: Solution,
}

/// One that is about to be shown, with the risk of its remedy.
#[derive(Clone, Debug, Serialize, serde::Deserialize)]
pub struct PastFix {
    #[serde(flatten)]
    pub solved: Solved,
    pub risk: Risk,
    pub unknown_effects: bool,
}

impl PastFix {
    pub fn summary(&self) -> SeenBefore {
        let Solution { error, remedy, .. } = self.solved.solution.clone();
        let fix = Fix { risk: self.risk, unknown_effects: self.unknown_effects, ..Fix::default() };
        SeenBefore { age: self.solved.time.age(), error, remedy, labels: fix.bracketed_labels() }
    }
}

impl Store {
    /// It takes the place of an earlier solution to the same error.
    pub fn add_solved(&self, signature: &str, solution: &Solution) -> Result<()> {
        self.atomically(|| {
            self.connection.prepare_cached("DELETE FROM solved WHERE text = ?1")?.execute([signature])?;
            let mut insert =
                self.connection.prepare_cached("INSERT INTO solved VALUES (NULL, ?1, ?2, ?3, ?4, NULL)")?;
            insert.execute(params![
                Time::now(),
                signature,
                serde_json::to_string(solution)?,
                words("solved", signature)
            ])?;
            Ok(())
        })
    }

    pub fn solved(&self, id: i64) -> Result<Solved> {
        let mut query = self.connection.prepare_cached("SELECT time, body FROM solved WHERE id = ?1")?;
        let (time, body): (_, String) = query.query_row([id], |row| row.try_into())?;
        Ok(Solved { time, solution: serde_json::from_str(&body)? })
    }

    /// Returns how many there were.
    pub fn delete_solved(&self, before: Time) -> Result<usize> {
        Ok(self.connection.execute("DELETE FROM solved WHERE time < ?1", [before])?)
    }

    /// Changes the remedies that a learned pattern was made from. One for which `edit` has nothing is deleted.
    pub(crate) fn edit_remedies_of(&self, pattern: &str, edit: impl Fn(&Solution) -> Option<String>) -> Result<()> {
        let mut query = self.connection.prepare("SELECT id FROM solved WHERE body ->> 'pattern' = ?1")?;
        for id in query.query_map([pattern], |row| row.get(0))?.collect::<Result<Vec<i64>, _>>()? {
            let update = "UPDATE solved SET body = json_set(body, '$.remedy', ?2) WHERE id = ?1";
            match edit(&self.solved(id)?.solution) {
                Some(remedy) => self.connection.execute(update, params![id, remedy])?,
                None => self.connection.execute("DELETE FROM solved WHERE id = ?1", [id])?,
            };
        }
        Ok(())
    }

    /// Those that a learned pattern was made from, each with its signature.
    pub(crate) fn lessons_of(&self, pattern: &str) -> Result<Vec<(String, Solved)>> {
        let mut query = self.connection.prepare("SELECT id, text FROM solved WHERE body ->> 'pattern' = ?1")?;
        query.query_and_then([pattern], |row| Ok((row.get(1)?, self.solved(row.get(0)?)?)))?.collect()
    }

    /// Puts a deleted one back, unless its error has been solved again since.
    pub(crate) fn restore_solved(&self, signature: &str, solved: &Solved) -> Result<()> {
        let body = serde_json::to_string(&solved.solution)?;
        let values = params![solved.time, signature, body, words("solved", signature)];
        Ok(self
            .connection
            .execute("INSERT OR IGNORE INTO solved VALUES (NULL, ?1, ?2, ?3, ?4, NULL)", values)
            .map(drop)?)
    }

    /// Those that a learned pattern was made from.
    pub(crate) fn delete_lessons_of(&self, pattern: &str) -> Result<usize> {
        Ok(self.connection.execute("DELETE FROM solved WHERE body ->> 'pattern' = ?1", [pattern])?)
    }
}
