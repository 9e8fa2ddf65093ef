//! A running command's output as plain, redacted lines for the person.

use std::time::{Duration, Instant};

use crate::agent::{Event, Frontend};
use cyx_core::redact::Redactor;
use cyx_core::text::plain;

const INTERVAL: Duration = Duration::from_millis(50);
/// After this, a line that has not ended is shown as it is, as a row of dots must be.
const UNFINISHED_LINE_TIMEOUT: Duration = Duration::from_secs(1);
/// For each interval. Nobody can read more, and redacting it would hold the command up.
const MAX_BYTES: usize = 64 * 1024;

pub(crate) struct LiveOutput {
    pending: Vec<u8>,
    shown: Instant,
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

impl LiveOutput {
    pub(crate) fn new() -> Self {
        Self { pending: Vec::new(), shown: Instant::now() }
    }

    pub(crate) fn push(&mut self, bytes: &[u8], redactor: &mut Redactor, frontend: &mut dyn Frontend) {
        if self.pending.is_empty() && self.shown.elapsed() > INTERVAL {
            self.shown = Instant::now() - INTERVAL;
        }
        self.pending.extend_from_slice(bytes);
        if let Some(excess) = self.pending.len().checked_sub(2 * MAX_BYTES) {
            let near = excess + MAX_BYTES;
            self.pending.drain(..self.pending[near..].iter().position(is_line_end).map_or(near, |at| near + at + 1));
        }
        let end = match self.shown.elapsed() {
            elapsed if elapsed < INTERVAL => None,
            elapsed if elapsed < UNFINISHED_LINE_TIMEOUT => self.pending.iter().rposition(is_line_end).map(|at| at + 1),
            _ => Some(self.pending.len()),
        };
        end.into_iter().for_each(|end| self.show(end, redactor, frontend));
    }

    pub(crate) fn finish(mut self, redactor: &mut Redactor, frontend: &mut dyn Frontend) {
        self.show(self.pending.len(), redactor, frontend);
    }

    fn show(&mut self, end: usize, redactor: &mut Redactor, frontend: &mut dyn Frontend) {
        let text = redactor.hide(&plain(self.pending.drain(..end).as_slice(), None));
        self.shown = Instant::now();
        if !text.trim().is_empty() {
            frontend.show(Event::Output(&format!("{}\n", text.trim_end_matches('\n'))));
        }
    }
}
