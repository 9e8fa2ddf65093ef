use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::output::print;
use super::{UsageError, recent};
use crate::chat;
use cyx_agent::acp_client::AcpClient;
use cyx_agent::provider::{self, Effort};
use cyx_agent::{Agent, Message};
use cyx_core::config::{Mode, Paths, Project, Settings};
use cyx_core::log::LogError;
use cyx_core::state::ShellState;
use cyx_core::text::{printable, printable_code};
use cyx_engine::context::project_top;
use cyx_knowledge::diagnoser::Diagnoser;
use cyx_knowledge::store::{Conversation, Store};
use cyx_shell::ipc::{FailureRecord, Session};

const NOTHING_TO_ASK: &str = "there is no failure here to look into; give a prompt, or pipe some output in";

/// Hand the last failure, or any task, to an agent
///
/// Without a prompt, the agent gets this terminal's last failure. Piped input is context. It asks
/// before it runs a command or changes a file, and the secrets that cyx recognises are taken out of what is sent.
#[derive(clap::Args, Default)]
#[command(group(clap::ArgGroup::new("earlier").args(["continues", "resume"])))]
pub struct Args {
    /// A question or a task
    prompt: Vec<String>,
    /// The model, as PROVIDER/MODEL
    #[arg(short, long)]
    model: Option<String>,
    /// What needs approval
    #[arg(long)]
    mode: Option<Mode>,
    /// How much the model may reason: none, minimal, low, medium, high, xhigh, max, or a number of tokens
    #[arg(long, visible_alias = "reasoning-budget")]
    effort: Option<Effort>,
    /// Go on with this project's last conversation
    #[arg(short = 'c', long = "continue")]
    continues: bool,
    /// Go on with a conversation from `cyx sessions list`
    #[arg(short, long, value_name = "ID")]
    resume: Option<String>,
    /// Print the answer and end; what needs approval is denied
    #[arg(short, long)]
    print: bool,
    /// As --print, without the activity on standard error
    #[arg(short, long)]
    quiet: bool,
    /// Stop after this many calls to the model
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_turns: Option<u32>,
    /// Do not try patterns on the agent's failed commands
    #[arg(long)]
    no_patterns: bool,
    /// Hand it to another agent: claude, codex, cursor, gemini, opencode, or one of [engines]
    #[arg(long, value_name = "NAME", conflicts_with_all = ["model", "effort", "earlier", "max_turns"])]
    via: Option<String>,
    /// Print the first request instead of sending it
    #[arg(long)]
    dry_run: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        if let Some(name) = &self.via {
            return self.run_other_agent(name);
        }
        let mut agent = self.agent()?;
        Session::current().into_iter().for_each(|session| agent.connect_to_shell(session));
        let prompt = self.prompt.join(" ").trim().to_owned();
        let input = piped_input()?;
        let failure = failure_in_question(prompt.is_empty() && agent.messages.is_empty()).filter(|_| input.is_none());
        failure.iter().for_each(|record| agent.attach_failure(record));
        input.iter().for_each(|text| agent.attach_input(text));
        let first = (!prompt.is_empty() || failure.is_some() || input.is_some()).then_some(prompt.as_str());

