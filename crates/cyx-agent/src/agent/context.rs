//! What the model must know and may change within a conversation.
//!
//! It goes as messages, when it is new. A change to the system prompt or the tools would lose the provider's cache
//! and the model's signed reasoning.

use serde::{Deserialize, Serialize};

use super::{Agent, Message, history};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    Notes,
    /// Rules, preferences and the brief of the project, which change less often than what a message brings along.
    Standing,
    Memory,
    Mode,
    /// The date, and git's status.
    Status,
}

impl Topic {
    /// What the model reads. An empty text withdraws the one before.
    pub(super) fn render(self, text: &str) -> &str {
        match self {
            _ if !text.is_empty() => text,
            Self::Notes => "<project-notes>\nThere are none now.\n</project-notes>",
            Self::Standing => "<standing-memory>\nThere is none now.\n</standing-memory>",
            Self::Memory => "<memory>\nNothing for this message.\n</memory>",
            Self::Status => "<status>\nIt is not known.\n</status>",
            Self::Mode => "<mode>\nPlan mode has ended.\n</mode>",
        }
    }
}

impl Agent {
    /// Adds a message for each topic that differs from what the model was last told, which a summary resets.
    pub(super) fn update_context(&mut self) {
        let mode = format!("<mode>\n{}\n</mode>", self.tools.describe_mode());
        let texts = [
            (Topic::Status, self.status.clone()),
            (Topic::Mode, mode),
            (Topic::Notes, self.notes.clone()),
            (Topic::Memory, self.memory.blocks.related.clone()),
            (Topic::Standing, self.memory.blocks.standing.clone()),
        ];
        for (topic, text) in texts {
            let hidden = self.tools.redactor.hide(&text);
            let told = history::current(&self.messages).iter().rev().find_map(|message| match message {
                Message::Context { topic: about, text } if *about == topic => Some(text.as_str()),
                _ => None,
            });
            if told.unwrap_or_default() != hidden {
                self.push(Message::Context { topic, text });
            }
        }
    }
}
