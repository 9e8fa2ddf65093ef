//! The audit trail.

use anyhow::Result;
use rusqlite::params;
use rusqlite::types::FromSql;
use serde::Serialize;
use serde_json::Value;

use super::{Store, Time};

#[derive(Debug, Serialize)]
pub struct Event {
    pub time: Time,
    #[serde(rename = "type")]
    pub kind: String,
    pub subject: String,
    /// An object.
    #[serde(flatten)]
    pub details: Value,
}

impl Store {
    pub(crate) fn add_event(&self, event: &Event) -> Result<()> {
        let mut insert = self.connection.prepare_cached("INSERT INTO events VALUES (NULL, ?1, ?2, ?3, ?4)")?;
        Ok(insert.execute(params![event.time, event.kind, event.subject, event.details.to_string()]).map(drop)?)
    }

    /// The latest of those whose type starts with `kind`, oldest first.
    pub fn events(&self, since: Time, kind: &str, limit: Option<u32>) -> Result<Vec<Event>> {
        let mut query = self.connection.prepare(
            "SELECT time, type, subject, details FROM events WHERE time >= ?1 AND instr(type, ?2) = 1
             ORDER BY time DESC, id DESC LIMIT coalesce(?3, -1)",
        )?;
        let rows = query.query_and_then(params![since, kind, limit], |row| {
            let (time, kind, subject, details): (_, _, _, String) = row.try_into()?;
            Ok(Event { time, kind, subject, details: serde_json::from_str(&details)? })
        })?;
        let mut events = rows.collect::<Result<Vec<_>>>()?;
        events.reverse();
        Ok(events)
    }

    /// The details of every event of one type, in no order.
    pub fn details(&self, kind: &str, since: Time) -> Result<Vec<(Time, Value)>> {
        let mut query = self.connection.prepare("SELECT time, details FROM events WHERE type = ?1 AND time >= ?2")?;
        let read = |row: &rusqlite::Row<'_>| Ok((row.get(0)?, serde_json::from_str(row.get_ref(1)?.as_str()?)?));
        query.query_and_then(params![kind, since], read)?.collect()
    }

    /// Visits the time of every event of one type, in no order.
    pub(crate) fn each_time(&self, kind: &str, since: Time, mut visit: impl FnMut(Time)) -> Result<()> {
        let mut query = self.connection.prepare("SELECT time FROM events WHERE type = ?1 AND time >= ?2")?;
        Ok(query.query_map(params![kind, since], |row| row.get(0).map(&mut visit))?.collect::<Result<(), _>>()?)
    }

    /// An SQL aggregate over the events of one type.
    pub fn total<T: FromSql>(&self, aggregate: &'static str, kind: &str, since: Time) -> Result<T> {
        let query = format!("SELECT {aggregate} FROM events WHERE type = ?1 AND time >= ?2");
        Ok(self.connection.query_row(&query, params![kind, since], |row| row.get(0))?)
    }

    /// The subjects that come most often, with their counts, but for errors that have been solved.
    pub(crate) fn most_common(&self, kind: &str, since: Time, limit: usize) -> Result<Vec<(String, u32)>> {
        let mut query = self.connection.prepare(
            "SELECT subject, count(*) FROM events WHERE type = ?1 AND time >= ?2 GROUP BY subject ORDER BY 2 DESC",
        )?;
        let mut solved = self.connection.prepare("SELECT 1 FROM solved WHERE text = ?1")?;
        let rows = query.query_map(params![kind, since], |row| <(String, u32)>::try_from(row))?;
        let is_solved = |row: &rusqlite::Result<(String, u32)>, solved: &mut rusqlite::Statement<'_>| {
            row.as_ref().is_ok_and(|(subject, _)| solved.exists([subject]) == Ok(true))
        };
        Ok(rows.filter(|row| !is_solved(row, &mut solved)).take(limit).collect::<Result<_, _>>()?)
    }

    /// Each subject, with how many of its events there are, and how many of those say `worked`.
    pub(crate) fn outcomes(&self, kind: &str, since: Time) -> Result<Vec<(String, u32, u32)>> {
        let mut query = self.connection.prepare(
            "SELECT subject, count(*), count(*) FILTER (WHERE details ->> 'worked') FROM events
             WHERE type = ?1 AND time >= ?2 GROUP BY subject",
        )?;
        Ok(query.query_map(params![kind, since], |row| row.try_into())?.collect::<Result<_, _>>()?)
    }

    pub fn count_events(&self) -> Result<u32> {
        Ok(self.connection.query_row("SELECT count(*) FROM events", [], |row| row.get(0))?)
    }

    /// Returns how many there were.
    pub fn delete_events(&self, before: Time) -> Result<usize> {
        Ok(self.connection.execute("DELETE FROM events WHERE time < ?1", [before])?)
    }
}
