use std::process::ExitCode;

use anyhow::Result;
use indicatif::ProgressBar;
use serde_json::json;

use super::memory_context::embedder;
use super::output::{print, print_either, print_json, term_style};
use super::recent;
use crate::install::search_model;
use cyx_core::config::{Paths, Settings};
use cyx_core::state::ShellState;
use cyx_core::text::{counted, printable};
use cyx_engine::context::Context;
use cyx_knowledge::recall::{self, Embedder, Hit};
use cyx_knowledge::store::{Corpus, PastFix, Solved, Store, Time};

const CORPORA: [Corpus<'_>; 2] = [Corpus::Solved, Corpus::AllMemories];

/// Search the failures that were solved before
///
/// Without a query, it says how many there are, and whether they are searched by meaning too.
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// An error, or words about it
    query: Vec<String>,
    /// The most to show
    #[arg(long, value_name = "N", default_value_t = 5)]
    limit: usize,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Download the model for search by meaning (23 MB), which then runs on this machine
    Setup {
        /// A folder or a mirror that has its files
        #[arg(long, value_name = "FOLDER|URL", default_value = search_model::HOME)]
        from: String,
    },
    /// Make the search indexes anew
    Rebuild,
    /// Erase old solved failures
    Prune {
        /// Those from before this, such as 30d; `retention_days` if left out
        #[arg(long, value_name = "TIME")]
        older_than: Option<Time>,
    },
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let paths = Paths::find()?;
        let store = recent::store(&paths)?;
        match &self.action {
            None if !self.query.is_empty() => return self.search(&store, &paths),
            None => {}
            Some(Action::Setup { from }) => {
                search_model::fetch(from, &paths).and_then(|_| embed_all(&store, &paths))?
            }
            Some(Action::Rebuild) => {
                CORPORA.into_iter().try_for_each(|corpus| store.reindex(corpus))?;
                embed_all(&store, &paths)?;
            }
            Some(Action::Prune { older_than }) => {
                let by_setting = || Settings::load(&paths).retention().map(Time::days_ago).map_err(anyhow::Error::msg);
                let erased = store.delete_solved(older_than.map_or_else(by_setting, Ok)?)?;
                store.rebuild_words(Corpus::Solved).and_then(|()| store.truncate_wal())?;
                let message = format!("Erased {}.\n", counted(erased, "solved failure"));
                return print_either(self.json, &json!({"erased": erased}), &message);
            }
        }
        let (count, embedded) = store.size(Corpus::Solved)?;
        let has_model = Embedder::load(&paths)?.is_some();
        if self.json {
            return print_json(&json!({"solved": count, "embedded": embedded, "by_meaning": has_model}));
        }
        let how = if has_model { "by words and by meaning." } else { "by words; `cyx recall setup` adds meaning." };
        print(&format!("{}, searched {how}\n", counted(count as usize, "solved failure")))
    }

    fn search(&self, store: &Store, paths: &Paths) -> Result<ExitCode> {
        let hits = recall::search(store, Corpus::Solved, &self.query.join(" "), embedder(paths).as_ref(), self.limit)?;
        let context = Context::new(ShellState::inherited());
        let found = hits
            .into_iter()
            .filter(Hit::is_related)
            .map(|hit| Ok((hit, cyx_knowledge::learn::with_risk(store.solved(hit.id)?, &context))));
        let found = found.collect::<Result<Vec<_>>>()?;
        if self.json {
            let entry = |(hit, PastFix { solved, .. }): &(Hit, PastFix)| {
                let mut entry = json!(solved);
                entry["score"] = json!(hit.score);
                entry
            };
            return print_json(&json!({"results": found.iter().map(entry).collect::<Vec<_>>()}));
        } else if found.is_empty() {
            eprintln!("Nothing like that has been solved here.");
        }
        let rows = found.iter().map(|(_, past_fix)| {
            let Solved { time, solution } = &past_fix.solved;
            let labels = past_fix.summary().labels;
            let [command, error, remedy] =
                [&solution.command, &solution.error, &solution.remedy].map(|it| printable(it));
            format!(
                "{error}\n  command  {command}\n  worked   {remedy}{labels}\n  source   {}, {}\n",
                solution.source,
                time.age()
            )
        });
        print(&rows.collect::<Vec<_>>().join("\n"))
    }
}

/// For the first use of memory on a terminal, once its work is done.
pub fn offer_model(paths: &Paths) {
    if let Some(offer) = search_model::offer("`cyx recall setup`", paths) {
        eprint!("{}", crate::ui::notice(&offer, term_style(std::io::stderr())));
    }
}

fn embed_all(store: &Store, paths: &Paths) -> Result<()> {
    let (Some(embedder), bar) = (Embedder::load(paths)?, ProgressBar::no_length()) else { return Ok(()) };
    let progress = |done, all| {
        bar.set_length(all);
        bar.set_position(done);
    };
    let done = CORPORA.into_iter().try_for_each(|corpus| recall::embed_all(store, corpus, &embedder, &progress));
    bar.finish_and_clear();
    done
}
