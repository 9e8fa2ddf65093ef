//! The wrapped shell.
//!
//! Hooks in the shell mark where each command starts and ends. The `relay`, or tmux's pipe where
//! there is no relay, passes the marked output to the `worker`. After a failure the hook runs
//! `report`, which tells the worker what only the shell knows and prints the banner.

mod choice;
mod description;
mod feed;
mod hand_over;
mod hooks;
mod invocation;
mod launch;
mod marks;
mod pane;
mod panics;
mod pty;
mod relay;
mod report;
mod spare_keys;
mod watch;
mod worker;

pub use choice::{Origin, is_cyx, real_shell};
pub use hand_over::{Moment, connect, refusal, take_over};
pub use hooks::rc_code;
pub use launch::{is_disabled, launch};
#[cfg(any(test, fuzzing))]
pub use marks::{Piece, Splitter};
pub use pty::die_like;
pub use report::{escalation, report, report_successes};
pub use watch::watch;
pub use worker::{Feeder, work};
