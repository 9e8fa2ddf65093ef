//! Lenient reading of JSON that others wrote.

use anyhow::{Context, Result};
use serde_json::Value;

/// The object in a model's answer, which may have a code fence or prose around it.
pub fn object_in(answer: &str) -> Result<Value> {
    let answer = answer.rsplit("</think>").next().unwrap_or(answer);
    let first = |start: usize| serde_json::Deserializer::from_str(&answer[start..]).into_iter().next()?.ok();
    answer.find('{').and_then(first).context("the model's answer holds no JSON object")
}

pub fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// Empty if it is no string.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Trimmed; none if nothing is left.
pub fn non_empty(value: &Value) -> Option<&str> {
    Some(text(value).trim()).filter(|text| !text.is_empty())
}
