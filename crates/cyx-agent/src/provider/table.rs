//! The providers: rows of `tables/providers.tsv`, changed or added to by the settings and the environment.

use std::env;

use reqwest::Url;

use super::catalogue::{ModelFacts, Prices};
use super::credentials::Credentials;
use cyx_core::config::{Protocol, Settings};

const TABLE: &str = include_str!("../../tables/providers.tsv");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    Key,
    /// The key's variable holds a token that people also have for other things.
    GeneralToken,
    /// A server on this machine.
    Local,
    /// The person's own endpoint, which may need no key.
    Custom,
}

#[derive(Clone, Debug)]
pub struct Provider {
    pub id: String,
    pub name: String,
    pub protocol: Protocol,
    pub base: String,
    pub key_variables: Vec<String>,
    pub access: Access,
    pub default_model: Option<(&'static str, ModelFacts)>,
    pub key_page: Option<&'static str>,
    quirks: &'static str,
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

impl Provider {
    /// The person's own come first, then the table's in its order.
    pub fn all(settings: &Settings) -> Vec<Self> {
        let known: Vec<_> = TABLE.lines().filter(|line| !line.starts_with('#')).filter_map(Self::from_row).collect();
        let is_new = |id: &&String| known.iter().all(|provider| provider.id != **id);
        let custom: Vec<_> = settings.providers.keys().filter(is_new).map(|id| Self::custom(id)).collect();
        custom.into_iter().chain(known).map(|provider| provider.with_settings(settings)).collect()
    }

    pub fn named(id: &str, settings: &Settings) -> Result<Self, String> {
        let all = Self::all(settings);
        let wanted = id.to_lowercase();
        let has_name = |provider: &&Self| {
            provider.name.to_lowercase().replace([' ', '.'], "") == wanted.replace([' ', '.'], "")
                || provider.catalogue_id() == wanted
        };
        let found = all.iter().find(|provider| provider.id == id).or_else(|| all.iter().find(has_name));
        found.cloned().ok_or_else(|| match all.iter().find(|it| strsim::jaro_winkler(&it.id, &wanted) > 0.85) {
            Some(closest) => format!("there is no provider `{id}`; did you mean `{}`?", closest.id),
            None => format!("there is no provider `{id}`; `cyx providers list` shows them"),
        })
    }

    fn from_row(line: &'static str) -> Option<Self> {
        let cells: Vec<_> = line.split('\t').map(|cell| if cell == "-" { "" } else { cell }).collect();
        let [id, name, protocol, base, keys, kind, base_variable, model, context, prices, quirks, page, _] = cells[..]
        else {
            return None;
        };
        let facts =
            ModelFacts { context: context.parse().ok(), prices: Prices::from_cell(prices), ..ModelFacts::default() };
        let base_override = variable(base_variable).map(|address| complete_url(&address, base));
        Some(Self {
            id: id.into(),
            name: name.into(),
            protocol: serde_json::from_value(protocol.into()).ok()?,
            base: base_override.unwrap_or_else(|| base.into()),
            key_variables: keys.split_terminator(',').map(String::from).collect(),
            access: match kind {
                "local" => Access::Local,
                "general" => Access::GeneralToken,
                _ => Access::Key,
            },
            default_model: (!model.is_empty()).then_some((model, facts)),
            key_page: Some(page).filter(|page| !page.is_empty()),
            quirks,
        })
    }

    fn custom(id: &str) -> Self {
        Self {
            id: id.into(),
            name: id.into(),
            protocol: Protocol::Openai,
            base: String::new(),
            key_variables: Vec::new(),
            access: Access::Custom,
            default_model: None,
            key_page: None,
            quirks: "",
        }
    }

    fn with_settings(mut self, settings: &Settings) -> Self {
        let configured = settings.providers.get(&self.id).cloned().unwrap_or_default();
        let base_variable = format!("CYX_{}_BASE_URL", self.id.to_uppercase().replace('-', "_"));
        self.base = variable(&base_variable).or(configured.base_url).unwrap_or(self.base);
        // Another server that stands in for OpenAI can be relied on for chat completions, but not the Responses API.
        if self.id == "openai" && !is_openai_address(&self.base) {
            self.protocol = Protocol::Openai;
        }
        self.base.truncate(self.base.trim_end_matches('/').len());
        self.protocol = configured.protocol.unwrap_or(self.protocol);
        self.key_variables = configured.api_key_env.map_or(self.key_variables, |name| vec![name]);
        self
    }

    /// Its name at models.dev.
    pub(crate) fn catalogue_id(&self) -> &str {
        match self.id.as_str() {
            "gemini" => "google",
            "perplexity" => "perplexity-agent",
            id => id,
        }
    }

    pub(crate) fn is_ollama(&self) -> bool {
        self.id == "ollama"
    }

    /// OpenCode Zen serves each model by one protocol, at an address for each. `listed` is the catalogue's word.
    pub(super) fn route(&mut self, model: &str, listed: Option<Protocol>) {
        let families = [
            ("claude", Protocol::Anthropic),
            ("qwen", Protocol::Anthropic),
            ("gemini", Protocol::Gemini),
            ("gpt", Protocol::OpenaiResponses),
        ];
        let by_family = families.into_iter().find(|(family, _)| model.starts_with(family)).map(|found| found.1);
        self.protocol = listed.or(by_family).unwrap_or(self.protocol);
        match (self.base.strip_suffix("/openai/v1"), self.protocol) {
            (Some(root), Protocol::Anthropic) => self.base = format!("{root}/anthropic"),
            (Some(root), Protocol::Gemini) => self.base = format!("{root}/google"),
            _ => {}
        }
    }

    pub(crate) fn has_quirk(&self, name: &str) -> bool {
        self.quirks.split(',').any(|quirk| quirk == name)
    }

    /// The field of an assistant message in which reasoning goes back.
    pub(crate) fn replay_field(&self) -> Option<&'static str> {
        self.quirks.split(',').find_map(|quirk| quirk.strip_prefix("replay="))
    }

    /// The key, and where it is from.
    pub fn key(&self, credentials: &Credentials) -> Option<(String, String)> {
        let stored = credentials.key(&self.id).map(|key| (key, "login".to_owned()));
        stored.or_else(|| self.key_variables.iter().find_map(|name| Some((variable(name)?, name.clone()))))
    }

    pub(crate) fn needs_key(&self) -> bool {
        !self.key_variables.is_empty()
    }
}

/// Also a regional one, such as `eu.api.openai.com`.
fn is_openai_address(base: &str) -> bool {
    Url::parse(base).is_ok_and(|url| url.host_str().is_some_and(|host| format!(".{host}").ends_with(".api.openai.com")))
}

/// The providers' own variables may leave out the scheme, Ollama's port, and the path of the API.
fn complete_url(address: &str, default: &str) -> String {
    let is_bare = !address.contains("://");
    let mut address = if is_bare { format!("http://{address}") } else { address.to_owned() };
    if let (Ok(given), Ok(default)) = (Url::parse(&address), Url::parse(default))
        && given.path() == "/"
    {
        address.truncate(address.trim_end_matches('/').len());
        // `Url` reports no port where it is the scheme's own.
        let has_port = given.port().is_some() || address.ends_with(":80");
        if let (true, false, Some(port)) = (is_bare, has_port, default.port()) {
            address += &format!(":{port}");
        }
        address += default.path().trim_end_matches('/');
    }
    address
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_whole() {
        for line in TABLE.lines().filter(|line| !line.starts_with('#')) {
            let provider = Provider::from_row(line).unwrap();
            let is_hosted = provider.default_model.is_some() && provider.key_page.is_some() && provider.needs_key();
            assert!(is_hosted || provider.access == Access::Local, "{line}");
        }
    }

    #[test]
    fn an_sdks_variable_gets_what_the_sdk_would_add() {
        assert_eq!(complete_url("box", "http://127.0.0.1:11434/v1"), "http://box:11434/v1");
        assert_eq!(complete_url("https://example.com/", "https://a.test/openai/v1"), "https://example.com/openai/v1");
        assert_eq!(complete_url("https://example.com/x", "https://a.test/v1"), "https://example.com/x");
    }
}
