//! One call to a model: the stream, its timeout, and retries.

use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::effort::Efforts;
use super::wire::{self, Draft, Encoded};
use super::{Image, Model, ModelError, Reply, Request, digest, estimate_tokens, replay, tools};
use crate::http::{self, StreamItem};

const MAX_TRIES: u32 = 5;
const FIRST_BACKOFF: Duration = Duration::from_millis(500);
/// A provider that asks for longer is reported instead.
const MAX_BACKOFF: Duration = Duration::from_secs(120);
/// How soon an interrupt is noticed.
pub(super) const POLL_INTERVAL: Duration = Duration::from_millis(25);
/// What a provider's complaint holds, in lower case, when it is about signed reasoning, an image, the tools or the effort.
const SIGNATURE_PHRASES: [&str; 3] = ["signature", "encrypted content", "blocks in the latest assistant message"];
const IMAGE_PHRASES: [&str; 4] = ["image", "vision", "multimodal", "content must be a string"];
const NO_TOOLS_PHRASES: [&str; 3] = ["does not support tools", "tools are not supported", "tool choice requires"];
const EFFORT_PHRASES: [&str; 4] = ["effort", "thinking", "reasoning is", "support reasoning"];

/// Whoever waits for the answer.
pub(crate) trait StreamListener {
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

impl Model {
    /// After an error, the reply holds the text that came before it, and no calls.
    ///
    /// If the provider refuses the reasoning, the images, the tools or the effort, the request is sent again without them.
    pub(crate) fn complete(
        &mut self,
        request: &Request,
        listener: &mut dyn StreamListener,
    ) -> (Reply, Result<(), ModelError>) {
        self.inspect(listener);
        let mut drops_reasoning = false;
        loop {
            let fitted = self.fit(request, drops_reasoning);
            for notice in fitted.notices.iter().filter(|notice| self.shown_notices.insert((*notice).clone())) {
                listener.notice(notice);
            }
            let (mut reply, outcome) = self.send(&fitted.request, listener);
            let complaint = match &outcome {
                Err(ModelError::Invalid(text)) if reply.text.is_empty() => text.as_str(),
                _ => "",
            };
            let mentions = |phrases: &[&str]| phrases.iter().any(|words| complaint.to_lowercase().contains(words));
            if mentions(&SIGNATURE_PHRASES) && !drops_reasoning {
                tracing::warn!("{} refused its earlier reasoning, which is dropped", self.name());
                drops_reasoning = true;
            } else if mentions(&IMAGE_PHRASES) && fitted.request.images().next().is_some() {
                // Otherwise one damaged image would fail every later request of the conversation.
                listener.notice(complaint);
                self.refused_images.extend(fitted.request.images().map(|image| digest(&image.data)));
            } else if mentions(&NO_TOOLS_PHRASES) && !fitted.request.tools.is_empty() {
                self.facts.no_tools = true;
            } else if mentions(&EFFORT_PHRASES) && fitted.request.effort.is_some() {
                listener.notice(complaint);
                self.facts.efforts = Some(Efforts::default());
            } else {
                for call in &mut reply.calls {
                    if let Some(tool) = request.tools.iter().find(|tool| tools::wire_name(&tool.name) == call.name) {
                        call.name.clone_from(&tool.name);
                    }
                }
                return (Reply { prefix: fitted.digest, restarts_reasoning: drops_reasoning, ..reply }, outcome);
            }
        }
    }

    fn send(&self, request: &Request, listener: &mut dyn StreamListener) -> (Reply, Result<(), ModelError>) {
        let call = &wire::encode(self, request);
        let body = call.body.to_string();
        let image_bytes: usize = request.images().map(|image| image.data.len()).sum();
        let tokens = estimate_tokens(body.len() - image_bytes) + request.images().count() as u64 * Image::TOKENS;
        if self.truncates_silently() && tokens > self.context() {
            let why = format!(
                "the request of about {tokens} tokens does not fit the {} that Ollama gives {}; \
                 set OLLAMA_CONTEXT_LENGTH for its server",
                self.context(),
                self.id
            );
            return (self.finish_reply(Draft::default(), tokens, false), Err(ModelError::ContextOverflow(why)));
        }
        let started = Instant::now();
        let mut tries = 0;
        loop {
            let mut draft = Draft::default();
            let mut error_status = None;
            tries += 1;
            let outcome = match self.stream(call, &body, &mut draft, &mut error_status, listener) {
                Err(ModelError::Transient(why, retry_after)) if !draft.has_begun() && tries < MAX_TRIES => {
                    match back_off(&why, retry_after.unwrap_or(FIRST_BACKOFF * (1 << (tries - 1))), listener) {
                        Ok(()) => continue,
                        Err(error) => Err(error),
                    }
                }
                outcome => outcome,
            };
            let is_complete = outcome.is_ok();
            let outcome =
                outcome.and_then(|()| draft.stopped_short.take().map(ModelError::StoppedShort).map_or(Ok(()), Err));
            tracing::debug!(
                provider = %self.provider.id,
                model = %self.id,
                http_status = error_status,
                tries,
                elapsed = ?started.elapsed(),
                "model call: {}",
                outcome.as_ref().err().map_or("ok", ModelError::kind),
            );
            let mut reply = self.finish_reply(draft, tokens, is_complete);
            if let Err(error) = &outcome {
                // The last call's arguments may be cut off.
                reply.calls.clear();
                reply.parts.clear();
                reply.cut_short = is_complete.then(|| error.to_string());
            }
            return (reply, outcome);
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
        if listener.interrupted() {
            return Err(ModelError::Interrupted);
        }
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
                    return Err(ModelError::from_response(&self.provider, status, retry_after, &body));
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
        if let Some(error) = ModelError::in_event(&self.provider, &event) {
            return Err(error);
        }
        let shown = draft.reply.text.len();
        let thought = draft.reply.thought.len();
        if wire::decode(self, event, draft).is_err() {
            // The parser's message could quote the conversation.
            tracing::warn!("{} sent an event of an unknown form, which is skipped", self.provider.id);
        }
        if draft.reply.thought.len() > thought {
            listener.thinking(&draft.reply.thought[thought..]);
        }
        if draft.reply.text.len() > shown {
            listener.text(&draft.reply.text[shown..]);
        }
        Ok(())
    }

    fn finish_reply(&self, draft: Draft, sent_tokens: u64, is_complete: bool) -> Reply {
        let has_begun = draft.has_begun();
        let mut reply = draft.reply;
        reply.model = self.name();
        let usage = &mut reply.usage;
        if (is_complete || has_begun) && (usage.input == 0 || !is_complete) {
            let calls = reply.calls.iter().map(|call| call.arguments.len()).sum::<usize>();
            usage.input = Some(usage.input).filter(|&count| count > 0).unwrap_or(sent_tokens);
            usage.output = usage.output.max(estimate_tokens(reply.text.len() + reply.thought.len() + calls));
            usage.estimated = true;
        }
        usage.cost = usage.cost.or_else(|| self.facts.cost(usage));
        if reply.parts == reply.plain_parts() {
            reply.parts.clear();
        }
        for call in reply.calls.iter_mut().filter(|call| call.id.is_empty()) {
            call.id = replay::call_id(getrandom::u32().unwrap_or_default());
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
