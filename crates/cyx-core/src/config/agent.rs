//! The kinds of value that the agent's settings hold.

use serde::{Deserialize, Serialize};

/// What follows a failure that no pattern knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Escalate {
    #[default]
    Hint,
    Off,
    Auto,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Ask before edits, the web, and commands that do more than read
    #[default]
    Normal,
    /// Change the project's files without asking
    AcceptEdits,
    /// Only read
    Plan,
    /// Do not ask, and use no sandbox
    Bypass,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Normal, Self::AcceptEdits, Self::Plan, Self::Bypass];

    pub fn name(self) -> &'static str {
        ["normal", "accept-edits", "plan", "bypass"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Protocol {
    Openai,
    OpenaiResponses,
    Anthropic,
    Gemini,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ProviderSettings {
    pub base_url: Option<String>,
    pub api_key_env: Option<String>,
    pub protocol: Option<Protocol>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ModelSettings {
    pub context: Option<u64>,
    pub max_output: Option<u64>,
    pub reasoning_field: Option<String>,
    pub input_price: Option<f64>,
    pub output_price: Option<f64>,
    pub cache_read_price: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct MemorySettings {
    pub extract: bool,
    /// Defaults to the conversation's model.
    pub model: Option<String>,
    /// In tokens.
    pub budget: u32,
}

impl Default for MemorySettings {
    fn default() -> Self {
        Self { extract: true, model: None, budget: 500 }
    }
}

/// An MCP server, or an external agent. For an agent, only `command` and `args` are used.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerSettings {
    pub command: Option<String>,
    pub args: Vec<String>,
    pub env: std::collections::BTreeMap<String, String>,
    pub url: Option<String>,
    pub token_env: Option<String>,
    pub client_id: Option<String>,
    pub callback_port: Option<u16>,
    pub start_timeout_s: Option<u64>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ProjectSettings {
    pub allow: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Engine {
    #[default]
    Searxng,
    Brave,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Search {
    pub engine: Engine,
    pub url: Option<String>,
    pub api_key_env: Option<String>,
}

impl Search {
    pub fn is_set_up(&self) -> bool {
        self.url.is_some() || self.engine == Engine::Brave
    }
}

const RULE_NAMES: [&str; 17] = [
    "shell",
    "shell_line",
    "shell_write",
    "shell_network",
    "read",
    "edit",
    "read_file",
    "write_file",
    "edit_file",
    "move",
    "copy",
    "delete",
    "grep",
    "glob",
    "web_fetch",
    "web_search",
    "mcp",
];

/// A permission rule's tool and pattern. A bare tool covers all of its uses.
pub fn split_rule(rule: &str) -> Result<(&str, &str), String> {
    let parts = rule
        .trim()
        .split_once('(')
        .map_or(Some((rule.trim(), "*")), |(tool, rest)| Some((tool, rest.strip_suffix(')')?)));
    parts.filter(|(tool, _)| RULE_NAMES.contains(tool)).ok_or_else(|| {
        format!("`{rule}` is no rule; write it like shell(git log *), with one of: {}", RULE_NAMES.join(", "))
    })
}
