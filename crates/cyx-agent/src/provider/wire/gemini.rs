//! The Gemini API. It caches repeated prefixes by itself.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Count, Draft, Encoded, to_json, versioned};
use crate::provider::effort::OFF;
use crate::provider::{Call, Effort, Image, Model, Part, Reply, Request, StoppedShort, ToolResult, Turn, Usage};

/// Gemini 3 refuses a reply whose first call has no signature, and takes this where there is none to give.
const NO_SIGNATURE: &str = "skip_thought_signature_validator";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Body<'a> {
    system_instruction: Content,
    contents: Vec<Content>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tools: Option<[Tools<'a>; 1]>,
    generation_config: GenerationConfig,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Content {
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    role: Option<&'static str>,
    parts: Vec<ContentPart>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ContentPart {
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    inline_data: Option<Blob>,
    #[serde(skip_serializing)]
    thought: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    function_call: Option<FunctionCall>,
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    function_response: Option<FunctionResponse>,
    #[serde(skip_serializing_if = "Option::is_none")]
    thought_signature: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Blob {
    mime_type: String,
    data: String,
}

#[derive(Serialize, Deserialize)]
struct FunctionCall {
    id: Option<String>,
    name: Option<String>,
    args: Option<Value>,
}

#[derive(Serialize)]
struct FunctionResponse {
    id: String,
    name: String,
    response: Outcome,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Output(String),
    Error(String),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Tools<'a> {
    function_declarations: Vec<Declaration<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Declaration<'a> {
    name: &'a str,
    description: &'a str,
    parameters_json_schema: &'a Value,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct GenerationConfig {
    #[serde(skip_serializing_if = "Option::is_none")]
    max_output_tokens: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    thinking_config: Option<ThinkingConfig>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum ThinkingConfig {
    ThinkingLevel(String),
    ThinkingBudget(u64),
}

pub(super) fn encode(model: &Model, request: &Request) -> Encoded {
    let text = |text: &str| vec![ContentPart { text: Some(text.into()), ..ContentPart::default() }];
    let content = |turn: &Turn| match turn {
        Turn::User(said, images) => {
            Content { role: Some("user"), parts: images.iter().cloned().map(inline).chain(text(said)).collect() }
        }
        Turn::Assistant(reply) => Content { role: Some("model"), parts: parts(reply) },
        Turn::Results(results) => {
            Content { role: Some("user"), parts: results.iter().cloned().map(response).collect() }
        }
    };
    let declarations = request.tools.iter().map(|tool| Declaration {
        name: &tool.name,
        description: &tool.description,
        parameters_json_schema: &tool.parameters,
    });
    let thinking_config = request.effort.map(|effort| match effort {
        Effort::Level(OFF) | Effort::Budget(_) => ThinkingConfig::ThinkingBudget(effort.budget()),
        Effort::Level("xhigh" | "max") => ThinkingConfig::ThinkingLevel("HIGH".into()),
        Effort::Level(level) => ThinkingConfig::ThinkingLevel(level.to_uppercase()),
    });
    let body = Body {
        system_instruction: Content { role: None, parts: text(&request.system) },
        contents: request.turns.iter().map(content).collect(),
        tools: (!request.tools.is_empty()).then(|| [Tools { function_declarations: declarations.collect() }]),
        generation_config: GenerationConfig { max_output_tokens: model.max_output, thinking_config },
    };
    Encoded {
        url: format!("{}/models/{}:streamGenerateContent?alt=sse", versioned(model, "v1beta"), model.id),
        headers: model.key().map(|key| ("x-goog-api-key", key.to_owned())).into_iter().collect(),
        body: to_json(&body),
    }
}

fn inline(image: Image) -> ContentPart {
    ContentPart { inline_data: Some(Blob { mime_type: image.media_type, data: image.data }), ..ContentPart::default() }
}

fn response(ToolResult { id, name, output, failed }: ToolResult) -> ContentPart {
    let response = if failed { Outcome::Error(output) } else { Outcome::Output(output) };
    ContentPart { function_response: Some(FunctionResponse { id, name, response }), ..ContentPart::default() }
}

fn parts(reply: &Reply) -> Vec<ContentPart> {
    let part = |part| match part {
        Part::Text { text, signature, .. } => (!text.is_empty() || signature.is_some()).then(|| ContentPart {
            text: Some(text),
            thought_signature: signature,
            ..ContentPart::default()
        }),
        Part::Call { index } => {
            let call = reply.calls.get(index)?;
            let function_call =
                FunctionCall { id: Some(call.id.clone()), name: Some(call.name.clone()), args: Some(call.object()) };
            let thought_signature = call.signature.clone().or_else(|| (index == 0).then(|| NO_SIGNATURE.into()));
            Some(ContentPart { function_call: Some(function_call), thought_signature, ..ContentPart::default() })
        }
        Part::Reasoning { .. } => None,
    };
    reply.ordered_parts().into_iter().filter_map(part).collect()
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Chunk {
    candidates: Option<Vec<Candidate>>,
    prompt_feedback: Option<PromptFeedback>,
    usage_metadata: Option<Counts>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Candidate {
    content: Option<Content>,
    finish_reason: Option<String>,
    finish_message: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PromptFeedback {
    block_reason: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Counts {
    prompt_token_count: Count,
    cached_content_token_count: Count,
    candidates_token_count: Count,
    thoughts_token_count: Count,
}

pub(super) fn decode(chunk: Chunk, draft: &mut Draft) {
    if let Some(candidate) = chunk.candidates.into_iter().flatten().next() {
        candidate.content.unwrap_or_default().parts.into_iter().for_each(|part| add_part(part, draft));
        if let Some(reason) = candidate.finish_reason.filter(|reason| !reason.is_empty()) {
            draft.finish(stopped_short(&reason, candidate.finish_message));
        }
    }
    if let Some(reason) = chunk.prompt_feedback.and_then(|feedback| feedback.block_reason) {
        draft.finish(Some(StoppedShort::Refused(reason)));
    }
    if let Some(counts) = chunk.usage_metadata {
        draft.reply.usage = Usage {
            input: counts.prompt_token_count.0,
            cache_read: counts.cached_content_token_count.0,
            output: counts.candidates_token_count.0 + counts.thoughts_token_count.0,
            ..Usage::default()
        };
    }
}

fn add_part(part: ContentPart, draft: &mut Draft) {
    let text = part.text.unwrap_or_default();
    match (part.function_call, part.thought_signature) {
        (Some(call), signature) => draft.add_call(Call {
            id: call.id.unwrap_or_default(),
            name: call.name.unwrap_or_default(),
            arguments: call.args.map(|args| args.to_string()).unwrap_or_default(),
            signature,
        }),
        _ if part.thought == Some(true) => draft.reply.thought += &text,
        (None, None) => draft.add_text(&text),
        // A part with a signature must not be joined to another.
        (None, signature) => {
            draft.reply.text += &text;
            draft.reply.parts.push(Part::Text { text, phase: None, signature });
        }
    }
}

fn stopped_short(reason: &str, message: Option<String>) -> Option<StoppedShort> {
    let why = message.map_or_else(|| reason.to_owned(), |message| format!("{reason}: {message}"));
    match reason {
        "STOP" => None,
        "MAX_TOKENS" | "CONTINUATION" => Some(StoppedShort::OutputLimit),
        "SAFETY" | "RECITATION" | "BLOCKLIST" | "PROHIBITED_CONTENT" | "SPII" => Some(StoppedShort::Refused(why)),
        _ => Some(StoppedShort::Other(why)),
    }
}
