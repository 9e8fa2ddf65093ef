//! The `/commands` of a conversation.

use std::collections::BTreeMap;
use std::fs::OpenOptions;
use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;
use std::process::Command;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{Args, FromArgMatches, ValueEnum};

use super::display::{session_rows, spent, tokens};
use super::menu::Row;
use super::{Chat, log_in, models, picker};
use crate::ui::TermStyle;
use cyx_agent::looping::LoopOptions;
use cyx_agent::mcp::{Prompt, Server};
use cyx_agent::provider;
use cyx_agent::{Agent, INIT_TASK, PromptFile};
use cyx_core::config::{Mode, Settings};
use cyx_core::state::ShellState;
use cyx_core::text::{clipped, is_control, printable_lines};
use cyx_engine::context::closest;
use cyx_knowledge::learn::LearnedPatterns;

/// Each one's name, argument and purpose.
pub const COMMANDS: [(&str, &str, &str); 24] = [
    ("help", "", "List the commands and keys"),
    ("model", "[PROVIDER/MODEL]", "Pick a model from a list, or name one"),
    ("mode", "[MODE]", "normal, accept-edits, plan or bypass; Shift-Tab cycles"),
    ("new", "", "Start another conversation"),
    ("clear", "", "Clear the screen too"),
    ("compact", "", "Put a summary in the place of the conversation"),
    ("cost", "", "Show tokens and cost"),
    ("undo", "[--skip]", "Take back what the last turn changed in the project"),
    ("export", "[FILE]", "Write the conversation as Markdown"),
    ("sessions", "", "List this project's conversations"),
    ("resume", "ID", "Go on with one of them"),
    ("connect", "PROVIDER", "Add a provider's key, and use it"),
    ("init", "", "Draft AGENTS.md, which the agent reads"),
    ("remember", "FACT", "Remember it in this project; --global or --shared may come first"),
    ("correct", "RULE", "Give the agent a rule; the third time, it is in every prompt"),
    ("learn-patterns", "", "Review the patterns that cyx has learned"),
    ("recall-setup", "[FROM]", "Download the model for search by meaning (23 MB)"),
    ("dream", "[OPTIONS]", "Tidy patterns and memories, as `cyx dream` does"),
    ("skills", "", "List the skills, each of which is a /command too"),
    ("agents", "", "List the subagents"),
    ("mcp", "", "List the MCP servers, their tools and their prompts"),
    ("loop", "[PROMPT]", "Work in passes; it takes the options of `cyx loop`"),
    ("stop", "", "Typed while a loop runs, end it"),
    ("exit", "", "Leave; so does Ctrl-D"),
];
const KEYS: &str = "/ opens a menu, !COMMAND runs a command with no model, and @FILE attaches a file. Tab completes.
Alt-Enter, Ctrl-J or a backslash starts a new line. Esc interrupts.";
const MAX_SESSIONS: usize = 20;

