//! Every setting: its name, what it takes, and who may set it.

use serde_json::{Value as Json, json};
use toml_edit::{Array, Value};

use super::{Key, split_rule};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Text,
    Key,
    Bool,
    /// A whole number from 1 to this.
    Number(i64),
    Price,
    OneOf(&'static [&'static str]),
    Effort,
    Url,
    Ids,
    Rules,
    Words,
    Variables,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum SetBy {
    Person,
    /// A trusted project may set it too.
    Project,
}

const DAY_S: i64 = 86_400;
const MAX_TOKENS: i64 = 100_000_000;
pub const EFFORTS: [&str; 7] = ["none", "minimal", "low", "medium", "high", "xhigh", "max"];

/// `*` stands for a name of the person's choice.
const SETTINGS: [(&str, Kind, SetBy); 46] = [
    ("shell", Kind::Text, SetBy::Person),
    ("key", Kind::Key, SetBy::Person),
    ("vi_key", Kind::Key, SetBy::Person),
    ("deadline_ms", Kind::Number(60_000), SetBy::Person),
    ("muted", Kind::Ids, SetBy::Project),
    ("learn", Kind::Bool, SetBy::Person),
    ("release_url", Kind::Url, SetBy::Person),
    ("audit", Kind::Bool, SetBy::Person),
    ("retention_days", Kind::Number(36_500), SetBy::Person),
    ("memory.extract", Kind::Bool, SetBy::Person),
    ("memory.model", Kind::Text, SetBy::Person),
    ("memory.budget", Kind::Number(100_000), SetBy::Person),
    ("model", Kind::Text, SetBy::Project),
    ("escalate", Kind::OneOf(&["hint", "off", "auto"]), SetBy::Person),
    ("mode", Kind::OneOf(&["normal", "accept-edits", "plan", "bypass"]), SetBy::Person),
    ("effort", Kind::Effort, SetBy::Person),
    ("agent_patterns", Kind::Bool, SetBy::Person),
    ("sandbox", Kind::Bool, SetBy::Person),
    ("max_turns", Kind::Number(100_000), SetBy::Person),
    ("stream_timeout_s", Kind::Number(DAY_S), SetBy::Person),
    ("tool_timeout_s", Kind::Number(DAY_S), SetBy::Person),
    ("allow", Kind::Rules, SetBy::Project),
    ("deny", Kind::Rules, SetBy::Project),
    ("search.engine", Kind::OneOf(&["searxng", "brave"]), SetBy::Person),
    ("search.url", Kind::Url, SetBy::Person),
    ("search.api_key_env", Kind::Text, SetBy::Person),
    ("providers.*.base_url", Kind::Url, SetBy::Project),
    ("providers.*.api_key_env", Kind::Text, SetBy::Project),
    ("providers.*.protocol", Kind::OneOf(&["openai", "openai-responses", "anthropic", "gemini"]), SetBy::Project),
    ("models.*.context", Kind::Number(MAX_TOKENS), SetBy::Project),
    ("models.*.max_output", Kind::Number(MAX_TOKENS), SetBy::Project),
    (
        "models.*.reasoning_field",
        Kind::OneOf(&["none", "reasoning", "reasoning_content", "reasoning_details"]),
        SetBy::Project,
    ),
    ("models.*.input_price", Kind::Price, SetBy::Project),
    ("models.*.output_price", Kind::Price, SetBy::Project),
    ("models.*.cache_read_price", Kind::Price, SetBy::Project),
    ("mcp.*.command", Kind::Text, SetBy::Project),
    ("mcp.*.args", Kind::Words, SetBy::Project),
    ("mcp.*.env", Kind::Variables, SetBy::Project),
    ("mcp.*.url", Kind::Url, SetBy::Project),
    ("mcp.*.token_env", Kind::Text, SetBy::Project),
    ("mcp.*.client_id", Kind::Text, SetBy::Project),
    ("mcp.*.callback_port", Kind::Number(65_535), SetBy::Project),
    ("mcp.*.start_timeout_s", Kind::Number(DAY_S), SetBy::Project),
    ("engines.*.command", Kind::Text, SetBy::Person),
    ("engines.*.args", Kind::Words, SetBy::Person),
    ("projects.*.allow", Kind::Rules, SetBy::Person),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    /// The keys of its tables, then its own.
    pub path: Vec<String>,
    kind: Kind,
    set_by: SetBy,
}

/// Whether `path` is a prefix of the dotted `name`.
fn has_prefix(name: &str, path: &[&str]) -> bool {
    let mut parts = name.split('.');
    path.iter().all(|key| parts.next().is_some_and(|part| part == *key || part == "*"))
}

/// As a dotted TOML key, with quotes where needed.
pub(crate) fn dotted<T: AsRef<str>>(path: &[T]) -> String {
    path.iter().map(|key| toml_edit::Key::new(key.as_ref()).to_string()).collect::<Vec<_>>().join(".")
}

impl Setting {
    /// From a command line. The chosen name may have dots and slashes in it, with or without quotes.
    pub fn named(name: &str) -> Result<Self, String> {
        match name.split_once('.').map(|(table, rest)| (table, rest.rsplit_once('.'), rest)) {
            Some((table, Some((chosen, key)), _)) => Self::at(&[table, chosen.trim_matches(['"', '\'']), key]),
            Some((table, None, key)) => Self::at(&[table, key]),
            None => Self::at(&[name]),
        }
    }

