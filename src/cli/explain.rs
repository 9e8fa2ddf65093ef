use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::json;

use super::UsageError;
use super::output::{print, print_json, print_notices, print_problems, term_style};
use crate::ui;
use cyx_core::config::Paths;
use cyx_core::failure::Failure;
use cyx_core::state::ShellState;
use cyx_core::syntax::Shell;
use cyx_engine::diagnose;
use cyx_knowledge::diagnoser::Diagnoser;

/// Diagnose output that is piped in, or a saved CI log
///
/// Reads raw terminal output and looks at the current directory. Without a command and a status, it
/// looks for them in the log. Exits with 0 if there is a fix, and with 1 if there is none.
#[derive(clap::Args)]
pub struct Args {
    /// Standard input if left out
    file: Option<PathBuf>,
    /// The command that failed
    #[arg(long, allow_hyphen_values = true)]
    command: Option<String>,
    /// Its exit status; 1 if only the command is given
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    exit_code: Option<i32>,
    /// The shell to write fixes for; $SHELL if left out
    #[arg(long)]
    shell: Option<Shell>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let file = self.file.as_ref().filter(|file| file.as_os_str() != "-");
        if file.is_none() && io::stdin().is_terminal() {
            let help = "pipe the output in, as in `make 2>&1 | cyx explain --command=make`, or use `cyx run -- make`";
            return Err(UsageError(help.into()).into());
        }
        let mut state = ShellState::inherited();
        state.shell = self.shell.unwrap_or(state.shell);
        let mut diagnoser = Diagnoser::new("explain", Paths::find()?, state);
        let name = file.map_or_else(|| "standard input".into(), |file| file.display().to_string());
        let failures = self.read(file, &diagnoser).with_context(|| format!("cannot read {name}"))?;
        let mut assessments = failures.into_iter().map(|failure| diagnoser.assess(&failure));
        let last = assessments.next().context("it is empty")?;
        let assessment =
            if last.diagnosis.is_some() { last } else { assessments.find(|it| it.diagnosis.is_some()).unwrap_or(last) };
        print_problems(&assessment);
        let diagnosis = &assessment.diagnosis;
        match diagnosis {
            _ if self.json => drop(print_json(&json!({"fixes": ui::fixes_json(diagnosis.as_ref())}))?),
            Some(diagnosis) => drop(print(&ui::details(diagnosis, term_style(io::stdout())))?),
            None => eprint!(
                "No pattern knows this failure.\n{}",
                assessment
                    .seen_before
                    .iter()
                    .map(|it| ui::seen_before(&it.summary(), term_style(io::stderr())))
                    .collect::<String>()
            ),
        }
        let status = if diagnosis.is_some() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
        print_notices(&diagnoser.record(assessment.events));
        Ok(status)
    }

    /// The likeliest first.
    fn read(&self, file: Option<&PathBuf>, diagnoser: &Diagnoser) -> io::Result<Vec<Failure>> {
        let mut input: Box<dyn Read> = match file {
            Some(file) => Box::new(File::open(file)?),
            None => Box::new(io::stdin()),
        };
        if self.command.is_none() && self.exit_code.is_none() {
            return diagnose::ci_log::steps(BufReader::new(input), || diagnoser.recorder(None));
        }
        let mut recorder = diagnoser.recorder(None);
        io::copy(&mut input, &mut recorder)?;
        let command = self.command.clone().unwrap_or_else(|| Failure::UNKNOWN_COMMAND.into());
        Ok(vec![recorder.finish().into_failure(command, self.exit_code.unwrap_or(1))])
    }
}
