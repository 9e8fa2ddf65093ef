use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::memory_context::{MemoryContext, redactor};
use super::output::{print, print_json};
use cyx_core::state::ShellState;
use cyx_core::text::printable;
use cyx_knowledge::import::Importer;

/// Bring in patterns and memories from CyxCode or codexfi
///
/// A project's memories go to the project of the current directory. The source is only read, and an
/// import can be repeated.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    tool: Tool,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Tool {
    /// Learned patterns, packs, memories, corrections and the latest state
    Cyxcode {
        /// A project or a pack's JSON file; this project and ~/.cyxcode if left out
        #[arg(value_name = "DIR|PACK")]
        from: Option<PathBuf>,
    },
    /// Memories
    Codexfi {
        /// What `codexfi export --format json` wrote
        file: PathBuf,
    },
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let context = MemoryContext::here()?;
        let mut importer = Importer::new(context.memories(None), redactor());
        match &self.tool {
            Tool::Cyxcode { from } => importer.cyxcode(from.as_deref(), &ShellState::inherited().cwd)?,
            Tool::Codexfi { file } => importer.codexfi(file)?,
        }
        let outcome = importer.outcome;
        if self.json {
            return print_json(&outcome);
        }
        let imported = outcome.imported.iter().map(|(things, count)| format!("Imported {things}: {count}"));
        let repeated = (outcome.already_here > 0).then(|| format!("Here already: {}", outcome.already_here));
        let skipped = outcome.skipped.iter().map(|it| format!("Skipped {}: {}", it.entry, it.reason));
        let lines: String = imported.chain(repeated).chain(skipped).map(|line| printable(&line) + "\n").collect();
        print(if lines.is_empty() { "There was nothing to import.\n" } else { &lines })
    }
}
