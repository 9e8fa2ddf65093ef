use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde_json::{Map, json};

use super::output::{print_either, term_style};
use super::{UsageError, recent};
use cyx_core::config::{Paths, Project, replace_shared_file};
use cyx_core::log::LogError;
use cyx_core::state::ShellState;
use cyx_core::text::{counted, printable};
use cyx_engine::pattern::Pattern;
use cyx_knowledge::learn::{LearnedPatterns, Stage};
use cyx_knowledge::store::Store;

/// Review the patterns that cyx has learned from your fixes
///
/// A learned pattern does nothing until you approve it.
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
    /// List them (the default)
    List,
    /// Approve, edit, reject or skip each pending one, or drop some of its steps
    Review {
        /// Their ids; all if left out
        ids: Vec<String>,
    },
    /// Put them to use, in open shells too
    Approve(Which),
    /// Put them out of use; they are not learned again
    Reject(Which),
    /// Copy approved ones to the project's .cyx/patterns/, or to a pack
    Export {
        /// Their ids; all if left out
        ids: Vec<String>,
        /// The folder of a pack, which is made if need be
        #[arg(long, value_name = "FOLDER")]
        pack: Option<PathBuf>,
    },
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Which {
    /// Their ids
    ids: Vec<String>,
    /// All that are pending
    #[arg(long)]
    all: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let paths = Paths::find()?;
        recent::flush(&paths);
        let learned = LearnedPatterns(&paths);
        let (which, stage, from) = match self.action.unwrap_or(Action::List) {
            Action::List => return list(&learned, self.json),
            Action::Review { .. } if self.json => {
                return Err(UsageError("a review asks, so it takes no --json".into()).into());
            }
            Action::Review { ids } => {
                return crate::ui::review(&learned, &ids, term_style(io::stderr())).map(|()| ExitCode::SUCCESS);
            }
            Action::Export { ids, pack } => return export(&learned, &ids, pack, self.json),
            Action::Approve(which) => (which, Stage::Approved, Stage::Rejected),
            Action::Reject(which) => (which, Stage::Rejected, Stage::Approved),
        };
        let stages = if which.all { &[Stage::Pending][..] } else { &[Stage::Pending, from, Stage::Retired] };
        let chosen = learned.select(stages, &which.ids)?;
        // All or none, where a file holds several.
        chosen.iter().try_for_each(|(pattern, file)| learned.read_alone(&pattern.id, None, file).map(drop))?;
        chosen.iter().try_for_each(|(pattern, file)| learned.move_to_stage(&pattern.id, None, file, stage))?;
        let ids: Vec<_> = chosen.iter().map(|(pattern, _)| &pattern.id).collect();
        let message: String = ids.iter().map(|id| format!("{id} is {}.\n", stage.name())).collect();
        print_either(self.json, &json!({stage.name(): ids}), &message)
    }
}

fn list(learned: &LearnedPatterns<'_>, json: bool) -> Result<ExitCode> {
    let mut rows = String::new();
    let mut stages = Map::new();
    let track = Store::peek(learned.0)
        .and_then(|store| store.track_record().or_warn("cannot read which fixes have worked"))
        .unwrap_or_default();
    for stage in Stage::ALL {
        let (patterns, problems) = learned.read(stage);
        problems.iter().for_each(|problem| eprintln!("cyx: {problem}"));
        let entry = |(pattern, file): &(Pattern, PathBuf)| {
            let fix = pattern.examples.last().and_then(|example| example.fix.as_deref());
            let fix = fix.or_else(|| pattern.fixes.iter().find_map(|fix| fix.run.as_deref().or(fix.advice.as_deref())));
            let (taken, worked) = track.counts(&pattern.id);
            let record = if taken > 0 {
                format!("  (worked {worked} of {})", counted(taken as usize, "time"))
            } else {
                String::new()
            };
            rows += &format!("{:9}{}  {}{record}\n", stage.name(), pattern.id, printable(fix.unwrap_or_default()));
            json!({"id": pattern.id, "cause": pattern.summary(), "fix": fix, "file": file, "taken": taken, "worked": worked})
        };
        stages.insert(stage.name().into(), patterns.iter().map(entry).collect());
    }
    if rows.is_empty() && !json {
        eprintln!("Nothing is learned yet. Mend a failure that got no fix, and cyx drafts a pattern from it.");
    }
    print_either(json, &stages, &rows)
}

fn export(learned: &LearnedPatterns<'_>, ids: &[String], pack: Option<PathBuf>, json: bool) -> Result<ExitCode> {
    let patterns = learned.select(&[Stage::Approved], ids)?;
    let project = Project::find(&ShellState::inherited().cwd, learned.0).filter(|_| pack.is_none());
    let folder = pack.clone().or_else(|| Some(project.as_ref()?.folder.join("patterns")));
    let folder = folder.context("this project has no .cyx/; run `cyx init`, or give --pack")?;
    if let Some(manifest) = pack.map(|pack| pack.join("pack.yaml")).filter(|it| !it.exists() && !patterns.is_empty()) {
        let name = std::path::absolute(&folder)?.file_name().map(|name| name.to_string_lossy().into_owned());
        replace_shared_file(
            &manifest,
            serde_saphyr::to_string(&json!({"name": name, "description": "Learned patterns"}))?.as_bytes(),
        )?;
    }
    let mut written = Vec::new();
    for (pattern, file) in patterns {
        let target = folder.join(format!("{}.yaml", pattern.id.replace('/', "-")));
        let text = learned.read_alone(&pattern.id, None, &file)?;
        ensure!(
            std::fs::read(&target).ok().is_none_or(|old| old == text),
            "{} exists and differs; delete it first",
            target.display()
        );
        match &project {
            Some(project) => Project::write(&project.folder, &target, &text, learned.0)?,
            None => {
                replace_shared_file(&target, &text).with_context(|| format!("cannot write {}", target.display()))?
            }
        }
        written.push(target.to_string_lossy().into_owned());
    }
    let message: String = written.iter().map(|file| format!("Wrote {}.\n", printable(file))).collect();
    print_either(json, &json!({"written": written}), &message)
}
