use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::output::{print_either, print_one_notice, term_style};
use super::{UsageError, recent};
use crate::repair::Console;
use crate::ui;
use cyx_core::config::{Key, Paths, Settings};
use cyx_core::log::LogError;
use cyx_core::process::INTERRUPTED;
use cyx_core::state::ShellState;
use cyx_core::syntax::Shell;
use cyx_engine::context::Context;
use cyx_engine::diagnose::fix_of;
use cyx_engine::diagnose::repair::{Consent, is_repeatable};
use cyx_engine::plan::project_command;
use cyx_knowledge::diagnoser::Diagnoser;
use cyx_knowledge::repair::{DEFAULT_MAX_STEPS, Repair, Report, Runner, StepRecord, Stop};
use cyx_shell::ipc::{FailureRecord, Request, Session};

const NO_COMMAND: &str = "nothing has failed here, and no file of this folder says how to build or test it; \
    name the command, as in `cyx repair -- make test`";

/// Set a project up and apply fixes until a command passes
///
/// Without a command, it takes this terminal's last failure, or else the project's own build and tests.
/// It shows a plan, asks before each step, uses no model, and never edits source or tests. Progress goes to
/// standard error. Exits with 0 only if the command passed.
#[derive(clap::Args)]
pub struct Args {
    /// Do not ask about safe steps that rest on no guess
    #[arg(short, long)]
    yes: bool,
    /// With --yes, do not ask about steps that need root or install outside the project either
    #[arg(long, value_name = "KIND", requires = "yes")]
    allow: Option<Allowed>,
    /// Stop after this many steps
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_STEPS)]
    max_steps: usize,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// The command and its arguments, or a whole line in quotes
    #[arg(trailing_var_arg = true, value_name = "COMMAND")]
    command: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Allowed {
    System,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let paths = Paths::find()?;
        let session = Session::current();
        let mut state = ShellState::inherited();
        let cwd = state.cwd.clone();
        let allowed = self.yes.then_some(if self.allow.is_some() { Consent::System } else { Consent::Safe });
        let mut console = Console::new(allowed)?;
        let (command, unasked, directory) = match typed_line(&self.command, &state) {
            Some(line) => (line, None, None),
            None => {
                let (step, directory) = default_command(session.as_ref(), &mut state)?;
                (step.command.clone(), Some(step), directory)
            }
        };
        if !Context::new(state.clone()).has_program(state.shell.name()) {
            state.shell = Shell::Bash;
        }

        let mut diagnoser = Diagnoser::new("repair", paths.clone(), state);
        let (report, events) = match unasked.map(|step| (console.approve(&step), step)) {
            Some((Ok(false), _)) => return Ok(ExitCode::FAILURE),
            Some((Err(stop), step)) => {
                (Report { command, steps: vec![step], stopped: Some(stop), ..Report::default() }, Vec::new())
            }
            _ => Repair::new(&mut diagnoser, &mut console, self.max_steps).run(&command, directory.clone()),
        };
        let is_on_key = session.is_some_and(|it| hand_over(&it, &report, &diagnoser, cwd, directory));
        let key = is_on_key.then(|| Settings::load(&paths).key).filter(|key| *key != Key::None);
        print_one_notice(report.last_failure.as_ref(), diagnoser.record(events));
        print_either(self.json, &report, &ui::repair::summary(&report, key, term_style(std::io::stdout())))?;
        Ok(match report.stopped {
            None => ExitCode::SUCCESS,
            Some(Stop::Interrupted) => ExitCode::from(INTERRUPTED as u8),
            Some(_) => ExitCode::FAILURE,
        })
    }
}

/// One word that is no program's name is a line for the shell, as is the code after `sh -c`.
fn typed_line(words: &[String], state: &ShellState) -> Option<String> {
    let line = match words {
        [line] if !Context::new(state.clone()).exists(line) => line.clone(),
        [shell, option, line]
            if ["sh", "bash"].contains(&shell.as_str()) && option == "-c" && state.shell == Shell::Bash =>
        {
            line.clone()
        }
        _ => state.shell.join(words),
    };
    (!line.trim().is_empty()).then(|| line.trim().to_owned())
}

/// The command as a step to approve, since the person has not named it. With it, where it began, if it has run.
fn default_command(session: Option<&Session>, state: &mut ShellState) -> Result<(StepRecord, Option<PathBuf>)> {
    let last = session.and_then(|it| recent::last_failure(it).or_warn("cannot get the last failure")?);
    let is_meant = |it: &FailureRecord| {
        it.failure.exit_code != 0 && !it.is_repaired && !it.failure.is_hidden() && it.cwd == state.cwd
    };
    let mut directory = None;
    let (command, source, reason, is_known) = match last.filter(is_meant) {
        Some(record) => {
            state.shell = record.shell;
            directory = record.started_in;
            (record.expanded, "last failure", "This failed last.".to_owned(), false)
        }
        None => {
            let (command, file) = project_command(state).ok_or_else(|| UsageError(NO_COMMAND.into()))?;
            (command, "project", format!("By {file}, this builds and tests the project."), true)
        }
    };
    let context =
        Context::new(ShellState { cwd: directory.clone().unwrap_or_else(|| state.cwd.clone()), ..state.clone() });
    let fix = fix_of(command.clone(), &context);
    // A line that failed half-way may have committed or published something already.
    let is_safe = is_repeatable(&command, &context) || (is_known && fix.labels().is_empty());
    let consent = if is_safe { Consent::Safe } else { Consent::Question };
    Ok((StepRecord::new(command, source, &reason, consent, fix.labels()), directory))
}

/// Leaves what was tried for `cyx ask`, and the shell's line on the key. Returns whether the key has a line.
fn hand_over(
    session: &Session,
    report: &Report,
    diagnoser: &Diagnoser,
    cwd: PathBuf,
    started_in: Option<PathBuf>,
) -> bool {
    let failure = report.last_failure.as_ref().filter(|_| report.is_stuck() && !diagnoser.is_private);
    let record = failure.map(|it| FailureRecord {
        failure: it.failure.clone(),
        cwd: cwd.clone(),
        diagnosis: it.diagnosis.clone(),
        silence: it.silence.clone(),
        shell: diagnoser.state.shell,
        expanded: report.command.clone(),
        started_in,
        attempts: report.attempts(),
        ..FailureRecord::default()
    });
    let ask = record.as_ref().map(|_| "cyx ask".to_owned());
    let line = report.shell.iter().cloned().chain(ask).collect::<Vec<_>>().join(" && ");
    if record.is_some() && !recent::tell(session, &Request::Repaired(record.map(Box::new))) {
        return false;
    } else if report.passed {
        // A worker that is still starting has no failure to mark.
        recent::notify(session, &Request::Repaired(None));
    }
    !line.is_empty() && recent::tell(session, &Request::Offer { line, cwd, by: "repair".into() })
}
