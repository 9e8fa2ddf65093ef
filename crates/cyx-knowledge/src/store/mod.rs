//! The person's one database. What goes into it has been redacted.

mod conversations;
mod dreams;
mod events;
mod fix_stats;
mod index;
mod journal;
mod memories;
mod redaction;
mod salvage;
mod solved;
mod states;
mod time;

use std::fs::{self, File, OpenOptions, TryLockError};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use cyx_core::config::{Paths, make_private_folder};
use cyx_core::log::LogError;

pub use conversations::Conversation;
pub use events::Event;
pub use index::Corpus;
pub use memories::{Id, Kind, Memory, Source};
pub use salvage::{purge_set_aside, repair};
pub use solved::{PastFix, Solved};
pub use states::{Commit, Work};
pub use time::Time;

/// Each is run once, in order, and is never edited after a release.
const MIGRATIONS: [&str; 6] = [
    include_str!("migrations/1-conversations.sql"),
    include_str!("migrations/2-events-and-recall.sql"),
    include_str!("migrations/3-memory.sql"),
    include_str!("migrations/4-choices.sql"),
    include_str!("migrations/5-redaction.sql"),
    include_str!("migrations/6-search-terms.sql"),
];
/// For another terminal to finish its write.
pub const TIMEOUT: Duration = Duration::from_secs(10);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

pub struct Store {
    connection: Connection,
    file: PathBuf,
    inode: u64,
}

fn file(paths: &Paths) -> PathBuf {
    paths.data.join("cyx.db")
}

fn migrations() -> Migrations<'static> {
    let mut steps = Vec::from(MIGRATIONS.map(M::up));
    steps[4] = M::up_with_hook(MIGRATIONS[4], |database: &Transaction<'_>| Ok(redaction::redact_stored(database)?));
    steps[5] = M::up_with_hook(MIGRATIONS[5], |database: &Transaction<'_>| {
        Ok(["solved", "memories"].into_iter().try_for_each(|table| index::refresh_words(database, table))?)
    });
    Migrations::new(steps)
}

impl Store {
    pub fn open(paths: &Paths) -> Result<Self> {
        Self::open_within(paths, TIMEOUT)
    }

    /// Waits this long, now and later, for a lock that another process holds.
    pub(crate) fn open_within(paths: &Paths, timeout: Duration) -> Result<Self> {
        let open = || {
            make_private_folder(&paths.data)?;
            // SQLite gives its other files the mode of this one. Opening and closing a file that is there
            // would drop the locks of this process's other connections. Any real error comes again from `connect`.
            let _ = OpenOptions::new().create_new(true).write(true).mode(0o600).open(file(paths));
            let mut store = Self::connect(&file(paths), OpenFlags::SQLITE_OPEN_READ_WRITE, timeout)?;
            let is_on_network = journal::is_on_network(&paths.data);
            if is_on_network {
                // It is refused while an older cyx has the file open, and is then tried again the next time.
                store.connection.busy_timeout(Duration::ZERO)?;
                if journal::leave_wal(&store.connection).or_debug("cannot leave WAL mode").is_none() {
                    store = Self::connect(&file(paths), OpenFlags::SQLITE_OPEN_READ_WRITE, timeout)?;
                }
                store.connection.busy_timeout(timeout)?;
            }
            let version = store.version()?;
            ensure!(version <= MIGRATIONS.len(), "it is from a newer cyx; update cyx");
            store
                .connection
                .execute_batch("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")?;
            if version < MIGRATIONS.len() {
                // Of two first runs at once, one would be refused the switch to WAL without waiting.
                let _lock = lock_data_dir(paths, timeout)?;
                // Only for a new database: an old one may have left WAL because this machine serves it over NFS.
                if !is_on_network && store.version()? == 0 {
                    store.connection.execute_batch("PRAGMA journal_mode = WAL")?;
                }
                migrations().to_latest(&mut store.connection)?;
                // A reader may hold it up, and a later checkpoint then does it.
                if version > 0 {
                    store.truncate_wal().or_debug("cannot empty the WAL after a migration");
                }
            }
            Ok(store)
        };
        open().with_context(|| format!("cannot open {}", file(paths).display()))
    }

    /// Read-only, for use before a prompt: it creates no file and waits for no lock.
    pub fn peek(paths: &Paths) -> Option<Self> {
        let file = Some(file(paths)).filter(|file| file.exists())?;
        let store = Self::connect(&file, OpenFlags::SQLITE_OPEN_READ_ONLY, Duration::ZERO);
        store.or_debug("cannot open the database for reading").filter(Self::is_current)
    }

    fn connect(file: &Path, flags: OpenFlags, timeout: Duration) -> Result<Self> {
        let inode = fs::metadata(file)?.ino();
        let connection = Connection::open_with_flags(file, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
        connection.busy_timeout(timeout)?;
        Ok(Self { connection, file: file.to_owned(), inode })
    }

    fn version(&self) -> Result<usize> {
        Ok(self.connection.prepare_cached("PRAGMA user_version")?.query_row([], |row| row.get::<_, u32>(0))? as usize)
    }

    /// False once the file has been moved away, or migrated by a newer cyx.
    pub(crate) fn is_current(&self) -> bool {
        fs::metadata(&self.file).is_ok_and(|file| file.ino() == self.inode)
            && self.version().is_ok_and(|version| version == MIGRATIONS.len())
    }

    /// Differs from its last value on this connection if another one has written since. None once the file is replaced.
    pub fn data_version(&self) -> Option<i64> {
        let read = || self.connection.pragma_query_value(None, "data_version", |row| row.get(0));
        self.is_current().then(read)?.or_debug("cannot read the database's data version")
    }

    /// Runs `work` in a write transaction, or in the one that is open already.
    pub fn atomically<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        if !self.connection.is_autocommit() {
            return work();
        }
        let transaction = Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        let result = work()?;
        transaction.commit()?;
        Ok(result)
    }

    /// Runs `work` in a transaction that is rolled back.
    pub fn dry_run<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let _transaction = Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        work()
    }

    /// Empties the write-ahead log, in which deleted text would otherwise stay.
    pub fn truncate_wal(&self) -> Result<()> {
        let is_blocked: bool = self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
        ensure!(!is_blocked, "it is deleted, but a copy stays in the database's log while another program reads that");
        Ok(())
    }
}

/// Held during a migration or a repair, until the file is dropped.
fn lock_data_dir(paths: &Paths, timeout: Duration) -> io::Result<File> {
    let folder = File::open(&paths.data)?;
    let deadline = Instant::now() + timeout;
    loop {
        match folder.try_lock() {
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => thread::sleep(POLL_INTERVAL),
            locked => return locked.map(|()| folder).map_err(io::Error::from),
        }
    }
}

/// An error with its causes, but for SQLite's result code, which only says the same again.
pub fn error_chain(error: &anyhow::Error) -> String {
    let causes = error.chain().filter(|cause| !cause.is::<rusqlite::ffi::Error>());
    causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_disk_is_named_once() {
        let connection = Connection::open_in_memory().unwrap();
        let full =
            connection.execute_batch("PRAGMA max_page_count = 1; CREATE TABLE more (text)").context("cannot write");
        assert_eq!(error_chain(&full.unwrap_err()), "cannot write: database or disk is full");
    }
}
