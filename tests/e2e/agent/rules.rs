//! What the providers refuse, by the request types of their SDKs, their docs, and the errors that their users report.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};

use super::server::{Request, Wire};
use cyx_core::text::json::{items, text};

const LEVELS: &str = "none minimal low medium high xhigh max";

pub fn check(wire: Wire, request: &Request) -> Result<()> {
    let body: Value = serde_json::from_str(&request.text)?;
    let path = request.head.split(' ').nth(1).unwrap_or_default();
    let max_bytes = match wire {
        Wire::Anthropic => 32_000_000,
        Wire::Gemini => 20_000_000,
        Wire::Openai | Wire::Responses => usize::MAX,
    };
    ensure!(request.text.len() <= max_bytes, "the request is too large");
    match wire {
        Wire::Openai if path.ends_with("/chat/completions") => chat(&body),
        Wire::Responses if path.ends_with("/responses") => responses(&body),
        Wire::Anthropic if path.ends_with("/v1/messages") && request.head.contains("anthropic-version: ") => {
            anthropic(&body)
        }
        Wire::Gemini if path.ends_with(":streamgeneratecontent?alt=sse") => gemini(&body, path),
        _ => bail!("nothing is served at {path}"),
    }
}

/// What Claude signs its thinking with: the model, the system prompt, the tools and the first `count` messages.
pub fn signature(body: &Value, count: usize) -> String {
    let messages: Vec<_> = items(&body["messages"]).take(count).collect();
    let prefix = json!([body["model"], body["system"], body["tools"], messages]).to_string();
    let mut hasher = DefaultHasher::new();
    prefix.replace(r#","cache_control":{"type":"ephemeral"}"#, "").hash(&mut hasher);
    format!("a-thought-{:x}", hasher.finish())
}

fn is_among(value: &Value, words: &str) -> bool {
    words.split(' ').any(|word| value == word)
}

/// An optional field ends in `?`.
fn fields(object: &Value, names: &str) -> Result<()> {
    let Some(given) = object.as_object() else { bail!("{object} is no object") };
    for name in given.keys() {
        ensure!(names.split(' ').any(|it| it.trim_end_matches('?') == name), "{name}: extra inputs are not permitted");
    }
    for name in names.split(' ').filter(|name| !name.ends_with('?')) {
        ensure!(!object[name].is_null(), "{name} is required in {object}");
    }
    Ok(())
}

fn is_word(value: &Value, max_len: usize, signs: &str) -> bool {
    (1..=max_len).contains(&text(value).len())
        && text(value).chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
}

fn tools<'a>(wire: Wire, all: impl Iterator<Item = &'a Value>, schema_field: &str) -> Result<()> {
    let mut names = HashSet::new();
    for tool in all {
        let name = &tool["name"];
        let schema = &tool[schema_field];
        ensure!(is_word(name, 64, "_-") && names.insert(text(name)), "the tool name {name} is invalid or not unique");
        ensure!(wire != Wire::Gemini || !text(name).starts_with(char::is_numeric), "{name} must start with a letter");
        ensure!(schema["type"] == "object" && schema["properties"].is_object(), "{name} must take an object");
        for keyword in ["anyOf", "oneOf", "allOf", "enum", "not"] {
            ensure!(schema[keyword].is_null(), "{name} has {keyword} at the top level");
        }
        for (key, property) in schema["properties"].as_object().into_iter().flatten() {
            ensure!(wire != Wire::Anthropic || is_word(&json!(key), 64, "_.-"), "the property key {key} is invalid");
            ensure!(property["type"] != "array" || !property["items"].is_null(), "the array {key} lacks items");
        }
    }
    ensure!(wire == Wire::Anthropic || names.len() <= 128, "there are more than 128 tools");
    Ok(())
}

