//! End-to-end tests: the real binary and real shells on a PTY, judged by the emulated screen.
//!
//! The shells are the first on PATH, so another version is tested by putting it there.

#[macro_use]
mod support;

mod agent;
mod banner;
mod bash;
mod ci;
mod commands;
mod dashboard;
mod database;
mod dream;
mod dream_at_scale;
mod expiry;
mod faults;
mod fix;
mod help;
mod hosts;
mod import;
mod keeping;
mod key;
mod learning;
mod lesson_evidence;
mod lesson_variants;
mod lines;
mod log;
mod login;
mod mcp_server;
mod memory;
mod memory_search;
mod neighbours;
mod output;
mod privacy;
mod programs;
mod proxies;
mod rc_line;
mod reading;
mod recall;
mod records;
mod repair;
mod repair_plan;
mod report_path;
mod run;
mod setup;
mod silence;
mod stories;
mod terminals;
mod tmux;
mod update;
mod why;
mod worker;
