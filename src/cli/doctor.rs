use std::io;
use std::process::ExitCode;

use anstyle::AnsiColor;
use anyhow::Result;
use serde_json::json;

use super::output::{print, print_json, term_style};
use crate::install::{self, CheckStatus};
use cyx_core::config::Paths;
use cyx_core::text::{printable, printable_lines};

/// Check the set-up, and say how to mend it
///
/// Exits with 1 if there is a problem; a note is not one.
#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let checks = install::run_checks(&Paths::find()?);
        let healthy = checks.iter().all(|check| check.status != CheckStatus::Problem);
        if self.json {
            print_json(&json!({"ok": healthy, "checks": checks}))?;
        }
        for check in checks.iter().filter(|_| !self.json) {
            let (word, colour) = match check.status {
                CheckStatus::Ok => ("ok     ", AnsiColor::Green),
                CheckStatus::Note => ("note   ", AnsiColor::Yellow),
                CheckStatus::Problem => ("problem", AnsiColor::Red),
            };
            let status = term_style(io::stdout()).paint(colour.on_default(), word);
            print(&format!("{status}  {:10}{}\n", check.name, printable(&check.finding)))?;
            for line in printable_lines(check.remedy.as_deref().unwrap_or_default()).lines() {
                print(&format!("{:19}{line}\n", ""))?;
            }
        }
        Ok(if healthy { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
