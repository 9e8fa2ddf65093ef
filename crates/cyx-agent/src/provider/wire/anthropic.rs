//! Anthropic's Messages API.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{CacheControl, Count, Draft, Encoded, append, to_json, versioned};
use crate::provider::{Call, Effort, Model, Part, Reply, Request, StoppedShort, Turn};

const DEFAULT_OUTPUT: u64 = 16_384;
const MIN_BUDGET: u64 = 1024;

#[derive(Serialize)]
struct Body<'a> {
    model: &'a str,
    stream: bool,
    max_tokens: u64,
    system: [Block; 1],
    messages: Vec<Message>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tools: Vec<Tool<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    thinking: Option<Thinking>,
    #[serde(skip_serializing_if = "Option::is_none")]
    output_config: Option<OutputConfig>,
}

#[derive(Serialize)]
struct Message {
    role: &'static str,
    content: Vec<Block>,
}

#[derive(Serialize)]
struct Block {
    #[serde(flatten)]
    content: Content,
    #[serde(skip_serializing_if = "Option::is_none")]
    cache_control: Option<CacheControl>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Content {
    Text {
        text: String,
    },
    Image {
        source: Source,
    },
    ToolUse {
        id: String,
        name: String,
        input: Value,
    },
    ToolResult {
        tool_use_id: String,
        content: String,
        is_error: bool,
    },
    #[serde(untagged)]
    Reasoning(Value),
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "base64")]
struct Source {
    media_type: String,
    data: String,
}

#[derive(Serialize)]
struct Tool<'a> {
    name: &'a str,
    description: &'a str,
    input_schema: &'a Value,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Thinking {
    Disabled,
    Adaptive,
    Enabled { budget_tokens: u64 },
}

#[derive(Serialize)]
struct OutputConfig {
    effort: &'static str,
}

pub(super) fn encode(model: &Model, request: &Request) -> Encoded {
    let cache_control = Some(CacheControl::Ephemeral);
    let mut messages: Vec<_> = request.turns.iter().map(message).collect();
    if let Some(block) = messages.last_mut().and_then(|last| last.content.last_mut()) {
        block.cache_control = cache_control;
    }
    let budget = request.effort.map_or(0, Effort::budget);
    let budget = if budget == 0 { 0 } else { budget.max(MIN_BUDGET) };
    let max_tokens = model.max_output.unwrap_or(DEFAULT_OUTPUT).saturating_add(budget);
    let max_tokens = max_tokens.min(model.facts.output.unwrap_or(max_tokens));
    let (thinking, effort) = match request.effort {
        None => (None, None),
        Some(_) if budget == 0 => (Some(Thinking::Disabled), None),
        Some(Effort::Level("minimal")) => (Some(Thinking::Adaptive), Some("low")),
        Some(Effort::Level(level)) => (Some(Thinking::Adaptive), Some(level)),
        // It counts towards `max_tokens`, and must be less.
        Some(Effort::Budget(_)) => {
            let budget_tokens = budget.min(max_tokens.saturating_sub(MIN_BUDGET)).max(MIN_BUDGET);
            (Some(Thinking::Enabled { budget_tokens }), None)
        }
    };
    let tools = request.tools.iter();
    let body = Body {
        model: &model.id,
        stream: true,
        max_tokens,
        system: [Block { content: Content::Text { text: request.system.clone() }, cache_control }],
        messages,
        tools: tools
            .map(|it| Tool { name: &it.name, description: &it.description, input_schema: &it.parameters })
            .collect(),
        thinking,
        output_config: effort.map(|effort| OutputConfig { effort }),
    };
    let mut headers = vec![("anthropic-version", "2023-06-01".to_owned())];
    headers.extend(model.key().map(|key| ("x-api-key", key.to_owned())));
    Encoded { url: format!("{}/messages", versioned(model, "v1")), headers, body: to_json(&body) }
}

fn message(turn: &Turn) -> Message {
    let (role, contents) = match turn {
        Turn::User(text, images) => {
            let images = images.iter().cloned();
            let images =
                images.map(|it| Content::Image { source: Source { media_type: it.media_type, data: it.data } });
            ("user", images.chain([Content::Text { text: text.clone() }]).collect())
        }
        Turn::Assistant(reply) => ("assistant", contents(reply)),
        Turn::Results(results) => {
            let results = results.iter().cloned();
            let results =
                results.map(|it| Content::ToolResult { tool_use_id: it.id, content: it.output, is_error: it.failed });
            ("user", results.collect())
        }
    };
    Message { role, content: contents.into_iter().map(|content| Block { content, cache_control: None }).collect() }
}

