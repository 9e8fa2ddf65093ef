//! Each protocol's request, and the events of its stream.

mod anthropic;
mod gemini;
mod openai;
mod responses;

use serde_json::Value;

use super::{Model, Reply, Request};
use crate::http::Header;
use cyx_core::config::Protocol;
use cyx_core::text::json::text;

pub(crate) struct Encoded {
    pub url: String,
    pub headers: Vec<Header>,
    pub body: Value,
}

/// A reply while it arrives.
#[derive(Default)]
pub(crate) struct Draft {
    pub reply: Reply,
    pub thought: String,
    /// The provider has said that the reply is whole.
    pub(crate) finished: bool,
    /// The stream's own number for each of the calls.
    call_numbers: Vec<u64>,
}

impl Draft {
    pub(crate) fn has_begun(&self) -> bool {
        !(self.reply.text.is_empty() && self.thought.is_empty() && self.reply.calls.is_empty())
    }

    /// The list of reasoning items to replay.
    fn items(&mut self) -> &mut Vec<Value> {
        if !self.reply.reasoning.is_array() {
            self.reply.reasoning = Value::Array(Vec::new());
        }
        self.reply.reasoning.as_array_mut().expect("it was just made a list")
    }

    /// `usual` are the reasons for which a reply ends as it should.
    fn finish(&mut self, reason: &Value, usual: &[&str]) {
        if let Some(reason) = reason.as_str().filter(|reason| !reason.is_empty()) {
            self.finished = true;
            self.reply.cut_short = (!usual.contains(&reason)).then(|| reason.to_owned());
        }
    }
}

pub(crate) fn encode(model: &Model, request: &Request<'_>) -> Encoded {
    match model.provider.protocol {
        Protocol::Anthropic => anthropic::encode(model, request),
        Protocol::Gemini => gemini::encode(model, request),
        Protocol::Openai => openai::encode(model, request),
        Protocol::OpenaiResponses => responses::encode(model, request),
    }
}

pub(crate) fn decode(model: &Model, event: &Value, draft: &mut Draft) {
    match model.provider.protocol {
        Protocol::Anthropic => anthropic::decode(event, draft),
        Protocol::Gemini => gemini::decode(event, draft),
        Protocol::Openai => openai::decode(event, draft),
        Protocol::OpenaiResponses => responses::decode(event, draft),
    }
}

/// Bounded, so that sums cannot overflow whatever a server says.
fn count(value: &Value) -> u64 {
    value.as_u64().unwrap_or_default().min(u32::MAX.into())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn append(object: &mut Value, field: &str, more: &str) {
    match object.as_object_mut().map(|object| object.entry(field).or_insert(Value::Null)) {
        Some(Value::String(so_far)) => so_far.push_str(more),
        Some(other) => *other = more.into(),
        None => {}
    }
}

/// A reply's reasoning, if it may go back to this model.
fn reasoning<'a>(model: &Model, reply: &'a Reply) -> &'a Value {
    if reply.model == model.name() { &reply.reasoning } else { &Value::Null }
}

fn bearer(model: &Model) -> Vec<Header> {
    model.key().map(|key| ("authorization", format!("Bearer {key}"))).into_iter().collect()
}

/// People write the base with its version as often as without.
fn versioned(model: &Model, version: &str) -> String {
    format!("{}/{version}", model.provider.base.strip_suffix(&format!("/{version}")).unwrap_or(&model.provider.base))
}
