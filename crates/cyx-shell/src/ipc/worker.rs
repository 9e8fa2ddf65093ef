//! What the worker and those that start it must agree on.

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use super::Session;

/// For this many commands after a failure the worker is told of successes too, since one may be the fix.
pub const WATCHED_COMMANDS: u8 = 6;

/// An end mark with this token ends no command. It says that something new is on the key, so the count starts again.
pub const OFFER_TOKEN: &str = "+";

/// In the session's folder. While it is not empty, the hooks ask for what a search by meaning has found.
pub const RECALLED_FILE: &str = "recalled";

/// Where the worker's standard input comes from.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum OutputSource {
    Relay,
    Pane,
}

pub(crate) fn worker_command(exe: &Path, session: &Session, source: OutputSource) -> Command {
    let mut command = Command::new(exe);
    let source = if source == OutputSource::Relay { "relay" } else { "pane" };
    command.args(["internal", "worker", source]).arg(&session.folder);
    command.stdout(Stdio::null()).stderr(Stdio::null()).arg0("cyx");
    command
}
