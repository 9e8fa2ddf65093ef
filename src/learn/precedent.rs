//! What worked for a similar failure. Nobody may have reviewed it, so it is vetted, and kept to its project.

use anyhow::Result;

use super::{Notebook, Stage};
use crate::config::Paths;
use crate::context::{Context, project_top};
use crate::diagnose;
use crate::failure::{Failure, Fix, Solution, signature};
use crate::recall::{Embedder, same_failures, search};
use crate::store::{Corpus, Precedent, Solved, Store};

/// Some of the best hits may be another project's.
const SPARE_HITS: usize = 4;

/// With the risk that the remedy has here and now. The failed command at its end was the person's own idea.
pub fn vetted(solved: Solved, context: &Context) -> Precedent {
    let Solution { command, remedy, .. } = &solved.solution;
    let steps = remedy.strip_suffix(command.as_str()).and_then(|it| it.strip_suffix(" && ")).unwrap_or(remedy);
    let Fix { risk, unknown_effects, .. } = match remedy.starts_with(Solution::EDIT) {
        true => Fix::default(),
        false => diagnose::fix_of(steps.into(), context),
    };
    Precedent { solved, risk, unknown_effects }
}

/// Whether it was learned in this project, or the person has approved its pattern.
pub fn is_for_here(solution: &Solution, context: &Context, paths: &Paths) -> bool {
    solution.pattern.as_ref().is_some_and(|id| Notebook(paths).file(Stage::Approved, id).exists())
        || solution.project.as_ref() == Some(&project_top(&context.state))
}

/// Solved failures that are surely like this one, best first.
pub fn seen_before(
    store: &Store,
    failure: &Failure,
    (context, paths): (&Context, &Paths),
    embedder: Option<&Embedder>,
    most: usize,
) -> Result<Vec<Precedent>> {
    let signature = signature(&failure.command, failure.error());
    let hits =
        same_failures(store, &signature, search(store, Corpus::Solved, &signature, embedder, most + SPARE_HITS)?);
    let solved = hits.iter().map(|hit| store.solved(hit.id)).collect::<Result<Vec<_>>>()?;
    let shown = solved.into_iter().filter(|solved| is_for_here(&solved.solution, context, paths)).take(most);
    Ok(shown.map(|solved| vetted(solved, context)).collect())
}
