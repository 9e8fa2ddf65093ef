//! Tools in a form that providers take. One tool that a provider refuses would fail every request.

use std::collections::{HashMap, HashSet};

use serde_json::{Map, Value, json};

use super::{ToolSpec, digest};
use cyx_core::config::Protocol;

/// OpenAI's limits, which are the lowest.
const MAX_TOOLS: usize = 128;
const MAX_NAME_LEN: usize = 64;
const DIGEST_LEN: usize = 8;
/// A schema may refer to itself.
const MAX_MERGED_SCHEMAS: usize = 100;
/// Anthropic refuses the first three at the top of a schema, and OpenAI all.
const NOT_AT_TOP: [&str; 6] = ["allOf", "anyOf", "oneOf", "enum", "const", "not"];

/// Returns the tools to send, and a notice for each reason for which some are left out.
pub(super) fn fit(tools: &[ToolSpec], protocol: Protocol) -> (Vec<ToolSpec>, Vec<String>) {
    let mut names = HashSet::new();
    let mut notices = Vec::new();
    let mut fitted = Vec::new();
    for tool in tools {
        let name = wire_name(&tool.name);
        let parameters = object_schema(&tool.parameters);
        let mut keys = parameters["properties"].as_object().into_iter().flat_map(Map::keys);
        if let Some(key) = keys.find(|key| protocol == Protocol::Anthropic && !is_anthropic_key(key)) {
            notices.push(format!("The tool {} is left out, since the model takes no parameter `{key}`.", tool.name));
        } else if names.insert(name.clone()) {
            fitted.push(ToolSpec { name, description: tool.description.clone(), parameters });
        } else {
            notices.push(format!("A second tool named {} is left out.", tool.name));
        }
    }
    if protocol != Protocol::Anthropic && fitted.len() > MAX_TOOLS {
        let left_out = trim(&mut fitted);
        notices.push(format!(
            "The model takes {MAX_TOOLS} tools, so cyx leaves out {}, from {} on. Use fewer MCP servers to make room.",
            left_out.len(),
            left_out[0].name
        ));
    }
    (fitted, notices)
}

/// Takes the last tools of the servers that have most, so that a large server pushes out no other.
fn trim(tools: &mut Vec<ToolSpec>) -> Vec<ToolSpec> {
    let mut counts = HashMap::new();
    let mut rank = |tool: &ToolSpec| {
        let (server, _) = tool.name.split_once("__")?;
        Some(*counts.entry(server.to_owned()).and_modify(|count| *count += 1).or_insert(0_usize))
    };
    let mut ranked: Vec<_> = tools.iter().map(|tool| (rank(tool), tool.name.clone())).collect();
    ranked.sort();
    let excess: HashSet<_> = ranked.into_iter().skip(MAX_TOOLS).map(|(_, name)| name).collect();
    tools.extract_if(.., |tool| excess.contains(&tool.name)).collect()
}

fn is_plain(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '-'
}

fn is_anthropic_key(key: &str) -> bool {
    (1..=MAX_NAME_LEN).contains(&key.len()) && key.chars().all(|c| is_plain(c) || c == '.')
}

/// Gemini wants a letter or `_` first. A name that loses anything gets a digest, so that it stays its own.
pub(super) fn wire_name(name: &str) -> String {
    let starts_well = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_');
    let name = if starts_well { name.to_owned() } else { format!("_{name}") };
    if name.len() <= MAX_NAME_LEN && name.chars().all(is_plain) {
        return name;
    }
    let plain = name.replace(|c| !is_plain(c), "_");
    format!("{plain:.*}_{:.DIGEST_LEN$}", MAX_NAME_LEN - DIGEST_LEN - 1, digest(&name))
}

/// One plain object with the properties of all the schema's alternatives. The server still checks the arguments.
fn object_schema(schema: &Value) -> Value {
    let mut properties = Map::new();
    let mut required = Vec::new();
    let mut pending = vec![(schema, true)];
    for _ in 0..MAX_MERGED_SCHEMAS {
        let Some((part, always_applies)) = pending.pop() else { break };
        for (name, property) in part["properties"].as_object().into_iter().flatten() {
            let known = properties.entry(name).or_insert_with(|| property.clone());
            if known != property {
                *known = json!({"anyOf": [known.take(), property]});
            }
        }
        for name in part["required"].as_array().into_iter().flatten().filter(|_| always_applies) {
            if !required.contains(name) {
                required.push(name.clone());
            }
        }
        let target = part["$ref"].as_str().and_then(|reference| schema.pointer(reference.strip_prefix('#')?));
        pending.extend(target.map(|target| (target, always_applies)));
        for keyword in ["allOf", "anyOf", "oneOf"] {
            let branches = part[keyword].as_array().into_iter().flatten().rev();
            pending.extend(branches.map(|branch| (branch, always_applies && keyword == "allOf")));
        }
    }
    required.retain(|name| name.as_str().is_some_and(|name| properties.contains_key(name)));
    let mut object = schema.as_object().cloned().unwrap_or_default();
    object.retain(|keyword, _| keyword != "$ref" && !NOT_AT_TOP.contains(&keyword.as_str()));
    object.insert("type".into(), "object".into());
    object.insert("properties".into(), properties.into());
    object.insert("required".into(), required.into());
    let mut object = Value::Object(object);
    add_missing_items(&mut object);
    object
}

/// OpenAI refuses an array without `items`.
fn add_missing_items(schema: &mut Value) {
    match schema {
        Value::Object(fields) => {
            if fields.get("type").is_some_and(|kind| kind == "array") {
                fields.entry("items").or_insert_with(|| json!({}));
            }
            fields.values_mut().for_each(add_missing_items);
        }
        Value::Array(schemas) => schemas.iter_mut().for_each(add_missing_items),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alternatives_become_one_object() {
        let by_id = json!({"properties": {"kind": {"const": "id"}, "id": {"type": "array"}}, "required": ["id"]});
        let schema = json!({
            "allOf": [{"properties": {"kind": {"const": "name"}}, "required": ["kind"]}],
            "oneOf": [{"$ref": "#/$defs/a"}],
            "$defs": {"a": by_id},
        });
        let object = object_schema(&schema);
        let kind = json!({"anyOf": [{"const": "id"}, {"const": "name"}]});
        assert_eq!(object["properties"], json!({"kind": kind, "id": {"type": "array", "items": {}}}));
        assert_eq!(object["required"], json!(["kind"]));
        assert_eq!(object_schema(&json!({"$ref": "#"})), json!({"type": "object", "properties": {}, "required": []}));
    }

    #[test]
    fn names_stay_apart() {
        let long = "9".repeat(MAX_NAME_LEN - 1);
        let names = [format!("{long}a"), format!("{long}b"), "a.b".into(), "a b".into(), "a_b".into()];
        let sent: HashSet<_> = names.iter().map(|name| wire_name(name)).collect();
        assert!(sent.len() == names.len() && sent.iter().all(|name| name.len() <= MAX_NAME_LEN), "{sent:?}");
    }
}
