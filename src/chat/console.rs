//! The front for a person at a terminal.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use unicode_width::UnicodeWidthChar;

use super::display::{DIM, activity};
use super::keys::{Key, Keys};
use super::signals::Signals;
use crate::ui::{Markdown, TermStyle};
use cyx_agent::{Answer, Event, Frontend, Question, SharedMode, Terminal};
use cyx_core::text::{clipped, is_control, printable, printable_lines};

const KEY_TIMEOUT_MS: u16 = 100;
/// Of a running command's output.
const LIVE_LINES: usize = 5;
const DEFAULT_SIZE: (u16, u16) = (24, 80);
/// What a command that was killed may have left on: colours, a hidden cursor, paste marks and mouse reports.
const RESET_MODES: &str = "\x1b[m\x1b[?25h\x1b[?2004l\x1b[?1000l";
const TYPING_PAUSE: Duration = Duration::from_secs(1);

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

    /// One line, shown as it is typed. Esc ends the turn, as at any other time.
    fn read_reason(&mut self) -> String {
        self.write("\n  Why? ");
        let mut reason = String::new();
        while !self.signals.is_interrupted() {
            for key in self.next_keys(KEY_TIMEOUT_MS) {
                match key {
                    Key::Char('\n') => return reason.trim().to_owned(),
                    Key::Char(c) if !is_control(c) => {
                        reason.push(c);
                        self.write(&c.to_string());
                    }
                    Key::Backspace => {
                        self.write(&"\x08 \x08".repeat(reason.pop().and_then(|c| c.width()).unwrap_or(0)))
                    }
                    Key::Stop => self.signals.interrupt(),
                    Key::Char(_) | Key::ShiftTab => {}
                }
            }
        }
        String::new()
    }

    fn next_keys(&self, patience_ms: u16) -> Vec<Key> {
        self.keys.as_ref().map(|keys| keys.read(patience_ms)).unwrap_or_default()
    }

    fn answer(&mut self, offers_always: bool) -> Answer {
        while !self.signals.is_interrupted() {
            let keys = self.next_keys(KEY_TIMEOUT_MS);
            // A letter in a paste, or in a sentence that is being typed, is no answer.
            let is_typing = self.last_typed.is_some_and(|then| then.elapsed() < TYPING_PAUSE);
            let letter = match keys[..] {
                [Key::Char(c)] | [Key::Char(c), Key::Char('\n')] if !is_typing => c.to_ascii_lowercase(),
                _ => ' ',
            };
            match letter {
                'y' => return Answer::Once,
                'a' if offers_always => return Answer::Always,
                'r' => return Answer::Deny(self.read_reason()),
                'n' => break,
                _ => self.take_keys(keys),
            }
        }
        Answer::Deny(String::new())
    }

    fn take_keys(&mut self, keys: Vec<Key>) {
        let redraws = !keys.is_empty();
        for key in keys {
            match key {
                Key::Stop => self.signals.interrupt(),
                Key::ShiftTab => self.mode.cycle(true),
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
        let choices = term_style.paint(DIM, &format!("y once · {}r say why not · n deny", always.unwrap_or_default()));
        self.write(&format!("  {}Allow? {choices} ", warning.unwrap_or_default()));
        let answer = self.answer(question.always.is_some());
        self.say(match &answer {
            Answer::Once => "once",
            Answer::Always => "always",
            Answer::Deny(reason) if !reason.is_empty() => "",
            Answer::Deny(_) | Answer::Unattended => "denied",
        });
        answer
    }

    fn interrupted(&mut self) -> bool {
        if !self.is_lent {
            self.take_keys(self.next_keys(0));
        }
        self.signals.is_interrupted()
    }

    fn take_message(&mut self) -> Option<String> {
        // A `/command` or `!command` waits for the prompt, and so does all after an interrupt.
        let is_held = self.interrupted() || self.typed.starts_with(['/', '!']);
        let end = self.typed.rfind('\n').filter(|_| !is_held)?;
        let message = self.typed.drain(..=end).as_str().trim().to_owned();
        self.say(&format!("› {}", printable_lines(&message)));
        Some(message).filter(|it| !it.is_empty())
    }

    fn terminal(&mut self) -> Option<&mut dyn Terminal> {
        self.keys.is_some().then_some(self)
    }
}

impl Terminal for Console {
    fn size(&self) -> (u16, u16) {
        let size = cyx_core::terminal::window_size(io::stdout()).filter(|size| size.ws_row > 0);
        size.map_or(DEFAULT_SIZE, |size| (size.ws_row, size.ws_col))
    }

    fn set_raw(&mut self, is_raw: bool) {
        self.is_lent = is_raw;
        self.keys.iter().for_each(|keys| keys.set_raw(is_raw));
        if !is_raw {
            self.write(&format!("{RESET_MODES}{}", if self.mid_line { "\n" } else { "" }));
            self.mid_line = false;
        }
    }

    fn read_keys(&mut self) -> Vec<u8> {
        self.keys.as_ref().map(Keys::read_bytes).unwrap_or_default()
    }

    fn show_output(&mut self, bytes: &[u8]) {
        // It fails only on a terminal that has hung up, and SIGHUP then ends the turn.
        let _ = io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
        self.mid_line = bytes.last().map_or(self.mid_line, |last| *last != b'\n');
    }
}