/// The media type must be one that the provider takes, and true of the data.
fn image(wire: Wire, media_type: &str, data: &str) -> Result<()> {
    // The files' signatures, in base64.
    let start = match media_type {
        "image/png" => "iVBORw0KGg",
        "image/jpeg" => "/9j/",
        "image/webp" => "UklGR",
        "image/gif" if wire != Wire::Gemini => "R0lGOD",
        _ => bail!("the media type `{media_type}` is not supported"),
    };
    let is_base64 = data.trim_end_matches('=').bytes().all(|it| it.is_ascii_alphanumeric() || b"+/".contains(&it));
    ensure!(is_base64 && data.len().is_multiple_of(4) && data.starts_with(start), "the data is no {media_type}");
    ensure!(wire != Wire::Anthropic || data.len() <= 5 * 1024 * 1024, "image exceeds 5 MB maximum");
    Ok(())
}

fn image_url(url: &Value) -> Result<()> {
    let parts = text(url).strip_prefix("data:").and_then(|rest| rest.split_once(";base64,"));
    let Some((media_type, data)) = parts else { bail!("an image's URL is invalid") };
    image(Wire::Openai, media_type, data)
}

/// Each call has an id of its own, and its result before anything else is said.
#[derive(Default)]
struct Calls {
    seen: HashSet<String>,
    open: Vec<String>,
}

impl Calls {
    fn call(&mut self, id: &Value, name: &Value) -> Result<()> {
        ensure!(is_word(name, 64, "_-"), "a call has the invalid name {name}");
        ensure!(!text(id).is_empty() && self.seen.insert(text(id).into()), "the call id {id} is not unique");
        self.open.push(text(id).into());
        Ok(())
    }

    fn result(&mut self, id: &Value) -> Result<()> {
        ensure!(self.open.iter().any(|open| id == open), "the result {id} has no call");
        self.open.retain(|open| id != open);
        Ok(())
    }

    fn all_answered(&self) -> Result<()> {
        ensure!(self.open.is_empty(), "the calls {:?} have no result", self.open);
        Ok(())
    }
}

fn openai_effort(model: &Value, effort: &Value) -> Result<()> {
    let taken = match text(model) {
        "gpt-5.6-terra" => "none low medium high xhigh max",
        "openai/gpt-oss-120b" => "low medium high",
        "gpt-4.1" => "",
        _ => LEVELS,
    };
    ensure!(effort.is_null() || is_among(effort, taken), "{model} does not take {effort}");
    Ok(())
}

fn chat(body: &Value) -> Result<()> {
    fields(
        body,
        "model messages stream? stream_options? tools? max_tokens? max_completion_tokens? reasoning_effort? reasoning?",
    )?;
    let is_mistral = text(&body["model"]).starts_with("mistral");
    ensure!(!is_mistral || body["stream_options"].is_null(), "stream_options: extra inputs are not permitted");
    ensure!(body["tools"] != json!([]) && items(&body["tools"]).all(|it| it["type"] == "function"), "tools is invalid");
    tools(Wire::Openai, items(&body["tools"]).map(|tool| &tool["function"]), "parameters")?;
    openai_effort(&body["model"], &body["reasoning_effort"])?;
    let mut calls = Calls::default();
    let mut last = "";
    for message in items(&body["messages"]) {
        let role = text(&message["role"]);
        match (last, role) {
            ("assistant" | "tool", "tool") => {
                fields(message, "role content tool_call_id")?;
                calls.result(&message["tool_call_id"])?;
            }
            ("tool", "user") if is_mistral => bail!("Unexpected role 'user' after role 'tool'"),
            ("", "system") | ("system" | "assistant" | "tool", "user") => {
                fields(message, "role content")?;
                calls.all_answered()?;
            }
            ("user" | "tool", "assistant") => {
                fields(message, "role content? tool_calls? reasoning? reasoning_content? reasoning_details?")?;
                calls.all_answered()?;
                ensure!(message["content"] != "" || message["tool_calls"][0].is_object(), "a message is empty");
            }
            _ => bail!("Unexpected role '{role}' after role '{last}'"),
        }
        for block in items(&message["content"]) {
            match (role, text(&block["type"])) {
                (_, "text") => fields(block, "type text cache_control?")?,
                ("user", "image_url") => {
                    fields(block, "type image_url").and(fields(&block["image_url"], "url detail?"))?;
                    image_url(&block["image_url"]["url"])?;
                }
                (_, kind) => bail!("a block of type `{kind}` is invalid in a message from {role}"),
            }
        }
        for call in items(&message["tool_calls"]) {
            let id = &call["id"];
            fields(call, "id type function")?;
            ensure!(text(id).len() <= 40, "the call id {id} is too long");
            ensure!(!is_mistral || (is_word(id, 9, "") && text(id).len() == 9), "{id} must be 9 letters and digits");
            serde_json::from_str::<Value>(text(&call["function"]["arguments"]))?;
            calls.call(id, &call["function"]["name"])?;
        }
        last = role;
    }
    ensure!(matches!(last, "user" | "tool"), "the last role must be user or tool");
    calls.all_answered()
}

