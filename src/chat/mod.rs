//! The agent's fronts: a conversation in the terminal's own scrollback, and a headless run.

mod command_menu;
mod commands;
mod connect;
mod console;
mod display;
mod edit_line;
mod editor;
mod headless;
mod json;
mod keys;
mod menu;
mod models;
mod picker;
mod signals;

use anyhow::Result;

use crate::install::search_model;
use console::Console;
use cyx_agent::provider::ModelError;
use cyx_agent::{Agent, Event, Frontend, Message, SharedMode, TurnLimitReached};
use cyx_core::text::{clipped, counted, printable, printable_lines};
use editor::Editor;

pub use connect::log_in;
pub use display::{session_rows, spent, tokens};
pub use edit_line::EditLine;
pub use headless::run_headless;
pub use json::JsonEvents;
pub use signals::Signals;

struct Chat {
    agent: Agent,
    console: Console,
    is_over: bool,
}

/// Runs until the person leaves, and returns whether the last turn went well. `first` is as for [`Agent::hear`].
pub fn run_interactive(agent: Agent, first: Option<&str>) -> Result<bool> {
    let mut chat = Chat { console: Console::new(agent.mode().clone())?, agent, is_over: false };
    // A resumed conversation begins with a notice of its own.
    if chat.agent.messages.is_empty()
        && let Some(offer) = search_model::offer("/recall-setup", chat.agent.paths())
    {
        chat.console.show(Event::Notice(&offer));
    }
    chat.print_recap();
    let mut went_well = first.is_none_or(|line| chat.take(line));
    let mut editor = Editor::new(&mut chat.agent)?;
    while !chat.is_over
        && !chat.console.signals.must_quit()
        && let Some(line) = editor.read(&chat.agent, &chat.console.take_typed(), chat.console.term_style())?
    {
        if !line.is_empty() {
            went_well = chat.take(&line);
        }
    }
    chat.print_exit_hint();
    Ok(went_well)
}

/// One read-only turn that leaves the keys to the shell, and ends at Ctrl-C.
pub fn diagnose_after_prompt(mut agent: Agent) -> Result<()> {
    let mut console = Console::new(agent.mode().clone())?;
    console.begin(false)?;
    console.show(Event::Notice(&format!("Asking {}; Ctrl-C stops it.", agent.model.name())));
    agent.add_prompt("");
    let outcome = agent.run_turn(&mut console);
    console.end();
    outcome.inspect_err(|error| complain(error, &mut console)).map(drop)
}

/// For work that is no conversation. With `is_attended`, a person at the terminal sees it, and is asked.
pub fn with_frontend<T>(
    mode: SharedMode,
    is_interactive: bool,
    quiet: bool,
    work: impl FnOnce(&mut dyn Frontend) -> Result<T>,
) -> Result<T> {
    if !is_interactive {
        return without_terminal(quiet, work);
    }
    let mut console = Console::new(mode)?;
    console.begin(true)?;
    let outcome = work(&mut console);
    console.end();
    outcome
}

/// For work that asks nobody, and tells of itself on standard error.
pub fn without_terminal<T>(quiet: bool, work: impl FnOnce(&mut dyn Frontend) -> Result<T>) -> Result<T> {
    work(&mut headless::Headless::new(quiet)?)
}

fn complain(error: &anyhow::Error, console: &mut Console) {
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(ModelError::Interrupted), _) => console.show(Event::Notice("Interrupted.")),
        (_, Some(TurnLimitReached(count))) => {
            console.say(&format!("Stopped after {} to the model. Say so to go on.", counted(*count as usize, "call")))
        }
        _ => console.say(&format!("cyx: {}", printable_lines(&cyx_knowledge::store::error_chain(error)))),
    }
}

impl Chat {
    fn take(&mut self, line: &str) -> bool {
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let outcome = match (name.strip_prefix('/'), line.strip_prefix('!')) {
            // A path starts a sentence, not a command.
            (Some(name), _) if self.agent.prompt_files().skills.contains_key(name) && !commands::is_built_in(name) => {
                self.turn(line)
            }
            (Some(name), _) if !name.contains('/') => self.command(name, rest.trim()),
            (_, Some(line)) => self.busy(|agent, console| agent.run_typed(line.trim(), console)).map(drop),
            _ => self.turn(line),
        };
        outcome.inspect_err(|error| complain(error, &mut self.console)).is_ok()
    }

    fn turn(&mut self, prompt: &str) -> Result<()> {
        self.busy(|agent, console| {
            agent.attach_from_servers(prompt, console)?;
            agent.add_prompt(prompt);
            agent.run_turn(console).map(drop)
        })
    }

    fn busy<T>(&mut self, work: impl FnOnce(&mut Agent, &mut Console) -> Result<T>) -> Result<T> {
        self.console.begin(true)?;
        let outcome = work(&mut self.agent, &mut self.console);
        self.console.end();
        outcome
    }

    /// Where a resumed conversation had got to.
    fn print_recap(&mut self) {
        let Agent { conversation, messages, .. } = &self.agent;
        let Some(at) = messages.iter().rposition(|message| matches!(message, Message::User { .. })) else { return };
        self.console.show(Event::Notice(&format!("Resumed {}: {}", conversation.id, conversation.title)));
        for message in &messages[at..] {
            match message {
                Message::User { text, .. } => self.console.say(&format!("› {}", printable(&clipped(text, 300)))),
                Message::Assistant(reply) => {
                    self.console.show(Event::Text(&reply.text));
                    self.console.show(Event::ReplyEnded);
                    for call in &reply.calls {
                        self.console.show(Event::Tool { name: &call.name, subject: &clipped(&call.arguments, 120) });
                    }
                }
                _ => {}
            }
        }
    }

    fn print_exit_hint(&mut self) {
        if let Some(line) = self.agent.handed_back() {
            let how = if cyx_shell::ipc::Session::current().is_some() { "The fix key has" } else { "Run" };
            self.console.show(Event::Notice(&format!("{how} this for your own shell: {line}")));
        }
    }
}
