use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::json;

use super::output::{print, print_either, print_json};
use super::recent;
use cyx_core::config::Paths;
use cyx_core::text::counted;
use cyx_knowledge::audit::{Sentence, TYPES};
use cyx_knowledge::learn::LearnedPatterns;
use cyx_knowledge::store::{Event, Time};

const DEFAULT_LIMIT: u32 = 100;

/// List what cyx has matched, missed, learned and spent
///
/// Secrets are taken out before an event is stored. Events are kept for `retention_days`.
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// Only those of this long ago or later, such as 12h or 1d
    #[arg(long, value_name = "TIME")]
    last: Option<Time>,
    /// Only those of this type, such as pattern.match, or of a family, such as pattern
    #[arg(long = "type", value_name = "TYPE", value_parser = event_type)]
    kind: Option<String>,
    /// Only the latest; 100 unless --last is given
    #[arg(long, value_name = "N")]
    limit: Option<u32>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Erase every event
    Purge {
        /// Also erase solved failures, patterns that wait for review, the record of which fixes worked, and the log
        #[arg(long)]
        all: bool,
    },
}

fn event_type(text: &str) -> Result<String, String> {
    let is_known = TYPES.iter().any(|kind| *kind == text || kind.split('.').next() == Some(text));
    is_known.then(|| text.to_owned()).ok_or_else(|| format!("the types are {}", TYPES.join(", ")))
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let paths = Paths::find()?;
        let store = recent::store(&paths)?;
        if let Some(Action::Purge { all }) = self.action {
            let erased = store.delete_events(Time(i64::MAX))?;
            if all {
                store.delete_fix_stats(None).and(store.delete_solved(Time(i64::MAX)))?;
                store.rebuild_words(cyx_knowledge::store::Corpus::Solved)?;
                // A dream's journal holds the drafts that it merged.
                store.delete_dreams(Time(i64::MAX))?;
                LearnedPatterns(&paths).erase_drafts()?;
                crate::serve::erase_session_states(&paths).context("cannot erase other agents' open lessons")?;
                cyx_core::log::erase(&paths).context("cannot erase the log")?;
                for file in cyx_knowledge::store::purge_set_aside(&paths)? {
                    eprintln!("cyx: {} held no readable memory or conversation, and is erased", file.display());
                }
            }
            store.truncate_wal()?;
            let message = format!("Erased {}.\n", counted(erased, "event"));
            return print_either(self.json, &json!({"erased": erased}), &message);
        }
        let limit = self.limit.or(self.last.is_none().then_some(DEFAULT_LIMIT));
        let events = store.events(self.last.unwrap_or_default(), self.kind.as_deref().unwrap_or_default(), limit)?;
        if self.json {
            return print_json(&json!({"events": events}));
        } else if events.is_empty() {
            eprintln!("There are no such events.");
        }
        let row = |event: &Event| Ok(format!("{}  {}\n", event.time.short(), Sentence::of(event, &store)?));
        print(&events.iter().map(row).collect::<Result<String>>()?)
    }
}
