//! Which model to use: the one that was named, or else the first that has a key or a running server.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value;

use super::credentials::Credentials;
use super::{Access, Model, Provider, catalogue};
use crate::http;
use cyx_core::config::{Paths, Settings};
use cyx_core::log::LogError;

/// A server on this machine answers at once or not at all.
const PROBE_TIMEOUT: Duration = Duration::from_secs(2);
const MAX_LIST_BYTES: u64 = 8 * 1024 * 1024;
const NO_MODEL_HINT: &str = "no model is set up. Either:
  add a key with `cyx providers login anthropic` (or openai, gemini, openrouter, …), or
  start Ollama, LM Studio or llama.cpp on this machine.";

/// Also returns, for a model that nobody named, a sentence on why it was taken.
pub fn choose(wanted: Option<&str>, paths: &Paths, settings: &Settings) -> Result<(Model, Option<String>)> {
    let credentials = Credentials::load(paths)?;
    let (provider, id, reason) = match wanted {
        Some(wanted) => named(wanted.trim(), settings, &credentials).map(|(provider, id)| (provider, id, None))?,
        None => first_available(settings, &credentials).context(NO_MODEL_HINT)?,
    };
    ensure!(
        !provider.base.is_empty(),
        "{0} has no address; set it with `cyx config set providers.{0}.base_url URL`",
        provider.id
    );
    let key = provider.key(&credentials).map(|(key, _)| key);
    if key.is_none() && provider.needs_key() {
        let id = &provider.id;
        let variable = &provider.key_variables[0];
        bail!("there is no key for {id}; run `cyx providers login {id}`, or set {variable}");
    }
    let known = catalogue::models(&provider, std::slice::from_ref(&id), paths, settings).remove(&id);
    let model = Model {
        facts: known.unwrap_or_default(),
        key,
        max_output: settings.models.get(&format!("{}/{id}", provider.id)).and_then(|configured| configured.max_output),
        timeout: Duration::from_secs(settings.stream_timeout_s),
        provider,
        id,
    };
    let notice =
        reason.map(|reason| format!("Using {}, since {reason}. `cyx config set model` chooses another.", model.name()));
    Ok((model, notice))
}

fn named(wanted: &str, settings: &Settings, credentials: &Credentials) -> Result<(Provider, String)> {
    let (name, id) = wanted.split_once('/').unwrap_or((wanted, ""));
    let provider =
        Provider::named(name, settings).map_err(|why| anyhow!("{why}\nA model is written PROVIDER/MODEL."))?;
    let id = match (id, &provider.default_model) {
        ("", Some((default, _))) => (*default).to_owned(),
        ("", None) => local_models(&provider, credentials).into_iter().next().with_context(|| {
            format!("{} lists no model; start the server, or name one as {name}/MODEL", provider.base)
        })?,
        _ => id.to_owned(),
    };
    Ok((provider, id))
}

fn first_available(settings: &Settings, credentials: &Credentials) -> Option<(Provider, String, Option<String>)> {
    let providers = Provider::all(settings);
    let by_key = |provider: &Provider| {
        let (_, origin) = provider.key(credentials)?;
        let reason = match origin.as_str() {
            "login" => "you logged in to it".to_owned(),
            _ if provider.access == Access::GeneralToken => return None,
            variable => format!("{variable} is set"),
        };
        Some((provider.clone(), provider.default_model.as_ref()?.0.to_owned(), Some(reason)))
    };
    let by_server = |provider: &Provider| {
        let id = local_models(provider, credentials).into_iter().next()?;
        Some((provider.clone(), id, Some(format!("it is running at {}", provider.base))))
    };
    providers.iter().find_map(by_key).or_else(|| providers.iter().find_map(by_server))
}

/// The chat models that a local or custom server lists.
pub fn local_models(provider: &Provider, credentials: &Credentials) -> Vec<String> {
    if !matches!(provider.access, Access::Local | Access::Custom) {
        return Vec::new();
    }
    let key = provider.key(credentials).map(|(key, _)| ("authorization", format!("Bearer {key}")));
    let page = http::get(&format!("{}/models", provider.base), key.as_slice(), PROBE_TIMEOUT, MAX_LIST_BYTES);
    let page = page.or_debug(&format!("{} lists no models", provider.id));
    let listing: Value = page.and_then(|page| serde_json::from_str(&page.text).ok()).unwrap_or_default();
    let ids = listing["data"].as_array().into_iter().flatten().filter_map(|model| model["id"].as_str());
    ids.filter(|id| !id.contains("embed")).map(String::from).collect()
}
