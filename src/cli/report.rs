use std::process::ExitCode;

use anyhow::Result;

use super::output::{print, print_json};
use super::recent;
use cyx_core::config::Paths;
use cyx_core::text::{plain_markdown, printable};
use cyx_knowledge::audit::Report;
use cyx_knowledge::store::Time;

/// Sum up hit rate, fixes, unsolved failures and cost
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

type Section = (&'static str, Vec<(String, String)>);

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let report = Report::of(&recent::store(&Paths::find()?)?, self.period)?;
        if self.json || self.format == Format::Json {
            return print_json(&report);
        }
        let is_markdown = self.format == Format::Markdown;
        let mut text = format!("{}cyx since {}\n", if is_markdown { "# " } else { "" }, report.since.short());
        for (heading, rows) in sections(&report).iter().filter(|(_, rows)| !rows.is_empty()) {
            let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
            text +=
                &if is_markdown { format!("\n## {heading}\n\n| | |\n|---|---|\n") } else { format!("\n{heading}\n") };
            for (name, value) in rows {
                text += &match is_markdown {
                    true => format!("| {name} | {} |\n", plain_markdown(value)),
                    false => format!("  {name:width$}  {}\n", printable(value)),
                };
            }
        }
        print(&text)
    }
}

fn sections(report: &Report) -> [Section; 6] {
    let Report { spent, saved, .. } = report;
    let row = |name: &str, value: String| (name.to_owned(), value);
    let percent = |share: Option<f64>| share.map_or("none yet".into(), |share| format!("{:.0}%", share * 100.0));
    let counts = |counts: &[cyx_knowledge::audit::Count]| {
        counts.iter().map(|it| (format!("{}×", it.count), it.name.clone())).collect()
    };
    let remark =
        |count: i64, words: &str| if count > 0 { format!(" ({words} {count} of the calls)") } else { String::new() };
    let guessed = remark(spent.calls_without_counts, "estimated for");
    let unpriced = remark(spent.calls_without_price, "no price is known for");
    let failures = vec![
        row("Hit rate", format!("{}, {} of {} failures", percent(report.hit_rate), report.matches, report.failures)),
        row("Fixes that worked", format!("{} of {} taken", report.fixes_worked, report.fixes_taken)),
        row("Seen before", report.recalled.to_string()),
        row("Lessons", report.lessons.to_string()),
    ];
    let spending = vec![
        row("Calls to models", spent.calls.to_string()),
        row("Tokens", format!("{} in, {} out{guessed}", spent.input_tokens, spent.output_tokens)),
        row("Cost", format!("${:.4}{unpriced}", spent.cost_usd)),
        row("Of that, on memory", format!("{} tokens, ${:.4}", spent.memory_tokens, spent.memory_cost_usd)),
    ];
    let rules = vec![
        row("Made", report.corrections.to_string()),
        row("Drifts", report.drifts.to_string()),
        row("Compliance", format!("{} of the turns under rules", percent(report.compliance))),
    ];
    [
        ("Failures", failures),
        ("Commonest matches", counts(&report.top_patterns)),
        ("Commonest unsolved failures", counts(&report.unsolved)),
        ("Spent", spending),
        (
            "Saved, as an estimate",
            vec![row("Tokens", format!("about {}", saved.estimated_tokens)), row("Method", saved.method.clone())],
        ),
        ("Corrections", if report.corrections > 0 || report.compliance.is_some() { rules } else { Vec::new() }),
    ]
}
