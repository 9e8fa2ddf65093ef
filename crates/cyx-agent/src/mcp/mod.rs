//! Other people's MCP servers, whose tools, prompts and resources the agent may use. rmcp speaks the protocol.

mod connection;
mod login;
pub mod oauth;
mod prompts;
mod remote;
mod resources;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use futures_util::future::join_all;
use rmcp::model::{CallToolRequestParams, ContentBlock};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::provider::ToolSpec;
use connection::{Connection, wait, within};
use cyx_core::config::{Paths, ServerSettings};
use cyx_core::log::LogError;
use cyx_core::text::{clipped, counted, printable};
pub use prompts::Prompt;

const START_TIMEOUT_S: u64 = 15;
/// What providers allow.
const MAX_NAME_LEN: usize = 64;
const MAX_DESCRIPTION_LEN: usize = 2000;

pub struct Tool {
    /// Its name here is `SERVER__tool`.
    pub spec: ToolSpec,
    /// By the server's own word.
    pub only_reads: bool,
    target: Target,
}

#[derive(PartialEq)]
enum Target {
    /// The server's tool of this name.
    Tool(String),
    Resources,
}

/// Laxer than rmcp's type, since some servers give a tool without parameters no schema.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ListedTool {
    name: String,
    description: Option<String>,
    #[serde(default)]
    input_schema: Value,
    #[serde(default)]
    annotations: Value,
}

pub struct Server {
    pub name: String,
    pub tools: Vec<Tool>,
    pub prompts: Vec<Prompt>,
    /// What it says of itself, with the version of the protocol that was agreed.
    pub greeting: Value,
    /// Or why it is skipped.
    pub connection: Result<Connection>,
}

/// Starts them all at once, so that their start-up times overlap.
pub fn connect(
    all: &BTreeMap<String, ServerSettings>,
    cwd: &Path,
    paths: &Paths,
    interrupted: &mut dyn FnMut() -> bool,
) -> Vec<Server> {
    if all.is_empty() {
        return Vec::new();
    }
    let starts = all.iter().map(|(name, settings)| async move {
        Server::start(name, settings, cwd, paths).await.unwrap_or_else(|why| Server::skipped(name, why))
    });
    wait(join_all(starts), interrupted)
        .unwrap_or_else(|why| all.keys().map(|name| Server::skipped(name, anyhow!("{why}"))).collect())
}

impl Server {
    async fn start(name: &str, settings: &ServerSettings, cwd: &Path, paths: &Paths) -> Result<Self> {
        let timeout = Duration::from_secs(settings.start_timeout_s.unwrap_or(START_TIMEOUT_S));
        let connection = within(timeout, Connection::open(name, settings, cwd, paths)).await?;
        let about = connection.service().peer_info().context("it says nothing of itself")?;
        let mut tools = Vec::new();
        if about.capabilities.tools.is_some() {
            let listed = within(timeout, connection.list("tools/list", "tools")).await?;
            tools.extend(listed.into_iter().map(Tool::listed));
        }
        tools.extend(about.capabilities.resources.is_some().then(|| resources::tool(name)));
        qualify_names(name, &mut tools);
        let mut prompts = Vec::new();
        if about.capabilities.prompts.is_some() {
            let listed = within(timeout, connection.list("prompts/list", "prompts")).await;
            let listed = listed.or_warn("cannot list an MCP server's prompts").unwrap_or_default();
            prompts.extend(listed.into_iter().map(|prompt| Prompt::new(name, prompt)));
        }
        let greeting = serde_json::to_value(&*about)?;
        Ok(Self { name: name.into(), tools, prompts, greeting, connection: Ok(connection) })
    }

    fn skipped(name: &str, why: anyhow::Error) -> Self {
        Self { name: name.into(), tools: Vec::new(), prompts: Vec::new(), greeting: Value::Null, connection: Err(why) }
    }

    fn connected(&self) -> Result<&Connection> {
        self.connection.as_ref().ok().context("it is not connected")
    }

    /// Returns the result as text, and whether the tool failed.
    pub fn call(
        &self,
        tool: &Tool,
        arguments: &Value,
        timeout: Duration,
        interrupted: &mut dyn FnMut() -> bool,
    ) -> Result<(String, bool)> {
        let Target::Tool(name) = &tool.target else {
            let text = match arguments["uri"].as_str().filter(|uri| !uri.is_empty()) {
                Some(uri) => self.read_resource(uri, timeout, interrupted),
                None => self.list_resources(timeout, interrupted),
            };
            return Ok((text?, false));
        };
        let connection = self.connected()?;
        let arguments = arguments.as_object().cloned().unwrap_or_default();
        let call = connection.service().call_tool(CallToolRequestParams::new(name.clone()).with_arguments(arguments));
        let result = connection.request(call, timeout, interrupted)?;
        let mut parts: Vec<_> = result.content.iter().map(content_text).collect();
        parts.extend(result.structured_content.filter(|_| parts.is_empty()).map(|content| content.to_string()));
        Ok((parts.join("\n"), result.is_error == Some(true)))
    }

    /// One line for a person.
    pub fn status(&self) -> String {
        let tools = counted(self.tools.len(), "tool");
        let status = match &self.connection {
            Ok(_) if self.prompts.is_empty() => format!("{}: {tools}", self.name),
            Ok(_) => format!("{}: {tools}, {}", self.name, counted(self.prompts.len(), "prompt")),
            Err(why) => format!("{} is skipped: {why:#}", self.name),
        };
        printable(&cyx_core::redact::redact(&status))
    }
}

impl Tool {
    fn listed(tool: ListedTool) -> Self {
        let description = clipped(&tool.description.unwrap_or_default(), MAX_DESCRIPTION_LEN);
        let parameters = Some(tool.input_schema).filter(Value::is_object).unwrap_or_else(|| json!({"type": "object"}));
        Self {
            spec: ToolSpec { name: tool.name.clone(), description, parameters },
            only_reads: tool.annotations["readOnlyHint"] == true,
            target: Target::Tool(tool.name),
        }
    }
}

/// Makes each name `SERVER__tool`, numbered where two would be the same.
fn qualify_names(server: &str, tools: &mut [Tool]) {
    let mut taken = HashSet::new();
    for Tool { spec, .. } in tools {
        let plain = format!("{server}__{}", spec.name).replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_");
        let numbered = (2..).map(|number| format!("{plain:.0$}_{number}", MAX_NAME_LEN - 5));
        let mut names = [format!("{plain:.MAX_NAME_LEN$}")].into_iter().chain(numbered);
        spec.name = names.find(|name| taken.insert(name.clone())).unwrap_or_default();
    }
}

fn content_text(content: &ContentBlock) -> String {
    match content {
        ContentBlock::Text(block) => block.text.clone(),
        ContentBlock::Resource(block) => resources::text(&block.resource),
        ContentBlock::ResourceLink(resource) => resource.uri.clone(),
        ContentBlock::Image(_) => "[image left out]".into(),
        ContentBlock::Audio(_) => "[audio left out]".into(),
        _ => "[content left out]".into(),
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
