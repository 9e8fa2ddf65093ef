use std::io;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::ValueEnum;
use similar::TextDiff;

use super::UsageError;
use super::help::tutorial;
use super::output::{print, term_style};
use crate::install::{self, Host};
use cyx_core::config::{Paths, Settings};
use cyx_core::process::own_binary;
use cyx_core::redact::redact;
use cyx_core::syntax::Shell;
use cyx_core::text::printable_code;

/// Start cyx in every new terminal, or add its hook to a coding agent
///
/// A shell gets one line in its first start-up files, and an agent an entry in its settings. All else in them is kept.
#[derive(clap::Args)]
pub struct Args {
    /// Your own shell if left out
    #[arg(value_parser = ["bash", "zsh", "fish", "claude", "codex", "gemini", "opencode"])]
    target: Option<String>,
    /// Take it out again
    #[arg(long)]
    remove: bool,
    /// Show the change to an agent's settings, and make none
    #[arg(long)]
    dry_run: bool,
}

impl Args {
    fn set_up_host(&self, host: Host, paths: &Paths) -> Result<ExitCode> {
        let edit = host.edit(paths, (!self.remove).then(own_binary).transpose()?.as_deref())?;
        let file = edit.file.display().to_string();
        if edit.old == edit.new {
            return print(&format!(
                "{file} has {} hook of cyx's; nothing changed.\n",
                if self.remove { "no" } else { "the" }
            ));
        } else if self.dry_run {
            let [old, new] = [&edit.old, &edit.new].map(|text| text.as_deref().unwrap_or_default());
            let diff = TextDiff::from_lines(old, new).unified_diff().header(&file, &file).to_string();
            return print(&printable_code(&redact(&diff).replace('\r', "")));
        }
        edit.apply()?;
        if self.remove {
            return print(&format!("Took cyx's hook out of {file}.\n"));
        }
        print(&format!("Put cyx's hook in {file}.\n")).inspect(|_| eprintln!("{}", host.next_steps()))
    }

    pub fn run(self) -> Result<ExitCode> {
        let paths = Paths::find()?;
        let target = self.target.as_deref().unwrap_or_default();
        if let Ok(host) = Host::from_str(target, false) {
            return self.set_up_host(host, &paths);
        } else if self.dry_run {
            return Err(UsageError("--dry-run is for claude, codex, gemini and opencode".into()).into());
        }
        let settings = Settings::load(&paths);
        let own = Shell::of(&cyx_shell::real_shell(&settings).0);
        let shell = Shell::from_str(target, false).ok().or(own);
        let shell = shell.context("your shell is not bash, zsh or fish; name one: cyx setup zsh")?;
        if self.remove {
            let files = install::remove_line(shell, &paths)?;
            let message: String =
                files.iter().map(|file| format!("Took cyx's line out of {}.\n", file.display())).collect();
            return print(if files.is_empty() {
                "No start-up file holds cyx's line; nothing changed.\n"
            } else {
                &message
            });
        }
        for (file, line, changed) in install::add_line(shell, &paths, &own_binary()?)? {
            print(&match changed {
                true => format!("Added this line to the top of {}:\n  {line}", file.display()),
                false => format!("{} starts with cyx's line already; nothing changed.\n", file.display()),
            })?;
        }
        let name = shell.name();
        let first_step = if own == Some(shell) { "Open a new terminal.".into() } else { format!("Run `{name}`.") };
        eprintln!("\nFrom now on, {name} starts under cyx. `cyx setup {name} --remove` undoes this.\n");
        eprintln!("{}", tutorial(Some(&first_step), &settings, term_style(io::stderr())));
        eprintln!("If no fix appears, `cyx doctor` says why. `cyx help` shows what to try next.");
        Ok(ExitCode::SUCCESS)
    }
}
