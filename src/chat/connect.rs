//! Asks for a provider's key and keeps it.

use std::io::{self, IsTerminal, Read};

use anyhow::{Context, Result, ensure};

use cyx_agent::provider::credentials::Credentials;
use cyx_agent::provider::{Access, Provider};
use cyx_core::config::{Paths, Setting, Settings};

const MAX_KEY_LEN: u64 = 16 * 1024;

/// The key is typed unseen, or piped in. Returns what to tell the person.
pub fn log_in(name: &str, paths: &Paths) -> Result<String> {
    let settings = Settings::load(paths);
    let mut credentials = Credentials::load(paths)?;
    let provider = Provider::named(name, &settings).map_err(anyhow::Error::msg)?;
    let key = if io::stdin().is_terminal() {
        provider.key_page.inspect(|page| eprintln!("Keys are made at {page}"));
        let optional = if provider.access == Access::Local { " (Enter for none)" } else { "" };
        let masked = rpassword::ConfigBuilder::new().password_feedback_mask('*').build();
        rpassword::prompt_password_with_config(format!("Key for {}{optional}: ", provider.name), masked)
    } else {
        io::read_to_string(io::stdin().take(MAX_KEY_LEN))
    };
    let key = key.context("cannot read the key")?;
    let key = key.trim_start_matches('\u{feff}').trim().trim_matches(['"', '\'']);
    ensure!(
        key.chars().all(|c| c.is_ascii_graphic()),
        "a key is one word of plain letters and signs; nothing was kept"
    );
    let mut report = Vec::new();
    if !key.is_empty() || provider.access != Access::Local {
        ensure!(!key.is_empty(), "no key was given; nothing was kept");
        credentials.store(paths, &provider.id, Some(key))?;
        let place =
            if credentials.is_in_keyring(&provider.id) { "in your keyring" } else { "where only you can read it" };
        report.push(format!("The key for {} is kept {place}.", provider.name));
    }
    if settings.model.is_none() {
        let model =
            provider.default_model.map_or_else(|| provider.id.clone(), |(id, _)| format!("{}/{id}", provider.id));
        Setting::named("model").map_err(anyhow::Error::msg)?.store(paths, Some(model.as_str().into()))?;
        report.push(format!("`model` is now {model}."));
    }
    Ok(report.join("\n"))
}
