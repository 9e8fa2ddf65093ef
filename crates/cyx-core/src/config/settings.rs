//! `config.toml`. Each setting is read on its own, so that a mistake costs the shell one setting at most.

use std::collections::BTreeMap;
use std::env;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use toml_edit::{Document, DocumentMut, Item, Table, TableLike, Value};

use super::agent::{
    Escalate, MemorySettings, Mode, ModelSettings, ProjectSettings, ProviderSettings, Search, ServerSettings,
};
use super::schema::dotted;
use super::{Key, Paths, Project, Setting, Trust, read_text, replace_file};
use crate::state::ShellState;
use crate::text::printable;

const MODEL_VARIABLE: &str = "CYX_MODEL";

/// The format of the file. One without a `version` is of format 1.
const VERSION: i64 = 1;
/// Falling back to the default for one of these may allow, send or keep more than the person meant.
const SAFETY_SETTINGS: [&str; 10] =
    ["version", "deny", "mode", "sandbox", "model", "providers", "memory", "audit", "learn", "retention_days"];
const MAX_FILE_BYTES: u64 = 256 * 1024;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub shell: Option<PathBuf>,
    pub key: Key,
    pub vi_key: Key,
    pub deadline_ms: u64,
    pub muted: Vec<String>,
    pub learn: bool,
    pub release_url: Option<String>,
    pub audit: bool,
    pub(crate) retention_days: u32,
    pub memory: MemorySettings,
    pub model: Option<String>,
    pub escalate: Escalate,
    pub mode: Mode,
    pub effort: Option<String>,
    pub agent_patterns: bool,
    pub sandbox: bool,
    pub max_turns: u32,
    pub stream_timeout_s: u64,
    pub tool_timeout_s: u64,
    pub allow: Vec<String>,
    pub deny: Vec<String>,
    pub search: Search,
    pub providers: BTreeMap<String, ProviderSettings>,
    pub models: BTreeMap<String, ModelSettings>,
    pub mcp: BTreeMap<String, ServerSettings>,
    pub engines: BTreeMap<String, ServerSettings>,
    pub projects: BTreeMap<String, ProjectSettings>,
    /// What is wrong with the files, each as `path:line: cause`.
    #[serde(skip)]
    pub problems: Vec<String>,
    /// A safety setting such as `deny` may not have been read, so nothing is recorded and the agent must not start.
    #[serde(skip)]
    pub is_unsafe: bool,
    /// Each setting that the files gave, by its name.
    #[serde(skip)]
    pub given: Vec<(String, Json)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            shell: None,
            key: Key::Alt('k'),
            // In vi mode, Alt-k is Escape and then "previous line".
            vi_key: Key::Ctrl('k'),
            deadline_ms: 150,
            muted: Vec::new(),
            learn: true,
            release_url: None,
            audit: true,
            retention_days: 90,
            memory: MemorySettings::default(),
            model: None,
            escalate: Escalate::Hint,
            mode: Mode::Normal,
            effort: None,
            agent_patterns: true,
            sandbox: true,
            max_turns: 100,
            stream_timeout_s: 120,
            tool_timeout_s: 600,
            allow: Vec::new(),
            deny: Vec::new(),
            search: Search::default(),
            providers: BTreeMap::new(),
            models: BTreeMap::new(),
            mcp: BTreeMap::new(),
            engines: BTreeMap::new(),
            projects: BTreeMap::new(),
            problems: Vec::new(),
            is_unsafe: false,
            given: Vec::new(),
        }
    }
}

impl Settings {
    /// Never fails: what cannot be read keeps its default and is listed in `problems`.
    pub fn load(paths: &Paths) -> Self {
        Reader::default().file(&paths.config_file(), false).settings()
    }

    /// The settings in a project's folder, which cannot choose a person's shell, keys or mode.
    pub fn of_project(folder: &Path) -> Self {
        Reader::default().file(&folder.join("config.toml"), true).settings()
    }

    /// For the agent: the person's settings, overridden by a trusted project's, and then by `CYX_MODEL`.
    pub fn here(paths: &Paths, cwd: &Path) -> Self {
        Self::with_model(paths, cwd, env::var(MODEL_VARIABLE).ok())
    }

