//! The time of one commit, read from git's object files. The formats are in git's gitformat-pack(5).

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::os::unix::fs::FileExt;
use std::path::Path;

use flate2::read::ZlibDecoder;

use super::Context;

/// Enough for the headers of a commit with many parents.
const MAX_HEADER_BYTES: u64 = 8192;
const INDEX_MAGIC: [u8; 8] = *b"\xfftOc\0\0\0\x02";
/// After the magic and 256 running counts.
const INDEX_NAMES_AT: u64 = 8 + 256 * 4;
const COMMIT_TYPE: u8 = 1;

impl Context {
    /// In seconds since 1970. None for a commit that is stored as a delta, which the newest seldom is.
    pub(super) fn commit_time(&self, objects: &Path, id: &gix_hash::oid) -> Option<i64> {
        let open = |path: &Path| self.is_file(path).then(|| File::open(self.on_disk(path)).ok())?;
        let hex = id.to_string();
        let packed = || {
            let folder = objects.join("pack");
            let indexes = self.list(&folder).into_iter().filter(|name| name.ends_with(".idx"));
            indexes.take_while(|_| self.has_time()).map(|name| folder.join(name)).find_map(|index| {
                let offset = offset_in_pack(&open(&index)?, id.as_bytes())?;
                commit_at(open(&index.with_extension("pack"))?, offset)
            })
        };
        let stream = open(&objects.join(&hex[..2]).join(&hex[2..])).or_else(packed)?;
        let mut bytes = Vec::new();
        ZlibDecoder::new(stream).take(MAX_HEADER_BYTES).read_to_end(&mut bytes).ok()?;
        signature_time(String::from_utf8_lossy(&bytes).lines().find(|line| line.starts_with("committer "))?)
    }
}

/// From `… <mail> 1600000000 +0200`.
pub(super) fn signature_time(signature: &str) -> Option<i64> {
    signature.rsplit(' ').nth(1)?.parse().ok()
}

fn bytes_at<const N: usize>(file: &File, at: u64) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact_at(&mut bytes, at).ok().map(|()| bytes)
}

fn offset_in_pack(index: &File, id: &[u8]) -> Option<u64> {
    let number = |at: u64| bytes_at(index, at).map(|bytes| u64::from(u32::from_be_bytes(bytes)));
    bytes_at(index, 0).filter(|magic| *magic == INDEX_MAGIC)?;
    let count = number(INDEX_NAMES_AT - 4)?;
    let width = id.len() as u64;
    let mut name = vec![0; id.len()];
    let mut range = 0..count;
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        index.read_exact_at(&mut name, INDEX_NAMES_AT + middle * width).ok()?;
        match name.as_slice().cmp(id) {
            std::cmp::Ordering::Less => range.start = middle + 1,
            std::cmp::Ordering::Greater => range.end = middle,
            std::cmp::Ordering::Equal => {
                // The names are followed by checksums, offsets, and the offsets that need 64 bits.
                let offsets = INDEX_NAMES_AT + count * (width + 4);
                let offset = number(offsets + middle * 4)?;
                return match offset.checked_sub(1 << 31) {
                    Some(large) => bytes_at(index, offsets + count * 4 + large * 8).map(u64::from_be_bytes),
                    None => Some(offset),
                };
            }
        }
    }
    None
}

/// The pack, at the compressed text of the commit that starts at `offset`.
fn commit_at(mut pack: File, offset: u64) -> Option<File> {
    let header = bytes_at::<10>(&pack, offset).filter(|header| (header[0] >> 4) & 7 == COMMIT_TYPE)?;
    let length = header.iter().position(|byte| byte & 0x80 == 0)? + 1;
    pack.seek(SeekFrom::Start(offset + length as u64)).ok().map(|_| pack)
}
