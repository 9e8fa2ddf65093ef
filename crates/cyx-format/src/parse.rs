//! Reads a pattern file and refuses what could not run.

use regex_syntax::hir::{Class, Hir, HirKind};
use serde::de::DeserializeOwned;
use serde_saphyr::Spanned;

use super::literals::{self, AnyOf};
use super::pattern::Pattern;

const FORMAT: u32 = 1;
const MAX_REGEX_LEN: usize = 4096;
/// Bounds a regex with its repetitions written out, counted in characters and class ranges.
const MAX_REGEX_SIZE: usize = 40_000;
const MAX_TEMPLATE_LEN: usize = 4096;
const MAX_ALIAS_EVENTS: usize = 20_000;

/// A pattern that can run.
pub struct CompiledPattern {
    pub pattern: Pattern,
    pub line: u64,
    /// One of these is in any output that it matches; none if it has no such literal.
    pub literals: AnyOf,
    /// What each of its regexes needs, packed, a line for each.
    pub needs: String,
}

/// A pack's `pack.yaml`.
#[derive(serde::Deserialize)]
pub struct Manifest {
    pub name: String,
    #[serde(default)]
    pub description: String,
}

pub struct ParseError {
    pub line: u64,
    pub cause: String,
}

pub fn yaml<T: DeserializeOwned>(text: &str) -> Result<T, ParseError> {
    let options = serde_saphyr::options! {
        strict_booleans: true,
        with_snippet: false,
        alias_limits: serde_saphyr::alias_limits! { max_total_replayed_events: MAX_ALIAS_EVENTS },
    };
    serde_saphyr::from_str_with_options(text, options).map_err(|error| ParseError {
        line: error.location().map_or(1, |location| location.line()),
        cause: error.render_with_formatter(&serde_saphyr::UserMessageFormatter),
    })
}

/// A mistake in the YAML rejects the whole file; one in a regex or a template rejects only its pattern.
pub fn parse(text: &str) -> Vec<Result<CompiledPattern, ParseError>> {
    let entries = match yaml::<Option<Vec<Spanned<Pattern>>>>(text) {
        Ok(entries) => entries.unwrap_or_default(),
        Err(mistake) if text.lines().any(|line| line.starts_with("id:")) => {
            let cause = "a pattern file is a list; start each pattern with `- id:`".to_owned();
            return vec![Err(ParseError { cause, ..mistake })];
        }
        // The parser names the line before the tab.
        Err(mistake)
            if mistake.cause.contains("a tab")
                && let Some(at) = text.lines().position(is_indented_by_tab) =>
        {
            return vec![Err(ParseError {
                line: at as u64 + 1,
                cause: "YAML is indented with spaces, and here is a tab".into(),
            })];
        }
        Err(mistake) => return vec![Err(mistake)],
    };
    let checked = |entry: Spanned<Pattern>| {
        let line = entry.referenced.line();
        let pattern = entry.value;
        match check(&pattern) {
            Ok((literals, needs)) => Ok(CompiledPattern { pattern, line, literals, needs }),
            Err(cause) => Err(ParseError { line, cause: format!("{}: {cause}", pattern.id) }),
        }
    };
    entries.into_iter().map(checked).collect()
}

fn is_indented_by_tab(line: &str) -> bool {
    line.trim_start_matches(' ').starts_with('\t')
}

pub fn check(pattern: &Pattern) -> Result<(AnyOf, String), String> {
    let when = &pattern.when;
    let id_char = |c: char| c.is_ascii_alphanumeric() || "/-_.".contains(c);
    if pattern.format.is_some_and(|format| format > FORMAT) {
        return Err("it is written for a newer cyx; update cyx".into());
    } else if pattern.id.is_empty() || !pattern.id.chars().all(id_char) {
        return Err("an id is made of letters, digits and - _ . /, like git/push-no-upstream".into());
    } else if when.output.is_empty() && when.program.is_empty() && when.command.is_none() {
        return Err("`when` needs an `output`, a `program` or a `command`".into());
    } else if pattern.fixes.is_empty() || pattern.fixes.iter().any(|fix| fix.run.is_none() && fix.advice.is_none()) {
        return Err("it needs fixes, each with `run` or `advice`".into());
    }
    check_templates(pattern)?;
    let needs = pattern
        .regexes()
        .map(|regex| Ok(literals::needs(&checked_regex(regex)?)))
        .collect::<Result<Vec<_>, String>>()?;
    let best = needs[..when.output.len()].iter().map(|needs| needs.first().cloned());
    let lines = needs.iter().map(|needs| literals::packed(needs) + "\n");
    Ok((best.collect::<Option<Vec<_>>>().unwrap_or_default().concat(), lines.collect()))
}

fn check_templates(pattern: &Pattern) -> Result<(), String> {
    if pattern.templates().chain(pattern.expressions()).any(|text| text.len() > MAX_TEMPLATE_LEN) {
        return Err(format!("a template is longer than the limit of {MAX_TEMPLATE_LEN} bytes"));
    }
    let jinja = minijinja::Environment::empty();
    let mistake = |text: &str, error: minijinja::Error| {
        format!("{} in `{text}`", error.detail().map_or_else(|| error.kind().to_string(), str::to_owned))
    };
    for template in pattern.templates() {
        jinja.template_from_str(template).map_err(|error| mistake(template, error))?;
    }
    for expression in pattern.expressions() {
        jinja.compile_expression(expression).map_err(|error| mistake(expression, error))?;
    }
    Ok(())
}

fn checked_regex(regex: &str) -> Result<Hir, String> {
    if regex.len() > MAX_REGEX_LEN {
        return Err(format!("a regex is longer than the limit of {MAX_REGEX_LEN} bytes"));
    }
    let hir = literals::parse(regex).map_err(|error| match *error {
        regex_syntax::Error::Parse(error) => format!("{} in the regex `{regex}`", error.kind()),
        regex_syntax::Error::Translate(error) => format!("{} in the regex `{regex}`", error.kind()),
        other => other.to_string(),
    })?;
    if size(&hir) > MAX_REGEX_SIZE {
        return Err(format!("the regex `{regex}` is past the size limit; use + or * in place of large counts"));
    }
    Ok(hir)
}

fn size(hir: &Hir) -> usize {
    let node_size = match hir.kind() {
        HirKind::Literal(literal) => literal.0.len(),
        HirKind::Class(Class::Unicode(class)) => class.ranges().len() + 8,
        _ => 1,
    };
    let copies = match hir.kind() {
        HirKind::Repetition(repeated) => repeated.max.unwrap_or(repeated.min).max(1) as usize,
        _ => 1,
    };
    hir.kind().subs().iter().map(size).fold(node_size, usize::saturating_add).saturating_mul(copies)
}
