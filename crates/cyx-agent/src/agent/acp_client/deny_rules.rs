//! Applies the deny rules on cyx's own tools to another agent's calls of the same kind.

use std::path::PathBuf;

use agent_client_protocol::v1::schema::{ToolCall, ToolKind};

use crate::agent::permissions::{Access, Permissions};

/// `paths` are those that the call names, resolved.
pub(super) fn refusal(permissions: &Permissions, call: &ToolCall, paths: &[PathBuf]) -> Option<String> {
    let reading = |tool| paths.iter().find_map(|path| permissions.refusal(tool, &Access::Read(path)));
    let changing = |tool| paths.iter().find_map(|path| permissions.refusal(tool, &Access::Change(path)));
    let input = |key: &str| call.raw_input.as_ref()?.get(key)?.as_str();
    match call.kind {
        ToolKind::Read => reading("read_file"),
        ToolKind::Search => reading("grep").or_else(|| reading("glob")),
        ToolKind::Edit => changing("edit_file").or_else(|| changing("write_file")),
        ToolKind::Delete => changing("delete"),
        ToolKind::Move => changing("move").or_else(|| reading("move")),
        // The protocol has one kind for both, and leaves the names of the arguments to the agent.
        ToolKind::Fetch => match (input("url"), input("query")) {
            (None, Some(query)) => permissions.refusal("web_search", &Access::Web(query)),
            (url, _) => permissions.refusal("web_fetch", &Access::Web(url.unwrap_or(&call.title))),
        },
        _ => None,
    }
}
