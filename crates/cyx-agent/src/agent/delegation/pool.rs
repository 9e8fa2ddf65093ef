//! Subagents' requests to the model, each in a thread of its own.

use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::Subagent;
use crate::agent::turn::Completion;
use crate::agent::{Event, Frontend, POLL_INTERVAL};
use crate::provider::{Model, Request, StreamListener};
use cyx_core::redact::redact;

/// What a request's thread tells the agent's.
enum Update {
    Thinking,
    Notice(String),
    /// With the subagent's number.
    Ended(usize),
}

struct Listener {
    number: usize,
    updates: Sender<Update>,
    is_interrupted: Arc<AtomicBool>,
}

impl Listener {
    fn send(&self, update: Update) {
        // It fails only while the agent's thread unwinds.
        let _ = self.updates.send(update);
    }
}

impl StreamListener for Listener {
    fn text(&mut self, _: &str) {}

    fn thinking(&mut self, _: &str) {
        self.send(Update::Thinking);
    }

    fn notice(&mut self, text: &str) {
        self.send(Update::Notice(redact(text)));
    }

    fn interrupted(&mut self) -> bool {
        self.is_interrupted.load(SeqCst)
    }
}

/// On drop, so that a panic in the thread does not leave the agent waiting.
impl Drop for Listener {
    fn drop(&mut self) {
        self.send(Update::Ended(self.number));
    }
}

/// The subagents that are at work, each with its request.
pub(super) struct Pool {
    running: Vec<(Subagent, JoinHandle<(Model, Completion)>)>,
    sender: Sender<Update>,
    updates: Receiver<Update>,
    is_interrupted: Arc<AtomicBool>,
    /// The call that the person last saw something of.
    pub(super) last_shown: Option<usize>,
}

impl Pool {
    pub(super) fn new() -> Self {
        let (sender, updates) = mpsc::channel();
        Self { running: Vec::new(), sender, updates, is_interrupted: Arc::default(), last_shown: None }
    }

    pub(super) fn subagents(&self) -> impl Iterator<Item = &Subagent> {
        self.running.iter().map(|(subagent, _)| subagent)
    }

    pub(super) fn send(&mut self, subagent: Subagent, request: Request) {
        let mut model = subagent.model.clone();
        let is_interrupted = Arc::clone(&self.is_interrupted);
        let mut listener = Listener { number: subagent.number, updates: self.sender.clone(), is_interrupted };
        let thread = thread::spawn(move || {
            let completion = model.complete(&request, &mut listener);
            (model, completion)
        });
        self.running.push((subagent, thread));
    }

    /// Waits for the next reply. None if no subagent is at work.
    pub(super) fn receive(&mut self, frontend: &mut dyn Frontend) -> Option<(Subagent, Completion)> {
        if self.running.is_empty() {
            return None;
        }
        frontend.show(Event::Waiting);
        loop {
            self.is_interrupted.fetch_or(frontend.interrupted(), SeqCst);
            match self.updates.recv_timeout(POLL_INTERVAL) {
                Ok(Update::Thinking) => frontend.show(Event::Thinking("")),
                Ok(Update::Notice(text)) => frontend.show(Event::Notice(&text)),
                Ok(Update::Ended(number)) => {
                    let at = self.running.iter().position(|(subagent, _)| subagent.number == number)?;
                    let (subagent, thread) = self.running.remove(at);
                    let (model, completion) = thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
                    return Some((Subagent { model, ..subagent }, completion));
                }
                Err(_) => {}
            }
        }
    }

    /// Says whose work follows, unless that is plain.
    pub(super) fn turn_to(&mut self, subagent: &Subagent, frontend: &mut dyn Frontend) {
        if self.last_shown.replace(subagent.number).is_some_and(|last| last != subagent.number) {
            frontend.return_to_call(subagent.number);
            frontend.show(Event::Tool { name: "task", subject: &subagent.label });
        }
    }
}
