//! The models that `/model` offers.

use std::collections::BTreeMap;
use std::thread;

use anyhow::Result;

use super::display::tokens;
use super::menu::Row;
use cyx_agent::provider::catalogue::{self, ModelFacts};
use cyx_agent::provider::credentials::Credentials;
use cyx_agent::provider::{Access, Model, Provider, local_models};
use cyx_core::config::{Paths, Settings};

/// Those of each provider that has a key, is in the settings or runs here, sorted by name. `current` is among them.
pub fn usable(current: &Model, paths: &Paths, settings: &Settings) -> Result<Vec<Row>> {
    let credentials = &Credentials::load(paths)?;
    let of_provider = |provider: &Provider| {
        let running = local_models(provider, credentials);
        let is_chosen = settings.providers.contains_key(&provider.id) || provider.id == current.provider.id;
        let is_usable = match (provider.access == Access::Local, provider.key(credentials)) {
            (true, _) => !running.is_empty(),
            // Such a token is held for other uses too.
            (_, Some((_, origin))) => is_chosen || origin == "login" || provider.access != Access::GeneralToken,
            (_, None) => is_chosen && provider.key_variables.is_empty(),
        };
        let models = if is_usable { catalogue::models(provider, &running, paths, settings) } else { BTreeMap::new() };
        models.iter().map(|(id, facts)| row(format!("{}/{id}", provider.id), facts)).collect::<Vec<_>>()
    };
    let providers = Provider::all(settings);
    // A server that does not answer takes seconds to say so.
    let mut rows: Vec<_> = thread::scope(|scope| {
        let lookups: Vec<_> = providers.iter().map(|provider| scope.spawn(|| of_provider(provider))).collect();
        lookups.into_iter().flat_map(|lookup| lookup.join().unwrap_or_default()).collect()
    });
    let mut own = row(current.name(), &current.facts);
    own.note = format!("in use  {}", own.note).trim_end().to_owned();
    rows.retain(|row| row.label != own.label);
    rows.push(own);
    rows.sort_by(|one, other| one.label.cmp(&other.label));
    Ok(rows)
}

fn row(name: String, facts: &ModelFacts) -> Row {
    let context = facts.context.map(|count| format!("{} context", tokens(count)));
    let prices = facts.prices.map(|prices| format!("${:.2} in, ${:.2} out", prices.input, prices.output));
    Row { label: name, note: context.into_iter().chain(prices).collect::<Vec<_>>().join("  ") }
}
