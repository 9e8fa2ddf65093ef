use std::env;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use serde_json::json;

use super::output::{print, print_json};
use crate::install::update::{Release, manager_of};
use cyx_core::config::{Paths, Settings};

/// Replace this cyx with the newest release at `release_url`
#[derive(clap::Args)]
pub struct Args {
    /// Only say whether there is a newer one
    #[arg(long)]
    check: bool,
    /// With --check, print JSON
    #[arg(long, requires = "check")]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let exe = cyx_core::process::own_binary()?.canonicalize()?;
        let own = env!("CARGO_PKG_VERSION");
        if !self.check
            && let Some(manager) = manager_of(&exe)
        {
            bail!("a package manager installed this cyx; update it with {manager}");
        }
        let location = env::var("CYX_RELEASE_URL")
            .ok()
            .filter(|it| !it.is_empty())
            .or(Settings::load(&Paths::find()?).release_url);
        let release =
            Release::at(&location.context("no location of releases is set; run `cyx config set release_url URL`")?)?;
        match (release.is_newer(), &release.version) {
            (is_newer, latest) if self.json => {
                print_json(&json!({"current": own, "latest": latest, "newer": is_newer}))
            }
            (false, _) => print(&format!("cyx {own} is up to date.\n")),
            (true, latest) if self.check => print(&format!("cyx {latest} is out; this is {own}.\n")),
            (true, latest) => {
                release.install(&exe).and_then(|()| print(&format!("Updated to cyx {latest}. New terminals use it.\n")))
            }
        }
    }
}
