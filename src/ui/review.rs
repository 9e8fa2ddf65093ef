//! Asks the person about each pending pattern.

use std::io::{self, IsTerminal};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use anstyle::Style;
use cyx_knowledge::learn::{LearnedPatterns, Stage};

use super::TermStyle;

use cyx_core::text::printable;
use cyx_engine::pattern::{DeclaredRisk, Pattern};

pub fn review(learned: &LearnedPatterns<'_>, term_style: TermStyle) -> Result<()> {
    let mut skipped = Vec::new();
    loop {
        let (pending, problems) = learned.read(Stage::Pending);
        let Some((pattern, file)) = pending.into_iter().find(|(_, file)| !skipped.contains(file)) else {
            problems.iter().for_each(|problem| eprintln!("cyx: {problem}"));
            eprintln!("Nothing more waits for review.");
            return Ok(());
        };
        ensure!(io::stdin().is_terminal(), "there is no terminal to ask on; use `cyx learn approve` or `reject`");
        eprint!("{}approve, edit, reject or skip? [a/e/r/S] ", lesson(&pattern, term_style));
        let mut answer = String::new();
        if io::stdin().read_line(&mut answer)? == 0 {
            return Ok(());
        }
        match answer.trim().to_lowercase().as_str() {
            "a" | "approve" => learned.move_to_stage(&pattern.id, &file, Stage::Approved)?,
            "r" | "reject" => learned.move_to_stage(&pattern.id, &file, Stage::Rejected)?,
            // The variable may hold options too, as in `code --wait`.
            "e" | "edit" => drop(
                Command::new("sh")
                    .args(["-c", r#"${VISUAL:-${EDITOR:-vi}} "$0""#])
                    .arg(&file)
                    .status()
                    .context("cannot start the editor")?,
            ),
            _ => skipped.push(file),
        }
    }
}

fn lesson(pattern: &Pattern, term_style: TermStyle) -> String {
    let example = pattern.examples.last();
    let mut rows = Vec::new();
    rows.extend(example.map(|it| ("command", it.command.as_str())));
    rows.extend(example.iter().flat_map(|it| it.output.lines()).map(|line| ("error", line)));
    rows.extend(pattern.regexes().map(|regex| ("regex", regex.as_str())));
    rows.push(("cause", &pattern.cause));
    rows.extend(pattern.fixes.iter().filter_map(|fix| Some(("fix", fix.run.as_deref().or(fix.advice.as_deref())?))));
    rows.extend(example.and_then(|it| Some(("that is", it.fix.as_deref()?))));
    let vouches = pattern.fixes.iter().any(|fix| fix.risk == Some(DeclaredRisk::Safe));
    rows.extend(
        vouches.then_some(("risk", "approving it vouches that any program in it which cyx does not know is safe")),
    );
    rows.extend(example.and_then(|it| Some(("source", it.source.as_deref()?))));
    let row = |(name, text): (&str, &str)| {
        format!("  {} {}\n", term_style.paint(Style::new().dimmed(), &format!("{name:8}")), printable(text))
    };
    format!("{}\n{}", term_style.paint(Style::new().bold(), &pattern.id), rows.into_iter().map(row).collect::<String>())
}
