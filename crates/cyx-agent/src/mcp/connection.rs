//! Requests to one server, over either transport, and waiting for their answers.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use serde_json::{Value, json};

use super::remote::Remote;
use crate::rpc::{Child, Outcome, RpcError};
use cyx_core::config::{Paths, ServerSettings};

const POLL_INTERVAL: Duration = Duration::from_millis(25);

pub enum Connection {
    Local(Child),
    Remote(Arc<Remote>),
}

pub(crate) struct Wait<'a> {
    pub since: Instant,
    pub timeout: Duration,
    pub interrupted: &'a mut dyn FnMut() -> bool,
}

/// A request's id, and where its answer will come.
type Sent = (u64, Receiver<Outcome>);

impl Connection {
    pub(super) fn open(name: &str, settings: &ServerSettings, cwd: &Path, paths: &Paths) -> Result<Self> {
        match (&settings.command, &settings.url) {
            (Some(_), None) => Child::start(settings, cwd).map(Self::Local),
            (None, Some(url)) => Ok(Self::Remote(Arc::new(Remote::new(name, url, settings, paths)?))),
            _ => bail!("it needs either a `command` or a `url`"),
        }
    }

    pub(super) fn send(&self, method: &str, params: Value) -> Sent {
        match self {
            Self::Local(child) => child.peer.request(method, params),
            Self::Remote(remote) => remote.send(method, params, true),
        }
    }

    /// Ends the handshake.
    pub(super) fn confirm(&self, greeting: &Value, wait: &mut Wait<'_>) -> Result<()> {
        const INITIALIZED: &str = "notifications/initialized";
        match self {
            Self::Local(child) => child.peer.notify(INITIALIZED, json!({})),
            Self::Remote(remote) => {
                remote.set_version(greeting["protocolVersion"].as_str().unwrap_or(super::VERSION));
                self.receive(remote.send(INITIALIZED, json!({}), false), wait)?;
            }
        }
        Ok(())
    }

    pub(super) fn receive(&self, (id, answer): Sent, wait: &mut Wait<'_>) -> Result<Value> {
        let why = loop {
            match (answer.recv_timeout(POLL_INTERVAL), self) {
                (Ok(outcome), _) => return outcome.map_err(|error| anyhow!(error.message)),
                (Err(RecvTimeoutError::Disconnected), Self::Local(child)) => {
                    // Its last line on stderr may be a moment behind.
                    std::thread::sleep(POLL_INTERVAL);
                    bail!(child.ending())
                }
                (Err(RecvTimeoutError::Disconnected), _) => bail!("it gave no answer"),
                _ if (wait.interrupted)() => break "interrupted".into(),
                _ if wait.since.elapsed() > wait.timeout => {
                    break format!("no answer came within {} s", wait.timeout.as_secs());
                }
                (_, Self::Local(child)) => child.incoming.try_iter().for_each(|request| {
                    child.peer.respond(
                        request.id,
                        if request.method == "ping" {
                            Ok(json!({}))
                        } else {
                            Err(RpcError::no_method(&request.method))
                        },
                    );
                }),
                _ => {}
            }
        };
        let method = "notifications/cancelled";
        let params = json!({"requestId": id});
        match self {
            Self::Local(child) => child.peer.notify(method, params),
            Self::Remote(remote) => drop(remote.send(method, params, false)),
        }
        bail!(why)
    }
}
