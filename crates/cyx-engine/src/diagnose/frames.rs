//! Finds the parts of an output that are not what ended the run: what tests printed, warnings, and steps that ended well.
//! `tables/frames.tsv` says how each tool frames them.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::analysis::LineAnalysis;
use super::{MatchInput, prefixes};
use crate::context::Context;
use crate::pattern::{Haystack, Tier};
use cyx_core::failure::looks_like_error;
use cyx_core::tables::{WordList, rows};

const TABLE: &str = include_str!("../../tables/frames.tsv");
const FILE_VIEWERS: WordList = WordList::named("file-viewers");

const MAX_PRINTED_FILES: usize = 4;
/// A kind of finding that has less than one in this many is not why the build failed, unless it comes first.
const MINOR_SHARE: usize = 5;

pub(crate) struct Frames {
    expected: Spans,
    asides: Spans,
    warnings: Spans,
    /// The lines of a compiler's findings that are few among many of other kinds.
    minor: Spans,
    thrown: Spans,
    survived: Spans,
    /// Where the last step that ended well has ended.
    step_end: usize,
    /// Where the last summary of a test run begins.
    tests_end: usize,
    /// The lines of the files that the line prints.
    printed: HashSet<String>,
}

/// Those of each regex, in order.
#[derive(Default)]
struct Spans(Vec<Vec<Range<usize>>>);

impl Spans {
    fn of(kind: &str, output: &Haystack<'_>) -> Self {
        let rows = rows(TABLE).filter_map(|row| row.strip_prefix(kind)?.strip_prefix('\t')?.split_once('\t'));
        let regexes = rows.filter(|(literal, _)| output.holds(literal)).filter_map(|(_, source)| output.regex(source));
        Self(regexes.map(|regex| regex.find_iter(output.text).map(|found| found.range()).collect()).collect())
    }

    fn contains(&self, at: usize) -> bool {
        let has_it = |spans: &Vec<Range<usize>>| {
            spans.get(spans.partition_point(|span| span.end <= at)).is_some_and(|span| span.contains(&at))
        };
        self.0.iter().any(has_it)
    }

    fn iter(&self) -> impl Iterator<Item = &Range<usize>> {
        self.0.iter().flatten()
    }
}

impl Frames {
    pub(crate) fn of(input: &MatchInput<'_>) -> Self {
        let output = &input.output;
        let text = output.text;
        let mut warnings = Spans::of("warning", output);
        for label in warnings.0.iter_mut().flatten() {
            *label = label.end..text[label.end..].find('\n').map_or(text.len(), |length| label.end + length);
        }
        let mut survived = Spans::of("crash", output);
        for crash in survived.0.iter_mut().flatten() {
            *crash = 0..crash.start + 1;
        }
        // A tool may finish its other work after an error, and tasks that run side by side end in any order.
        let last_error = || text.lines().rfind(|line| looks_like_error(line)).and_then(|line| text.rfind(line));
        let steps = Spans::of("step", output);
        let last_error = steps.iter().next().and_then(|_| last_error()).unwrap_or(0);
        let step_end = steps.iter().map(|step| step.end).filter(|end| *end <= last_error).max();
        let tests_end = Spans::of("tests", output).iter().map(|summary| summary.start).max();
        Self {
            expected: Spans::of("expected", output),
            asides: Spans::of("aside", output),
            minor: minor_findings(output),
            warnings,
            survived,
            thrown: tests_end.map(|_| Spans::of("thrown", output)).unwrap_or_default(),
            step_end: step_end.filter(|_| !prefixes::is_interleaved(&input.failure.output)).unwrap_or(0),
            tests_end: tests_end.unwrap_or(0),
            printed: printed_lines(input.analysis, input.context),
        }
    }

    /// Why a match is not the error that ended the run, if it is not. `line` is its first line. People may write a pattern
    /// for what their own tests print, so theirs are let through.
    pub(crate) fn excuse(&self, found: Range<usize>, line: &str, tier: Tier) -> Option<&'static str> {
        if self.expected.contains(found.start) {
            return Some("it is what a test expected");
        } else if tier <= Tier::User {
            return None;
        } else if self.printed.contains(line) {
            return Some("it is in a file that was printed");
        } else if self.asides.contains(found.start) {
            return Some("it is in a test's name, output or assertion, or in an error that was ignored");
        }
        // A regex may start at a test's heading, and run on to its error.
        self.excuse_at(found.end.saturating_sub(1).max(found.start)).and(self.excuse_at(found.start))
    }

    fn excuse_at(&self, at: usize) -> Option<&'static str> {
        if at < self.step_end {
            Some("it is from a step that ended well")
        } else if self.warnings.contains(at) {
            Some("it is only a warning")
        } else if self.minor.contains(at) {
            Some("it is one of many errors, of which most have another cause")
        } else if self.survived.contains(at) {
            Some("the program went on after it, and ended on a bug of its own")
        } else if at < self.tests_end && !self.thrown.contains(at) {
            Some("a test printed it, and the run went on")
        } else {
            None
        }
    }
}

/// A cause that brings other errors about, such as a missing package, is reported before them.
fn minor_findings(output: &Haystack<'_>) -> Spans {
    let text = output.text;
    let mut findings = Spans::of("finding", output);
    for codes in &mut findings.0 {
        let mut counts = HashMap::<&str, usize>::new();
        codes.iter().for_each(|code| *counts.entry(&text[code.clone()]).or_default() += 1);
        let first = codes.first().map(|code| &text[code.clone()]);
        let total = codes.len();
        codes.retain(|code| Some(&text[code.clone()]) != first && counts[&text[code.clone()]] * MINOR_SHARE < total);
        for code in codes {
            let start = text[..code.start].rfind('\n').map_or(0, |newline| newline + 1);
            *code = start..text[code.end..].find('\n').map_or(text.len(), |length| code.end + length);
        }
    }
    findings
}

/// A log that the line itself wrote, as in `make >log || tail log`, is its own output.
fn printed_lines(analysis: &LineAnalysis, context: &Context) -> HashSet<String> {
    let commands = &analysis.line.commands;
    let is_written = |file: &&str| {
        commands.iter().any(|it| {
            it.redirections.iter().any(|(_, target)| target.text == *file)
                || (it.name() == "tee" && it.args().contains(file))
        })
    };
    let viewed = commands.iter().filter(|it| FILE_VIEWERS.contains(it.name())).flat_map(|it| it.operands());
    let texts: Vec<_> = viewed
        .filter(|file| !is_written(file) && context.is_file(file))
        .take(MAX_PRINTED_FILES)
        .filter_map(|file| context.read(file))
        .collect();
    texts
        .iter()
        .flat_map(|text| text.lines())
        .filter(|line| !line.is_empty())
        .map(|line| line.trim_end().to_owned())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_has_a_known_kind_a_lower_case_literal_and_a_regex() {
        for row in rows(TABLE) {
            let [kind, literal, regex] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
            let kinds = ["expected", "aside", "warning", "step", "tests", "thrown", "crash", "finding"];
            assert!(kinds.contains(&kind), "{row}");
            assert_eq!(literal, literal.to_ascii_lowercase());
            crate::pattern::regex(regex, "").unwrap();
        }
    }
}
