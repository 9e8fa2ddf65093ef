//! What the hooks and the relay call. None of it is an interface for people or scripts.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use super::key;
use super::output::print;
use cyx_core::background::work;
use cyx_core::log::{self, LogError};
use cyx_core::syntax::Shell;
use cyx_shell::RcTiming;
use cyx_shell::ipc::{OutputSource, Session};

#[derive(Parser)]
enum Internal {
    Connect {
        shell: Shell,
        pid: u32,
        timing: RcTiming,
    },
    TakeOver {
        folder: PathBuf,
    },
    Worker {
        source: OutputSource,
        folder: PathBuf,
    },
    Report {
        shell: Shell,
        exit_code: i32,
        token: String,
    },
    Worked,
    /// After a report that got no answer in time.
    Watchdog {
        folder: PathBuf,
    },
    Reflect,
    Observe,
    Dream,
    /// The search by meaning for "Seen before".
    Recall,
    /// For the benchmark.
    Time {
        probe: super::timings::Probe,
    },
    /// For the agent, after a line that sets variables.
    Environment,
    /// One proof of `cyx patterns test --live`.
    Prove,
    NextFix {
        line: Option<OsString>,
    },
    /// The key, where `next-fix` has something to do or show first. It takes the keymap on standard input.
    KeyNotice,
    /// The key, on a comment.
    Sentence(super::sentence::Args),
}

/// Standard error is closed for most of these, so the log gets their errors.
pub fn run(args: &[OsString]) -> Result<ExitCode> {
    let command = Internal::parse_from(args);
    if !matches!(command, Internal::TakeOver { .. }) {
        log::log_panics();
    }
    // The key may be pressed when there is no fix to give.
    let is_key = matches!(command, Internal::NextFix { .. });
    let name = args.get(1).map(|name| name.to_string_lossy()).unwrap_or_default();
    dispatch(command).inspect_err(|error| match is_key {
        true => tracing::debug!("the key types nothing: {error:#}"),
        false => tracing::warn!("{name}: {error:#}"),
    })
}

fn dispatch(command: Internal) -> Result<ExitCode> {
    match command {
        Internal::Connect { shell, pid, timing } => print(&cyx_shell::connect(shell, pid, timing)?),
        Internal::TakeOver { folder } => cyx_shell::take_over(&folder).map(|never| match never {}),
        Internal::Worker { source, folder } => crate::worker::run(&folder, source).map(|()| ExitCode::SUCCESS),
        Internal::Report { shell, exit_code, token } => {
            let follow_up = crate::prompt_hook::report(shell, exit_code, token)?;
            if follow_up.escalates {
                // It has told the person what went wrong.
                super::ask::diagnose_last_failure().or_debug("the agent gave no diagnosis");
            }
            Ok(lesson_status(follow_up.opens_lesson))
        }
        Internal::Watchdog { folder } => {
            Session::open(&folder).iter().try_for_each(cyx_shell::ipc::deliver_late)?;
            Ok(ExitCode::SUCCESS)
        }
        Internal::Worked => crate::prompt_hook::report_successes().map(lesson_status),
        Internal::Reflect => work(cyx_agent::extraction_job::reflect).map(|()| ExitCode::SUCCESS),
        Internal::Observe => work(crate::serve::observe).map(|()| ExitCode::SUCCESS),
        Internal::Dream => work(super::dream::daily).map(|()| ExitCode::SUCCESS),
        Internal::Recall => work(crate::worker::meaning_search::run).map(|()| ExitCode::SUCCESS),
        Internal::Time { probe } => super::timings::run(probe),
        Internal::Environment => super::output::print_json(&cyx_core::state::ShellState::inherited().env),
        Internal::Prove => super::output::print_json(&crate::proof::prove(&serde_json::from_reader(std::io::stdin())?)),
        Internal::NextFix { line } => key::next_fix(&line.unwrap_or_default().to_string_lossy()),
        Internal::KeyNotice => key::notice(),
        Internal::Sentence(args) => args.run(),
    }
}

/// The hooks take 10 to mean that a lesson is open.
fn lesson_status(is_open: bool) -> ExitCode {
    ExitCode::from(if is_open { 10 } else { 0 })
}
