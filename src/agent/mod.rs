//! The agent: a loop between a model and tools, under the person's permissions.
//!
//! It draws nothing and reads no key. A [`Front`] does both, so the same agent runs in a terminal and headless.

mod briefing;
mod compaction;
mod delegation;
mod front;
pub mod guest;
mod history;
pub mod looping;
mod permissions;
mod playbooks;
mod process;
mod records;
pub mod reflection;
mod remembering;
mod tools;
pub mod undo;

use std::time::Duration;

use anyhow::{Result, bail};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use crate::config::{Mode, Paths, Settings};
use crate::context::ShellState;
use crate::failure::Failure;
use crate::ledger::{self, Ledger};
use crate::link::Record;
use crate::provider::credentials::Credentials;
use crate::provider::{Effort, Fault, Model, Reply, Request, Usage, Watcher};
use crate::redact::Vault;
use crate::store::{self, Conversation, Store};
use crate::text::{clipped, printable};
use records::Keeping;
use remembering::Recollection;
use tools::Workshop;

pub use briefing::INIT_TASK;
pub use front::{Answer, Event, Front, Question};
pub use history::{Message, transcript};
pub use permissions::SharedMode;
pub use playbooks::{Playbook, Playbooks};

/// After one of these, the turn is ended and its state committed before the process ends.
pub const ENDING_SIGNALS: [i32; 3] = [SIGINT, SIGTERM, SIGHUP];
const LONGEST_TITLE: usize = 70;
const LARGEST_RESOURCE: usize = 64 * 1024;

/// A turn used up its calls to the model.
#[derive(Debug)]
pub struct OutOfTurns(pub u32);

impl std::fmt::Display for OutOfTurns {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "stopped after {} calls to the model; raise --max-turns, or go on with --continue", self.0)
    }
}

impl std::error::Error for OutOfTurns {}

#[derive(Debug)]
pub struct OutOfMoney(f64);

impl std::fmt::Display for OutOfMoney {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "stopped at the limit of ${}", self.0)
    }
}

impl std::error::Error for OutOfMoney {}

pub struct Agent {
    pub model: Model,
    pub effort: Option<Effort>,
    pub most_turns: u32,
    /// In US dollars, for the whole conversation.
    pub most_cost: Option<f64>,
    pub conversation: Conversation,
    pub messages: Vec<Message>,
    ledger: Ledger,
    keeping: Keeping,
    recollection: Recollection,
    /// Ties the events of one turn together.
    turn: String,
    /// What the next prompt brings along, such as the failure.
    attachments: Vec<String>,
    instructions: String,
    shop: Workshop,
}

impl Agent {
    pub fn new(model: Model, settings: Settings, paths: Paths, state: ShellState) -> Self {
        let mut vault = vault(&state, &paths);
        model.key().inspect(|key| vault.learn(key));
        let (effort, most_turns) = (settings.effort.as_ref().and_then(|text| text.parse().ok()), settings.max_turns);
        let ledger = Ledger::new(paths.clone(), store::PATIENCE);
        let keeping = if ledger::is_unrecorded() { Keeping::Accounts } else { Keeping::All };
        let mut shop = Workshop::new(state, settings, paths, vault);
        let instructions = shop.vault.hide(&briefing::instructions(&shop.state, &shop.gate.root));
        let (conversation, messages, attachments, recollection, turn) = Default::default();
        let mut agent = Self {
            model,
            effort,
            most_turns,
            most_cost: None,
            conversation,
            messages,
            ledger,
            keeping,
            recollection,
            turn,
            attachments,
            instructions,
            shop,
        };
        agent.ledger.notices.append(&mut agent.shop.playbooks.problems);
        agent.start_afresh();
        agent
    }

    pub fn start_afresh(&mut self) {
        self.conversation = Conversation::new(self.project());
        self.messages.clear();
        self.attachments.clear();
        self.recollection.start_at(0);
    }

    pub fn resume(&mut self, conversation: Conversation) -> Result<()> {
        self.messages = self.store()?.messages(&conversation.id)?;
        self.conversation = conversation;
        self.recollection.start_at(self.messages.len());
        Ok(())
    }

    pub fn store(&mut self) -> Result<&Store> {
        self.ledger.store()
    }

    pub fn project(&self) -> String {
        self.shop.gate.root.to_string_lossy().into_owned()
    }

    pub fn playbooks(&self) -> &Playbooks {
        &self.shop.playbooks
    }

    /// Starts them, if they have not been.
    pub fn servers(&mut self, front: &mut dyn Front) -> &[crate::mcp::Server] {
        self.shop.connect(front)
    }

    pub fn paths(&self) -> &Paths {
        &self.shop.paths
    }

