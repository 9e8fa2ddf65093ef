//! Tidies what has been learned and remembered. All but the pruning is journalled, and can be reverted.

pub mod deep;
mod memories;
mod patterns;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::store::{Corpus, Id, Store, Time};
use cyx_core::config::{Paths, Settings, replace_file, replace_shared_file};
use cyx_core::text::counted;

/// The stored form. Later releases must go on reading it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "change", rename_all = "snake_case")]
enum Change {
    Merged {
        id: Id,
        into: Id,
    },
    Added {
        id: Id,
    },
    Flagged {
        id: Id,
        before: Vec<String>,
    },
    /// None stands for no file.
    File {
        path: PathBuf,
        before: Option<String>,
        after: Option<String>,
    },
}

#[derive(Default)]
pub struct Dream {
    /// For the person.
    pub done: Vec<String>,
    /// What is wrong, and only the person can fix.
    pub problems: Vec<String>,
    journal: Vec<Change>,
}

/// The part that needs no model, and then `more`. Files are written last, so a dry run leaves them alone.
pub fn dream(store: &Store, paths: &Paths, is_dry: bool, more: impl FnOnce(&mut Dream) -> Result<()>) -> Result<Dream> {
    let mut dream = Dream::default();
    if !is_dry {
        crate::learn::LearnedPatterns(paths).redact_drafts();
    }
    patterns::merge(paths, &mut dream)?;
    dream.problems = patterns::check(paths);
    // Other terminals wait for the transaction, so the slow comparison comes before it.
    let findings = memories::find_changes(&store.memories(Corpus::AllMemories)?);
    let work = || {
        memories::apply(store, findings, &mut dream)?;
        more(&mut dream)?;
        prune(store, paths, &mut dream)?;
        store.claim_dream(Time(i64::MAX))?;
        (!dream.journal.is_empty()).then(|| store.add_dream(&serde_json::to_string(&dream.journal)?)).transpose()
    };
    if is_dry { store.dry_run(work) } else { store.atomically(work) }?;
    for change in dream.journal.iter().filter(|_| !is_dry) {
        if let Change::File { path, before, after } = change {
            dream.problems.extend(
                replace_if_unchanged(path, before.as_deref(), after.as_deref()).err().map(|error| format!("{error:#}")),
            );
        }
    }
    Ok(dream)
}

fn prune(store: &Store, paths: &Paths, dream: &mut Dream) -> Result<()> {
    let Ok(days) = Settings::load(paths).retention().map_err(|problem| dream.problems.push(problem)) else {
        return Ok(());
    };
    let before = Time::days_ago(days);
    store.delete_dreams(before)?;
    let counts = [
        (store.delete_events(before)?, "event"),
        (store.delete_solved(before)?, "solved failure"),
        (store.delete_commits(before)?, "state"),
    ];
    let report_line =
        |(count, thing)| format!("Pruned {} older than {}.", counted(count, thing), counted(days as usize, "day"));
    dream.done.extend(counts.into_iter().filter(|(count, _)| *count > 0).map(report_line));
    Ok(())
}

/// Changes the file only if it still holds `from`. None stands for no file.
fn replace_if_unchanged(path: &PathBuf, from: Option<&str>, to: Option<&str>) -> Result<()> {
    let now = fs::read(path).ok();
    if now.as_deref() == to.map(str::as_bytes) {
        return Ok(());
    }
    anyhow::ensure!(
        now.as_deref() == from.map(str::as_bytes),
        "{} has changed since, and is left as it is",
        path.display()
    );
    let result = match to {
        // The notes of a project are for all who can read the project.
        Some(text) if path.ends_with(deep::AGENTS_FILE) => replace_shared_file(path, text.as_bytes()),
        Some(text) => replace_file(path, text.as_bytes()),
        None => fs::remove_file(path),
    };
    result.with_context(|| format!("cannot change {}", path.display()))
}

/// Takes back the last run that changed anything. None if there is none.
pub fn revert(store: &Store) -> Result<Option<Dream>> {
    store.atomically(|| {
        let Some(journal) = store.take_dream()? else { return Ok(None) };
        let mut dream = Dream::default();
        for change in serde_json::from_str::<Vec<Change>>(&journal)?.into_iter().rev() {
            match change {
                Change::File { path, before, after } => {
                    match replace_if_unchanged(&path, after.as_deref(), before.as_deref()) {
                        Ok(()) => dream.done.push(format!("Restored {}.", path.display())),
                        Err(error) => dream.problems.push(format!("{error:#}")),
                    }
                }
                other => dream.done.extend(memories::revert(store, other)?),
            }
        }
        Ok(Some(dream))
    })
}