    pub fn at(path: &[&str]) -> Result<Self, String> {
        let found = SETTINGS.iter().find(|(name, ..)| has_prefix(name, path) && name.split('.').count() == path.len());
        let found =
            found.map(|&(_, kind, set_by)| Self { path: path.iter().map(|&key| key.into()).collect(), kind, set_by });
        found.ok_or_else(|| {
            let name = dotted(path);
            let chosen = path.get(1).map_or_else(|| "NAME".into(), |key| dotted(&[key]));
            let names = SETTINGS.map(|(known, ..)| known.replace('*', &chosen));
            let similarity = |known: &&String| (strsim::jaro_winkler(known, &name) * 1000.0) as u32;
            match names.iter().rev().max_by_key(similarity).filter(|known| similarity(known) > 800) {
                Some(known) => format!("there is no setting `{name}`; did you mean `{known}`?"),
                None => format!("there is no setting `{name}`; `cyx config` shows them"),
            }
        })
    }

    /// Whether there are settings below `path`.
    pub(super) fn is_table(path: &[&str]) -> bool {
        SETTINGS.iter().any(|(name, ..)| has_prefix(name, path) && name.split('.').count() > path.len())
    }

    pub fn name(&self) -> String {
        dotted(&self.path)
    }

    /// Whether a project's list adds to the person's, and does not replace it.
    pub(super) fn is_additive(&self) -> bool {
        matches!(self.kind, Kind::Ids | Kind::Rules)
    }

    pub(super) fn allows_project(&self) -> bool {
        self.set_by == SetBy::Project
    }

    /// The value that `text` on a command line stands for.
    pub fn parse(&self, text: &str) -> Result<Value, String> {
        let items = |separators: &'static [char]| text.split(separators).map(str::trim).filter(|item| !item.is_empty());
        let value = match self.kind {
            Kind::Ids | Kind::Rules | Kind::Words | Kind::Variables if text.starts_with(['[', '{']) => {
                text.parse().unwrap_or_else(|_| text.into())
            }
            Kind::Words => shlex::split(text).map_or_else(|| text.into(), |words| Array::from_iter(words).into()),
            Kind::Ids => items(&[',', ' ']).collect::<Array>().into(),
            Kind::Rules => items(&[',']).collect::<Array>().into(),
            Kind::Bool | Kind::Number(_) | Kind::Price => text.parse().unwrap_or_else(|_| text.into()),
            _ => text.into(),
        };
        self.read(Some(&value)).map(|_| value)
    }

    /// Checks a value from the file.
    pub(super) fn read(&self, value: Option<&Value>) -> Result<Json, String> {
        let text = value.and_then(Value::as_str);
        let texts = || value?.as_array()?.iter().map(Value::as_str).collect::<Option<Vec<_>>>();
        let (read, expected): (Option<Json>, String) = match self.kind {
            Kind::Key if let Some(text) = text => return Ok(json!(text.parse::<Key>()?)),
            Kind::Text | Kind::Key => {
                (text.map(|text| json!(Some(text).filter(|it| !it.is_empty()))), "text in quotes".into())
            }
            Kind::Bool => (value.and_then(Value::as_bool).map(Json::from), "true or false".into()),
            Kind::Number(max) => {
                let number = value.and_then(Value::as_integer).filter(|number| (1..=max).contains(number));
                (number.map(Json::from), format!("a whole number from 1 to {max}"))
            }
            Kind::Price => {
                let price = value.and_then(|value| value.as_float().or(value.as_integer().map(|whole| whole as f64)));
                (
                    price.filter(|price| (0.0..1e6).contains(price)).map(Json::from),
                    "dollars for a million tokens".into(),
                )
            }
            Kind::OneOf(words) => {
                (text.filter(|text| words.contains(text)).map(Json::from), format!("one of {}", words.join(", ")))
            }
            Kind::Effort => {
                let text = text.map(String::from).or_else(|| Some(value?.as_integer()?.to_string()));
                let effort = text.filter(|text| EFFORTS.contains(&text.as_str()) || text.parse::<u32>().is_ok());
                (effort.map(Json::from), format!("a number of tokens, or one of {}", EFFORTS.join(", ")))
            }
            Kind::Url => {
                let address =
                    text.map(str::trim).filter(|text| text.starts_with("http://") || text.starts_with("https://"));
                (address.map(Json::from), "an address that starts with http:// or https://".into())
            }
            Kind::Ids => (texts().map(Json::from), r#"a list of pattern ids, such as ["git/push-no-upstream"]"#.into()),
            Kind::Words => (texts().map(Json::from), r#"a list of words, such as ["-y", "server"]"#.into()),
            Kind::Variables => {
                let pairs = value.and_then(Value::as_inline_table).map(|table| table.iter());
                let pairs = pairs.and_then(|pairs| {
                    pairs.map(|(name, value)| Some((name.to_owned(), json!(value.as_str()?)))).collect()
                });
                (pairs.map(Json::Object), r#"a table of texts, such as { LEVEL = "debug" }"#.into())
            }
            Kind::Rules => {
                texts().iter().flatten().try_for_each(|rule| split_rule(rule).map(drop))?;
                (texts().map(Json::from), r#"a list of rules, such as ["shell(git log *)"]"#.into())
            }
        };
        read.ok_or_else(|| format!("`{}` must be {expected}", self.name()))
    }
}
