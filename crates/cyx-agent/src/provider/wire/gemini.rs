//! The Gemini API. It caches repeated prefixes by itself.

use serde_json::{Value, json};

use super::{Draft, Encoded, count, list, text, versioned};
use crate::provider::{Call, Effort, Model, Reply, Request, ToolResult, ToolSpec, Turn, Usage};

/// Gemini 3 refuses a call in the history without a signature, and takes this for another model's.
const FOREIGN_SIGNATURE: &str = "skip_thought_signature_validator";

pub(crate) fn encode(model: &Model, request: &Request<'_>) -> Encoded {
    let result = |it: &ToolResult| json!({"functionResponse": {"name": it.name, "response": {(if it.failed { "error" } else { "output" }): it.output}}});
    let content = |turn: &Turn| match turn {
        Turn::User(text) => json!({"role": "user", "parts": [{"text": text}]}),
        Turn::Assistant(reply) => json!({"role": "model", "parts": parts(model, reply)}),
        Turn::Results(results) => json!({"role": "user", "parts": results.iter().map(result).collect::<Value>()}),
    };
    let mut body = json!({
        "systemInstruction": {"parts": [{"text": request.system_with_memory()}]},
        "contents": request.turns.iter().map(content).collect::<Value>(),
    });
    if !request.tools.is_empty() {
        let tool = |it: &ToolSpec| json!({"name": it.name, "description": it.description, "parametersJsonSchema": it.parameters});
        body["tools"] = json!([{"functionDeclarations": request.tools.iter().map(tool).collect::<Value>()}]);
    }
    if let Some(max_tokens) = model.max_output {
        body["generationConfig"]["maxOutputTokens"] = max_tokens.into();
    }
    if let Some(effort) = request.effort {
        let takes_level = !model.facts.budget_only && !model.id.starts_with("gemini-2");
        body["generationConfig"]["thinkingConfig"] = match effort {
            Effort::Level("none") if takes_level => json!({"thinkingLevel": "MINIMAL"}),
            Effort::Level("xhigh" | "max") if takes_level => json!({"thinkingLevel": "HIGH"}),
            Effort::Level(level) if takes_level => json!({"thinkingLevel": level.to_uppercase()}),
            _ => json!({"thinkingBudget": effort.budget()}),
        };
    }
    Encoded {
        url: format!("{}/models/{}:streamGenerateContent?alt=sse", versioned(model, "v1beta"), model.id),
        headers: model.key().map(|key| ("x-goog-api-key", key.to_owned())).into_iter().collect(),
        body,
    }
}

fn parts(model: &Model, reply: &Reply) -> Value {
    let call = |call: &Call| {
        let mut part = json!({"functionCall": {"name": call.name, "args": call.object()}});
        let signature = if reply.model == model.name() { call.signature.as_deref() } else { Some(FOREIGN_SIGNATURE) };
        if let Some(signature) = signature {
            part["thoughtSignature"] = signature.into();
        }
        part
    };
    let text_part = (!reply.text.is_empty()).then(|| json!({"text": reply.text}));
    text_part.into_iter().chain(reply.calls.iter().map(call)).collect()
}

pub(crate) fn decode(event: &Value, draft: &mut Draft) {
    let candidate = &event["candidates"][0];
    for part in list(&candidate["content"]["parts"]) {
        *(if part["thought"] == true { &mut draft.thought } else { &mut draft.reply.text }) += text(&part["text"]);
        if let Some(call) = part.get("functionCall") {
            draft.reply.calls.push(Call {
                id: text(&call["id"]).into(),
                name: text(&call["name"]).into(),
                arguments: call.get("args").map(Value::to_string).unwrap_or_default(),
                signature: part["thoughtSignature"].as_str().map(String::from),
            });
        }
    }
    draft.finish(&candidate["finishReason"], &["STOP"]);
    draft.finish(&event["promptFeedback"]["blockReason"], &[]);
    if let Some(counts) = event.get("usageMetadata") {
        draft.reply.usage = Usage {
            input: count(&counts["promptTokenCount"]),
            cache_read: count(&counts["cachedContentTokenCount"]),
            output: count(&counts["candidatesTokenCount"]) + count(&counts["thoughtsTokenCount"]),
            ..Usage::default()
        };
    }
}
