use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use super::UsageError;
use super::output::print_either;
use cyx_agent::provider::credentials::Credentials;
use cyx_agent::provider::{Provider, local_models};
use cyx_core::config::{Paths, Settings};
use cyx_core::redact::redact;
use cyx_core::state::ShellState;
use cyx_core::text::printable_lines;

/// List model providers, and add or remove their keys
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
    /// Show each provider and whether it is ready (the default)
    List,
    /// Keep a key, which is typed unseen or piped in
    Login {
        /// The provider
        provider: String,
    },
    /// Remove a key that was kept
    Logout {
        /// The provider
        provider: String,
    },
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let paths = Paths::find()?;
        let settings = Settings::here(&paths, &ShellState::inherited().cwd);
        let mut credentials = Credentials::load(&paths)?;
        settings.problems.iter().for_each(|problem| eprintln!("cyx: {problem}"));
        let named = |name: &str| Provider::named(name, &settings).map_err(UsageError);
        let text = match self.action.unwrap_or(Action::List) {
            Action::List => return list(&settings, &credentials, self.json),
            Action::Login { provider } => crate::chat::log_in(&named(&provider)?.id, &paths)?,
            Action::Logout { provider } => {
                // It may have been taken out of the settings since.
                let id = if credentials.has(&provider) { provider } else { named(&provider)?.id };
                match credentials.has(&id) {
                    true => credentials.store(&paths, &id, None).map(|()| format!("The key for {id} is removed."))?,
                    false => format!("No key for {id} was kept."),
                }
            }
        };
        print_either(self.json, &json!({"message": text}), &format!("{}\n", printable_lines(&text)))
    }
}

/// Whether a provider can be used now, and why, given the models that it says it has.
pub fn readiness(provider: &Provider, credentials: &Credentials, running: &[String]) -> (bool, String) {
    match (provider.key(credentials), provider.key_variables.first()) {
        (Some((_, origin)), Some(_)) => (true, format!("key from {origin}")),
        (None, _) if credentials.is_in_keyring(&provider.id) => {
            (false, "its key is in a keyring that cannot be opened here".into())
        }
        (None, Some(variable)) => (false, format!("needs a login or {variable}")),
        _ if running.is_empty() => (false, format!("nothing answers at {}", redact(&provider.base))),
        _ => (true, format!("running at {}", redact(&provider.base))),
    }
}

fn list(settings: &Settings, credentials: &Credentials, json: bool) -> Result<ExitCode> {
    let mut rows = String::new();
    let mut entries = Vec::new();
    for provider in Provider::all(settings) {
        let (ready, status) = readiness(&provider, credentials, &local_models(&provider, credentials));
        let Provider { id, name, protocol, base, key_variables, .. } = &provider;
        rows += &format!("{id:15} {name:18} {:6} {status}\n", if ready { "ready" } else { "-" });
        entries.push(json!({
            "id": id, "name": name, "protocol": protocol, "base_url": redact(base), "key_variables": key_variables,
            "ready": ready, "status": status,
        }));
    }
    print_either(json, &json!({"providers": entries}), &format!("{}\n", printable_lines(&rows)))
}
