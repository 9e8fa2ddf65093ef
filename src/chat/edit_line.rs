//! The front for a wait inside the shell's line editor: one line of status, and the keys that are typed meanwhile.

use std::fs::File;
use std::io::Write;

use anyhow::{Context, Result};
use unicode_width::UnicodeWidthStr;

use super::keys::{Key, Keys};
use super::signals::Signals;
use crate::ui::{self, TermStyle};
use cyx_agent::{Answer, Event, Frontend, Question};
use cyx_core::log::LogError;
use cyx_core::text::{is_control, printable};

/// The keys count as having stopped after this long. It is more than a held key takes to repeat.
const QUIET_MS: u16 = 120;

/// While it lives, no key reaches the shell, so an Enter cannot run what nobody has read.
pub struct EditLine {
    terminal: File,
    keys: Keys,
    signals: Signals,
    typed: String,
    has_status: bool,
}

impl EditLine {
    pub fn take() -> Result<Self> {
        let terminal = cyx_core::terminal::reopen(0).context("there is no terminal")?;
        nix::unistd::dup2_stdin(&terminal)?;
        let signals = Signals::catch()?;
        signals.set_busy(true);
        Ok(Self { terminal, keys: Keys::take()?, signals, typed: String::new(), has_status: false })
    }

    pub fn term_style(&self) -> TermStyle {
        TermStyle::on_terminal(&self.terminal)
    }

    /// In the place of the status.
    pub fn write(&mut self, text: &str) {
        let erase = if std::mem::take(&mut self.has_status) { "\r\x1b[K" } else { "" };
        // A line editor may have switched off the terminal's own carriage returns.
        let text = format!("{erase}{}", text.replace('\n', "\r\n"));
        self.terminal.write_all(text.as_bytes()).or_debug("cannot write to the terminal");
    }

    /// It stays until the next write.
    pub fn status(&mut self, text: &str) {
        let term_style = self.term_style();
        let room = term_style.width.saturating_sub("cyx  ".width() + 1);
        let line = ui::notice(&ui::shortened(&printable(text), room), term_style);
        self.write(if ui::is_dumb() { &line } else { line.trim_end() });
        self.has_status = !ui::is_dumb();
    }

    /// Returns what was typed, as text for the same line: an Enter between two commands becomes a `;`.
    pub fn finish(mut self) -> String {
        self.write("");
        while !self.signals.is_interrupted() && self.read_keys(QUIET_MS) {}
        self.typed.trim_end_matches('\n').replace('\n', "; ")
    }

    /// Returns whether there were any.
    fn read_keys(&mut self, timeout_ms: u16) -> bool {
        let keys = self.keys.read(timeout_ms);
        for key in &keys {
            match *key {
                Key::Stop => self.signals.interrupt(),
                Key::Backspace => drop(self.typed.pop()),
                Key::Char('\r' | '\n') if !self.typed.ends_with('\n') => self.typed.push('\n'),
                Key::Char(c) if !is_control(c) => self.typed.push(c),
                _ => {}
            }
        }
        !keys.is_empty()
    }
}

impl Frontend for EditLine {
    fn show(&mut self, event: Event<'_>) {
        if let Event::Notice(text) = event {
            self.status(text);
        }
    }

    fn approve(&mut self, _: &Question) -> Answer {
        Answer::Unattended
    }

    fn interrupted(&mut self) -> bool {
        self.read_keys(0);
        self.signals.is_interrupted()
    }
}
