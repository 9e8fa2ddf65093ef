//! Chat completions, as OpenAI defined them and most providers speak them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{CacheControl, Count, Draft, Encoded, InputDetails, append, bearer, to_json};
use crate::provider::{Call, Effort, Image, Model, Part, Reply, Request, StoppedShort, ToolSpec, Turn, Usage};

/// Mistral's models refuse a user's message straight after a tool's, and an empty one between them.
const AFTER_RESULTS: &str = "I have the results.";

#[derive(Serialize)]
struct Body<'a> {
    model: &'a str,
    stream: bool,
    messages: Vec<Message<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stream_options: Option<StreamOptions>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tools: Vec<Tool<'a>>,
    #[serde(flatten)]
    output_limit: Option<OutputLimit>,
    #[serde(flatten)]
    effort: Option<EffortField>,
}

#[derive(Serialize)]
struct StreamOptions {
    include_usage: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum OutputLimit {
    MaxTokens(u64),
    MaxCompletionTokens(u64),
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum EffortField {
    ReasoningEffort(&'static str),
    Reasoning(ReasoningConfig),
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum ReasoningConfig {
    Effort(&'static str),
    MaxTokens(u64),
}

#[derive(Serialize)]
struct Message<'a> {
    role: &'static str,
    content: Content<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool_call_id: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tool_calls: Vec<ToolCall<'a>>,
    /// In the field that the provider names.
    #[serde(flatten)]
    reasoning: BTreeMap<&'a str, Value>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Content<'a> {
    Plain(&'a str),
    Blocks(Vec<Block<'a>>),
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Block<'a> {
    Text {
        text: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        cache_control: Option<CacheControl>,
    },
    ImageUrl {
        image_url: ImageUrl,
    },
}

#[derive(Serialize)]
struct ImageUrl {
    url: String,
}

impl<'a> Content<'a> {
    /// Plain where it can be, since some servers take nothing else.
    fn of_user(text: &'a str, images: &[Image]) -> Self {
        if images.is_empty() {
            return Self::Plain(text);
        }
        let images = images.iter().map(|image| Block::ImageUrl { image_url: ImageUrl { url: image.data_url() } });
        Self::Blocks(images.chain([Block::Text { text, cache_control: None }]).collect())
    }

    fn mark_for_cache(&mut self) {
        if let Self::Plain(text) = *self {
            *self = Self::Blocks(vec![Block::Text { text, cache_control: None }]);
        }
        if let Self::Blocks(blocks) = self
            && let Some(Block::Text { cache_control, .. }) = blocks.last_mut()
        {
            *cache_control = Some(CacheControl::Ephemeral);
        }
    }
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "function")]
struct ToolCall<'a> {
    id: &'a str,
    function: Function<'a>,
}

#[derive(Serialize)]
struct Function<'a> {
    name: &'a str,
    arguments: String,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "function")]
struct Tool<'a> {
    function: &'a ToolSpec,
}

impl<'a> Message<'a> {
    fn new(role: &'static str, text: &'a str) -> Self {
        let content = Content::Plain(text);
        Self { role, content, tool_call_id: None, tool_calls: Vec::new(), reasoning: BTreeMap::new() }
    }
}

pub(super) fn encode(model: &Model, request: &Request) -> Encoded {
    let provider = &model.provider;
    let limit = if provider.has_quirk("max-completion-tokens") {
        OutputLimit::MaxCompletionTokens
    } else {
        OutputLimit::MaxTokens
    };
    let effort = request.effort.map(|effort| match (effort, provider.has_quirk("reasoning-object")) {
        (Effort::Budget(tokens @ 1..), true) => EffortField::Reasoning(ReasoningConfig::MaxTokens(tokens)),
        (_, true) => EffortField::Reasoning(ReasoningConfig::Effort(effort.level())),
        (_, false) => EffortField::ReasoningEffort(effort.level()),
    });
    let body = Body {
        model: &model.id,
        stream: true,
        messages: messages(model, request),
        stream_options: (!provider.has_quirk("no-stream-options")).then_some(StreamOptions { include_usage: true }),
        tools: request.tools.iter().map(|function| Tool { function }).collect(),
        output_limit: model.max_output.map(limit),
        effort,
    };
    Encoded { url: format!("{}/chat/completions", provider.base), headers: bearer(model.key()), body: to_json(&body) }
}

fn messages<'a>(model: &'a Model, request: &'a Request) -> Vec<Message<'a>> {
    // Devstral, Codestral and the rest keep the rule on whatever server they run.
    let is_mistral = model.provider.id == "mistral" || model.id.to_lowercase().contains("stral");
    let mut messages = vec![Message::new("system", &request.system)];
    for turn in &request.turns {
        match turn {
            Turn::User(text, images) => {
                if is_mistral && messages.last().is_some_and(|last| last.role == "tool") {
                    messages.push(Message::new("assistant", AFTER_RESULTS));
                }
                messages.push(Message { content: Content::of_user(text, images), ..Message::new("user", text) });
            }
            Turn::Assistant(reply) => messages.push(assistant(model, reply)),
            Turn::Results(results) => messages.extend(
                results.iter().map(|it| Message { tool_call_id: Some(&it.id), ..Message::new("tool", &it.output) }),
            ),
        }
    }
    // Other models cache by themselves.
    if model.provider.has_quirk("cache-control") && model.id.contains("claude") {
        for at in [0, messages.len() - 1] {
            messages[at].content.mark_for_cache();
        }
    }
    messages
}

fn assistant<'a>(model: &'a Model, reply: &'a Reply) -> Message<'a> {
    let mut message = Message::new("assistant", &reply.text);
    for call in &reply.calls {
        let function = Function { name: &call.name, arguments: call.object().to_string() };
        message.tool_calls.push(ToolCall { id: &call.id, function });
    }
    match model.facts.reasoning_field.as_deref().or(model.provider.replay_field()) {
        None | Some("none") => {}
        Some(field @ "reasoning_details") => {
            let details: Vec<_> = reply.parts.iter().filter_map(Part::reasoning).cloned().collect();
            message.reasoning.extend((!details.is_empty()).then(|| (field, details.into())));
        }
        // DeepSeek and Moonshot refuse a tool call without the field, even an empty one.
        Some(field) => message.reasoning.extend([(field, reply.thought.as_str().into())]),
    }
    message
}

#[derive(Deserialize)]
pub(super) struct Chunk {
    choices: Option<Vec<Choice>>,
    usage: Option<Counts>,
    x_groq: Option<Groq>,
}

#[derive(Deserialize)]
struct Groq {
    usage: Option<Counts>,
}

#[derive(Default, Deserialize)]
struct Choice {
    delta: Option<Delta>,
    /// From a server that does not stream.
    message: Option<Delta>,
    finish_reason: Option<String>,
    /// Moonshot's place for it.
    usage: Option<Counts>,
}

#[derive(Default, Deserialize)]
struct Delta {
    content: Option<DeltaContent>,
    refusal: Option<String>,
    reasoning_content: Option<String>,
    reasoning: Option<String>,
    reasoning_details: Option<Vec<Value>>,
    tool_calls: Option<Vec<CallDelta>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum DeltaContent {
    Text(String),
    /// From Mistral's reasoning models.
    Parts(Vec<ContentPart>),
}

#[derive(Deserialize)]
struct ContentPart {
    text: Option<String>,
}

#[derive(Deserialize)]
struct CallDelta {
    index: Option<i64>,
    id: Option<String>,
    function: Option<FunctionDelta>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct FunctionDelta {
    name: Option<String>,
    /// A piece of text, or from some servers the whole object.
    arguments: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Counts {
    prompt_tokens: Count,
    completion_tokens: Count,
    total_tokens: Count,
    prompt_tokens_details: Option<InputDetails>,
    /// DeepSeek's and Moonshot's names for what was read from the cache.
    prompt_cache_hit_tokens: Count,
    cached_tokens: Count,
    /// Dollars from OpenRouter, and other things from others.
    cost: Value,
}

pub(super) fn decode(chunk: Chunk, draft: &mut Draft) {
    let choice = chunk.choices.into_iter().flatten().next().unwrap_or_default();
    let delta = choice.delta.or(choice.message).unwrap_or_default();
    draft.reply.thought.extend(delta.reasoning_content.or(delta.reasoning));
    delta.reasoning_details.into_iter().flatten().for_each(|detail| extend_reasoning(detail, draft));
    match delta.content {
        Some(DeltaContent::Text(text)) => draft.add_text(&text),
        Some(DeltaContent::Parts(parts)) => {
            parts.into_iter().filter_map(|it| it.text).for_each(|it| draft.add_text(&it))
        }
        None => {}
    }
    draft.add_refusal(&delta.refusal.unwrap_or_default());
    delta.tool_calls.into_iter().flatten().for_each(|call| extend_call(call, draft));
    if let Some(reason) = choice.finish_reason.filter(|reason| !reason.is_empty()) {
        draft.finish(stopped_short(reason, &draft.reply));
    }
    if let Some(counts) = chunk.usage.or(chunk.x_groq.and_then(|groq| groq.usage)).or(choice.usage) {
        let details = counts.prompt_tokens_details.unwrap_or_default();
        let input = counts.prompt_tokens.0;
        draft.reply.usage = Usage {
            input,
            cache_read: details.cached_tokens.0.max(counts.prompt_cache_hit_tokens.0).max(counts.cached_tokens.0),
            cache_write: details.cache_write_tokens.0,
            // xAI leaves reasoning out of the completion's count.
            output: counts.completion_tokens.0.max(counts.total_tokens.0.saturating_sub(input)),
            cost: counts.cost.as_f64(),
            estimated: false,
        };
    }
}

/// Servers have many words for a usual end, such as `eos`, so only those for a bad one are listed.
fn stopped_short(reason: String, reply: &Reply) -> Option<StoppedShort> {
    match reason.to_lowercase().as_str() {
        "length" | "model_length" | "max_tokens" | "model_context_window_exceeded" => Some(StoppedShort::OutputLimit),
        "content_filter" | "refusal" | "sensitive" => Some(StoppedShort::Refused(reason)),
        "tool_calls" if reply.calls.is_empty() => Some(StoppedShort::Other("its call of a tool was malformed".into())),
        "error" | "network_error" | "abort" | "insufficient_system_resource" | "malformed_function_call" => {
            Some(StoppedShort::Other(reason))
        }
        _ => None,
    }
}

fn extend_reasoning(detail: Value, draft: &mut Draft) {
    let last = draft.reply.parts.iter_mut().rev().find_map(|part| match part {
        Part::Reasoning { block } => Some(block),
        _ => None,
    });
    let continues = |last: &&mut Value| {
        last["index"] == detail["index"] && last["type"] == detail["type"] && detail["type"] != "reasoning.encrypted"
    };
    match last.filter(continues) {
        Some(last) => {
            for field in ["text", "summary", "signature"] {
                detail[field].as_str().inspect(|more| append(last, field, more));
            }
        }
        None => draft.reply.parts.push(Part::Reasoning { block: detail }),
    }
}

/// A call is known by its index, but some servers give every call the same one, or none.
fn extend_call(delta: CallDelta, draft: &mut Draft) {
    let number = delta.index.unwrap_or_default();
    let id = delta.id.unwrap_or_default();
    let function = delta.function.unwrap_or_default();
    let known = draft.call_numbers.iter().rposition(|&it| it == number);
    let at = known.filter(|&at| id.is_empty() || draft.reply.calls[at].id == id).unwrap_or_else(|| {
        draft.call_numbers.push(number);
        draft.add_call(Call { id, ..Call::default() });
        draft.reply.calls.len() - 1
    });
    let call = &mut draft.reply.calls[at];
    if call.name.is_empty() {
        call.name = function.name.unwrap_or_default();
    }
    match function.arguments {
        Value::String(more) => call.arguments += &more,
        object @ Value::Object(_) => call.arguments = object.to_string(),
        _ => {}
    }
}
