//! The wrapped shell.
//!
//! Hooks in the shell mark where each command starts and ends. The relay, or tmux's pipe where there is no relay, passes
//! the marked output to the worker, a process of its own that is reached through [`ipc`].

#![warn(unreachable_pub)]

mod exports;
mod hand_over;
mod hook_input;
mod hooks;
mod invocation;
pub mod ipc;
mod key_forwarder;
mod launch;
pub mod marks;
mod pane;
pub mod panics;
mod pty;
mod real_shell;
mod relay;
mod watch;
mod worker_pipe;

pub use hand_over::{RcTiming, connect, take_over, unwrapped_reason};
pub use hook_input::HookInput;
pub use hooks::rc_code;
pub use launch::{is_disabled, launch};
pub use pty::die_like;
pub use real_shell::{Origin, is_cyx, real_shell};
pub use watch::watch;
