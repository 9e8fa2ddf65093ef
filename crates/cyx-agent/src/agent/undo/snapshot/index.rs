//! A snapshot as bytes. It is read in every turn, and JSON for 100,000 files would take longer than the scan.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::sync::Arc;

use super::{Content, Entry, Kind, Snapshot};
use crate::agent::undo::node::{Reason, Span, Stat};

const MAGIC: &[u8] = b"cyx snapshot 1\n";
const REASONS: [Reason; 5] = [Reason::TooLarge, Reason::Unreadable, Reason::Git, Reason::Generated, Reason::Special];

struct Writer(Vec<u8>);

impl Writer {
    fn number(&mut self, number: u64) {
        self.0.extend_from_slice(&number.to_le_bytes());
    }

    fn text(&mut self, text: &OsStr) {
        self.number(text.len() as u64);
        self.0.extend_from_slice(text.as_bytes());
    }

    fn entry(&mut self, Entry { name, stat, kind }: &Entry) {
        self.text(name);
        self.number(stat.inode);
        self.number(stat.size);
        self.number(stat.mtime as u64);
        self.number(stat.ctime as u64);
        self.number(stat.mode.into());
        let code = |reason| REASONS.iter().position(|it| *it == reason).unwrap_or_default() as u8;
        match kind {
            Kind::File { content, is_racy } => {
                self.0.extend_from_slice(&[b'f', u8::from(*is_racy)]);
                self.0.extend_from_slice(&content.sha256);
                self.number(content.span.offset);
                self.number(content.span.len);
            }
            Kind::Folder => self.0.extend_from_slice(b"d\0"),
            Kind::Link(target) => {
                self.0.extend_from_slice(b"l\0");
                self.text(target);
            }
            Kind::UnkeptFile(reason) => self.0.extend_from_slice(&[b'F', code(*reason)]),
            Kind::UnkeptFolder(reason) => self.0.extend_from_slice(&[b'D', code(*reason)]),
            Kind::Unread(_) => self.0.extend_from_slice(&[b'F', code(Reason::Unreadable)]),
        }
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (bytes, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*bytes)
    }

    fn number(&mut self) -> Option<u64> {
        Some(u64::from_le_bytes(self.bytes()?))
    }

    fn text(&mut self) -> Option<OsString> {
        let len = self.number()? as usize;
        let (text, rest) = self.0.split_at_checked(len)?;
        self.0 = rest;
        Some(OsStr::from_bytes(text).to_owned())
    }

    fn entry(&mut self) -> Option<Entry> {
        let name = self.text()?;
        let stat = Stat {
            inode: self.number()?,
            size: self.number()?,
            mtime: self.number()? as i64,
            ctime: self.number()? as i64,
            mode: self.number()? as u32,
        };
        let kind = match self.bytes()? {
            [b'f', is_racy] => {
                let sha256 = self.bytes()?;
                let span = Span { offset: self.number()?, len: self.number()? };
                Kind::File { content: Content { sha256, span }, is_racy: is_racy != 0 }
            }
            [b'd', _] => Kind::Folder,
            [b'l', _] => Kind::Link(self.text()?),
            [b'F', code] => Kind::UnkeptFile(*REASONS.get(usize::from(code))?),
            [b'D', code] => Kind::UnkeptFolder(*REASONS.get(usize::from(code))?),
            _ => return None,
        };
        Some(Entry { name, stat, kind })
    }
}

impl Snapshot {
    /// The repositories' states are left out, since each scan reads them anew.
    pub(super) fn encode(&self) -> Vec<u8> {
        let mut writer = Writer(MAGIC.to_vec());
        writer.number(self.folders.len() as u64);
        for (folder, listing) in &self.folders {
            writer.text(folder);
            writer.number(listing.len() as u64);
            listing.iter().for_each(|entry| writer.entry(entry));
        }
        writer.0
    }

    /// None if it is damaged, or another version wrote it.
    pub(super) fn decode(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader(bytes.strip_prefix(MAGIC)?);
        let mut snapshot = Self::default();
        for _ in 0..reader.number()? {
            let folder = reader.text()?;
            let entries = (0..reader.number()?).map(|_| reader.entry()).collect::<Option<_>>()?;
            snapshot.folders.insert(folder, Arc::new(entries));
        }
        Some(snapshot)
    }
}
