//! What is known of each model: from the table, from models.dev, and from the settings.
//!
//! models.dev is fetched only on request, and kept as one small file for each provider.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::effort::{Efforts, OFF};
use super::{Access, Provider, Usage, ollama};
use crate::http;
use cyx_core::config::{Paths, Protocol, Settings, replace_file};
use cyx_core::log::LogError;

const URL: &str = "https://models.dev/api.json";
const MAX_BYTES: u64 = 64 * 1024 * 1024;
const TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ModelFacts {
    pub context: Option<u64>,
    pub output: Option<u64>,
    pub prices: Option<Prices>,
    /// Higher prices for requests of more than so many tokens, lowest bound first.
    pub(crate) tiers: Vec<(u64, Prices)>,
    pub(crate) efforts: Option<Efforts>,
    /// It counts at a gateway that serves each model by its own.
    pub(crate) protocol: Option<Protocol>,
    pub(crate) no_tools: bool,
    pub(crate) no_images: bool,
    pub(crate) reasoning_field: Option<String>,
}

/// US dollars for a million tokens.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Prices {
    pub input: f64,
    pub output: f64,
    pub cache_read: Option<f64>,
    pub(crate) cache_write: Option<f64>,
}

impl Prices {
    pub(super) fn from_cell(cell: &str) -> Option<Self> {
        let mut prices = cell.split('/').map(|price| price.parse().ok());
        Some(Self {
            input: prices.next()??,
            output: prices.next()??,
            cache_read: prices.next()?,
            cache_write: prices.next()?,
        })
    }
}

impl ModelFacts {
    pub fn cost(&self, usage: &Usage) -> Option<f64> {
        let tier = self.tiers.iter().rfind(|(above, _)| usage.input > *above).map(|(_, prices)| *prices);
        let prices = tier.or(self.prices)?;
        let parts = [
            (usage.input.saturating_sub(usage.cache_read + usage.cache_write), prices.input),
            (usage.cache_read, prices.cache_read.unwrap_or(prices.input)),
            (usage.cache_write, prices.cache_write.unwrap_or(prices.input)),
            (usage.output, prices.output),
        ];
        Some(parts.iter().map(|&(tokens, price)| tokens as f64 * price / 1e6).sum())
    }

