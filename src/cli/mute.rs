use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use serde_json::json;

use super::output::{print, print_json};
use super::recent;
use cyx_core::config::{Paths, Setting, Settings};
use cyx_core::text::printable;
use cyx_engine::diagnose;
use cyx_engine::pattern::Library;

/// Silence a pattern, in every terminal
#[derive(clap::Args)]
pub struct Args {
    /// The pattern; that of the last banner if left out
    id: Option<String>,
    /// Let the pattern speak again; the one muted last if no ID is given
    #[arg(long, alias = "remove")]
    undo: bool,
    /// List the muted patterns
    #[arg(long, conflicts_with_all = ["id", "undo"])]
    list: bool,
    /// Print the list as JSON
    #[arg(long, requires = "list")]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let paths = Paths::find()?;
        let mut muted = Settings::load(&paths).muted;
        if self.json {
            return print_json(&json!({"muted": muted}));
        } else if self.list {
            return print(&muted.iter().map(|id| printable(id) + "\n").collect::<String>());
        }
        let message = if self.undo {
            let Some(id) = self.id.or_else(|| muted.last().cloned()).filter(|id| muted.contains(id)) else {
                eprintln!("That is not muted; `cyx mute --list` shows what is.");
                return Ok(ExitCode::SUCCESS);
            };
            muted.retain(|other| *other != id);
            format!("{} speaks again.\n", printable(&id))
        } else {
            let id = self.id.map_or_else(last_pattern, |id| known(id, &paths))?;
            muted.retain(|other| *other != id);
            muted.push(id.clone());
            format!("Muted {id}. `cyx mute --undo {id}` brings it back.\n")
        };
        Setting::named("muted").map_err(anyhow::Error::msg)?.store_list(&paths, &muted)?;
        print(&message)
    }
}

fn last_pattern() -> Result<String> {
    let diagnosis = recent::last_failure(&recent::session()?)?.and_then(|record| record.diagnosis);
    Ok(diagnosis.context("the last failure had no banner; name the pattern: cyx mute ID")?.pattern)
}

fn known(id: String, paths: &Paths) -> Result<String> {
    if Library::load(diagnose::sources_here(paths)).find(&id).is_none() {
        bail!("there is no pattern `{id}`; `cyx why` names the last one");
    }
    Ok(id)
}
