//! One conversation of an editor. Its agent lives in a thread, so that a turn holds up no other request.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow, ensure};
use serde_json::{Value, json};

use super::choices::{Choices, SessionOptions};
use super::frontend::Editor;
use cyx_agent::provider::{self, ModelError};
use cyx_agent::rpc::{Outcome, Peer, RpcError};
use cyx_agent::{Agent, Message, SharedMode, TurnLimitReached};
use cyx_core::config::{Paths, Settings};
use cyx_core::log::LogError;
use cyx_core::state::ShellState;
use cyx_engine::context::project_top;
use cyx_knowledge::store::{Conversation, Store};

#[derive(Clone, Copy)]
pub enum OpenMode<'a> {
    New,
    /// With a replay of the conversation.
    Load(&'a str),
    Resume(&'a str),
    Fork(&'a str),
}

struct Turn {
    request: Option<Value>,
    prompt: Value,
    choices: Choices,
}

pub struct Session {
    pub id: String,
    paths: Paths,
    options: Mutex<SessionOptions>,
    mode: SharedMode,
    is_busy: Arc<AtomicBool>,
    is_cancelled: Arc<AtomicBool>,
    turns: Sender<Turn>,
    thread: JoinHandle<()>,
}

pub fn state_in(cwd: &Path) -> ShellState {
    ShellState { cwd: cwd.canonicalize().unwrap_or_else(|_| cwd.into()), ..ShellState::inherited() }
}

/// The conversation to go on with, and what was chosen for it.
fn find(opening: OpenMode<'_>, project: String, paths: &Paths) -> Result<(Conversation, Choices)> {
    let new = Conversation::new(project);
    let (OpenMode::Load(id) | OpenMode::Resume(id) | OpenMode::Fork(id)) = opening else {
        return Ok((new, Choices::default()));
    };
    let store = Store::open(paths)?;
    let stored = store.conversation(id).ok().filter(|it| it.id == id);
    let choices = store.choices::<Choices>(id)?;
    ensure!(stored.is_some() || choices.is_some(), "there is no session `{id}`");
    let stored = stored.unwrap_or_else(|| Conversation { id: id.into(), ..new.clone() });
    let choices = choices.unwrap_or_else(|| Choices { model: stored.model.clone(), ..Choices::default() });
    if let OpenMode::Fork(_) = opening {
        store.fork_conversation(id, &new)?;
        return Ok((Conversation { title: stored.title, ..new }, choices));
    }
    Ok((Conversation { project: new.project, ..stored }, choices))
}

impl Session {
    pub fn open(opening: OpenMode<'_>, cwd: &Path, servers: &Value, paths: &Paths, peer: &Arc<Peer>) -> Result<Self> {
        let state = state_in(cwd);
        let mut settings = Settings::here(paths, cwd);
        ensure!(!settings.is_unsafe, "mend the settings first: {}", settings.problems.join("; "));
        settings.mcp.extend(cyx_agent::mcp::from_editor(servers));
        let (conversation, saved) = find(opening, project_top(&state).to_string_lossy().into_owned(), paths)?;
        let options = SessionOptions::new(saved, paths, &settings)?;
        let id = conversation.id.clone();
        let model = provider::choose(Some(&options.chosen.model), paths, &settings)?.0;
        let mode = SharedMode::default();
        let is_busy = Arc::new(AtomicBool::new(false));
        let is_cancelled = Arc::new(AtomicBool::new(false));
        mode.set(options.mode());

        let mut editor = Editor::new(Arc::clone(peer), id.clone(), Arc::clone(&is_cancelled));
        // Without a database, the agent says so at its first turn.
        let store = Store::open(paths).or_warn("the session is not stored");
        if let Some(store) = &store {
            store.save_choices(&id, &options.chosen).or_warn("cannot store the session's model and mode");
        }
        if let (OpenMode::Load(_), Some(store)) = (opening, &store) {
            editor.replay(&store.messages::<Message>(&id)?);
        }
        let (turns, queue) = mpsc::channel::<Turn>();
        let own_paths = paths.clone();
        let own_mode = mode.clone();
        let busy = Arc::clone(&is_busy);
        let peer = Arc::clone(peer);
        let thread = thread::Builder::new().spawn(move || {
            let mut agent = Agent::new(model, settings.clone(), own_paths, state);
            agent.share_mode(own_mode);
            agent.conversation = conversation.clone();
            agent.resume(conversation).or_warn("cannot load the conversation");
            for turn in queue {
                let outcome = take_turn(&mut agent, &turn, &settings, &mut editor);
                busy.store(false, SeqCst);
                peer.respond(turn.request, outcome);
            }
        })?;
        Ok(Self { id, paths: paths.clone(), options: Mutex::new(options), mode, is_busy, is_cancelled, turns, thread })
    }

    fn options(&self) -> MutexGuard<'_, SessionOptions> {
        self.options.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn to_json(&self) -> Value {
        let mut to_json = self.options().to_json();
        to_json["sessionId"] = self.id.clone().into();
        to_json
    }

    /// The mode applies at once, and the others from the next prompt.
    pub fn choose(&self, option: &str, value: &str) -> Outcome {
        let mut options = self.options();
        options.choose(option, value)?;
        self.mode.set(options.mode());
        Store::open(&self.paths)?.save_choices(&self.id, &options.chosen)?;
        Ok(json!({"configOptions": options.to_json()["configOptions"]}))
    }

    pub fn prompt(&self, request: Option<Value>, prompt: Value) -> Result<(), RpcError> {
        if self.is_busy.swap(true, SeqCst) {
            return Err(RpcError::invalid("a turn is running; cancel it first"));
        }
        self.is_cancelled.store(false, SeqCst);
        let turn = Turn { request, prompt, choices: self.options().chosen.clone() };
        self.turns.send(turn).map_err(|_| anyhow!("the session has ended").into())
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, SeqCst);
    }

    /// Returns once its commands have ended and its state is committed.
    pub fn close(self) {
        self.cancel();
        drop(self.turns);
        // A panic in it has been logged.
        let _ = self.thread.join();
    }
}

fn take_turn(agent: &mut Agent, turn: &Turn, settings: &Settings, editor: &mut Editor) -> Outcome {
    if agent.model.name() != turn.choices.model {
        agent.use_model(provider::choose(Some(&turn.choices.model), agent.paths(), settings)?.0);
    }
    agent.effort = turn.choices.effort.as_ref().and_then(|effort| effort.parse().ok());
    let mut words = Vec::new();
    for block in turn.prompt.as_array().into_iter().flatten() {
        let uri = block["resource"]["uri"].as_str();
        let text = block["resource"]["text"].as_str();
        match (block["type"].as_str(), uri.zip(text)) {
            (Some("text"), _) => words.extend(block["text"].as_str()),
            (Some("resource_link"), _) => words.extend(block["uri"].as_str()),
            (Some("resource"), Some((uri, text))) => agent.attach_resource(uri, text),
            _ => return Err(RpcError::invalid("cyx takes only text, links and text files")),
        }
    }
    agent.add_prompt(words.join(" ").trim());
    let reason = match agent.run_turn(editor) {
        Ok(_) => "end_turn",
        Err(error) if matches!(error.downcast_ref(), Some(ModelError::Interrupted)) => "cancelled",
        Err(error) if error.is::<TurnLimitReached>() => "max_turn_requests",
        Err(error) => return Err(error.into()),
    };
    let cost = agent.usage().cost.map(|amount| json!({"amount": amount, "currency": "USD"}));
    editor.update("usage_update", json!({"used": agent.context_tokens(), "size": agent.model.context(), "cost": cost}));
    Ok(json!({"stopReason": if editor.is_cancelled.load(SeqCst) { "cancelled" } else { reason }}))
}