    /// As [`Settings::here`] gives them to a process that this shell starts.
    pub fn in_shell(paths: &Paths, shell: &ShellState) -> Self {
        Self::with_model(paths, &shell.cwd, shell.env.get(MODEL_VARIABLE).cloned())
    }

    fn with_model(paths: &Paths, cwd: &Path, model: Option<String>) -> Self {
        let mut reader = Reader::default().file(&paths.config_file(), false);
        if let Some(project) = Project::find(cwd, paths).filter(|project| project.trust() == Trust::Trusted) {
            reader = reader.file(&project.folder.join("config.toml"), true);
        }
        let settings = reader.settings();
        Self { model: model.filter(|model| !model.is_empty()).or(settings.model), ..settings }
    }

    /// How many days records are kept. Fails if the file has a problem, since the unread setting may be a longer time.
    pub fn retention(&self) -> Result<u32, String> {
        self.problems.first().map_or(Ok(self.retention_days), |problem| {
            Err(format!("nothing is pruned until this is mended: {problem}"))
        })
    }

    pub fn get(&self, setting: &Setting) -> Json {
        setting.path.iter().fold(json!(self), |mut table, key| table.get_mut(key).map(Json::take).unwrap_or_default())
    }

    /// Every setting by its name, in order. Those of a provider or a model are left out where they are not set.
    pub fn all(&self) -> Vec<(String, Json)> {
        fn leaves(path: &[&str], value: &Json) -> Vec<(String, Json)> {
            match value.as_object() {
                Some(table) => table.iter().flat_map(|(key, value)| leaves(&[path, &[key]].concat(), value)).collect(),
                None if (value.is_null() || *value == json!([])) && path.len() > 2 => Vec::new(),
                None => vec![(dotted(path), value.clone())],
            }
        }
        let mut all = json!(self);
        all.sort_all_objects();
        leaves(&[], &all)
    }
}

#[derive(Default)]
struct Reader {
    is_unsafe: bool,
    values: Json,
    given: Vec<(String, Json)>,
    problems: Vec<String>,
    /// Servers with a mistake in their settings, which must not start with the rest of them.
    broken_servers: Vec<[String; 2]>,
}

struct Source<'a> {
    path: &'a Path,
    text: &'a str,
    is_project_file: bool,
}

impl Reader {
    fn file(mut self, path: &Path, is_project_file: bool) -> Self {
        let read = read(path).and_then(|text| {
            self.table(parse(path, &text)?.as_table(), &[], &Source { path, text: &text, is_project_file });
            Ok(())
        });
        self.is_unsafe |= read.is_err();
        self.problems.extend(read.err());
        self
    }

    fn table(&mut self, table: &dyn TableLike, parent_keys: &[&str], source: &Source<'_>) {
        for (key, item) in table.iter() {
            let path = [parent_keys, &[key]].concat();
            let result = match (&path[..], item.as_table_like()) {
                (["version"], _) if matches!(item.as_integer(), Some(1..=VERSION)) => continue,
                (["version"], _) => Err(format!("this cyx reads version {VERSION} of the file; update cyx")),
                (_, Some(inner)) if Setting::is_table(&path) => {
                    self.table(inner, &path, source);
                    continue;
                }
                _ => self.value(&path, item, source.is_project_file),
            };
            if let Err(cause) = result {
                // Nobody can tell what an unknown name was meant to be.
                let is_safety_setting =
                    SAFETY_SETTINGS.contains(&path[0]) && !(source.is_project_file && path[0] == "mode");
                self.is_unsafe |= is_safety_setting || Setting::at(&path).is_err();
                if let [table @ ("mcp" | "engines"), name, ..] = path[..] {
                    self.broken_servers.push([table.into(), name.into()]);
                }
                let offset = table.key(key).and_then(toml_edit::Key::span).map(|span| span.start);
                self.problems.push(with_location(source.path, source.text, offset, &cause));
            }
        }
    }

