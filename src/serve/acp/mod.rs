//! `cyx acp`: the agent for editors, in version 1 of the Agent Client Protocol.

mod choices;
mod frontend;
mod session;

use std::collections::HashMap;
use std::path::Path;
use std::sync::mpsc::{self, Sender};

use agent_client_protocol::schema::ProtocolVersion;
use agent_client_protocol::v1::schema::{
    AgentCapabilities, CancelNotification, ClientRequest, CloseSessionResponse, ForkSessionResponse, Implementation,
    InitializeRequest, InitializeResponse, ListSessionsResponse, LoadSessionResponse, McpServer, NewSessionResponse,
    PromptCapabilities, ResumeSessionResponse, SessionCapabilities, SessionCloseCapabilities, SessionForkCapabilities,
    SessionId, SessionInfo, SessionListCapabilities, SessionResumeCapabilities, SetSessionConfigOptionResponse,
    SetSessionModeResponse,
};
use agent_client_protocol::v1::{ConnectionTo, Responder};
use agent_client_protocol::{
    Agent, Client, Error, ErrorCode, JsonRpcResponse, on_receive_notification, on_receive_request,
};
use anyhow::Result;
use serde_json::{Value, to_value};
use tokio_util::sync::CancellationToken;

use cyx_core::config::Paths;
use cyx_core::log::LogError;
use cyx_knowledge::store::Store;
use session::{OpenMode, Session};

/// What the connection passes to the main thread, since opening or closing a session blocks.
enum Incoming {
    Request(Box<(ClientRequest, Responder, ConnectionTo<Client>)>),
    Cancel(SessionId),
    /// The input has closed, the output has failed, or a signal has come.
    End,
}

struct Server {
    paths: Paths,
    sessions: HashMap<SessionId, Session>,
}

pub fn serve() -> Result<()> {
    let mut server = Server { paths: Paths::find()?, sessions: HashMap::new() };
    let (sender, incoming) = mpsc::channel();
    let mut signals = signal_hook::iterator::Signals::new(cyx_agent::ENDING_SIGNALS)?;
    let on_signal = sender.clone();
    std::thread::spawn(move || signals.forever().next().map(|_| on_signal.send(Incoming::End)));
    let runtime = cyx_agent::runtime()?;
    let sessions_closed = CancellationToken::new();
    let connection = runtime.spawn(connect(sender, sessions_closed.clone()));
    for message in &incoming {
        match message {
            Incoming::Request(request) => server.handle(*request),
            Incoming::Cancel(id) => server.sessions.get(&id).into_iter().for_each(Session::cancel),
            Incoming::End => break,
        }
    }
    server.sessions.into_values().for_each(Session::close);
    sessions_closed.cancel();
    Ok(runtime.block_on(connection)?)
}

/// Stays until the sessions have closed, so that the turns which that cancels are still answered.
async fn connect(sender: Sender<Incoming>, sessions_closed: CancellationToken) {
    let pass_on = move |message| sender.send(message).map_err(|_| Error::request_cancelled());
    let on_request = pass_on.clone();
    let on_cancel = pass_on.clone();
    let on_close = pass_on.clone();
    let transport = cyx_agent::acp_transport(tokio::io::stdin(), tokio::io::stdout());
    let outcome = Agent
        .v1()
        .on_receive_request(
            async |_: InitializeRequest, responder: Responder<InitializeResponse>, _| responder.respond(capabilities()),
            on_receive_request!(),
        )
        .on_receive_request(
            async move |request: ClientRequest, responder, connection| {
                on_request(Incoming::Request(Box::new((request, responder, connection))))
            },
            on_receive_request!(),
        )
        .on_receive_notification(
            async move |cancel: CancelNotification, _| on_cancel(Incoming::Cancel(cancel.session_id)),
            on_receive_notification!(),
        )
        .on_close(move |_| async move { on_close(Incoming::End) })
        .connect_with(transport, async move |_| {
            sessions_closed.cancelled().await;
            Ok(())
        })
        .await;
    outcome.or_debug("the connection to the editor has failed");
    pass_on(Incoming::End).or_debug("the server has ended before its connection");
}

fn capabilities() -> InitializeResponse {
    let sessions = SessionCapabilities::new()
        .list(SessionListCapabilities::new())
        .resume(SessionResumeCapabilities::new())
        .fork(SessionForkCapabilities::new())
        .close(SessionCloseCapabilities::new());
    let capabilities = AgentCapabilities::new()
        .load_session(true)
        .prompt_capabilities(PromptCapabilities::new().embedded_context(true).image(true))
        .session_capabilities(sessions);
    InitializeResponse::new(ProtocolVersion::V1)
        .agent_info(Implementation::new("cyx", env!("CARGO_PKG_VERSION")))
        .agent_capabilities(capabilities)
}

fn invalid_params(message: impl Into<String>) -> anyhow::Error {
    Error::new(ErrorCode::INVALID_PARAMS, message).into()
}

