//! Follows the terminal's output, and puts aside that of each command which fails.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use super::Shared;
use crate::diagnose::{Recorder, Recording};
use crate::shell::marks::{Mark, Piece, Splitter};
use crate::text;

const BUFFER_BYTES: usize = 256 * 1024;
/// A read of this much shows that the listener is behind.
const BACKLOG_BYTES: usize = 8 * 1024;
/// Enough for a prompt and a long line as it was edited.
const ECHO_BYTES: usize = 16 * 1024;
/// Commands whose report has not come yet. More than one only while the desk is behind.
const MOST_WAITING: usize = 4;

/// A failed command as the terminal showed it.
pub struct Ended {
    token: Vec<u8>,
    /// The prompt, and the line typed at it.
    pub echo: String,
    /// None if its start was never heard.
    pub recording: Option<Recording>,
}

#[derive(Default)]
pub struct Heard {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<Ended>,
    closed: bool,
    /// How many reads have found much output waiting. tmux keeps any amount for a slow reader.
    backlogs: u64,
}

impl Heard {
    fn update(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state.lock().unwrap_or_else(PoisonError::into_inner));
        self.changed.notify_all();
    }

    pub fn is_listening(&self) -> bool {
        !self.state.lock().unwrap_or_else(PoisonError::into_inner).closed
    }

    /// Waits for the end mark that carries `token`, with new patience while the listener is catching up.
    pub fn take(&self, token: &str, patience: Duration) -> Option<Ended> {
        let place = |state: &State| state.waiting.iter().position(|ended| ended.token == token.as_bytes());
        let mut state = self.state.lock().ok()?;
        let absent = |state: &mut State| !state.closed && place(state).is_none();
        let mut backlogs = None;
        while backlogs.replace(state.backlogs) != Some(state.backlogs) {
            (state, _) = self.changed.wait_timeout_while(state, patience, absent).ok()?;
        }
        let place = place(&state)?;
        state.waiting.drain(..=place).next_back()
    }
}

struct Listener<'a> {
    shared: &'a Arc<Shared>,
    before_report: &'a dyn Fn(),
    echo: Vec<u8>,
    columns: Option<usize>,
    running: Option<Recorder>,
    /// The running command began inside another, as that of `cyx fix` does.
    is_nested: bool,
}

/// Returns when standard input ends. `before_report` is called at the end of each command that failed.
pub fn listen(key: &str, shared: &Arc<Shared>, before_report: &dyn Fn()) {
    let heard = &shared.heard;
    let mut listener =
        Listener { shared, before_report, echo: Vec::new(), columns: None, running: None, is_nested: false };
    let (mut splitter, mut buffer) = (Splitter::new(key), vec![0; BUFFER_BYTES]);
    loop {
        match io::stdin().read(&mut buffer) {
            Ok(count @ 1..) => {
                if count >= BACKLOG_BYTES {
                    heard.state.lock().unwrap_or_else(PoisonError::into_inner).backlogs += 1;
                }
                splitter.feed(&buffer[..count], &mut |piece| listener.take(piece));
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            _ => return heard.update(|state| state.closed = true),
        }
    }
}

impl Listener<'_> {
    fn take(&mut self, piece: Piece<'_>) {
        match (piece, &mut self.running) {
            (Piece::Output(bytes), Some(recorder)) => recorder.feed(bytes),
            (Piece::Output(bytes), None) => {
                self.echo.extend_from_slice(bytes);
                if self.echo.len() > 2 * ECHO_BYTES {
                    self.echo.drain(..self.echo.len() - ECHO_BYTES);
                }
            }
            (Piece::Mark(Mark::Start { columns }, _), _) => {
                let shared = Arc::clone(self.shared);
                (self.columns, self.is_nested) = (columns, self.running.is_some());
                self.running = Some(Recorder::new(columns, move || shared.libraries.latest()));
            }
            (Piece::Mark(Mark::End { token, .. }, _), _) => self.end(token),
        }
    }

    fn end(&mut self, token: &[u8]) {
        let (recorder, echo) = (self.running.take(), std::mem::take(&mut self.echo));
        let shown = || text::plain(&echo, self.columns);
        if recorder.is_some() {
            self.shared.latest.see(shown, token.is_empty());
        }
        if token.is_empty() {
            self.shared.clerk.enter(recorder.and_then(|_| self.shared.offer.succeeded(shown, self.is_nested)));
            return;
        }
        (self.before_report)();
        let ended = Ended { token: token.to_vec(), echo: shown(), recording: recorder.map(Recorder::finish) };
        self.shared.heard.update(|state| {
            if state.waiting.len() == MOST_WAITING {
                state.waiting.pop_front();
            }
            state.waiting.push_back(ended);
        });
    }
}
