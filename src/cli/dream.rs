use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use serde_json::{Value, json};

use super::memory_context::{MemoryContext, redactor};
use super::output::{print, print_json};
use crate::ui;
use cyx_agent::extraction_job::ask_model;
use cyx_core::config::Paths;
use cyx_core::text::{printable, printable_code};
use cyx_knowledge::dream::deep::{self, Notes};
use cyx_knowledge::dream::{self, Dream};
use cyx_knowledge::event_writer::EventWriter;
use cyx_knowledge::store;

/// Merge duplicate patterns and memories, flag stale ones, and prune
///
/// Without --deep it needs no model, and runs by itself at most once a day.
#[derive(clap::Args)]
pub struct Args {
    /// Say what it would do, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Also let the model merge this project's facts, and offer its promoted rules for AGENTS.md
    #[arg(long)]
    deep: bool,
    /// Change AGENTS.md without asking
    #[arg(short, long, requires = "deep")]
    yes: bool,
    /// Take back the last run, but for its pruning
    #[arg(long, conflicts_with_all = ["dry_run", "deep"])]
    revert: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let context = MemoryContext::here()?;
        let Dream { done, problems, .. } =
            if self.revert { dream::revert(&context.store)?.unwrap_or_default() } else { self.dream(&context)? };
        if self.json {
            return print_json(&json!({"dry_run": self.dry_run, "changes": done, "problems": problems}));
        }
        problems.iter().for_each(|problem| eprintln!("cyx: {}", printable(problem)));
        print(&done.iter().map(|line| printable(line) + "\n").collect::<String>())?;
        match (done.is_empty(), self.revert) {
            (true, true) => eprintln!("There is no run to revert."),
            (true, false) => eprintln!("There is nothing to tidy."),
            (false, false) if self.dry_run => eprintln!("That was a dry run: nothing has changed."),
            (false, _) => {}
        }
        Ok(ExitCode::SUCCESS)
    }

    fn dream(&self, context: &MemoryContext) -> Result<Dream> {
        let memories = context.memories(None);
        let mut redactor = redactor();
        let mut answer = Value::Null;
        let mut notes = None;
        if self.deep {
            notes = Notes::proposed(&memories)?;
            if let Some(question) = deep::question(&memories)? {
                let mut event_writer = EventWriter::new(context.paths.clone(), store::TIMEOUT);
                answer = ask_model(None, deep::INSTRUCTIONS, &question, "dream", &mut event_writer, &mut redactor)?;
            }
        }
        let is_accepted = notes.as_ref().map_or(Ok(false), |notes| self.offer(notes))?;
        if !self.dry_run {
            cyx_agent::undo::prune(&context.paths, None);
        }
        dream::dream(&context.store, &context.paths, self.dry_run, |dream| {
            notes.into_iter().filter(|_| is_accepted).for_each(|notes| notes.accept(dream));
            deep::merge(&memories, &answer, &mut redactor, dream)
        })
    }

    fn offer(&self, notes: &Notes) -> Result<bool> {
        let diff = printable_code(&notes.diff.replace('\r', ""));
        if self.json {
            eprint!("{diff}");
        } else {
            print(&diff)?;
        }
        if !(self.yes || self.dry_run || io::stdin().is_terminal()) {
            eprintln!("AGENTS.md is left as it is; --yes changes it.");
            return Ok(false);
        }
        Ok(self.yes || self.dry_run || ui::confirm("Change AGENTS.md?")?)
    }
}

/// What `cyx internal dream` does.
pub fn daily(paths: Paths, (): ()) -> Result<()> {
    cyx_agent::undo::prune(&paths, None);
    dream::dream(&store::Store::open(&paths)?, &paths, false, |_| Ok(())).map(drop)
}
