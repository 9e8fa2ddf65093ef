//! The agent: a loop between a model and tools, under the person's permissions.
//!
//! It draws nothing and reads no key. A [`Frontend`] does both, so the same agent runs in a terminal and headless.

pub mod acp_client;
mod compaction;
mod confinement;
mod context;
mod delegation;
mod excerpt;
pub mod extraction_job;
mod frontend;
mod history;
pub mod looping;
mod mcp_input;
mod memory;
mod memory_tool;
mod mentions;
mod notes;
mod opt_out;
mod permissions;
pub mod process;
mod prompt;
mod prompt_files;
mod records;
mod status;
mod tools;
mod turn;
pub mod undo;

use std::time::Duration;

use anyhow::Result;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use crate::provider::credentials::Credentials;
use crate::provider::{Effort, Model, ModelError, Request, StreamListener, Usage};
use cyx_core::config::{Mode, Paths, Settings};
use cyx_core::failure::Failure;
use cyx_core::log::LogError;
use cyx_core::redact::Redactor;
use cyx_core::state::ShellState;
use cyx_core::text::{clipped, counted, printable};
use cyx_knowledge::event_writer::EventWriter;
use cyx_knowledge::store::{self, Conversation, Store};
use cyx_shell::ipc::FailureRecord;
use memory::MemoryState;
use records::RecordLevel;
use tools::ToolContext;

pub use crate::provider::StoppedShort;
pub use frontend::{Answer, Event, Frontend, Question, Terminal};
pub use history::{Message, transcript};
pub use permissions::SharedMode;
pub(crate) use permissions::{Access, Permissions};
pub use prompt::INIT_TASK;
pub use prompt_files::PromptFile;
pub(crate) use prompt_files::PromptFiles;

/// After one of these, the turn is ended and its state committed before the process ends.
pub const ENDING_SIGNALS: [i32; 3] = [SIGINT, SIGTERM, SIGHUP];
const MAX_TITLE_LEN: usize = 70;
const MAX_REASON_BYTES: usize = 1000;
const MAX_RESOURCE_BYTES: usize = 64 * 1024;

/// A turn used up its calls to the model.
#[derive(Debug)]
pub struct TurnLimitReached(pub u32);

impl std::fmt::Display for TurnLimitReached {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "stopped after {} to the model; raise --max-turns, or go on with --continue",
            counted(self.0 as usize, "call")
        )
    }
}

impl std::error::Error for TurnLimitReached {}

#[derive(Debug)]
pub(crate) struct CostLimitReached(f64);

impl std::fmt::Display for CostLimitReached {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "stopped at the limit of ${}", self.0)
    }
}

impl std::error::Error for CostLimitReached {}

pub struct Agent {
    pub model: Model,
    pub effort: Option<Effort>,
    pub max_turns: u32,
    /// In US dollars, for the whole conversation.
    pub(crate) max_cost: Option<f64>,
    pub conversation: Conversation,
    pub messages: Vec<Message>,
    event_writer: EventWriter,
    record_level: RecordLevel,
    memory: MemoryState,
    /// Ties the events of one turn together.
    turn: String,
    /// What the next prompt brings along, such as the failure.
    attachments: Vec<String>,
    /// For the person: why something that they named is not attached.
    unattached: Vec<String>,
    instructions: String,
    /// From the `AGENTS.md` and `CLAUDE.md` files.
    notes: String,
    /// The date and git's status, as of the person's last message.
    status: String,
    tools: ToolContext,
}

impl Agent {
    pub fn new(model: Model, settings: Settings, paths: Paths, state: ShellState) -> Self {
        let mut redactor = redactor(&state, &paths);
        if let Some(key) = model.key() {
            redactor.learn(key);
        }
        let effort = settings.effort.as_ref().and_then(|text| text.parse().ok());
        let max_turns = settings.max_turns;
        let event_writer = EventWriter::new(paths.clone(), store::TIMEOUT);
        let tools = ToolContext::new(state, settings, paths, redactor);
        let record_level = if tools.diagnoser.is_private { RecordLevel::Costs } else { RecordLevel::All };
        let (notes, problems) = notes::load(&tools);

        let mut agent = Self {
            model,
            effort,
            max_turns,
            max_cost: None,
            conversation: Conversation::default(),
            messages: Vec::new(),
            event_writer,
            record_level,
            memory: MemoryState::default(),
            turn: String::new(),
            attachments: Vec::new(),
            instructions: prompt::ROLE.into(),
            unattached: Vec::new(),
            notes,
            status: String::new(),
            tools,
        };
        agent.event_writer.notices.append(&mut agent.tools.prompt_files.problems);
        agent.event_writer.notices.extend(problems);
        agent.new_conversation();
        agent
    }

