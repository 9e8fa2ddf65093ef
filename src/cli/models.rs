use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use super::UsageError;
use super::output::{print, print_json};
use super::providers::readiness;
use crate::chat::tokens;
use cyx_agent::provider::credentials::Credentials;
use cyx_agent::provider::{Provider, catalogue, local_models};
use cyx_core::config::{Paths, Settings};
use cyx_core::state::ShellState;
use cyx_core::text::{counted, printable_lines};

/// List models with their context size, price and readiness
///
/// Prices are US dollars for a million tokens in and out. Only --refresh fetches the catalogue.
#[derive(clap::Args)]
pub struct Args {
    /// Only this provider's
    #[arg(long, value_name = "P")]
    provider: Option<String>,
    /// Fetch the catalogue from models.dev first
    #[arg(long)]
    refresh: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let paths = Paths::find()?;
        let settings = Settings::here(&paths, &ShellState::inherited().cwd);
        let credentials = Credentials::load(&paths)?;
        let providers = match &self.provider {
            Some(name) => vec![Provider::named(name, &settings).map_err(UsageError)?],
            None => Provider::all(&settings),
        };
        if self.refresh {
            eprintln!("Fetched {}.", counted(catalogue::refresh(&paths, &settings)?, "model"));
        } else if !catalogue::is_fetched(&paths) {
            eprintln!("These are the defaults; --refresh fetches the whole catalogue from models.dev.");
        }
        let mut rows = format!("{:58}{:>8}{:>8}{:>8}\n", "model", "context", "$ in", "$ out");
        let mut entries = Vec::new();
        for provider in providers {
            let running = local_models(&provider, &credentials);
            let (ready, _) = readiness(&provider, &credentials, &running);
            for (id, facts) in catalogue::models(&provider, &running, &paths, &settings) {
                let name = format!("{}/{id}", provider.id);
                let prices = facts.prices;
                let [input, output] = [prices.map(|it| it.input), prices.map(|it| it.output)];
                let cells = [
                    facts.context.map(tokens),
                    input.map(|it| format!("{it:.2}")),
                    output.map(|it| format!("{it:.2}")),
                ];
                let cells = cells.map(|cell| format!("{:>8}", cell.as_deref().unwrap_or("?"))).concat();
                rows += &format!("{name:58}{cells}{}\n", if ready { "  ready" } else { "" });
                entries.push(json!({
                    "id": name, "context": facts.context, "input_price": input, "output_price": output, "ready": ready,
                }));
            }
        }
        if self.json {
            print_json(&json!({"models": entries}))
        } else {
            print(&format!("{}\n", printable_lines(&rows)))
        }
    }
}
