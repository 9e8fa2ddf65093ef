//! The command line: one file for each subcommand, which parses, calls and prints.

mod acp;
mod agent_hook;
mod ask;
mod audit;
mod completions;
mod config;
mod dashboard;
mod doctor;
mod dream;
mod explain;
mod fix;
#[cfg(test)]
mod generated;
mod help;
mod hook;
mod import;
mod init;
mod internal;
mod key;
mod learn;
mod loop_command;
#[cfg(test)]
mod manual;
mod mcp;
mod memory;
mod memory_context;
mod models;
mod mute;
mod output;
mod packs;
mod patterns;
mod providers;
mod recall;
mod recent;
mod repair;
mod report;
mod review;
mod run;
mod sentence;
mod sessions;
mod setup;
mod shell;
mod state;
mod timings;
mod trust;
mod undo;
mod update;
mod why;

use std::env;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

use crate::ui::wrap;
use cyx_core::config::Paths;
use cyx_core::log;
use cyx_core::syntax::Shell;
use cyx_core::text::printable_lines;
use cyx_knowledge::store;

/// Shows a working fix the moment a command fails
#[derive(Parser)]
#[command(name = "cyx", version, disable_help_subcommand = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Fix(fix::Args),
    Why(why::Args),
    Repair(repair::Args),
    Ask(ask::Args),
    Doctor(doctor::Args),
    Help(help::Args),
    Setup(setup::Args),
    Shell(shell::Args),
    Hook(hook::Args),
    Config(config::Args),
    Completions(completions::Args),
    Update(update::Args),
    Run(run::Args),
    Explain(explain::Args),
    Mute(mute::Args),
    Patterns(patterns::Args),
    Packs(packs::Args),
    Init(init::Args),
    Trust(trust::Args),
    Undo(undo::Args),
    Sessions(sessions::Args),
    Providers(providers::Args),
    Models(models::Args),
    Loop(loop_command::Args),
    Review(review::Args),
    Learn(learn::Args),
    Recall(recall::Args),
    Memory(memory::Args),
    State(state::Args),
    Dream(dream::Args),
    Import(import::Args),
    Audit(audit::Args),
    Report(report::Args),
    Dashboard(dashboard::Args),
    AgentHook(agent_hook::Args),
    Mcp(mcp::Args),
    Acp(acp::Args),
}

const NAME_COLUMNS: usize = 15;
const EVERYDAY: &[&str] = &["fix", "why", "repair", "ask", "doctor"];
const GROUPS: [(&str, &[&str]); 8] = [
    ("Everyday", EVERYDAY),
    ("Setting up", &["help", "setup", "shell", "hook", "config", "completions", "update"]),
    ("Failures", &["run", "explain", "mute"]),
    ("Patterns", &["patterns", "packs", "init", "trust"]),
    ("Agent", &["undo", "sessions", "providers", "models", "loop", "review"]),
    ("Learning and memory", &["learn", "recall", "memory", "state", "dream", "import"]),
    ("Records", &["audit", "report", "dashboard"]),
    ("Other agents and editors", &["agent-hook", "mcp", "acp"]),
];

/// The definition, with its subcommands listed in groups, which clap cannot do by itself.
fn definition() -> clap::Command {
    let command = Cli::command();
    let heading = *command.get_styles().get_header();
    let width = output::term_style(io::stdout()).width;
    let mut listing = String::new();
    for (group, names) in GROUPS {
        listing += &format!("{heading}{group}:{heading:#}\n{}\n", command_list(&command, names, "", width));
    }
    command.help_template(format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{listing}{heading}Options:{heading:#}\n{{options}}"
    ))
}

/// A row for each of these subcommands, with its name after `prefix` and then its summary.
fn command_list(command: &clap::Command, names: &[&str], prefix: &str, width: usize) -> String {
    let room = width.saturating_sub(NAME_COLUMNS + 1);
    let mut list = String::new();
    for subcommand in names.iter().filter_map(|name| command.find_subcommand(name)) {
        let about = wrap(&subcommand.get_about().unwrap_or_default().to_string(), room, usize::MAX);
        let name = format!("  {prefix}{}", subcommand.get_name());
        list += &format!("{name:NAME_COLUMNS$}{}\n", about.join(&format!("\n{:NAME_COLUMNS$}", "")));
    }
    list
}