    fn value(&mut self, path: &[&str], item: &Item, is_project_file: bool) -> Result<(), String> {
        // A line that is added at the end of a file lands in its last table.
        let misplaced = |why| match path.split_last() {
            Some((key, [_, ..])) if Setting::at(&[key]).is_ok() => format!("`{key}` belongs above the first [table]"),
            _ => why,
        };
        let setting = Setting::at(path).map_err(misplaced)?;
        if is_project_file && !setting.allows_project() {
            return Err(format!("`{}` is each person's own setting, and a project cannot set it", setting.name()));
        }
        let value = setting.read(item.clone().into_value().ok().as_ref())?;
        self.given.push((setting.name(), value.clone()));
        match (path.iter().fold(&mut self.values, |table, key| &mut table[*key]), value) {
            (Json::Array(existing), Json::Array(more)) if setting.is_additive() => existing.extend(more),
            (slot, value) => *slot = value,
        }
        Ok(())
    }

    fn settings(mut self) -> Settings {
        for [table, name] in &self.broken_servers {
            if let Some(servers) = self.values.get_mut(table).and_then(Json::as_object_mut) {
                servers.remove(name);
            }
        }
        // Each value has been checked, so this fails only where no setting was given.
        let read: Settings = serde_json::from_value(self.values).unwrap_or_default();
        let is_unsafe = self.is_unsafe;
        let audit = read.audit && !is_unsafe;
        let learn = read.learn && !is_unsafe;
        Settings { is_unsafe, problems: self.problems, given: self.given, audit, learn, ..read }
    }
}

impl Setting {
    /// Writes a list that was loaded and changed. Fails if the list in the file is invalid, since it would be lost.
    pub fn store_list(&self, paths: &Paths, items: &[String]) -> Result<()> {
        let path = paths.config_file();
        let check = |text: String| {
            let document = parse(&path, &text)?;
            let Some(old) = self.path.iter().try_fold(document.as_item(), |table, key| table.get(key)) else {
                return Ok(());
            };
            let offset = old.span().map(|span| span.start);
            self.read(old.as_value()).map(drop).map_err(|cause| with_location(&path, &text, offset, &cause))
        };
        read(&path).and_then(check).map_err(|problem| anyhow!("{problem}; mend the file first"))?;
        self.store(paths, Some(toml_edit::Array::from_iter(items).into()))
    }

    /// Writes the setting, or removes it, and keeps the rest of the file as it is.
    pub fn store(&self, paths: &Paths, value: Option<Value>) -> Result<()> {
        let path = paths.config_file();
        let text = read(&path).map_err(|problem| anyhow!(problem))?;
        let parsed = parse(&path, &text).map_err(|problem| anyhow!("{problem}; mend the file first"))?;
        let mut document: DocumentMut = parsed.into_mut();
        match document.get("version").and_then(Item::as_integer) {
            Some(version) if version > VERSION => bail!("{} is from a newer cyx; update cyx", path.display()),
            None if text.trim().is_empty() => document["version"] = VERSION.into(),
            _ => {}
        }
        let (name, tables) = self.path.split_last().context("a setting has a name")?;
        let mut table: &mut dyn TableLike = document.as_table_mut();
        for key in tables {
            let mut new = Table::new();
            new.set_implicit(true);
            let inner = table.entry(key).or_insert(new.into()).as_table_like_mut();
            table =
                inner.with_context(|| format!("`{key}` in {} is not a table; mend the file first", path.display()))?;
        }
        match (value, table.get_mut(name).and_then(Item::as_value_mut)) {
            (Some(mut new), Some(old)) => {
                *new.decor_mut() = old.decor().clone();
                *old = new;
            }
            (Some(new), None) => drop(table.insert(name, new.into())),
            (None, _) => drop(table.remove(name)),
        }
        replace_file(&path, document.to_string().as_bytes()).with_context(|| format!("cannot write {}", path.display()))
    }
}

fn read(path: &Path) -> Result<String, String> {
    match read_text(path, MAX_FILE_BYTES) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(String::new()),
        other => other.map_err(|error| format!("{}: {error}", path.display())),
    }
}

fn parse<'a>(path: &Path, text: &'a str) -> Result<Document<&'a str>, String> {
    Document::parse(text)
        .map_err(|error| with_location(path, text, error.span().map(|span| span.start), error.message()))
}

fn with_location(path: &Path, text: &str, offset: Option<usize>, cause: &str) -> String {
    let line = 1 + text.bytes().take(offset.unwrap_or(0)).filter(|&byte| byte == b'\n').count();
    printable(&format!("{}:{line}: {}", path.display(), cause.trim()))
}