impl Chat {
    pub(super) fn command(&mut self, name: &str, argument: &str) -> Result<()> {
        let reply = match name {
            "help" | "?" => help(),
            // A terminal that cannot draw the menu gets it this way.
            "" => menu(&entries(&self.agent), self.console.term_style()),
            "model" if argument.is_empty() => self.pick_model()?,
            "model" => self.model(argument)?,
            "mode" => self.mode(argument)?,
            "new" | "clear" => {
                self.agent.new_conversation();
                self.console.write(if name == "clear" { "\x1b[H\x1b[2J" } else { "" });
                "This is a new conversation.".into()
            }
            "compact" => {
                ensure!(!self.agent.messages.is_empty(), "there is nothing to compact yet");
                self.busy(|agent, console| agent.compact(console))?;
                format!("The conversation now takes about {} tokens.", tokens(self.agent.context_tokens()))
            }
            "cost" => spent(&self.agent.usage()),
            "undo" => self.agent.undo(argument == "--skip")?,
            "export" => self.export(argument)?,
            "sessions" => self.sessions()?,
            "resume" if argument.is_empty() => self.sessions()?,
            "resume" => {
                let conversation = self.agent.store()?.conversation(argument)?;
                return self.agent.resume(conversation).map(|()| self.print_recap());
            }
            "connect" => {
                ensure!(
                    !argument.is_empty(),
                    "name a provider, as in /connect anthropic; `cyx providers list` has all"
                );
                format!("{}\n{}", log_in(argument, self.agent.paths())?, self.model(argument)?)
            }
            "remember" | "correct" if argument.is_empty() => bail!("say what, as in /{name} use pnpm, not npm"),
            "remember" => self.agent.remember(argument)?.message(),
            "correct" => self.agent.correct(argument)?.message(),
            "skills" => listing(&self.agent.prompt_files().skills, "/"),
            "agents" => listing(&self.agent.prompt_files().subagents, ""),
            "mcp" => self.busy(|agent, console| Ok(servers(agent.servers(console))))?,
            "loop" => self.repeat(argument)?,
            "stop" => "No loop is running.".into(),
            "learn-patterns" => {
                return crate::ui::review(&LearnedPatterns(self.agent.paths()), &[], self.console.term_style());
            }
            "dream" => return self.run_cyx(name, &["dream"], argument),
            "recall-setup" if argument.is_empty() => return self.run_cyx(name, &["recall", "setup"], ""),
            "recall-setup" => return self.run_cyx(name, &["recall", "setup", "--from"], argument),
            "init" => return self.turn(INIT_TASK),
            "exit" | "quit" => {
                self.is_over = true;
                return Ok(());
            }
            _ if self.agent.names_server(name) => return self.turn(format!("/{name} {argument}").trim_end()),
            _ => match closest(name, entries(&self.agent).iter().map(|entry| entry.name.as_str())) {
                Some(meant) => bail!("there is no /{name}; did you mean /{meant}?"),
                None => bail!("there is no /{name}; /help lists the commands"),
            },
        };
        self.console.say(&printable_lines(&reply));
        Ok(())
    }

    fn repeat(&mut self, argument: &str) -> Result<String> {
        // An apostrophe in the prompt is no quote.
        let (prompt, options) = argument.split_at(format!(" {argument}").find(" --").unwrap_or(argument.len()));
        let options = shlex::split(options).context("a quote is not closed")?;
        let words =
            ["/loop".into(), prompt.trim().to_owned()].into_iter().filter(|word| !word.is_empty()).chain(options);
        let options = LoopOptions::from_arg_matches(
            &LoopOptions::augment_args(clap::Command::new("/loop")).try_get_matches_from(words)?,
        )?;
        self.busy(|agent, console| agent.run_loop(&options, console))
    }

    /// In a process of its own, so that Ctrl-C ends only that, and the conversation goes on.
    fn run_cyx(&mut self, name: &str, subcommand: &[&str], options: &str) -> Result<()> {
        let mut command = Command::new(cyx_core::process::own_binary()?);
        command.args(subcommand).args(shlex::split(options).context("a quote is not closed")?);
        self.console.begin(false)?;
        let status = command.status();
        self.console.end();
        ensure!(status.context("cannot start cyx")?.success(), "/{name} did not finish");
        Ok(())
    }

    fn settings(&self) -> Settings {
        Settings::here(self.agent.paths(), &ShellState::inherited().cwd)
    }

    fn pick_model(&mut self) -> Result<String> {
        let rows = models::usable(&self.agent.model, self.agent.paths(), &self.settings())?;
        let current = self.agent.model.name();
        let at = rows.iter().position(|row| row.label == current);
        let picked = picker::pick("Model", rows.clone(), at)
            .map_err(|error| anyhow!("{error}; /model PROVIDER/MODEL takes any, and /connect adds a provider"))?;
        match picked.filter(|picked| Some(*picked) != at) {
            Some(picked) => self.model(&rows[picked].label),
            None => Ok(format!("The model is still {current}.")),
        }
    }

    fn model(&mut self, wanted: &str) -> Result<String> {
        self.agent.use_model(provider::choose(Some(wanted), self.agent.paths(), &self.settings())?.0);
        Ok(format!("The model is {}.", self.agent.model.name()))
    }

