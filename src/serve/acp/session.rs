//! One conversation of an editor. Its agent lives in a thread, so that a turn holds up no other request.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, SendError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use agent_client_protocol::Client;
use agent_client_protocol::v1::schema::{
    ContentBlock, ContentChunk, Cost, EmbeddedResource, EmbeddedResourceResource, McpServer, PromptResponse, SessionId,
    SessionUpdate, StopReason, UsageUpdate,
};
use agent_client_protocol::v1::{ConnectionTo, Responder};
use anyhow::{Result, anyhow, ensure};

use super::choices::{Choices, SessionOptions};
use super::frontend::Editor;
use super::{invalid_params, respond};
use cyx_agent::provider::{self, Image};
use cyx_agent::{Agent, Event, Frontend, Message, SharedMode, StoppedShort, TurnLimitReached};
use cyx_core::config::{Paths, Settings};
use cyx_core::log::LogError;
use cyx_core::state::ShellState;
use cyx_core::text::fenced;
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
    responder: Responder<PromptResponse>,
    prompt: Vec<ContentBlock>,
    choices: Choices,
}

pub struct Session {
    pub id: SessionId,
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
    pub fn open(
        opening: OpenMode<'_>,
        cwd: &Path,
        servers: &[McpServer],
        paths: &Paths,
        connection: ConnectionTo<Client>,
    ) -> Result<Self> {
        let state = state_in(cwd);
        let mut settings = Settings::here(paths, cwd);
        ensure!(!settings.is_unsafe, "mend the settings first: {}", settings.problems.join("; "));
        settings.mcp.extend(cyx_agent::mcp::from_editor(&serde_json::to_value(servers)?));
        let (conversation, saved) = find(opening, project_top(&state).to_string_lossy().into_owned(), paths)?;
        let options = SessionOptions::new(saved, paths, &settings)?;
        let id = conversation.id.clone();
        let model = provider::choose(Some(&options.chosen.model), paths, &settings)?.0;
        let mode = SharedMode::default();
        let is_busy = Arc::new(AtomicBool::new(false));
        let is_cancelled = Arc::new(AtomicBool::new(false));
        mode.set(options.mode());

        let mut editor = Editor::new(connection, id.clone().into(), Arc::clone(&is_cancelled));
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
        let thread = thread::Builder::new().spawn(move || {
            let mut agent = Agent::new(model, settings.clone(), own_paths, state);
            agent.share_mode(own_mode);
            agent.conversation = conversation.clone();
            agent.resume(conversation).or_warn("cannot load the conversation");
            for turn in queue {
                let outcome = take_turn(&mut agent, &turn, &settings, &mut editor);
                busy.store(false, SeqCst);
                respond(turn.responder, outcome);
            }
        })?;
        Ok(Self {
            id: id.into(),
            paths: paths.clone(),
            options: Mutex::new(options),
            mode,
            is_busy,
            is_cancelled,
            turns,
            thread,
        })
    }

    pub fn options(&self) -> MutexGuard<'_, SessionOptions> {
        self.options.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The mode applies at once, and the others from the next prompt.
    pub fn choose(&self, option: &str, value: &str) -> Result<()> {
        let mut options = self.options();
        options.choose(option, value)?;
        self.mode.set(options.mode());
        Store::open(&self.paths)?.save_choices(&self.id.0, &options.chosen)
    }

    /// It is answered when its turn has ended.
    pub fn prompt(&self, prompt: Vec<ContentBlock>, responder: Responder<PromptResponse>) {
        if self.is_busy.swap(true, SeqCst) {
            return respond(responder, Err(invalid_params("a turn is running; cancel it first")));
        }
        self.is_cancelled.store(false, SeqCst);
        let turn = Turn { responder, prompt, choices: self.options().chosen.clone() };
        if let Err(SendError(turn)) = self.turns.send(turn) {
            respond(turn.responder, Err(anyhow!("the session has ended")));
        }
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

fn take_turn(agent: &mut Agent, turn: &Turn, settings: &Settings, editor: &mut Editor) -> Result<PromptResponse> {
    if agent.model.name() != turn.choices.model {
        agent.use_model(provider::choose(Some(&turn.choices.model), agent.paths(), settings)?.0);
    }
    agent.effort = turn.choices.effort.as_ref().and_then(|effort| effort.parse().ok());
    add_prompt(agent, &turn.prompt)?;
    // A notice would reach only the editor's log.
    for notice in agent.take_unattached() {
        editor.update(SessionUpdate::AgentMessageChunk(ContentChunk::new(fenced(&notice).into())));
    }
    let reason = match agent.run_turn(editor) {
        // The protocol asks for this reason after a cancellation, whatever else has gone wrong.
        _ if editor.interrupted() => StopReason::Cancelled,
        Ok(_) => StopReason::EndTurn,
        Err(error) => {
            let Some(reason) = stop_reason(&error) else { return Err(error) };
            editor.show(Event::Notice(&format!("{error:#}")));
            reason
        }
    };
    let cost = agent.usage().cost.map(|amount| Cost::new(amount, "USD"));
    editor
        .update(SessionUpdate::UsageUpdate(UsageUpdate::new(agent.context_tokens(), agent.model.context()).cost(cost)));
    Ok(PromptResponse::new(reason))
}

/// Nothing is attached unless all of it can be read, so that a refused prompt leaves nothing for the next.
fn add_prompt(agent: &mut Agent, blocks: &[ContentBlock]) -> Result<()> {
    let decode = |name: &str, data: &str| {
        Image::from_base64(name, data).map_err(|why| invalid_params(format!("cannot attach {name}: {why:#}")))
    };
    let mut words = Vec::new();
    let mut files = Vec::new();
    let mut images = Vec::new();
    for block in blocks {
        match block {
            ContentBlock::Text(content) => words.push(content.text.as_str()),
            ContentBlock::ResourceLink(link) => words.push(&link.uri),
            ContentBlock::Image(image) => images.push(decode(&format!("image {}", images.len() + 1), &image.data)?),
            ContentBlock::Resource(EmbeddedResource {
                resource: EmbeddedResourceResource::TextResourceContents(file),
                ..
            }) => files.push(file),
            ContentBlock::Resource(EmbeddedResource {
                resource: EmbeddedResourceResource::BlobResourceContents(file),
                ..
            }) => images.push(decode(&file.uri, &file.blob)?),
            _ => return Err(invalid_params("cyx takes only text, links, text files and images")),
        }
    }
    files.into_iter().for_each(|file| agent.attach_resource(&file.uri, &file.text));
    images.into_iter().for_each(|image| agent.attach_image(image));
    agent.add_prompt(words.join(" ").trim());
    Ok(())
}

/// None where the protocol has no reason for it, and the editor gets the error.
fn stop_reason(error: &anyhow::Error) -> Option<StopReason> {
    match error.downcast_ref() {
        Some(StoppedShort::Refused(_)) => Some(StopReason::Refusal),
        Some(StoppedShort::OutputLimit) => Some(StopReason::MaxTokens),
        Some(StoppedShort::Other(_)) => None,
        None => error.is::<TurnLimitReached>().then_some(StopReason::MaxTurnRequests),
    }
}
