//! The report in words, as `cyx report` and the dashboard show it.

use serde::Serialize;

use super::{Count, Report};
use cyx_core::failure::Failure;
use cyx_core::text::counted;

#[derive(Serialize)]
pub struct Section {
    pub heading: &'static str,
    content: Content,
    /// Names and values. In a list, the name is a count.
    pub rows: Vec<(String, String)>,
}

/// What a section's values are.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Content {
    Figures,
    Patterns,
    Errors,
}

fn figures<const N: usize>(heading: &'static str, rows: [(&str, String); N]) -> Section {
    Section { heading, content: Content::Figures, rows: rows.map(|(name, value)| (name.into(), value)).into() }
}

fn list(heading: &'static str, content: Content, counts: &[Count]) -> Section {
    // Output that was piped in has no command to name.
    let placeholder = format!("{}: ", Failure::UNKNOWN_COMMAND);
    let row = |it: &Count| (format!("{}×", it.count), it.name.trim_start_matches(&placeholder).to_owned());
    Section { heading, content, rows: counts.iter().map(row).collect() }
}

/// As in ` (75%)`, with the space.
fn percent(share: Option<f64>) -> String {
    share.map(|share| format!(" ({:.0}%)", share * 100.0)).unwrap_or_default()
}

impl Report {
    /// Fixes that worked come first: that a banner was shown does not say that it was right.
    pub fn sections(&self) -> Vec<Section> {
        let mut sections = vec![
            self.fixes(),
            list("Worked most often", Content::Patterns, &self.top_worked),
            list("Taken, and did not help", Content::Patterns, &self.top_failed),
            list("Suggested most often", Content::Patterns, &self.top_patterns),
            list("Commonest unsolved failures", Content::Errors, &self.unsolved),
            self.spending(),
            figures(
                "Saved, as an estimate",
                [("Tokens", format!("about {}", self.saved.estimated_tokens)), ("Method", self.saved.method.clone())],
            ),
        ];
        sections.extend((self.corrections > 0 || self.compliance.is_some()).then(|| self.rules()));
        sections.retain(|section| !section.rows.is_empty());
        sections
    }

    fn fixes(&self) -> Section {
        let Self { failures, matches, fixes_taken, fixes_worked, .. } = self;
        figures(
            "Fixes",
            [
                ("Worked", format!("{fixes_worked} of {fixes_taken} taken{}", percent(self.success_rate))),
                (
                    "Suggested",
                    format!("for {matches} of {}{}", counted(*failures as usize, "failure"), percent(self.hit_rate)),
                ),
                ("Seen before", self.recalled.to_string()),
                ("Lessons", self.lessons.to_string()),
            ],
        )
    }

    fn spending(&self) -> Section {
        let spent = &self.spent;
        let remark = |count: i64, words: &str| {
            if count > 0 { format!(" ({words} {count} of the calls)") } else { String::new() }
        };
        let estimated = remark(spent.calls_without_counts, "estimated for");
        let unpriced = remark(spent.calls_without_price, "no price is known for");
        let section = figures(
            "Spent",
            [
                ("Calls to models", spent.calls.to_string()),
                ("Tokens", format!("{} in, {} out{estimated}", spent.input_tokens, spent.output_tokens)),
                ("Cost", format!("${:.4}{unpriced}", spent.cost_usd)),
                ("Of that, on memory", format!("{} tokens, ${:.4}", spent.memory_tokens, spent.memory_cost_usd)),
            ],
        );
        Section { rows: if spent.calls > 0 { section.rows } else { Vec::new() }, ..section }
    }

    fn rules(&self) -> Section {
        let in_words = |share: f64| format!("{:.0}% of the turns under rules", share * 100.0);
        figures(
            "Corrections",
            [
                ("Made", self.corrections.to_string()),
                ("Drifts", self.drifts.to_string()),
                ("Compliance", self.compliance.map_or("no turn under rules yet".into(), in_words)),
            ],
        )
    }
}