/// Editors show an error's message, which the library's own conversion would make "Internal error".
fn respond<T: JsonRpcResponse>(responder: Responder<T>, outcome: Result<T>) {
    let internal = |error| Error::new(ErrorCode::INTERNAL_ERROR, format!("{error:#}"));
    let outcome = outcome.map_err(|error| error.downcast().unwrap_or_else(internal));
    responder.respond_with_result(outcome).or_debug("cannot answer the editor");
}

impl Server {
    fn handle(&mut self, (request, responder, connection): (ClientRequest, Responder, ConnectionTo<Client>)) {
        match request {
            ClientRequest::PromptRequest(request) => match self.session(&request.session_id) {
                Ok(session) => session.prompt(request.prompt, responder.cast()),
                Err(error) => respond(responder, Err(error)),
            },
            request => respond(responder, self.answer(request, connection)),
        }
    }

    fn answer(&mut self, request: ClientRequest, connection: ConnectionTo<Client>) -> Result<Value> {
        let mut open = |opening, cwd, servers| {
            let session = self.open(opening, cwd, servers, connection.clone())?;
            let options = session.options();
            anyhow::Ok((session.id.clone(), options.modes(), options.config_options()))
        };
        Ok(match &request {
            ClientRequest::NewSessionRequest(new) => {
                let (id, modes, options) = open(OpenMode::New, &new.cwd, &new.mcp_servers)?;
                to_value(NewSessionResponse::new(id).modes(modes).config_options(options))
            }
            ClientRequest::LoadSessionRequest(load) => {
                let (_, modes, options) = open(OpenMode::Load(&load.session_id.0), &load.cwd, &load.mcp_servers)?;
                to_value(LoadSessionResponse::new().modes(modes).config_options(options))
            }
            ClientRequest::ResumeSessionRequest(resume) => {
                let (_, modes, options) =
                    open(OpenMode::Resume(&resume.session_id.0), &resume.cwd, &resume.mcp_servers)?;
                to_value(ResumeSessionResponse::new().modes(modes).config_options(options))
            }
            ClientRequest::ForkSessionRequest(fork) => {
                let (id, modes, options) = open(OpenMode::Fork(&fork.session_id.0), &fork.cwd, &fork.mcp_servers)?;
                to_value(ForkSessionResponse::new(id).modes(modes).config_options(options))
            }
            ClientRequest::ListSessionsRequest(list) => to_value(self.list(list.cwd.as_deref())?),
            ClientRequest::CloseSessionRequest(close) => {
                self.sessions.remove(&close.session_id).ok_or_else(|| not_open(&close.session_id))?.close();
                to_value(CloseSessionResponse::new())
            }
            ClientRequest::SetSessionModeRequest(set) => {
                self.session(&set.session_id)?.choose("mode", &set.mode_id.0)?;
                to_value(SetSessionModeResponse::new())
            }
            ClientRequest::SetSessionConfigOptionRequest(set) => {
                let session = self.session(&set.session_id)?;
                let value = set.value.as_value_id().ok_or_else(|| invalid_params("`value` must be text"))?;
                session.choose(&set.config_id.0, &value.0)?;
                to_value(SetSessionConfigOptionResponse::new(session.options().config_options()))
            }
            _ => return Err(Error::method_not_found().data(request.method()).into()),
        }?)
    }

    fn session(&self, id: &SessionId) -> Result<&Session> {
        self.sessions.get(id).ok_or_else(|| not_open(id))
    }

    fn open(
        &mut self,
        opening: OpenMode<'_>,
        cwd: &Path,
        servers: &[McpServer],
        connection: ConnectionTo<Client>,
    ) -> Result<&Session> {
        if !(cwd.is_absolute() && cwd.is_dir()) {
            return Err(invalid_params("`cwd` must be the full path of a folder"));
        }
        if let OpenMode::Load(id) | OpenMode::Resume(id) = opening
            && let Some(old) = self.sessions.remove(&SessionId::new(id))
        {
            old.close();
        }
        let session = Session::open(opening, cwd, servers, &self.paths, connection)?;
        Ok(self.sessions.entry(session.id.clone()).insert_entry(session).into_mut())
    }

    fn list(&self, cwd: Option<&Path>) -> Result<ListSessionsResponse> {
        let project =
            cwd.map(|cwd| cyx_engine::context::project_top(&session::state_in(cwd)).to_string_lossy().into_owned());
        let found = Store::open(&self.paths)?.conversations(project.as_deref())?;
        let sessions = found.into_iter().map(|it| {
            SessionInfo::new(it.id, cwd.unwrap_or(Path::new(&it.project))).title(it.title).updated_at(it.updated)
        });
        Ok(ListSessionsResponse::new(sessions.collect()))
    }
}

fn not_open(id: &SessionId) -> anyhow::Error {
    let message = format!("the session `{id}` is not open");
    Error::new(ErrorCode::RESOURCE_NOT_FOUND, message).data(serde_json::json!({"sessionId": id})).into()
}
