//! Skills and subagents: Markdown with front matter, built in, the person's, or a trusted project's.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;

use cyx_core::config::{Paths, Project, Trust, read_text};
use cyx_core::text::{clipped, printable};
use cyx_engine::pattern::OneOrMany;

macro_rules! built_in {
    ($before:literal, $after:literal, $($name:literal)*) => { [$(($name, include_str!(concat!($before, $name, $after)))),*] };
}

const SKILLS: [(&str, &str); 9] = built_in!("../../skills/", "/SKILL.md", "commit" "debug" "deploy" "docs" "pattern" "refactor" "review" "security" "test");
const SUBAGENTS: [(&str, &str); 3] = built_in!("../../agents/", ".md", "builder" "explorer" "reviewer");
const MAX_FILE_BYTES: u64 = 256 * 1024;
const MAX_DESCRIPTION_LEN: usize = 1024;
/// Other agents' names for cyx's tools.
const TOOL_NAMES: [(&str, &str); 8] = [
    ("bash", "shell"),
    ("read", "read_file"),
    ("ls", "read_file"),
    ("write", "write_file"),
    ("edit", "edit_file"),
    ("multiedit", "edit_file"),
    ("webfetch", "web_fetch"),
    ("websearch", "web_search"),
];

/// Unknown keys are allowed, since other agents read the same files.
#[derive(Default, Deserialize)]
#[serde(default)]
struct FrontMatter {
    name: Option<String>,
    description: Option<String>,
    tools: Option<OneOrMany<String>>,
    model: Option<String>,
    #[serde(rename = "disable-model-invocation")]
    is_user_only: bool,
}

#[derive(Clone)]
pub struct PromptFile {
    pub description: String,
    pub argument_hint: String,
    pub body: String,
    /// The tools that a subagent may use; all of its parent's if none.
    pub tools: Option<Vec<String>>,
    pub model: Option<String>,
    /// Only its slash command uses it.
    pub(crate) is_user_only: bool,
    /// None for a built-in one.
    pub file: Option<PathBuf>,
}

#[derive(Default)]
pub struct PromptFiles {
    pub skills: BTreeMap<String, PromptFile>,
    pub subagents: BTreeMap<String, PromptFile>,
    pub problems: Vec<String>,
}

fn parse(text: &str, default_name: &str, file: Option<&Path>) -> Result<(String, PromptFile)> {
    let mut lines = text.trim_start().lines();
    ensure!(lines.next().map(str::trim_end) == Some("---"), "it must start with front matter between two lines of ---");
    let head: Vec<_> = lines.by_ref().take_while(|line| line.trim_end() != "---").collect();
    // People write `argument-hint: [file] [line]`, and descriptions with a colon in them, neither of which is YAML.
    let value = |line: &&str, key: &str| Some(line.strip_prefix(key)?.trim().to_owned());
    let argument_hint = head.iter().find_map(|line| value(line, "argument-hint:")).unwrap_or_default();
    let valid_yaml = head.iter().map(|line| match value(line, "description:") {
        Some(plain) if plain.contains(": ") && !plain.starts_with(['"', '\'']) => {
            format!("description: {}", serde_json::Value::from(plain))
        }
        _ if line.starts_with("argument-hint:") => String::new(),
        _ => (*line).to_owned(),
    });
    let front_matter: FrontMatter =
        serde_saphyr::from_str(&valid_yaml.collect::<Vec<_>>().join("\n")).map_err(|error| {
            anyhow!("its front matter is wrong: {}", error.to_string().lines().next().unwrap_or_default())
        })?;
    let name = front_matter.name.unwrap_or_else(|| default_name.into()).trim().to_lowercase().replace(' ', "-");
    ensure!(
        !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)),
        "its `name` may hold letters, digits, - and _"
    );
    let description =
        front_matter.description.filter(|text| !text.trim().is_empty()).context("it has no `description`")?;
    let body = lines.collect::<Vec<_>>().join("\n").trim().to_owned();
    ensure!(!body.is_empty(), "it has no text after its front matter, which ends with a line of ---");
    let cyx_name = |tool: &str| {
        let plain = tool.trim().to_lowercase();
        let known = TOOL_NAMES.iter().find(|(other, _)| *other == plain).map(|(_, ours)| (*ours).to_owned());
        known.unwrap_or_else(|| plain.trim_start_matches("mcp__").into())
    };
    let prompt_file = PromptFile {
        description: printable(&clipped(description.trim(), MAX_DESCRIPTION_LEN)),
        argument_hint: printable(argument_hint.trim_matches(['"', '\''])),
        body,
        tools: front_matter.tools.map(|lists| lists.iter().flat_map(|list| list.split(',')).map(cyx_name).collect()),
        // Such as `inherit` and `sonnet` mean something only to other agents.
        model: front_matter.model.filter(|model| model.contains('/')),
        is_user_only: front_matter.is_user_only,
        file: file.map(Path::to_owned),
    };
    Ok((name, prompt_file))
}

impl PromptFiles {
    /// Of files with the same name, the project's wins over the person's, and that over a built-in one.
    pub fn load(paths: &Paths, cwd: &Path) -> Self {
        let built_in =
            |all: &[(&str, &str)]| all.iter().filter_map(|(name, text)| parse(text, name, None).ok()).collect();
        let mut all = Self { skills: built_in(&SKILLS), subagents: built_in(&SUBAGENTS), problems: Vec::new() };
        let project = Project::find(cwd, paths).filter(|project| project.trust() == Trust::Trusted);
        for folder in [paths.config_home.join("cyx")].into_iter().chain(project.map(|project| project.folder)) {
            for (kind, known) in [("skills", &mut all.skills), ("agents", &mut all.subagents)] {
                let mut entries: Vec<_> =
                    fs::read_dir(folder.join(kind)).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
                entries.sort();
                for entry in entries {
                    let name = entry.file_stem().unwrap_or_default().to_string_lossy();
                    let file = match kind {
                        _ if name.starts_with('.') => continue,
                        "skills" if entry.is_dir() => entry.join("SKILL.md"),
                        "agents" if entry.extension().is_some_and(|it| it.eq_ignore_ascii_case("md")) => entry.clone(),
                        _ => continue,
                    };
                    match read_text(&file, MAX_FILE_BYTES)
                        .map_err(anyhow::Error::from)
                        .and_then(|text| parse(&text, &name, Some(&file)))
                    {
                        Ok((name, prompt_file)) => drop(known.insert(name, prompt_file)),
                        Err(why) => all.problems.push(format!("{} is skipped: {why:#}", file.display())),
                    }
                }
            }
        }
        all
    }

    /// For a tool's description.
    pub(crate) fn menu(all: &BTreeMap<String, PromptFile>) -> String {
        all.iter()
            .filter(|(_, it)| !it.is_user_only)
            .map(|(name, it)| format!("\n{name}: {}", it.description))
            .collect()
    }
}

impl PromptFile {
    /// As the model gets a skill.
    pub fn text(&self, arguments: &str) -> String {
        let folder = self.file.as_ref().and_then(|file| file.parent());
        let files = folder.map(|folder| format!("\n\nThe files that it names are in {}.", folder.display()));
        format!("<skill>\n{}{}\n</skill>", self.body.replace("$ARGUMENTS", arguments), files.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_built_in_one_is_read() {
        for (name, text) in super::SKILLS.into_iter().chain(super::SUBAGENTS) {
            assert_eq!(super::parse(text, "", None).unwrap().0, name);
        }
    }
}
