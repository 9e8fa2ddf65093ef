//! From a [`Failure`] to its [`Diagnosis`]: the one path that every way into cyx takes.
//!
//! A reading of the line says which commands may have failed, and the gate whether that deserves an answer. The
//! prefilter names candidates, their regexes confirm them, and the best one with a fix that passes vetting answers.

mod effects;
mod examples;
mod fixes;
mod gate;
#[cfg(test)]
mod library_tests;
mod lint;
pub mod log;
mod matching;
mod prefixes;
mod reading;
mod recorder;
mod rules;
mod sources;
mod suggestion;
mod template;
mod vet;

use std::sync::Arc;

use crate::context::Context;
use crate::failure::{Diagnosis, Failure, Fix, TrackRecord};
use crate::pattern::{Haystack, Library};
use crate::syntax::{Line, Simple, expand_aliases};
use effects::Effect;
use reading::Reading;

pub use examples::{answers, at_example_home, with_example};
pub use gate::{Standing, is_unmistakable, standing};
pub use lint::test;
pub use recorder::{Recorder, Recording};
pub use sources::{sources, sources_here};

/// A failure made ready for matching.
struct Case<'a> {
    failure: &'a Failure,
    reading: &'a Reading,
    output: Haystack<'a>,
    context: &'a Arc<Context>,
    /// Only patterns about this launcher may answer.
    only: Option<&'a Simple>,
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
    let reading = Reading::of(failure, expand_aliases(&failure.command, &context.state.aliases));
    let (output, only) = match gate::judge(failure, &reading) {
        Standing::Ignored => return None,
        Standing::Ordinary => (prefixes::strip(&failure.output), None),
        Standing::Narrowed { output, launcher } => (output, launcher.map(|at| &reading.line.commands[at])),
    };
    let case = Case { failure, reading: &reading, output: Haystack::new(&output), context, only, record };
    let candidates = library.prefilter.candidates(&output).into_iter().map(|index| &library.entries[index]);
    let typed = Haystack::new(&reading.line.text);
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
