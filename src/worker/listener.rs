//! Follows the terminal's output, and puts aside that of each command which fails.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use super::Shared;
use super::socket::Waker;
use cyx_core::text;
use cyx_engine::diagnose::{Recorder, Recording};
use cyx_shell::ipc::OFFER_TOKEN;
use cyx_shell::marks::{Mark, MarkParser, Segment};

const BUFFER_BYTES: usize = 256 * 1024;
/// A read of this much shows that the listener is behind.
const BACKLOG_BYTES: usize = 8 * 1024;
/// Enough for a prompt and a long line as it was edited.
const ECHO_BYTES: usize = 16 * 1024;
/// Commands whose report has not come yet. More than one only while the server is behind.
const MAX_WAITING: usize = 4;

/// A failed command as the terminal showed it.
pub struct FinishedCommand {
    token: Vec<u8>,
    /// The prompt, and the line typed at it.
    pub echo: String,
    /// None if its start was never heard.
    pub recording: Option<Recording>,
}

#[derive(Default)]
pub struct OutputQueue {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<FinishedCommand>,
    closed: bool,
    /// How many reads have found much output waiting. tmux keeps any amount for a slow reader.
    backlogs: u64,
}

impl OutputQueue {
    fn update(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state.lock().unwrap_or_else(PoisonError::into_inner));
        self.changed.notify_all();
    }

    pub fn is_listening(&self) -> bool {
        !self.state.lock().unwrap_or_else(PoisonError::into_inner).closed
    }

    /// Keeps [`listen`] from returning meanwhile.
    pub fn while_listening<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        (!state.closed).then(work)
    }

    /// Those of the commands whose output has not been taken, oldest first.
    pub fn tokens(&self) -> Vec<String> {
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.waiting.iter().map(|ended| String::from_utf8_lossy(&ended.token).into_owned()).collect()
    }

    /// Waits for the end mark that carries `token`, and starts the timeout anew while the listener is catching up.
    pub fn take(&self, token: &str, timeout: Duration) -> Option<FinishedCommand> {
        let place = |state: &State| state.waiting.iter().position(|ended| ended.token == token.as_bytes());
        let mut state = self.state.lock().ok()?;
        let absent = |state: &mut State| !state.closed && place(state).is_none();
        let mut backlogs = None;
        while backlogs.replace(state.backlogs) != Some(state.backlogs) {
            (state, _) = self.changed.wait_timeout_while(state, timeout, absent).ok()?;
        }
        let place = place(&state)?;
        state.waiting.drain(..=place).next_back()
    }
}

struct Listener<'a> {
    shared: &'a Arc<Shared>,
    waker: Waker,
    echo: Vec<u8>,
    columns: Option<usize>,
    running: Option<Recorder>,
    /// The running command began inside another, as that of `cyx fix` does.
    is_nested: bool,
}

/// Returns when standard input ends.
pub fn listen(key: &str, shared: &Arc<Shared>, waker: Waker) {
    let output = &shared.output;
    let mut listener = Listener { shared, waker, echo: Vec::new(), columns: None, running: None, is_nested: false };
    let mut parser = MarkParser::new(key);
    let mut buffer = vec![0; BUFFER_BYTES];
    loop {
        match io::stdin().read(&mut buffer) {
            Ok(count @ 1..) => {
                if count >= BACKLOG_BYTES {
                    output.state.lock().unwrap_or_else(PoisonError::into_inner).backlogs += 1;
                }
                parser.feed(&buffer[..count], &mut |segment| listener.take(segment));
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            _ => return output.update(|state| state.closed = true),
        }
    }
}

impl Listener<'_> {
    fn take(&mut self, segment: Segment<'_>) {
        match (segment, &mut self.running) {
            (Segment::Output(bytes), Some(recorder)) => recorder.feed(bytes),
            (Segment::Output(bytes), None) => {
                self.echo.extend_from_slice(bytes);
                if self.echo.len() > 2 * ECHO_BYTES {
                    self.echo.drain(..self.echo.len() - ECHO_BYTES);
                }
            }
            (Segment::Mark(Mark::Start { columns }, _), _) => {
                let shared = Arc::clone(self.shared);
                self.columns = columns;
                self.is_nested = self.running.is_some();
                self.running = Some(Recorder::new(columns, move || shared.libraries.latest()));
            }
            (Segment::Mark(Mark::End { token, .. }, _), _) if token == OFFER_TOKEN.as_bytes() => {
                self.shared.fixes.restart_count();
            }
            (Segment::Mark(Mark::End { token, .. }, _), _) => self.end(token),
        }
    }

    fn end(&mut self, token: &[u8]) {
        let recorder = self.running.take();
        let echo = std::mem::take(&mut self.echo);
        let shown = || text::plain(&echo, self.columns);
        if recorder.is_some() {
            self.shared.fixes.on_command_end(shown, token.is_empty());
        }
        if token.is_empty() {
            self.shared
                .db_writer
                .write(recorder.and_then(|_| self.shared.fix_tracker.succeeded(shown, self.is_nested)));
            return;
        }
        let ended = FinishedCommand { token: token.to_vec(), echo: shown(), recording: recorder.map(Recorder::finish) };
        let publish = |state: &mut State| {
            if state.waiting.len() == MAX_WAITING {
                state.waiting.pop_front();
            }
            state.waiting.push_back(ended);
        };
        self.waker.command_failed(|| self.shared.output.update(publish));
    }
}
