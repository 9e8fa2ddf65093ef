//! The front for a person at a terminal.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anstyle::AnsiColor;

use super::display::{DIM, activity};
use super::keys::{Key, Keys};
use super::signals::Signals;
use crate::ui::{Markdown, TermStyle};
use cyx_agent::{Answer, Event, Frontend, Question, SharedMode};
use cyx_core::text::{clipped, printable};

const KEY_TIMEOUT_MS: u16 = 100;
const TYPING_PAUSE: Duration = Duration::from_secs(1);

pub struct Console {
    pub signals: Signals,
    mode: SharedMode,
    /// While the agent works and the keys are cyx's.
    keys: Option<Keys>,
    /// Meant for the next prompt.
    typed: String,
    last_typed: Option<Instant>,
    markdown: Markdown,
    /// What the line that is erased before any other output says.
    waiting: Option<&'static str>,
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
        let erase = if self.waiting.take().is_some() { "\r\x1b[K" } else { "" };
        // It fails only on a terminal that has hung up, and SIGHUP then ends the turn.
        let _ = io::stdout().write_all(format!("{erase}{text}").as_bytes()).and_then(|()| io::stdout().flush());
        self.mid_line = if text.is_empty() { self.mid_line && erase.is_empty() } else { !text.ends_with('\n') };
    }

    fn wait(&mut self, what: &'static str) {
        let term_style = self.term_style();
        let help =
            if self.keys.is_some() { format!(" ({}; Esc interrupts)", self.mode.get().name()) } else { String::new() };
        let line = format!("{what}…{help}");
        let can_erase = std::env::var_os("TERM").is_none_or(|term| term != "dumb") && line.len() < term_style.width;
        if can_erase && (self.waiting.is_some() || !self.mid_line) {
            self.write(&term_style.paint(DIM, &line));
            self.waiting = Some(what);
        }
    }

    fn read_keys(&self, patience_ms: u16) -> Vec<Key> {
        self.keys.as_ref().map(|keys| keys.read(patience_ms)).unwrap_or_default()
    }

    fn answer(&mut self, offers_always: bool) -> Answer {
        while !self.signals.is_interrupted() {
            let keys = self.read_keys(KEY_TIMEOUT_MS);
            // A letter in a paste, or in a sentence that is being typed, is no answer.
            let is_typing = self.last_typed.is_some_and(|then| then.elapsed() < TYPING_PAUSE);
            let letter = match keys[..] {
                [Key::Char(c)] | [Key::Char(c), Key::Char('\n')] if !is_typing => c.to_ascii_lowercase(),
                _ => ' ',
            };
            match letter {
                'y' => return Answer::Once,
                'a' if offers_always => return Answer::Always,
                'n' => break,
                _ => self.take_keys(keys),
            }
        }
        Answer::Deny(String::new())
    }

    fn take_keys(&mut self, keys: Vec<Key>) {
        for key in keys {
            match key {
                Key::Stop => self.signals.interrupt(),
                Key::ShiftTab => {
                    self.mode.cycle(true);
                    self.waiting.into_iter().for_each(|what| self.wait(what));
                }
                Key::Backspace => drop(self.typed.pop()),
                Key::Char(c) if c.is_control() && (c != '\n' || self.typed.is_empty()) => {}
                Key::Char('\n') if self.typed.trim() == "/stop" => {
                    self.typed.clear();
                    self.signals.interrupt();
                }
                Key::Char(c) => {
                    self.typed.push(c);
                    self.last_typed = Some(Instant::now());
                }
            }
        }
    }
}

impl Frontend for Console {
    fn show(&mut self, event: Event<'_>) {
        let term_style = self.term_style();
        let text = match event {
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
        // What is being typed for the next prompt is kept, and cannot answer.
        self.interrupted();
        let Some(()) = self.keys.as_ref().map(Keys::discard) else { return Answer::Unattended };
        let term_style = self.term_style();
        let warning = question
            .warning
            .as_ref()
            .map(|text| term_style.paint(AnsiColor::Yellow.on_default(), &format!("[{text}] ")));
        let always = question.always.as_ref().map(|rule| match rule.starts_with("shell_line") {
            true => "a always, for this very line · ".into(),
            false => format!("a always {} · ", printable(&clipped(rule, 80))),
        });
        let choices = term_style.paint(DIM, &format!("y once · {}n deny", always.unwrap_or_default()));
        self.write(&format!("  {}Allow? {choices} ", warning.unwrap_or_default()));
        let answer = self.answer(question.always.is_some());
        self.say(match &answer {
            Answer::Once => "once",
            Answer::Always => "always",
            Answer::Deny(_) | Answer::Unattended => "denied",
        });
        answer
    }

    fn interrupted(&mut self) -> bool {
        self.take_keys(self.read_keys(0));
        self.signals.is_interrupted()
    }
}