    fn mode(&self, wanted: &str) -> Result<String> {
        if !wanted.is_empty() {
            let mode = Mode::from_str(wanted, true).ok();
            self.agent
                .mode()
                .set(mode.with_context(|| format!("the modes are {}", Mode::ALL.map(Mode::name).join(", ")))?);
        }
        Ok(format!("The mode is {}.", self.agent.mode().get().name()))
    }

    fn export(&self, file: &str) -> Result<String> {
        let conversation = &self.agent.conversation;
        let file = if file.is_empty() { format!("cyx-{}.md", conversation.id) } else { file.to_owned() };
        let path = cyx_core::config::absolute(&file, ".".as_ref(), &self.agent.paths().home);
        let created = OpenOptions::new().write(true).create_new(true).mode(0o600).open(path);
        let text = self.agent.transcript();
        created.and_then(|mut it| it.write_all(text.as_bytes())).with_context(|| format!("cannot create {file}"))?;
        Ok(format!("Wrote {file}."))
    }

    fn sessions(&mut self) -> Result<String> {
        let project = self.agent.project();
        let mut all = self.agent.store()?.conversations(Some(&project))?;
        all.truncate(MAX_SESSIONS);
        Ok(session_rows(&all) + if all.is_empty() { "There are none yet." } else { "/resume ID goes on with one." })
    }
}

fn help() -> String {
    let row = |(name, argument, purpose)| format!("{:25}{purpose}\n", format!("/{name} {argument}"));
    COMMANDS.map(row).concat() + KEYS
}

pub fn is_built_in(name: &str) -> bool {
    COMMANDS.iter().any(|(known, ..)| *known == name)
}

/// Something that a `/name` does.
pub struct Entry {
    pub name: String,
    argument: String,
    pub purpose: String,
}

impl Entry {
    pub fn usage(&self) -> String {
        format!("/{} {}", self.name, self.argument).trim_end().to_owned()
    }
}

/// The commands, the skills and the MCP servers' prompts.
pub fn entries(agent: &Agent) -> Vec<Entry> {
    let entry = |name: &str, argument: &str, purpose: &str| Entry {
        name: name.into(),
        argument: argument.into(),
        purpose: purpose.into(),
    };
    let own = COMMANDS.iter().map(|(name, argument, purpose)| entry(name, argument, purpose));
    let skills = agent.prompt_files().skills.iter().filter(|(name, _)| !is_built_in(name));
    let skills = skills.map(|(name, skill)| entry(name, &skill.argument_hint, &skill.description));
    let prompts = agent.server_prompts().map(|prompt| entry(&prompt.command, "", &prompt.description));
    own.chain(skills).chain(prompts).filter(|entry| !entry.name.contains(is_control)).collect()
}

fn menu(entries: &[Entry], term_style: TermStyle) -> String {
    let rows: Vec<_> = entries.iter().map(|entry| Row { label: entry.usage(), note: entry.purpose.clone() }).collect();
    super::menu::lines(&rows, None, rows.len(), TermStyle { styled: false, ..term_style }).join("\n")
}

fn listing(all: &BTreeMap<String, PromptFile>, mark: &str) -> String {
    all.iter()
        .map(|(name, it)| {
            format!("{:28} {}\n", format!("{mark}{name} {}", it.argument_hint), clipped(&it.description, 100))
        })
        .collect()
}

fn servers(all: &[Server]) -> String {
    let tools = |server: &Server| server.tools.iter().map(|tool| format!("  {}\n", tool.spec.name)).collect::<String>();
    let prompt = |prompt: &Prompt| format!("  {}  {}\n", prompt.usage(), clipped(&prompt.description, 100));
    let prompts = |server: &Server| server.prompts.iter().map(prompt).collect::<String>();
    let text: String = all.iter().map(|it| format!("{}\n{}{}", it.status(), tools(it), prompts(it))).collect();
    if text.is_empty() { "There are none; add an [mcp.NAME] table to the settings.".into() } else { text }
}
