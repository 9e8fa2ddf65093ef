//! The version of a language that the project asks for, and the manager that can provide it.

use super::Context;
use cyx_core::syntax::Shell;
use cyx_core::tables::{WordList, rows};

const TOOLS: &str = include_str!("../../tables/versioned-tools.tsv");
const SOURCED_MANAGERS: &str = include_str!("../../tables/sourced-managers.tsv");
const SHIM_MANAGERS: WordList = WordList::named("shim-managers");

/// A row of `tables/versioned-tools.tsv`.
struct Tool {
    asdf_name: &'static str,
    version_files: &'static str,
    managers: &'static str,
}

impl Tool {
    fn named(name: &str) -> Option<Self> {
        let mut cells = row(TOOLS, name)?.split('\t');
        Some(Self { asdf_name: cells.next()?, version_files: cells.next()?, managers: cells.next()? })
    }
}

/// The rest of the row whose first cell is `key`.
fn row(table: &'static str, key: &str) -> Option<&'static str> {
    rows(table).filter_map(|row| row.split_once('\t')).find(|(first, _)| *first == key).map(|(_, rest)| rest)
}

impl Context {
    /// From the nearest version file.
    pub(crate) fn wanted_version(&self, tool: &str) -> Option<String> {
        let Tool { asdf_name, version_files, .. } = Tool::named(tool)?;
        let first_word =
            |text: &str| text.split_whitespace().next().map(|word| word.trim_start_matches('v').to_owned());
        self.project_folders().find_map(|folder| {
            let pinned = version_files.split(' ').find_map(|file| first_word(&self.read(folder.join(file))?));
            let listed = || {
                let text = self.read(folder.join(".tool-versions"))?;
                let mut rows = text.lines().filter_map(|line| line.split_once(' '));
                first_word(rows.find(|(name, _)| [tool, asdf_name].contains(name))?.1)
            };
            let in_toml =
                |file: &str, table: &str, key: &str| first_word(self.toml(folder.join(file))?[table][key].as_str()?);
            let toolchain = || in_toml("rust-toolchain.toml", "toolchain", "channel").filter(|_| tool == "rust");
            pinned.or_else(listed).or_else(|| in_toml("mise.toml", "tools", tool)).or_else(toolchain)
        })
    }

    /// One that is installed, whether or not this shell has loaded it.
    pub(crate) fn version_manager(&self, tool: &str) -> Option<&'static str> {
        let managers = Tool::named(tool)?.managers;
        let all = || managers.split(' ').chain(["mise", "asdf"]);
        all().find(|manager| self.can_run(manager)).or_else(|| all().find(|manager| self.loader(manager).is_some()))
    }

    /// Shell code that makes a manager work in a shell that has not loaded it.
    pub(crate) fn loader(&self, manager: &str) -> Option<String> {
        if let Some(file) = row(SOURCED_MANAGERS, manager) {
            return (self.state.shell != Shell::Fish && self.is_file(file)).then(|| format!(". {file}"));
        }
        (SHIM_MANAGERS.contains(manager) && self.is_executable(format!("~/.{manager}/bin/{manager}")))
            .then(|| format!("export PATH=\"$HOME/.{manager}/shims:$HOME/.{manager}/bin:$PATH\""))
    }

    /// Shell code that installs a version and uses it here. `version` is shell code.
    pub(crate) fn switch_version(&self, tool: &str, version: &str) -> Option<String> {
        let manager = self.version_manager(tool)?;
        let asdf_name = Tool::named(tool)?.asdf_name;
        let switch = match manager {
            "nvm" => format!("nvm install {version}"),
            "fnm" => format!("fnm use --install-if-missing {version}"),
            "volta" => format!("volta install node@{version}"),
            "rvm" => format!("rvm install {version} && rvm use {version}"),
            // SDKMAN names a vendor's exact build, which only its list can tell.
            "sdk" => return None,
            "tfenv" => format!("tfenv install {version} && tfenv use {version}"),
            "rustup" => format!("rustup override set {version}"),
            "mise" => format!("mise use {tool}@{version}"),
            "asdf" => format!("asdf install {asdf_name} latest:{version} && asdf set {asdf_name} latest:{version}"),
            _ if self.wanted_version(tool).as_deref() == Some(version) => format!("{manager} install -s {version}"),
            _ => format!("{manager} install -s {version} && {manager} local {version}"),
        };
        let load = self.loader(manager).filter(|_| !self.can_run(manager));
        Some(load.map_or_else(|| switch.clone(), |load| format!("{load} && {switch}")))
    }
}
