//! Each protocol's request, and the events of its stream.
//!
//! The fields of events are optional throughout, since compatible servers leave out, or send `null` for, any of them.

mod anthropic;
mod gemini;
mod openai;
mod responses;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Call, Model, Part, Reply, Request, StoppedShort};
use crate::http::Header;
use cyx_core::config::Protocol;

pub(super) struct Encoded {
    pub url: String,
    pub headers: Vec<Header>,
    pub body: Value,
}

/// A reply while it arrives.
#[derive(Default)]
pub(super) struct Draft {
    pub reply: Reply,
    /// The provider has said that the reply has ended.
    pub finished: bool,
    pub stopped_short: Option<StoppedShort>,
    /// The stream's own number for each of the calls.
    call_numbers: Vec<i64>,
}

impl Draft {
    pub(super) fn has_begun(&self) -> bool {
        !(self.reply.text.is_empty() && self.reply.thought.is_empty() && self.reply.calls.is_empty())
    }

    /// Begins a block of text. Blocks are shown as paragraphs.
    fn start_text(&mut self, phase: Option<String>) {
        if !self.reply.text.is_empty() && !self.reply.text.ends_with("\n\n") {
            self.reply.text += "\n\n";
        }
        self.reply.parts.push(Part::Text { text: String::new(), phase, signature: None });
    }

    fn add_text(&mut self, more: &str) {
        self.reply.text += more;
        match self.reply.parts.last_mut() {
            Some(Part::Text { text, signature: None, .. }) => *text += more,
            _ if more.is_empty() => {}
            _ => self.reply.parts.push(Part::text(more)),
        }
    }

    fn add_call(&mut self, call: Call) {
        self.reply.parts.push(Part::Call { index: self.reply.calls.len() });
        self.reply.calls.push(call);
    }

    /// A refusal in the model's own words, which come in pieces.
    fn add_refusal(&mut self, more: &str) {
        match &mut self.stopped_short {
            Some(StoppedShort::Refused(words)) => *words += more,
            _ if more.is_empty() => {}
            other => *other = Some(StoppedShort::Refused(more.into())),
        }
    }

    fn finish(&mut self, stopped_short: Option<StoppedShort>) {
        self.finished = true;
        self.stopped_short = self.stopped_short.take().or(stopped_short);
    }
}

pub(super) fn encode(model: &Model, request: &Request) -> Encoded {
    match model.provider.protocol {
        Protocol::Anthropic => anthropic::encode(model, request),
        Protocol::Gemini => gemini::encode(model, request),
        Protocol::Openai => openai::encode(model, request),
        Protocol::OpenaiResponses => responses::encode(model, request),
    }
}

pub(super) fn decode(model: &Model, event: Value, draft: &mut Draft) -> serde_json::Result<()> {
    match model.provider.protocol {
        Protocol::Anthropic => anthropic::decode(serde_json::from_value(event)?, draft),
        Protocol::Gemini => gemini::decode(serde_json::from_value(event)?, draft),
        Protocol::Openai => openai::decode(serde_json::from_value(event)?, draft),
        Protocol::OpenaiResponses => responses::decode(serde_json::from_value(event)?, draft),
    }
    Ok(())
}

pub(super) fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("these types have only strings as keys")
}

/// A number of tokens, bounded so that sums cannot overflow whatever a server says.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "Option<f64>")]
struct Count(u64);

impl From<Option<f64>> for Count {
    fn from(number: Option<f64>) -> Self {
        Self((number.unwrap_or_default() as u32).into())
    }
}

/// The cache holds all that comes before such a mark.
#[derive(Clone, Copy, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum CacheControl {
    Ephemeral,
}

/// OpenAI's, in both of its protocols.
#[derive(Default, Deserialize)]
#[serde(default)]
struct InputDetails {
    cached_tokens: Count,
    cache_write_tokens: Count,
}

/// Adds a piece to a field of a block that must go back as it came.
fn append(block: &mut Value, field: &str, more: &str) {
    match block.as_object_mut().map(|object| object.entry(field).or_insert(Value::Null)) {
        Some(Value::String(so_far)) => so_far.push_str(more),
        Some(other) => *other = more.into(),
        None => {}
    }
}

pub(super) fn bearer(key: Option<&str>) -> Vec<Header> {
    key.map(|key| ("authorization", format!("Bearer {key}"))).into_iter().collect()
}

/// People write the base with its version as often as without.
fn versioned(model: &Model, version: &str) -> String {
    format!("{}/{version}", model.provider.base.strip_suffix(&format!("/{version}")).unwrap_or(&model.provider.base))
}
