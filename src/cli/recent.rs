//! What this terminal's worker knows, for the commands that act on it.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use cyx_core::config::Paths;
use cyx_core::log::LogError;
use cyx_core::state::ShellState;
use cyx_knowledge::store::Store;
use cyx_shell::ipc::{FailureRecord, FixChoice, KeyOffer, Reply, Request, Session};

/// The worker may still be at a diagnosis that missed its deadline.
pub const TIMEOUT: Duration = Duration::from_secs(5);
const NO_ANSWER: &str = "this terminal's worker does not answer; see `cyx doctor`";

pub fn session() -> Result<Session> {
    Session::current().context("this terminal is not under cyx; start it with `cyx shell`, or use `cyx run -- CMD`")
}

pub fn last_failure(session: &Session) -> Result<Option<FailureRecord>> {
    // A worker that died took its failures with it.
    if !session.has_worker() {
        return Ok(None);
    }
    match session.ask(&Request::Recent, Instant::now() + TIMEOUT) {
        Ok(Reply::Recent(records)) => Ok(records.into_iter().next()),
        _ => bail!(NO_ANSWER),
    }
}

/// That of the command before this one. The hooks' `cyx` function passes it on.
pub fn last_status() -> Option<i32> {
    std::env::var("CYX_LAST_STATUS").ok()?.parse().ok()
}

/// The last failure, if no pattern was tried on it.
pub fn last_ignored(session: &Session) -> Result<Option<FailureRecord>> {
    if !session.has_worker() {
        return Ok(None);
    }
    match session.ask(&Request::LastIgnored, Instant::now() + TIMEOUT) {
        Ok(Reply::LastIgnored(record)) => Ok(record.map(|record| *record)),
        _ => bail!(NO_ANSWER),
    }
}

/// The fixes that may be taken here and now. `edit_line` is given by the key.
pub fn choices(session: &Session, edit_line: Option<String>) -> Result<Vec<FixChoice>> {
    let request = Request::Fixes { cwd: ShellState::inherited().cwd, edit_line };
    match session.ask(&request, Instant::now() + TIMEOUT) {
        Ok(Reply::Fixes(choices)) => choices.map_err(anyhow::Error::msg),
        _ => bail!(NO_ANSWER),
    }
}

/// What the key has here besides fixes.
pub fn key_offer(session: &Session) -> Result<Option<KeyOffer>> {
    if !session.has_worker() {
        return Ok(None);
    }
    match session.ask(&Request::KeyOffer { cwd: ShellState::inherited().cwd }, Instant::now() + TIMEOUT) {
        Ok(Reply::KeyOffer(offer)) => Ok(offer),
        _ => bail!(NO_ANSWER),
    }
}

/// For what is not worth an error if the worker is gone.
pub fn notify(session: &Session, request: &Request) {
    if session.has_worker() {
        tell(session, request);
    }
}

/// Waits for a worker that is still starting, as in a new terminal. Returns whether it answered.
pub fn tell(session: &Session, request: &Request) -> bool {
    session.ask(request, Instant::now() + TIMEOUT).or_warn("the worker does not answer").is_some()
}

/// Waits until all that has happened in this terminal, and in other agents, is on record.
pub fn flush(paths: &Paths) {
    cyx_core::background::wait_for(paths, None);
    Session::current().inspect(|session| notify(session, &Request::Flush));
}

pub fn store(paths: &Paths) -> Result<Store> {
    flush(paths);
    Store::open(paths)
}
