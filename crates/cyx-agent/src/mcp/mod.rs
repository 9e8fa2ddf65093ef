//! Other people's MCP servers, whose tools the agent may use.

mod connection;
pub mod oauth;
mod remote;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::provider::ToolSpec;
use connection::{Connection, Wait};
use cyx_core::config::{Paths, ServerSettings};
use cyx_core::text::clipped;

/// The newest that begins with `initialize`. A server may answer with an older one, and tools are the same in all.
const VERSION: &str = "2025-11-25";
const START_TIMEOUT_S: u64 = 15;
const MAX_PAGES: usize = 100;
/// What providers allow.
const MAX_NAME_LEN: usize = 64;
const MAX_DESCRIPTION_LEN: usize = 2000;

pub struct Tool {
    /// Its name here is `SERVER__tool`.
    pub spec: ToolSpec,
    /// By the server's own word.
    pub only_reads: bool,
    original_name: String,
}

pub struct Server {
    pub name: String,
    pub tools: Vec<Tool>,
    /// Its answer to `initialize`.
    pub greeting: Value,
    /// Or why it is skipped.
    pub connection: Result<Connection>,
}

/// Starts them all before it waits for any, so that their start-up times overlap.
pub fn connect(
    all: &BTreeMap<String, ServerSettings>,
    cwd: &Path,
    paths: &Paths,
    interrupted: &mut dyn FnMut() -> bool,
) -> Vec<Server> {
    let hello = json!({"protocolVersion": VERSION, "capabilities": {}, "clientInfo": {"name": "cyx", "version": env!("CARGO_PKG_VERSION")}});
    let start = |(name, settings)| {
        let connection = Connection::open(name, settings, cwd, paths)?;
        anyhow::Ok((connection.send("initialize", hello.clone()), connection))
    };
    let (started, start_time): (Vec<_>, _) =
        (all.iter().map(|(name, settings)| start((name.as_str(), settings))).collect(), Instant::now());
    let mut servers = Vec::new();
    for ((name, settings), started) in all.iter().zip(started) {
        let timeout = Duration::from_secs(settings.start_timeout_s.unwrap_or(START_TIMEOUT_S));
        let (mut tools, mut greeting) = Default::default();
        let connection = started.and_then(|(sent, connection)| {
            greeting = connection.receive(sent, &mut Wait { since: start_time, timeout, interrupted })?;
            let mut wait = Wait { since: Instant::now(), timeout, interrupted };
            connection.confirm(&greeting, &mut wait)?;
            tools = list(name, &connection, &greeting, &mut wait)?;
            Ok(connection)
        });
        servers.push(Server { name: name.clone(), tools, greeting, connection });
    }
    servers
}

fn list(server: &str, connection: &Connection, greeting: &Value, wait: &mut Wait<'_>) -> Result<Vec<Tool>> {
    let mut tools = Vec::<Tool>::new();
    let mut params = json!({});
    for _ in (0..MAX_PAGES).filter(|_| !greeting["capabilities"]["tools"].is_null()) {
        let page = connection.receive(connection.send("tools/list", params), wait)?;
        for tool in page["tools"].as_array().into_iter().flatten() {
            let original_name = tool["name"].as_str().context("it lists a tool without a name")?.to_owned();
            let plain =
                format!("{server}__{original_name}").replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_");
            let numbered = (2..).map(|number| format!("{plain:.0$}_{number}", MAX_NAME_LEN - 5));
            let mut names = [format!("{plain:.MAX_NAME_LEN$}")].into_iter().chain(numbered);
            let name = names.find(|name| tools.iter().all(|known| known.spec.name != *name)).unwrap_or_default();
            let description = clipped(tool["description"].as_str().unwrap_or_default(), MAX_DESCRIPTION_LEN);
            let parameters =
                Some(tool["inputSchema"].clone()).filter(Value::is_object).unwrap_or_else(|| json!({"type": "object"}));
            let only_reads = tool["annotations"]["readOnlyHint"] == true;
            tools.push(Tool { spec: ToolSpec { name, description, parameters }, only_reads, original_name });
        }
        match page["nextCursor"].as_str().filter(|cursor| !cursor.is_empty()) {
            Some(cursor) => params = json!({"cursor": cursor}),
            None => return Ok(tools),
        }
    }
    ensure!(greeting["capabilities"]["tools"].is_null(), "its list of tools does not end");
    Ok(tools)
}

impl Server {
    /// Returns the result as text, and whether the tool failed.
    pub fn call(
        &self,
        tool: &Tool,
        arguments: &Value,
        timeout: Duration,
        interrupted: &mut dyn FnMut() -> bool,
    ) -> Result<(String, bool)> {
        let connection = self.connection.as_ref().ok().context("it is not connected")?;
        let sent = connection.send("tools/call", json!({"name": tool.original_name, "arguments": arguments}));
        let result = connection.receive(sent, &mut Wait { since: Instant::now(), timeout, interrupted })?;
        let part = |part: &Value| {
            let text = [&part["text"], &part["resource"]["text"], &part["uri"]].into_iter().find_map(Value::as_str);
            text.map_or_else(|| format!("[{} left out]", part["type"].as_str().unwrap_or("content")), String::from)
        };
        let mut parts: Vec<_> = result["content"].as_array().into_iter().flatten().map(part).collect();
        parts.extend(result.get("structuredContent").filter(|_| parts.is_empty()).map(Value::to_string));
        Ok((parts.join("\n"), result["isError"] == true))
    }

    /// One line for a person.
    pub fn status(&self) -> String {
        cyx_core::redact::redact(&match &self.connection {
            Ok(_) => format!("{}: {}", self.name, cyx_core::text::counted(self.tools.len(), "tool")),
            Err(why) => format!("{} is skipped: {why:#}", self.name),
        })
    }
}

/// The servers that an editor passes along, if they run on standard input and output.
pub fn from_editor(servers: &Value) -> impl Iterator<Item = (String, ServerSettings)> {
    servers.as_array().into_iter().flatten().filter_map(|server| {
        let text = |value: &Value| value.as_str().map(String::from);
        let args = server["args"].as_array().into_iter().flatten().filter_map(text).collect();
        let env = server["env"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|it| text(&it["name"]).zip(text(&it["value"])))
            .collect();
        Some((
            text(&server["name"])?,
            ServerSettings { command: Some(text(&server["command"])?), args, env, ..ServerSettings::default() },
        ))
    })
}
