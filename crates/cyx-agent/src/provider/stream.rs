//! One call to a model: the stream, its watchdog, and trying again.

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};
use std::{fmt, thread};

use serde_json::Value;

use super::wire::{self, Draft, Encoded};
use super::{Model, Reply, Request, estimate_tokens};
use crate::http::{self, StreamItem};
use cyx_core::text::clipped;

const MAX_TRIES: u32 = 5;
const FIRST_WAIT: Duration = Duration::from_millis(500);
/// A provider that asks for longer is reported instead.
const MAX_WAIT: Duration = Duration::from_secs(120);
/// How soon an interrupt is noticed.
const POLL_INTERVAL: Duration = Duration::from_millis(25);
/// How providers say that the request does not fit the model, in lower case.
const TOO_LONG: [&str; 11] = [
    "context_length",
    "context length",
    "context window",
    "context size",
    "context limit",
    "prompt is too long",
    "prompt too long",
    "input is too long",
    "maximum prompt length",
    "maximum number of tokens",
    "reduce the length",
];

/// Whoever waits for the answer.
pub trait StreamListener {
    fn text(&mut self, text: &str);
    fn thinking(&mut self, text: &str);
    fn notice(&mut self, text: &str);
    fn interrupted(&mut self) -> bool;
}

/// For a call that nobody watches.
impl StreamListener for () {
    fn text(&mut self, _: &str) {}
    fn thinking(&mut self, _: &str) {}
    fn notice(&mut self, _: &str) {}
    fn interrupted(&mut self) -> bool {
        false
    }
}

#[derive(Debug)]
pub enum ModelError {
    Interrupted,
    /// The request is more than the model can hold.
    Overflow(String),
    /// Another try may well work, perhaps after the given time.
    Passing(String, Option<Duration>),
    Other(String),
}

impl fmt::Display for ModelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Interrupted => f.write_str("interrupted"),
            Self::Overflow(text) | Self::Passing(text, _) | Self::Other(text) => f.write_str(text),
        }
    }
}

impl std::error::Error for ModelError {}

impl Model {
    /// After a fault, the reply holds the text that came before it, and no calls.
    pub fn complete(
        &self,
        request: &Request<'_>,
        listener: &mut dyn StreamListener,
    ) -> (Reply, Result<(), ModelError>) {
        let call = wire::encode(self, request);
        let body = call.body.to_string();
        let mut tries = 0;
        loop {
            let mut draft = Draft::default();
            tries += 1;
            let outcome = match self.stream(&call, &body, &mut draft, listener) {
                Err(ModelError::Passing(why, asked)) if !draft.has_begun() && tries < MAX_TRIES => {
                    match back_off(&why, asked.unwrap_or(FIRST_WAIT * (1 << (tries - 1))), listener) {
                        Ok(()) => continue,
                        Err(fault) => Err(fault),
                    }
                }
                outcome => outcome,
            };
            return (self.settle(draft, body.len(), outcome.is_ok()), outcome);
        }
    }

    fn stream(
        &self,
        call: &Encoded,
        body: &str,
        draft: &mut Draft,
        listener: &mut dyn StreamListener,
    ) -> Result<(), ModelError> {
        let name = &self.provider.name;
        let pieces = http::post(call.url.clone(), call.headers.clone(), body.into(), self.timeout);
        let mut last_heard = Instant::now();
        loop {
            if listener.interrupted() {
                return Err(ModelError::Interrupted);
            }
            match pieces.recv_timeout(POLL_INTERVAL) {
                Ok(StreamItem::Event(data)) if data.trim() == "[DONE]" => return Ok(()),
                Ok(StreamItem::Event(data)) => self.take(&data, draft, listener)?,
                Ok(StreamItem::Alive) => {}
                Ok(StreamItem::Refused { status, retry_after, body }) => {
                    return Err(self.refusal(status, retry_after, &body));
                }
                Ok(StreamItem::Unreachable(why)) => {
                    return Err(ModelError::Other(format!("cannot reach {name} at {}: {why}", self.provider.base)));
                }
                Err(RecvTimeoutError::Timeout) if last_heard.elapsed() < self.timeout => continue,
                // Only the counts can be missing.
                _ if draft.finished => return Ok(()),
                Err(RecvTimeoutError::Timeout) => {
                    let seconds = self.timeout.as_secs();
                    return Err(ModelError::Other(format!(
                        "{name} stalled: nothing came for {seconds} s (stream_timeout_s)"
                    )));
                }
                Ok(StreamItem::Broken(why)) => {
                    return Err(ModelError::Passing(format!("{name}'s answer was cut off: {why}"), None));
                }
                _ => return Err(ModelError::Passing(format!("{name}'s answer was cut off"), None)),
            }
            last_heard = Instant::now();
        }
    }

