//! What a person's message takes from MCP servers: a prompt, `/SERVER:PROMPT`, and resources, `@SERVER:URI`.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::permissions::Access;
use super::{Agent, Frontend};
use crate::mcp::{Prompt, Server};
use crate::provider::ModelError;
use cyx_core::text::clipped;

const MAX_MENTIONS: usize = 10;
const MAX_PROMPT_BYTES: usize = 64 * 1024;

impl Agent {
    /// Those of the servers that have started.
    pub fn server_prompts(&self) -> impl Iterator<Item = &Prompt> {
        self.tools.started_servers().iter().flat_map(|server| &server.prompts)
    }

    /// Whether a word is `SERVER:…`, for a server in the settings.
    pub fn names_server(&self, word: &str) -> bool {
        word.split_once(':').is_some_and(|(name, rest)| !rest.is_empty() && self.tools.settings.mcp.contains_key(name))
    }

    /// Attaches what `message` names, for the next [`Agent::add_prompt`]; nothing, if any of it cannot be had.
    pub fn attach_from_servers(&mut self, message: &str, frontend: &mut dyn Frontend) -> Result<()> {
        let called = message.strip_prefix('/').map(|it| it.split_once(char::is_whitespace).unwrap_or((it, "")));
        let called = called.filter(|(command, _)| self.names_server(command));
        let mentions = message.split_whitespace().filter_map(|word| word.strip_prefix('@'));
        let mentions = mentions.map(|word| word.trim_end_matches(['.', ',', ':', ';', '?', '!', ')']));
        let mentions: Vec<_> = mentions.filter(|word| self.names_server(word)).collect();
        if called.is_none() && mentions.is_empty() {
            return Ok(());
        }
        ensure!(mentions.len() <= MAX_MENTIONS, "a message may name at most {MAX_MENTIONS} resources");
        self.tools.connect(frontend);
        ensure!(!frontend.interrupted(), ModelError::Interrupted);
        self.tools.redactor.learn_private(message);
        let mut prompt = None;
        if let Some((command, typed)) = called {
            // The server is somebody else's, so it gets a secret's placeholder.
            let typed = self.tools.redactor.hide(typed);
            let text =
                self.fetch_prompt(command, &typed, frontend).with_context(|| format!("cannot use /{command}"))?;
            let text = clipped(&self.tools.redactor.hide(&text), MAX_PROMPT_BYTES);
            prompt = Some(format!("<prompt name={command:?}>\n{text}\n</prompt>"));
        }
        let read =
            |mention: &&str| self.fetch_resource(mention, frontend).with_context(|| format!("cannot read @{mention}"));
        let resources = mentions.iter().map(read).collect::<Result<Vec<_>>>()?;
        self.attachments.extend(prompt);
        for (mention, text) in mentions.iter().zip(resources) {
            self.attach_resource(mention, &text);
        }
        Ok(())
    }

    /// The server of `SERVER:REST`, and the rest.
    fn server_of<'a>(&self, word: &'a str) -> Result<(&Server, &'a str)> {
        let (name, rest) = word.split_once(':').unwrap_or_default();
        let server = self.tools.started_servers().iter().find(|it| it.name == name && it.connection.is_ok());
        Ok((server.with_context(|| format!("{name} is not connected; `cyx mcp debug {name}` says why"))?, rest))
    }

    fn fetch_prompt(&self, command: &str, typed: &str, frontend: &mut dyn Frontend) -> Result<String> {
        let (server, _) = self.server_of(command)?;
        let prompt = server.prompts.iter().find(|prompt| prompt.command == command);
        let prompt = prompt.context("there is no such prompt; /mcp lists them")?;
        let timeout = Duration::from_secs(self.tools.settings.tool_timeout_s);
        server.get_prompt(prompt, typed, timeout, &mut || frontend.interrupted())
    }

    /// The person has named it, so they are not asked, but a deny rule holds.
    fn fetch_resource(&self, mention: &str, frontend: &mut dyn Frontend) -> Result<String> {
        let (server, uri) = self.server_of(mention)?;
        let tool = server.resource_tool().context("the server has no resources")?;
        let access = Access::Tool { name: Some(&tool.spec.name), only_reads: true };
        if let Some(refusal) = self.tools.permissions.refusal("mcp", &access) {
            bail!(refusal);
        }
        let timeout = Duration::from_secs(self.tools.settings.tool_timeout_s);
        server.read_resource(uri, timeout, &mut || frontend.interrupted())
    }
}
