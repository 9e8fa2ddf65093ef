use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::json;

use super::memory_context::MemoryContext;
use super::output::{print, print_json};
use cyx_core::text::{clipped, printable};
use cyx_knowledge::memory::Memories;
use cyx_knowledge::store::Commit;

/// Show, compare or revert the agent's working state
///
/// It is committed after each turn, and a new `cyx ask` starts from the latest.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List this project's states, newest first
    Log {
        /// The most to show
        #[arg(long, value_name = "N", default_value_t = 20)]
        limit: u32,
    },
    /// Print one (the default)
    Show {
        /// Its hash, or the start of it; the latest if left out
        hash: Option<String>,
    },
    /// Print what differs between two; without hashes, what the latest changed
    Diff {
        /// The earlier one
        from: Option<String>,
        /// The later one; the latest if left out
        to: Option<String>,
    },
    /// Make an earlier one the latest; no file is changed
    Revert {
        /// Its hash; the parent of the latest if left out
        hash: Option<String>,
    },
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let context = MemoryContext::here()?;
        let memories = context.memories(None);
        let json = self.json;
        let named =
            |hash: Option<String>| hash.map_or_else(|| memories.latest_state(), |hash| memories.state(&hash).map(Some));
        let parent = |commit: &Commit| memories.state(commit.parent.as_deref()?).ok();
        match self.action.unwrap_or(Action::Show { hash: None }) {
            Action::Log { limit } => log(&context.store.commits(&context.project, limit)?, json),
            Action::Show { hash } => show(&memories, named(hash)?, json),
            Action::Diff { from, to } => {
                let to = named(to)?.unwrap_or_default();
                let from = if from.is_some() { named(from)? } else { parent(&to) };
                diff(&memories, &from.unwrap_or_default(), &to, json)
            }
            Action::Revert { hash } => {
                let wanted = if hash.is_some() { named(hash)? } else { named(None)?.as_ref().and_then(parent) };
                let wanted = wanted.context("there is no earlier state; `cyx state log` lists them")?;
                memories.commit("", "revert", |commit, _| commit.work = wanted.work)?;
                show(&memories, named(None)?, json)
            }
        }
    }
}

fn log(commits: &[Commit], json: bool) -> Result<ExitCode> {
    if json {
        return print_json(&json!({"states": commits}));
    } else if commits.is_empty() {
        eprintln!("This project has no state yet.");
    }
    let row = |Commit { hash, time, trigger, work, .. }: &Commit| {
        let about = if work.asked.is_empty() { &work.goal } else { &work.asked };
        format!("{hash}  {}  {trigger:11}{}\n", time.short(), printable(&clipped(about, 70)))
    };
    print(&commits.iter().map(row).collect::<String>())
}

fn show(memories: &Memories<'_>, commit: Option<Commit>, json: bool) -> Result<ExitCode> {
    if json {
        return print_json(&json!({"state": commit}));
    }
    let Some(commit) = commit else { return log(&[], false) };
    let mut rows = vec![("state", format!("{}, {}, {}", commit.hash, commit.time.short(), commit.trigger))];
    rows.extend(commit.parent.map(|parent| ("parent", parent)));
    rows.extend(Some(("session", commit.conversation)).filter(|(_, id)| !id.is_empty()));
    rows.extend(memories.work_rows(&commit.work)?);
    print(&rows.iter().map(|(name, text)| format!("{name:13}{}\n", printable(text))).collect::<String>())
}

fn diff(memories: &Memories<'_>, from: &Commit, to: &Commit, json: bool) -> Result<ExitCode> {
    let old = memories.work_rows(&from.work)?;
    let new = memories.work_rows(&to.work)?;
    let beyond = |one: &[(&'static str, String)], other: &[_]| {
        one.iter().filter(|row| !other.contains(*row)).cloned().collect::<Vec<_>>()
    };
    let removed = beyond(&old, &new);
    let added = beyond(&new, &old);
    if json {
        let entries = |rows: Vec<(&str, String)>| {
            rows.iter().map(|(part, text)| json!({"part": part, "text": text})).collect::<Vec<_>>()
        };
        return print_json(
            &json!({"from": from.hash, "to": to.hash, "removed": entries(removed), "added": entries(added)}),
        );
    }
    let signed = removed.iter().map(|row| ('-', row)).chain(added.iter().map(|row| ('+', row)));
    print(&signed.map(|(sign, (name, text))| format!("{sign} {name:13}{}\n", printable(text))).collect::<String>())
}
