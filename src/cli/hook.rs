use std::process::ExitCode;

use anyhow::Result;

use super::output::print;
use cyx_core::syntax::Shell;

/// Print the code that starts cyx from an rc file
///
/// Put `eval "$(cyx hook bash)"`, `eval "$(cyx hook zsh)"` or `cyx hook fish | source` first in
/// ~/.bashrc and your profile, in ~/.zshenv or in fish's conf.d/00-cyx.fish, or let `cyx setup` do it. In a plain
/// terminal the line starts the wrapper, in a nested shell it reconnects the hooks, and in tmux it listens to the pane.
#[derive(clap::Args)]
pub struct Args {
    /// The shell that will run the code
    pub shell: Shell,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        print(&cyx_shell::rc_code(self.shell, &cyx_core::process::own_binary()?))
    }
}