/// The command was called wrongly: exit status 2.
#[derive(Debug)]
struct UsageError(String);

impl std::fmt::Display for UsageError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for UsageError {}

/// Runs cyx with this process's arguments.
pub fn main() -> ExitCode {
    // Looked up now, while the file is surely there. Whatever needs it reports a failure.
    let _ = cyx_core::process::own_binary();
    log::init();
    match dispatch(&env::args_os().collect::<Vec<_>>()) {
        Ok(code) => code,
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("cyx: {}", printable_lines(&store::error_chain(&error)));
            if let Some(notice) = Paths::find().ok().and_then(|paths| store::repair(&paths, &error)) {
                eprintln!("cyx: {}; try again", printable_lines(&notice));
            }
            ExitCode::from(if error.is::<UsageError>() { 2 } else { 1 })
        }
    }
}

fn dispatch(args: &[OsString]) -> Result<ExitCode> {
    // Both stand between a person and their prompt, and neither is parsed the way other commands are.
    if let Some((shell_args, dashed)) = shell::invocation(args) {
        return shell::launch(shell_args, dashed);
    } else if let [_, first, job] = args
        && first == cyx_agent::sandbox::HELPER_ARGUMENT
    {
        return cyx_agent::sandbox::run_helper(job.as_ref());
    } else if args.get(1).is_some_and(|first| first == "internal") {
        return internal::run(&args[1..]);
    } else if args.get(1).is_some_and(|first| first == "agent-hook")
        && !args.iter().any(|arg| arg == "--help" || arg == "-h")
    {
        return Ok(agent_hook::run(args.get(2)));
    }
    log::log_panics();
    // Every new shell runs this, and building clap's definition of all the commands would add a fifth to its time.
    if let [_, first, shell] = args
        && first == "hook"
        && let Some(shell) = shell.to_str().and_then(|name| Shell::from_str(name, false).ok())
    {
        return hook::Args { shell }.run();
    }
    let cli = Cli::from_arg_matches(&definition().get_matches_from(args)).unwrap_or_else(|error| error.exit());
    match cli.command.unwrap_or(Command::Help(help::Args::default())) {
        Command::Help(args) => args.run(),
        Command::Shell(args) => args.run(),
        Command::Hook(args) => args.run(),
        Command::Setup(args) => args.run(),
        Command::Run(args) => args.run(),
        Command::Doctor(args) => args.run(),
        Command::Config(args) => args.run(),
        Command::Completions(args) => args.run(),
        Command::Fix(args) => args.run(),
        Command::Repair(args) => args.run(),
        Command::Why(args) => args.run(),
        Command::Mute(args) => args.run(),
        Command::Explain(args) => args.run(),
        Command::Patterns(args) => args.run(),
        Command::Packs(args) => args.run(),
        Command::Init(args) => args.run(),
        Command::Trust(args) => args.run(),
        Command::Ask(args) => args.run(),
        Command::Undo(args) => args.run(),
        Command::Sessions(args) => args.run(),
        Command::Providers(args) => args.run(),
        Command::Models(args) => args.run(),
        Command::Loop(args) => args.run(),
        Command::Review(args) => args.run(),
        Command::Learn(args) => args.run(),
        Command::Recall(args) => args.run(),
        Command::Memory(args) => args.run(),
        Command::State(args) => args.run(),
        Command::Dream(args) => args.run(),
        Command::Import(args) => args.run(),
        Command::Audit(args) => args.run(),
        Command::Report(args) => args.run(),
        Command::Dashboard(args) => args.run(),
        Command::Update(args) => args.run(),
        Command::AgentHook(args) => Ok(agent_hook::run(Some(&args.host.name().into()))),
        Command::Mcp(args) => args.run(),
        Command::Acp(args) => args.run(),
    }
}
