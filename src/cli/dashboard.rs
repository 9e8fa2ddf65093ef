use std::process::ExitCode;

use anyhow::Result;

use super::memory_context::MemoryContext;
use super::output::{browse, print};
use crate::serve::dashboard::Dashboard;

/// Show the report, the patterns and this project's memory in the browser
///
/// It listens on 127.0.0.1 alone, until Ctrl-C. Whoever has its address can use it.
#[derive(clap::Args)]
pub struct Args {
    /// 4096, or a free one, if left out
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let MemoryContext { paths, project, .. } = MemoryContext::here()?;
        let dashboard = Dashboard::listen(self.port, paths, project)?;
        print(&format!("{}\n", dashboard.url()))?;
        eprintln!("Ctrl-C ends the dashboard.");
        if !self.no_open {
            browse(&dashboard.url());
        }
        dashboard.serve().map(|()| ExitCode::SUCCESS)
    }
}
