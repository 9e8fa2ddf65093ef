//! What goes to a model and what comes back, in no provider's terms.

use std::iter::Sum;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use cyx_core::config::EFFORTS;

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
    /// In the provider's own form, and only ever sent back to the model that wrote it.
    #[serde(skip_serializing_if = "Value::is_null")]
    pub(crate) reasoning: Value,
    /// The reasoning as it was shown.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub thought: String,
    pub usage: Usage,
    /// Why it stopped short, if the provider said so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cut_short: Option<String>,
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

pub enum Turn {
    User(String),
    Assistant(Reply),
    /// One for each call of the turn before, in order.
    Results(Vec<ToolResult>),
}

#[derive(Clone)]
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

pub struct Request<'a> {
    /// The same in every request, so that it can be cached.
    pub(crate) system: &'a str,
    /// Follows `system`, and may change from turn to turn.
    pub memory: &'a str,
    pub turns: Vec<Turn>,
    pub tools: Vec<ToolSpec>,
    pub effort: Option<Effort>,
}

impl<'a> Request<'a> {
    /// One question, with no tools.
    pub(crate) fn one_shot(system: &'a str, question: String) -> Self {
        Self { system, memory: "", turns: vec![Turn::User(question)], tools: Vec::new(), effort: None }
    }

    pub(super) fn system_with_memory(&self) -> String {
        if self.memory.is_empty() { self.system.into() } else { format!("{}\n\n{}", self.system, self.memory) }
    }
}

/// How much a model may reason.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    Level(&'static str),
    Budget(u64),
}

/// For each of [`EFFORTS`], the tokens that stand for it where a provider takes only one of the two.
const BUDGETS: [u64; 7] = [0, 1024, 2048, 8192, 16384, 24576, 32000];

fn levels() -> impl Iterator<Item = (&'static str, u64)> {
    EFFORTS.into_iter().zip(BUDGETS)
}

impl Effort {
    pub fn level(self) -> &'static str {
        match self {
            Self::Level(level) => level,
            Self::Budget(tokens) => {
                levels().take(5).find(|(_, max_tokens)| tokens <= *max_tokens).map_or("high", |found| found.0)
            }
        }
    }

    pub fn budget(self) -> u64 {
        match self {
            Self::Level(level) => levels().find(|(name, _)| *name == level).map_or(0, |found| found.1),
            Self::Budget(tokens) => tokens,
        }
    }
}

impl FromStr for Effort {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let level = levels().find(|(name, _)| *name == text).map(|(name, _)| Self::Level(name));
        level
            .or_else(|| text.parse::<u32>().ok().map(|tokens| Self::Budget(tokens.into())))
            .ok_or_else(|| format!("`{text}` is no effort; give a number of tokens, or {}", EFFORTS.join(", ")))
    }
}