    pub fn new_conversation(&mut self) {
        self.conversation = Conversation::new(self.project());
        self.messages.clear();
        self.attachments.clear();
        self.tools.end_conversation();
        self.memory.start_at(0);
    }

    pub fn resume(&mut self, conversation: Conversation) -> Result<()> {
        self.messages = self.store()?.messages(&conversation.id)?;
        self.conversation = conversation;
        self.tools.end_conversation();
        self.memory.start_at(self.messages.len());
        Ok(())
    }

    pub fn store(&mut self) -> Result<&Store> {
        self.event_writer.store()
    }

    pub fn project(&self) -> String {
        self.tools.permissions.root.to_string_lossy().into_owned()
    }

    pub fn prompt_files(&self) -> &PromptFiles {
        &self.tools.prompt_files
    }

    /// Starts the MCP servers at the first call.
    pub fn servers(&mut self, frontend: &mut dyn Frontend) -> &[crate::mcp::Server] {
        self.tools.connect(frontend)
    }

    pub fn paths(&self) -> &Paths {
        &self.tools.paths
    }

    /// Lets another thread change the mode.
    pub fn share_mode(&mut self, mode: SharedMode) {
        self.tools.permissions.mode = mode;
    }

    pub fn mode(&self) -> &SharedMode {
        &self.tools.permissions.mode
    }

    pub fn use_model(&mut self, model: Model) {
        if let Some(key) = model.key() {
            self.tools.redactor.learn(key);
        }
        self.model = model;
    }

    /// The line that waits for the person's own shell.
    pub fn handed_back(&self) -> Option<&str> {
        self.tools.handed_back.as_deref()
    }

    /// Lets the agent hand a line back to the fix key.
    pub fn connect_to_shell(&mut self, session: cyx_shell::ipc::Session) {
        self.tools.session = Some(session);
    }

    pub fn attach_failure(&mut self, record: &FailureRecord) {
        let text = prompt::failure(record, &mut self.tools.redactor);
        self.attachments.push(text);
        self.tools.set_failure(record);
        if record.failure.is_hidden() {
            self.record_only_costs();
            let notice = "That command was kept out of history, so this conversation is not stored.";
            self.event_writer.notices.insert(0, notice.into());
        }
        self.attach_past_fixes(&record.as_run());
    }

    pub fn attach_input(&mut self, text: &str) {
        self.tools.redactor.learn_private(text);
        self.attach_past_fixes(&Failure { output: text.into(), ..Failure::default() });
        self.attachments.push(format!("<piped-input>\n{}\n</piped-input>", text.trim_end()));
    }

    /// For a file or a selection that an editor has sent along.
    pub fn attach_resource(&mut self, name: &str, text: &str) {
        let text = clipped(&self.tools.redactor.hide(text), MAX_RESOURCE_BYTES);
        self.attachments.push(format!("<resource name={name:?}>\n{text}\n</resource>"));
    }

    /// Stores a message. Nothing reaches the store or a model but through here.
    fn push(&mut self, message: Message) {
        let message = message.map_texts(&mut |text| self.tools.redactor.hide(text));
        if !self.tools.is_subagent {
            self.conversation.model = self.model.name();
            self.store_message(&message);
        }
        self.messages.push(message);
    }

    /// Adds the person's message, with all that is attached. An empty one asks about the failure or the piped input.
    pub fn add_prompt(&mut self, prompt: &str) {
        self.tools.redactor.learn_private(prompt);
        let failed = self.tools.failure_record.as_ref().filter(|_| prompt.is_empty());
        let user_request = failed.map_or_else(|| prompt.to_owned(), |record| format!("Fix {}", record.failure.command));
        let user_request = self.tools.redactor.scrub(&user_request);
        if self.conversation.title.is_empty() {
            self.conversation.title = printable(&clipped(&user_request, MAX_TITLE_LEN));
            self.attachments.insert(0, prompt::facts(&self.tools.state));
            self.attach_earlier_work(&user_request);
        }
        self.memory.user_request = user_request;
        self.push_prompt(prompt);
    }

