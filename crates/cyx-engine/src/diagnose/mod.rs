//! From a [`Failure`] to its [`Diagnosis`].
//!
//! [`triage`] works out which commands of the line may have failed, and whether that deserves an answer. In
//! [`Triaged::diagnose`] the prefilter names candidates, their regexes confirm them, and the best one with a fix that
//! passes vetting answers.

mod analysis;
mod capture;
pub mod ci_log;
mod coverage;
mod duplicates;
mod effects;
mod examples;
mod fixes;
mod frames;
#[cfg(test)]
mod library_tests;
mod lint;
mod matching;
mod prefixes;
mod recorder;
pub mod repair;
mod rules;
mod sources;
mod suggestion;
mod template;
mod translation;
mod triage;
mod vet;
mod wrapping;

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::context::Context;
use crate::pattern::{Haystack, Library};
use analysis::{InnerLine, LineAnalysis};
use cyx_core::failure::{Diagnosis, Failure, Fix, IgnoreReason, NearMiss, TrackRecord};
use cyx_core::syntax::{Line, SimpleCommand, expand_aliases};
use effects::Effect;
use frames::Frames;
use triage::OutputScope;

pub(crate) use effects::is_opaque;
pub use examples::{answers, at_example_home, with_example};
pub use lint::test;
pub use prefixes::strip as without_line_prefixes;
pub use recorder::{Recorder, Recording};
pub use sources::{LibraryCache, sources, sources_here};
pub use template::References;
pub use triage::ends_with_error;

/// A failure made ready for matching.
struct MatchInput<'a> {
    failure: &'a Failure,
    analysis: &'a LineAnalysis,
    output: Haystack<'a>,
    context: &'a Arc<Context>,
    /// Only patterns about this launcher may answer.
    launcher_filter: Option<&'a SimpleCommand>,
    record: &'a TrackRecord,
    near_misses: RefCell<Vec<NearMiss>>,
    /// These two are worked out only once a pattern needs them.
    frames: OnceCell<Frames>,
    inner_lines: OnceCell<Vec<InnerLine>>,
}

impl<'a> MatchInput<'a> {
    fn new(
        failure: &'a Failure,
        analysis: &'a LineAnalysis,
        output: &'a str,
        context: &'a Arc<Context>,
        record: &'a TrackRecord,
    ) -> Self {
        Self {
            failure,
            analysis,
            output: Haystack::new(output),
            context,
            launcher_filter: None,
            record,
            near_misses: RefCell::default(),
            frames: OnceCell::new(),
            inner_lines: OnceCell::new(),
        }
    }

    fn frames(&self) -> &Frames {
        self.frames.get_or_init(|| Frames::of(self))
    }

    fn inner_lines(&self) -> &[InnerLine] {
        self.inner_lines.get_or_init(|| self.analysis.inner_lines(self.output.text, self.context))
    }

    fn note_near_miss(&self, pattern: &str, reason: String) {
        self.near_misses.borrow_mut().push(NearMiss { pattern: pattern.to_owned(), reason });
    }
}

/// A failure that is worth diagnosing.
pub struct Triaged<'a> {
    failure: Cow<'a, Failure>,
    analysis: LineAnalysis,
    scope: OutputScope,
}

#[derive(Default)]
pub struct Finding {
    pub diagnosis: Option<Diagnosis>,
    /// In the order in which they were tried.
    pub near_misses: Vec<NearMiss>,
}

/// Reads no pattern and no file, so a status that is only an answer costs next to nothing.
pub fn triage<'a>(failure: &'a Failure, aliases: &BTreeMap<String, String>) -> Result<Triaged<'a>, IgnoreReason> {
    let line = expand_aliases(&failure.command, aliases);
    let failure = triage::with_failed_status(failure, &line).ok_or(IgnoreReason::Succeeded)?;
    let analysis = LineAnalysis::of(&failure, line);
    let scope = triage::check(&failure, &analysis)?;
    Ok(Triaged { failure, analysis, scope })
}

