//! Skills and subagents: Markdown with front matter, built in, the person's, or a trusted project's.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;

use cyx_core::config::{Paths, Project, Trust, read_text};
use cyx_core::redact::may_hold_secrets;
use cyx_core::text::{clipped, printable};
use cyx_engine::pattern::OneOrMany;

macro_rules! built_in {
    ($before:literal, $after:literal, $($name:literal)*) => { [$(($name, include_str!(concat!($before, $name, $after)))),*] };
}

const SKILLS: [(&str, &str); 9] = built_in!("../../skills/", "/SKILL.md", "commit" "debug" "deploy" "docs" "pattern" "refactor" "review" "security" "test");
const SUBAGENTS: [(&str, &str); 3] = built_in!("../../agents/", ".md", "builder" "explorer" "reviewer");
const MAX_FILE_BYTES: u64 = 256 * 1024;
const MAX_DESCRIPTION_LEN: usize = 1024;
/// The first at which a menu fits is taken.
const MENU_DESCRIPTION_LENS: [usize; 5] = [MAX_DESCRIPTION_LEN, 500, 250, 120, 60];
const MAX_LISTING_BYTES: usize = 16 * 1024;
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
    /// The project's folders of skills that are left out.
    untrusted: Vec<Project>,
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

/// Whose folder of files it is.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Skills,
    Subagents,
    /// Skills that were written for another agent.
    ForeignSkills,
}

impl PromptFiles {
    /// Of files with the same name, the project's wins over the person's, and that over a built-in one. At each of those
    /// levels, one in cyx's own folder wins over another agent's.
    pub fn load(paths: &Paths, cwd: &Path) -> Self {
        let built_in =
            |all: &[(&str, &str)]| all.iter().filter_map(|(name, text)| parse(text, name, None).ok()).collect();
        let mut all = Self { skills: built_in(&SKILLS), subagents: built_in(&SUBAGENTS), ..Self::default() };
        for folder in Project::skill_folders_in(&paths.home) {
            all.add(&folder, Kind::ForeignSkills);
        }
        all.add_own(&paths.config_home.join("cyx"));
        for skills in Project::skill_folders(cwd, paths) {
            match skills.trust() {
                Trust::Trusted => all.add(&skills.folder, Kind::ForeignSkills),
                Trust::Suspended | Trust::Untrusted => all.untrusted.push(skills),
            }
        }
        if let Some(project) = Project::find(cwd, paths).filter(|project| project.trust() == Trust::Trusted) {
            all.add_own(&project.folder);
        }
        all
    }

    fn add_own(&mut self, folder: &Path) {
        self.add(&folder.join("skills"), Kind::Skills);
        self.add(&folder.join("agents"), Kind::Subagents);
    }

    fn add(&mut self, folder: &Path, kind: Kind) {
        let mut entries: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
        entries.sort();
        for entry in entries {
            let name = entry.file_stem().unwrap_or_default().to_string_lossy();
            let file = match kind {
                _ if name.starts_with('.') => continue,
                Kind::Skills | Kind::ForeignSkills if entry.is_dir() => entry.join("SKILL.md"),
                Kind::Subagents if entry.extension().is_some_and(|it| it.eq_ignore_ascii_case("md")) => entry.clone(),
                _ => continue,
            };
            let read = match kind {
                Kind::ForeignSkills => PromptFile::read_foreign_skill(&file),
                _ => read_text(&file, MAX_FILE_BYTES).map_err(Into::into).and_then(|it| parse(&it, &name, Some(&file))),
            };
            let known = if kind == Kind::Subagents { &mut self.subagents } else { &mut self.skills };
            match read {
                Ok((name, prompt_file)) => drop(known.insert(name, prompt_file)),
                // It may be right for the agent that it was written for, so the person has nothing to mend.
                Err(why) if kind == Kind::ForeignSkills => tracing::debug!("{} is skipped: {why:#}", file.display()),
                Err(why) => self.problems.push(format!("{} is skipped: {why:#}", file.display())),
            }
        }
    }

