//! The streamable HTTP transport.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

use super::oauth::Login;
use crate::http::{self, StreamItem};
use crate::rpc::{Outcome, RpcError};
use cyx_core::config::{Paths, ServerSettings};
use cyx_core::log::LogError;
use cyx_core::text::clipped;

/// Whoever waits gives up sooner; this only ends a thread that was left behind.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(24 * 3600);

pub struct Remote {
    name: String,
    url: String,
    paths: Paths,
    /// From the environment, in the place of a login.
    token: Option<String>,
    last_id: AtomicU64,
    session: OnceLock<String>,
    version: OnceLock<String>,
}

impl Remote {
    pub fn new(name: &str, url: &str, settings: &ServerSettings, paths: &Paths) -> Result<Self> {
        let token = settings
            .token_env
            .as_ref()
            .map(|name| env::var(name).with_context(|| format!("{name} is not set")))
            .transpose()?;
        let (last_id, session, version) = Default::default();
        Ok(Self { name: name.into(), url: url.into(), paths: paths.clone(), token, last_id, session, version })
    }

    pub(crate) fn set_version(&self, version: &str) {
        let _ = self.version.set(version.into());
    }

    /// A notification is answered with null, once the server has taken it.
    pub fn send(self: &Arc<Self>, method: &str, params: Value, is_request: bool) -> (u64, Receiver<Outcome>) {
        let id = self.last_id.fetch_add(1, Ordering::Relaxed);
        let (sender, receiver) = mpsc::channel();
        let remote = Arc::clone(self);
        let mut message = json!({"jsonrpc": "2.0", "method": method, "params": params});
        if is_request {
            message["id"] = id.into();
        }
        thread::spawn(move || sender.send(remote.post(&message).map_err(RpcError::from).and_then(RpcError::split)));
        (id, receiver)
    }

    fn post(&self, message: &Value) -> Result<Value> {
        let send = |token: Option<&str>| {
            let mut headers = vec![
                ("content-type", "application/json".into()),
                ("accept", "application/json, text/event-stream".into()),
            ];
            headers.extend(token.map(|token| ("authorization", format!("Bearer {token}"))));
            headers.extend(self.session.get().map(|session| ("mcp-session-id", session.clone())));
            headers.extend(self.version.get().map(|version| ("mcp-protocol-version", version.clone())));
            http::exchange("POST", &self.url, &headers, message.to_string().into_bytes(), REQUEST_TIMEOUT)
        };
        let login = if self.token.is_some() { None } else { Login::load(&self.paths, &self.url)? };
        let mut response = send(self.token.as_deref().or(login.as_ref().map(|login| login.access_token.as_str())))?;
        if response.status() == 401
            && let Some(renewed) =
                login.and_then(|login| login.renewed(&self.paths).or_debug("cannot renew an MCP server's login"))
        {
            response = send(Some(&renewed.access_token))?;
        }
        match response.status() {
            status if status == 401 && self.token.is_none() => {
                bail!("it needs a login: run `cyx mcp auth {}`", self.name)
            }
            status if !status.is_success() => {
                bail!("it says {status}: {}", clipped(http::text(response, 4096)?.trim(), 200))
            }
            _ if message["id"].is_null() => return Ok(Value::Null),
            _ => http::header(&response, "mcp-session-id").map(|session| self.session.set(session)),
        };
        let mut answer = None;
        let read = http::each_event(response, |piece| {
            let StreamItem::Event(data) = piece else { return Ok(()) };
            answer = serde_json::from_str::<Value>(&data)
                .ok()
                .filter(|it| it["id"] == message["id"] && it["method"].is_null());
            // The stream may stay open after it.
            if answer.is_some() { bail!("it has come") } else { Ok(()) }
        });
        answer.ok_or_else(|| read.err().unwrap_or_else(|| anyhow::anyhow!("its response holds no answer")))
    }
}
