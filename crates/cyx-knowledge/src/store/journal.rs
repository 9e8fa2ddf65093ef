//! SQLite's journal mode. WAL lets a prompt read while another terminal writes, but needs memory that
//! all of them share, which two machines with one network home do not have.

use std::path::Path;

use nix::sys::statfs::statfs;
use rusqlite::{Connection, Result};

/// NFS, SMB, CIFS, SMB2, AFS, kAFS, 9P, Ceph, Lustre, GPFS, GFS2, OCFS2, VirtualBox, and FUSE, which may be any of them.
#[cfg(target_os = "linux")]
pub(crate) fn is_on_network(folder: &Path) -> bool {
    const FILESYSTEM_MAGICS: [u32; 14] = [
        0x6969,
        0x517b,
        0xff53_4d42,
        0xfe53_4d42,
        0x5346_414f,
        0x6b41_4653,
        0x0102_1997,
        0x00c3_6400,
        0x0bd0_0bd0,
        0x4750_4653,
        0x0116_1970,
        0x7461_636f,
        0x786f_4256,
        0x6573_5546,
    ];
    statfs(folder).is_ok_and(|system| FILESYSTEM_MAGICS.contains(&(system.filesystem_type().0 as u32)))
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn is_on_network(folder: &Path) -> bool {
    let is_remote = |name: &str| ["nfs", "smb", "afp", "webdav", "fuse"].iter().any(|kind| name.contains(kind));
    statfs(folder).is_ok_and(|system| is_remote(system.filesystem_type_name()))
}

/// It must come before all else on the connection: with an exclusive lock, SQLite reads the log without shared memory.
pub(crate) fn leave_wal(connection: &Connection) -> Result<()> {
    connection.execute_batch(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL; PRAGMA user_version",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_still_in_the_log_outlives_the_change_of_mode() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a");
        let moved = folder.path().join("b");
        let writer = Connection::open(&file).unwrap();
        writer.execute_batch("PRAGMA journal_mode = WAL; CREATE TABLE t (a); INSERT INTO t VALUES (7)").unwrap();
        std::fs::copy(&file, &moved)
            .and(std::fs::copy(folder.path().join("a-wal"), folder.path().join("b-wal")))
            .unwrap();
        let first = Connection::open(&moved).unwrap();
        leave_wal(&first).unwrap();
        let second = Connection::open(&moved).unwrap();
        assert_eq!(second.query_row("UPDATE t SET a = a + 1 RETURNING a", [], |row| row.get(0)), Ok(8));
        assert!(!folder.path().join("b-wal").exists() && !folder.path().join("b-shm").exists());
    }
}
