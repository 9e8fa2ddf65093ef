//! A Python project: its manager, its environments, and how a package gets into the right one.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::{Context, Table};
use cyx_core::syntax::{Shell, SimpleCommand};
use cyx_core::tables::WordList;

const PYTHON_RUNNERS: WordList = WordList::named("python-runners");
const LOCKFILES: [(&str, &str); 5] = [
    ("uv.lock", "uv"),
    ("poetry.lock", "poetry"),
    ("Pipfile", "pipenv"),
    ("Pipfile.lock", "pipenv"),
    ("pdm.lock", "pdm"),
];
const VENV_NAMES: [&str; 5] = [".venv", "venv", "env", ".env", "virtualenv"];
const REQUIREMENTS: [&str; 4] = ["requirements.txt", "requirements*.txt", "*-requirements.txt", "requirements/*.txt"];
const CONDA_FILES: [&str; 2] = ["environment.yml", "environment.yaml"];

pub struct Python<'a> {
    context: &'a Context,
    command: Option<&'a SimpleCommand>,
    pub manager: &'static str,
}

/// The name in a requirement such as `Flask_Login[x]>=2`, spelt as PyPI compares names.
fn normalized(requirement: &str) -> String {
    let mut name = requirement.trim().split(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c));
    name.next().unwrap_or_default().to_ascii_lowercase().replace(['_', '.'], "-")
}

/// Whether a list of requirements, or a table keyed by names, holds the normalized `name`.
fn lists(requirements: &Value, name: &str) -> bool {
    match requirements {
        Value::Array(items) => items.iter().filter_map(Value::as_str).any(|item| normalized(item) == name),
        Value::Object(table) => table.keys().any(|key| normalized(key) == name),
        _ => false,
    }
}

impl<'a> Python<'a> {
    pub fn find(context: &'a Context, command: Option<&'a SimpleCommand>) -> Self {
        let manager_in = |folder: &Path| {
            let locked =
                LOCKFILES.iter().find(|(file, _)| context.exists(folder.join(file))).map(|(_, manager)| *manager);
            locked.or_else(|| {
                let manifest = context.toml(folder.join("pyproject.toml"))?;
                PYTHON_RUNNERS.iter().find(|tool| !manifest["tool"][tool].is_null())
            })
        };
        let has_manifest = || context.find_up(&["pyproject.toml", "Pipfile"]).is_some();
        let used =
            PYTHON_RUNNERS.iter().find(|runner| command.is_some_and(|command| command.runs(runner)) && has_manifest());
        let in_conda = context.env("CONDA_PREFIX").is_some() || context.find_up(&CONDA_FILES).is_some();
        let otherwise = if in_conda && context.env("VIRTUAL_ENV").is_none() { "conda" } else { "pip" };
        // pip can install a project whose own manager is not here.
        let preferred = || context.project_folders().find_map(manager_in).filter(|manager| context.can_start(manager));
        Self { context, command, manager: used.or_else(preferred).unwrap_or(otherwise) }
    }

