//! Which model to use: the one that was named, or else the first that has a key or a running server.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::credentials::Credentials;
use super::{Access, Model, Provider, catalogue, ollama, wire};
use crate::http;
use cyx_core::config::{Paths, Settings};
use cyx_core::log::LogError;

/// A server on this machine answers at once or not at all.
const PROBE_TIMEOUT: Duration = Duration::from_secs(2);
const MAX_LIST_BYTES: u64 = 8 * 1024 * 1024;
const NO_MODEL_HINT: &str = "no model is set up. Either:
  add a key with `cyx providers login anthropic` (or openai, gemini, openrouter, …), or
  start Ollama, LM Studio or llama.cpp on this machine, with a model that runs there.";
/// Stands for the model of a server that was not asked.
const UNASKED_MODEL: &str = "MODEL";

type ModelLister = fn(&Provider, &Credentials) -> Vec<String>;

/// Also returns, for a model that nobody named, a sentence on why it was taken.
pub fn choose(wanted: Option<&str>, paths: &Paths, settings: &Settings) -> Result<(Model, Option<String>)> {
    choose_among(wanted, paths, settings, local_models)
}

/// As [`choose`], but no server is asked for its models.
pub fn choose_offline(wanted: Option<&str>, paths: &Paths, settings: &Settings) -> Result<(Model, Option<String>)> {
    let list: ModelLister = |provider, _| Vec::from_iter(lists_models(provider).then(|| UNASKED_MODEL.into()));
    let (model, notice) = choose_among(wanted, paths, settings, list)?;
    let unasked = format!("No model is named, and no server is asked for one; {UNASKED_MODEL} stands for it.");
    let notice = if model.id == UNASKED_MODEL { Some(unasked) } else { notice };
    Ok((model, notice))
}

fn choose_among(
    wanted: Option<&str>,
    paths: &Paths,
    settings: &Settings,
    list: ModelLister,
) -> Result<(Model, Option<String>)> {
    let credentials = Credentials::load(paths)?;
    let (mut provider, id, reason) = match wanted {
        Some(wanted) => {
            named(wanted.trim(), settings, &credentials, list).map(|(provider, id)| (provider, id, None))?
        }
        None => first_available(settings, &credentials, list).context(NO_MODEL_HINT)?,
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
    let facts =
        catalogue::models(&provider, std::slice::from_ref(&id), paths, settings).remove(&id).unwrap_or_default();
    let is_protocol_set = settings.providers.get(&provider.id).is_some_and(|configured| configured.protocol.is_some());
    if provider.has_quirk("protocol-by-model") && !is_protocol_set {
        provider.route(&id, facts.protocol);
    }
    let model = Model {
        facts,
        key,
        max_output: settings.models.get(&format!("{}/{id}", provider.id)).and_then(|configured| configured.max_output),
        timeout: Duration::from_secs(settings.stream_timeout_s),
        is_inspected: false,
        is_remote: false,
        shown_notices: HashSet::new(),
        refused_images: HashSet::new(),
        provider,
        id,
    };
    let notice =
        reason.map(|reason| format!("Using {}, since {reason}. `cyx config set model` chooses another.", model.name()));
    Ok((model, notice))
}

fn named(
    wanted: &str,
    settings: &Settings,
    credentials: &Credentials,
    list: ModelLister,
) -> Result<(Provider, String)> {
    let (name, id) = wanted.split_once('/').unwrap_or((wanted, ""));
    let provider =
        Provider::named(name, settings).map_err(|why| anyhow!("{why}\nA model is written PROVIDER/MODEL."))?;
    let id = match (id, &provider.default_model) {
        ("", Some((default, _))) => (*default).to_owned(),
        ("", None) => list(&provider, credentials).into_iter().next().with_context(|| {
            format!("{} lists no model that runs there; start the server, or name one as {name}/MODEL", provider.base)
        })?,
        _ => id.to_owned(),
    };
    Ok((provider, id))
}

fn first_available(
    settings: &Settings,
    credentials: &Credentials,
    list: ModelLister,
) -> Option<(Provider, String, Option<String>)> {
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
        let id = list(provider, credentials).into_iter().next()?;
        Some((provider.clone(), id, Some(format!("it is running at {}", provider.base))))
    };
    providers.iter().find_map(by_key).or_else(|| providers.iter().find_map(by_server))
}

fn lists_models(provider: &Provider) -> bool {
    matches!(provider.access, Access::Local | Access::Custom)
}

#[derive(Deserialize)]
struct Listing {
    data: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    id: String,
}

/// The chat models that a local or custom server lists, but for those that it passes on to a cloud.
pub fn local_models(provider: &Provider, credentials: &Credentials) -> Vec<String> {
    if !lists_models(provider) {
        return Vec::new();
    }
    let key = provider.key(credentials).map(|(key, _)| key);
    let mut ids = if provider.is_ollama() {
        ollama::local_models(provider, key.as_deref())
    } else {
        let listing = probe::<Listing>(&format!("{}/models", provider.base), key.as_deref());
        listing.into_iter().flat_map(|listing| listing.data).map(|model| model.id).collect()
    };
    ids.retain(|id| !id.contains("embed") && !ollama::is_cloud_name(id));
    ids
}

/// None if nothing of that form answers, which is usual.
pub(super) fn probe<T: DeserializeOwned>(url: &str, key: Option<&str>) -> Option<T> {
    let page =
        http::get(url, &wire::bearer(key), PROBE_TIMEOUT, MAX_LIST_BYTES).or_debug("a server lists no models")?;
    serde_json::from_str(&page.text).or_debug("a server's list of models is odd")
}