fn responses(body: &Value) -> Result<()> {
    fields(body, "model input stream? store? instructions? tools? include? max_output_tokens? reasoning?")?;
    ensure!(body["model"] != "gpt-4.1" || body["include"].is_null(), "this model has no encrypted content");
    items(&body["tools"]).try_for_each(|tool| fields(tool, "type name parameters strict description?"))?;
    tools(Wire::Responses, items(&body["tools"]), "parameters")?;
    openai_effort(&body["model"], &body["reasoning"]["effort"])?;
    let mut calls = Calls::default();
    for item in items(&body["input"]) {
        match text(&item["type"]) {
            "message" if item["role"] == "assistant" => fields(item, "type role content phase?")?,
            "message" => {
                fields(item, "type role content").and(calls.all_answered())?;
                for block in items(&item["content"]) {
                    match text(&block["type"]) {
                        "input_text" => fields(block, "type text")?,
                        "input_image" => fields(block, "type image_url detail").and(image_url(&block["image_url"]))?,
                        other => bail!("there is no content `{other}`"),
                    }
                }
            }
            // Without `store`, it cannot be looked up by an id.
            "reasoning" => fields(item, "type summary encrypted_content")?,
            "function_call" => {
                fields(item, "type call_id name arguments")?;
                ensure!(text(&item["call_id"]).len() <= 64, "a call id is too long");
                calls.call(&item["call_id"], &item["name"])?;
            }
            "function_call_output" => fields(item, "type call_id output").and(calls.result(&item["call_id"]))?,
            other => bail!("there is no item `{other}`"),
        }
    }
    calls.all_answered()
}

