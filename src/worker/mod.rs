//! One process for each terminal, which owns the patterns, the scan of long output and the latest
//! failures. Standard input is the terminal's marked output; questions come over the socket.

mod current_fixes;
mod db_writer;
mod fix_tracker;
mod listener;
mod server;
mod socket;
mod typed;

use std::path::Path;
use std::process::{self};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result};
use nix::sys::signal::kill;
use nix::unistd::setsid;

use current_fixes::CurrentFixes;
use cyx_core::config::Paths;
use cyx_engine::diagnose;
use cyx_engine::pattern::{Library, Sources};
use cyx_shell::ipc::{OutputSource, Session};
use db_writer::DbWriter;
use fix_tracker::FixTracker;
use listener::OutputQueue;
use server::Server;
use socket::Socket;

/// How often a worker that has lost its pipe checks that its pane still lives.
const PANE_CHECK: Duration = Duration::from_secs(1);

pub fn work(folder: &Path, source: OutputSource) -> Result<()> {
    let session = Session::open(folder).context("no such session")?;
    // Keys and hang-ups on the terminal are not for the worker, and it must not pin a mounted folder.
    let _ = setsid();
    env::set_current_dir("/")?;
    // A dead worker is replaced, while a half-dead one would cost each failure its whole deadline.
    std::panic::set_hook(Box::new(|_| process::exit(101)));

    let leader = session.leader();
    let (socket, check_socket) = Socket::bind(session.clone())?;

    let (heard, libraries, offer, latest) = Default::default();
    let shared = Arc::new(Shared { heard, libraries, offer, latest, db_writer: DbWriter::start()? });
    let server = Server::new(Arc::clone(&shared), source);
    thread::Builder::new().spawn(move || server.serve(socket))?;
    listener::listen(&session.key, &shared, &check_socket);

    // The person's own pipe-pane has taken the pipe, or the terminal is gone.
    while source == OutputSource::Pane && leader.is_some_and(|leader| kill(leader, None).is_ok()) {
        thread::sleep(PANE_CHECK);
    }
    session.remove();
    shared.db_writer.finish();
    Ok(())
}

/// What the listener and the desk both use.
struct Shared {
    heard: OutputQueue,
    libraries: Libraries,
    offer: FixTracker,
    latest: CurrentFixes,
    db_writer: DbWriter,
}

/// The library that was used last, loaded again only when a file has changed.
#[derive(Default)]
struct Libraries(Mutex<Option<Arc<Library>>>);

impl Libraries {
    fn of(&self, sources: Sources) -> Arc<Library> {
        let mut latest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|library| library.sources != sources);
        Arc::clone(latest.get_or_insert_with(|| Arc::new(Library::load(sources))))
    }

    /// For when no report says where the shell is: the folders of last time, looked at afresh.
    fn latest(&self) -> Arc<Library> {
        let known = self.0.lock().unwrap_or_else(PoisonError::into_inner).clone();
        self.of(match known {
            Some(library) => library.sources.again(),
            None => Paths::find().map(|paths| diagnose::sources_here(&paths)).unwrap_or_default(),
        })
    }
}
