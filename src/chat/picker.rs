//! Asks for one row of a list: by the arrows, by its number, or by some of its words.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, bail};
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{
    Cmd, ConditionalEventHandler, Config, Event, EventContext, EventHandler, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use super::menu::{self, Menu, Row};
use crate::ui::{self, TermStyle};

/// For the rest of an arrow's sequence, after which it was Esc alone.
const ESCAPE_TIMEOUT_MS: u16 = 100;
/// Where the list is printed, and cannot scroll.
const MAX_PRINTED_ROWS: usize = 30;

struct State {
    rows: Vec<Row>,
    filter: String,
    /// The rows that fit the filter, by their index.
    shown: Vec<usize>,
    /// In `shown`.
    selected: Option<usize>,
    is_cancelled: bool,
}

impl State {
    /// A row keeps its number whatever the filter. A number that no row has is a word like any other.
    fn set_filter(&mut self, filter: &str) {
        if filter == self.filter {
            return;
        }
        self.filter = filter.to_owned();
        let filter = filter.trim().to_lowercase();
        let numbered = filter.parse::<usize>().ok().and_then(|it| it.checked_sub(1)).filter(|&at| at < self.rows.len());
        let label = |at: usize| self.rows[at].label.to_lowercase();
        let fits = |&at: &usize| Some(at) != numbered && filter.split_whitespace().all(|word| label(at).contains(word));
        self.shown = numbered.into_iter().chain((0..self.rows.len()).filter(fits)).collect();
        let exact = self.shown.iter().position(|&at| label(at) == filter);
        self.selected = exact.or((!self.shown.is_empty()).then_some(0));
    }

    fn numbered_rows(&self) -> Vec<Row> {
        let digits = self.rows.len().to_string().len();
        let row = |&at: &usize| Row {
            label: format!("{:digits$}  {}", at + 1, self.rows[at].label),
            ..self.rows[at].clone()
        };
        self.shown.iter().map(row).collect()
    }

    fn choice(&self) -> Result<usize> {
        match self.selected {
            Some(at) => Ok(self.shown[at]),
            None => bail!("nothing in the list fits `{}`", self.filter.trim()),
        }
    }
}

#[derive(Clone)]
struct Picker(Arc<Mutex<State>>);

impl Picker {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Returns the index of the row, or none if the person backs out.
pub fn pick(title: &str, rows: Vec<Row>, current: Option<usize>) -> Result<Option<usize>> {
    let shown = (0..rows.len()).collect();
    let state = State { rows, filter: String::new(), shown, selected: current, is_cancelled: false };
    if ui::is_dumb() {
        return pick_from_print(title, state);
    }
    let picker = Picker(Arc::new(Mutex::new(state)));
    let config = Config::builder().keyseq_timeout(Some(ESCAPE_TIMEOUT_MS)).build();
    let mut editor = rustyline::Editor::<Picker, DefaultHistory>::with_config(config)?;
    editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(picker.clone())));
    editor.set_helper(Some(picker.clone()));
    let long = format!("{title} (arrows, a number or words; Esc cancels) › ");
    let has_room = long.len() + 10 < TermStyle::on_terminal(io::stdout()).width;
    let line = editor.readline(&if has_room { long } else { format!("{title} › ") });
    let mut state = picker.state();
    match line {
        Ok(_) if state.is_cancelled => Ok(None),
        Ok(line) => {
            state.set_filter(&line);
            state.choice().map(Some)
        }
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// For a terminal that cannot move its cursor. It asks again while the answer fits several rows.
fn pick_from_print(title: &str, mut state: State) -> Result<Option<usize>> {
    loop {
        let lines = menu::lines(&state.numbered_rows(), None, MAX_PRINTED_ROWS, TermStyle::on_terminal(io::stdout()));
        write!(io::stdout(), "{}\n{title} (a number or words; Enter cancels) › ", lines.join("\n"))?;
        io::stdout().flush()?;
        let mut line = String::new();
        io::stdin().read_line(&mut line)?;
        let answer = line.trim();
        if answer.is_empty() || answer.starts_with('\x1b') {
            return Ok(None);
        }
        state.set_filter(answer);
        let at = state.choice()?;
        if state.shown.len() == 1 || answer.parse() == Ok(at + 1) || state.rows[at].label.eq_ignore_ascii_case(answer) {
            return Ok(Some(at));
        }
    }
}

impl ConditionalEventHandler for Picker {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, _: &EventContext<'_>) -> Option<Cmd> {
        let mut state = self.state();
        let is_down = match *event.get(0)? {
            KeyEvent(KeyCode::Down | KeyCode::Tab, _) | KeyEvent(KeyCode::Char('N'), Modifiers::CTRL) => true,
            KeyEvent(KeyCode::Up | KeyCode::BackTab, _) | KeyEvent(KeyCode::Char('P'), Modifiers::CTRL) => false,
            // An interrupt would leave the list on the screen.
            KeyEvent(KeyCode::Esc, _) | KeyEvent(KeyCode::Char('C'), Modifiers::CTRL) => {
                state.is_cancelled = true;
                return Some(Cmd::AcceptLine);
            }
            _ => return None,
        };
        state.selected = menu::step(state.selected, state.shown.len(), is_down);
        Some(Cmd::Repaint)
    }
}

impl rustyline::hint::Hinter for Picker {
    type Hint = Menu;

    fn hint(&self, line: &str, _: usize, _: &rustyline::Context<'_>) -> Option<Menu> {
        let mut state = self.state();
        state.set_filter(line);
        let nothing = [Row { label: "Nothing fits.".into(), note: String::new() }];
        Some(if state.shown.is_empty() {
            Menu::new(&nothing, None)
        } else {
            Menu::new(&state.numbered_rows(), state.selected)
        })
    }
}

impl rustyline::Helper for Picker {}
impl rustyline::highlight::Highlighter for Picker {}
impl rustyline::validate::Validator for Picker {}
impl rustyline::completion::Completer for Picker {
    type Candidate = String;
}
