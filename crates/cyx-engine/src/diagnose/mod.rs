//! From a [`Failure`] to its [`Diagnosis`]: the one path that every way into cyx takes.
//!
//! A reading of the line says which commands may have failed, and the gate whether that deserves an answer. The
//! prefilter names candidates, their regexes confirm them, and the best one with a fix that passes vetting answers.

mod analysis;
mod capture;
pub mod ci_log;
mod duplicates;
mod effects;
mod examples;
mod fixes;
mod gate;
#[cfg(test)]
mod library_tests;
mod lint;
mod matching;
mod prefixes;
mod recorder;
mod rules;
mod sources;
mod suggestion;
mod template;
mod vet;

use std::sync::Arc;

use crate::context::Context;
use crate::pattern::{Haystack, Library};
use analysis::LineAnalysis;
use cyx_core::failure::{Diagnosis, Failure, Fix, TrackRecord};
use cyx_core::syntax::{Line, SimpleCommand, expand_aliases};
use effects::Effect;

pub use examples::{answers, at_example_home, with_example};
pub use gate::{Standing, ends_with_error, standing};
pub use lint::test;
pub use recorder::{Recorder, Recording};
pub use sources::{sources, sources_here};

/// A failure made ready for matching.
struct MatchInput<'a> {
    failure: &'a Failure,
    analysis: &'a LineAnalysis,
    output: Haystack<'a>,
    context: &'a Arc<Context>,
    /// Only patterns about this launcher may answer.
    only: Option<&'a SimpleCommand>,
    record: &'a TrackRecord,
}

/// Why patterns that came close did not answer, for their authors.
pub type Trace = Vec<String>;

pub struct Finding {
    pub diagnosis: Option<Diagnosis>,
    /// A pattern answered, though it may be muted.
    pub is_known: bool,
}

pub fn diagnose(
    failure: &Failure,
    library: &Library,
    context: &Arc<Context>,
    record: &TrackRecord,
    muted: &[String],
) -> Finding {
    // A muted pattern still takes its turn: a worse one must not speak in its place.
    let known = diagnose_traced(failure, library, context, record, &mut Trace::new());
    let speaks = |it: &Diagnosis| !muted.contains(&it.pattern) && !library.sources.muted.contains(&it.pattern);
    Finding { is_known: known.is_some(), diagnosis: known.filter(speaks) }
}

fn diagnose_traced(
    failure: &Failure,
    library: &Library,
    context: &Arc<Context>,
    record: &TrackRecord,
    trace: &mut Trace,
) -> Option<Diagnosis> {
    let analysis = LineAnalysis::of(failure, expand_aliases(&failure.command, &context.state.aliases));
    let (output, only) = match gate::judge(failure, &analysis) {
        Standing::Ignored => return None,
        Standing::Ordinary => (prefixes::strip(&failure.output), None),
        Standing::Narrowed { output, launcher } => (output, launcher.map(|at| &analysis.line.commands[at])),
    };
    let case = MatchInput { failure, analysis: &analysis, output: Haystack::new(&output), context, only, record };
    let candidates = library.prefilter.candidates(&output).into_iter().map(|index| &library.entries[index]);
    let typed = Haystack::new(&analysis.line.text);
    let mut pool = candidates.filter_map(|entry| matching::screen(entry, &case, &typed)).collect();
    let mut diagnosis = matching::first_answer(&mut pool, &case, &|_| true, &mut |it| fixes::answer(it, &case, trace))?;
    // The fixes took such a manifest for an empty one, unless it is what the failure is about.
    let is_about_syntax = || {
        ["json", "toml", "pars"].iter().any(|word| {
            diagnosis.pattern.contains(word)
                || diagnosis.cause.to_lowercase().replace(".json", "").replace(".toml", "").contains(word)
        })
    };
    if let Some(cause) = context.malformed.get().filter(|_| !is_about_syntax()) {
        diagnosis.fixes = vec![Fix { note: Some(format!("{cause}; mend that first.")), ..Fix::default() }];
    }
    Some(diagnosis)
}

/// A line that no pattern wrote, with the risk that its effects give it.
pub fn fix_of(line: String, context: &Context) -> Fix {
    let effect = effects::worst(&Line::parse(&line), context);
    Fix { risk: effect.risk(), unknown_effects: effect == Effect::Unknown, command: Some(line), ..Fix::default() }
}
