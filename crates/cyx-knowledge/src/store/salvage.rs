//! A damaged database is replaced by a copy of every row that can still be read.

use std::fs;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rusqlite::types::Value;
use rusqlite::{Connection, ErrorCode, OpenFlags, params_from_iter};
use tempfile::TempPath;

use super::{MIGRATIONS, Store, TIMEOUT, Time, file, journal, lock_data_dir, migrations};
use cyx_core::config::Paths;
use cyx_core::log::LogError;

const DAMAGED_PREFIX: &str = "cyx.db.damaged-";
const SIDE_FILES: [&str; 3] = ["-wal", "-shm", "-journal"];
/// Each with what a person would call its rows. Indexes and search tables are made again from these.
const TABLES: [(&str, &str); 11] = [
    ("memories", "memories"),
    ("conversations", "conversations"),
    ("messages", "messages"),
    ("states", "states"),
    ("choices", "editors' choices"),
    ("imported", "marks of imports"),
    ("sqlite_sequence", "counters"),
    ("dreams", "dreams"),
    ("solved", "solved failures"),
    ("tallies", "counts of fixes"),
    ("events", "events"),
];
/// From here on, the tables are those that `cyx audit purge --all` empties.
const FIRST_AUDIT_TABLE: usize = 7;
/// How many row ids are tried after an unreadable one, before the rest of the table is given up.
const MAX_GAP: i64 = 20_000;

fn is_damage(error: &anyhow::Error) -> bool {
    let codes = error.chain().filter_map(|cause| cause.downcast_ref::<rusqlite::Error>()?.sqlite_error_code());
    codes.into_iter().any(|code| matches!(code, ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt))
}

