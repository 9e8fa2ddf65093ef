//! Tests patterns: their examples, and mistakes that do not stop them from loading.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use regex::Regex;
use serde::Serialize;

use super::analysis::{CommandSite, LineAnalysis};
use super::matching::Values;
use super::template::Scope;
use super::{MatchInput, coverage, examples};
use crate::context::Context;
use crate::pattern::{Entry, Library, Pattern, Sources, Tier};
use cyx_core::failure::{Failure, TrackRecord};
use cyx_core::state::ShellState;
use cyx_core::syntax::{Command, Line};
use cyx_core::text::printable;

/// What must not be written by hand in a `run`, and the building block that does it safely.
static HAND_WRITTEN: LazyLock<[(Regex, &str); 4]> = LazyLock::new(|| {
    let forms = [
        (r"\b(?:echo|printf)\b[^&;]*(?:>>|\btee\s+(?:-a|--append)\b)", "append_line(path, line)"),
        (r"\bchown\s+(?:-\w*R|--recursive|[^&;|]*(?:USER|whoami|\bid -u))", "take_ownership(path)"),
        (
            r"\bmv\s[^&;|]*(?:[.-](?:bak|backup|old|orig|local|disabled|broken|saved?)|~)(?:'\)? ?\}\}|['\x22])?\s*(?:$|&|;)",
            "move_aside(path)",
        ),
        (
            r"\b(?:rm|unlink)\s[^&;|]*(?:(?:index|HEAD|config|shallow)\.lock|/lock\b|\.lck|\.pid\b|\{\{[^}]*\b(?:lock|pid_?file)\b)",
            "remove_lock(path)",
        ),
    ];
    forms.map(|(source, block)| (Regex::new(source).expect("a test compiles these"), block))
});

#[derive(Default, Serialize)]
pub struct Outcome {
    /// Patterns; each that could not be loaded has failed.
    pub passed: usize,
    pub failed: usize,
    pub failures: Vec<String>,
    pub warnings: Vec<String>,
}

/// Tests the `wanted` patterns in the library of `sources`.
pub fn test(sources: Sources, wanted: impl Fn(&Entry) -> bool) -> Outcome {
    let library = Library::load(sources);
    let failures = library.problems.clone();
    let mut outcome = Outcome { failed: failures.len(), failures, ..Outcome::default() };
    let mut neighbours = HashMap::<&str, Vec<Pattern>>::new();
    for entry in library.entries.iter().filter(|entry| wanted(entry)) {
        let pattern = entry.pattern();
        let neighbours = neighbours.entry(&entry.file).or_insert_with(|| {
            library.entries.iter().filter(|it| it.file == entry.file).map(|it| it.pattern().into_owned()).collect()
        });
        let location = if entry.line > 0 { format!("{}:{}", entry.file, entry.line) } else { entry.file.to_string() };
        let located = |finding: String| printable(&format!("{location}: {}: {finding}", entry.id));
        let (mismatches, stated) = examples::check(&pattern, &library);
        let mut warnings = warnings(entry, &pattern, &library);
        // An example that is missing or wrong is reported already, and would bring many gaps with it.
        let has_right_examples = mismatches.is_empty() && !stated.is_empty();
        let gaps = if has_right_examples { coverage::gaps(&pattern, &stated, neighbours) } else { Vec::new() };
        let mut failures =
            [unknown_names(&pattern), missing_tables(&pattern), hand_written(&pattern), mismatches].concat();
        failures.extend(misnumbered_proofs(&pattern));
        if entry.tier == Tier::BuiltIn {
            failures.extend(unrecorded_proofs(&pattern));
            failures.extend([gaps, coverage::idle_fixes(&pattern, &stated), coverage::unsourced(&pattern)].concat());
        } else {
            warnings.extend(gaps);
        }
        *(if failures.is_empty() { &mut outcome.passed } else { &mut outcome.failed }) += 1;
        outcome.failures.extend(failures.into_iter().map(located));
        outcome.warnings.extend(warnings.into_iter().map(located));
    }
    outcome
}

fn misnumbered_proofs(pattern: &Pattern) -> impl Iterator<Item = String> {
    let wrong = pattern.proofs().filter(|(.., proof)| proof.fix_in(pattern).is_none_or(|fix| fix.run.is_none()));
    wrong.map(|(number, ..)| format!("example {number}: the proof's `fix` must be the number of a fix with `run`"))
}

fn unrecorded_proofs(pattern: &Pattern) -> impl Iterator<Item = String> {
    let has_version = |proved: &String| proved.contains(' ') && proved.contains(|c: char| c.is_ascii_digit());
    let wrong = pattern.proofs().filter(move |(.., proof)| !proof.proved.as_ref().is_some_and(has_version));
    wrong.map(|(number, ..)| format!("example {number}: the proof needs `proved: TOOL VERSION`, which --live prints"))
}

fn missing_tables(pattern: &Pattern) -> Vec<String> {
    super::template::References::of(pattern).missing()
}

fn hand_written(pattern: &Pattern) -> Vec<String> {
    let mut findings = Vec::new();
    for (number, fix) in (1..).zip(&pattern.fixes) {
        let is_found = |form: &Regex| [&fix.run, &fix.fish].into_iter().flatten().any(|run| form.is_match(run));
        let blocks = HAND_WRITTEN.iter().filter(|(form, _)| is_found(form));
        findings.extend(
            blocks.map(|(_, block)| format!("fix {number}: by hand this can do harm; write {{{{ {block} }}}}")),
        );
    }
    findings
}

fn unknown_names(pattern: &Pattern) -> Vec<String> {
    let context = Arc::new(Context::new(ShellState { cwd: "/".into(), ..ShellState::default() }));
    let failure = &Failure::default();
    let line = Line::parse("true");
    let record = &TrackRecord::default();
    let site = CommandSite::whole(Command::new(line.clone(), 0), 1, &context);
    let analysis = &LineAnalysis::of(failure, line);
    let input = MatchInput::new(failure, analysis, "", &context, record);
    let scope = Scope::new(&Arc::new(pattern.clone()), &Values::new(), &input, Arc::new(site));
    scope
        .unknown_names(pattern)
        .iter()
        .map(|name| format!("there is no capture, `let` or fact called `{name}`"))
        .collect()
}

fn warnings(entry: &Entry, pattern: &Pattern, library: &Library) -> Vec<String> {
    let when = &pattern.when;
    let is_unfiltered =
        !entry.has_literals() && when.program.is_empty() && when.exit.is_empty() && when.command.is_none();
    let checks = [
        (pattern.examples.is_empty(), "it has no example"),
        (pattern.examples.iter().any(|example| example.fix.is_none()), "an example does not state its `fix`"),
        (is_unfiltered, "it is tried on every failure; give each `output` some fixed words, or name a `program`"),
    ];
    let found = checks.into_iter().filter(|(applies, _)| *applies).map(|(_, warning)| warning.to_owned());
    let unknown = pattern.beats.iter().filter(|id| library.find(id).is_none());
    found.chain(unknown.map(|id| format!("it beats {id}, and there is no such pattern"))).collect()
}
