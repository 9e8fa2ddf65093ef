//! A command's output, kept so that the model can read what an excerpt left out.

use cyx_core::redact::Redactor;
use cyx_core::text::plain;

const MAX_BYTES: usize = 4 * 1024 * 1024;
/// When there is too much, this much of the start stays.
const HEAD_BYTES: usize = 512 * 1024;
const GAP: &[u8] = b"\n[... more was printed here than cyx keeps ...]\n";

#[derive(Default)]
pub(crate) struct RawOutput(Vec<u8>);

impl RawOutput {
    pub(crate) fn push(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
        if self.0.len() > MAX_BYTES {
            // At line ends, so that no cut leaves half a secret unknown.
            let line_end = |near: usize| {
                self.0[near..near + HEAD_BYTES].iter().position(|&it| it == b'\n').map_or(near, |at| near + at)
            };
            let gap = line_end(HEAD_BYTES)..line_end(MAX_BYTES / 2) + 1;
            self.0.splice(gap, GAP.iter().copied());
        }
    }

    /// Takes all up to the last line end, so that neither a word nor a secret comes in two pieces.
    pub(crate) fn take_lines(&mut self) -> Self {
        let end = self.0.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        Self(self.0.drain(..end).collect())
    }

    /// As a terminal would show it, without secrets. It is empty afterwards.
    pub(crate) fn take_text(&mut self, redactor: &mut Redactor) -> String {
        redactor.hide(&plain(&std::mem::take(&mut self.0), None))
    }
}

/// Redacted lines, of which the oldest go when there are too many.
#[derive(Default)]
pub(crate) struct KeptLines {
    text: String,
    dropped: usize,
}

impl KeptLines {
    pub(super) fn push(&mut self, text: &str) {
        self.text.extend(text.lines().flat_map(|line| [line, "\n"]));
        if let Some(excess) = self.text.len().checked_sub(2 * MAX_BYTES) {
            let end = self.text.ceil_char_boundary(excess + MAX_BYTES);
            self.dropped += self.text.drain(..end).filter(|&it| it == '\n').count();
        }
    }

    /// With their numbers, from 1.
    pub(crate) fn numbered(&self) -> impl Iterator<Item = (usize, &str)> {
        (self.dropped + 1..).zip(self.text.lines())
    }

    pub(crate) fn count(&self) -> usize {
        self.dropped + self.text.lines().count()
    }
}