    fn take(&self, data: &str, draft: &mut Draft, listener: &mut dyn StreamListener) -> Result<(), ModelError> {
        // Half an event is the last of a stream that was cut, which is reported next.
        let Ok(event) = serde_json::from_str::<Value>(data) else { return Ok(()) };
        if let Some(error) = [&event["error"], &event["response"]["error"]].into_iter().find(|it| !it.is_null()) {
            let is_passing = ["overloaded", "rate_limit", "api_error", "server_error"];
            let is_passing =
                is_passing.iter().any(|kind| format!("{} {}", error["type"], error["code"]).contains(kind));
            let status = error["code"].as_u64().and_then(|code| u16::try_from(code).ok());
            return Err(self.refusal(status.unwrap_or(if is_passing { 503 } else { 400 }), None, data));
        }
        let shown = draft.reply.text.len();
        let thought = draft.thought.len();
        wire::decode(self, &event, draft);
        if draft.thought.len() > thought {
            listener.thinking(&draft.thought[thought..]);
        }
        if draft.reply.text.len() > shown {
            listener.text(&draft.reply.text[shown..]);
        }
        Ok(())
    }

    fn refusal(&self, status: u16, retry_after: Option<Duration>, body: &str) -> ModelError {
        let json: Value = serde_json::from_str(body).unwrap_or_default();
        let places = ["/error/message", "/0/error/message", "/response/error/message", "/message", "/error", "/detail"];
        let said = places.iter().find_map(|place| json.pointer(place)?.as_str()).unwrap_or(body);
        let text = format!("{} answered {status}: {}", self.provider.name, clipped(said.trim(), 500));
        let id = &self.provider.id;
        let body = body.to_lowercase();
        match status {
            401 | 403 => {
                ModelError::Other(format!("{text}\nCheck the key, or add another with `cyx providers login {id}`."))
            }
            404 => {
                ModelError::Other(format!("{text}\nCheck the address and the model; see `cyx models --provider {id}`."))
            }
            429 if body.contains("insufficient_quota") => ModelError::Other(text),
            408 | 429 => ModelError::Passing(text, retry_after),
            _ if status == 413 || TOO_LONG.iter().any(|words| body.contains(words)) => ModelError::Overflow(text),
            500.. => ModelError::Passing(text, retry_after),
            _ => ModelError::Other(text),
        }
    }

    fn settle(&self, draft: Draft, sent_bytes: usize, is_whole: bool) -> Reply {
        let has_begun = draft.has_begun();
        let mut reply = draft.reply;
        reply.model = self.name();
        let usage = &mut reply.usage;
        if (is_whole || has_begun) && (usage.input == 0 || !is_whole) {
            let calls = reply.calls.iter().map(|call| call.arguments.len()).sum::<usize>();
            usage.input = Some(usage.input).filter(|&count| count > 0).unwrap_or(estimate_tokens(sent_bytes));
            usage.output = usage.output.max(estimate_tokens(reply.text.len() + draft.thought.len() + calls));
            usage.estimated = true;
        }
        usage.cost = usage.cost.or_else(|| self.facts.cost(usage));
        reply.thought = draft.thought;
        if !is_whole {
            reply.calls = Vec::new();
            reply.reasoning = Value::Null;
        }
        for call in reply.calls.iter_mut().filter(|call| call.id.is_empty()) {
            // Mistral takes only ids of nine letters and digits.
            call.id = format!("c{:08x}", getrandom::u32().unwrap_or_default());
        }
        reply
    }
}

fn back_off(why: &str, wait: Duration, listener: &mut dyn StreamListener) -> Result<(), ModelError> {
    if wait > MAX_WAIT {
        return Err(ModelError::Other(format!("{why}\nIt asks to try again in {} s.", wait.as_secs())));
    }
    listener.notice(&format!("{why}; trying again in {:.1} s", wait.as_secs_f64()));
    let end = Instant::now() + wait;
    while let Some(left) = end.checked_duration_since(Instant::now()) {
        if listener.interrupted() {
            return Err(ModelError::Interrupted);
        }
        thread::sleep(left.min(POLL_INTERVAL));
    }
    Ok(())
}
