use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::output::print;
use crate::ui;
use cyx_agent::PromptFile;
use cyx_core::config::{PROJECT_FOLDER, Paths, Project, Settings, Trust};
use cyx_core::state::ShellState;
use cyx_core::text::printable;
use cyx_engine::pattern::{PatternDir, Tier};

/// Show what this project's .cyx/ would enable, and enable it
///
/// Any later change to it that cyx did not make switches it off again, until it is trusted anew. The same goes for the skills in .claude/skills and .agents/skills.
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
        let cwd = ShellState::inherited().cwd;
        let paths = Paths::find()?;
        let all: Vec<_> = Project::find(&cwd, &paths).into_iter().chain(Project::skill_folders(&cwd, &paths)).collect();
        ensure!(
            !all.is_empty(),
            "there is no .cyx/, .claude/skills or .agents/skills here or above; `cyx init` creates a .cyx/"
        );
        let mut untrusted = Vec::new();
        let mut problems = Vec::new();
        for project in &all {
            let shown = printable(&project.folder.to_string_lossy());
            if self.revoke {
                project.revoke().context("cannot record it")?;
                print(&format!("{shown} is switched off.\n"))?;
            } else if let Err(reason) = &project.hash {
                problems.push(format!("{shown} cannot be trusted: {reason}"));
            } else if project.trust() == Trust::Trusted {
                print(&format!("{shown} is trusted already.\n"))?;
            } else {
                let lines = if project.folder.ends_with(PROJECT_FOLDER) { preview(project) } else { skills(project) };
                print(&format!("{shown} would enable:\n"))?;
                print(&lines.iter().map(|line| format!("  {}\n", printable(line))).collect::<String>())?;
                untrusted.push(project);
            }
        }
        if !untrusted.is_empty() {
            if !(self.yes || ui::confirm(if untrusted.len() > 1 { "Trust them?" } else { "Trust it?" })?) {
                return Ok(ExitCode::FAILURE);
            }
            // The hash is that of what was shown, whatever has happened since.
            untrusted.into_iter().try_for_each(Project::grant).context("cannot record the trust")?;
            print("Trusted. It applies from the next failure or `cyx ask`, in every terminal.\n")?;
        }
        ensure!(problems.is_empty(), problems.join("\n"));
        Ok(ExitCode::SUCCESS)
    }
}

fn skills(project: &Project) -> Vec<String> {
    let line = |file: &PathBuf| {
        let is_skill = file.ends_with("SKILL.md") && file.iter().count() == 2;
        match is_skill.then(|| PromptFile::read_foreign_skill(&project.folder.join(file))) {
            Some(Ok((name, skill))) => format!("skill {name}: {}", skill.description),
            Some(Err(why)) => format!("broken, and left out: {}: {why:#}", file.display()),
            None => format!("also covers {}", file.display()),
        }
    };
    project.files.iter().map(line).collect()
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
