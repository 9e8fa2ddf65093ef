//! A damaged database is replaced by a copy of every row that can still be read.

use std::fs;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use rusqlite::types::Value;
use rusqlite::{Connection, ErrorCode, OpenFlags, params_from_iter};
use tempfile::TempPath;

use super::{MIGRATIONS, Store, TIMEOUT, Time, file, journal, migrations, turn};
use cyx_core::config::Paths;

const SET_ASIDE: &str = "cyx.db.damaged-";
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
const FIRST_RECORDS: usize = 7;
/// A damaged stretch is searched for its end this far.
const MAX_GAP: i64 = 20_000;

fn is_damage(error: &anyhow::Error) -> bool {
    let codes = error.chain().filter_map(|cause| cause.downcast_ref::<rusqlite::Error>()?.sqlite_error_code());
    codes.into_iter().any(|code| matches!(code, ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt))
}

fn beside(file: &Path, ending: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn remove(file: &Path) {
    SIDE_FILES.iter().chain(&[""]).for_each(|ending| _ = fs::remove_file(beside(file, ending)));
}

/// Replaces the database if `error` came of damage to it, and returns what to tell the person.
pub fn repair(paths: &Paths, error: &anyhow::Error) -> Option<String> {
    let _turn = is_damage(error).then(|| turn(paths, TIMEOUT).ok())??;
    let file = file(paths);
    // Another terminal may have repaired it already.
    let check = || -> Result<String> {
        let store = Store::connect(&file, OpenFlags::SQLITE_OPEN_READ_ONLY, TIMEOUT)?;
        Ok(store.connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?)
    };
    check().map_or_else(|error| is_damage(&error), |verdict| verdict != "ok").then_some(())?;
    let copy = tempfile::Builder::new().prefix("cyx.db.new-").tempfile_in(&paths.data).ok()?.into_temp_path();
    let Salvaged { lost, .. } = salvage(&file, &copy, &TABLES).ok()?;
    if !journal::is_on_network(&paths.data) {
        Connection::open(&copy).and_then(|new| new.execute_batch("PRAGMA journal_mode = WAL")).ok()?;
    }
    let name = format!("{SET_ASIDE}{}", Time::now().0);
    let kept = paths.data.join(&name);
    SIDE_FILES.iter().for_each(|ending| _ = fs::rename(beside(&file, ending), beside(&kept, ending)));
    // There is no moment without a database, in which another terminal would make an empty one.
    fs::hard_link(&file, &kept).or_else(|_| fs::copy(&file, &kept).map(drop)).ok()?;
    copy.persist(&file).ok()?;
    let outcome = match lost.len() {
        0 => {
            remove(&kept);
            "it is rebuilt, and nothing was lost".into()
        }
        count if count + 1 >= TABLES.len() => {
            format!("nothing could be read, and it is kept beside a new one, as {name}")
        }
        _ => format!("it is rebuilt without some {}, and the old one is kept as {name}", lost.join(" and ")),
    };
    Some(format!("{} was damaged; {outcome}", file.display()))
}

/// Takes the records out of the databases that were set aside. Their readable memories and conversations stay.
/// Returns those of which nothing is left.
pub fn purge_set_aside(paths: &Paths) -> Result<Vec<PathBuf>> {
    let mut gone = Vec::new();
    let names = fs::read_dir(&paths.data)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let is_database = |name: &String| name.starts_with(SET_ASIDE) && !SIDE_FILES.iter().any(|it| name.ends_with(it));
    for file in names.filter(is_database).map(|name| paths.data.join(name)).collect::<Vec<_>>() {
        let copy = tempfile::Builder::new().prefix("cyx.db.new-").tempfile_in(&paths.data)?.into_temp_path();
        let Salvaged { rows, .. } = salvage(&file, &copy, &TABLES[..FIRST_RECORDS])?;
        remove(&file);
        if rows > 0 {
            copy.persist(&file)?;
        } else {
            gone.push(file);
        }
    }
    Ok(gone)
}

/// A copy that begins as every database of cyx does, if the file does not. SQLite would refuse all of it.
fn with_sound_header(file: &Path) -> Result<Option<TempPath>> {
    const START: &[u8] = b"SQLite format 3\0\x10\0\x01\x01\0\x40\x20\x20";
    let read =
        Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?.execute_batch("PRAGMA user_version");
    if read.err().and_then(|error| error.sqlite_error_code()) != Some(ErrorCode::NotADatabase) {
        return Ok(None);
    }
    let copy = tempfile::Builder::new().prefix("cyx.db.new-").tempfile_in(file.parent().unwrap_or(file))?;
    fs::copy(file, &copy)?;
    copy.as_file().write_all_at(START, 0)?;
    Ok(Some(copy.into_temp_path()))
}

struct Salvaged {
    rows: usize,
    /// What is not all there.
    lost: Vec<&'static str>,
}

fn salvage(from: &Path, to: &Path, tables: &[(&str, &'static str)]) -> Result<Salvaged> {
    let mended = with_sound_header(from)?;
    let from = mended.as_deref().unwrap_or(from);
    let old = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let mut new = Connection::open(to)?;
    // With this, SQLite reads a file that is shorter than its header says, and passes over a broken definition.
    let _ = old.execute_batch("PRAGMA writable_schema = ON");
    let version = old.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0)).unwrap_or(0) as usize;
    new.execute_batch("PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON")?;
    let has_schema = (1..=MIGRATIONS.len()).contains(&version);
    migrations().to_version(&mut new, if has_schema { version } else { MIGRATIONS.len() })?;
    let copying = new.transaction()?;
    let mut salvaged = Salvaged { rows: 0, lost: Vec::new() };
    for &(table, name) in tables.iter().filter(|(table, _)| copying.table_exists(None, *table) == Ok(true)) {
        let mut is_whole = true;
        let mut insert = |row: Vec<Value>| {
            let insert = format!("INSERT INTO {table} VALUES ({})", vec!["?"; row.len()].join(", "));
            match copying.prepare_cached(&insert).and_then(|mut insert| insert.execute(params_from_iter(row))) {
                Ok(_) => salvaged.rows += 1,
                // A full disk is no reason to give rows up.
                Err(error) if error.sqlite_error_code() == Some(ErrorCode::DiskFull) => return Err(error.into()),
                Err(_) => is_whole = false,
            }
            Ok(())
        };
        if table == "sqlite_sequence" {
            copying.execute_batch("DELETE FROM sqlite_sequence")?;
        }
        if !(read_rows(&old, table, &mut insert)? & is_whole) {
            salvaged.lost.push(name);
        }
    }
    copying.commit()?;
    migrations().to_latest(&mut new)?;
    Ok(salvaged)
}

/// Shows each row that can be read, and returns whether that was all.
fn read_rows(old: &Connection, table: &str, visit: &mut dyn FnMut(Vec<Value>) -> Result<()>) -> Result<bool> {
    let by_id = old.prepare(&format!("SELECT rowid, * FROM {table} NOT INDEXED WHERE rowid >= ?1 ORDER BY rowid"));
    let has_ids = by_id.is_ok();
    let Ok(mut query) = by_id.or_else(|_| old.prepare(&format!("SELECT ?1, * FROM {table}"))) else { return Ok(false) };
    let width = query.column_count();
    let mut next = 0_i64;
    let mut gap = 0;
    let mut is_whole = true;
    while gap < MAX_GAP {
        let mut rows = query.query([next + gap])?;
        loop {
            let read = |row: &rusqlite::Row<'_>| {
                Ok((row.get::<_, i64>(0)?, (1..width).map(|at| row.get(at)).collect::<Result<_, _>>()?))
            };
            match rows.next().and_then(|row| row.map(read).transpose()) {
                Ok(None) => return Ok(is_whole),
                Ok(Some((id, values))) if id >= next || !has_ids => {
                    visit(values)?;
                    next = id.saturating_add(1);
                    gap = 0;
                }
                _ => break,
            }
        }
        is_whole = false;
        gap = if has_ids { gap + 1 } else { MAX_GAP };
    }
    Ok(false)
}
