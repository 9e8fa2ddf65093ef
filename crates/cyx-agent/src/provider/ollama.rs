//! What Ollama's own API says of its models, which its chat completions leave out.

use std::sync::mpsc::RecvTimeoutError;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::choice::probe;
use super::effort::Efforts;
use super::stream::POLL_INTERVAL;
use super::{Model, Provider, StreamListener, wire};
use crate::http::{self, StreamItem};
use cyx_core::log::LogError;

/// In tokens, on a machine with less than 24 GiB of video memory.
pub(super) const DEFAULT_CONTEXT: u64 = 4096;
/// Below this, a few results of tools fill the context.
const SMALL_CONTEXT: u64 = 16_384;

/// The answer of `/api/tags` and of `/api/ps`.
#[derive(Deserialize)]
struct Listing {
    models: Vec<Details>,
}

/// An entry of a listing, or the answer of `/api/show`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Details {
    name: String,
    remote_host: Option<String>,
    /// Older servers do not say.
    capabilities: Option<Vec<String>>,
    /// Only of a model that is loaded.
    context_length: Option<u64>,
}

#[derive(Serialize)]
struct Query<'a> {
    model: &'a str,
    stream: bool,
}

impl Details {
    fn lacks(&self, capability: &str) -> bool {
        self.capabilities.as_ref().is_some_and(|all| all.iter().all(|it| it != capability))
    }
}

/// Ollama passes the requests for such a model on to ollama.com.
pub(super) fn is_cloud_name(model: &str) -> bool {
    model.rsplit_once(':').is_some_and(|(_, tag)| tag == "cloud" || tag.ends_with("-cloud"))
}

fn url(provider: &Provider, endpoint: &str) -> String {
    format!("{}/api/{endpoint}", provider.base.trim_end_matches("/v1"))
}

/// The chat models that run on the server itself, those with tools first.
pub(super) fn local_models(provider: &Provider, key: Option<&str>) -> Vec<String> {
    let mut models = probe::<Listing>(&url(provider, "tags"), key).map(|listing| listing.models).unwrap_or_default();
    models.retain(|model| model.remote_host.is_none() && !model.lacks("completion"));
    models.sort_by_key(|model| model.lacks("tools"));
    models.into_iter().map(|model| model.name).collect()
}

impl Model {
    /// Asks Ollama, once, what the model can do and how much it holds. Other providers are asked nothing.
    pub(crate) fn inspect(&mut self, listener: &mut dyn StreamListener) {
        if !self.provider.is_ollama() || self.is_inspected {
            return;
        }
        let Some(details) = self.ask_ollama::<Details>("show", listener) else { return };
        self.facts.no_tools |= details.lacks("tools");
        self.facts.no_images |= details.lacks("vision");
        if details.lacks("thinking") {
            self.facts.efforts = Some(Efforts::default());
        }
        if details.remote_host.is_some() || is_cloud_name(&self.id) {
            let host = details.remote_host.as_deref().unwrap_or("ollama.com");
            listener.notice(&format!("{} is a cloud model: Ollama sends the conversation to {host}.", self.id));
            self.facts.prices = self.facts.prices.filter(|prices| prices.input + prices.output > 0.0);
            self.is_remote = true;
        } else {
            // The context depends on the server's memory and settings, and shows only once the model is loaded,
            // which a request without a prompt does.
            self.ask_ollama::<IgnoredAny>("generate", listener);
            self.facts.context = self.facts.context.into_iter().chain(self.loaded_context()).min();
            if self.context() < SMALL_CONTEXT && self.facts.context.is_some() {
                listener.notice(&format!(
                    "{} has a context of only {} tokens. OLLAMA_CONTEXT_LENGTH, set for Ollama's server, raises it.",
                    self.id,
                    self.context()
                ));
            }
        }
        self.is_inspected = !listener.interrupted();
    }

    /// Ollama drops what does not fit, and reports nothing.
    pub(super) fn truncates_silently(&self) -> bool {
        self.provider.is_ollama() && !self.is_remote && !is_cloud_name(&self.id)
    }

    fn loaded_context(&self) -> Option<u64> {
        let loaded = probe::<Listing>(&url(&self.provider, "ps"), self.key())?.models;
        let names = [self.id.clone(), format!("{}:latest", self.id)];
        let model = loaded.iter().find(|model| names.iter().any(|name| name.eq_ignore_ascii_case(&model.name)))?;
        model.context_length.filter(|&tokens| tokens > 0)
    }

    /// A failure is left for the chat request that follows to report.
    fn ask_ollama<T: DeserializeOwned>(&self, endpoint: &str, listener: &mut dyn StreamListener) -> Option<T> {
        let body = serde_json::to_vec(&Query { model: &self.id, stream: false }).ok()?;
        let items = http::post(url(&self.provider, endpoint), wire::bearer(self.key()), body, self.timeout);
        let started = std::time::Instant::now();
        while !listener.interrupted() && started.elapsed() < self.timeout {
            match items.recv_timeout(POLL_INTERVAL) {
                Ok(StreamItem::Event(json)) => return serde_json::from_str(&json).or_debug("Ollama's answer is odd"),
                Ok(StreamItem::Alive) | Err(RecvTimeoutError::Timeout) => {}
                _ => break,
            }
        }
        tracing::debug!("Ollama gave no answer at /api/{endpoint}");
        None
    }
}