    /// That the project has skills which are not trusted, once for each content.
    pub(crate) fn trust_notices(&mut self) -> Vec<String> {
        self.untrusted.drain(..).filter_map(|skills| skills.notice()).collect()
    }

    /// Whether a resolved path is one that a skill may send the model to.
    pub(crate) fn is_part_of_skill(&self, path: &Path) -> bool {
        let mut folders = self.skills.values().filter_map(|it| it.file.as_ref()?.parent()?.canonicalize().ok());
        folders.any(|folder| {
            let is_hidden = |rest: &Path| rest.iter().any(|name| name.as_encoded_bytes().starts_with(b"."));
            path.strip_prefix(folder).is_ok_and(|rest| !may_hold_secrets(rest) && !is_hidden(rest))
        })
    }

    /// For a tool's description, which every request pays for. Descriptions are cut to fit, and then left out, with
    /// `hint` on how to get them.
    pub(crate) fn menu(all: &BTreeMap<String, PromptFile>, max_bytes: usize, hint: &str) -> String {
        let mut menus = MENU_DESCRIPTION_LENS.into_iter().map(|max_len| described(all, max_len));
        if let Some(menu) = menus.find(|menu| menu.len() <= max_bytes) {
            return menu;
        }
        let mut names = offered(all).map(|(name, _)| name).peekable();
        let mut menu = String::new();
        while let Some(name) = names.next_if(|name| menu.len() + name.len() + hint.len() < max_bytes) {
            menu += &format!(" {name}");
        }
        match names.count() {
            0 => format!("{menu}. {hint}"),
            more => format!("{menu} and {more} more. {hint}"),
        }
    }

    /// All of them, for a tool's result.
    pub(crate) fn listing(all: &BTreeMap<String, PromptFile>) -> String {
        let names: usize = all.keys().map(|name| name.len() + "\n: …".len()).sum();
        described(all, MAX_LISTING_BYTES.saturating_sub(names) / all.len().max(1))
    }
}

fn offered(all: &BTreeMap<String, PromptFile>) -> impl Iterator<Item = (&String, &PromptFile)> {
    all.iter().filter(|(_, it)| !it.is_user_only)
}

fn described(all: &BTreeMap<String, PromptFile>, max_len: usize) -> String {
    let line = |(name, file): (&String, &PromptFile)| {
        let start = &file.description[..file.description.floor_char_boundary(max_len)];
        match start.len() < file.description.len() {
            true => format!("\n{name}: {start}…"),
            // Where room is short, a built-in one's name says enough.
            false if file.file.is_none() && max_len < MAX_DESCRIPTION_LEN => format!("\n{name}"),
            false => format!("\n{name}: {start}"),
        }
    };
    offered(all).map(line).collect()
}

impl PromptFile {
    /// Returns its name too.
    pub fn read_foreign_skill(file: &Path) -> Result<(String, Self)> {
        let name = file.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        parse(&with_description(&read_text(file, MAX_FILE_BYTES)?), &name, Some(file))
    }

    /// As the model gets a skill.
    pub fn text(&self, arguments: &str) -> String {
        let mut text = self.body.clone();
        if let Some(folder) = self.file.as_ref().and_then(|file| file.parent()).map(Path::to_string_lossy) {
            text = text.replace("${CLAUDE_SKILL_DIR}", &folder);
            text += &format!("\n\nThe files that it names are in {folder}.");
        }
        format!("<skill>\n{}\n</skill>", text.replace("$ARGUMENTS", arguments))
    }
}

/// Claude Code needs no front matter, and describes a skill by the start of its text.
fn with_description(text: &str) -> String {
    let (head, body) =
        text.trim_start().strip_prefix("---").and_then(|it| it.split_once("\n---")).unwrap_or(("", text));
    if head.lines().any(|line| line.starts_with("description:")) {
        return text.to_owned();
    }
    let first = body.lines().map(|line| line.trim_start_matches('#').trim()).find(|line| !line.is_empty());
    format!("---{head}\ndescription: {}\n---\n{body}", serde_json::Value::from(first.unwrap_or_default()))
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
