//! Asks the person about each pending pattern.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::process::Command;

use anstyle::AnsiColor;
use anyhow::{Context as _, Result, ensure};

use super::TermStyle;
use super::banner::{BOLD, DIM};
use cyx_core::failure::{Fix, Risk};
use cyx_core::state::ShellState;
use cyx_core::text::printable;
use cyx_engine::context::Context;
use cyx_engine::diagnose;
use cyx_engine::pattern::{DeclaredRisk, Library};
use cyx_knowledge::learn::{LearnedPatterns, PendingPattern, Stage, Steps};

enum Decision {
    /// Its file has moved or changed, so the pending ones are read again.
    Made,
    Skip,
    Quit,
}

/// Of all that are pending, if no id is given.
pub fn review(learned: &LearnedPatterns<'_>, ids: &[String], term_style: TermStyle) -> Result<()> {
    let chosen: Vec<_> = learned.select(&[Stage::Pending], ids)?.into_iter().map(|(_, file)| file).collect();
    let context = Context::new(ShellState::inherited());
    let mut skipped = Vec::new();
    loop {
        let (pending, problems) = learned.read(Stage::Pending);
        let is_empty = pending.is_empty();
        let next = pending.into_iter().find(|(_, file)| chosen.contains(file) && !skipped.contains(file));
        let Some((pattern, file)) = next else {
            problems.iter().for_each(|problem| eprintln!("cyx: {}", printable(problem)));
            if is_empty || ids.is_empty() {
                eprintln!("Nothing more waits for review.");
            }
            return Ok(());
        };
        ensure!(io::stdin().is_terminal(), "there is no terminal to ask on; use `cyx learn approve` or `reject`");
        match ask(learned, PendingPattern::new(learned, pattern, file.clone()), &context, term_style)? {
            Decision::Made => {}
            Decision::Skip => skipped.push(file),
            Decision::Quit => return Ok(()),
        }
    }
}

/// Dropped steps hold only if it is then approved or edited, so skipping it takes a slip back.
fn ask(
    learned: &LearnedPatterns<'_>,
    mut pending: PendingPattern,
    context: &Context,
    term_style: TermStyle,
) -> Result<Decision> {
    let mut above = lesson(&pending, term_style) + &fix(&pending, context, term_style);
    loop {
        let has_steps = pending.steps().is_some_and(|it| it.remedies.len() > usize::from(it.is_plain_retry));
        let drop_hint = if has_steps { "Numbers drop steps. " } else { "" };
        // In one write, so that an early answer's echo cannot land inside it.
        eprint!("{}", above + drop_hint + "Approve, edit, reject or skip? [a/e/r/S] ");
        let mut answer = String::new();
        if io::stdin().read_line(&mut answer)? == 0 {
            return Ok(Decision::Quit);
        }
        let answer = answer.trim().to_lowercase();
        if matches!(answer.as_str(), "" | "s" | "skip") {
            return Ok(Decision::Skip);
        } else if !pending.is_current(learned) {
            eprintln!("It has changed since it was shown.");
            return Ok(Decision::Made);
        }
        match answer.as_str() {
            "a" | "approve" | "y" | "yes" => pending.approve(learned)?,
            "r" | "reject" => learned.move_to_stage(
                &pending.pattern.id,
                Some(&pending.fingerprint),
                &pending.file,
                Stage::Rejected,
            )?,
            "e" | "edit" => {
                pending.save(learned)?;
                // The variable may hold options too, as in `code --wait`.
                let editor = ["-c", r#"${VISUAL:-${EDITOR:-vi}} "$0""#];
                Command::new("sh").args(editor).arg(&pending.file).status().context("cannot start the editor")?;
            }
            _ => {
                above = match numbers(&answer).map(|numbers| pending.drop_steps(&numbers)) {
                    Some(Ok(())) => fix(&pending, context, term_style),
                    Some(Err(error)) => format!("Nothing is dropped: {}.\n", printable(&error.to_string())),
                    None => "Answer with one of the letters, or with numbers such as 1 3.\n".into(),
                };
                continue;
            }
        }
        return Ok(Decision::Made);
    }
}

/// As in `2`, `1 3`, `1,3` or `drop 2`.
fn numbers(answer: &str) -> Option<BTreeSet<usize>> {
    let list = answer.strip_prefix("drop").or_else(|| answer.strip_prefix('d')).unwrap_or(answer);
    let words = list.split([' ', ',']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect::<Option<BTreeSet<_>>>().filter(|numbers| !numbers.is_empty())
}

fn row(name: &str, text: &str, term_style: TermStyle) -> String {
    format!("{}  {text}\n", term_style.paint(DIM, &format!("{name:>9}")))
}

/// The failure, and what else would count as it.
fn lesson(pending: &PendingPattern, term_style: TermStyle) -> String {
    let pattern = &pending.pattern;
    let example = pattern.examples.last();
    let mut rows = Vec::new();
    rows.extend(example.map(|it| ("command", it.command.as_str())));
    rows.extend(example.iter().flat_map(|it| it.output.lines()).map(|line| ("error", line)));
    rows.extend(pattern.regexes().map(|regex| ("regex", regex.as_str())));
    // Unless a model or an author has worded it, the cause only repeats the error.
    let answer = Library::of(pattern.clone()).and_then(|library| diagnose::answers(pattern, &library).pop()?.1);
    let repeats =
        answer.zip(example).is_some_and(|(it, example)| example.output.contains(it.cause.trim_end_matches('.')));
    rows.extend((!repeats).then_some(("cause", pattern.cause.as_str())));
    let source = example.and_then(|it| it.source.as_deref()).map(|it| format!(", {}", printable(it)));
    let rows: String = rows.iter().map(|(name, text)| row(name, &printable(text), term_style)).collect();
    format!("{}{}\n{rows}", term_style.paint(BOLD, &pattern.id), source.unwrap_or_default())
}

fn fix(pending: &PendingPattern, context: &Context, term_style: TermStyle) -> String {
    let labelled = |line: &str| {
        let fix = diagnose::fix_of(line.to_owned(), context);
        let colour = if fix.risk == Risk::Destructive { AnsiColor::Red } else { AnsiColor::Yellow };
        term_style.paint(BOLD, &printable(line)) + &term_style.paint(colour.on_default(), &fix.bracketed_labels())
    };
    let mut rows = Vec::new();
    let shown = pending.fix(context);
    let mut may_be_unknown = true;
    if let Some(Steps { remedies, retry, is_plain_retry }) = pending.steps() {
        rows.extend((1..).zip(&remedies).map(|(number, step)| (number.to_string(), labelled(step))));
        let name = if remedies.is_empty() { "fix" } else { "then" };
        rows.push((name.into(), if is_plain_retry { printable(&retry) } else { labelled(&retry) }));
        let mut assessed = remedies.into_iter().chain((!is_plain_retry).then_some(retry));
        may_be_unknown = assessed.any(|step| diagnose::fix_of(step, context).unknown_effects);
    } else {
        let templates = pending.pattern.fixes.iter().flat_map(|fix| [&fix.run, &fix.fish, &fix.advice]).flatten();
        rows.extend(templates.map(|template| ("fix".into(), printable(template))));
        rows.extend(shown.and_then(|Fix { command, .. }| Some(("that is".into(), labelled(&command?)))));
    }
    if may_be_unknown && pending.pattern.fixes.iter().any(|fix| fix.risk == Some(DeclaredRisk::Safe)) {
        rows.push(("risk".into(), "approving it vouches for any program that cyx does not know".into()));
    }
    rows.iter().map(|(name, text)| row(name, text, term_style)).collect()
}
