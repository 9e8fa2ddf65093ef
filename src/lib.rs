//! cyx shows a working fix the moment a command fails.
//!
//! The interface is the `cyx` command; this library only holds its code. docs/architecture.md says which
//! module may import which.

mod agent;
mod audit;
mod background;
mod chat;
mod cli;
mod config;
mod context;
mod diagnose;
mod dream;
mod examiner;
mod failure;
#[cfg(any(test, fuzzing))]
mod fuzz;
mod http;
mod import;
mod install;
mod keyring;
mod learn;
mod ledger;
mod link;
mod mcp;
mod memory;
mod pattern;
mod process;
mod provider;
mod recall;
mod redact;
mod review;
mod rpc;
mod serve;
mod shell;
mod store;
mod syntax;
mod terminal;
mod text;
mod ui;

pub use cli::main;

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(7707), failure_persistence: None, ..Config::default() }
}

/// Checks a generated file in the source tree, or with `CYX_UPDATE=1` writes it.
#[cfg(test)]
fn assert_current(path: &str, text: &str) {
    use std::{env, fs, path::Path};
    if env::var_os("CYX_UPDATE").is_some() {
        fs::create_dir_all(Path::new(path).parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    assert!(
        fs::read_to_string(path).is_ok_and(|kept| kept == text),
        "{path} is stale: run `CYX_UPDATE=1 cargo test --lib`"
    );
}