    fn from_catalogue(model: &Value, usual: Protocol) -> Self {
        let limit = |name: &str| model["limit"][name].as_u64().filter(|&tokens| tokens > 0);
        let prices = |cost: &Value| Prices::deserialize(cost).ok();
        let tiers = model["cost"]["tiers"].as_array().into_iter().flatten();
        let mut tiers: Vec<_> = tiers.filter_map(|tier| tier["tier"]["size"].as_u64().zip(prices(tier))).collect();
        if tiers.is_empty() {
            tiers.extend(prices(&model["cost"]["context_over_200k"]).map(|prices| (200_000, prices)));
        }
        tiers.sort_by_key(|(above, _)| *above);
        // The catalogue names a protocol by the package of Vercel's AI SDK that speaks it.
        let protocol = match model["provider"]["npm"].as_str() {
            Some("@ai-sdk/anthropic") => Protocol::Anthropic,
            Some("@ai-sdk/google") => Protocol::Gemini,
            Some("@ai-sdk/openai") => Protocol::OpenaiResponses,
            _ => usual,
        };
        Self {
            context: limit("input").or(limit("context")),
            output: limit("output"),
            prices: prices(&model["cost"]),
            tiers,
            efforts: efforts(model, protocol),
            protocol: Some(protocol),
            no_tools: model["tool_call"] == false,
            no_images: model["modalities"]["input"].as_array().is_some_and(|all| all.iter().all(|it| it != "image")),
            reasoning_field: model["interleaved"]["field"].as_str().map(String::from),
        }
    }
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum ReasoningOption {
    Toggle,
    Effort {
        values: Vec<Option<String>>,
    },
    BudgetTokens {
        min: Option<i64>,
        max: Option<u64>,
    },
    #[serde(other)]
    Other,
}

/// None where the catalogue does not say.
fn efforts(model: &Value, protocol: Protocol) -> Option<Efforts> {
    let mut efforts = Efforts::default();
    if model["reasoning"] == false {
        return Some(efforts);
    }
    let options = Vec::<ReasoningOption>::deserialize(&model["reasoning_options"]).ok().filter(|it| !it.is_empty())?;
    for option in options {
        match option {
            // Chat completions have no common field for the switch.
            ReasoningOption::Toggle if protocol != Protocol::Openai => efforts.levels.push(OFF.into()),
            ReasoningOption::Effort { values } => efforts.levels.extend(values.into_iter().flatten()),
            ReasoningOption::BudgetTokens { min, max } => {
                let min = min.unwrap_or_default().max(1).unsigned_abs();
                efforts.budget = Some((min, max.unwrap_or(u32::MAX.into())));
                efforts.levels.extend((protocol == Protocol::Anthropic).then(|| OFF.into()));
            }
            ReasoningOption::Toggle | ReasoningOption::Other => {}
        }
    }
    Some(efforts)
}

fn file(paths: &Paths, provider: &Provider) -> PathBuf {
    paths.cache.join("models").join(format!("{}.json", provider.id.replace('/', "-")))
}

/// The provider's models that are known without asking it, with `also` among them.
pub fn models(
    provider: &Provider,
    also: &[String],
    paths: &Paths,
    settings: &Settings,
) -> BTreeMap<String, ModelFacts> {
    let mut models: BTreeMap<_, _> = provider.default_model.iter().map(|(id, it)| ((*id).into(), it.clone())).collect();
    // For a local server only the installed models matter, not the catalogue's, and they are free.
    let is_local = provider.access == Access::Local;
    let cached = fs::read(file(paths, provider)).ok().filter(|_| !is_local);
    models.extend(
        cached
            .and_then(|json| {
                serde_json::from_slice::<BTreeMap<String, ModelFacts>>(&json)
                    .or_warn("cannot read the cached catalogue of models")
            })
            .unwrap_or_default(),
    );
    for id in also {
        let prices = (is_local && !ollama::is_cloud_name(id)).then(Prices::default);
        models.entry(id.clone()).or_insert(ModelFacts { prices, ..ModelFacts::default() });
    }
    for (name, configured) in &settings.models {
        let Some(id) = name.strip_prefix(&provider.id).and_then(|rest| rest.strip_prefix('/')) else { continue };
        let facts = models.entry(id.to_owned()).or_default();
        facts.context = configured.context.or(facts.context);
        facts.reasoning_field = configured.reasoning_field.clone().or(facts.reasoning_field.take());
        if let (Some(input), Some(output)) = (configured.input_price, configured.output_price) {
            facts.prices = Some(Prices { input, output, cache_read: configured.cache_read_price, cache_write: None });
            facts.tiers.clear();
        }
    }
    models
}

pub fn is_fetched(paths: &Paths) -> bool {
    paths.cache.join("models").exists()
}

/// Returns how many models it found for the providers that cyx has.
pub fn refresh(paths: &Paths, settings: &Settings) -> Result<usize> {
    let url = env::var("CYX_CATALOGUE_URL").unwrap_or_else(|_| URL.into());
    let page = http::get(&url, &[], TIMEOUT, MAX_BYTES).with_context(|| format!("cannot fetch {url}"))?;
    ensure!(page.status == 200, "{url} answered {}; try again later", page.status);
    let catalogue: BTreeMap<String, Value> =
        serde_json::from_str(&page.text).with_context(|| format!("{url} is not a catalogue of models"))?;
    let mut count = 0;
    for provider in Provider::all(settings) {
        let Some(models) = catalogue.get(provider.catalogue_id()).and_then(|it| it["models"].as_object()) else {
            continue;
        };
        let current = models.iter().filter(|(_, model)| model["status"] != "deprecated");
        let models: BTreeMap<_, _> =
            current.map(|(id, model)| (id, ModelFacts::from_catalogue(model, provider.protocol))).collect();
        count += models.len();
        replace_file(&file(paths, &provider), &serde_json::to_vec(&models)?).context("cannot keep the catalogue")?;
    }
    Ok(count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cached_tokens_and_long_requests_have_their_own_prices() {
        let cost = serde_json::json!({"input": 2, "output": 10, "cache_read": 0.2,
            "tiers": [{"input": 4, "output": 20, "tier": {"type": "context", "size": 1_000_000}}]});
        let facts = ModelFacts::from_catalogue(&serde_json::json!({"cost": cost}), Protocol::Openai);
        let usage = Usage { input: 1_000_000, cache_read: 500_000, output: 100_000, ..Usage::default() };
        assert_eq!(facts.cost(&usage), Some(1.0 + 0.1 + 1.0));
        assert_eq!(facts.cost(&Usage { input: 2_000_000, ..Usage::default() }), Some(8.0));
    }
}
