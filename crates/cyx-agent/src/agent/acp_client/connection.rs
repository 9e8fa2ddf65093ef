//! The other agent's process, and the connection to it. Dropping it ends all that the agent has started.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use agent_client_protocol::v1::schema::{
    ContentChunk, RequestPermissionRequest, RequestPermissionResponse, ToolCallUpdate,
};
use agent_client_protocol::v1::{ConnectionTo, Responder};
use agent_client_protocol::{
    Agent, Client, ConnectTo, Error, JsonRpcNotification, on_receive_notification, on_receive_request,
};
use anyhow::{Context, Result};
use nix::unistd::setsid;
use serde::{Deserialize, Serialize};
use tokio::process::{ChildStdin, ChildStdout};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::{acp_transport, runtime};
use cyx_core::config::ServerSettings;
use cyx_core::failure::looks_like_error;
use cyx_core::log::LogError;
use cyx_core::process::kill_group;

const MAX_STDERR_LINE_LEN: u64 = 500;
/// For standard error to close after the output has.
const STDERR_TIMEOUT: Duration = Duration::from_secs(1);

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
    last_stderr_line: Receiver<String>,
    // Fields are dropped in this order, so that its input closes before it is sent a signal.
    _disconnect: DropGuard,
    _group: ProcessGroup,
}

struct ProcessGroup(Child);

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        kill_group(&mut self.0);
    }
}

impl Connection {
    pub(super) fn start(settings: &ServerSettings, cwd: &Path) -> Result<Self> {
        let runtime = runtime()?;
        let mut group = spawn(settings, cwd)?;
        let pipes = group.0.stdin.take().zip(group.0.stdout.take()).zip(group.0.stderr.take());
        let ((input, output), errors) = pipes.context("it has no pipes")?;
        let transport = {
            let _context = runtime.enter();
            acp_transport(ChildStdout::from_std(output)?, ChildStdin::from_std(input)?)
        };
        let (line_sender, last_stderr_line) = mpsc::channel();
        std::thread::spawn(move || line_sender.send(last_line(errors)));

        let (incoming_sender, incoming) = mpsc::channel();
        let (agent_sender, agent) = mpsc::channel();
        let disconnect = CancellationToken::new();
        runtime.spawn(disconnect.clone().run_until_cancelled_owned(connect(transport, incoming_sender, agent_sender)));
        let agent = agent.recv().context("cannot connect to it")?;
        Ok(Self { agent, incoming, last_stderr_line, _disconnect: disconnect.drop_guard(), _group: group })
    }

    /// For when it has gone without an answer.
    pub(super) fn ending(&self) -> String {
        match self.last_stderr_line.recv_timeout(STDERR_TIMEOUT).unwrap_or_default().as_str() {
            "" => "it has ended".into(),
            words => format!("it has ended, saying: {words}"),
        }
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

fn spawn(settings: &ServerSettings, cwd: &Path) -> Result<ProcessGroup> {
    let program = settings.command.as_deref().context("it has no `command`")?;
    let mut command = Command::new(program);
    command.args(&settings.args).envs(&settings.env).current_dir(cwd);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // SAFETY: both calls are async-signal-safe and touch no memory.
    unsafe { command.pre_exec(|| Ok(setsid().and_then(|_| end_with_parent())?)) };
    command.spawn().map(ProcessGroup).with_context(|| format!("cannot start {program}"))
}

/// Elsewhere, a program that outlives a killed cyx sees only the end of its input.
fn end_with_parent() -> nix::Result<()> {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_pdeathsig(nix::sys::signal::Signal::SIGTERM)?;
    Ok(())
}

/// The last line that looks like an error, or else the last of all.
fn last_line(errors: impl Read) -> String {
    let mut errors = BufReader::new(errors);
    let mut kept = String::new();
    let mut line = Vec::new();
    while errors.by_ref().take(MAX_STDERR_LINE_LEN).read_until(b'\n', &mut line).is_ok_and(|count| count > 0) {
        let text = String::from_utf8_lossy(&line).trim().to_owned();
        if looks_like_error(&text) || !looks_like_error(&kept) {
            kept = text;
        }
        line.clear();
    }
    kept
}
