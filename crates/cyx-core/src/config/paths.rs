//! The person's own folders. They follow the XDG variables on macOS too, as shells do.

use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use etcetera::base_strategy::Xdg;
use nix::unistd::{User, geteuid};
use serde::{Deserialize, Serialize};

const STATE: &str = ".local/state";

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
        let xdg = Xdg::new().context("cannot find the home folder; set HOME")?;
        // Under `sudo -E`, HOME is still the person's, and files that root made there would be unreadable to them.
        let has_other_users_home = geteuid().is_root() && xdg.home_dir().metadata().is_ok_and(|home| home.uid() != 0);
        let (data, cache, state) = match has_other_users_home {
            true => {
                let root = User::from_uid(geteuid())?.context("root has no home folder")?.dir;
                (root.join(".local/share"), root.join(".cache"), root.join(STATE))
            }
            false => (xdg.data_dir(), xdg.cache_dir(), xdg.state_dir().unwrap_or_else(|| xdg.home_dir().join(STATE))),
        };
        let data = data.join("cyx");
        let cache = cache.join("cyx");
        Ok(Self {
            home: xdg.home_dir().to_owned(),
            config_home: xdg.config_dir(),
            data,
            cache,
            state: state.join("cyx"),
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
