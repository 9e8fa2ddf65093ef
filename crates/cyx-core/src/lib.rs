//! What every other crate builds on: [`failure::Failure`] and [`failure::Fix`], shell syntax, terminal text, redaction,
//! settings and the log.

#![warn(unreachable_pub)]

pub mod background;
pub mod config;
pub mod failure;
#[cfg(target_os = "linux")]
pub mod linux;
pub mod log;
pub mod process;
pub mod redact;
pub mod state;
pub mod syntax;
pub mod tables;
pub mod terminal;
pub mod text;
