//! What the sandbox holds the agent's commands to, and what a command needs beyond that.

mod git;
mod needs;
mod toolchains;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};

use super::permissions::{GuardedPaths, Permissions, Reach, written_by};
use crate::sandbox::{Policy, Sandbox};
use cyx_core::config::{Paths, resolve};
use cyx_core::log::LogError;
use cyx_core::redact::Redactor;
use cyx_core::state::ShellState;
use cyx_core::syntax::{Line, SimpleCommand};
use cyx_core::tables::WordList;
use cyx_core::text::clipped;
use git::Repository;

pub(crate) use needs::{LOCALHOST, Surroundings, is_search, needs_terminal};

const CACHE_VARIABLES: WordList = WordList::named("sandbox-cache-variables");
const MAX_NOTE_BYTES: usize = 300;
/// A file's times come from a clock that is up to one tick behind.
const CLOCK_TICK: Duration = Duration::from_millis(10);

pub(crate) struct Confinement {
    pub sandbox: Sandbox,
    root: PathBuf,
    /// Fixed before the first command, so that none can widen it by a link or a variable.
    base: Policy,
    repository: Option<Repository>,
    git_settings: Vec<PathBuf>,
    /// Where a new `.git` would be taken for the project's: from the directory up to the top.
    without_git: Vec<PathBuf>,
    guarded: GuardedPaths,
    /// For the command in hand, as of [`Self::prepare`].
    policy: Policy,
    env: BTreeMap<String, String>,
    secret_variables: Vec<String>,
}

impl Confinement {
    pub(crate) fn start(permissions: &Permissions, state: &ShellState, paths: &Paths) -> Result<Self> {
        let root = permissions.root.clone();
        ensure!(permissions.has_project(), "this is no project");
        let sandbox = Sandbox::start()?;
        ensure!(!sandbox.folder().starts_with(&root), "the project holds the temporary folder");
        let mut base = toolchains::policy(state, &resolve(&paths.home)?, &root);
        let repository = Repository::find(&root);
        let [allowed, denied] = permissions.paths_of_read_rules();
        let mut git_settings = git::user_files(state, &root);
        let of_git = repository.iter().flat_map(|it| it.folders.clone()).chain(git_settings.clone());
        for path in allowed.into_iter().chain(of_git).chain([root.clone()]) {
            base.allow_reading(&path);
            if !path.starts_with(&root) && !repository.as_ref().is_some_and(|it| it.folders.contains(&path)) {
                toolchains::hide_secrets_in(&path, &mut base);
            }
        }
        git_settings.extend(repository.iter().flat_map(|it| &it.folders).map(|folder| folder.join("config")));
        let own = [paths.config_home.join("cyx"), paths.data.clone(), paths.state.clone()];
        for path in own.iter().chain(&denied).filter_map(|path| path.canonicalize().ok()) {
            base.hide(&path);
        }
        Ok(Self {
            sandbox,
            root,
            base,
            repository,
            git_settings,
            without_git: Vec::new(),
            guarded: GuardedPaths::default(),
            policy: Policy::default(),
            env: BTreeMap::new(),
            secret_variables: Vec::new(),
        })
    }

    /// Looks at the project and the variables as they are now.
    pub(crate) fn prepare(&mut self, permissions: &Permissions, state: &ShellState, redactor: &Redactor) {
        self.guarded.update(permissions);
        self.policy = self.base.clone();
        self.policy.read_only.extend(self.guarded.read_only.iter().map(|path| path.clone().into()));
        // A program put in a folder such as `.venv/bin` would take the place of `git` or `ls` in the person's shell.
        let on_path = std::env::split_paths(state.env.get("PATH").map_or("", String::as_str));
        let on_path = on_path.filter(|folder| folder.is_absolute()).flat_map(|folder| folder.canonicalize());
        self.policy
            .read_only
            .extend(on_path.filter(|it| it.starts_with(&self.root) && *it != self.root).map(Into::into));
        let history = self.repository.iter().flat_map(|it| &it.folders).filter(|_| self.guarded.denies_tracked_file);
        self.policy.hidden.extend(self.guarded.hidden.iter().chain(history).map(|path| path.clone().into()));
        self.policy.hidden.sort();
        self.policy.hidden.dedup_by(|below, top| below.starts_with(&**top));

        self.env = state.env.clone();
        let secret = self.env.extract_if(.., |name, value| redactor.is_secret_variable(name, value));
        self.secret_variables = secret.map(|(name, _)| name).collect();
        let cache = self.sandbox.temp_dir();
        self.env.extend(CACHE_VARIABLES.iter().map(|name| (name.into(), cache.join(name).display().to_string())));
        // What the sandbox refused is known by the words of the error.
        self.env.insert("LANGUAGE".into(), "en".into());
    }