/// Both steps at once, whatever is muted. It is for trying patterns; a person's failure goes to `Diagnoser::assess`.
pub fn diagnose(failure: &Failure, library: &Library, context: &Arc<Context>, record: &TrackRecord) -> Finding {
    triage(failure, &context.state.aliases)
        .map_or_else(|_| Finding::default(), |it| it.diagnose(library, context, record))
}

impl Triaged<'_> {
    /// For a pipeline that ended with 0, with the status of the command in it that failed.
    pub fn failure(&self) -> &Failure {
        &self.failure
    }

    /// Where in the line the last command that may have failed begins.
    pub fn last_suspect_at(&self) -> Option<usize> {
        Some(self.analysis.simple(self.analysis.suspects.last()?).words.first()?.span.start)
    }

    /// The part of the output that counts, where the rest is a file's text or another machine's.
    pub fn narrowed_output(&self) -> Option<&str> {
        match &self.scope {
            OutputScope::All => None,
            OutputScope::Narrowed { output, .. } => Some(output),
        }
    }

    pub fn diagnose(&self, library: &Library, context: &Arc<Context>, record: &TrackRecord) -> Finding {
        // Each reading is triaged again, since triage reads the shell's errors too.
        translation::english_readings(&self.failure, &self.analysis.line, context)
            .iter()
            .filter_map(|it| Some(triage(it, &context.state.aliases).ok()?.diagnose_text(library, context, record)))
            .find(|finding| finding.diagnosis.is_some())
            .unwrap_or_else(|| self.diagnose_text(library, context, record))
    }

    fn diagnose_text(&self, library: &Library, context: &Arc<Context>, record: &TrackRecord) -> Finding {
        let Self { failure, analysis, scope } = self;
        let (output, launcher_filter) = match scope {
            OutputScope::All => (&prefixes::strip(&failure.output), None),
            OutputScope::Narrowed { output, launcher } => (output, launcher.map(|at| &analysis.line.commands[at])),
        };
        let find = |output: &str| {
            let input = MatchInput { launcher_filter, ..MatchInput::new(failure, analysis, output, context, record) };
            Finding { diagnosis: best_answer(&input, library), near_misses: input.near_misses.take() }
        };
        let Finding { diagnosis, near_misses } = find(output);
        // A pattern that was refused on the lines as they came gets no second chance, unless the break was the reason.
        let refusals = near_misses.iter().filter(|miss| !miss.reason.contains(template::HOLDS_LINE_BREAK));
        let needs_the_join = |it: &Diagnosis| {
            !output.contains(&it.matched_line) && refusals.clone().all(|miss| miss.pattern != it.pattern)
        };
        let rejoined = || wrapping::readings(output).iter().find_map(|it| find(it).diagnosis.filter(needs_the_join));
        Finding { diagnosis: diagnosis.or_else(rejoined), near_misses }
    }
}

fn best_answer(input: &MatchInput<'_>, library: &Library) -> Option<Diagnosis> {
    let candidates = library.prefilter.candidates(input.output.text).into_iter().map(|index| &library.entries[index]);
    let typed = Haystack::new(&input.analysis.typed);
    let mut pool = candidates.filter_map(|entry| matching::prescreen(entry, input, &typed)).collect();
    let mut diagnosis = matching::first_answer(&mut pool, input, &|_| true, &mut |it| fixes::answer(it, input))?;
    // A manifest that does not parse was read as empty, so the fixes may be wrong, unless the failure is about its
    // syntax.
    let is_about_syntax = || {
        ["json", "toml", "pars"].iter().any(|word| {
            diagnosis.pattern.contains(word)
                || diagnosis.cause.to_lowercase().replace(".json", "").replace(".toml", "").contains(word)
        })
    };
    if let Some(cause) = input.context.malformed.get().filter(|_| !is_about_syntax()) {
        diagnosis.fixes = vec![Fix { note: Some(format!("{cause}; mend that first.")), ..Fix::default() }];
    }
    Some(diagnosis)
}

/// A line that no pattern wrote, with the risk that its effects give it.
pub fn fix_of(line: String, context: &Context) -> Fix {
    let effect = effects::worst(&Line::parse(&line), context);
    Fix { risk: effect.risk(), unknown_effects: effect == Effect::Unknown, command: Some(line), ..Fix::default() }
}
