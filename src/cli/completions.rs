use std::process::ExitCode;

use anyhow::Result;

use super::output::print;
use cyx_core::syntax::Shell;

/// Print tab completions for a shell
#[derive(clap::Args)]
pub struct Args {
    /// The shell to complete in
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        print(&script(self.shell))
    }
}

pub fn script(shell: Shell) -> String {
    let generator = match shell {
        Shell::Bash => clap_complete::Shell::Bash,
        Shell::Zsh => clap_complete::Shell::Zsh,
        Shell::Fish => clap_complete::Shell::Fish,
    };
    let mut script = Vec::new();
    clap_complete::generate(generator, &mut super::definition(), "cyx", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}