    /// The distribution that provides `module`, if the table knows.
    pub(crate) fn distribution(module: &str) -> Option<&'static str> {
        let parents = module.rmatch_indices('.').map(|(at, _)| &module[..at]);
        std::iter::once(module).chain(parents).find_map(|name| Table::PYTHON_IMPORTS.cell(name, 1))
    }

    pub(crate) fn vouches_for(&self, requirement: &str) -> bool {
        let name = normalized(requirement);
        Table::PYTHON_IMPORTS.spells(requirement, 1)
            || Table::PYTHON_IMPORTS.rows().any(|row| normalized(row[1]) == name)
            || Table::TOOLS.rows().any(|row| row[1] == "pypi" && normalized(row[2]) == name)
            || self.sync_for(requirement).is_some()
    }

    /// The project's virtual environment, active or not.
    pub fn venv(&self) -> Option<PathBuf> {
        let is_venv = |path: &PathBuf| {
            self.context.exists(path.join("pyvenv.cfg")) || self.context.exists(path.join("bin/activate"))
        };
        let usual =
            self.context.project_folders().flat_map(|folder| VENV_NAMES.map(|name| folder.join(name))).find(is_venv);
        usual.or_else(|| self.context.glob("*env*").into_iter().find(is_venv))
    }

    fn program(&self) -> Option<&str> {
        let command = self.command?;
        let is_python = |word: &&str| cyx_core::syntax::base_name(word).starts_with("python");
        command.programs.iter().map(|&at| command.words[at].text.as_str()).find(is_python)
    }

    fn is_under_runner(&self) -> bool {
        self.command.is_some_and(|command| PYTHON_RUNNERS.iter().chain(["conda"]).any(|runner| command.runs(runner)))
    }

    /// The virtual environment that the command ran in, by its program's path or by activation.
    fn venv_in_use(&self) -> Option<PathBuf> {
        let word = self.command.and_then(|command| Some(&command.words[*command.programs.first()?].text));
        let home = word.and_then(|word| Some(self.context.which(word)?.parent()?.parent()?.to_owned()));
        let by_program_path =
            home.filter(|home| self.context.exists(home.join("pyvenv.cfg")) && !home.iter().any(|part| part == "pipx"));
        by_program_path.or_else(|| self.context.env("VIRTUAL_ENV").map(PathBuf::from))
    }

    /// The project's environment, if the command ran outside it.
    pub fn inactive_venv(&self) -> Option<PathBuf> {
        let real = |path: &Path| self.context.on_disk(path).canonicalize().ok();
        let in_use = self.venv_in_use().and_then(|path| real(&path));
        self.venv().filter(|venv| !self.is_under_runner() && real(venv) != in_use)
    }

    pub(crate) fn is_isolated(&self) -> bool {
        self.venv_in_use().is_some() || self.is_under_runner() || self.context.env("CONDA_PREFIX").is_some()
    }

    /// Whether `venv` has a module or a program of this name.
    pub fn has(&self, venv: &Path, name: &str) -> bool {
        let top = name.split('.').next().unwrap_or(name);
        let holds = |site: &PathBuf| {
            self.context
                .list(site)
                .iter()
                .any(|entry| entry == top || entry.strip_prefix(top).is_some_and(|rest| rest.starts_with('.')))
        };
        let sites = self.context.glob(&format!("{}/lib/python*/site-packages", venv.display()));
        self.context.is_file(venv.join("bin").join(name)) || sites.iter().any(holds)
    }

    pub(crate) fn activate(&self, venv: &Path) -> String {
        match self.context.state.shell {
            Shell::Fish => format!("source {}", self.context.path_code(venv.join("bin/activate.fish"))),
            _ => format!(". {}", self.context.path_code(venv.join("bin/activate"))),
        }
    }

    /// As shell code: the command's own, or else the usual one.
    pub(crate) fn interpreter(&self) -> String {
        let preferred = self.program().filter(|program| self.context.has_program(program));
        self.context.state.shell.quote(preferred.unwrap_or("python3"))
    }

    /// Whether the system forbids pip to install into this interpreter (PEP 668).
    pub(crate) fn is_externally_managed(&self) -> bool {
        let program = self.context.which(self.program().unwrap_or("python3"));
        let prefix = program.as_deref().and_then(|program| program.parent()?.parent());
        let is_marked = |prefix: &Path| {
            prefix == Path::new("/opt/homebrew")
                || !self.context.glob(&format!("{}/lib/python3*/EXTERNALLY-MANAGED", prefix.display())).is_empty()
        };
        !self.is_isolated() && prefix.is_some_and(is_marked)
    }

    /// Shell code that runs pip for the right environment, after entering or making one if need be.
    pub(crate) fn pip(&self) -> String {
        // An environment made by uv has no pip of its own.
        let inside =
            |venv: &Path| if self.has(venv, "pip") || !self.context.has_program("uv") { "pip" } else { "uv pip" };
        let by_path = self.program().is_some_and(|program| program.contains('/'));
        match (self.inactive_venv(), self.venv_in_use()) {
            _ if self.command.is_some_and(|command| command.runs("uv")) => "uv pip".into(),
            (Some(venv), None) => format!("{} && {}", self.activate(&venv), inside(&venv)),
            (_, Some(venv)) if !by_path && self.context.env("VIRTUAL_ENV").is_some() => inside(&venv).into(),
            _ if self.is_externally_managed() => {
                format!("{} -m venv .venv && {} && pip", self.interpreter(), self.activate(Path::new(".venv")))
            }
            _ if self.pip_is_beside_interpreter() => "pip".into(),
            _ => format!("{} -m pip", self.interpreter()),
        }
    }

    fn pip_is_beside_interpreter(&self) -> bool {
        let folder = |name: &str| Some(self.context.which(name)?.parent()?.to_owned());
        let program = self.program().unwrap_or("python3");
        matches!(program, "python" | "python3") && folder("pip").is_some_and(|pip| Some(pip) == folder(program))
    }

    /// `requirement` is the text, and `code` the same as shell code.
    pub fn add(&self, requirement: &str, code: &str, dev: bool) -> String {
        let conda_name = || Table::PYTHON_IMPORTS.rows().find(|row| row[1].eq_ignore_ascii_case(requirement));
        match (self.manager, dev) {
            ("uv" | "pdm", true) => format!("{} add --dev {code}", self.manager),
            ("poetry", true) => format!("poetry add --group dev {code}"),
            ("uv" | "poetry" | "pdm", false) => format!("{} add {code}", self.manager),
            ("pipenv", _) => format!("pipenv install {}{code}", if dev { "--dev " } else { "" }),
            ("conda", _) if let Some(row) = conda_name().filter(|_| self.venv().is_none()) => {
                format!(
                    "conda install -c conda-forge {}",
                    if row[2] == row[0] { row[1] } else { row[2] }.to_lowercase()
                )
            }
            _ => format!("{} install {code}", self.pip()),
        }
    }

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
            "pip" | "conda" => self.sync_list(folder, name).or_else(|| self.sync_pyproject(folder, name)),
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

    /// What the command must be run through to see the project's packages, such as `uv run`.
    pub fn runner(&self) -> Option<String> {
        let outside = !self.is_under_runner() && (self.venv_in_use().is_none() || self.inactive_venv().is_some());
        (outside && PYTHON_RUNNERS.contains(self.manager)).then(|| format!("{} run", self.manager))
    }
}
