//! A first version of a pattern, from one failure and no lesson, for its author to finish.

use std::ops::Range;

use super::error_regex::{ErrorRegex, error_regex, find_whole, literal, name_words};
use super::line_words::Wording;
use cyx_core::failure::{Failure, error_lines};
use cyx_core::redact::Redactor;
use cyx_core::state::ShellState;
use cyx_core::syntax::{Line, is_plain};
use cyx_engine::diagnose::{at_example_home, with_example};
use cyx_engine::pattern::{Example, FixTemplate, Library, OneOrMany, Pattern, When};

const EXAMPLE_LINES_BEFORE: usize = 2;
const EXAMPLE_LINES: usize = 6;

/// `remedy` is what fixes it, before the retry. None if the failure printed nothing to match.
pub fn draft(
    failure: &Failure,
    id: Option<String>,
    remedy: Option<&str>,
    home: &str,
    library: &Library,
) -> Option<Pattern> {
    let mut redactor = Redactor::new(&ShellState::inherited());
    let [output, command] =
        [&failure.output, &failure.command].map(|text| at_example_home(&redactor.scrub(text), home));
    let error = *error_lines(&output, &command).first()?;
    let line = Line::parse(&command);
    let (program, args) = line.main_command().map(|simple| (simple.name(), simple.args())).unwrap_or_default();
    // The first argument is usually a subcommand, and so part of what the error is.
    let values: Vec<_> = args.into_iter().skip(1).filter(|arg| is_plain(arg) && !arg.starts_with('-')).collect();
    let captures = captures(error, &values);
    let ErrorRegex { regex, cause, .. } =
        error_regex(error, &captures, &Wording { values: &values, ..Wording::default() });

    let fill = |word: &str| match captures.iter().find(|(span, _)| error[span.clone()] == *word) {
        Some((_, name)) => format!("{{{{ {name} }}}}"),
        None => literal(word),
    };
    let run = redactor.scrub(remedy.unwrap_or("<fix>")).split(' ').map(fill).collect::<Vec<_>>().join(" ");
    let retry = if command.is_empty() { "" } else { " && {{ command }}" };
    let without_values = values.iter().fold(error.to_owned(), |text, value| text.replace(value, ""));
    let mut pattern = Pattern {
        id: id.unwrap_or_else(|| free_id(program, &without_values, library)),
        when: When { output: OneOrMany(vec![regex]), ..When::default() },
        cause,
        fixes: vec![FixTemplate { run: Some(run + retry), ..FixTemplate::default() }],
        ..Pattern::default()
    };
    pattern.when.program.0.extend(Some(program.to_owned()).filter(|program| !program.is_empty()));

    let lines: Vec<_> = output.lines().filter(|line| !line.trim().is_empty()).collect();
    let first = lines.iter().position(|line| line.trim() == error)?.saturating_sub(EXAMPLE_LINES_BEFORE);
    let output = lines[first..].iter().take(EXAMPLE_LINES).flat_map(|line| [line, "\n"]).collect();
    with_example(pattern, Example { command, exit: Some(failure.exit_code), output, ..Example::default() })
}

/// Where the values stand in the error, in order and apart, each with a name.
fn captures(error: &str, values: &[&str]) -> Vec<(Range<usize>, String)> {
    let mut spans: Vec<_> = values.iter().filter_map(|value| find_whole(value, error)).collect();
    spans.sort_by_key(|span| span.start);
    spans.dedup_by(|later, earlier| later.start < earlier.end);
    spans.into_iter().zip(["name".to_owned()].into_iter().chain((2..).map(|number| format!("name{number}")))).collect()
}

fn free_id(program: &str, error: &str, library: &Library) -> String {
    let area: String = program.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').collect();
    let or = |text: String, default: &str| if text.is_empty() { default.to_owned() } else { text.to_lowercase() };
    let id = format!("{}/{}", or(area, "mine"), or(name_words(error, program).join("-"), "failure"));
    let mut choices = std::iter::once(id.clone()).chain((2..).map(|number| format!("{id}-{number}")));
    choices.find(|id| library.find(id).is_none()).unwrap_or_default()
}
