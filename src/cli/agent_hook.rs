use std::ffi::OsString;
use std::process::ExitCode;

use clap::ValueEnum;

use super::output::print;
use crate::install::Host;
use crate::serve::answer_hook;
use cyx_core::log::{self, LogError};

/// Answer a coding agent's tool event with the fix for its failed command
///
/// `cyx setup HOST` has the agent call this. It reads the event on standard input, and always exits with 0.
#[derive(clap::Args)]
pub struct Args {
    /// The agent
    pub host: Host,
}

/// Not parsed by clap, whose status of 2 for a mistake would hide the command's result from the agent.
pub fn run(host: Option<&OsString>) -> ExitCode {
    std::panic::set_hook(Box::new(|_| std::process::exit(0)));
    log::log_panics();
    match host.and_then(|name| Host::from_str(name.to_str()?, true).ok()) {
        Some(host) => {
            let printed = answer_hook(host).and_then(|reply| reply.map(|reply| print(&(reply + "\n"))).transpose());
            printed.or_warn(&format!("cannot answer the hook of {}", host.name()));
        }
        None => eprintln!("cyx: name the agent: cyx agent-hook claude|codex|gemini|opencode"),
    }
    ExitCode::SUCCESS
}
