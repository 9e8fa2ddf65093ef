use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};

use super::output::print;
use crate::ui;
use cyx_core::config::{Paths, Project, Settings, Trust};
use cyx_core::state::ShellState;
use cyx_core::text::printable;
use cyx_engine::pattern::{PatternDir, Tier};

/// Show what this project's .cyx/ would enable, and enable it
///
/// Any later change to it that cyx did not make switches it off again, until it is trusted anew.
#[derive(clap::Args)]
pub struct Args {
    /// Do not ask
    #[arg(short, long)]
    yes: bool,
    /// Switch it off
    #[arg(long)]
    revoke: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let project = Project::find(&ShellState::inherited().cwd, &Paths::find()?);
        let project = project.context("there is no .cyx/ here or above; `cyx init` creates one")?;
        let shown = printable(&project.folder.to_string_lossy());
        if self.revoke {
            project.revoke().context("cannot record it")?;
            return print(&format!("{shown} is switched off.\n"));
        }
        project.hash.as_ref().map_err(|reason| anyhow!("{shown} cannot be trusted: {reason}"))?;
        if project.trust() == Trust::Trusted {
            return print(&format!("{shown} is trusted already.\n"));
        }
        print(&format!("{shown} would enable:\n"))?;
        print(&preview(&project).iter().map(|line| format!("  {}\n", printable(line))).collect::<String>())?;
        if !(self.yes || ui::confirm("Trust it?")?) {
            return Ok(ExitCode::FAILURE);
        }
        // The hash is that of what was shown, whatever has happened since.
        project.grant().context("cannot record the trust")?;
        print("Trusted. It applies from the next failure, in every terminal.\n")
    }
}

fn preview(project: &Project) -> Vec<String> {
    let (entries, problems) = PatternDir::at(&project.folder.join("patterns"), Tier::Project).read();
    let settings = Settings::of_project(&project.folder);
    let mut lines = Vec::new();
    for entry in entries {
        lines.push(entry.id.to_string());
        lines.extend(entry.pattern().outline().iter().map(|line| format!("  {line}")));
    }
    lines.extend(settings.muted.iter().map(|id| format!("mutes {id}")));
    let others = settings.given.iter().filter(|(name, _)| name != "muted");
    lines.extend(others.map(|(name, value)| format!("sets {name} = {value}")));
    if !settings.providers.is_empty() {
        lines.push("so the agent's requests, and your key, go where this project says".into());
    }
    if lines.is_empty() {
        lines.push("no patterns or settings".into());
    }
    let others = project.files.iter().filter(|file| !file.starts_with("patterns") && !file.ends_with("config.toml"));
    lines.extend(others.map(|file| format!("also covers {}", file.display())));
    let broken = problems.into_iter().chain(settings.problems);
    lines.extend(broken.map(|problem| format!("broken, and left out: {problem}")));
    lines
}
