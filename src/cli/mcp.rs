use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::output::{browse, print, print_either, print_json};
use crate::chat::Signals;
use cyx_agent::mcp::oauth::{self, Login};
use cyx_agent::mcp::{self, Server};
use cyx_core::config::{Paths, Project, Settings};
use cyx_core::redact::redact;
use cyx_core::state::ShellState;
use cyx_core::text::{clipped, printable, printable_lines};

/// Offer cyx's tools to other agents, or check the MCP servers that cyx's agent uses
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Be an MCP server on standard input and output
    Serve,
    /// Start each configured server, and count its tools
    List,
    /// Log in to a remote server, in the browser
    Auth {
        name: String,
        /// Forget the login
        #[arg(long)]
        remove: bool,
    },
    /// Start one server, and show all that it says of itself
    Debug { name: String },
}

fn to_json(server: &Server) -> Value {
    let tools: Value =
        server.tools.iter().map(|tool| json!({"name": tool.spec.name, "description": tool.spec.description})).collect();
    let prompts: Value = server
        .prompts
        .iter()
        .map(|prompt| json!({"name": prompt.command, "description": prompt.description}))
        .collect();
    let error = server.connection.as_ref().err().map(|why| redact(&format!("{why:#}")));
    json!({"name": server.name, "connected": error.is_none(), "error": error, "tools": tools, "prompts": prompts, "greeting": server.greeting})
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        if let Action::Serve = self.action {
            return crate::serve::mcp::serve().map(|()| ExitCode::SUCCESS);
        }
        let paths = Paths::find()?;
        let cwd = ShellState::inherited().cwd;
        let Settings { mcp: mut all, problems, .. } = Settings::here(&paths, &cwd);
        let untrusted = Project::find(&cwd, &paths).and_then(|project| project.unused_reason());
        problems.iter().chain(&untrusted).for_each(|problem| eprintln!("cyx: {}", printable(problem)));
        if let Action::Auth { name, .. } | Action::Debug { name } = &self.action {
            all = [all.remove_entry(name).with_context(|| format!("there is no [mcp.{name}] in the settings"))?].into();
        }
        if let Action::Auth { name, remove } = &self.action {
            if *remove {
                let was_there = Login::remove(&paths, all[name].url.as_deref().unwrap_or_default());
                let message = if was_there { "The login is forgotten.\n" } else { "There was no login.\n" };
                return print_either(self.json, &json!({"server": name, "logged_in": false}), message);
            }
            let visit = |url: &str| {
                eprintln!("Agree in your browser, at:\n{}", printable(url));
                browse(url);
            };
            oauth::log_in(name, &all[name], &paths, visit).with_context(|| format!("cannot log in to {name}"))?;
            let message = format!("Logged in to {name}.\n");
            return print_either(self.json, &json!({"server": name, "logged_in": true}), &message);
        }
        let signals = Signals::catch()?;
        let start = Instant::now();
        signals.set_busy(true);
        let servers = mcp::connect(&all, &cwd, &paths, &mut || signals.is_interrupted());
        let mut text: String = servers.iter().map(|server| server.status() + "\n").collect();
        if let (Action::Debug { .. }, [server]) = (&self.action, &servers[..]) {
            text += &format!("That took {} ms. It said: {:#}\n", start.elapsed().as_millis(), server.greeting);
            text.extend(
                server
                    .tools
                    .iter()
                    .map(|tool| format!("{}  {}\n", tool.spec.name, printable(&clipped(&tool.spec.description, 100)))),
            );
            text.extend(server.prompts.iter().map(|prompt| prompt.usage() + "\n"));
        }
        match self.json {
            true => print_json(&json!({"servers": servers.iter().map(to_json).collect::<Value>()})),
            false if servers.is_empty() => {
                return Ok(ExitCode::SUCCESS)
                    .inspect(|_| eprintln!("There are none; add an [mcp.NAME] table to the settings."));
            }
            false => print(&(printable_lines(&text) + "\n")),
        }?;
        let has_failed =
            matches!(self.action, Action::Debug { .. }) && servers.iter().any(|server| server.connection.is_err());
        Ok(ExitCode::from(u8::from(has_failed)))
    }
}
