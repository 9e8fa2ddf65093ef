//! Many contents in one file that only grows, since making a file for each of 100,000 costs more than reading them.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::os::unix::fs::{FileExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::node::Span;

pub(crate) struct Pack {
    pub(crate) path: PathBuf,
    /// Stays readable when another terminal deletes the pack.
    file: Mutex<File>,
}

impl Pack {
    /// Makes it if it is not there.
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let file = File::options().read(true).append(true).create(true).mode(0o600).open(path)?;
        Ok(Self { path: path.to_owned(), file: Mutex::new(file) })
    }

    fn file(&self) -> MutexGuard<'_, File> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Another process may append too, so the place is known only after the write.
    pub(crate) fn append(&self, content: &[u8]) -> io::Result<Span> {
        let mut file = self.file();
        file.write_all(content)?;
        let len = content.len() as u64;
        Ok(Span { offset: file.stream_position()?.saturating_sub(len), len })
    }

    /// The caller checks the content against its hash.
    pub(crate) fn read(&self, span: Span) -> io::Result<Vec<u8>> {
        let file = self.file();
        if span.offset.saturating_add(span.len) > file.metadata()?.len() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let mut content = vec![0; span.len as usize];
        file.read_exact_at(&mut content, span.offset)?;
        Ok(content)
    }

    pub(crate) fn sync(&self) -> io::Result<()> {
        self.file().sync_data()
    }
}
