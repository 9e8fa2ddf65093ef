//! What surrounds a failure: the shell, the project and the machine.
//!
//! Each fact is read when a pattern first asks for it, from files, and no project code is ever run.

mod age;
mod completions;
mod disk;
mod file_type;
mod git;
mod git_objects;
mod history;
mod imports;
mod keystrokes;
mod machine;
mod node;
mod packages;
mod processes;
mod program_slips;
mod programs;
mod project;
mod python;
mod python_imports;
mod python_manifests;
mod reftable;
mod scripts;
mod search;
mod site_packages;
mod subcommands;
mod tables;
mod tasks;
mod typos;
mod versions;

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use cyx_core::state::ShellState;

pub(crate) use git::Git;
pub(crate) use machine::Os;
pub use machine::{Host, Platform};
pub use node::Node;
pub(crate) use node::package_of;
pub(crate) use packages::SystemManager;
pub(crate) use processes::{LockUser, Process, Stopped};
pub(crate) use program_slips::{Respaced, unversioned};
pub use project::project_top;
pub use python::Python;
pub(crate) use python::normalized;
pub(crate) use search::split_extension;
pub(crate) use site_packages::SitePackages;
pub(crate) use subcommands::listed_subcommands;
pub(crate) use tables::Table;
pub(crate) use tasks::{JUSTFILES, MAKEFILES, Task};
pub use typos::closest;
pub(crate) use typos::has_other_meaning;

/// Searches stop after this long, which leaves the rest of the banner's 150 ms for all else.
const SEARCH_TIME: Duration = Duration::from_millis(80);

#[derive(Debug)]
pub struct Context {
    pub state: ShellState,
    pub host: Host,
    /// Set by the first search.
    deadline: OnceLock<Instant>,
    git: OnceLock<Option<Git>>,
    history: OnceLock<history::History>,
    /// Several patterns look through PATH for one missing program.
    names_on_path: OnceLock<Vec<String>>,
    top_and_home: OnceLock<[PathBuf; 2]>,
    /// One failure's patterns ask about the same few paths again and again.
    metadata_cache: Mutex<HashMap<OsString, Option<Metadata>>>,
    entries_cache: Mutex<HashMap<OsString, disk::Entries>>,
    /// The paths below the directory, up to the limits of a search.
    descendants: OnceLock<Vec<PathBuf>>,
    /// A manifest that was asked for and does not parse, with the cause.
    pub(crate) malformed: OnceLock<String>,
}

impl Context {
    pub fn new(state: ShellState) -> Self {
        Self::on(Host::this(), state)
    }

    /// This machine, where no prompt is waiting.
    pub fn without_deadline(state: ShellState) -> Self {
        Self::on(Host { has_deadline: false, ..Host::this() }, state)
    }

    pub(crate) fn on(host: Host, state: ShellState) -> Self {
        Self {
            state,
            host,
            deadline: OnceLock::new(),
            git: OnceLock::new(),
            history: OnceLock::new(),
            names_on_path: OnceLock::new(),
            top_and_home: OnceLock::new(),
            metadata_cache: Mutex::default(),
            entries_cache: Mutex::default(),
            descendants: OnceLock::new(),
            malformed: OnceLock::new(),
        }
    }

    /// The same shell in another directory.
    pub(crate) fn in_directory(&self, cwd: PathBuf) -> Self {
        Self::on(self.host.clone(), ShellState { cwd, ..self.state.clone() })
    }

    /// A container or another host, of which no file or program is known.
    pub fn elsewhere(&self) -> Self {
        let host = Host { root: "/dev/null".into(), os: Os::Linux, is_root: true, ..self.host.clone() };
        Self::on(host, ShellState { shell: self.state.shell, cwd: "/app".into(), ..ShellState::default() })
    }

    /// Whether a search may go on.
    fn has_time(&self) -> bool {
        !self.host.has_deadline || Instant::now() < *self.deadline.get_or_init(|| Instant::now() + SEARCH_TIME)
    }

    pub fn git(&self) -> Option<&Git> {
        self.git.get_or_init(|| Git::find(self)).as_ref()
    }

    /// A variable that is set and not empty.
    pub fn env(&self, name: &str) -> Option<&str> {
        self.state.env.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn home(&self) -> &Path {
        Path::new(self.env("HOME").unwrap_or("/"))
    }
}
