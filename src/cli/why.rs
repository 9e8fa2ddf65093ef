use std::io;
use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use super::output::{look, print, print_json};
use super::recent;
use crate::ui;
use cyx_core::text::printable;
use cyx_shell::ipc::FailureRecord;

/// Show the last failure's diagnosis in full
#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let record = recent::last_failure(&recent::session()?)?;
        if self.json {
            let failure = record.as_ref().map(|r| &r.failure);
            let diagnosis = record.as_ref().and_then(|r| r.diagnosis.as_ref());
            return print_json(&json!({
                "command": failure.map(|failure| &failure.command),
                "exit_code": failure.map(|failure| failure.exit_code),
                "matched_line": diagnosis.map(|diagnosis| &diagnosis.matched_line),
                "fixes": ui::fixes_json(diagnosis),
            }));
        }
        let Some(FailureRecord { failure, diagnosis, .. }) = record else {
            eprintln!("Nothing has failed in this terminal.");
            return Ok(ExitCode::SUCCESS);
        };
        let found = diagnosis.map(|diagnosis| ui::details(&diagnosis, look(io::stdout())));
        let found =
            found.unwrap_or_else(|| "No pattern knows the last failure, or the one that does is muted.\n\n".into());
        let command = if failure.command.is_empty() { "(kept out of history)" } else { &failure.command };
        print(&format!("{found}Command  {}\nStatus   {}\n", printable(command), failure.exit_code))
    }
}
