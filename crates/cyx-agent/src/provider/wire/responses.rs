//! OpenAI's Responses API, the only one in which its models reason between tool calls.

use serde_json::{Value, json};

use super::{Draft, Encoded, bearer, count, list, reasoning, text};
use crate::provider::{Call, Model, Request, ToolSpec, Turn, Usage};

pub(crate) fn encode(model: &Model, request: &Request<'_>) -> Encoded {
    let mut input = Vec::new();
    for turn in &request.turns {
        match turn {
            Turn::User(text) => input.push(json!({"role": "user", "content": text})),
            Turn::Assistant(reply) => {
                input.extend_from_slice(list(reasoning(model, reply)));
                input.extend((!reply.text.is_empty()).then(|| json!({"role": "assistant", "content": reply.text})));
                input.extend(reply.calls.iter().map(|it| {
                    json!({"type": "function_call", "call_id": it.id, "name": it.name, "arguments": it.object().to_string()})
                }));
            }
            Turn::Results(results) => input.extend(
                results.iter().map(|it| json!({"type": "function_call_output", "call_id": it.id, "output": it.output})),
            ),
        }
    }
    let tool = |it: &ToolSpec| json!({"type": "function", "name": it.name, "description": it.description, "parameters": it.parameters, "strict": false});
    let mut body = json!({
        "model": model.id,
        "stream": true,
        "store": false,
        "instructions": request.system_with_memory(),
        "input": input,
        "tools": request.tools.iter().map(tool).collect::<Value>(),
    });
    // Models that do not reason refuse this.
    if !model.id.starts_with("gpt-4") && !model.id.starts_with("gpt-3") {
        body["include"] = json!(["reasoning.encrypted_content"]);
    }
    if let Some(max_tokens) = model.max_output {
        body["max_output_tokens"] = max_tokens.into();
    }
    if let Some(effort) = request.effort {
        body["reasoning"] = json!({"effort": effort.level()});
    }
    Encoded { url: format!("{}/responses", model.provider.base), headers: bearer(model), body }
}

pub(crate) fn decode(event: &Value, draft: &mut Draft) {
    let item = &event["item"];
    let response = &event["response"];
    match (text(&event["type"]), text(&item["type"])) {
        ("response.output_text.delta" | "response.refusal.delta", _) => draft.reply.text += text(&event["delta"]),
        ("response.reasoning_summary_text.delta", _) => draft.thought += text(&event["delta"]),
        ("response.output_item.done", "reasoning") if item["encrypted_content"].is_string() => {
            draft
                .items()
                .push(json!({"type": "reasoning", "summary": [], "encrypted_content": item["encrypted_content"]}));
        }
        ("response.output_item.done", "function_call") => {
            let [id, name, arguments] = ["call_id", "name", "arguments"].map(|field| text(&item[field]).to_owned());
            draft.reply.calls.push(Call { id, name, arguments, signature: None });
        }
        ("response.completed" | "response.incomplete", _) => {
            let counts = &response["usage"];
            draft.reply.usage = Usage {
                input: count(&counts["input_tokens"]),
                cache_read: count(&counts["input_tokens_details"]["cached_tokens"]),
                cache_write: count(&counts["input_tokens_details"]["cache_write_tokens"]),
                output: count(&counts["output_tokens"]),
                ..Usage::default()
            };
            draft.finished = true;
            draft.finish(&response["incomplete_details"]["reason"], &[]);
        }
        _ => {}
    }
}
