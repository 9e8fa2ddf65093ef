use std::io;
use std::process::ExitCode;

use anyhow::Result;
use cyx_core::failure::IgnoreReason;
use cyx_core::process::INTERRUPTED;
use cyx_core::text::printable;
use cyx_shell::ipc::FailureRecord;
use serde_json::{Value, json};

use super::output::{print, print_json, term_style};
use super::recent;
use crate::ui;

/// Explain the last failure in full, or why it got no banner
#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let session = recent::session()?;
        let missed = session.missed_banner();
        let missed_line =
            missed.iter().map(|cause| format!("The last banner was missed, because {}.\n\n", printable(cause)));
        // This comes first, since a worker that hangs cannot tell the rest.
        if !self.json {
            print(&missed_line.collect::<String>())?;
        }
        let record = recent::last_failure(&session)?;
        let ignored = recent::last_ignored(&session)?;
        if self.json {
            let mut answer = to_json(record.as_ref());
            answer["ignored"] = ignored.map(|it| to_json(Some(&it))).into();
            answer["missed_banner"] = missed.into();
            return print_json(&answer);
        }
        let mut sections: Vec<_> = ignored.iter().chain(&record).map(to_text).collect();
        // bash's hook does not report this status, since Ctrl-C at an empty prompt gives it too.
        if recent::last_status() == Some(INTERRUPTED) && ignored.is_none_or(|it| it.failure.exit_code != INTERRUPTED) {
            sections.insert(0, format!("There is no fix, because {}.\n", IgnoreReason::Interrupted));
        }
        match (sections.is_empty(), missed) {
            (true, None) => eprintln!("Nothing has failed in this terminal."),
            (true, Some(_)) => eprintln!("The failure was lost with its worker; `cyx doctor` shows the log."),
            (false, _) => {}
        }
        print(&sections.join("\nBefore that:\n"))
    }
}

fn to_json(record: Option<&FailureRecord>) -> Value {
    let diagnosis = record.and_then(|record| record.diagnosis.as_ref());
    json!({
        "command": record.map(|record| &record.failure.command),
        "exit_code": record.map(|record| record.failure.exit_code),
        "matched_line": diagnosis.map(|diagnosis| &diagnosis.matched_line),
        "fixes": ui::fixes_json(diagnosis),
        "silence": record.and_then(|record| record.silence.as_ref()).map(ToString::to_string),
        "near_misses": record.map_or(&[][..], |record| &record.near_misses),
    })
}

fn to_text(FailureRecord { failure, diagnosis, recalled, silence, near_misses, .. }: &FailureRecord) -> String {
    let shown = diagnosis.iter().chain(recalled);
    let mut text: String = shown.map(|diagnosis| ui::details(diagnosis, term_style(io::stdout()))).collect();
    text.extend(
        silence.iter().filter(|_| recalled.is_none()).map(|silence| format!("There is no fix, because {silence}.\n\n")),
    );
    let command = if failure.command.is_empty() { "(kept out of history)" } else { &failure.command };
    text += &format!("Command  {}\nStatus   {}\n", printable(command), failure.exit_code);
    text.extend(near_misses.iter().map(|near_miss| format!("Close    {}\n", printable(&near_miss.to_string()))));
    text
}