    /// Lets another thread change the mode.
    pub fn share_mode(&mut self, mode: SharedMode) {
        self.shop.gate.mode = mode;
    }

    pub fn mode(&self) -> &SharedMode {
        &self.shop.gate.mode
    }

    pub fn use_model(&mut self, model: Model) {
        model.key().inspect(|key| self.shop.vault.learn(key));
        self.model = model;
    }

    /// The line that waits for the person's own shell.
    pub fn handed_back(&self) -> Option<&str> {
        self.shop.handed_back.as_deref()
    }

    /// Lets the agent hand a line back to the fix key.
    pub fn connect_to_shell(&mut self, session: crate::link::Session) {
        self.shop.session = Some(session);
    }

    pub fn attach_failure(&mut self, record: &Record) {
        let text = briefing::failure(record, &mut self.shop.vault);
        self.attachments.push(text);
        self.shop.failed = Some(record.clone());
        let failure = Failure { command: record.expanded.clone(), ..record.failure.clone() };
        if record.failure.command.starts_with(' ') || record.failure.command.is_empty() {
            self.keep_only_accounts();
            self.ledger
                .notices
                .push("That command was kept out of history, so this conversation is not stored.".into());
        } else {
            self.shop.episode.failed(&failure, &record.cwd, record.diagnosis.as_ref());
        }
        self.attach_solved(&failure);
    }

    pub fn attach_input(&mut self, text: &str) {
        self.shop.vault.learn_private(text);
        self.attach_solved(&Failure { output: text.into(), ..Failure::default() });
        self.attachments.push(format!("<piped-input>\n{}\n</piped-input>", text.trim_end()));
    }

    /// For a file or a selection that an editor has sent along.
    pub fn attach_resource(&mut self, name: &str, text: &str) {
        let text = clipped(&self.shop.vault.hide(text), LARGEST_RESOURCE);
        self.attachments.push(format!("<resource name={name:?}>\n{text}\n</resource>"));
    }

    /// Stores a message. Nothing reaches the store or a model but through here.
    fn push(&mut self, message: Message) {
        let message = message.mapped(&mut |text| self.shop.vault.hide(text));
        let mut stored = message.clone().mapped(&mut |text| self.shop.vault.for_storage(text));
        if let (Message::Assistant(reply), true) = (&mut stored, self.shop.vault.knows_private()) {
            // Signed reasoning cannot be edited, and may repeat what is private.
            reply.reasoning = serde_json::Value::Null;
        }
        self.conversation.model = self.model.name();
        let conversation = self.conversation.clone();
        if !self.shop.is_nested {
            self.keep(|store| store.add_message(&conversation, &stored));
        }
        self.messages.push(message);
    }

    /// Adds what the person said, with all that is attached. Without words, it is about the failure.
    pub fn hear(&mut self, prompt: &str) {
        self.shop.patterns_on &= !briefing::refuses_patterns(prompt);
        self.shop.vault.learn_private(prompt);
        let failed = self.shop.failed.as_ref().filter(|_| prompt.is_empty());
        let wish = failed.map_or_else(|| prompt.to_owned(), |record| format!("Fix {}", record.failure.command));
        let wish = self.shop.vault.scrub(&wish);
        if self.conversation.title.is_empty() {
            self.conversation.title = printable(&clipped(&wish, LONGEST_TITLE));
            self.attachments.insert(0, briefing::facts(&self.shop.state));
            self.attach_earlier_work(&wish);
        }
        self.recollection.wish = wish;
        self.attachments.extend(self.shop.skill_named_in(prompt));
        self.attachments.extend(self.shop.mentioned_files(prompt));
        let text = match (prompt, self.mode().get()) {
            ("", _) if self.shop.failed.is_none() => briefing::INPUT_TASK,
            ("", Mode::Plan) => briefing::DIAGNOSIS_TASK,
            ("", _) => briefing::MENDING_TASK,
            _ => prompt,
        };
        let attached = std::mem::take(&mut self.attachments).join("\n\n");
        self.push(Message::User { text: text.to_owned(), attached });
    }

    /// Calls the model and the tools that it asks for until it has an answer, which is returned.
    pub fn work(&mut self, front: &mut dyn Front) -> Result<String> {
        self.shop.journal = undo::Journal::new(&self.shop.paths, &self.shop.gate.root, &self.conversation.id);
        self.turn = format!("{}.{}", self.conversation.id, self.messages.len());
        self.recollect();
        self.shop.connect(front);
        let answer = self.call_until_answered(front);
        self.close_turn(&answer);
        self.tell(front);
        answer
    }

