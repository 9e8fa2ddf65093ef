use std::process::ExitCode;

use anyhow::Result;

use super::output::print;
use cyx_agent::undo;
use cyx_core::config::Paths;
use cyx_core::state::ShellState;
use cyx_core::text::printable_lines;
use cyx_engine::context::project_top;
use cyx_knowledge::store::Store;

/// Take back the file changes of the agent's last turn
///
/// Each project keeps its last 20 turns, with what the agent's commands changed in the project's
/// own files. It says what it cannot take back. If you have changed one of the files since, nothing
/// is touched.
#[derive(clap::Args)]
pub struct Args {
    /// Leave the files that have changed since, and undo the rest
    #[arg(long)]
    skip: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let paths = Paths::find()?;
        let Some(undone) = undo::undo(&paths, &project_top(&ShellState::inherited()), self.skip)? else {
            eprintln!("{}", undo::NOTHING);
            return Ok(ExitCode::SUCCESS);
        };
        print(&format!("{}\n", printable_lines(&undone.report())))?;
        undone.add_note(&Store::open(&paths)?).map(|()| ExitCode::SUCCESS)
    }
}
