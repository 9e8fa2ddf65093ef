//! Asks the person for approval.

use std::time::Duration;

use anstyle::AnsiColor;
use unicode_width::UnicodeWidthChar;

use super::Console;
use crate::chat::display::DIM;
use crate::chat::keys::{Key, Keys};
use cyx_agent::{Answer, Frontend, Question};
use cyx_core::text::{clipped, is_control, printable};

const KEY_TIMEOUT_MS: u16 = 100;
/// A letter that another follows this soon begins a word, such as "also".
const NEXT_LETTER_TIMEOUT_MS: u16 = 350;
const TYPING_PAUSE: Duration = Duration::from_secs(1);

impl Console {
    pub(super) fn ask(&mut self, question: &Question) -> Answer {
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

    fn answer(&mut self, offers_always: bool) -> Answer {
        while !self.signals.is_interrupted() {
            let mut keys = self.next_keys(KEY_TIMEOUT_MS);
            if let [Key::Char('y' | 'Y' | 'a' | 'A')] = keys[..] {
                keys.extend(self.next_keys(NEXT_LETTER_TIMEOUT_MS));
            }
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
}
