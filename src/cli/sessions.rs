use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use super::output::{print, print_either, print_json};
use crate::chat::session_rows;
use cyx_agent::{Message, transcript};
use cyx_core::config::{Paths, Settings};
use cyx_core::state::ShellState;
use cyx_core::text::{counted, printable_code};
use cyx_engine::context::project_top;
use cyx_knowledge::store::{Store, Time};

/// List, export, delete or prune conversations with the agent
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List this project's, newest first (the default)
    List {
        /// List those of every project
        #[arg(long)]
        all: bool,
    },
    /// Print one as Markdown
    Export {
        /// Its id, or the start of it
        id: String,
    },
    /// Delete one
    Delete {
        /// Its id, or the start of it
        id: String,
    },
    /// Delete the old ones of every project
    Prune {
        /// Those last used before this, such as 30d; `retention_days` if left out
        #[arg(long, value_name = "TIME")]
        older_than: Option<Time>,
    },
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let paths = Paths::find()?;
        let store = Store::open(&paths)?;
        match self.action.unwrap_or(Action::List { all: false }) {
            Action::List { all } => {
                let project = project_top(&ShellState::inherited());
                let found = store.conversations((!all).then(|| project.to_string_lossy()).as_deref())?;
                if found.is_empty() && !self.json {
                    eprintln!(
                        "There are no conversations{}.",
                        if all { "" } else { " in this project; --all lists the others" }
                    );
                }
                print_either(self.json, &json!({"sessions": found}), &session_rows(&found))
            }
            Action::Export { id } => {
                let conversation = store.conversation(&id)?;
                let messages: Vec<Message> = store.messages(&conversation.id)?;
                match self.json {
                    true => print_json(&json!({"session": conversation, "messages": messages})),
                    false => print(&printable_code(&transcript(&conversation.title, &messages))),
                }
            }
            Action::Prune { older_than } => {
                let by_setting = || Settings::load(&paths).retention().map(Time::days_ago).map_err(anyhow::Error::msg);
                let deleted = store.delete_conversations(older_than.map_or_else(by_setting, Ok)?)?;
                let message = format!("Deleted {}.\n", counted(deleted, "conversation"));
                print_either(self.json, &json!({"deleted": deleted}), &message)
            }
            Action::Delete { id } => {
                let id = store.conversation(&id)?.id;
                store.delete_conversation(&id)?;
                print_either(self.json, &json!({"deleted": id}), &format!("Deleted {id}.\n"))
            }
        }
    }
}
