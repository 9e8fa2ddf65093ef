//! What a Python project declares, and the command that installs it.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::Python;
use super::python::{CONDA_FILES, normalized};

const REQUIREMENTS: [&str; 4] = ["requirements.txt", "requirements*.txt", "*-requirements.txt", "requirements/*.txt"];

/// Whether a list of requirements, or a table keyed by names, holds the normalized `name`.
fn lists(requirements: &Value, name: &str) -> bool {
    match requirements {
        Value::Array(items) => items.iter().filter_map(Value::as_str).any(|item| normalized(item) == name),
        Value::Object(table) => table.keys().any(|key| normalized(key) == name),
        _ => false,
    }
}

impl Python<'_> {
    /// Shell code that installs what the project declares, if `requirement` is among that.
    pub(crate) fn sync_for(&self, requirement: &str) -> Option<String> {
        let name = normalized(requirement);
        // psycopg2-binary and opencv-python-headless stand in for their plain names, and the other way round.
        let plain = name.trim_end_matches("-binary").trim_end_matches("-headless");
        let spellings = [plain.to_owned(), format!("{plain}-binary"), format!("{plain}-headless")];
        let mut candidates =
            self.context.project_folders().flat_map(|folder| spellings.iter().map(move |name| (folder, name)));
        candidates.find_map(|(folder, name)| match self.manager {
            "pipenv" => self.sync_pipfile(folder, name),
            "pip" | "conda" => self
                .sync_list(folder, name)
                .or_else(|| self.sync_pyproject(folder, name))
                .or_else(|| self.sync_setup(folder, name)),
            _ => self.sync_pyproject(folder, name),
        })
    }

    fn sync_pipfile(&self, folder: &Path, name: &str) -> Option<String> {
        let pipfile = self.context.toml(folder.join("Pipfile"))?;
        let sections = [("packages", "pipenv install"), ("dev-packages", "pipenv install --dev")];
        sections.into_iter().find(|(section, _)| lists(&pipfile[section], name)).map(|(_, line)| line.to_owned())
    }

    fn sync_list(&self, folder: &Path, name: &str) -> Option<String> {
        let holds = |file: &PathBuf| {
            let is_match = |line: &str| normalized(line.trim_start().trim_start_matches("- ")) == name;
            self.context.read(file).is_some_and(|text| text.lines().any(is_match))
        };
        let mut files =
            REQUIREMENTS.iter().flat_map(|names| self.context.glob(&format!("{}/{names}", folder.display())));
        let by_pip =
            files.find(holds).map(|file| format!("{} install -r {}", self.pip(), self.context.path_code(file)));
        let by_conda = || CONDA_FILES.map(|file| folder.join(file)).into_iter().find(holds);
        by_pip.or_else(|| Some(format!("conda env update -f {}", self.context.path_code(by_conda()?))))
    }

    fn sync_setup(&self, folder: &Path, name: &str) -> Option<String> {
        let after_key = |file: &str| {
            let text = self.context.read(folder.join(file))?;
            Some(text.split_once("install_requires")?.1.trim_start().strip_prefix('=')?.to_owned())
        };
        let in_cfg = after_key("setup.cfg").is_some_and(|rest| {
            let mut lines = rest.lines().take_while(|line| line.is_empty() || line.starts_with([' ', '\t']));
            lines.any(|line| normalized(line) == name)
        });
        let in_script = || {
            let rest = after_key("setup.py").filter(|rest| rest.trim_start().starts_with('[')).unwrap_or_default();
            // Every other piece is a string, and a bracket outside them ends the list.
            let pieces: Vec<_> = rest.split(['"', '\'']).collect();
            let mut pairs = pieces.chunks_exact(2).take_while(|pair| !pair[0].contains(']'));
            pairs.any(|pair| normalized(pair[1]) == name)
        };
        (in_cfg || in_script()).then(|| format!("{} install -e {}", self.pip(), self.context.path_code(folder)))
    }

    fn sync_pyproject(&self, folder: &Path, name: &str) -> Option<String> {
        let manifest = self.context.toml(folder.join("pyproject.toml"))?;
        let shell = self.context.state.shell;
        let project = &manifest["project"];
        let poetry = &manifest["tool"]["poetry"];
        let holder = |groups: &Value| {
            let holds = |(key, group): &(&String, &Value)| {
                !key.starts_with('-') && (lists(group, name) || lists(&group["dependencies"], name))
            };
            Some(groups.as_object()?.iter().find(holds)?.0.clone())
        };
        let always = [
            &project["dependencies"],
            &poetry["dependencies"],
            &poetry["dev-dependencies"],
            &manifest["tool"]["uv"]["dev-dependencies"],
        ];
        let (extra, group) = match always.into_iter().any(|section| lists(section, name)) {
            true => (None, None),
            false => match holder(&project["optional-dependencies"]) {
                Some(extra) => (Some(extra), None),
                None => (None, Some(holder(&manifest["dependency-groups"]).or_else(|| holder(&poetry["group"]))?)),
            },
        };
        let option = |name: &str, value: &Option<String>| {
            value.iter().map(|value| format!(" {name} {}", shell.quote(value))).collect::<String>()
        };
        let unusual_group = group.clone().filter(|group| group != "dev");
        Some(match self.manager {
            "uv" => format!("uv sync{}{}", option("--extra", &extra), option("--group", &unusual_group)),
            "poetry" => format!("poetry install{}{}", option("--extras", &extra), option("--with", &unusual_group)),
            "pdm" => format!("pdm install{}", option("-G", &extra.or(unusual_group))),
            _ if group.is_some() => format!("{} install{}", self.pip(), option("--group", &group)),
            _ => {
                let target =
                    self.context.display_path(folder) + &extra.map(|extra| format!("[{extra}]")).unwrap_or_default();
                format!("{} install -e {}", self.pip(), shell.quote(&target))
            }
        })
    }
}
