use std::process::ExitCode;

use anyhow::Result;

use super::ask;
use super::output::print;
use crate::chat;
use cyx_agent::looping::LoopOptions;
use cyx_core::config::Mode;

/// Let the agent work in passes, until a check passes or the work is done
///
/// Each pass makes one change and verifies it, and patterns are tried before the model. It stops after
/// three failed passes in a row.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    options: LoopOptions,
    /// What needs approval; nothing is changed unless you give one
    #[arg(long, default_value = "plan", hide_default_value = true)]
    mode: Mode,
    /// The model, as PROVIDER/MODEL
    #[arg(short, long)]
    model: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let mut agent = ask::agent(self.model, Some(self.mode))?;
        if self.mode == Mode::Plan {
            eprintln!("cyx: this loop only reads; --mode accept-edits or --mode bypass lets it change things");
        }
        let ended = chat::with_frontend(agent.mode().clone(), ask::take_terminal(), false, |frontend| {
            let ended = agent.run_loop(&self.options, frontend);
            frontend.show(cyx_agent::Event::Notice(&chat::spent(&agent.usage())));
            ended
        });
        print(&(ended? + "\n"))
    }
}
