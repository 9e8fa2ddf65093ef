//! The front for programs: each event as a line of JSON on standard output, as it happens.

mod record;

use std::io::{self, Write};
use std::mem;

use anyhow::Result;
use serde_json::Value;

use super::headless::take_turn;
use super::signals::Signals;
use cyx_agent::{Agent, Answer, Event, Frontend, Question};
use cyx_core::config::Paths;
use cyx_core::redact::{Redactor, placeholders};
use cyx_core::state::ShellState;
use cyx_core::text::is_control;
use record::{Record, Status, Summary, VERSION};

/// The most that is held back for the end of a line or of a private key.
const MAX_HELD_BYTES: usize = 64 * 1024;
/// The keys whose values are cyx's own words, which a secret that happens to be a word must not change.
const OWN_KEYS: [&str; 5] = ["type", "status", "risk", "model", "session"];

#[derive(Clone, Copy, PartialEq)]
enum Stream {
    Thinking,
    Text,
    Output,
}

pub struct JsonEvents {
    pub summary: Summary,
    /// Leaves out all but denials and the result.
    quiet: bool,
    redactor: Redactor,
    /// Caught only once the work starts, so that Ctrl-C still ends a wait for piped input.
    signals: Signals,
    /// A secret may come in two pieces, so only whole lines are redacted and written.
    held: String,
    stream: Stream,
    tool: String,
    subject: String,
    /// The arguments of the present call if the agent puts a secret back in them, which only it would recognise.
    hidden_arguments: Option<Value>,
    write_error: Option<io::Error>,
}

impl JsonEvents {
    pub fn new(quiet: bool) -> Self {
        let state = ShellState::inherited();
        let redactor =
            Paths::find().map_or_else(|_| Redactor::new(&state), |paths| cyx_agent::redactor(&state, &paths));
        Self {
            summary: Summary::default(),
            quiet,
            redactor,
            signals: Signals::default(),
            held: String::new(),
            stream: Stream::Text,
            tool: String::new(),
            subject: String::new(),
            hidden_arguments: None,
            write_error: None,
        }
    }

    /// Takes note of the secrets in something that the person gave, so that they are hidden wherever they come again.
    pub fn learn_secrets(&mut self, text: &str) {
        self.redactor.without_secrets(text);
    }

    pub fn start(&mut self, model: Option<String>, session: Option<String>) -> io::Result<()> {
        self.signals = Signals::catch()?;
        self.signals.set_busy(true);
        self.activity(&Record::Start { version: VERSION, model: model.as_deref(), session: session.as_deref() });
        self.summary.model = model;
        self.summary.session = session;
        Ok(())
    }

    /// `prompt` is as for [`run_headless`](super::run_headless).
    pub fn run(&mut self, mut agent: Agent, prompt: Option<&str>) -> Result<()> {
        agent.model.key().inspect(|key| self.redactor.learn(key));
        self.start(Some(agent.model.name()), Some(agent.conversation.id.clone()))?;
        let answer = take_turn(&mut agent, prompt, self);
        self.summary.usage = Some(agent.usage());
        self.summary.handed_back = agent.handed_back().map(String::from);
        self.summary.answer = Some(answer?.trim().to_owned());
        Ok(())
    }

    /// Writes the last line, and passes the outcome on.
    pub fn finish(mut self, outcome: Result<()>) -> Result<()> {
        self.release(self.held.len());
        let error = outcome.as_ref().err();
        let summary = mem::take(&mut self.summary);
        self.write(&Record::Result {
            version: VERSION,
            status: error.map_or(Status::Answered, Status::of),
            error: error.map(cyx_knowledge::store::error_chain),
            summary: &summary,
        });
        self.write_error.map_or(outcome, |error| Err(error.into()))
    }

    fn write(&mut self, record: &Record<'_>) {
        let written = serde_json::to_value(record).map_err(io::Error::from).and_then(|mut value| {
            redact(&mut value, &mut self.redactor);
            let mut stdout = io::stdout().lock();
            writeln!(stdout, "{}", escaped(&value.to_string())).and_then(|()| stdout.flush())
        });
        self.write_error = self.write_error.take().or(written.err());
    }

