//! A Node project and its package manager.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::scripts::{Language, MAX_SCRIPTS, Script};
use super::{Context, Table, imports};
use cyx_core::syntax::SimpleCommand;

const LOCKFILES: [(&str, &str); 7] = [
    ("pnpm-lock.yaml", "pnpm"),
    ("pnpm-workspace.yaml", "pnpm"),
    ("yarn.lock", "yarn"),
    ("bun.lock", "bun"),
    ("bun.lockb", "bun"),
    ("package-lock.json", "npm"),
    ("npm-shrinkwrap.json", "npm"),
];
const JAVASCRIPT: Language =
    Language { extensions: &["js", "mjs", "cjs", "ts", "mts", "jsx", "tsx"], code_options: &["-e", "--eval", "-p"] };
const SECTIONS: [&str; 4] = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];

pub struct Node<'a> {
    context: &'a Context,
    /// The folder of the nearest package.json.
    pub root: Option<PathBuf>,
    /// In a monorepo, that of the workspace above.
    pub manager: &'static str,
}

/// The package that an import such as `lodash/fp` or `@scope/name/sub` comes from.
pub(crate) fn package_of(specifier: &str) -> Option<&str> {
    let parts = if specifier.starts_with('@') { 2 } else { 1 };
    let name = &specifier[..specifier.match_indices('/').nth(parts - 1).map_or(specifier.len(), |(at, _)| at)];
    let is_part = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphanumeric())
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    let named: Vec<_> = name.strip_prefix('@').unwrap_or(name).split('/').collect();
    (named.len() == parts && named.into_iter().all(is_part)).then_some(name)
}

impl<'a> Node<'a> {
    pub fn find(context: &'a Context) -> Self {
        Self::for_command(context, None)
    }

    /// Where no file names a manager, it is the one that `command` runs.
    pub(crate) fn for_command(context: &'a Context, command: Option<&SimpleCommand>) -> Self {
        let manager_in = |folder: &Path| {
            let manifest = context.json(folder.join("package.json")).unwrap_or_default();
            let pinned = manifest["packageManager"].as_str().and_then(|pin| pin.split('@').next());
            let locked = || LOCKFILES.iter().find(|(file, _)| context.exists(folder.join(file)));
            LOCKFILES.iter().find(|(_, manager)| Some(*manager) == pinned).or_else(locked).map(|(_, manager)| *manager)
        };
        let root = context.find_up(&["package.json"]).and_then(|file| Some(file.parent()?.to_owned()));
        let typed =
            || LOCKFILES.iter().map(|(_, manager)| *manager).find(|it| command.is_some_and(|command| command.runs(it)));
        Self { context, root, manager: context.project_folders().find_map(manager_in).or_else(typed).unwrap_or("npm") }
    }

    pub fn manifest(&self) -> Value {
        self.root.as_ref().and_then(|root| self.context.json(root.join("package.json"))).unwrap_or_default()
    }

    pub fn scripts(&self) -> Vec<String> {
        self.manifest()["scripts"].as_object().map(|scripts| scripts.keys().cloned().collect()).unwrap_or_default()
    }

    /// Those of this package and of the workspace above it.
    pub(crate) fn dependencies(&self) -> Vec<String> {
        let manifests =
            self.context.project_folders().filter_map(|folder| self.context.json(folder.join("package.json")));
        let names = |manifest: Value| -> Vec<String> {
            SECTIONS
                .iter()
                .filter_map(|section| manifest[section].as_object())
                .flat_map(|all| all.keys().cloned())
                .collect()
        };
        manifests.flat_map(names).collect()
    }

    pub(crate) fn declares(&self, package: &str) -> bool {
        self.dependencies().iter().any(|name| name == package)
    }

    pub(crate) fn vouches_for(&self, package: &str) -> bool {
        // Only the DefinitelyTyped project can publish under @types.
        package.starts_with("@types/")
            || Table::NPM_PACKAGES.row(package).is_some()
            || Table::TOOLS.rows().any(|row| row[1..] == ["npm", package])
            || self.declares(package)
    }

    /// Whether `path` exists under a node_modules here or above.
    pub(crate) fn has_installed(&self, path: &str) -> bool {
        self.context.find_up(&[&format!("node_modules/{path}")]).is_some()
    }

    /// The packages of the table that the script which lacks `package` would miss next.
    pub(crate) fn also_missing(&self, package: &str, command: Option<&SimpleCommand>, output: &str) -> Vec<String> {
        let context = self.context;
        let scripts = context.scripts(&JAVASCRIPT, command, output);
        let local = scripts.iter().flat_map(|script| self.local_files(script)).take(MAX_SCRIPTS);
        let below: Vec<_> = local.filter_map(|path| context.script(&path)).collect();
        let mut imported = Vec::new();
        for script in scripts.iter().chain(&below) {
            let is_here =
                |name: &&str| script.folder.ancestors().any(|it| context.exists(it.join("node_modules").join(name)));
            let specifiers = imports::javascript(&script.text);
            let packages = specifiers.iter().take_while(|_| context.has_time()).filter_map(|it| package_of(it));
            for name in packages.filter(|name| !is_here(name)) {
                if imported.iter().all(|it| it != name) {
                    imported.push(name.to_owned());
                }
            }
        }
        // Until the declared packages are installed, nobody can tell what they bring along.
        let declared = self.dependencies();
        if imported.iter().all(|name| name != package) || imported.iter().any(|name| declared.contains(name)) {
            return Vec::new();
        }
        let is_own =
            |name: &str| context.find_up(&[&format!("src/{name}")]).is_some() || self.manifest()["name"] == name;
        imported.retain(|name| name != package && Table::NPM_PACKAGES.row(name).is_some() && !is_own(name));
        imported
    }

    fn local_files(&self, script: &Script) -> Vec<PathBuf> {
        let file_of = |specifier: &String| {
            let endings = ["", ".js", ".ts", "/index.js", "/index.ts"];
            let mut paths = endings.iter().map(|ending| script.folder.join(format!("{specifier}{ending}")));
            paths.find(|path| self.context.is_file(path))
        };
        let specifiers = imports::javascript(&script.text);
        specifiers.iter().filter(|it| it.starts_with('.')).take(MAX_SCRIPTS).filter_map(file_of).collect()
    }

    /// `packages` is shell code.
    pub fn add(&self, packages: &str, dev: bool) -> String {
        let at_workspace_root =
            self.root.as_ref().is_some_and(|root| self.context.exists(root.join("pnpm-workspace.yaml")));
        let verb = match self.manager {
            "npm" => "install",
            "pnpm" if at_workspace_root => "add -w",
            _ => "add",
        };
        format!("{} {verb} {}{packages}", self.manager, if dev { "-D " } else { "" })
    }

    /// What runs a program from node_modules.
    pub(crate) fn exec(&self) -> &'static str {
        match self.manager {
            "pnpm" => "pnpm exec",
            "yarn" => "yarn",
            "bun" => "bunx",
            _ => "npx",
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_real_package_names_come_out_of_imports() {
        let names = ["lodash/fp", "@a/b/c", "./x", "/x", "@/x", "node:fs", "~/x", "#x", "@a"].map(super::package_of);
        assert_eq!(names, [Some("lodash"), Some("@a/b"), None, None, None, None, None, None, None]);
    }
}
