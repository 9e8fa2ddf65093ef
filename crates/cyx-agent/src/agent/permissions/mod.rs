//! Whether a tool may do what the model asks: by the mode, the rules, and where its paths lead.

mod commands;
mod guarded;
pub(super) mod ignored;
mod need;
mod prefix;
mod rules;
mod sensitive_paths;
mod shell_line;
mod url;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use super::Question;
use cyx_core::config::{Mode, Paths, Setting, Settings, absolute, resolve, split_rule};
use cyx_core::state::ShellState;
use rules::Rules;

pub(crate) use guarded::GuardedPaths;
pub(crate) use need::{Need, Reach};
pub(crate) use shell_line::{all_commands, paths_in, written_by};

/// A key can change the mode while the agent works.
#[derive(Clone, Default)]
pub struct SharedMode(Arc<Mutex<Mode>>);

impl SharedMode {
    pub fn get(&self) -> Mode {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set(&self, mode: Mode) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = mode;
    }

    /// While the agent works, passing through bypass would let a command run unasked.
    pub fn cycle(&self, is_working: bool) {
        self.set(match self.get() {
            Mode::Normal => Mode::AcceptEdits,
            Mode::AcceptEdits => Mode::Plan,
            Mode::Plan if !is_working => Mode::Bypass,
            Mode::Plan | Mode::Bypass => Mode::Normal,
        });
    }
}

