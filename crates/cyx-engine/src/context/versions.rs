//! The version of a language that the project asks for, and the manager that can provide it.

use super::Context;
use cyx_core::syntax::Shell;

/// A tool, its name in asdf, its own version files, and the managers made for it.
const TOOLS: [(&str, &str, &[&str], &[&str]); 7] = [
    ("node", "nodejs", &[".nvmrc", ".node-version"], &["fnm", "nvm", "volta", "nodenv"]),
    ("python", "python", &[".python-version"], &["pyenv"]),
    ("ruby", "ruby", &[".ruby-version"], &["rbenv", "rvm"]),
    ("java", "java", &[".java-version"], &["sdk"]),
    ("go", "golang", &[".go-version"], &["goenv"]),
    ("terraform", "terraform", &[".terraform-version"], &["tfenv"]),
    ("rust", "rust", &["rust-toolchain"], &["rustup"]),
];
/// Managers that are shell functions, and the file that defines each.
const SOURCED: [(&str, &str); 3] =
    [("nvm", "~/.nvm/nvm.sh"), ("sdk", "~/.sdkman/bin/sdkman-init.sh"), ("rvm", "~/.rvm/scripts/rvm")];

impl Context {
    /// From the nearest version file.
    pub fn wanted_version(&self, tool: &str) -> Option<String> {
        let (_, asdf_name, files, _) = TOOLS.iter().find(|(name, ..)| *name == tool)?;
        let first_word =
            |text: &str| text.split_whitespace().next().map(|word| word.trim_start_matches('v').to_owned());
        self.project_folders().find_map(|folder| {
            let own = files.iter().find_map(|file| first_word(&self.read(folder.join(file))?));
            let listed = || {
                let text = self.read(folder.join(".tool-versions"))?;
                let mut rows = text.lines().filter_map(|line| line.split_once(' '));
                first_word(rows.find(|(name, _)| [tool, asdf_name].contains(name))?.1)
            };
            let in_toml =
                |file: &str, table: &str, key: &str| first_word(self.toml(folder.join(file))?[table][key].as_str()?);
            let toolchain = || in_toml("rust-toolchain.toml", "toolchain", "channel").filter(|_| tool == "rust");
            own.or_else(listed).or_else(|| in_toml("mise.toml", "tools", tool)).or_else(toolchain)
        })
    }

    /// One that is installed, whether or not this shell has loaded it.
    pub fn version_manager(&self, tool: &str) -> Option<&'static str> {
        let own = TOOLS.iter().find(|(name, ..)| *name == tool)?.3;
        let all = || own.iter().copied().chain(["mise", "asdf"]);
        all().find(|manager| self.can_run(manager)).or_else(|| all().find(|manager| self.loader(manager).is_some()))
    }

    /// Shell code that makes a manager work in a shell that has not loaded it.
    pub fn loader(&self, manager: &str) -> Option<String> {
        if let Some((_, file)) = SOURCED.iter().find(|(name, _)| *name == manager) {
            return (self.state.shell != Shell::Fish && self.is_file(file)).then(|| format!(". {file}"));
        }
        let has_shims = ["pyenv", "rbenv", "nodenv", "goenv"].contains(&manager);
        (has_shims && self.is_executable(format!("~/.{manager}/bin/{manager}")))
            .then(|| format!("export PATH=\"$HOME/.{manager}/shims:$HOME/.{manager}/bin:$PATH\""))
    }

    /// Shell code that installs a version and uses it here. `version` is shell code.
    pub fn switch_version(&self, tool: &str, version: &str) -> Option<String> {
        let manager = self.version_manager(tool)?;
        let asdf_name = TOOLS.iter().find(|(name, ..)| *name == tool)?.1;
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