fn contents(reply: &Reply) -> Vec<Content> {
    let content = |part| match part {
        // A blank block is refused.
        Part::Text { text, .. } => (!text.trim().is_empty()).then_some(Content::Text { text }),
        Part::Reasoning { block } => Some(Content::Reasoning(block)),
        Part::Call { index } => {
            let call = reply.calls.get(index)?;
            Some(Content::ToolUse { id: call.id.clone(), name: call.name.clone(), input: call.object() })
        }
    };
    reply.ordered_parts().into_iter().filter_map(content).collect()
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Event {
    MessageStart {
        message: Start,
    },
    ContentBlockStart {
        content_block: BlockStart,
    },
    ContentBlockDelta {
        delta: Delta,
    },
    MessageDelta {
        delta: End,
        usage: Option<Counts>,
    },
    MessageStop,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub(super) struct Start {
    usage: Option<Counts>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum BlockStart {
    Text {
        text: Option<String>,
    },
    ToolUse {
        id: Option<String>,
        name: Option<String>,
        input: Option<Map<String, Value>>,
    },
    /// Thinking, which is kept with whatever fields it has.
    #[serde(untagged)]
    Other(Value),
}

#[derive(Deserialize)]
pub(super) struct Delta {
    text: Option<String>,
    partial_json: Option<String>,
    thinking: Option<String>,
    signature: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct End {
    stop_reason: Option<String>,
    stop_details: Option<StopDetails>,
}

#[derive(Deserialize)]
struct StopDetails {
    explanation: Option<String>,
    category: Option<String>,
}

/// Totals so far. `input_tokens` leaves out the cache's.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Counts {
    input_tokens: Count,
    cache_read_input_tokens: Count,
    cache_creation_input_tokens: Count,
    output_tokens: Count,
}

pub(super) fn decode(event: Event, draft: &mut Draft) {
    match event {
        Event::MessageStart { message } => count(&message.usage.unwrap_or_default(), draft),
        Event::ContentBlockStart { content_block } => start_block(content_block, draft),
        Event::ContentBlockDelta { delta } => extend_block(delta, draft),
        Event::MessageDelta { delta, usage } => {
            count(&usage.unwrap_or_default(), draft);
            finish(delta, draft);
        }
        Event::MessageStop => draft.finish(None),
        Event::Other => {}
    }
}

fn start_block(block: BlockStart, draft: &mut Draft) {
    match block {
        BlockStart::Text { text } => {
            draft.start_text(None);
            draft.add_text(&text.unwrap_or_default());
        }
        BlockStart::ToolUse { id, name, input } => draft.add_call(Call {
            id: id.unwrap_or_default(),
            name: name.unwrap_or_default(),
            arguments: input.filter(|it| !it.is_empty()).map(|it| Value::Object(it).to_string()).unwrap_or_default(),
            signature: None,
        }),
        BlockStart::Other(block) if block["type"] == "thinking" || block["type"] == "redacted_thinking" => {
            draft.reply.parts.push(Part::Reasoning { block });
        }
        BlockStart::Other(_) => {}
    }
}

/// Blocks come one after another, so a delta belongs to the last.
fn extend_block(delta: Delta, draft: &mut Draft) {
    draft.add_text(&delta.text.unwrap_or_default());
    draft.reply.thought.extend(delta.thinking.as_deref());
    if let Some(call) = draft.reply.calls.last_mut() {
        call.arguments.extend(delta.partial_json);
    }
    if let Some(Part::Reasoning { block }) = draft.reply.parts.last_mut() {
        delta.thinking.inspect(|more| append(block, "thinking", more));
        delta.signature.inspect(|more| append(block, "signature", more));
    }
}

fn finish(end: End, draft: &mut Draft) {
    let Some(reason) = end.stop_reason else { return };
    draft.finish(match reason.as_str() {
        "end_turn" | "tool_use" | "stop_sequence" => None,
        "max_tokens" | "model_context_window_exceeded" => Some(StoppedShort::OutputLimit),
        "refusal" => {
            let why = end.stop_details.and_then(|details| details.explanation.or(details.category));
            Some(StoppedShort::Refused(why.unwrap_or_else(|| "no reason was given".into())))
        }
        _ => Some(StoppedShort::Other(reason)),
    });
}

fn count(counts: &Counts, draft: &mut Draft) {
    let usage = &mut draft.reply.usage;
    let fresh = (usage.input - usage.cache_read - usage.cache_write).max(counts.input_tokens.0);
    usage.cache_read = usage.cache_read.max(counts.cache_read_input_tokens.0);
    usage.cache_write = usage.cache_write.max(counts.cache_creation_input_tokens.0);
    usage.input = fresh + usage.cache_read + usage.cache_write;
    usage.output = usage.output.max(counts.output_tokens.0);
}