/// Paths have been through [`resolve`].
pub(crate) enum Access<'a> {
    Read(&'a Path),
    Change(&'a Path),
    /// With no sandbox.
    Shell(&'a str),
    /// Where there is one.
    Command(&'a str, &'a Need),
    /// An address, or the words of a search.
    Web(&'a str),
    /// A tool of an MCP server, or of the agent that `--via` names, whose tools have no `name`.
    Tool {
        name: Option<&'a str>,
        only_reads: bool,
    },
}

pub(crate) enum Decision {
    Allow,
    Ask(Question),
    Refuse(String),
}

pub(crate) struct Permissions {
    pub root: PathBuf,
    pub mode: SharedMode,
    /// What the sandbox has hidden stays guarded, though a command has emptied `.gitignore` since.
    pub once_hidden: BTreeSet<PathBuf>,
    state: ShellState,
    paths: Paths,
    allow: Rules,
    deny: Rules,
}

impl Permissions {
    pub(crate) fn new(root: PathBuf, state: ShellState, settings: &Settings, paths: &Paths) -> Self {
        let remembered = settings.projects.get(&*root.to_string_lossy()).into_iter().flat_map(|project| &project.allow);
        let allow = Rules::new(settings.allow.iter().chain(remembered));
        let mut deny = Rules::new(&settings.deny);
        settings.deny.iter().filter_map(|rule| resolved_rule(rule, &root, paths)).for_each(|rule| deny.add(&rule));
        let mode = SharedMode(Arc::new(Mutex::new(settings.mode)));
        Self { root, mode, once_hidden: BTreeSet::new(), state, paths: paths.clone(), allow, deny }
    }

    pub(crate) fn decide(&self, tool: &str, access: &Access<'_>) -> Decision {
        let mode = self.mode.get();
        if let Some(refusal) = self.refusal(tool, access) {
            return Decision::Refuse(refusal);
        }
        match *access {
            Access::Command(_, Need { reach: Reach::Read, .. }) => Decision::Allow,
            Access::Change(_) | Access::Shell(_) | Access::Command(..) | Access::Tool { only_reads: false, .. }
                if mode == Mode::Plan =>
            {
                Decision::Refuse("Plan mode is read-only. Say what you would do instead.".into())
            }
            _ if mode == Mode::Bypass => Decision::Allow,
            Access::Read(path) => self.decide_on_path(&[tool, "read"], path, true),
            Access::Change(path) => self.decide_on_path(&[tool, "edit"], path, mode == Mode::AcceptEdits),
            Access::Shell(line) => self.decide_on_line(line, Reach::Unconfined, None),
            Access::Command(line, need) => self.decide_on_line(line, need.reach, need.describe()),
            Access::Tool { name: Some(name), .. } if self.allow.matching(&["mcp"], name).is_some() => Decision::Allow,
            Access::Tool { name, .. } => {
                Decision::Ask(Question { warning: None, always: name.map(|name| format!("mcp({name})")) })
            }
            Access::Web(address) if self.allow.matching(&[tool], address).is_some() => Decision::Allow,
            Access::Web(address) => {
                let origin = address.parse::<crate::http::Uri>().ok().filter(|_| tool == "web_fetch");
                let origin = origin.and_then(|uri| Some(format!("{tool}({}://{}/*)", uri.scheme()?, uri.authority()?)));
                let always = origin.filter(|rule| rule.matches('*').count() == 1);
                Decision::Ask(Question {
                    warning: None,
                    always: always.or_else(|| (tool != "web_fetch").then(|| tool.into())),
                })
            }
        }
    }

    /// For the model.
    pub(crate) fn describe_mode(&self) -> String {
        match self.mode.get() {
            Mode::Normal => "normal: edits, and commands that do more than read, need approval.",
            Mode::AcceptEdits => "accept-edits: edits and commands may change the project without approval.",
            Mode::Plan => "Plan mode: only read. Changes are refused, so say what you would do.",
            Mode::Bypass => "bypass: nothing needs approval, and there is no sandbox.",
        }
        .into()
    }

    pub(crate) fn refusal(&self, tool: &str, access: &Access<'_>) -> Option<String> {
        self.deny_rule(tool, access).map(|rule| format!("The rule {rule} denies this."))
    }

    fn deny_rule(&self, tool: &str, access: &Access<'_>) -> Option<&str> {
        let by_path = |kind, path| self.spellings(path).iter().find_map(|it| self.deny.matching(&[tool, kind], it));
        match *access {
            Access::Read(path) => by_path("read", path),
            Access::Change(path) => by_path("edit", path),
            Access::Tool { name, .. } => {
                let server = name?.split_once("__").map(|(server, _)| server);
                name.into_iter().chain(server).find_map(|it| self.deny.matching(&["mcp"], it))
            }
            Access::Web(address) if tool == "web_fetch" => {
                url::spellings(address).iter().find_map(|it| self.deny.matching(&[tool], it))
            }
            Access::Web(words) => self.deny.matching(&[tool], words),
            Access::Shell(line) | Access::Command(line, _) => shell_line::all_commands(line)
                .iter()
                .find_map(|it| self.deny.matching(&["shell", "shell_line", "shell_write", "shell_network"], it)),
        }
    }

    /// A rule may name a path from the project's top, from the home folder, or in full.
    fn spellings(&self, path: &Path) -> Vec<String> {
        let from_home = path.strip_prefix(&self.paths.home).map(|rest| Path::new("~").join(rest));
        let spellings = path.strip_prefix(&self.root).map(Path::to_owned).into_iter().chain(from_home);
        spellings.chain([path.to_owned()]).map(|path| path.to_string_lossy().into_owned()).collect()
    }

    fn decide_on_path(&self, kinds: &[&str; 2], path: &Path, is_allowed_by_default: bool) -> Decision {
        let spellings = self.spellings(path);
        let warning = self.warning_for(path);
        let is_allowed = match warning {
            None => is_allowed_by_default || spellings.iter().any(|it| self.allow.matching(kinds, it).is_some()),
            // `edit(*)` is for ordinary files. Beyond those, a rule must name the file, or a folder outside.
            Some(sensitive_paths::OUTSIDE) => spellings.iter().any(|it| self.allow.matches_absolute(kinds, it)),
            Some(_) => spellings.iter().any(|it| self.allow.has_exact(kinds, it)),
        };
        let named = spellings.iter().find(|it| warning != Some(sensitive_paths::OUTSIDE) || it.starts_with(['/', '~']));
        let subject =
            if warning.is_some() { named.map(String::as_str).filter(|it| !it.contains('*')) } else { Some("*") };
        let always = subject.map(|subject| format!("{}({subject})", kinds[1]));
        if is_allowed {
            Decision::Allow
        } else {
            Decision::Ask(Question { warning: warning.map(String::from), always })
        }
    }

    /// Whether an allow rule lets a guarded path be read.
    fn is_opened_by_rule(&self, path: &Path) -> bool {
        self.spellings(path).iter().any(|it| self.allow.has_exact(&["read"], it))
            && self.deny_rule("read", &Access::Read(path)).is_none()
    }

    /// What `read` rules allow, and what they deny, by full path.
    pub(crate) fn paths_of_read_rules(&self) -> [Vec<PathBuf>; 2] {
        [&self.allow, &self.deny]
            .map(|rules| rules.absolute_paths("read").into_iter().filter_map(|it| self.resolve(it).ok()).collect())
    }

    pub(crate) fn has_project(&self) -> bool {
        sensitive_paths::is_project(&self.root, &self.paths)
    }

    /// Whether a file may be read without a question, in any mode.
    pub(crate) fn is_freely_readable(&self, path: &Path) -> bool {
        self.warning_for(path).is_none() && self.deny_rule("read_file", &Access::Read(path)).is_none()
    }

    /// Whether a search that was allowed may read a file that it finds.
    pub(crate) fn is_searchable(&self, path: &Path) -> bool {
        // The search itself passes over what git ignores.
        let warning_for = sensitive_paths::warning_for(path, &self.root, &self.paths);
        matches!(warning_for, None | Some(sensitive_paths::OUTSIDE))
            && !self.was_hidden(path)
            && self.deny_rule("grep", &Access::Read(path)).is_none()
    }

    fn was_hidden(&self, path: &Path) -> bool {
        path.ancestors().any(|it| self.once_hidden.contains(it))
    }

    pub(crate) fn warning_for(&self, path: &Path) -> Option<&'static str> {
        let is_ignored =
            || (self.was_hidden(path) || ignored::is_private(path, &self.root)).then_some(sensitive_paths::IGNORED);
        sensitive_paths::warning_for(path, &self.root, &self.paths).or_else(is_ignored)
    }

    /// Makes the model's path absolute, without resolving links.
    pub(crate) fn absolute(&self, path: &str) -> PathBuf {
        absolute(path, &self.state.cwd, &self.paths.home)
    }

    pub(crate) fn resolve(&self, path: &str) -> std::io::Result<PathBuf> {
        resolve(&self.absolute(path))
    }

    pub(crate) fn shown(&self, path: &Path) -> String {
        let shown = path.strip_prefix(&self.state.cwd).unwrap_or(path).to_string_lossy();
        if shown.is_empty() { ".".into() } else { shown.into_owned() }
    }

    /// Allows it from now on in this project. It goes in the person's own settings, never the project's.
    pub(crate) fn remember(&mut self, rule: &str) -> Result<()> {
        self.allow.add(rule);
        let root = self.root.to_string_lossy();
        let mut rules = Settings::load(&self.paths).projects.remove(&*root).unwrap_or_default().allow;
        rules.push(rule.to_owned());
        let setting = Setting::at(&["projects", &root, "allow"]).map_err(anyhow::Error::msg)?;
        setting.store_list(&self.paths, &rules)
    }
}

/// A rule on files, in the full form that paths are compared in, so that `./a/`, `a` and a link to it deny alike.
fn resolved_rule(rule: &str, root: &Path, paths: &Paths) -> Option<String> {
    let (tool, pattern) =
        split_rule(rule).ok().filter(|(tool, _)| !tool.starts_with("shell") && !tool.starts_with("web"))?;
    let (fixed, rest) = match pattern.find('*') {
        Some(at) => pattern.split_at(pattern[..at].rfind('/')?),
        None => (pattern, "/*"),
    };
    let fixed = absolute(fixed, root, &paths.home);
    Some(format!("{tool}({}{rest})", resolve(&fixed).ok()?.display()))
}
