use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use crate::cli::output::print;
use crate::cli::{UsageError, recent};
use cyx_core::config::{Paths, Project, replace_file};
use cyx_core::failure::Failure;
use cyx_core::state::ShellState;
use cyx_core::text::printable_lines;
use cyx_engine::diagnose::{self, Recorder};
use cyx_engine::pattern::Library;

/// Draft a pattern, with its example, from the last failure
///
/// The draft goes among your own patterns and applies at once. Secrets are taken out of it.
#[derive(clap::Args)]
pub struct Args {
    /// Its id, such as acme/not-logged-in; made from the error if left out
    id: Option<String>,
    /// The command that mends the failure, without the retry
    #[arg(long, value_name = "CMD")]
    fix: Option<String>,
    /// Put it in the project's .cyx/patterns/, for the team
    #[arg(long)]
    project: bool,
    /// Only print it
    #[arg(long, conflicts_with = "project")]
    dry_run: bool,
    /// Draft from this command, whose output is piped in
    #[arg(long)]
    command: Option<String>,
    /// The exit status of --command
    #[arg(long, value_name = "N", default_value_t = 1, requires = "command")]
    exit_code: i32,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let is_id = |id: &String| id.chars().all(|c| c.is_ascii_alphanumeric() || "/-_.".contains(c));
        ensure!(self.id.iter().all(is_id), UsageError("an id is made of letters, digits and - _ . /".into()));
        let paths = Paths::find()?;
        let library = std::sync::Arc::new(Library::load(diagnose::sources_here(&paths)));
        let failure = self.failure(&library)?;
        let pattern = cyx_knowledge::learn::draft(
            &failure,
            self.id,
            self.fix.as_deref(),
            &paths.home.to_string_lossy(),
            &library,
        )
        .context("the last failure printed nothing that a pattern could match")?;
        let yaml = serde_saphyr::to_string(&[&pattern])?;
        print(&(printable_lines(&yaml) + "\n"))?;
        if self.dry_run {
            return Ok(ExitCode::SUCCESS);
        }

        let project =
            || Project::find(&ShellState::inherited().cwd, &paths).context("this project has no .cyx/; run `cyx init`");
        let project = self.project.then(project).transpose()?;
        let folder = project.as_ref().map_or_else(|| paths.user_patterns(), |project| project.folder.join("patterns"));
        let file = folder.join(format!("{}.yaml", pattern.id.replace(['/', '.'], "-")));
        ensure!(!file.exists(), "{} exists; edit it, or give another id", file.display());
        match project {
            Some(project) => Project::write(&project.folder, &file, yaml.as_bytes(), &paths)?,
            None => replace_file(&file, yaml.as_bytes()).with_context(|| format!("cannot write {}", file.display()))?,
        }
        let next =
            if self.fix.is_some() { "Check its regex and cause" } else { "Put the real command in place of <fix>" };
        eprintln!("\nWrote {}.\n{next}, then run `cyx patterns test`.", file.display());
        Ok(ExitCode::SUCCESS)
    }

    fn failure(&self, library: &std::sync::Arc<Library>) -> Result<Failure> {
        let Some(command) = &self.command else {
            let record = recent::last_failure(&recent::session()?)?;
            return Ok(record.context("nothing has failed in this terminal; run the failing command first")?.failure);
        };
        ensure!(!io::stdin().is_terminal(), UsageError("with --command, pipe its output in".into()));
        let library = library.clone();
        let mut recorder = Recorder::new(None, move || library.clone());
        io::copy(&mut io::stdin().lock(), &mut recorder)?;
        Ok(recorder.finish().into_failure(command.clone(), self.exit_code))
    }
}
