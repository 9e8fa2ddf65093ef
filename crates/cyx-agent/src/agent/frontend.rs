//! The interface through which the agent shows its work and asks for approval.

use std::path::Path;

use crate::provider::{Call, ToolResult};
use cyx_core::failure::Diagnosis;

pub enum Event<'a> {
    /// A request has gone to the model.
    Waiting,
    /// What follows is the message with this number in the conversation.
    Replying(usize),
    Thinking(&'a str),
    /// More of the model's Markdown.
    Text(&'a str),
    /// The model's reply has ended.
    ReplyEnded,
    /// The reply's call with this number begins, and has ended.
    Called(usize, &'a Call),
    Returned(&'a ToolResult),
    /// A tool is about to be used, on a command, a path or the like.
    Tool {
        name: &'a str,
        subject: &'a str,
    },
    /// The change that the tool is to make.
    Diff {
        path: &'a Path,
        old: Option<&'a str>,
        new: &'a str,
        unified: &'a str,
    },
    /// A rule or plan mode forbids the tool, so nobody is asked. Its outcome follows.
    Refused(&'a str),
    /// A command has started.
    Running,
    /// More of a running command's output, as plain lines.
    Output(&'a str),
    /// The result of the tool. Unless `whole`, a few lines are enough.
    Outcome {
        text: &'a str,
        failed: bool,
        whole: bool,
    },
    /// A pattern knows why the agent's command failed.
    Diagnosed(&'a Diagnosis),
    Notice(&'a str),
}

/// About the tool that was shown last.
pub struct Question {
    /// Why it needs more care than most, if it does.
    pub warning: Option<String>,
    /// What "always" would allow in this project; none where it is not on offer.
    pub always: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Once,
    Always,
    /// With the person's reason, which may be empty.
    Deny(String),
    /// Nobody is there to ask.
    Unattended,
}

/// The person's terminal, between one of the agent's commands and them.
pub trait Terminal {
    /// Rows and columns.
    fn size(&self) -> (u16, u16);
    /// While it is on, every key is the command's.
    fn set_raw(&mut self, is_raw: bool);
    /// Does not wait.
    fn read_keys(&mut self) -> Vec<u8>;
    fn show_output(&mut self, bytes: &[u8]);
}

pub trait Frontend {
    fn show(&mut self, event: Event<'_>);
    fn approve(&mut self, question: &Question) -> Answer;
    /// Called many times a second during any wait. Once true, it stays so until the turn has ended.
    fn interrupted(&mut self) -> bool;

    /// What follows belongs to the reply's call with this number, which has begun and not ended: subagents overlap.
    fn return_to_call(&mut self, _number: usize) {}

    /// It drops notices, so one that is given only once must wait.
    fn is_quiet(&self) -> bool {
        false
    }

    /// What the person has typed and sent since the last call, for the model's next step.
    fn take_message(&mut self) -> Option<String> {
        None
    }

    /// Lends the person's terminal to a command. None where nobody is at one.
    fn terminal(&mut self) -> Option<&mut dyn Terminal> {
        None
    }
}
