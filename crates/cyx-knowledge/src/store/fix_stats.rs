//! How often each fix was taken, and worked.

use anyhow::Result;
use rusqlite::params;

use super::Store;
use cyx_core::failure::{FixStats, TrackRecord};

impl Store {
    /// Returns how often in a row it has now failed.
    pub(crate) fn count_fix(&self, pattern: &str, fix: &str, worked: bool) -> Result<u32> {
        Ok(self.connection.query_row(
            "INSERT INTO tallies VALUES (?1, ?2, 1, ?3, NOT ?3)
             ON CONFLICT DO UPDATE SET taken = taken + 1, worked = worked + ?3, misses = iif(?3, 0, misses + 1)
             RETURNING misses",
            params![pattern, fix, worked],
            |row| row.get(0),
        )?)
    }

    pub fn track_record(&self) -> Result<TrackRecord> {
        let mut query = self.connection.prepare_cached("SELECT pattern, fix, taken, worked, misses FROM tallies")?;
        let mut rows = query.query([])?;
        let mut record = TrackRecord::default();
        while let Some(row) = rows.next()? {
            let (pattern, fix, taken, worked, misses) = row.try_into()?;
            record.0.entry(pattern).or_default().insert(fix, FixStats { taken, worked, misses });
        }
        Ok(record)
    }

    /// Of one pattern, or of all.
    pub fn delete_fix_stats(&self, pattern: Option<&str>) -> Result<usize> {
        Ok(self.connection.execute("DELETE FROM tallies WHERE ?1 IS NULL OR pattern = ?1", [pattern])?)
    }
}
