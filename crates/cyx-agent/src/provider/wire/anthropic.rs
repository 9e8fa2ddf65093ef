//! Anthropic's Messages API.

use serde_json::{Value, json};

use super::{Draft, Encoded, append, count, list, reasoning, text, versioned};
use crate::provider::{Call, Effort, Model, Reply, Request, ToolResult, Turn};

const DEFAULT_OUTPUT: u64 = 16_384;
const MIN_BUDGET: u64 = 1024;

pub(crate) fn encode(model: &Model, request: &Request<'_>) -> Encoded {
    let cached = json!({"type": "ephemeral"});
    let mut messages: Vec<_> = request.turns.iter().map(|turn| message(model, turn)).collect();
    // The cache holds all that comes before a mark, so the next request reads this one from it.
    if let Some(block) = messages.last_mut().and_then(|last| last["content"].as_array_mut()?.last_mut()) {
        block["cache_control"] = cached.clone();
    }
    let mut system = vec![json!({"type": "text", "text": request.system, "cache_control": cached})];
    system.extend((!request.memory.is_empty()).then(|| json!({"type": "text", "text": request.memory})));
    let mut body = json!({
        "model": model.id,
        "stream": true,
        "system": system,
        "messages": messages,
    });
    if !request.tools.is_empty() {
        let tools = request.tools.iter();
        body["tools"] = tools
            .map(|it| json!({"name": it.name, "description": it.description, "input_schema": it.parameters}))
            .collect();
    }
    let budget = request.effort.map_or(0, Effort::budget);
    let max_tokens = model.max_output.unwrap_or(DEFAULT_OUTPUT).saturating_add(budget);
    body["max_tokens"] = max_tokens.min(model.facts.output.unwrap_or(max_tokens)).into();
    match request.effort {
        None => {}
        Some(_) if budget == 0 => body["thinking"] = json!({"type": "disabled"}),
        Some(Effort::Level(level)) if !model.facts.budget_only => {
            body["thinking"] = json!({"type": "adaptive"});
            body["output_config"] = json!({"effort": if level == "minimal" { "low" } else { level }});
        }
        Some(_) => body["thinking"] = json!({"type": "enabled", "budget_tokens": budget.max(MIN_BUDGET)}),
    }
    let mut headers = vec![("anthropic-version", "2023-06-01".to_owned())];
    headers.extend(model.key().map(|key| ("x-api-key", key.to_owned())));
    Encoded { url: format!("{}/messages", versioned(model, "v1")), headers, body }
}

fn message(model: &Model, turn: &Turn) -> Value {
    let result = |result: &ToolResult| json!({"type": "tool_result", "tool_use_id": id(&result.id), "content": result.output, "is_error": result.failed});
    match turn {
        Turn::User(text) => json!({"role": "user", "content": [{"type": "text", "text": text}]}),
        Turn::Assistant(reply) => json!({"role": "assistant", "content": blocks(model, reply)}),
        Turn::Results(results) => json!({"role": "user", "content": results.iter().map(result).collect::<Value>()}),
    }
}

fn blocks(model: &Model, reply: &Reply) -> Value {
    let text_part = (!reply.text.trim().is_empty()).then(|| json!({"type": "text", "text": reply.text}));
    let call = |call: &Call| json!({"type": "tool_use", "id": id(&call.id), "name": call.name, "input": call.object()});
    list(reasoning(model, reply)).iter().cloned().chain(text_part).chain(reply.calls.iter().map(call)).collect()
}

/// Another provider's ids may hold characters that this one refuses.
fn id(id: &str) -> String {
    id.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_")
}

pub(crate) fn decode(event: &Value, draft: &mut Draft) {
    let block = &event["content_block"];
    let delta = &event["delta"];
    match (text(&event["type"]), text(&block["type"])) {
        ("message_start", _) => usage(&event["message"]["usage"], draft),
        ("content_block_start", "text") => draft.reply.text += text(&block["text"]),
        ("content_block_start", "thinking" | "redacted_thinking") => draft.items().push(block.clone()),
        ("content_block_start", "tool_use") => {
            let whole = block["input"].as_object().filter(|input| !input.is_empty());
            let arguments = whole.map(|_| block["input"].to_string()).unwrap_or_default();
            let id = text(&block["id"]).into();
            let name = text(&block["name"]).into();
            draft.reply.calls.push(Call { id, name, arguments, signature: None });
        }
        ("content_block_delta", _) => extend(delta, draft),
        ("message_delta", _) => {
            usage(&event["usage"], draft);
            draft.finish(&delta["stop_reason"], &["end_turn", "tool_use", "stop_sequence"]);
        }
        ("message_stop", _) => draft.finished = true,
        _ => {}
    }
}

/// Blocks come one after another, so a delta belongs to the last of its kind.
fn extend(delta: &Value, draft: &mut Draft) {
    draft.reply.text += text(&delta["text"]);
    draft.thought += text(&delta["thinking"]);
    if let Some(call) = draft.reply.calls.last_mut() {
        call.arguments += text(&delta["partial_json"]);
    }
    for field in ["thinking", "signature"] {
        if let Some(more) = delta[field].as_str()
            && let Some(block) = draft.items().last_mut()
        {
            append(block, field, more);
        }
    }
}

/// The counts are totals so far, and `input_tokens` leaves out the cache's.
fn usage(counts: &Value, draft: &mut Draft) {
    let usage = &mut draft.reply.usage;
    let fresh = (usage.input - usage.cache_read - usage.cache_write).max(count(&counts["input_tokens"]));
    usage.cache_read = usage.cache_read.max(count(&counts["cache_read_input_tokens"]));
    usage.cache_write = usage.cache_write.max(count(&counts["cache_creation_input_tokens"]));
    usage.input = fresh + usage.cache_read + usage.cache_write;
    usage.output = usage.output.max(count(&counts["output_tokens"]));
}