    fn call_until_answered(&mut self, front: &mut dyn Front) -> Result<String> {
        for _ in 0..self.most_turns {
            self.tell(front);
            if let Some(most) = self.most_cost.filter(|most| self.usage().cost >= Some(*most)) {
                bail!(OutOfMoney(most));
            }
            let reply = self.next_reply(front)?;
            self.push(Message::Assistant(reply.clone()));
            if let Some(reason) = &reply.cut_short {
                front.show(Event::Notice(&format!("The model stopped short: {reason}.")));
            }
            if reply.calls.is_empty() {
                return Ok(reply.text);
            }
            for (number, call) in reply.calls.iter().enumerate() {
                front.show(Event::Called(number, call));
                let result = if call.name == "task" { self.run_task(call, front) } else { self.shop.run(call, front) };
                front.show(Event::Returned(&result));
                self.push(Message::Tool(result));
                self.enter_deeds();
                if front.interrupted() {
                    bail!(Fault::Interrupted);
                }
            }
        }
        bail!(OutOfTurns(self.most_turns))
    }

    fn next_reply(&mut self, front: &mut dyn Front) -> Result<Reply> {
        let mut has_compacted = self.is_nearly_full();
        if has_compacted {
            self.compact(front)?;
        }
        loop {
            front.show(Event::Replying(self.messages.len()));
            front.show(Event::Waiting);
            let (reply, outcome) = self.model.complete(&self.request(), &mut Relay { front, is_heard: true });
            front.show(Event::Said);
            self.account_for(&reply, if self.shop.failed.is_some() { "mending" } else { "task" });
            match outcome {
                Ok(()) => return Ok(reply),
                Err(Fault::Overflow(_)) if !has_compacted => self.compact(front)?,
                Err(fault) => {
                    if reply.usage.input > 0 {
                        self.push(Message::Assistant(reply));
                    }
                    return Err(self.hidden(fault));
                }
            }
            has_compacted = true;
        }
    }

    /// A provider's error may quote the key.
    fn hidden(&mut self, fault: Fault) -> anyhow::Error {
        match fault {
            Fault::Interrupted => fault.into(),
            _ => anyhow::Error::msg(self.shop.vault.hide(&fault.to_string())),
        }
    }

    pub fn request(&self) -> Request<'_> {
        let (turns, tools) = (history::turns(&self.messages), self.shop.offered());
        Request { system: &self.instructions, memory: &self.recollection.block, turns, tools, effort: self.effort }
    }

    /// Runs a line that the person typed after `!`, and lets the model see what came of it.
    pub fn run_typed(&mut self, line: &str, front: &mut dyn Front) -> Result<bool> {
        self.shop.vault.learn_private(line);
        let (outcome, succeeded) = self.shop.run_typed(line, front)?;
        self.push(Message::Note { text: format!("The person ran `{line}` themselves.\n{outcome}") });
        Ok(succeeded)
    }

    /// Returns what to tell the person.
    pub fn undo(&mut self, skip_changed: bool) -> Result<String> {
        let Some(undone) = undo::undo(&self.shop.paths, &self.shop.gate.root, skip_changed)? else {
            return Ok(undo::NOTHING.into());
        };
        match undone.conversation == self.conversation.id {
            true => self.push(undone.note()),
            false => drop(self.keep(|store| undone.tell_model(store))),
        }
        Ok(undone.report())
    }

    /// As Markdown, without private text.
    pub fn transcript(&self) -> String {
        let public = |message: &Message| message.clone().mapped(&mut |text| self.shop.vault.for_storage(text));
        transcript(&self.conversation.title, &self.messages.iter().map(public).collect::<Vec<_>>())
    }

    pub fn usage(&self) -> Usage {
        self.messages.iter().filter_map(Message::usage).sum()
    }
}

fn vault(state: &ShellState, paths: &Paths) -> Vault {
    let mut vault = Vault::new(state);
    Credentials::load(paths).iter().flat_map(Credentials::keys_in_file).for_each(|key| vault.learn(key));
    vault
}

/// Shows a model's stream on a front.
struct Relay<'a> {
    front: &'a mut dyn Front,
    /// A summary is for the model alone.
    is_heard: bool,
}

impl Watcher for Relay<'_> {
    fn text(&mut self, text: &str) {
        if self.is_heard {
            self.front.show(Event::Text(text));
        }
    }

    fn thinking(&mut self, text: &str) {
        self.front.show(Event::Thinking(if self.is_heard { text } else { "" }));
    }

    fn notice(&mut self, text: &str) {
        self.front.show(Event::Notice(&crate::redact::redact(text)));
    }

    fn interrupted(&mut self) -> bool {
        self.front.interrupted()
    }
}

/// How soon an interrupt is noticed while a tool runs.
pub const GLANCE: Duration = Duration::from_millis(25);
