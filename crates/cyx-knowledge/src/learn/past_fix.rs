//! What worked for a similar failure. Nobody may have reviewed it, so its risk is assessed, and it is shown only
//! in its project.

use std::ops::Range;
use std::sync::Arc;

use anyhow::Result;

use super::action::{Action, action};
use super::error_regex::{find_whole, literal};
use super::{LearnedPatterns, Stage};
use crate::recall::{Embedder, same_failures, search};
use crate::store::{Corpus, PastFix, Solved, Store};
use cyx_core::config::Paths;
use cyx_core::failure::{Failure, Fix, Risk, Solution, TrackRecord, signature};
use cyx_core::redact::placeholders;
use cyx_core::syntax::{Line, Link, expand_aliases};
use cyx_engine::context::{Context, project_top};
use cyx_engine::diagnose;
use cyx_engine::pattern::{FixTemplate, Library, Pattern, When};

/// Some of the best hits may be another project's.
const SPARE_HITS: usize = 4;
/// Where the middle of a long remedy was left out of the record.
const CLIPPED: &str = " […] ";

/// With the risk that the remedy has here and now.
pub fn with_risk(solved: Solved, context: &Context) -> PastFix {
    let Fix { risk, unknown_effects, .. } = risk_of_remedy(&solved.solution.remedy, &solved.solution.command, context);
    PastFix { solved, risk, unknown_effects }
}

/// The failed command at the remedy's end was the person's own idea, and does not count.
pub(super) fn risk_of_remedy(remedy: &str, command: &str, context: &Context) -> Fix {
    match remedy.starts_with(Solution::EDIT) {
        true => Fix::default(),
        false => diagnose::fix_of(before_retry(remedy, command).unwrap_or(remedy).into(), context),
    }
}

fn before_retry<'a>(remedy: &'a str, command: &str) -> Option<&'a str> {
    remedy.strip_suffix(command)?.strip_suffix(" && ")
}

/// The parts of a line between its outermost `&&`s.
pub(super) fn split_steps(line: &str) -> Vec<Range<usize>> {
    let pipelines = Line::parse(line).outline().unwrap_or_default();
    let mut steps = Vec::new();
    let mut start = 0;
    for next in pipelines.iter().filter(|pipeline| pipeline.link == Link::And) {
        if let Some(step) = line.get(start..next.span.start).and_then(|it| it.trim_end().strip_suffix("&&")) {
            steps.push(start..start + step.trim_end().len());
            start = next.span.start;
        }
    }
    steps.push(start..line.len());
    steps
}

/// The remedy as a fix for the command that has failed now, vetted as a pattern's is, with nobody to vouch for it.
///
/// None for an edit, for one that is destructive or not on record in full, and for one about another value.
pub fn remedy_as_fix(solution: &Solution, failure: &Failure, context: &Arc<Context>, paths: &Paths) -> Option<Fix> {
    let Solution { command, remedy, .. } = solution;
    let steps = Line::parse(before_retry(remedy, command).unwrap_or(remedy));
    if remedy.starts_with(Solution::EDIT)
        || steps.commands.iter().any(|step| matches!(action(step, &[]), Action::Edit(_)))
        || remedy.contains(CLIPPED)
        || placeholders(&steps.text).next().is_some()
        || risk_of_remedy(remedy, command, context).risk == Risk::Destructive
    {
        return None;
    }
    let try_template = |when: When, run: String| {
        let fixes = vec![FixTemplate { run: Some(run), ..FixTemplate::default() }];
        let library = Library::of(Pattern { id: "recall".into(), when, fixes, ..Pattern::default() })?;
        let diagnosis = diagnose::diagnose(failure, &library, context, &TrackRecord::default()).diagnosis?;
        diagnosis.fixes.into_iter().find(|fix| fix.command.is_some() && fix.risk != Risk::Destructive)
    };
    // Its pattern knows which values vary and how the command was corrected, if the error is worded as it was.
    let pattern = solution.pattern.as_ref().and_then(|id| read_pattern(id, paths));
    let learned = pattern.and_then(|pattern| Some((pattern.fixes.first()?.run.clone()?, pattern.when)));
    if let Some(fix) = learned.clone().and_then(|(run, when)| try_template(when, run)) {
        return Some(fix);
    }
    let failed = expand_aliases(&failure.command, &context.state.aliases);
    let any_failure = When { command: Some(".".into()), ..When::default() };
    if before_retry(remedy, command).is_some() {
        let steps = with_new_values(&steps, solution, &failed, &failure.output)?;
        try_template(any_failure, steps + " && {{ command }}")
    } else {
        // A correction fits only the program that it was made for. One that needs a value from the error is withheld.
        let (run, when) = learned?;
        try_template(When { program: when.program, ..any_failure }, run)
    }
}

