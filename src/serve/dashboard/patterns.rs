//! Patterns as a person reads them: by what they do to their examples.

use anyhow::Result;
use serde::Serialize;

use super::paging::Page;
use crate::pattern_search::{self, Found, PatternIndex};
use cyx_core::config::Paths;
use cyx_core::failure::{Diagnosis, Fix, Risk};
use cyx_core::log::LogError;
use cyx_core::text::{self, printable, printable_code};
use cyx_engine::diagnose::{self, References};
use cyx_engine::pattern::{Entry, Example, Library, Pattern};
use cyx_knowledge::store::Store;

#[derive(Serialize)]
pub struct Results {
    answer: Option<Answer>,
    patterns: Page<Row>,
    /// In the person's pattern files.
    problems: Vec<String>,
}

#[derive(Serialize)]
struct Row {
    id: String,
    cause: String,
    muted: bool,
}

#[derive(Serialize)]
pub struct Details {
    #[serde(flatten)]
    row: Row,
    /// `built-in`, or its file.
    source: String,
    proved: Vec<String>,
    taken: u32,
    worked: u32,
    examples: Vec<ExampleView>,
    yaml: String,
}

#[derive(Serialize)]
pub struct ExampleView {
    command: String,
    output: String,
    source: Option<String>,
    /// What the pattern gives for it now, whatever fix the example states.
    pub answer: Option<Answer>,
}

#[derive(Serialize)]
pub struct Answer {
    pattern: String,
    cause: String,
    pub fixes: Vec<FixView>,
}

/// Its texts hold no character that could hide or reorder a part of a command.
#[derive(Serialize)]
pub struct FixView {
    command: Option<String>,
    note: Option<String>,
    pub risk: Risk,
    pub unknown_effects: bool,
    labels: Vec<String>,
    proved: Option<String>,
}

impl From<Fix> for FixView {
    fn from(fix: Fix) -> Self {
        Self {
            command: fix.command.as_deref().map(printable_code),
            note: fix.note.as_deref().map(printable),
            risk: fix.risk,
            unknown_effects: fix.unknown_effects,
            labels: fix.labels(),
            proved: fix.proved,
        }
    }
}

impl From<Diagnosis> for Answer {
    fn from(Diagnosis { pattern, cause, fixes, .. }: Diagnosis) -> Self {
        Self { pattern, cause: printable(&cause), fixes: fixes.into_iter().map(FixView::from).collect() }
    }
}

pub fn search(index: &PatternIndex, paths: &Paths, query: &str, page: usize) -> Result<Results> {
    let Found { answer, entries } = index.search(query)?;
    let muted = pattern_search::muted(&index.library, paths);
    Ok(Results {
        answer: answer.map(Answer::from),
        patterns: Page::of(entries, page, |entry| row(entry, muted.contains(&*entry.id))),
        problems: index.library.problems.clone(),
    })
}

fn row(entry: &Entry, muted: bool) -> Row {
    Row { id: entry.id.to_string(), cause: printable(&entry.trimmed_pattern().summary()), muted }
}

/// None if no such pattern is in use.
pub fn details(library: &Library, paths: &Paths, id: &str) -> Option<Details> {
    let entry = library.find(id)?;
    let pattern = entry.pattern();
    let record = Store::peek(paths).and_then(|store| store.track_record().or_warn("cannot read which fixes worked"));
    let (taken, worked) = record.unwrap_or_default().counts(id);
    Some(Details {
        row: row(entry, pattern_search::muted(library, paths).contains(id)),
        source: entry.source().into(),
        proved: pattern.proved_fixes(),
        taken,
        worked,
        examples: examples(&pattern, library),
        yaml: yaml(&pattern),
    })
}

pub fn examples(pattern: &Pattern, library: &Library) -> Vec<ExampleView> {
    let view = |(example, (_, diagnosis)): (&Example, (String, Option<Diagnosis>))| ExampleView {
        command: printable_code(&example.command),
        output: printable_code(text::plain(example.output.as_bytes(), None).trim_end()),
        source: example.source.clone(),
        answer: diagnosis.map(Answer::from),
    };
    pattern.examples.iter().zip(diagnose::answers(pattern, library)).map(view).collect()
}

pub fn yaml(pattern: &Pattern) -> String {
    let mut yaml = serde_saphyr::to_string(&[pattern]).or_warn("cannot write a pattern as YAML").unwrap_or_default();
    yaml.extend(References::of(pattern).definitions().iter().map(|line| format!("# {line}\n")));
    printable_code(&yaml)
}
