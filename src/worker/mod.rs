//! One process for each terminal, which owns the patterns, the scan of long output and the latest
//! failures. Standard input is the terminal's marked output; questions come over the socket.

mod current_fixes;
mod db_writer;
mod fix_tracker;
mod listener;
pub mod meaning_search;
mod server;
mod socket;
mod typed;

use std::path::Path;
use std::process::{self};
use std::sync::Arc;
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result};
use nix::sys::signal::kill;
use nix::unistd::setsid;

use current_fixes::CurrentFixes;
use cyx_core::config::Paths;
use cyx_engine::diagnose::LibraryCache;

use cyx_shell::ipc::{OutputSource, Session};
use db_writer::DbWriter;
use fix_tracker::FixTracker;
use listener::OutputQueue;
use server::Server;
use socket::Socket;

/// How often a worker that has lost its pipe checks that its pane still lives.
const PANE_POLL_INTERVAL: Duration = Duration::from_secs(1);

pub fn run(folder: &Path, source: OutputSource) -> Result<()> {
    let session = Session::open(folder).context("no such session")?;
    // Keys and hang-ups on the terminal are not for the worker, and it must not pin a mounted folder.
    // tmux has made it a session's leader already, and then this fails.
    let _ = setsid();
    env::set_current_dir("/")?;
    // A dead worker is replaced, while a half-dead one would cost each failure its whole deadline.
    let log_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| {
        log_panic(info);
        process::exit(101)
    }));

    grow_heaps_in_large_steps();
    let leader = session.leader();
    let (socket, waker) = Socket::bind(session.clone())?;

    let shared = Arc::new(Shared {
        output: OutputQueue::default(),
        libraries: Arc::default(),
        fix_tracker: FixTracker::default(),
        fixes: CurrentFixes::default(),
        db_writer: DbWriter::start()?,
    });
    let server = Server::new(Arc::clone(&shared), session.clone(), source, Paths::find()?);
    tracing::debug!("the worker has started, with output from the {source:?}");
    thread::Builder::new().spawn(move || server.serve(socket))?;
    listener::listen(&session.key, &shared, waker);

    // The person's own pipe-pane has taken the pipe, or the terminal is gone.
    while source == OutputSource::Pane && leader.is_some_and(|leader| kill(leader, None).is_ok()) {
        thread::sleep(PANE_POLL_INTERVAL);
    }
    session.remove();
    shared.db_writer.finish();
    Ok(())
}

/// glibc extends a thread's heap with a system call for each page, which a first diagnosis waits for.
fn grow_heaps_in_large_steps() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only sets a number in the allocator. Pages that are never touched take no memory.
    unsafe {
        nix::libc::mallopt(nix::libc::M_TOP_PAD, 4 * 1024 * 1024);
    }
}

/// What the listener and the server both use.
struct Shared {
    output: OutputQueue,
    libraries: Arc<LibraryCache>,
    fix_tracker: FixTracker,
    fixes: CurrentFixes,
    db_writer: DbWriter,
}
