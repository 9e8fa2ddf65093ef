//! Why a call to a model gave no answer, read from the providers' many forms of error.

use std::fmt;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::Provider;
use cyx_core::text::clipped;

const MAX_MESSAGE_BYTES: usize = 500;
/// An error page says what is wrong at its top.
const MAX_PAGE_BYTES: usize = 160;
const PAGE_STARTS: [&str; 5] = ["<!doctype html", "<html", "<head>", "<body", "<h1"];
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
const TRANSIENT_KINDS: [&str; 4] = ["overloaded", "rate_limit", "api_error", "server_error"];

/// The model ended a turn without an answer.
#[derive(Debug)]
pub enum StoppedShort {
    /// With the provider's reason or the model's own words.
    Refused(String),
    OutputLimit,
    /// With the provider's reason.
    Other(String),
}

impl fmt::Display for StoppedShort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(reason) => write!(f, "the model refused: {reason}"),
            Self::OutputLimit => f.write_str("the answer was cut off at the model's limit on output"),
            Self::Other(reason) => write!(f, "the model stopped short: {reason}"),
        }
    }
}

impl std::error::Error for StoppedShort {}

#[derive(Debug)]
pub enum ModelError {
    Interrupted,
    /// The request is more than the model can hold.
    ContextOverflow(String),
    /// Another try may well work, perhaps after the given time.
    Transient(String, Option<Duration>),
    /// The provider found fault with the request.
    Invalid(String),
    StoppedShort(StoppedShort),
    Other(String),
}

impl ModelError {
    /// For the log. The message may quote the prompt or the key.
    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::Interrupted => "interrupted",
            Self::ContextOverflow(_) => "context overflow",
            Self::Transient(..) => "transient error",
            Self::StoppedShort(_) => "stopped short",
            Self::Invalid(_) | Self::Other(_) => "error, not retried",
        }
    }

    /// The error that an event of a stream reports, if it does.
    pub(super) fn in_event(provider: &Provider, event: &Value) -> Option<Self> {
        // The Responses API's `error` event has its fields at the top.
        let error = nested_error(event).or((event["type"] == "error").then_some(event))?;
        let ErrorBody { kind, code, .. } = ErrorBody::deserialize(error).unwrap_or_default();
        let kinds = format!("{kind} {code}");
        let by_kind = if TRANSIENT_KINDS.iter().any(|kind| kinds.contains(kind)) { 503 } else { 400 };
        let status = code.as_u64().and_then(|code| u16::try_from(code).ok()).unwrap_or(by_kind);
        Some(Self::from_response(provider, status, None, &event.to_string()))
    }

    pub(super) fn from_response(provider: &Provider, status: u16, retry_after: Option<Duration>, body: &str) -> Self {
        let json: Value = serde_json::from_str(body).unwrap_or_default();
        let error = ErrorBody::within(&json);
        let message = without_markup(&error.text().unwrap_or_else(|| body.to_owned()));
        let text = format!("{} answered {status}: {}", provider.name, clipped(message.trim(), MAX_MESSAGE_BYTES));
        let retry_after = retry_after.or_else(|| error.retry_delay());
        let id = &provider.id;
        let body = body.to_lowercase();
        match status {
            // For a model without vision, OpenRouter answers 404 and llama.cpp 500.
            404 | 500 if body.contains("image input") => Self::Invalid(text),
            401 | 403 => Self::Other(format!("{text}\nCheck the key, or add another with `cyx providers login {id}`.")),
            404 => Self::Other(format!("{text}\nCheck the address and the model; see `cyx models --provider {id}`.")),
            429 if body.contains("insufficient_quota") => Self::Other(text),
            408 | 429 => Self::Transient(text, retry_after),
            // Groq reports a malformed call as an error.
            _ if error.code == "tool_use_failed" => Self::StoppedShort(StoppedShort::Other(text)),
            _ if status == 413 || OVERFLOW_PHRASES.iter().any(|words| body.contains(words)) => {
                Self::ContextOverflow(text)
            }
            400 | 422 => Self::Invalid(text),
            500.. => Self::Transient(text, retry_after),
            _ => Self::Other(text),
        }
    }
}

impl fmt::Display for ModelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Interrupted => f.write_str("interrupted"),
            Self::StoppedShort(reason) => reason.fmt(f),
            Self::ContextOverflow(text) | Self::Transient(text, _) | Self::Invalid(text) | Self::Other(text) => {
                f.write_str(text)
            }
        }
    }
}

impl std::error::Error for ModelError {}

/// A proxy answers with a web page, and a gateway may quote one after its own words.
fn without_markup(message: &str) -> String {
    let lower = message.to_ascii_lowercase();
    let start = PAGE_STARTS.iter().filter_map(|tag| lower.find(tag)).min();
    let Some((words, page)) = start.map(|at| message.split_at(at)) else { return message.into() };
    let text = nanohtml2text::html2text(page).split_whitespace().collect::<Vec<_>>().join(" ");
    format!("{words}{}", if text.is_empty() { "a web page".into() } else { clipped(&text, MAX_PAGE_BYTES) })
}

fn nested_error(json: &Value) -> Option<&Value> {
    let places = ["/error", "/0/error", "/response/error", "/choices/0/error"];
    places.into_iter().find_map(|place| json.pointer(place).filter(|error| !error.is_null()))
}

/// The fields are untyped where providers disagree: a `code` is a number or a word.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    #[serde(alias = "detail")]
    message: Option<String>,
    #[serde(rename = "type")]
    kind: Value,
    code: Value,
    /// OpenAI's name for the field at fault.
    param: Value,
    /// OpenRouter's own message is "Provider returned error"; the cause is in `raw`.
    metadata: Value,
    /// Google's.
    details: Value,
}

impl ErrorBody {
    fn within(json: &Value) -> Self {
        match nested_error(json).unwrap_or(json) {
            Value::String(text) => {
                Self { message: Some(json["message"].as_str().unwrap_or(text).into()), ..Self::default() }
            }
            error => Self::deserialize(error).unwrap_or_default(),
        }
    }

    fn text(&self) -> Option<String> {
        let mut text = self.message.clone()?;
        if let Some(param) = self.param.as_str().filter(|param| !text.contains(param)) {
            text += &format!(" ({param})");
        }
        let raw = &self.metadata["raw"];
        let parsed = raw.as_str().and_then(|raw| serde_json::from_str::<Value>(raw).ok());
        if let Some(cause) = (!raw.is_null()).then(|| Self::within(parsed.as_ref().unwrap_or(raw)).message) {
            text += &format!(": {}", cause.unwrap_or_else(|| raw.to_string()));
        }
        Some(text)
    }

    /// A `google.rpc.RetryInfo` holds a time such as `37.5s`.
    fn retry_delay(&self) -> Option<Duration> {
        let delay = self.details.as_array()?.iter().find_map(|detail| detail["retryDelay"].as_str())?;
        Duration::try_from_secs_f64(delay.strip_suffix('s')?.parse().ok()?).ok()
    }
}
