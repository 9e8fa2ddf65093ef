//! What the sandbox holds the agent's commands to, and what a command needs beyond that.

mod git;
mod needs;
mod toolchains;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};

use super::permissions::{GuardedPaths, Permissions, Reach};
use crate::sandbox::{Policy, Sandbox};
use cyx_core::config::{Paths, resolve};
use cyx_core::redact::Redactor;
use cyx_core::state::ShellState;
use cyx_core::tables::WordList;
use git::Repository;

pub(crate) use needs::{Surroundings, is_search, needs_terminal};

const CACHE_VARIABLES: WordList = WordList::named("sandbox-cache-variables");
/// A file's times come from a clock that is up to one tick behind.
const CLOCK_TICK: Duration = Duration::from_millis(10);

pub(crate) struct Confinement {
    pub sandbox: Sandbox,
    root: PathBuf,
    /// Fixed before the first command, so that none can widen it by a link or a variable.
    base: Policy,
    repository: Option<Repository>,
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
        let of_git = repository.iter().flat_map(|it| it.folders.clone()).chain(git::user_files(state));
        for path in allowed.into_iter().chain(of_git).chain([root.clone()]) {
            base.allow_reading(&path);
            if !path.starts_with(&root) && !repository.as_ref().is_some_and(|it| it.folders.contains(&path)) {
                toolchains::hide_secrets_in(&path, &mut base);
            }
        }
        let own = [paths.config_home.join("cyx"), paths.data.clone(), paths.state.clone()];
        for path in own.iter().chain(&denied).filter_map(|path| path.canonicalize().ok()) {
            base.hide(&path);
        }
        Ok(Self {
            sandbox,
            root,
            base,
            repository,
            guarded: GuardedPaths::default(),
            policy: Policy::default(),
            env: BTreeMap::new(),
            secret_variables: Vec::new(),
        })
    }

    /// Looks at the project and the variables as they are now.
    pub(crate) fn prepare(&mut self, permissions: &Permissions, state: &ShellState, redactor: &mut Redactor) {
        self.guarded.update(permissions);
        self.policy = self.base.clone();
        self.policy.read_only.extend(self.guarded.read_only.iter().map(|path| path.clone().into()));
        let history = self.repository.iter().flat_map(|it| &it.folders).filter(|_| self.guarded.denies_tracked_file);
        self.policy.hidden.extend(self.guarded.hidden.iter().chain(history).map(|path| path.clone().into()));
        self.policy.hidden.sort();
        self.policy.hidden.dedup_by(|below, top| below.starts_with(&**top));

        self.env = state.env.clone();
        let secret = self.env.extract_if(.., |name, value| redactor.is_secret_variable(name, value));
        self.secret_variables = secret.map(|(name, _)| name).collect();
        let cache = self.sandbox.temp_dir().join("cache");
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
            replaced => policy.replaced = replaced,
        }
        policy.writable = (reach >= Reach::Write && self.sandbox.can_write()).then(|| self.root.clone().into());
        policy.has_network = reach >= Reach::Network;
        self.sandbox.command(policy, &state.cwd, env, args)
    }

    /// After a confined command that could write.
    pub(crate) fn record_writing(&mut self, started: SystemTime) {
        self.guarded.write_times.push(started - CLOCK_TICK..SystemTime::now());
    }
}