/// Reads only its own file, since the prompt is waiting.
fn read_pattern(id: &str, paths: &Paths) -> Option<Pattern> {
    let files = [Stage::Pending, Stage::Approved].map(|stage| LearnedPatterns(paths).file(stage, id));
    let text = files.iter().find_map(|file| std::fs::read_to_string(file).ok())?;
    // `cyx learn` tells of a file that cannot be parsed.
    serde_saphyr::from_str::<Vec<Pattern>>(&text).ok()?.pop()
}

/// The steps as a template. An argument that they took from the old command comes from the new one, if that has the
/// same form. None where they name a value of the old failure that this one lacks.
fn with_new_values(steps: &Line, old: &Solution, failed: &Line, output: &str) -> Option<String> {
    let old_line = Line::parse(&old.command);
    let old_command = old_line.main_command()?;
    let new_command = failed.main_command()?;
    let old_args = old_command.args();
    let new_args = new_command.args();
    let is_option = |arg: &str| arg.starts_with('-');
    let has_same_form = old_command.name() == new_command.name()
        && old_args.len() == new_args.len()
        && old_args.iter().zip(&new_args).all(|(old, new)| old == new || !(is_option(old) || is_option(new)));
    let mut template = String::new();
    let mut consumed = 0;
    for step in &steps.commands {
        let args = step.words.iter().skip(step.programs.last().map_or(usize::MAX, |program| program + 1));
        for (at, word) in args.enumerate() {
            let text = word.text.as_str();
            let place = old_args.iter().position(|arg| *arg == text);
            let is_quoted = ['\'', '"', '`'].iter().any(|quote| old.error.contains(&format!("{quote}{text}{quote}")));
            let may_be_subcommand = at == 0 && text.chars().all(char::is_alphabetic);
            let is_value = match may_be_subcommand {
                true => place > Some(0) || is_quoted,
                false => !is_option(text) && (place.is_some() || find_whole(text, &old.error).is_some()),
            };
            if !is_value || new_args.contains(&text) || (place.is_none() && find_whole(text, output).is_some()) {
                continue;
            }
            template += &literal(steps.text.get(consumed..word.span.start)?);
            template += &format!("{{{{ command.args[{}] }}}}", place.filter(|_| has_same_form)?);
            consumed = word.span.end;
        }
    }
    Some(template + &literal(&steps.text[consumed..]))
}

/// Whether it was learned in this project, or the person has approved its pattern.
pub fn is_for_here(solution: &Solution, context: &Context, paths: &Paths) -> bool {
    solution.pattern.as_ref().is_some_and(|id| LearnedPatterns(paths).file(Stage::Approved, id).exists())
        || solution.project.as_ref() == Some(&project_top(&context.state))
}

/// Solved failures that are surely like this one, best first.
pub fn seen_before(
    store: &Store,
    failure: &Failure,
    (context, paths): (&Context, &Paths),
    embedder: Option<&Embedder>,
    limit: usize,
) -> Result<Vec<PastFix>> {
    let signature = signature(&failure.command, failure.error());
    let hits =
        same_failures(store, &signature, search(store, Corpus::Solved, &signature, embedder, limit + SPARE_HITS)?);
    let solved = hits.iter().map(|hit| store.solved(hit.id)).collect::<Result<Vec<_>>>()?;
    let shown = solved.into_iter().filter(|solved| is_for_here(&solved.solution, context, paths)).take(limit);
    Ok(shown.map(|solved| with_risk(solved, context)).collect())
}