    fn activity(&mut self, record: &Record<'_>) {
        if !self.quiet {
            self.write(record);
        }
    }

    fn hold(&mut self, stream: Stream, text: &str) {
        if stream != self.stream {
            self.release(self.held.len());
            self.stream = stream;
        }
        self.held += text;
        if self.held.len() > MAX_HELD_BYTES {
            self.release(self.held.rfind('\n').map_or(self.held.len(), |at| at + 1));
        } else if text.contains('\n') {
            // The lines of a private key are known only by the header above them.
            let open_key = self.held.rfind("-----BEGIN").filter(|&at| !self.held[at..].contains("-----END"));
            self.release(self.held[..open_key.unwrap_or(self.held.len())].rfind('\n').map_or(0, |at| at + 1));
        }
    }

    fn release(&mut self, length: usize) {
        let text: &str = &self.held.drain(..length).collect::<String>();
        if !text.is_empty() {
            self.activity(&match self.stream {
                Stream::Thinking => Record::Thinking { text },
                Stream::Text => Record::Text { text },
                Stream::Output => Record::Output { text },
            });
        }
    }

    fn deny(&mut self, reason: &str, rule: Option<&str>) {
        let name = self.tool.clone();
        let subject = self.subject.clone();
        self.write(&Record::Denied { name: &name, subject: &subject, reason, rule });
    }
}

fn redact(value: &mut Value, redactor: &mut Redactor) {
    match value {
        Value::String(text) => *text = redactor.without_secrets(text),
        Value::Array(items) => items.iter_mut().for_each(|item| redact(item, redactor)),
        Value::Object(fields) => {
            let theirs = fields.iter_mut().filter(|(key, _)| !OWN_KEYS.contains(&key.as_str()));
            theirs.for_each(|(_, field)| redact(field, redactor));
        }
        _ => {}
    }
}

/// JSON lets C1 controls and line separators stand as they are, but a terminal or a reader of lines acts on them.
fn escaped(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for c in json.chars() {
        match is_control(c) {
            true => text += &format!("\\u{:04x}", u32::from(c)),
            false => text.push(c),
        }
    }
    text
}

impl Frontend for JsonEvents {
    fn is_quiet(&self) -> bool {
        self.quiet
    }

    fn show(&mut self, event: Event<'_>) {
        match event {
            Event::Thinking(text) => return self.hold(Stream::Thinking, text),
            Event::Text(text) => return self.hold(Stream::Text, text),
            Event::Output(text) => return self.hold(Stream::Output, text),
            _ => self.release(self.held.len()),
        }
        match event {
            Event::Called(_, call) => {
                self.hidden_arguments = placeholders(&call.arguments).any(|it| it.contains('_')).then(|| call.object());
            }
            Event::Returned(_) => self.hidden_arguments = None,
            Event::Refused(reason) => self.deny(reason, None),
            Event::Tool { name, subject } => {
                let hidden = self.hidden_arguments.as_ref().and_then(|arguments| arguments["command"].as_str());
                let subject = hidden.unwrap_or(subject).to_owned();
                self.activity(&Record::Tool { name, subject: &subject });
                self.tool = name.into();
                self.subject = subject;
            }
            Event::Diff { path, unified, .. } => {
                let unified = self.hidden_arguments.is_none().then_some(unified);
                self.activity(&Record::Diff { path: &path.to_string_lossy(), unified });
            }
            Event::Outcome { text, failed, .. } => {
                self.activity(&Record::Outcome { text, failed });
            }
            Event::Diagnosed(diagnosis) => {
                self.activity(&Record::Diagnosis { fixes: crate::ui::fixes_json(Some(diagnosis)) });
            }
            Event::Notice(text) => self.activity(&Record::Notice { text }),
            _ => {}
        }
    }

    fn approve(&mut self, question: &Question) -> Answer {
        let warning = question.warning.as_ref().map(|warning| format!(" ({warning})")).unwrap_or_default();
        self.deny(&format!("It needs approval{warning}."), question.always.as_deref());
        Answer::Unattended
    }

    /// Work that nobody reads of is not paid for.
    fn interrupted(&mut self) -> bool {
        self.write_error.is_some() || self.signals.is_interrupted()
    }
}