    pub(crate) fn command(
        &mut self,
        line: &str,
        args: Vec<String>,
        variables: &[(&str, &str)],
        state: &ShellState,
        reach: Reach,
    ) -> Result<Command> {
        let above = state.cwd.ancestors().take_while(|folder| folder.starts_with(&self.root));
        self.without_git = above.map(|it| it.join(".git")).filter(|it| it.symlink_metadata().is_err()).collect();
        let mut env = self.env.clone();
        env.extend(variables.iter().map(|&(name, value)| (name.into(), value.into())));
        let mut policy = self.policy.clone();
        // Where no file can be shown in another's place, a variable names the index, and would mislead any other repository.
        let can_replace = self.sandbox.masks_files();
        let repository = self.repository.as_mut().filter(|_| can_replace || git::is_all_that_runs(line));
        match repository.and_then(|it| it.index_for(&self.sandbox, &policy, &env)) {
            Some((copy, _)) if !can_replace => {
                policy.allow_reading(&copy);
                env.insert("GIT_INDEX_FILE".into(), copy.display().to_string());
            }
            replaced => policy.replaced.extend(replaced),
        }
        if can_replace {
            let copies = git::without_secrets(&self.git_settings, &self.sandbox).into_iter();
            policy.replaced.extend(copies.filter(|(_, path)| self.policy.can_read(path)));
        }
        policy.writable = (reach >= Reach::Write && self.sandbox.can_write()).then(|| self.root.clone().into());
        policy.has_network = reach >= Reach::Network;
        self.sandbox.command(policy, &state.cwd, env, args)
    }

    pub(crate) fn hidden(&self) -> &BTreeSet<PathBuf> {
        &self.guarded.hidden
    }

    /// After a confined command. Returns what the model would otherwise get wrong about it.
    pub(crate) fn finish(&mut self, line: &str, reach: Reach, started: SystemTime) -> Vec<String> {
        let mut notes = Vec::new();
        if reach >= Reach::Write {
            self.guarded.write_times.push(started - CLOCK_TICK..SystemTime::now());
            // A path that is not there cannot be made read-only, and a prompt's `git status` would run what its settings name.
            for made in self.without_git.iter().filter(|path| path.symlink_metadata().is_ok()) {
                let aside = made.with_file_name(format!(".git.sandboxed-{:08x}", getrandom::u32().unwrap_or_default()));
                std::fs::rename(made, &aside).or_warn("cannot set a new repository aside");
                notes.push(format!("Making a repository takes needs=all, so its .git is now {}.", aside.display()));
            }
        }
        let commands = Line::parse(line).commands;
        let compares =
            |it: &SimpleCommand| it.name() == "git" && matches!(it.operands().first(), Some(&("status" | "diff")));
        let skipped = self.repository.as_ref().map_or(&[][..], |it| &it.skipped);
        if !skipped.is_empty() && commands.iter().any(compares) {
            notes.push(format!(
                "git did not look at these guarded files: {}",
                clipped(&skipped.join(", "), MAX_NOTE_BYTES)
            ));
        }
        let is_private = |path: &str| path.starts_with("/tmp/") && !Path::new(path).exists();
        if self.sandbox.masks_files() && commands.iter().flat_map(written_by).any(is_private) {
            notes.push(format!("Outside the sandbox, its /tmp is {}.", self.sandbox.temp_dir().display()));
        }
        notes
    }
}
