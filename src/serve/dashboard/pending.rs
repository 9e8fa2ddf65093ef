//! Learned patterns that wait for review, and the decisions on the others.

use std::collections::HashMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use anyhow::{Context as _, Result};
use serde::Serialize;

use super::paging::Page;
use super::patterns::{self, ExampleView, FixView};
use cyx_core::config::Paths;
use cyx_core::failure::{Fix, Risk};
use cyx_core::log::LogError;
use cyx_core::state::ShellState;
use cyx_core::text::{printable, printable_code};
use cyx_engine::context::Context;
use cyx_engine::diagnose;
use cyx_engine::pattern::{DeclaredRisk, FixTemplate, Library, Pattern};
use cyx_knowledge::learn::{Displaced, LearnedPatterns, Stage, fingerprint};
use cyx_knowledge::store::Time;

const DECIDED: [Stage; 3] = [Stage::Approved, Stage::Rejected, Stage::Retired];

pub struct Reviewer {
    paths: Paths,
    /// For the decisions that were made here, by the pattern's fingerprint and the stage that it was put in.
    displaced: HashMap<(String, &'static str), Displaced>,
}

#[derive(Serialize)]
pub struct Review {
    pending: Vec<Card>,
    /// The stage of each other pattern, by its fingerprint.
    decided: HashMap<String, &'static str>,
    /// In the pending files.
    problems: Vec<String>,
}

#[derive(Serialize)]
struct Card {
    id: String,
    fingerprint: String,
    examples: Vec<ExampleView>,
    /// Every fix as it is written, since an example need not reach them all.
    templates: Vec<FixView>,
    is_destructive: bool,
    /// Approving it makes a program that cyx does not know count as safe.
    vouches: bool,
    /// An earlier version of it is approved.
    is_refinement: bool,
    yaml: String,
}

#[derive(Serialize)]
pub struct Decision {
    id: String,
    fingerprint: String,
    stage: &'static str,
    time: Time,
    cause: String,
    fixes: Vec<String>,
}

impl Reviewer {
    pub fn new(paths: Paths) -> Self {
        Self { paths, displaced: HashMap::new() }
    }

    fn learned(&self) -> LearnedPatterns<'_> {
        LearnedPatterns(&self.paths)
    }

    pub fn review(&self) -> Review {
        let (pending, problems) = self.learned().read(Stage::Pending);
        let context = Context::without_deadline(ShellState::inherited());
        Review {
            pending: pending.iter().map(|(pattern, _)| self.card(pattern, &context)).collect(),
            decided: self.all_decisions().into_iter().map(|it| (it.fingerprint, it.stage)).collect(),
            problems,
        }
    }

    fn card(&self, pattern: &Pattern, context: &Context) -> Card {
        // Nobody has vouched for it yet, so its fixes have the risk that cyx can see.
        let mut unvouched = pattern.clone();
        let vouched = unvouched.fixes.iter_mut().filter_map(|fix| fix.risk.take_if(|it| *it == DeclaredRisk::Safe));
        let says_safe = vouched.count() > 0;
        let examples = Library::of(unvouched).map(|it| patterns::examples(pattern, &it)).unwrap_or_default();
        let templates: Vec<_> = pattern.fixes.iter().flat_map(|fix| as_written(fix, context)).collect();
        let fixes = || examples.iter().flat_map(|example| &example.answer).flat_map(|answer| &answer.fixes);
        Card {
            id: pattern.id.clone(),
            fingerprint: fingerprint(pattern),
            is_destructive: fixes().chain(&templates).any(|fix| fix.risk == Risk::Destructive),
            vouches: says_safe && (fixes().next().is_none() || fixes().any(|fix| fix.unknown_effects)),
            is_refinement: self.learned().file(Stage::Approved, &pattern.id).exists(),
            yaml: patterns::yaml(pattern),
            examples,
            templates,
        }
    }

    /// Latest first.
    pub fn decisions(&self, page: usize) -> Page<Decision> {
        let mut decisions = self.all_decisions();
        decisions.sort_by_key(|decision| std::cmp::Reverse(decision.time));
        Page::of(decisions, page, |decision| decision)
    }

    fn all_decisions(&self) -> Vec<Decision> {
        let of_stage = |stage: Stage| {
            self.learned().read(stage).0.into_iter().map(move |(pattern, file)| Decision {
                fingerprint: fingerprint(&pattern),
                stage: stage.name(),
                time: moved_at(&file),
                cause: printable(&pattern.summary()),
                fixes: pattern.fixes.iter().map(|fix| printable_code(fix.key())).collect(),
                id: pattern.id,
            })
        };
        DECIDED.into_iter().flat_map(of_stage).collect()
    }

    pub fn decide(&mut self, id: &str, shown: &str, stage: Stage) -> Result<()> {
        let displaced = self.learned().decide(id, shown, stage)?;
        self.displaced.insert((shown.into(), stage.name()), displaced);
        Ok(())
    }

    pub fn undo(&mut self, id: &str, shown: &str, stage: &str) -> Result<()> {
        let stage = DECIDED.into_iter().find(|it| it.name() == stage).context("there is no such decision")?;
        let decision = (shown.to_owned(), stage.name());
        self.learned().undo(id, shown, stage, self.displaced.get(&decision).unwrap_or(&Displaced::default()))?;
        self.displaced.remove(&decision);
        Ok(())
    }
}

/// Its command, its command for fish and its advice. A template's holes hide any risk but a plainly destructive one.
fn as_written(fix: &FixTemplate, context: &Context) -> Vec<FixView> {
    let command = |line: &String| {
        let is_destructive = fix.risk == Some(DeclaredRisk::Destructive)
            || diagnose::fix_of(line.clone(), context).risk == Risk::Destructive;
        let risk = if is_destructive { Risk::Destructive } else { Risk::Safe };
        Fix { command: Some(line.clone()), risk, ..Fix::default() }
    };
    let advice = fix.advice.clone().map(|advice| Fix { note: Some(advice), ..Fix::default() });
    fix.run.iter().chain(&fix.fish).map(command).chain(advice).map(FixView::from).collect()
}

/// A decision renames the file, which sets its status change time.
fn moved_at(file: &Path) -> Time {
    let metadata = fs::metadata(file).or_debug("cannot read when a pattern was decided on");
    metadata.map(|it| Time(it.ctime() * 1000 + it.ctime_nsec() / 1_000_000)).unwrap_or_default()
}
