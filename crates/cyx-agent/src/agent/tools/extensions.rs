//! Tools that are not cyx's own: skills, subagents and those of MCP servers.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{ToolContext, ToolOutput};
use crate::agent::permissions::Access;
use crate::agent::{Event, Frontend, PromptFiles};
use crate::mcp::{self, Server, Tool};
use crate::provider::ToolSpec;

/// However many there are, the first request stays small.
const SKILL_MENU_BYTES: usize = 640;
const SUBAGENT_MENU_BYTES: usize = 400;

#[derive(Deserialize)]
pub(crate) struct Skill {
    name: Option<String>,
}

impl ToolContext {
    pub(super) fn extensions(&self) -> Vec<ToolSpec> {
        let skills = PromptFiles::menu(&self.prompt_files.skills, SKILL_MENU_BYTES, "With no name, it lists all.");
        let mut specs = vec![ToolSpec::new("skill", &format!("Get the steps for a kind of task:{skills}"), &["name?"])];
        let subagents = PromptFiles::menu(&self.prompt_files.subagents, SUBAGENT_MENU_BYTES, "Agent ? lists all.");
        let task = format!("Hand a task to a subagent, which sees only the prompt. Several run at once:{subagents}");
        specs.extend((!self.is_subagent).then(|| ToolSpec::new("task", &task, &["agent", "prompt"])));
        let tools = self.servers.iter().flatten().flat_map(|server| &server.tools);
        specs.extend(tools.map(|tool| tool.spec.clone()));
        specs
    }

    pub(super) fn skill(&self, Skill { name }: &Skill, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        let name = name.as_deref().unwrap_or_default();
        frontend.show(Event::Tool { name: "skill", subject: name });
        if name.is_empty() {
            return Ok(ToolOutput::counted(PromptFiles::listing(&self.prompt_files.skills).trim().into(), "skill"));
        }
        let skill = self
            .prompt_files
            .skills
            .get(name)
            .filter(|skill| !skill.is_user_only)
            .context("There is no such skill; leave out the name to list them.")?;
        Ok(ToolOutput { summary: Some(skill.description.clone()), ..ToolOutput::success(skill.text("the task")) })
    }

    /// The skill that a prompt such as `/commit only the docs` calls.
    pub(crate) fn skill_named_in(&self, prompt: &str) -> Option<String> {
        let called = prompt.strip_prefix('/')?;
        let (name, arguments) = called.split_once(char::is_whitespace).unwrap_or((called, ""));
        Some(self.prompt_files.skills.get(name)?.text(arguments.trim()))
    }

    /// Starts the servers at the first call.
    pub(crate) fn connect(&mut self, frontend: &mut dyn Frontend) -> &[Server] {
        if self.servers.is_none() {
            for server in self.settings.mcp.values() {
                self.redactor.learn_variables(&server.env);
            }
            let servers =
                mcp::connect(&self.settings.mcp, &self.state.cwd, &self.paths, &mut || frontend.interrupted());
            for skipped in servers.iter().filter(|server| server.connection.is_err()) {
                frontend.show(Event::Notice(&format!("The MCP server {}", self.redactor.scrub(&skipped.status()))));
            }
            // After an interrupt they get another try.
            self.servers = (!frontend.interrupted()).then_some(servers);
        }
        self.started_servers()
    }

    pub(crate) fn started_servers(&self) -> &[Server] {
        self.servers.as_deref().unwrap_or_default()
    }

    pub(super) fn server_tool(&self, name: &str) -> Option<(&Server, &Tool)> {
        self.servers
            .iter()
            .flatten()
            .find_map(|server| Some((server, server.tools.iter().find(|tool| tool.spec.name == name)?)))
    }

    /// A secret's placeholder is passed on as it is, since the server is somebody else's.
    pub(super) fn call_server(
        &mut self,
        name: &str,
        arguments: &Map<String, Value>,
        frontend: &mut dyn Frontend,
    ) -> Result<ToolOutput> {
        let arguments = Value::Object(arguments.clone());
        let only_reads = self.server_tool(name).is_some_and(|(_, tool)| tool.only_reads);
        frontend.show(Event::Tool { name, subject: &arguments.to_string() });
        self.permit("mcp", &[Access::Tool { name: Some(name), only_reads }], None, frontend)?;
        frontend.show(Event::Running);
        let (server, tool) = self.server_tool(name).context("It is gone.")?;
        let timeout = Duration::from_secs(self.settings.tool_timeout_s);
        let called = server.call(tool, &arguments, timeout, &mut || frontend.interrupted());
        let (output, failed) = called.with_context(|| format!("The server {} failed", server.name))?;
        Ok(ToolOutput { output, failed, summary: None })
    }
}
