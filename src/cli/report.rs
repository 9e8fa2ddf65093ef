use std::process::ExitCode;

use anyhow::Result;

use super::output::{print, print_json};
use super::recent;
use cyx_core::config::Paths;
use cyx_core::text::{plain_markdown, printable};
use cyx_knowledge::audit::{Report, Section};
use cyx_knowledge::store::Time;

/// Sum up the fixes that worked, unsolved failures and cost
#[derive(clap::Args)]
pub struct Args {
    /// How far back, such as 7d or 12w
    #[arg(long, value_name = "TIME", default_value = "30d")]
    period: Time,
    /// What to print it as
    #[arg(long, default_value = "text")]
    format: Format,
    /// As --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
    Json,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let report = Report::of(&recent::store(&Paths::find()?)?, self.period)?;
        if self.json || self.format == Format::Json {
            return print_json(&report);
        }
        let is_markdown = self.format == Format::Markdown;
        let mut text = format!("{}cyx since {}\n", if is_markdown { "# " } else { "" }, report.since.short());
        for Section { heading, rows, .. } in report.sections() {
            let width = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
            text +=
                &if is_markdown { format!("\n## {heading}\n\n| | |\n|---|---|\n") } else { format!("\n{heading}\n") };
            for (name, value) in &rows {
                text += &match is_markdown {
                    true => format!("| {name} | {} |\n", plain_markdown(value)),
                    false => format!("  {name:width$}  {}\n", printable(value)),
                };
            }
        }
        print(&text)
    }
}
