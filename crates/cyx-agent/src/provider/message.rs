//! What goes to a model and what comes back, in no provider's terms.

use std::iter::Sum;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Effort, Image};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Call {
    pub id: String,
    pub name: String,
    /// As the model wrote them, which need not be JSON.
    pub arguments: String,
    /// Gemini wants this back with the call.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub signature: Option<String>,
}

impl Call {
    /// Providers refuse a history that holds malformed arguments.
    pub fn object(&self) -> Value {
        serde_json::from_str(&self.arguments).ok().filter(Value::is_object).unwrap_or_else(|| json!({}))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Reply {
    /// `provider/model`.
    pub model: String,
    pub text: String,
    pub calls: Vec<Call>,
    /// The reply in the order in which it came. Empty if that is just the text and then the calls.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) parts: Vec<Part>,
    /// Signed reasoning as it was stored before `parts`. It is exported, but never sent, since its prefix is unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) reasoning: Option<Box<serde_json::Value>>,
    /// A digest of the request that it answered; see `replay.rs`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) prefix: String,
    /// The provider refused the reasoning of the replies before this one.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) restarts_reasoning: bool,
    /// The reasoning as it was shown.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub thought: String,
    pub usage: Usage,
    /// Why it stopped short, if the provider said so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cut_short: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum Part {
    Text {
        text: String,
        /// OpenAI's label: `commentary` or `final_answer`.
        #[serde(skip_serializing_if = "Option::is_none")]
        phase: Option<String>,
        /// Gemini's.
        #[serde(skip_serializing_if = "Option::is_none")]
        signature: Option<String>,
    },
    /// In the provider's own form, and only ever sent back to the model that wrote it.
    Reasoning { block: Value },
    /// One of the reply's calls.
    Call { index: usize },
}

impl Part {
    pub(super) fn text(text: &str) -> Self {
        Self::Text { text: text.into(), phase: None, signature: None }
    }

    pub(super) fn reasoning(&self) -> Option<&Value> {
        if let Self::Reasoning { block } = self { Some(block) } else { None }
    }
}

impl Reply {
    pub(crate) fn is_empty(&self) -> bool {
        self.text.trim().is_empty() && self.calls.is_empty()
    }

    pub(super) fn plain_parts(&self) -> Vec<Part> {
        let text = (!self.text.is_empty()).then(|| Part::text(&self.text));
        text.into_iter().chain((0..self.calls.len()).map(|index| Part::Call { index })).collect()
    }

    pub(super) fn ordered_parts(&self) -> Vec<Part> {
        if self.parts.is_empty() { self.plain_parts() } else { self.parts.clone() }
    }

    pub(super) fn drop_signed_reasoning(&mut self) {
        self.parts.retain(|part| part.reasoning().is_none());
        for part in &mut self.parts {
            if let Part::Text { signature, .. } = part {
                *signature = None;
            }
        }
        self.calls.iter_mut().for_each(|call| call.signature = None);
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ToolResult {
    pub id: String,
    pub name: String,
    pub output: String,
    pub failed: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Usage {
    /// All tokens of the request, those read from and written to the cache included.
    pub input: u64,
    pub cache_read: u64,
    pub(crate) cache_write: u64,
    pub output: u64,
    /// In US dollars; none where the price is unknown.
    pub cost: Option<f64>,
    /// The provider gave no counts.
    pub estimated: bool,
}

impl Sum for Usage {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.filter(|usage| usage.input + usage.output > 0)
            .reduce(|a, b| Self {
                input: a.input + b.input,
                cache_read: a.cache_read + b.cache_read,
                cache_write: a.cache_write + b.cache_write,
                output: a.output + b.output,
                cost: a.cost.into_iter().chain(b.cost).reduce(|a, b| a + b),
                estimated: a.estimated || b.estimated || a.cost.is_some() != b.cost.is_some(),
            })
            .unwrap_or_default()
    }
}

#[derive(Clone)]
pub(crate) enum Turn {
    /// The text is never empty.
    User(String, Vec<Image>),
    Assistant(Box<Reply>),
    /// One for each call of the turn before, in order.
    Results(Vec<ToolResult>),
}

#[derive(Clone, Serialize)]
pub struct ToolSpec {
    pub name: String,
    pub description: String,
    pub parameters: Value,
}

impl ToolSpec {
    /// A parameter is `name`, with `?` if it may be left out, and `:type` unless it is a string.
    pub fn new(name: &str, description: &str, parameters: &[&str]) -> Self {
        let mut properties = serde_json::Map::new();
        let mut required = Vec::new();
        for parameter in parameters {
            let (name, kind) = parameter.split_once(':').unwrap_or((parameter, "string"));
            properties.insert(name.trim_end_matches('?').into(), json!({"type": kind}));
            required.extend((!name.ends_with('?')).then_some(name));
        }
        let parameters = json!({"type": "object", "properties": properties, "required": required});
        Self { name: name.into(), description: description.into(), parameters }
    }
}

/// The system prompt and the tools are the same in every request of a conversation.
pub(crate) struct Request {
    pub system: String,
    pub turns: Vec<Turn>,
    pub tools: Vec<ToolSpec>,
    pub effort: Option<Effort>,
}

impl Request {
    /// One question, with no tools.
    pub(crate) fn one_shot(system: &str, question: String) -> Self {
        Self { system: system.into(), turns: vec![Turn::User(question, Vec::new())], tools: Vec::new(), effort: None }
    }
}
