//! The commands and skills that are listed while a `/name` is being typed.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, Movement, RepeatCount,
};

use super::commands::Entry;
use super::menu::{self, Menu, Row};

#[derive(Default)]
struct State {
    entries: Vec<Entry>,
    /// The line that the menu is open for.
    line: Option<String>,
    /// None until an arrow is pressed, so that Enter sends just what was typed.
    selected: Option<usize>,
}

impl State {
    fn matches<'a>(&'a self, line: &'a str) -> impl Iterator<Item = &'a Entry> {
        self.entries.iter().filter(|entry| line.strip_prefix('/').is_some_and(|typed| entry.name.starts_with(typed)))
    }
}

/// Shared between the editor's helper and its key handler.
#[derive(Clone, Default)]
pub struct CommandMenu(Arc<Mutex<State>>);

impl CommandMenu {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn reset(&self, entries: Vec<Entry>) {
        *self.state() = State { entries, ..State::default() };
    }

    /// It stays shut over a line from history, so that the arrows go on through that.
    pub fn draw(&self, line: &str, is_from_history: bool) -> Option<Menu> {
        let mut state = self.state();
        let row = |entry: &Entry| Row { label: entry.usage(), note: entry.purpose.clone() };
        let rows: Vec<_> = state.matches(line).filter(|_| !is_from_history).map(row).collect();
        if state.line.as_deref() != Some(line) {
            state.selected = None;
        }
        state.line = (!rows.is_empty()).then(|| line.to_owned());
        state.line.is_some().then(|| Menu::new(&rows, state.selected))
    }

    /// The selected command, or else all that start as `line` does.
    pub fn completions(&self, line: &str) -> Vec<String> {
        let state = self.state();
        match state.selected.and_then(|at| state.matches(state.line.as_deref()?).nth(at)) {
            Some(entry) => vec![format!("/{} ", entry.name)],
            None => state.matches(line).map(|entry| format!("/{}", entry.name)).collect(),
        }
    }
}

impl ConditionalEventHandler for CommandMenu {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, context: &EventContext<'_>) -> Option<Cmd> {
        let mut state = self.state();
        let line = context.line();
        if state.line.as_deref() != Some(line) || context.pos() < line.len() {
            return None;
        }
        match *event.get(0)? {
            KeyEvent(code @ (KeyCode::Down | KeyCode::Up), Modifiers::NONE) => {
                state.selected = menu::step(state.selected, state.matches(line).count(), code == KeyCode::Down);
                Some(Cmd::Repaint)
            }
            // It is typed and not sent, since it may take an argument.
            KeyEvent(KeyCode::Enter, Modifiers::NONE) => state.selected.map(|_| Cmd::Complete),
            // An interrupt would leave the menu in the scrollback.
            KeyEvent(KeyCode::Char('C'), Modifiers::CTRL) => Some(Cmd::Kill(Movement::WholeBuffer)),
            _ => None,
        }
    }
}
