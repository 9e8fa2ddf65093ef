//! The front for a person at a terminal.

mod question;
mod terminal;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::Instant;

use unicode_width::UnicodeWidthChar;

use super::display::{DIM, activity};
use super::keys::{Key, Keys};
use super::signals::Signals;
use crate::ui::{Markdown, TermStyle};
use cyx_agent::{Answer, Event, Frontend, Question, SharedMode, Terminal};
use cyx_core::text::{printable, printable_lines};

/// Of a running command's output.
const LIVE_LINES: usize = 5;

pub struct Console {
    pub signals: Signals,
    mode: SharedMode,
    /// While the agent works and the keys are cyx's.
    keys: Option<Keys>,
    /// Its whole lines are for the model's next step, and the rest for the next prompt.
    typed: String,
    last_typed: Option<Instant>,
    markdown: Markdown,
    /// What the status says, which is erased before any other output.
    waiting: Option<&'static str>,
    live_lines: VecDeque<String>,
    status_rows: usize,
    /// A command has the terminal.
    is_lent: bool,
    is_on_alternate_screen: bool,
    mid_line: bool,
}

impl Console {
    pub fn new(mode: SharedMode) -> io::Result<Self> {
        Ok(Self {
            signals: Signals::catch()?,
            mode,
            keys: None,
            typed: String::new(),
            last_typed: None,
            markdown: Markdown::default(),
            waiting: None,
            live_lines: VecDeque::new(),
            status_rows: 0,
            is_lent: false,
            is_on_alternate_screen: false,
            mid_line: false,
        })
    }

    /// Asked each time, since the window may have been resized.
    pub fn term_style(&self) -> TermStyle {
        TermStyle::on_terminal(io::stdout())
    }

    pub fn begin(&mut self, takes_keys: bool) -> io::Result<()> {
        self.signals.set_busy(true);
        self.keys = takes_keys.then(Keys::take).transpose()?;
        Ok(())
    }

    pub fn end(&mut self) {
        self.show(Event::ReplyEnded);
        self.keys = None;
        self.signals.set_busy(false);
    }

    pub fn take_typed(&mut self) -> String {
        std::mem::take(&mut self.typed).trim_end_matches('\n').to_owned()
    }

    pub fn say(&mut self, text: &str) {
        self.write(&format!("{}\n", text.trim_end()));
    }

    /// A terminal that is gone is noticed at the next key or signal.
    pub fn write(&mut self, text: &str) {
        self.waiting = None;
        let erase = match std::mem::take(&mut self.status_rows) {
            0 => String::new(),
            rows => format!("\r\x1b[K{}", "\x1b[A\x1b[K".repeat(rows - 1)),
        };
        // It fails only on a terminal that has hung up, and SIGHUP then ends the turn.
        let _ = io::stdout().write_all(format!("{erase}{text}").as_bytes()).and_then(|()| io::stdout().flush());
        self.mid_line = if text.is_empty() { self.mid_line && erase.is_empty() } else { !text.ends_with('\n') };
    }

    fn wait(&mut self, what: &'static str) {
        let term_style = self.term_style();
        let help =
            if self.keys.is_some() { format!(" ({}; Esc interrupts)", self.mode.get().name()) } else { String::new() };
        let can_erase = std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        if !can_erase || (self.waiting.is_none() && self.mid_line) {
            return;
        }
        // No row may wrap, or erasing would leave a part of it.
        let width = term_style.width.saturating_sub(1);
        let dim = |line: &str| term_style.paint(DIM, &within(printable(line).chars(), width).collect::<String>());
        let mut rows: Vec<_> = self.live_lines.iter().map(|line| dim(&format!("  {line}"))).collect();
        rows.push(dim(&format!("{what}…{help}")));
        if !self.typed.is_empty() {
            let end: Vec<_> = within(self.typed.replace('\n', " ↵ ").chars().rev(), width.saturating_sub(2)).collect();
            rows.push(format!("› {}", printable(&end.iter().rev().collect::<String>())));
        }
        rows.drain(..rows.len().saturating_sub(usize::from(self.size().0).max(2) - 1));
        self.write(&rows.join("\n"));
        self.waiting = Some(what);
        self.status_rows = rows.len();
    }

