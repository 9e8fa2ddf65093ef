//! The person's own folders. They follow the XDG variables on macOS too, as shells do.

use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

use anyhow::{Context, Result};
use nix::unistd::{User, geteuid};
use serde::{Deserialize, Serialize};

use crate::state::ShellState;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paths {
    pub home: PathBuf,
    /// `$XDG_CONFIG_HOME`, which holds fish's files beside cyx's.
    pub config_home: PathBuf,
    pub data: PathBuf,
    pub cache: PathBuf,
    /// Holds the log.
    pub state: PathBuf,
}

impl Paths {
    pub fn find() -> Result<Self> {
        Self::by_variables(|name| std::env::var_os(name).map(PathBuf::from))
    }

    /// As a process that this shell started would find them.
    pub fn of(shell: &ShellState) -> Result<Self> {
        Self::by_variables(|name| shell.env.get(name).map(PathBuf::from))
    }

    fn by_variables(variable: impl Fn(&str) -> Option<PathBuf>) -> Result<Self> {
        let account_home = || Some(User::from_uid(geteuid()).ok()??.dir);
        let home = variable("HOME").filter(|home| !home.as_os_str().is_empty()).or_else(account_home);
        let home = home.context("cannot find the home folder; set HOME")?;
        // The specification has a relative path ignored.
        let xdg = |name, default| variable(name).filter(|it| it.is_absolute()).unwrap_or_else(|| home.join(default));
        // Under `sudo -E`, HOME is still the person's, and files that root made there would be unreadable to them.
        let has_other_users_home = geteuid().is_root() && home.metadata().is_ok_and(|home| home.uid() != 0);
        let root_home = has_other_users_home.then(|| account_home().context("root has no home folder")).transpose()?;
        let own =
            |name, default| root_home.as_ref().map_or_else(|| xdg(name, default), |it| it.join(default)).join("cyx");
        Ok(Self {
            config_home: xdg("XDG_CONFIG_HOME", ".config"),
            data: own("XDG_DATA_HOME", ".local/share"),
            cache: own("XDG_CACHE_HOME", ".cache"),
            state: own("XDG_STATE_HOME", ".local/state"),
            home,
        })
    }

    pub fn config_file(&self) -> PathBuf {
        self.config_home.join("cyx/config.toml")
    }

    /// The learned patterns at one stage of their review.
    pub fn learned(&self, stage: &str) -> PathBuf {
        self.data.join("learned").join(stage)
    }

    pub fn user_patterns(&self) -> PathBuf {
        self.config_home.join("cyx/patterns")
    }
}
