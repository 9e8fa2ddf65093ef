//! cyx shows a working fix the moment a command fails.
//!
//! The interface is the `cyx` command. This crate holds the subcommands, the worker and the ways in for other programs;
//! docs/architecture.md has the map of the others.

mod chat;
mod cli;
#[cfg(any(test, fuzzing))]
mod fuzz;
mod install;
mod pattern_search;
mod prompt_hook;
mod proof;
mod repair;
mod serve;
mod signals;
mod ui;
mod worker;

pub use cli::main;