        if !(self.print || self.quiet || self.dry_run) && take_terminal() {
            return Ok(if chat::run_interactive(agent, first)? { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
        let is_answered = |last: &Message| matches!(last, Message::Assistant(reply) if reply.calls.is_empty());
        if first.is_none() && agent.messages.last().is_none_or(is_answered) {
            return Err(UsageError(NOTHING_TO_ASK.into()).into());
        } else if self.dry_run {
            return dry_run(agent, first);
        }
        let answer = chat::run_headless(agent, first, self.quiet)?;
        print(&answer.trim().lines().flat_map(|line| [line, "\n"]).collect::<String>())
    }

    fn run_other_agent(&self, name: &str) -> Result<ExitCode> {
        let (settings, paths, state) = self.settings()?;
        let prompt = self.prompt.join(" ");
        let input = piped_input()?;
        let mut acp_client = AcpClient::new(name, settings, paths, state)?;
        let failure = failure_in_question(prompt.is_empty()).filter(|_| input.is_none());
        if prompt.is_empty() && failure.is_none() && input.is_none() {
            return Err(UsageError(NOTHING_TO_ASK.into()).into());
        }
        let text = acp_client.prepare(&prompt, failure.as_ref(), input.as_deref());
        let is_interactive = !(self.print || self.quiet || self.dry_run) && take_terminal();
        let answer = match self.dry_run {
            true => text,
            false => chat::with_frontend(acp_client.mode().clone(), is_interactive, self.quiet, |frontend| {
                acp_client.run_turn(&text, frontend)
            })?,
        };
        print(&if is_interactive { String::new() } else { printable_code(answer.trim()) + "\n" })
    }

    fn settings(&self) -> Result<(Settings, Paths, ShellState)> {
        let paths = Paths::find()?;
        let state = ShellState::inherited();
        let mut settings = Settings::here(&paths, &state.cwd);
        let untrusted = Project::find(&state.cwd, &paths).and_then(|project| project.unused_reason());
        settings.problems.iter().chain(&untrusted).for_each(|problem| eprintln!("cyx: {}", printable(problem)));
        anyhow::ensure!(
            !settings.is_unsafe,
            "mend that first: it could change what the agent may do, or where it sends"
        );
        settings.mode = self.mode.unwrap_or(settings.mode);
        settings.max_turns = self.max_turns.unwrap_or(settings.max_turns);
        settings.agent_patterns &= !self.no_patterns;
        Ok((settings, paths, state))
    }

    fn agent(&self) -> Result<Agent> {
        let (settings, paths, state) = self.settings()?;
        let is_resumed = self.continues || self.resume.is_some();
        let earlier = is_resumed.then(|| self.earlier(&Store::open(&paths)?, &state)).transpose()?.flatten();
        let wanted = self.model.as_ref().or(settings.model.as_ref()).or(earlier.as_ref().map(|it| &it.model));
        let choose = if self.dry_run { provider::choose_offline } else { provider::choose };
        let (model, notice) = choose(wanted.map(String::as_str), &paths, &settings)?;
        notice.inspect(|notice| eprintln!("{}", printable(notice)));

        let mut agent = Agent::new(model, settings, paths, state);
        if self.dry_run {
            agent.record_nothing();
        }
        agent.effort = self.effort.or(agent.effort);
        earlier.map_or(Ok(()), |conversation| agent.resume(conversation))?;
        Ok(agent)
    }

    fn earlier(&self, store: &Store, state: &ShellState) -> Result<Option<Conversation>> {
        if !self.continues {
            return self.resume.as_ref().map(|id| store.conversation(id)).transpose();
        }
        let latest = store.conversations(Some(&project_top(state).to_string_lossy()))?.into_iter().next();
        latest.context("this project has no conversation to go on with; see `cyx sessions list --all`").map(Some)
    }
}

/// For `escalate = "auto"`.
pub fn diagnose_last_failure() -> Result<()> {
    let args = Args { mode: Some(Mode::Plan), max_turns: Some(12), ..Args::default() };
    // The hook has closed standard error.
    let mut agent =
        args.agent().inspect_err(|error| drop(print(&format!("cyx: {}\n", printable(&format!("{error:#}"))))))?;
    Session::current().into_iter().for_each(|session| agent.connect_to_shell(session));
    let record = failure_in_question(true).context("the failure is gone")?;
    agent.record_no_memories();
    agent.attach_failure(&record);
    chat::diagnose_after_prompt(agent)
}

/// For the other commands that need an agent.
pub fn agent(model: Option<String>, mode: Option<Mode>) -> Result<Agent> {
    Args { model, mode, ..Args::default() }.agent()
}

/// A failure of some commands ago is meant only where nothing else can be.
fn failure_in_question(has_no_prompt: bool) -> Option<FailureRecord> {
    let is_meant = |record: &FailureRecord| {
        record.failure.exit_code != 0 && (has_no_prompt || recent::last_status() == Some(record.failure.exit_code))
    };
    recent::last_failure(&Session::current()?).or_warn("cannot get the last failure")?.filter(is_meant)
}

/// Bounded as any command's output is.
fn piped_input() -> Result<Option<String>> {
    if io::stdin().is_terminal() {
        return Ok(None);
    }
    let mut recorder = Diagnoser::new("agent", Paths::find()?, ShellState::inherited()).recorder(None);
    io::copy(&mut io::stdin().lock(), &mut recorder).context("cannot read standard input")?;
    Ok(Some(recorder.finish().output).filter(|text| !text.trim().is_empty()))
}

/// Whether a conversation is possible. After piped input, keys come from the terminal itself.
pub fn take_terminal() -> bool {
    let reopen = || cyx_core::terminal::reopen(0).is_some_and(|terminal| nix::unistd::dup2_stdin(terminal).is_ok());
    io::stdout().is_terminal() && (io::stdin().is_terminal() || reopen())
}

fn dry_run(mut agent: Agent, prompt: Option<&str>) -> Result<ExitCode> {
    prompt.inspect(|prompt| agent.add_prompt(prompt));
    let (url, body) = agent.preview();
    eprintln!("POST {}", printable(&cyx_core::redact::redact(&url)));
    print(&if io::stdout().is_terminal() { printable_code(&format!("{body:#}\n")) } else { format!("{body}\n") })
}
