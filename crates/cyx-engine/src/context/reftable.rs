//! The names in git's reftable store, as Documentation/technical/reftable in git's source describes it.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;

/// With more, the refs count as unknown: reading them would miss the banner's deadline.
const MAX_REFS: usize = 100_000;
const MAX_LIST_BYTES: u64 = 64 * 1024;

/// Each full name, with its target if it is symbolic.
pub(crate) type Refs = BTreeMap<String, Option<String>>;

/// A later folder's refs take the place of an earlier one's, as a work tree's HEAD does.
pub(crate) fn read(folders: &[PathBuf]) -> Option<Refs> {
    let mut refs = Refs::new();
    for folder in folders {
        for table in cyx_core::config::read_text(&folder.join("tables.list"), MAX_LIST_BYTES).ok()?.lines() {
            let path = Some(folder.join(table)).filter(|path| path.is_file())?;
            read_table(BufReader::new(File::open(path).ok()?), &mut refs)?;
        }
    }
    Some(refs)
}

fn read_table(mut file: impl BufRead, refs: &mut Refs) -> Option<()> {
    let (mut header_size, hash_size) = match bytes(&mut file, 24)?[..5] {
        [b'R', b'E', b'F', b'T', 1] => (24, 20),
        [b'R', b'E', b'F', b'T', 2] => (28, if bytes(&mut file, 4)? == b"s256" { 32 } else { 20 }),
        _ => return None,
    };
    // The blocks of refs come first, each perhaps padded with zeros.
    while file.by_ref().bytes().find(|byte| !matches!(byte, Ok(0)))?.ok()? == b'r' {
        let size = big_endian(&bytes(&mut file, 3)?).checked_sub(4 + std::mem::take(&mut header_size))?;
        let block = bytes(&mut file, size)?;
        let (block, restarts) = block.split_last_chunk::<2>()?;
        read_records(block.get(..block.len().checked_sub(3 * big_endian(restarts))?)?, hash_size, refs)?;
    }
    Some(())
}

fn read_records(mut records: &[u8], hash_size: usize, refs: &mut Refs) -> Option<()> {
    let mut name = Vec::new();
    while !records.is_empty() {
        name.truncate(varint(&mut records)?);
        let length_and_type = varint(&mut records)?;
        name.extend(records.split_off(..length_and_type >> 3)?);
        let _update_index = varint(&mut records)?;
        let name = String::from_utf8_lossy(&name).into_owned();
        match length_and_type & 7 {
            0 => refs.remove(&name),
            hashes @ (1 | 2) => records.split_off(..hashes * hash_size).map(|_| refs.insert(name, None))?,
            3 => {
                let length = varint(&mut records)?;
                refs.insert(name, Some(String::from_utf8_lossy(records.split_off(..length)?).into_owned()))
            }
            _ => return None,
        };
    }
    (refs.len() <= MAX_REFS).then_some(())
}

fn bytes(file: &mut impl Read, count: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; count];
    file.read_exact(&mut bytes).ok().map(|()| bytes)
}

fn big_endian(bytes: &[u8]) -> usize {
    bytes.iter().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

/// Seven bits to a byte, with one added at each byte that goes on.
fn varint(bytes: &mut &[u8]) -> Option<usize> {
    let mut number = 0_usize;
    loop {
        let byte = *bytes.split_off_first()?;
        number |= usize::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(number);
        }
        number = number.checked_add(1)?.checked_mul(128)?;
    }
}
