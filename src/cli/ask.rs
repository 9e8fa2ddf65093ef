use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::output::{print, term_style};
use super::{UsageError, recent};
use crate::chat::{self, JsonEvents};
use crate::ui;
use cyx_agent::acp_client::AcpClient;
use cyx_agent::provider::{self, Effort, Model};
use cyx_agent::sentence::Translator;
use cyx_agent::{Agent, Message};
use cyx_core::config::{Mode, Paths, Project, Settings};
use cyx_core::log::LogError;
use cyx_core::state::ShellState;
use cyx_core::syntax::Shell;
use cyx_core::text::{printable, printable_code};
use cyx_engine::context::project_top;
use cyx_knowledge::diagnoser::Diagnoser;
use cyx_knowledge::store::{Conversation, Store};
use cyx_shell::ipc::{FailureRecord, Session};

const NOTHING_TO_ASK: &str = "there is no failure here to look into; give a prompt, or pipe some output in";

/// Hand the last failure, or any task, to an agent
///
/// Without a prompt, the agent gets this terminal's last failure. Piped input is context. Its commands
/// run in a sandbox, and it asks before one needs more. The secrets that cyx recognises are taken out of what is sent.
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
    /// As --print, with each event as a line of JSON; the last has the answer and its usage
    #[arg(long, conflicts_with = "dry_run")]
    json: bool,
    /// Print one command that does what the prompt says, from one request with no agent; it is not run
    #[arg(long, requires = "prompt", conflicts_with_all = ["via", "mode", "earlier", "max_turns", "no_patterns"])]
    command: bool,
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
        if !self.json {
            return self.answer(None);
        }
        let mut events = JsonEvents::new(self.quiet);
        events.learn_secrets(&self.prompt.join(" "));
        let outcome = self.answer(Some(&mut events));
        events.finish(outcome.map(drop)).map(|()| ExitCode::SUCCESS)
    }

    fn answer(&self, events: Option<&mut JsonEvents>) -> Result<ExitCode> {
        match &self.via {
            Some(name) => self.run_other_agent(name, events),
            None if self.command => self.write_command(events),
            None => self.run_agent(events),
        }
    }

    fn is_interactive(&self) -> bool {
        !(self.print || self.quiet || self.json || self.dry_run) && take_terminal()
    }

    fn run_agent(&self, events: Option<&mut JsonEvents>) -> Result<ExitCode> {
        let mut agent = self.agent()?;
        Session::current().into_iter().for_each(|session| agent.connect_to_shell(session));
        let prompt = self.prompt.join(" ").trim().to_owned();
        let input = piped_input()?;
        let failure = failure_in_question(prompt.is_empty() && agent.messages.is_empty()).filter(|_| input.is_none());
        failure.iter().for_each(|record| agent.attach_failure(record));
        input.iter().for_each(|text| agent.attach_input(text));
        let first = (!prompt.is_empty() || failure.is_some() || input.is_some()).then_some(prompt.as_str());

        if self.is_interactive() {
            return Ok(if chat::run_interactive(agent, first)? { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
        let is_answered = |last: &Message| matches!(last, Message::Assistant(reply) if reply.calls.is_empty());
        if first.is_none() && agent.messages.last().is_none_or(is_answered) {
            return Err(UsageError(NOTHING_TO_ASK.into()).into());
        } else if self.dry_run {
            first.inspect(|prompt| agent.add_prompt(prompt));
            agent.take_unattached().iter().for_each(|notice| eprintln!("cyx: {}", printable(notice)));
            return print_request(agent.preview());
        } else if let Some(events) = events {
            learn_secrets(events, failure.as_ref(), input.as_deref());
            return events.run(agent, first).map(|()| ExitCode::SUCCESS);
        }
        let answer = chat::run_headless(agent, first, self.quiet)?;
        print(&answer.trim().lines().flat_map(|line| [line, "\n"]).collect::<String>())
    }

    fn run_other_agent(&self, name: &str, events: Option<&mut JsonEvents>) -> Result<ExitCode> {
        let (settings, paths, state) = self.settings()?;
        let prompt = self.prompt.join(" ");
        let input = piped_input()?;
        let mut acp_client = AcpClient::new(name, settings, paths, state)?;
        let failure = failure_in_question(prompt.is_empty()).filter(|_| input.is_none());
        if prompt.is_empty() && failure.is_none() && input.is_none() {
            return Err(UsageError(NOTHING_TO_ASK.into()).into());
        }
        let text = acp_client.prepare(&prompt, failure.as_ref(), input.as_deref());
        if let Some(events) = events {
            learn_secrets(events, failure.as_ref(), input.as_deref());
            events.start(None, None)?;
            events.summary.answer = Some(acp_client.run_turn(&text, events)?.trim().to_owned());
            return Ok(ExitCode::SUCCESS);
        }
        let is_interactive = self.is_interactive();
        let answer = match self.dry_run {
            true => text,
            false => chat::with_frontend(acp_client.mode().clone(), is_interactive, self.quiet, |frontend| {
                acp_client.run_turn(&text, frontend)
            })?,
        };
        print(&if is_interactive { String::new() } else { printable_code(answer.trim()) + "\n" })
    }

    /// Standard input is left alone, since this is often called in a loop that reads it.
    fn write_command(&self, events: Option<&mut JsonEvents>) -> Result<ExitCode> {
        let prompt = self.prompt.join(" ");
        let sentence = prompt.trim().trim_start_matches(['#', ' ']);
        if sentence.is_empty() {
            return Err(UsageError("say what the command is to do, as in --command \"find big files\"".into()).into());
        }
        let (settings, paths, mut state) = self.settings()?;
        // The hooks say so, since $SHELL is wrong in a nested shell.
        let calling = state.env.get("CYX_CALLING_SHELL").and_then(|name| Shell::of(name.as_ref()));
        state.shell = calling.unwrap_or(state.shell);
        let model = self.choose(self.model.as_ref().or(settings.model.as_ref()), &paths, &settings)?;
        let mut translator = Translator::new(model, paths, state);
        translator.effort = self.effort;
        if self.dry_run {
            return print_request(translator.preview(sentence)?);
        } else if let Some(events) = events {
            translator.restores_secrets = false;
            events.start(Some(translator.model.name()), None)?;
            let outcome = translator.translate(sentence, events);
            events.summary.usage = Some(translator.usage);
            let suggestion = outcome?;
            events.summary.vetting = Some((&suggestion).into());
            events.summary.answer = Some(suggestion.command);
            return Ok(ExitCode::SUCCESS);
        }
        let suggestion = chat::without_terminal(self.quiet, |frontend| translator.translate(sentence, frontend))?;
        // Said even when quiet, as a denial is.
        if !suggestion.labels().is_empty() {
            eprint!("{}", ui::suggestion(&suggestion, &translator.model.name(), term_style(io::stderr())));
        }
        print(&format!("{}\n", suggestion.command))
    }

    fn choose(&self, wanted: Option<&String>, paths: &Paths, settings: &Settings) -> Result<Model> {
        let choose = if self.dry_run { provider::choose_offline } else { provider::choose };
        let (model, notice) = choose(wanted.map(String::as_str), paths, settings)?;
        notice.inspect(|notice| eprintln!("{}", printable(notice)));
        Ok(model)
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
        let model = self.choose(wanted, &paths, &settings)?;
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

fn learn_secrets(events: &mut JsonEvents, failure: Option<&FailureRecord>, input: Option<&str>) {
    let failure = failure.into_iter().flat_map(|record| [record.expanded.as_str(), &record.failure.output]);
    failure.chain(input).for_each(|text| events.learn_secrets(text));
}

fn print_request((url, body): (String, serde_json::Value)) -> Result<ExitCode> {
    eprintln!("POST {}", printable(&cyx_core::redact::redact(&url)));
    print(&if io::stdout().is_terminal() { printable_code(&format!("{body:#}\n")) } else { format!("{body}\n") })
}