fn anthropic(body: &Value) -> Result<()> {
    fields(body, "model max_tokens messages stream? system? tools? thinking? output_config?")?;
    items(&body["tools"]).try_for_each(|tool| fields(tool, "name input_schema description? cache_control?"))?;
    tools(Wire::Anthropic, items(&body["tools"]), "input_schema")?;
    ensure!(body.to_string().matches(r#""cache_control":"#).count() <= 4, "there are more than 4 cache marks");
    let (kinds, levels) = match text(&body["model"]) {
        "claude-sonnet-5-5" => ("adaptive between_tools", "low medium high xhigh max"),
        "claude-haiku-4-5" => ("enabled disabled", ""),
        _ => ("adaptive enabled disabled", "low medium high xhigh max"),
    };
    let thinking = &body["thinking"];
    let effort = &body["output_config"]["effort"];
    ensure!(thinking.is_null() || is_among(&thinking["type"], kinds), "this model does not take {thinking}");
    ensure!(effort.is_null() || is_among(effort, levels), "this model does not take {effort}");
    let budgets = 1024..body["max_tokens"].as_u64().unwrap_or_default();
    ensure!(thinking["budget_tokens"].as_u64().is_none_or(|it| budgets.contains(&it)), "the budget is out of range");
    let mut calls = Calls::default();
    let mut last = "";
    for (at, message) in items(&body["messages"]).enumerate() {
        fields(message, "role content")?;
        ensure!(message["content"][0].is_object(), "messages.{at} is empty");
        last = text(&message["role"]);
        ensure!(at > 0 || last == "user", "the first message must be the user's");
        if last == "assistant" {
            calls.all_answered()?;
        }
        for block in items(&message["content"]) {
            match (last, text(&block["type"])) {
                ("user" | "assistant", "text") => {
                    fields(block, "type text cache_control?")?;
                    ensure!(!text(&block["text"]).trim().is_empty(), "a text block is blank");
                    ensure!(last == "assistant" || calls.open.is_empty(), "results must come first");
                }
                ("user", "image") => {
                    let source = &block["source"];
                    fields(block, "type source cache_control?").and(fields(source, "type media_type data"))?;
                    ensure!(source["type"] == "base64", "an image's source is invalid");
                    ensure!(calls.open.is_empty(), "results must come first");
                    image(Wire::Anthropic, text(&source["media_type"]), text(&source["data"]))?;
                }
                ("assistant", "thinking") => {
                    fields(block, "type thinking signature")?;
                    ensure!(
                        block["signature"] == signature(body, at),
                        "messages.{at} is bound to another conversation"
                    );
                }
                ("assistant", "tool_use") => {
                    fields(block, "type id name input cache_control?")?;
                    ensure!(is_word(&block["id"], 200, "_-") && block["input"].is_object(), "{block} is invalid");
                    calls.call(&block["id"], &block["name"])?;
                }
                ("user", "tool_result") => {
                    fields(block, "type tool_use_id content? is_error? cache_control?")?;
                    ensure!(block["is_error"] != true || block["content"] != "", "an error has no content");
                    calls.result(&block["tool_use_id"])?;
                }
                _ => bail!("{block} is invalid in a message from {last}"),
            }
        }
    }
    ensure!(last == "user", "the conversation must end with the user's message");
    calls.all_answered()
}

fn gemini(body: &Value, path: &str) -> Result<()> {
    fields(body, "contents systemInstruction? tools? generationConfig?")?;
    tools(Wire::Gemini, items(&body["tools"][0]["functionDeclarations"]), "parametersJsonSchema")?;
    let thinking = &body["generationConfig"]["thinkingConfig"];
    let (levels, budgets) = match path {
        _ if path.contains("/gemini-3.8-flash:") => ("LOW MEDIUM HIGH", 1..=32768),
        _ if path.contains("/gemini-2.5-pro:") => ("", 128..=32768),
        _ => ("MINIMAL LOW MEDIUM HIGH", 0..=32768),
    };
    let is_taken = thinking["thinkingBudget"].as_u64().is_some_and(|tokens| budgets.contains(&tokens));
    ensure!(thinking.is_null() || is_taken || is_among(&thinking["thinkingLevel"], levels), "{thinking} is not taken");
    let mut calls = Calls::default();
    let mut last = "";
    for content in items(&body["contents"]) {
        fields(content, "role parts")?;
        let role = text(&content["role"]);
        ensure!(matches!((last, role), (_, "user") | ("user", "model")), "{role} cannot follow `{last}`");
        ensure!(content["parts"][0].is_object(), "a turn has no parts");
        for part in items(&content["parts"]) {
            match (role, part.get("functionCall"), part.get("functionResponse")) {
                ("model", Some(call), None) => {
                    fields(part, "functionCall thoughtSignature?").and(fields(call, "name args id?"))?;
                    ensure!(
                        !calls.open.is_empty() || part["thoughtSignature"].is_string(),
                        "the first call is unsigned"
                    );
                    calls.call(&call["id"], &call["name"])?;
                }
                ("user", None, Some(response)) => {
                    fields(response, "name response id?").and(calls.result(&response["id"]))?;
                }
                ("user", None, None) if part["inlineData"].is_object() => {
                    let blob = &part["inlineData"];
                    fields(part, "inlineData").and(fields(blob, "mimeType data"))?;
                    image(Wire::Gemini, text(&blob["mimeType"]), text(&blob["data"]))?;
                }
                _ => fields(part, "text thoughtSignature?")?,
            }
        }
        if role == "user" {
            calls.all_answered()?;
        }
        last = role;
    }
    ensure!(last == "user", "the conversation must end with the user's turn");
    Ok(())
}
