//! A command's raw output to a [`Failure`], in bounded memory.

use std::sync::Arc;

use super::capture::{Capture, LiteralScanner};
use crate::pattern::Library;
use cyx_core::failure::Failure;
use cyx_core::text::{Screen, ScreenState};

/// Fetches the library only if the output grows too long to keep whole.
struct Scanner {
    fetch: Box<dyn Fn() -> Arc<Library> + Send>,
    library: Option<Arc<Library>>,
}

impl LiteralScanner for Scanner {
    fn scan(&mut self, text: &str, hit: &mut dyn FnMut(usize, usize)) {
        self.library.get_or_insert_with(&self.fetch).prefilter.scan(text, hit);
    }
}

/// Takes a command's raw output as it comes.
pub struct Recorder(Screen<Capture<Scanner>>);

/// A command's output once it has ended.
#[derive(Default)]
pub struct Recording {
    pub output: String,
    pub screen_state: ScreenState,
}

impl Recorder {
    pub fn new(columns: Option<usize>, library: impl Fn() -> Arc<Library> + Send + 'static) -> Self {
        Self(Screen::new(Capture::new(Scanner { fetch: Box::new(library), library: None }), columns))
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        self.0.feed(bytes);
    }

    pub fn finish(self) -> Recording {
        let (capture, seen) = self.0.finish();
        Recording { output: capture.finish(), screen_state: seen }
    }
}

impl std::io::Write for Recorder {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.feed(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl Recording {
    pub fn into_failure(self, command: String, exit_code: i32) -> Failure {
        let ScreenState { line_editor: prompted, full_screen, .. } = self.screen_state;
        Failure { command, exit_code, output: self.output, prompted, full_screen, ..Failure::default() }
    }
}
