//! OpenAI's Responses API, the only one in which its models reason between tool calls.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Count, Draft, Encoded, InputDetails, bearer, to_json};
use crate::provider::{Call, Image, Model, Part, Reply, Request, StoppedShort, Turn, Usage};

#[derive(Serialize)]
struct Body<'a> {
    model: &'a str,
    stream: bool,
    store: bool,
    instructions: &'a str,
    input: Vec<Input>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tools: Vec<Tool<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    include: Option<[&'static str; 1]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_output_tokens: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reasoning: Option<ReasoningConfig>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Input {
    Message {
        role: &'static str,
        content: Content,
        #[serde(skip_serializing_if = "Option::is_none")]
        phase: Option<String>,
    },
    FunctionCall {
        call_id: String,
        name: String,
        arguments: String,
    },
    FunctionCallOutput {
        call_id: String,
        output: String,
    },
    #[serde(untagged)]
    Reasoning(Value),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Content {
    Plain(String),
    Blocks(Vec<Block>),
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Block {
    InputText { text: String },
    InputImage { image_url: String, detail: &'static str },
}

impl Content {
    fn of_user(text: String, images: &[Image]) -> Self {
        if images.is_empty() {
            return Self::Plain(text);
        }
        let images = images.iter().map(|image| Block::InputImage { image_url: image.data_url(), detail: "auto" });
        Self::Blocks(images.chain([Block::InputText { text }]).collect())
    }
}

/// Without its id, for which the API would demand the ids of the items after it.
#[derive(Serialize)]
#[serde(tag = "type", rename = "reasoning")]
struct ReasoningItem {
    summary: Vec<Value>,
    encrypted_content: String,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "function")]
struct Tool<'a> {
    name: &'a str,
    description: &'a str,
    parameters: &'a Value,
    strict: bool,
}

#[derive(Serialize)]
struct ReasoningConfig {
    effort: &'static str,
}

pub(super) fn encode(model: &Model, request: &Request) -> Encoded {
    let mut input = Vec::new();
    for turn in &request.turns {
        match turn {
            Turn::User(text, images) => input.push(Input::Message {
                role: "user",
                content: Content::of_user(text.clone(), images),
                phase: None,
            }),
            Turn::Assistant(reply) => input.extend(items(reply)),
            Turn::Results(results) => input.extend(
                results.iter().cloned().map(|it| Input::FunctionCallOutput { call_id: it.id, output: it.output }),
            ),
        }
    }
    let tools = request.tools.iter();
    let tools = tools.map(|it| Tool {
        name: &it.name,
        description: &it.description,
        parameters: &it.parameters,
        strict: false,
    });
    // Models that do not reason refuse `include`.
    let reasons = !model.id.starts_with("gpt-4") && !model.id.starts_with("gpt-3");
    let body = Body {
        model: &model.id,
        stream: true,
        store: false,
        instructions: &request.system,
        input,
        tools: tools.collect(),
        include: (reasons && !model.provider.has_quirk("no-include")).then_some(["reasoning.encrypted_content"]),
        max_output_tokens: model.max_output,
        reasoning: request.effort.map(|effort| ReasoningConfig { effort: effort.level() }),
    };
    Encoded { url: format!("{}/responses", model.provider.base), headers: bearer(model.key()), body: to_json(&body) }
}

fn items(reply: &Reply) -> impl Iterator<Item = Input> {
    reply.ordered_parts().into_iter().filter_map(|part| match part {
        Part::Text { text, phase, .. } => {
            (!text.is_empty()).then_some(Input::Message { role: "assistant", content: Content::Plain(text), phase })
        }
        Part::Reasoning { block } => Some(Input::Reasoning(block)),
        Part::Call { index } => reply.calls.get(index).map(|call| Input::FunctionCall {
            call_id: call.id.clone(),
            name: call.name.clone(),
            arguments: call.object().to_string(),
        }),
    })
}

#[derive(Deserialize)]
#[serde(tag = "type")]
pub(super) enum Event {
    #[serde(rename = "response.output_item.added")]
    ItemAdded { item: Item },
    #[serde(rename = "response.output_item.done")]
    ItemDone { item: Item },
    #[serde(rename = "response.output_text.delta")]
    Text { delta: String },
    #[serde(rename = "response.refusal.delta")]
    Refusal { delta: String },
    #[serde(rename = "response.reasoning_summary_text.delta", alias = "response.reasoning_text.delta")]
    Thought { delta: String },
    #[serde(rename = "response.completed")]
    Completed { response: Option<Response> },
    #[serde(rename = "response.incomplete", alias = "response.failed")]
    Incomplete { response: Option<Response> },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Item {
    Message {
        phase: Option<String>,
    },
    Reasoning {
        summary: Option<Vec<Value>>,
        encrypted_content: Option<String>,
    },
    FunctionCall {
        call_id: Option<String>,
        name: Option<String>,
        arguments: Option<String>,
    },
    #[serde(other)]
    Other,
}

#[derive(Default, Deserialize)]
pub(super) struct Response {
    usage: Option<Counts>,
    incomplete_details: Option<IncompleteDetails>,
}

#[derive(Deserialize)]
struct IncompleteDetails {
    reason: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Counts {
    input_tokens: Count,
    input_tokens_details: Option<InputDetails>,
    output_tokens: Count,
}

pub(super) fn decode(event: Event, draft: &mut Draft) {
    match event {
        Event::ItemAdded { item: Item::Message { phase } } => draft.start_text(phase),
        Event::ItemDone { item } => finish_item(item, draft),
        Event::Text { delta } => draft.add_text(&delta),
        Event::Refusal { delta } => draft.add_refusal(&delta),
        Event::Thought { delta } => draft.reply.thought += &delta,
        Event::Completed { response } => finish(response.unwrap_or_default(), None, draft),
        Event::Incomplete { response } => finish(response.unwrap_or_default(), Some("no reason was given"), draft),
        Event::ItemAdded { .. } | Event::Other => {}
    }
}

fn finish_item(item: Item, draft: &mut Draft) {
    match item {
        Item::Message { phase: last_phase @ Some(_) } => {
            if let Some(Part::Text { phase, .. }) = draft.reply.parts.last_mut() {
                *phase = last_phase;
            }
        }
        Item::Reasoning { summary, encrypted_content: Some(encrypted_content) } => {
            let block = to_json(&ReasoningItem { summary: summary.unwrap_or_default(), encrypted_content });
            draft.reply.parts.push(Part::Reasoning { block });
        }
        Item::FunctionCall { call_id, name, arguments } => {
            let [id, name, arguments] = [call_id, name, arguments].map(Option::unwrap_or_default);
            draft.add_call(Call { id, name, arguments, signature: None });
        }
        _ => {}
    }
}

fn finish(response: Response, default_reason: Option<&str>, draft: &mut Draft) {
    let counts = response.usage.unwrap_or_default();
    let details = counts.input_tokens_details.unwrap_or_default();
    draft.reply.usage = Usage {
        input: counts.input_tokens.0,
        cache_read: details.cached_tokens.0,
        cache_write: details.cache_write_tokens.0,
        output: counts.output_tokens.0,
        ..Usage::default()
    };
    let reason = response.incomplete_details.and_then(|details| details.reason);
    draft.finish(reason.as_deref().or(default_reason).map(|reason| match reason {
        "max_output_tokens" => StoppedShort::OutputLimit,
        "content_filter" => StoppedShort::Refused(reason.into()),
        _ => StoppedShort::Other(reason.into()),
    }));
}
