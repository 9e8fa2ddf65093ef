//! The model agent. [`Agent`] is the loop, `agent/tools/` holds what a model can call, and [`provider`] the model APIs.

#![warn(unreachable_pub)]

mod acp_transport;
mod agent;
mod child;
pub mod http;
mod keyring;
pub mod mcp;
mod programs;
pub mod provider;
pub mod review;
mod runtime;
pub mod sandbox;
pub mod sentence;

pub use acp_transport::acp_transport;
pub use agent::{
    Agent, Answer, ENDING_SIGNALS, Event, Frontend, INIT_TASK, Message, POLL_INTERVAL, PromptFile, Question,
    SharedMode, StoppedShort, Terminal, TurnLimitReached, acp_client, extraction_job, looping, process, redactor,
    transcript, undo,
};
pub use runtime::runtime;
