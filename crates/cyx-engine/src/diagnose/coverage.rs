//! What a pattern claims and no example shows. A built-in pattern fails on it, and a person's own is warned.

use std::collections::HashSet;

use super::prefixes;
use crate::pattern::{Example, Pattern, regex};
use cyx_core::failure::Fix;
use cyx_core::text::{self, terms};

/// Advice must have this many words that the error lacks, unless it has none in common with it.
const MIN_NEW_TERMS: usize = 3;

/// `stated` are the fixes that its examples state. `neighbours` are the patterns of its file, which may share a list of
/// regexes through a YAML anchor.
pub(crate) fn gaps(pattern: &Pattern, stated: &[Fix], neighbours: &[Pattern]) -> Vec<String> {
    let mut gaps = Vec::new();
    let is_shown = |source: &String| {
        let mut users = [pattern].into_iter().chain(neighbours).filter(|it| it.when.output.contains(source));
        users.any(|it| matches_any(source, &it.examples))
    };
    let unshown = pattern.when.output.iter().filter(|source| !is_shown(source));
    gaps.extend(unshown.map(|source| format!("no example matches the regex `{source}`")));

    let is_shown = |source: &String| {
        let mut users = [pattern].into_iter().chain(neighbours).filter(|it| it.when.unless.contains(source));
        users.any(|it| matches_any(source, &it.near_misses))
    };
    let unshown = pattern.when.unless.iter().filter(|source| !is_shown(source));
    gaps.extend(unshown.map(|source| format!("no near miss matches `unless` `{source}`")));

    let unstated = (1..).zip(&pattern.fixes).filter(|(_, fix)| stated.iter().all(|it| it.template != fix.key()));
    gaps.extend(unstated.map(|(number, _)| format!("no example states fix {number}, in `fix` or `later_fixes`")));
    gaps
}

fn matches_any(source: &str, examples: &[Example]) -> bool {
    examples.iter().any(|example| {
        let output = prefixes::strip(&text::plain(example.output.as_bytes(), None));
        regex(source, &output).is_ok_and(|regex| regex.is_match(&output))
    })
}

/// The stated fixes that tell the person nothing.
pub(crate) fn idle_fixes(pattern: &Pattern, stated: &[Fix]) -> Vec<String> {
    let known: HashSet<_> = pattern.examples.iter().flat_map(|it| it.output.lines()).flat_map(terms).collect();
    let is_idle = |fix: &&Fix| match (&fix.command, &fix.note) {
        (Some(command), _) => command.split(' ').filter(|word| !word.starts_with('-')).eq(["git", "status"]),
        (None, note) => {
            let (old, new): (Vec<_>, Vec<_>) =
                terms(note.as_deref().unwrap_or_default()).into_iter().partition(|term| known.contains(term));
            new.len() < MIN_NEW_TERMS.min(old.len())
        }
    };
    let mut findings: Vec<_> = stated
        .iter()
        .filter(is_idle)
        .filter_map(|fix| fix.command.as_ref().or(fix.note.as_ref()))
        .map(|text| format!("`{text}` adds nothing to the error; give a command, say something new, or delete it"))
        .collect();
    findings.dedup();
    findings
}

/// A source can be checked if it names a version, an issue, a repository or a page.
pub(crate) fn unsourced(pattern: &Pattern) -> Vec<String> {
    let is_checkable = |source: &str| match source.split_once(", ") {
        Some(("captured", tool)) => tool.contains(|c: char| c.is_ascii_digit()),
        Some(("documented", place)) => place.contains(|c: char| c.is_ascii_digit() || c == '/'),
        _ => false,
    };
    let examples = (1..).zip(&pattern.examples).filter(|(_, it)| !it.source.as_deref().is_some_and(is_checkable));
    let finding = |(number, _): (u32, _)| {
        format!(
            "example {number}: `source` must be `captured, TOOL VERSION`, or `documented, ` and a version, an issue or a path"
        )
    };
    examples.map(finding).collect()
}