    fn push_prompt(&mut self, prompt: &str) {
        self.tools.patterns_on &= !opt_out::refuses_patterns(prompt);
        self.attachments.extend(self.tools.skill_named_in(prompt));
        self.attach_mentions(prompt);
        for image in std::mem::take(&mut self.tools.images) {
            self.push(Message::Image(image));
        }
        let text = match (prompt, self.mode().get()) {
            ("", _) if self.tools.failure_record.is_none() => prompt::INPUT_TASK,
            ("", Mode::Plan) => prompt::DIAGNOSIS_TASK,
            ("", _) => prompt::FIX_TASK,
            _ => prompt,
        };
        self.memory.said.push(self.tools.redactor.scrub(prompt));
        let attached = std::mem::take(&mut self.attachments).join("\n\n");
        self.push(Message::User { text: text.to_owned(), attached });
    }

    /// A provider's error may quote the key.
    fn redacted_error(&mut self, error: ModelError) -> anyhow::Error {
        match error {
            ModelError::Interrupted => error.into(),
            ModelError::StoppedShort(mut stop) => {
                if let StoppedShort::Refused(reason) | StoppedShort::Other(reason) = &mut stop {
                    *reason = clipped(&self.tools.redactor.hide(reason), MAX_REASON_BYTES);
                }
                stop.into()
            }
            _ => anyhow::Error::msg(self.tools.redactor.hide(&error.to_string())),
        }
    }

    fn request(&self) -> Request {
        let turns = history::turns(&self.messages);
        Request { system: self.instructions.clone(), turns, tools: self.tools.offered(), effort: self.effort }
    }

    /// The address and the body of the next request. No MCP server is started, so their tools are not in it.
    pub fn preview(&mut self) -> (String, serde_json::Value) {
        self.status = status::status(&self.tools.state);
        self.load_memory_block();
        self.update_context();
        self.model.preview(&self.request())
    }

    /// Runs a line that the person typed after `!`, and lets the model see what came of it.
    pub fn run_typed(&mut self, line: &str, frontend: &mut dyn Frontend) -> Result<bool> {
        self.tools.redactor.learn_private(line);
        let (outcome, succeeded) = self.tools.run_typed(line, frontend)?;
        self.push(Message::Note { text: format!("The person ran `{line}` themselves.\n{outcome}") });
        Ok(succeeded)
    }

    /// Returns what to tell the person.
    pub fn undo(&mut self, skip_changed: bool) -> Result<String> {
        let Some(undone) = undo::undo(&self.tools.paths, &self.tools.permissions.root, skip_changed)? else {
            return Ok(undo::NOTHING.into());
        };
        match undone.conversation == self.conversation.id {
            true => self.push(undone.note()),
            false => drop(self.with_store(|store| undone.add_note(store))),
        }
        Ok(undone.report())
    }

    /// As Markdown, without private text.
    pub fn transcript(&self) -> String {
        let public = |message: &Message| message.clone().map_texts(&mut |text| self.tools.redactor.for_storage(text));
        transcript(&self.conversation.title, &self.messages.iter().map(public).collect::<Vec<_>>())
    }

    pub fn usage(&self) -> Usage {
        self.messages.iter().filter_map(Message::usage).sum()
    }
}

pub fn redactor(state: &ShellState, paths: &Paths) -> Redactor {
    let mut redactor = Redactor::new(state);
    if let Some(credentials) = Credentials::load(paths).or_warn("cannot read the stored keys to redact them") {
        credentials.keys_in_file().for_each(|key| redactor.learn(key));
    }
    redactor
}

/// Shows a model's stream on a frontend.
struct StreamForwarder<'a> {
    frontend: &'a mut dyn Frontend,
    /// A summary is for the model alone.
    shows_text: bool,
}

impl StreamListener for StreamForwarder<'_> {
    fn text(&mut self, text: &str) {
        if self.shows_text {
            self.frontend.show(Event::Text(text));
        }
    }

    fn thinking(&mut self, text: &str) {
        self.frontend.show(Event::Thinking(if self.shows_text { text } else { "" }));
    }

    fn notice(&mut self, text: &str) {
        self.frontend.show(Event::Notice(&cyx_core::redact::redact(text)));
    }

    fn interrupted(&mut self) -> bool {
        self.frontend.interrupted()
    }
}

/// How soon an interrupt is noticed while a tool runs.
pub const POLL_INTERVAL: Duration = Duration::from_millis(25);
