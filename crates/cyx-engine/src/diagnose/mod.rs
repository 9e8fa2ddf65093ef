//! From a [`Failure`] to its [`Diagnosis`].
//!
//! [`admit`] works out which commands of the line may have failed, and whether that deserves an answer. In
//! [`Admitted::diagnose`] the prefilter names candidates, their regexes confirm them, and the best one with a fix that
//! passes vetting answers.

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

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::context::Context;
use crate::pattern::{Haystack, Library};
use analysis::LineAnalysis;
use cyx_core::failure::{Diagnosis, Failure, Fix, IgnoreReason, NearMiss, TrackRecord};
use cyx_core::syntax::{Line, SimpleCommand, expand_aliases};
use effects::Effect;
use gate::Evidence;

pub use examples::{answers, at_example_home, with_example};
pub use gate::ends_with_error;
pub use lint::test;
pub use recorder::{Recorder, Recording};
pub use sources::{LibraryCache, sources, sources_here};

/// A failure made ready for matching.
struct MatchInput<'a> {
    failure: &'a Failure,
    analysis: &'a LineAnalysis,
    output: Haystack<'a>,
    context: &'a Arc<Context>,
    /// Only patterns about this launcher may answer.
    only: Option<&'a SimpleCommand>,
    record: &'a TrackRecord,
    near_misses: RefCell<Vec<NearMiss>>,
}

impl MatchInput<'_> {
    fn note_near_miss(&self, pattern: &str, reason: String) {
        self.near_misses.borrow_mut().push(NearMiss { pattern: pattern.to_owned(), reason });
    }
}

/// A failure that has passed the gate.
pub struct Admitted<'a> {
    failure: &'a Failure,
    analysis: LineAnalysis,
    evidence: Evidence,
}

#[derive(Default)]
pub struct Finding {
    pub diagnosis: Option<Diagnosis>,
    /// In the order in which they were tried.
    pub near_misses: Vec<NearMiss>,
}

/// Reads no pattern and no file, so a status that is only an answer costs next to nothing.
pub fn admit<'a>(failure: &'a Failure, aliases: &BTreeMap<String, String>) -> Result<Admitted<'a>, IgnoreReason> {
    let analysis = LineAnalysis::of(failure, expand_aliases(&failure.command, aliases));
    let evidence = gate::check(failure, &analysis)?;
    Ok(Admitted { failure, analysis, evidence })
}

/// Both steps at once, whatever is muted. It is for trying patterns; a person's failure goes to `Diagnoser::assess`.
pub fn diagnose(failure: &Failure, library: &Library, context: &Arc<Context>, record: &TrackRecord) -> Finding {
    admit(failure, &context.state.aliases)
        .map_or_else(|_| Finding::default(), |it| it.diagnose(library, context, record))
}

impl Admitted<'_> {
    /// The part of the output that counts, where the rest is a file's text or another machine's.
    pub fn narrowed_output(&self) -> Option<&str> {
        match &self.evidence {
            Evidence::All => None,
            Evidence::Narrowed { output, .. } => Some(output),
        }
    }

    pub fn diagnose(&self, library: &Library, context: &Arc<Context>, record: &TrackRecord) -> Finding {
        let Self { failure, analysis, evidence } = self;
        let (output, only) = match evidence {
            Evidence::All => (&prefixes::strip(&failure.output), None),
            Evidence::Narrowed { output, launcher } => (output, launcher.map(|at| &analysis.line.commands[at])),
        };
        let case = MatchInput {
            failure,
            analysis,
            output: Haystack::new(output),
            context,
            only,
            record,
            near_misses: RefCell::default(),
        };
        let diagnosis = best_answer(&case, library);
        Finding { diagnosis, near_misses: case.near_misses.take() }
    }
}

fn best_answer(case: &MatchInput<'_>, library: &Library) -> Option<Diagnosis> {
    let candidates = library.prefilter.candidates(case.output.text).into_iter().map(|index| &library.entries[index]);
    let typed = Haystack::new(&case.analysis.line.text);
    let mut pool = candidates.filter_map(|entry| matching::screen(entry, case, &typed)).collect();
    let mut diagnosis = matching::first_answer(&mut pool, case, &|_| true, &mut |it| fixes::answer(it, case))?;
    // The fixes took such a manifest for an empty one, unless it is what the failure is about.
    let is_about_syntax = || {
        ["json", "toml", "pars"].iter().any(|word| {
            diagnosis.pattern.contains(word)
                || diagnosis.cause.to_lowercase().replace(".json", "").replace(".toml", "").contains(word)
        })
    };
    if let Some(cause) = case.context.malformed.get().filter(|_| !is_about_syntax()) {
        diagnosis.fixes = vec![Fix { note: Some(format!("{cause}; mend that first.")), ..Fix::default() }];
    }
    Some(diagnosis)
}

/// A line that no pattern wrote, with the risk that its effects give it.
pub fn fix_of(line: String, context: &Context) -> Fix {
    let effect = effects::worst(&Line::parse(&line), context);
    Fix { risk: effect.risk(), unknown_effects: effect == Effect::Unknown, command: Some(line), ..Fix::default() }
}
