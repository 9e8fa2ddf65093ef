//! A model's wording for a drafted pattern, which is kept only if it passes the same tests as a built-in one.

use anyhow::{Context, Result, anyhow, ensure};
use regex::Regex;

use super::error_regex::literal;
use cyx_core::text::printable;
use cyx_engine::diagnose;
use cyx_engine::pattern::{self, Example, Library, OneOrMany, Pattern};

const MAX_TEXT_LEN: usize = 300;

/// The draft with the proposal in it, or why that is refused.
pub fn amended(draft: &Pattern, cause: &str, regex: &str, library: &Library) -> Result<Pattern> {
    ensure!(cause.len().max(regex.len()) <= MAX_TEXT_LEN, "each may have {MAX_TEXT_LEN} bytes");
    ensure!(!cause.trim().is_empty(), "the cause is empty");
    let compiled = pattern::regex(regex, "").map_err(|why| anyhow!("the regex is wrong: {why}"))?;
    let mut amended = Pattern { cause: template(&printable(cause.trim()))?, ..draft.clone() };
    amended.when.output = OneOrMany(vec![regex.to_owned()]);
    for example in &draft.examples {
        let fires = pattern::regex(regex, &example.output).is_ok_and(|regex| regex.is_match(&example.output));
        ensure!(fires, "it does not match the error");
        let bare = Pattern { examples: Vec::new(), ..amended.clone() };
        let tried = diagnose::with_example(bare, example.clone()).context("it makes no valid pattern")?;
        ensure!(tried.examples[0].fix == example.fix, "it does not give the fix that worked; keep the named groups");
    }
    let is_matched = |example: &Example| compiled.is_match(&example.output);
    let mut others = library.entries.iter().filter(|entry| entry.id != draft.id);
    match others.find(|entry| entry.pattern().examples.iter().any(is_matched)) {
        Some(other) => Err(anyhow!("it also matches the error of {}", other.id)),
        None => Ok(amended),
    }
}

/// Only the names of captures may be filled in: an expression could read files.
fn template(cause: &str) -> Result<String> {
    let mut template = String::new();
    let mut consumed = 0;
    for capture in Regex::new(r"\{\{ *[a-z][a-z0-9_]* *\}\}")?.find_iter(cause) {
        template += &(literal(&cause[consumed..capture.start()]) + capture.as_str());
        consumed = capture.end();
    }
    Ok(template + &literal(&cause[consumed..]))
}
