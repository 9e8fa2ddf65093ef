//! `cyx acp`: the agent for editors, in version 1 of the Agent Client Protocol.

mod choices;
mod frontend;
mod session;

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use serde_json::{Value, json};

use cyx_agent::rpc::{Incoming, Outcome, Peer, RpcError};
use cyx_core::config::Paths;
use cyx_knowledge::store::Store;
use session::{OpenMode, Session};

struct Server {
    peer: Arc<Peer>,
    paths: Paths,
    sessions: HashMap<String, Session>,
}

pub fn serve() -> Result<()> {
    let (peer, incoming) = Peer::start(io::stdin(), io::stdout());
    let mut server = Server { peer: Arc::clone(&peer), paths: Paths::find()?, sessions: HashMap::new() };
    let mut signals = signal_hook::iterator::Signals::new(cyx_agent::ENDING_SIGNALS)?;
    let (sender, messages) = std::sync::mpsc::channel();
    let on_signal = sender.clone();
    std::thread::spawn(move || signals.forever().next().map(|_| on_signal.send(None)));
    std::thread::spawn(move || {
        incoming.into_iter().map(Some).chain([None]).try_for_each(|message| sender.send(message))
    });
    while let Ok(Some(Incoming { id, method, params })) = messages.recv() {
        // A prompt is answered by its session, when the turn has ended.
        match server.answer(&method, &params, id.clone()) {
            Ok(Value::Null) => {}
            outcome => peer.respond(id, outcome),
        }
    }
    server.sessions.into_values().for_each(Session::close);
    peer.close().map(|writer| writer.join());
    Ok(())
}

impl Server {
    fn answer(&mut self, method: &str, params: &Value, id: Option<Value>) -> Outcome {
        let named = params["sessionId"].as_str().unwrap_or_default();
        let session = || {
            self.sessions
                .get(named)
                .ok_or_else(|| RpcError { code: -32002, message: format!("the session `{named}` is not open") })
        };
        let text = |key: &str| params[key].as_str().ok_or_else(|| RpcError::invalid(format!("`{key}` must be text")));
        match method {
            "initialize" => Ok(json!({
                "protocolVersion": 1,
                "agentInfo": {"name": "cyx", "version": env!("CARGO_PKG_VERSION")},
                "authMethods": [],
                "agentCapabilities": {
                    "loadSession": true,
                    "promptCapabilities": {"embeddedContext": true},
                    "sessionCapabilities": {"list": {}, "resume": {}, "fork": {}, "close": {}},
                },
            })),
            "session/new" => self.open(OpenMode::New, params),
            "session/load" => self.open(OpenMode::Load(named), params),
            "session/resume" => self.open(OpenMode::Resume(named), params),
            "session/fork" => self.open(OpenMode::Fork(named), params),
            "session/list" => Ok(self.list(params["cwd"].as_str())?),
            "session/prompt" => session()?.prompt(id, params["prompt"].clone()).map(|()| Value::Null),
            "session/cancel" => session().map(Session::cancel).map(|()| json!({})),
            "session/close" => {
                session().map(drop).map(|()| self.sessions.remove(named).map(Session::close)).map(|_| json!({}))
            }
            "session/set_mode" => session()?.choose("mode", text("modeId")?).map(|_| json!({})),
            "session/set_config_option" => session()?.choose(text("configId")?, text("value")?),
            _ => Err(RpcError::no_method(method)),
        }
    }

    fn open(&mut self, opening: OpenMode<'_>, params: &Value) -> Outcome {
        let cwd = params["cwd"].as_str().map(Path::new).filter(|cwd| cwd.is_absolute() && cwd.is_dir());
        let cwd = cwd.ok_or_else(|| RpcError::invalid("`cwd` must be the full path of a folder"))?;
        if let OpenMode::Load(id) | OpenMode::Resume(id) = opening
            && let Some(old) = self.sessions.remove(id)
        {
            old.close();
        }
        let session = Session::open(opening, cwd, &params["mcpServers"], &self.paths, &self.peer)?;
        let to_json = session.to_json();
        self.sessions.insert(session.id.clone(), session);
        Ok(to_json)
    }

    fn list(&self, cwd: Option<&str>) -> Result<Value> {
        let project = cwd.map(|cwd| {
            cyx_engine::context::project_top(&session::state_in(Path::new(cwd))).to_string_lossy().into_owned()
        });
        let found = Store::open(&self.paths)?.conversations(project.as_deref())?;
        let entries = found.iter().map(|it| json!({"sessionId": it.id, "cwd": cwd.unwrap_or(&it.project), "title": it.title, "updatedAt": it.updated}));
        Ok(json!({"sessions": entries.collect::<Value>()}))
    }
}
