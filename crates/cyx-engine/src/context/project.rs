//! The project around the directory, whatever its language.

use std::path::{Path, PathBuf};

use super::{Context, Node, Python, ShellState};

/// A manifest and its manager. Python and Node have several, which their lockfiles tell apart.
const MANIFESTS: [(&str, &str); 14] = [
    ("Cargo.toml", "cargo"),
    ("go.mod", "go"),
    ("Gemfile", "bundler"),
    ("composer.json", "composer"),
    ("pom.xml", "maven"),
    ("build.gradle.kts", "gradle"),
    ("build.gradle", "gradle"),
    ("settings.gradle.kts", "gradle"),
    ("pyproject.toml", "python"),
    ("requirements.txt", "python"),
    ("Pipfile", "python"),
    ("environment.yml", "python"),
    ("setup.py", "python"),
    ("package.json", "node"),
];

/// The top of the repository, or else of the nearest manifest, or else the directory itself.
pub fn project_top(state: &ShellState) -> PathBuf {
    let root = Context::new(state.clone()).project_top().unwrap_or_else(|| state.cwd.clone());
    root.canonicalize().unwrap_or(root)
}

impl Context {
    /// The top of the repository, or else of the nearest manifest.
    pub fn project_top(&self) -> Option<PathBuf> {
        // A home folder of dotfiles under git is no project.
        let is_project = |root: &PathBuf| !self.home().starts_with(root);
        self.git().map(|git| git.root.clone()).filter(is_project).or_else(|| self.project_root().filter(is_project))
    }

    /// The project's top, or else this directory, and the home folder, each with its links resolved.
    pub(crate) fn resolved_top_and_home(&self) -> &[PathBuf; 2] {
        self.top_and_home.get_or_init(|| {
            let top = self.project_top().unwrap_or_else(|| self.state.cwd.clone());
            [top, self.home().to_owned()].map(|it| self.resolved(&it).unwrap_or(it))
        })
    }

    /// Whether a resolved path lies in the person's own home folder, or in a project of theirs that they are in.
    pub(crate) fn is_in_home_or_project(&self, path: &Path) -> bool {
        let folders = [Some(self.home().to_owned()), self.project_top().filter(|top| self.is_mine(top))];
        let mut folders = folders.into_iter().flatten().filter_map(|folder| self.resolved(folder));
        // `/` is some accounts' home, and `/usr/local` may be a checkout.
        folders.any(|it| {
            it.parent().is_some()
                && !it.starts_with("/usr")
                && !it.starts_with("/etc")
                && path.starts_with(&it)
                && path != it
        })
    }

    pub(super) fn manifest(&self) -> Option<PathBuf> {
        self.find_up(&MANIFESTS.map(|(file, _)| file))
    }

    /// The folder of the nearest manifest, or else the top of the repository.
    pub fn project_root(&self) -> Option<PathBuf> {
        self.manifest().and_then(|file| Some(file.parent()?.to_owned())).or_else(|| Some(self.git()?.root.clone()))
    }

    /// The package manager of the nearest manifest.
    pub fn project_manager(&self) -> Option<&'static str> {
        let manifest = self.manifest()?;
        Some(match MANIFESTS.iter().find(|(file, _)| manifest.ends_with(file))?.1 {
            "python" => Python::find(self, None).manager,
            "node" => Node::find(self).manager,
            other => other,
        })
    }

    /// Whether a manifest here or above, other than Python's and Node's, has `name` as a whole word.
    pub(crate) fn declares(&self, name: &str) -> bool {
        let files = MANIFESTS.iter().filter(|(_, manager)| !matches!(*manager, "python" | "node"));
        let texts = self
            .project_folders()
            .flat_map(|folder| files.clone().filter_map(|(file, _)| self.read(folder.join(file))));
        let is_separator = |c: char| !c.is_alphanumeric() && !"-_./@".contains(c);
        let lists_it = |line: &str| {
            let is_comment = line.trim_start().starts_with(['#', '/']);
            !is_comment
                && line.split(is_separator).any(|word| word == name || word.strip_suffix(".workspace") == Some(name))
        };
        texts.into_iter().any(|text| text.lines().any(lists_it))
    }

    /// The project's own `gradlew` or `mvnw`.
    pub fn wrapper(&self, tool: &str) -> Option<PathBuf> {
        self.find_up(&[&format!("{}w", tool.replace("maven", "mvn"))])
    }
}
