//! cyx's hook in the settings of other coding agents.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use jsonc_parser::cst::{CstNode, CstObject, CstRootNode};
use jsonc_parser::{ParseOptions, json};
use serde_json::Value;

use cyx_core::config::{Paths, replace_file};
use cyx_core::syntax::Shell;

const PLUGIN: &str = include_str!("../../plugins/opencode.js");
const PLUGIN_BINARY: &str = "const CYX = ";
const TIMEOUT_S: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Host {
    Claude,
    Codex,
    Gemini,
    Opencode,
}

/// A file as it is, and as it should be. None stands for no file.
pub struct Edit {
    pub file: PathBuf,
    pub old: Option<String>,
    pub new: Option<String>,
}

impl Host {
    pub const ALL: [Self; 4] = [Self::Claude, Self::Codex, Self::Gemini, Self::Opencode];

    pub fn name(self) -> &'static str {
        ["claude", "codex", "gemini", "opencode"][self as usize]
    }

    /// Each with the tools that it is for. Successes and edits tell the learner what mended a failure.
    pub fn events(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Claude => &[("PostToolUseFailure", "Bash"), ("PostToolUse", "Bash|Edit|Write|NotebookEdit")],
            Self::Codex => &[("PostToolUse", "Bash|apply_patch")],
            Self::Gemini => &[("AfterTool", "run_shell_command|write_file|replace")],
            Self::Opencode => &[],
        }
    }

    pub fn file(self, paths: &Paths) -> PathBuf {
        let moved = |name| env::var_os(name).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        match self {
            Self::Claude => moved("CLAUDE_CONFIG_DIR").unwrap_or(paths.home.join(".claude")).join("settings.json"),
            Self::Codex => moved("CODEX_HOME").unwrap_or(paths.home.join(".codex")).join("hooks.json"),
            Self::Gemini => moved("GEMINI_CLI_HOME").unwrap_or(paths.home.clone()).join(".gemini/settings.json"),
            Self::Opencode => paths.config_home.join("opencode/plugins/cyx.js"),
        }
    }

    /// What is left for the person to do.
    pub fn next_steps(self) -> &'static str {
        match self {
            Self::Claude => "For cyx's tools too, run: claude mcp add --scope user cyx -- cyx mcp serve",
            Self::Codex => {
                "Codex runs the hook once you trust it, under /hooks.\nFor cyx's tools too, run: codex mcp add cyx -- cyx mcp serve"
            }
            Self::Gemini => "For cyx's tools too, run: gemini mcp add --scope user cyx cyx mcp serve",
            Self::Opencode => {
                r#"For cyx's tools too, add this to "mcp" in opencode.json: "cyx": {"type": "local", "command": ["cyx", "mcp", "serve"]}"#
            }
        }
    }

    /// With the hook for the binary `exe`, or without any.
    pub fn edit(self, paths: &Paths, exe: Option<&Path>) -> Result<Edit> {
        let file = self.file(paths);
        let old = match fs::read_to_string(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            read => Some(read.with_context(|| format!("cannot read {}", file.display()))?),
        };
        let exe = exe.map(Path::to_string_lossy);
        let new = match (self, &old) {
            (Self::Opencode, Some(old)) if !old.contains("cyx setup opencode") => {
                anyhow::bail!("{} is not cyx's; move it away", file.display())
            }
            (Self::Opencode, _) => exe.map(|exe| {
                PLUGIN.replace(&format!(r#"{PLUGIN_BINARY}"cyx""#), &format!("{PLUGIN_BINARY}{}", Value::from(exe)))
            }),
            (_, None) if exe.is_none() => None,
            _ => {
                let edited = self.edited(old.as_deref().unwrap_or("{}\n"), exe.as_deref());
                Some(edited.with_context(|| format!("{} is left as it is; mend it first", file.display()))?)
            }
        };
        Ok(Edit { file, old, new })
    }

    fn edited(self, text: &str, exe: Option<&str>) -> Result<String> {
        let body = text.trim_start_matches('\u{feff}');
        let root = CstRootNode::parse(body, &ParseOptions::default())?;
        let settings = root.object_value_or_create().context("it holds no JSON object")?;
        let command = exe.map(|exe| format!("{} agent-hook {}", Shell::Bash.quote(exe), self.name()));
        let hooks = settings.object_value_or_create("hooks").context("`hooks` is no object")?;
        let mut has_removed = false;
        for &(event, matcher) in self.events() {
            let groups = hooks.array_value_or_create(event).with_context(|| format!("`{event}` is no list"))?;
            let mut is_there = false;
            let was_empty = groups.elements().is_empty();
            for group in groups.elements().iter().filter_map(CstNode::as_object) {
                let own = self.own_hooks(&group);
                let (kept, stale): (Vec<_>, Vec<_>) =
                    own.into_iter().partition(|(_, old)| Some(old) == command.as_ref());
                is_there |= !kept.is_empty();
                if !stale.is_empty() {
                    has_removed = true;
                    stale.into_iter().for_each(|(hook, _)| hook.remove());
                    if group.array_value("hooks").is_some_and(|rest| rest.elements().is_empty()) {
                        group.remove();
                    }
                }
            }
            if let Some(command) = command.clone().filter(|_| !is_there) {
                let timeout = if self == Self::Gemini { TIMEOUT_S * 1000 } else { TIMEOUT_S };
                groups.append(
                    json!({"matcher": matcher, "hooks": [{"type": "command", "command": command, "timeout": timeout}]}),
                );
            } else if groups.elements().is_empty() && (!was_empty || !body.contains(event)) {
                hooks.get(event).into_iter().for_each(|list| list.remove());
            }
        }
        if command.is_none() && !has_removed {
            return Ok(text.into());
        } else if hooks.properties().is_empty() && !hooks.children().iter().any(CstNode::is_comment) {
            settings.get("hooks").into_iter().for_each(|empty| empty.remove());
        }
        Ok(format!("{}{root}", &text[..text.len() - body.len()]))
    }

    fn own_hooks(self, group: &CstObject) -> Vec<(CstNode, String)> {
        let hooks = group.array_value("hooks").map(|hooks| hooks.elements()).unwrap_or_default();
        let commands = hooks
            .into_iter()
            .filter_map(|hook| Some((hook.clone(), hook.to_serde_value()?["command"].as_str()?.to_owned())));
        commands.filter(|(_, command)| self.binary_in(command).is_some()).collect()
    }

    fn binary_in(self, command: &str) -> Option<String> {
        let [binary, subcommand, host] = shlex::split(command)?.try_into().ok()?;
        (subcommand == "agent-hook" && host == self.name()).then_some(binary)
    }

    /// Whether the plugin is one that an earlier cyx wrote, which OpenCode 2 does not load.
    pub fn has_old_plugin(self, paths: &Paths) -> bool {
        self == Self::Opencode
            && fs::read_to_string(self.file(paths)).is_ok_and(|text| !text.contains("export default"))
    }

    /// The binary that its hook calls, if it has one.
    pub fn hooked_binary(self, paths: &Paths) -> Result<Option<String>> {
        let Some(text) = fs::read_to_string(self.file(paths)).ok().filter(|text| text.contains("agent-hook")) else {
            return Ok(None);
        };
        let Some((event, _)) = self.events().first() else {
            return Ok(text
                .lines()
                .find_map(|line| serde_json::from_str(line.strip_prefix(PLUGIN_BINARY)?.trim_end_matches(';')).ok()));
        };
        let root = CstRootNode::parse(text.trim_start_matches('\u{feff}'), &ParseOptions::default())?;
        let settings = root.to_serde_value().unwrap_or_default();
        ensure!(
            settings["disableAllHooks"] != true && settings["hooksConfig"]["enabled"] != false,
            "it switches all hooks off"
        );
        let groups = settings["hooks"][event].as_array().into_iter().flatten();
        let mut hooks = groups.filter_map(|group| group["hooks"].as_array()).flatten();
        Ok(hooks.find_map(|hook| self.binary_in(hook["command"].as_str()?)))
    }
}

impl Edit {
    pub fn apply(&self) -> Result<()> {
        let written = self
            .new
            .as_ref()
            .map_or_else(|| fs::remove_file(&self.file), |new| replace_file(&self.file, new.as_bytes()));
        written.with_context(|| format!("cannot write {}", self.file.display()))
    }
}
