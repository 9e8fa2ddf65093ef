//! A session with one server, over either transport, for a caller that is not async.

use std::path::Path;
use std::pin::pin;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use rmcp::model::{
    ClientCapabilities, ClientConfig, ClientRequest, CustomRequest, Implementation, PaginatedRequestParams,
    ProtocolVersion,
};
use rmcp::service::{ClientInitializeError, ClientLifecycleMode, RunningService, serve_client_with_lifecycle};
use rmcp::transport::Transport;
use rmcp::{RoleClient, ServiceError};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::remote::Remote;
use crate::child::Process;
use crate::{POLL_INTERVAL, runtime};
use cyx_core::config::{Paths, ServerSettings};
use cyx_core::log::LogError;
use rmcp::transport::async_rw::AsyncRwTransport;

pub(super) const MAX_MESSAGE_BYTES: usize = 32 * 1024 * 1024;
const MAX_PAGES: usize = 100;
/// How long a server may hold up cyx's exit, while it is told that the session is over.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

pub(super) type Service = RunningService<RoleClient, ClientConfig>;
pub(super) type Handshake = Result<Service, Box<ClientInitializeError>>;

pub struct Connection {
    /// Taken only by `drop`.
    service: Option<Service>,
    endpoint: Endpoint,
}

enum Endpoint {
    Local(Process),
    Remote(Remote),
}

/// Runs `work` on this thread until it ends or the person interrupts. rmcp cancels a request whose future is dropped.
pub(super) fn wait<T>(work: impl Future<Output = T>, interrupted: &mut dyn FnMut() -> bool) -> Result<T> {
    let runtime = runtime()?;
    let _context = runtime.enter();
    let mut work = pin!(work);
    loop {
        if let Ok(outcome) = runtime.block_on(tokio::time::timeout(POLL_INTERVAL, &mut work)) {
            return Ok(outcome);
        }
        ensure!(!interrupted(), "interrupted");
    }
}

pub(super) async fn within<T>(timeout: Duration, work: impl Future<Output = Result<T>>) -> Result<T> {
    let outcome = tokio::time::timeout(timeout, work).await;
    outcome.unwrap_or_else(|_| bail!("no answer came within {} s", timeout.as_secs()))
}

pub(super) async fn handshake(
    transport: impl Transport<RoleClient> + 'static,
    lifecycle: ClientLifecycleMode,
) -> Handshake {
    let cyx = Implementation::new("cyx", env!("CARGO_PKG_VERSION"));
    let config = ClientConfig::new(ClientCapabilities::default(), cyx)
        .with_protocol_version(ProtocolVersion::LATEST_WITH_INITIALIZE);
    Box::pin(serve_client_with_lifecycle(config, transport, lifecycle)).await.map_err(Box::new)
}

impl Connection {
    pub(super) async fn open(name: &str, settings: &ServerSettings, cwd: &Path, paths: &Paths) -> Result<Self> {
        let start = async |lifecycle| match (&settings.command, &settings.url) {
            (Some(_), None) => {
                let (process, output, input) = Process::start(settings, cwd)?;
                let transport =
                    AsyncRwTransport::<RoleClient, _, _>::new(output, input).with_max_line_length(MAX_MESSAGE_BYTES);
                Ok((Endpoint::Local(process), handshake(transport, lifecycle).await))
            }
            (None, Some(url)) => {
                let remote = Remote::new(name, settings)?;
                let handshake = remote.connect(url, paths, lifecycle).await?;
                Ok((Endpoint::Remote(remote), handshake))
            }
            _ => Err(anyhow!("it needs either a `command` or a `url`")),
        };
        let newest =
            ClientLifecycleMode::Auto { preferred_versions: vec![ProtocolVersion::LATEST], legacy_version: None };
        if let (endpoint, Ok(service)) = start(newest).await? {
            return Ok(Self { service: Some(service), endpoint });
        }
        // The newest version opens with `server/discover`, at which some older servers exit, or answer 500.
        match start(ClientLifecycleMode::Initialize).await? {
            (endpoint, Ok(service)) => Ok(Self { service: Some(service), endpoint }),
            (endpoint, Err(error)) => Err(endpoint.explain_handshake(*error)),
        }
    }

    pub(super) fn service(&self) -> &Service {
        self.service.as_ref().expect("it is there until the drop")
    }

    pub(super) fn request<T>(
        &self,
        request: impl Future<Output = Result<T, ServiceError>>,
        timeout: Duration,
        interrupted: &mut dyn FnMut() -> bool,
    ) -> Result<T> {
        wait(within(timeout, async { request.await.map_err(|error| self.endpoint.explain(error)) }), interrupted)?
    }

    /// The items under `key` on all pages. rmcp's own lists fail as a whole where one item is malformed.
    pub(super) async fn list<T: DeserializeOwned>(&self, method: &str, key: &str) -> Result<Vec<T>> {
        let mut items = Vec::new();
        let mut cursor = None;
        for _ in 0..MAX_PAGES {
            let params = serde_json::to_value(PaginatedRequestParams::default().with_cursor(cursor))?;
            let request = ClientRequest::CustomRequest(CustomRequest::new(method, Some(params)));
            let page = self.service().send_request(request).await.map_err(|error| self.endpoint.explain(error))?;
            let page = serde_json::to_value(page)?;
            let listed = page[key].as_array().with_context(|| format!("its answer to {method} holds no list"))?;
            items.extend(
                listed.iter().filter_map(|item| T::deserialize(item).or_warn("an MCP server lists a bad item")),
            );
            cursor = page.get("nextCursor").and_then(Value::as_str).filter(|it| !it.is_empty()).map(String::from);
            if cursor.is_none() {
                return Ok(items);
            }
        }
        bail!("its list of {key} does not end")
    }
}

impl Drop for Connection {
    /// Waits on a channel, since `block_on` would panic where async code drops an agent.
    fn drop(&mut self) {
        let (Some(service), Ok(runtime)) = (self.service.take(), runtime()) else { return };
        let (sender, closed) = mpsc::channel();
        runtime.spawn(async move { sender.send(service.cancel().await.is_ok()) });
        closed.recv_timeout(CLOSE_TIMEOUT).or_debug("an MCP session does not close");
    }
}

impl Endpoint {
    fn explain(&self, error: ServiceError) -> anyhow::Error {
        match (error, self) {
            (ServiceError::McpError(error), _) => anyhow!(error.message),
            (ServiceError::ResponseTooLarge { .. }, _) => anyhow!("its answer is over {} MiB", MAX_MESSAGE_BYTES >> 20),
            (ServiceError::TransportClosed | ServiceError::TransportSend(_), Self::Local(process)) => process.ending(),
            (ServiceError::TransportClosed, Self::Remote(_)) => anyhow!("it gave no answer"),
            (ServiceError::TransportSend(error), Self::Remote(remote)) => remote.explain(error),
            (other, _) => other.into(),
        }
    }

    fn explain_handshake(&self, error: ClientInitializeError) -> anyhow::Error {
        match error {
            ClientInitializeError::JsonRpcError(error) => self.explain(ServiceError::McpError(error)),
            ClientInitializeError::ConnectionClosed(_) => self.explain(ServiceError::TransportClosed),
            ClientInitializeError::TransportError { error, .. } => self.explain(ServiceError::TransportSend(error)),
            other => other.into(),
        }
    }
}
