//! Chat completions, as OpenAI defined them and most providers speak them.

use serde_json::{Value, json};

use super::{Draft, Encoded, append, bearer, count, list, reasoning, text};
use crate::provider::{Call, Effort, Model, Reply, Request, ToolSpec, Turn, Usage};

pub(crate) fn encode(model: &Model, request: &Request<'_>) -> Encoded {
    let provider = &model.provider;
    let mut messages = vec![json!({"role": "system", "content": request.system_with_memory()})];
    for turn in &request.turns {
        match turn {
            Turn::User(text) => messages.push(json!({"role": "user", "content": text})),
            Turn::Assistant(reply) => messages.push(assistant(model, reply)),
            Turn::Results(results) => messages
                .extend(results.iter().map(|it| json!({"role": "tool", "tool_call_id": it.id, "content": it.output}))),
        }
    }
    // Other models cache by themselves.
    if provider.has_quirk("cache-control") && model.id.contains("claude") {
        for at in [0, messages.len() - 1] {
            let content = &mut messages[at]["content"];
            *content = json!([{"type": "text", "text": content, "cache_control": {"type": "ephemeral"}}]);
        }
    }
    let mut body = json!({"model": model.id, "stream": true, "messages": messages});
    if !provider.has_quirk("no-stream-options") {
        body["stream_options"] = json!({"include_usage": true});
    }
    if !request.tools.is_empty() && !provider.has_quirk("no-tools") && !model.facts.no_tools {
        body["tools"] = request.tools.iter().map(tool).collect();
    }
    if let Some(max_tokens) = model.max_output {
        body[if provider.has_quirk("max-completion-tokens") { "max_completion_tokens" } else { "max_tokens" }] =
            max_tokens.into();
    }
    match (request.effort, provider.has_quirk("reasoning-object")) {
        (Some(Effort::Budget(tokens)), true) => body["reasoning"] = json!({"max_tokens": tokens}),
        (Some(effort), true) => body["reasoning"] = json!({"effort": effort.level()}),
        (Some(effort), false) => body["reasoning_effort"] = effort.level().into(),
        (None, _) => {}
    }
    Encoded { url: format!("{}/chat/completions", provider.base), headers: bearer(model), body }
}

fn tool(tool: &ToolSpec) -> Value {
    json!({"type": "function", "function": {"name": tool.name, "description": tool.description, "parameters": tool.parameters}})
}

fn assistant(model: &Model, reply: &Reply) -> Value {
    let mut message = json!({"role": "assistant", "content": reply.text});
    let call = |call: &Call| json!({"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.object().to_string()}});
    if !reply.calls.is_empty() {
        message["tool_calls"] = reply.calls.iter().map(call).collect();
    }
    let kept = reasoning(model, reply);
    match model.facts.reasoning_field.as_deref().or(model.provider.replay_field()) {
        None | Some("none") => {}
        Some("reasoning_details") if kept["details"].is_null() => {}
        Some("reasoning_details") => message["reasoning_details"] = kept["details"].clone(),
        // DeepSeek and Moonshot refuse a tool call without the field, even an empty one.
        Some(field) => message[field] = text(&kept["text"]).into(),
    }
    message
}

pub(crate) fn decode(event: &Value, draft: &mut Draft) {
    let choice = &event["choices"][0];
    let delta = if choice["delta"].is_null() { &choice["message"] } else { &choice["delta"] };
    draft.reply.text += text(&delta["content"]);
    // Mistral's reasoning models send a list of parts.
    draft.reply.text.extend(list(&delta["content"]).iter().map(|part| text(&part["text"])));
    draft.reply.text += text(&delta["refusal"]);
    think(delta, draft);
    list(&delta["tool_calls"]).iter().for_each(|part| extend_call(part, draft));
    draft.finish(&choice["finish_reason"], &["stop", "tool_calls", "function_call", "eos"]);

    let counts = [&event["usage"], &event["x_groq"]["usage"], &choice["usage"]].into_iter().find(|it| it.is_object());
    if let Some(counts) = counts {
        let details = &counts["prompt_tokens_details"];
        let input = count(&counts["prompt_tokens"]);
        let cache_read = [&details["cached_tokens"], &counts["prompt_cache_hit_tokens"], &counts["cached_tokens"]];
        draft.reply.usage = Usage {
            input,
            cache_read: cache_read.map(count).into_iter().max().unwrap_or_default(),
            cache_write: count(&details["cache_write_tokens"]),
            // xAI leaves reasoning out of the completion's count.
            output: count(&counts["completion_tokens"]).max(count(&counts["total_tokens"]).saturating_sub(input)),
            cost: counts["cost"].as_f64(),
            estimated: false,
        };
    }
}

fn think(delta: &Value, draft: &mut Draft) {
    let thought = delta["reasoning_content"].as_str().unwrap_or(text(&delta["reasoning"]));
    let parts = list(&delta["reasoning_details"]);
    if thought.is_empty() && parts.is_empty() {
        return;
    }
    draft.thought += thought;
    let kept = &mut draft.reply.reasoning;
    if kept.is_null() {
        *kept = json!({});
    }
    append(kept, "text", thought);
    for part in parts.iter().filter(|part| part.is_object()) {
        let continues = |last: &&mut Value| {
            last["index"] == part["index"] && last["type"] == part["type"] && part["type"] != "reasoning.encrypted"
        };
        match kept["details"].as_array_mut() {
            Some(details) => match details.last_mut().filter(continues) {
                Some(last) => ["text", "summary", "signature"]
                    .into_iter()
                    .filter_map(|field| Some((field, part[field].as_str()?)))
                    .for_each(|(field, more)| append(last, field, more)),
                None => details.push(part.clone()),
            },
            None => kept["details"] = json!([part]),
        }
    }
}

/// A call is known by its index, but some servers give every call the same one, or none.
fn extend_call(part: &Value, draft: &mut Draft) {
    let number = count(&part["index"]);
    let id = text(&part["id"]);
    let function = &part["function"];
    let calls = &mut draft.reply.calls;
    let known =
        draft.call_numbers.iter().rposition(|&it| it == number).filter(|&at| id.is_empty() || calls[at].id == id);
    let at = known.unwrap_or_else(|| {
        draft.call_numbers.push(number);
        calls.push(Call { id: id.into(), ..Call::default() });
        calls.len() - 1
    });
    if calls[at].name.is_empty() {
        calls[at].name = text(&function["name"]).into();
    }
    match &function["arguments"] {
        object @ Value::Object(_) => calls[at].arguments = object.to_string(),
        more => calls[at].arguments += text(more),
    }
}
