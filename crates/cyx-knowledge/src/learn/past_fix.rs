//! What worked for a similar failure. Nobody may have reviewed it, so its risk is assessed, and it is shown only
//! in its project.

use anyhow::Result;

use super::{LearnedPatterns, Stage};
use crate::recall::{Embedder, same_failures, search};
use crate::store::{Corpus, PastFix, Solved, Store};
use cyx_core::config::Paths;
use cyx_core::failure::{Failure, Fix, Solution, signature};
use cyx_engine::context::{Context, project_top};
use cyx_engine::diagnose;

/// Some of the best hits may be another project's.
const SPARE_HITS: usize = 4;

/// With the risk that the remedy has here and now. The failed command at its end was the person's own idea.
pub fn with_risk(solved: Solved, context: &Context) -> PastFix {
    let Solution { command, remedy, .. } = &solved.solution;
    let steps = remedy.strip_suffix(command.as_str()).and_then(|it| it.strip_suffix(" && ")).unwrap_or(remedy);
    let Fix { risk, unknown_effects, .. } = match remedy.starts_with(Solution::EDIT) {
        true => Fix::default(),
        false => diagnose::fix_of(steps.into(), context),
    };
    PastFix { solved, risk, unknown_effects }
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