fn with_suffix(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn remove(file: &Path) {
    for path in SIDE_FILES.iter().chain(&[""]).map(|suffix| with_suffix(file, suffix)).filter(|path| path.exists()) {
        fs::remove_file(path).or_warn("cannot delete a damaged database");
    }
}

/// Replaces the database if `error` came of damage to it, and returns what to tell the person.
pub fn repair(paths: &Paths, error: &anyhow::Error) -> Option<String> {
    if !is_damage(error) {
        return None;
    }
    let notice = rebuild(paths).or_warn("cannot rebuild the damaged database")??;
    tracing::warn!("{notice}");
    Some(notice)
}

/// None if the database turns out to be sound.
fn rebuild(paths: &Paths) -> Result<Option<String>> {
    let _lock = lock_data_dir(paths, TIMEOUT)?;
    let file = file(paths);
    // Another terminal may have repaired it already.
    let check = || -> Result<String> {
        let store = Store::connect(&file, OpenFlags::SQLITE_OPEN_READ_ONLY, TIMEOUT)?;
        Ok(store.connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?)
    };
    if !check().map_or_else(|error| is_damage(&error), |verdict| verdict != "ok") {
        tracing::debug!("the integrity check finds no damage, so the database is not rebuilt");
        return Ok(None);
    }
    let copy = tempfile::Builder::new().prefix("cyx.db.new-").tempfile_in(&paths.data)?.into_temp_path();
    let Salvaged { lost, .. } = salvage(&file, &copy, &TABLES)?;
    if !journal::is_on_network(&paths.data) {
        Connection::open(&copy).and_then(|new| new.execute_batch("PRAGMA journal_mode = WAL"))?;
    }
    let name = format!("{DAMAGED_PREFIX}{}", Time::now().0);
    let backup = paths.data.join(&name);
    for suffix in SIDE_FILES.iter().filter(|suffix| with_suffix(&file, suffix).exists()) {
        fs::rename(with_suffix(&file, suffix), with_suffix(&backup, suffix))
            .or_warn("cannot move a damaged database's side file");
    }
    // There is no moment without a database, in which another terminal would make an empty one.
    fs::hard_link(&file, &backup).or_else(|_| fs::copy(&file, &backup).map(drop))?;
    copy.persist(&file)?;
    let outcome = match lost.len() {
        0 => {
            remove(&backup);
            "it is rebuilt, and nothing was lost".into()
        }
        count if count + 1 >= TABLES.len() => {
            format!("nothing could be read, and it is kept beside a new one, as {name}")
        }
        _ => format!("it is rebuilt without some {}, and the old one is kept as {name}", lost.join(" and ")),
    };
    Ok(Some(format!("{} was damaged; {outcome}", file.display())))
}

/// Takes the records out of the databases that were set aside. Their readable memories and conversations stay.
/// Returns those of which nothing is left.
pub fn purge_set_aside(paths: &Paths) -> Result<Vec<PathBuf>> {
    let mut deleted = Vec::new();
    let names = fs::read_dir(&paths.data)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let is_database =
        |name: &String| name.starts_with(DAMAGED_PREFIX) && !SIDE_FILES.iter().any(|it| name.ends_with(it));
    for file in names.filter(is_database).map(|name| paths.data.join(name)).collect::<Vec<_>>() {
        let copy = tempfile::Builder::new().prefix("cyx.db.new-").tempfile_in(&paths.data)?.into_temp_path();
        let Salvaged { rows, .. } = salvage(&file, &copy, &TABLES[..FIRST_AUDIT_TABLE])?;
        remove(&file);
        if rows > 0 {
            copy.persist(&file)?;
        } else {
            deleted.push(file);
        }
    }
    Ok(deleted)
}

/// A copy with a valid header, if the file's is damaged. SQLite would otherwise refuse the whole file.
fn with_valid_header(file: &Path) -> Result<Option<TempPath>> {
    const HEADER: &[u8] = b"SQLite format 3\0\x10\0\x01\x01\0\x40\x20\x20";
    let read =
        Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?.execute_batch("PRAGMA user_version");
    if read.err().and_then(|error| error.sqlite_error_code()) != Some(ErrorCode::NotADatabase) {
        return Ok(None);
    }
    let copy = tempfile::Builder::new().prefix("cyx.db.new-").tempfile_in(file.parent().unwrap_or(file))?;
    fs::copy(file, &copy)?;
    copy.as_file().write_all_at(HEADER, 0)?;
    Ok(Some(copy.into_temp_path()))
}

struct Salvaged {
    rows: usize,
    /// The tables that lost rows, by their names for a person.
    lost: Vec<&'static str>,
}

fn salvage(from: &Path, to: &Path, tables: &[(&str, &'static str)]) -> Result<Salvaged> {
    let patched = with_valid_header(from)?;
    let from = patched.as_deref().unwrap_or(from);
    let old = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let mut new = Connection::open(to)?;
    // With this, SQLite reads a file that is shorter than its header says, and passes over a broken definition.
    old.execute_batch("PRAGMA writable_schema = ON").or_debug("cannot relax the schema checks");
    let version = old.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0)).unwrap_or(0) as usize;
    new.execute_batch("PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON")?;
    let has_schema = (1..=MIGRATIONS.len()).contains(&version);
    migrations().to_version(&mut new, if has_schema { version } else { MIGRATIONS.len() })?;
    let transaction = new.transaction()?;
    let mut salvaged = Salvaged { rows: 0, lost: Vec::new() };
    for &(table, name) in tables.iter().filter(|(table, _)| transaction.table_exists(None, *table) == Ok(true)) {
        let mut is_complete = true;
        let mut insert = |row: Vec<Value>| {
            let insert = format!("INSERT INTO {table} VALUES ({})", vec!["?"; row.len()].join(", "));
            match transaction.prepare_cached(&insert).and_then(|mut insert| insert.execute(params_from_iter(row))) {
                Ok(_) => salvaged.rows += 1,
                // A full disk is no reason to give rows up.
                Err(error) if error.sqlite_error_code() == Some(ErrorCode::DiskFull) => return Err(error.into()),
                Err(_) => is_complete = false,
            }
            Ok(())
        };
        if table == "sqlite_sequence" {
            transaction.execute_batch("DELETE FROM sqlite_sequence")?;
        }
        if !(read_rows(&old, table, &mut insert)? & is_complete) {
            salvaged.lost.push(name);
        }
    }
    transaction.commit()?;
    migrations().to_latest(&mut new)?;
    Ok(salvaged)
}

/// Visits each row that can be read, and returns whether that was all.
fn read_rows(old: &Connection, table: &str, visit: &mut dyn FnMut(Vec<Value>) -> Result<()>) -> Result<bool> {
    let by_id = old.prepare(&format!("SELECT rowid, * FROM {table} NOT INDEXED WHERE rowid >= ?1 ORDER BY rowid"));
    let has_ids = by_id.is_ok();
    let Ok(mut query) = by_id.or_else(|_| old.prepare(&format!("SELECT ?1, * FROM {table}"))) else { return Ok(false) };
    let width = query.column_count();
    let mut next = 0_i64;
    let mut gap = 0;
    let mut is_complete = true;
    while gap < MAX_GAP {
        let mut rows = query.query([next + gap])?;
        loop {
            let read = |row: &rusqlite::Row<'_>| {
                Ok((row.get::<_, i64>(0)?, (1..width).map(|at| row.get(at)).collect::<Result<_, _>>()?))
            };
            match rows.next().and_then(|row| row.map(read).transpose()) {
                Ok(None) => return Ok(is_complete),
                Ok(Some((id, values))) if id >= next || !has_ids => {
                    visit(values)?;
                    next = id.saturating_add(1);
                    gap = 0;
                }
                _ => break,
            }
        }
        is_complete = false;
        gap = if has_ids { gap + 1 } else { MAX_GAP };
    }
    Ok(false)
}