    fn add_live_output(&mut self, text: &str) {
        let lines: Vec<_> = text.lines().rev().filter(|line| !line.trim().is_empty()).take(LIVE_LINES).collect();
        self.live_lines.extend(lines.into_iter().rev().map(String::from));
        self.live_lines.drain(..self.live_lines.len().saturating_sub(LIVE_LINES));
        self.wait("Running");
    }

    fn next_keys(&self, patience_ms: u16) -> Vec<Key> {
        self.keys.as_ref().map(|keys| keys.read(patience_ms)).unwrap_or_default()
    }

    fn take_keys(&mut self, keys: Vec<Key>) {
        let redraws = !keys.is_empty();
        for key in keys {
            match key {
                Key::Stop => self.signals.interrupt(),
                Key::ShiftTab => self.mode.cycle(true),
                Key::Backspace => drop(self.typed.pop()),
                Key::Char(c) if c.is_control() && c != '\t' && (c != '\n' || self.typed.is_empty()) => {}
                Key::Char('\n') if self.typed.lines().last().map(str::trim) == Some("/stop") => {
                    self.typed.clear();
                    self.signals.interrupt();
                }
                Key::Char(c) => {
                    self.typed.push(c);
                    self.last_typed = Some(Instant::now());
                }
            }
        }
        self.waiting.filter(|_| redraws).into_iter().for_each(|what| self.wait(what));
    }
}

/// As many of the characters as fit in `width` columns.
fn within(chars: impl Iterator<Item = char>, width: usize) -> impl Iterator<Item = char> {
    chars.scan(width, |left, c| left.checked_sub(c.width().unwrap_or(1)).map(|rest| *left = rest).map(|()| c))
}

impl Frontend for Console {
    fn show(&mut self, event: Event<'_>) {
        let term_style = self.term_style();
        if !matches!(event, Event::Output(_)) {
            self.live_lines.clear();
        }
        let text = match event {
            Event::Output(text) => return self.add_live_output(text),
            Event::Replying(_) | Event::Called(..) | Event::Returned(_) => return,
            Event::Waiting => return self.wait("Waiting"),
            Event::Running => return self.wait("Running"),
            Event::Thinking(_) if self.waiting == Some("Thinking") => return,
            Event::Thinking(_) => return self.wait("Thinking"),
            Event::Text(text) => self.markdown.feed(text, term_style),
            Event::ReplyEnded => self.markdown.finish(term_style),
            _ => activity(&event, term_style),
        };
        self.write(&text);
    }

    fn approve(&mut self, question: &Question) -> Answer {
        self.ask(question)
    }

    fn interrupted(&mut self) -> bool {
        if !self.is_lent {
            self.take_keys(self.next_keys(0));
        }
        self.signals.is_interrupted()
    }

    fn take_message(&mut self) -> Option<String> {
        // A `/command` or `!command` waits for the prompt with all that follows it, and so does all after an interrupt.
        let is_command = |line: &str| {
            let name = line.strip_prefix('/').and_then(|rest| rest.split_whitespace().next());
            line.starts_with('!')
                || name.is_some_and(|name| name.chars().all(|c| c.is_alphanumeric() || "-_:".contains(c)))
        };
        let is_interrupted = self.interrupted();
        let lines = self.typed.split_inclusive('\n').take_while(|line| line.ends_with('\n') && !is_command(line));
        let end = Some(lines.map(str::len).sum()).filter(|end: &usize| *end > 0 && !is_interrupted)?;
        let message = self.typed.drain(..end).as_str().trim().to_owned();
        self.say(&format!("› {}", printable_lines(&message)));
        Some(message).filter(|it| !it.is_empty())
    }

    fn terminal(&mut self) -> Option<&mut dyn Terminal> {
        self.keys.is_some().then_some(self)
    }
}
