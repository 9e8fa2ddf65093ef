//! What a file really is, whatever its name says.

use super::Context;

/// Offset, bytes and name.
const SIGNATURES: [(usize, &[u8], &str); 15] = [
    (0, b"\x1f\x8b", "gzip"),
    (0, b"\xfd7zXZ", "xz"),
    (0, b"BZh", "bzip2"),
    (0, b"\x28\xb5\x2f\xfd", "zstd"),
    (0, b"PK\x03\x04", "zip"),
    (0, b"7z\xbc\xaf", "7z"),
    (0, b"Rar!", "rar"),
    (257, b"ustar", "tar"),
    (0, b"\x7fELF", "elf"),
    (0, b"\xcf\xfa\xed\xfe", "mach-o"),
    (0, b"PGDMP", "pg-dump"),
    (0, b"SQLite format 3", "sqlite"),
    (0, b"\xff\xfe", "utf-16"),
    (0, b"version https://git-lfs", "lfs-pointer"),
    (0, b"#!", "script"),
];

impl Context {
    pub fn file_type(&self, path: &str) -> Option<&'static str> {
        let start = self.read_bytes(path, 512)?;
        let by_signature =
            SIGNATURES.iter().find(|(at, bytes, _)| start.get(*at..).is_some_and(|rest| rest.starts_with(bytes)));
        let text = start.trim_ascii_start().to_ascii_lowercase();
        Some(match by_signature {
            Some((.., name)) => name,
            None if start.is_empty() => "empty",
            None if text.starts_with(b"<!doctype html") || text.starts_with(b"<html") => "html",
            None if start.contains(&0) => "binary",
            None => "text",
        })
    }
}
