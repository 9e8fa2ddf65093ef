//! One call to a model: the stream, its timeout, and retries.

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};
use std::{fmt, thread};

use serde_json::Value;

use super::wire::{self, Draft, Encoded};
use super::{Model, Reply, Request, estimate_tokens};
use crate::http::{self, StreamItem};
use cyx_core::text::clipped;

const MAX_TRIES: u32 = 5;
const FIRST_BACKOFF: Duration = Duration::from_millis(500);
/// A provider that asks for longer is reported instead.
const MAX_BACKOFF: Duration = Duration::from_secs(120);
/// How soon an interrupt is noticed.
const POLL_INTERVAL: Duration = Duration::from_millis(25);
/// How providers say that the request does not fit the model, in lower case.
const OVERFLOW_PHRASES: [&str; 11] = [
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
    ContextOverflow(String),
    /// Another try may well work, perhaps after the given time.
    Transient(String, Option<Duration>),
    Other(String),
}

impl ModelError {
    /// For the log. The message may quote the prompt or the key.
    fn kind(&self) -> &'static str {
        match self {
            Self::Interrupted => "interrupted",
            Self::ContextOverflow(_) => "context overflow",
            Self::Transient(..) => "transient error",
            Self::Other(_) => "error, not retried",
        }
    }
}

impl fmt::Display for ModelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Interrupted => f.write_str("interrupted"),
            Self::ContextOverflow(text) | Self::Transient(text, _) | Self::Other(text) => f.write_str(text),
        }
    }
}

impl std::error::Error for ModelError {}

impl Model {
    /// After an error, the reply holds the text that came before it, and no calls.
    pub fn complete(
        &self,
        request: &Request<'_>,
        listener: &mut dyn StreamListener,
    ) -> (Reply, Result<(), ModelError>) {
        let call = wire::encode(self, request);
        let body = call.body.to_string();
        let started = Instant::now();
        let mut tries = 0;
        loop {
            let mut draft = Draft::default();
            let mut error_status = None;
            tries += 1;
            let outcome = match self.stream(&call, &body, &mut draft, &mut error_status, listener) {
                Err(ModelError::Transient(why, retry_after)) if !draft.has_begun() && tries < MAX_TRIES => {
                    match back_off(&why, retry_after.unwrap_or(FIRST_BACKOFF * (1 << (tries - 1))), listener) {
                        Ok(()) => continue,
                        Err(error) => Err(error),
                    }
                }
                outcome => outcome,
            };
            tracing::debug!(
            provider = %self.provider.id,
            model = %self.id,
            http_status = error_status,
            tries,
            elapsed = ?started.elapsed(),
            "model call: {}",
            outcome.as_ref().err().map_or("ok", ModelError::kind),
            );
            return (self.finish_reply(draft, body.len(), outcome.is_ok()), outcome);
        }
    }

    /// Sets `error_status` if the server answers with an HTTP error.
    fn stream(
        &self,
        call: &Encoded,
        body: &str,
        draft: &mut Draft,
        error_status: &mut Option<u16>,
        listener: &mut dyn StreamListener,
    ) -> Result<(), ModelError> {
        let name = &self.provider.name;
        let items = http::post(call.url.clone(), call.headers.clone(), body.into(), self.timeout);
        let mut last_activity = Instant::now();
        loop {
            if listener.interrupted() {
                return Err(ModelError::Interrupted);
            }
            match items.recv_timeout(POLL_INTERVAL) {
                Ok(StreamItem::Event(data)) if data.trim() == "[DONE]" => return Ok(()),
                Ok(StreamItem::Event(data)) => self.handle_event(&data, draft, listener)?,
                Ok(StreamItem::Alive) => {}
                Ok(StreamItem::Refused { status, retry_after, body }) => {
                    *error_status = Some(status);
                    return Err(self.api_error(status, retry_after, &body));
                }
                Ok(StreamItem::Unreachable(why)) => {
                    return Err(ModelError::Other(format!("cannot reach {name} at {}: {why}", self.provider.base)));
                }
                Err(RecvTimeoutError::Timeout) if last_activity.elapsed() < self.timeout => continue,
                // The reply is complete, and only its token counts can be missing.
                _ if draft.finished => return Ok(()),
                Err(RecvTimeoutError::Timeout) => {
                    let seconds = self.timeout.as_secs();
                    return Err(ModelError::Other(format!(
                        "{name} stalled: nothing came for {seconds} s (stream_timeout_s)"
                    )));
                }
                Ok(StreamItem::Broken(why)) => {
                    return Err(ModelError::Transient(format!("{name}'s answer was cut off: {why}"), None));
                }
                _ => return Err(ModelError::Transient(format!("{name}'s answer was cut off"), None)),
            }
            last_activity = Instant::now();
        }
    }

    fn handle_event(&self, data: &str, draft: &mut Draft, listener: &mut dyn StreamListener) -> Result<(), ModelError> {
        // Invalid JSON is the last event of a stream that was cut off, which is reported next.
        let Ok(event) = serde_json::from_str::<Value>(data) else { return Ok(()) };
        if let Some(error) = [&event["error"], &event["response"]["error"]].into_iter().find(|it| !it.is_null()) {
            let transient_kinds = ["overloaded", "rate_limit", "api_error", "server_error"];
            let is_transient =
                transient_kinds.iter().any(|kind| format!("{} {}", error["type"], error["code"]).contains(kind));
            let status = error["code"].as_u64().and_then(|code| u16::try_from(code).ok());
            return Err(self.api_error(status.unwrap_or(if is_transient { 503 } else { 400 }), None, data));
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

    fn api_error(&self, status: u16, retry_after: Option<Duration>, body: &str) -> ModelError {
        let json: Value = serde_json::from_str(body).unwrap_or_default();
        let pointers =
            ["/error/message", "/0/error/message", "/response/error/message", "/message", "/error", "/detail"];
        let message = pointers.iter().find_map(|pointer| json.pointer(pointer)?.as_str()).unwrap_or(body);
        let text = format!("{} answered {status}: {}", self.provider.name, clipped(message.trim(), 500));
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
            408 | 429 => ModelError::Transient(text, retry_after),
            _ if status == 413 || OVERFLOW_PHRASES.iter().any(|words| body.contains(words)) => {
                ModelError::ContextOverflow(text)
            }
            500.. => ModelError::Transient(text, retry_after),
            _ => ModelError::Other(text),
        }
    }

    fn finish_reply(&self, draft: Draft, sent_bytes: usize, is_complete: bool) -> Reply {
        let has_begun = draft.has_begun();
        let mut reply = draft.reply;
        reply.model = self.name();
        let usage = &mut reply.usage;
        if (is_complete || has_begun) && (usage.input == 0 || !is_complete) {
            let calls = reply.calls.iter().map(|call| call.arguments.len()).sum::<usize>();
            usage.input = Some(usage.input).filter(|&count| count > 0).unwrap_or(estimate_tokens(sent_bytes));
            usage.output = usage.output.max(estimate_tokens(reply.text.len() + draft.thought.len() + calls));
            usage.estimated = true;
        }
        usage.cost = usage.cost.or_else(|| self.facts.cost(usage));
        reply.thought = draft.thought;
        if !is_complete {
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
    if wait > MAX_BACKOFF {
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
