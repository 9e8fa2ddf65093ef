//! The other agent's process, and the connection to it. Dropping it ends all that the agent has started.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};

use agent_client_protocol::v1::schema::{
    ContentChunk, RequestPermissionRequest, RequestPermissionResponse, ToolCallUpdate,
};
use agent_client_protocol::v1::{ConnectionTo, Responder};
use agent_client_protocol::{
    Agent, Client, ConnectTo, Error, JsonRpcNotification, on_receive_notification, on_receive_request,
};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::child::Process;
use crate::{acp_transport, runtime};
use cyx_core::config::ServerSettings;
use cyx_core::log::LogError;

#[derive(Clone, Debug, Serialize, Deserialize, JsonRpcNotification)]
#[notification(method = "session/update")]
struct UpdateNotification {
    update: Update,
}

/// The updates that cyx uses. A new tool call is read as an update to one: the library's `ToolCall` refuses a call
/// without a title, and would reset what an earlier request for permission had told of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "sessionUpdate", rename_all = "snake_case")]
pub(super) enum Update {
    AgentMessageChunk(ContentChunk),
    AgentThoughtChunk(ContentChunk),
    #[serde(alias = "tool_call_update")]
    ToolCall(ToolCallUpdate),
    #[serde(other)]
    Other,
}

pub(super) enum Incoming {
    Update(Box<Update>),
    Permission(Box<(RequestPermissionRequest, Responder<RequestPermissionResponse>)>),
}

pub(super) struct Connection {
    pub(super) agent: ConnectionTo<Agent>,
    pub(super) incoming: Receiver<Incoming>,

    // Fields are dropped in this order, so that its input closes before it is sent a signal.
    _disconnect: DropGuard,
    process: Process,
}

impl Connection {
    pub(super) fn start(settings: &ServerSettings, cwd: &Path) -> Result<Self> {
        let runtime = runtime()?;
        let _context = runtime.enter();
        let (process, output, input) = Process::start(settings, cwd)?;
        let transport = acp_transport(output, input);

        let (incoming_sender, incoming) = mpsc::channel();
        let (agent_sender, agent) = mpsc::channel();
        let disconnect = CancellationToken::new();
        runtime.spawn(disconnect.clone().run_until_cancelled_owned(connect(transport, incoming_sender, agent_sender)));
        let agent = agent.recv().context("cannot connect to it")?;
        Ok(Self { agent, incoming, _disconnect: disconnect.drop_guard(), process })
    }

    /// For when it has gone without an answer.
    pub(super) fn ending(&self) -> anyhow::Error {
        self.process.ending()
    }
}

/// Runs until it is dropped or the transport fails. The library refuses the requests that have no handler here.
async fn connect(
    transport: impl ConnectTo<Client> + 'static,
    incoming: Sender<Incoming>,
    connected: Sender<ConnectionTo<Agent>>,
) {
    let updates = incoming.clone();
    Client
        .v1()
        .on_receive_notification(
            async move |notification: UpdateNotification, _| {
                updates.send(Incoming::Update(Box::new(notification.update))).map_err(Error::into_internal_error)
            },
            on_receive_notification!(),
        )
        .on_receive_request(
            async move |request: RequestPermissionRequest, responder, _| {
                incoming.send(Incoming::Permission(Box::new((request, responder)))).map_err(Error::into_internal_error)
            },
            on_receive_request!(),
        )
        .connect_with(transport, async move |agent| {
            connected.send(agent).map_err(Error::into_internal_error)?;
            std::future::pending::<Result<(), Error>>().await
        })
        .await
        .or_debug("the connection to the other agent has failed");
}
