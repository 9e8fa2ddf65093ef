use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::os::fd::AsFd;
use std::process::{Command, ExitCode};

use anyhow::Result;

use super::output::{print_one_notice, term_style};
use crate::serve::actions;
use crate::ui;
use cyx_core::config::Paths;
use cyx_core::failure::{Execution, Failure};
use cyx_core::state::ShellState;
use cyx_core::text::printable;
use cyx_knowledge::diagnoser::Diagnoser;

/// Run one command, and show a fix if it fails
///
/// The command keeps its input, its two output streams and its exit status. The banner goes to
/// standard error. Under GitHub Actions, the fix also becomes an annotation and a step summary.
#[derive(clap::Args)]
pub struct Args {
    /// The command and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "CMD")]
    command: Vec<OsString>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let state = ShellState::inherited();
        let line = state.shell.join(self.command.iter().map(|word| word.to_string_lossy()));
        let columns = cyx_core::terminal::window_size(io::stderr()).map(|size| size.ws_col.into());
        let execution = Execution::started_in(&state.cwd);
        let mut diagnoser = Diagnoser::new("run", Paths::find()?, state);
        let mut recorder = diagnoser.recorder(columns);
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);

        let watched = cyx_shell::watch(command, io::stdout().as_fd(), &mut |bytes| recorder.feed(bytes));
        let exit_code = match &watched {
            Ok(status) => cyx_core::process::exit_code(*status),
            Err(error) => {
                let (message, exit_code) = not_started(&self.command[0].to_string_lossy(), error);
                print_to_stderr(&message);
                recorder.feed(message.as_bytes());
                exit_code
            }
        };
        if exit_code != 0 {
            let recording = recorder.finish();
            let term_style = term_style(io::stderr());
            let start = if recording.screen_state.mid_line { "\n" } else { "" };
            let mut assessment =
                diagnoser.assess(&Failure { execution, ..recording.into_failure(line.clone(), exit_code) });
            let mut text = assessment.diagnosis.as_ref().map_or_else(
                || {
                    assessment
                        .seen_before
                        .iter()
                        .map(|it| ui::seen_before(&it.summary(), term_style))
                        .collect::<String>()
                },
                |it| ui::banner(it, None, term_style),
            );
            if actions::is_running() {
                text = actions::report(&text, &line, assessment.diagnosis.as_ref());
            }
            print_to_stderr(&if text.is_empty() { text } else { format!("{start}{text}") });
            let recorded = diagnoser.record(std::mem::take(&mut assessment.events));
            print_one_notice(Some(&assessment), recorded);
        }
        match watched {
            Ok(status) => cyx_shell::die_like(status),
            Err(_) => Ok(ExitCode::from(exit_code as u8)),
        }
    }
}

/// The command's status must come through even if nobody is reading.
fn print_to_stderr(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// What a shell would say and return.
fn not_started(program: &str, error: &io::Error) -> (String, i32) {
    let (reason, exit_code) = match error.kind() {
        ErrorKind::NotFound if !program.contains('/') => ("command not found".into(), 127),
        ErrorKind::NotFound => ("No such file or directory".into(), 127),
        ErrorKind::PermissionDenied => ("Permission denied".into(), 126),
        _ => (error.to_string(), 126),
    };
    (format!("cyx: {}: {reason}\n", printable(program)), exit_code)
}
