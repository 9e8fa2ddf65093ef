//! Words an event for a person, in `cyx audit` and on the dashboard.

use std::fmt;

use anyhow::Result;
use serde::Serialize;

use super::{CORRECTION, DRIFT, EXTRACTION, FIX, LESSON, MATCH, MISS, MODEL_CALL, RECALLED, RETIRED, TURN};
use crate::store::{Event, Store};
use cyx_core::text::{counted, printable};

/// Its text holds no control characters.
#[derive(Default, Serialize)]
pub struct Sentence(Vec<Part>);

#[derive(Serialize)]
struct Part {
    text: String,
    is_code: bool,
    link: Option<Link>,
}

/// What a part names, for a page to link to.
#[derive(Serialize)]
#[serde(tag = "to", content = "key", rename_all = "snake_case")]
enum Link {
    Pattern(String),
    Error(String),
    Rule(String),
    Decisions,
    Memory,
    State,
}

impl Sentence {
    pub fn of(event: &Event, store: &Store) -> Result<Self> {
        let subject = event.subject.as_str();
        let detail = |key: &str| event.details[key].as_str().filter(|text| !text.is_empty());
        let number = |key: &str| event.details[key].as_u64().unwrap_or_default() as usize;
        let error = detail("error").unwrap_or(subject);
        let new = Self::default;
        let command = || match detail("command").filter(|it| *it != "unknown-command") {
            Some(command) => new().code(command),
            None => new().text("A command"),
        };
        Ok(match event.kind.as_str() {
            MATCH => command().text(" failed, and ").pattern(subject).text(" suggested a fix."),
            MISS => {
                command().text(" failed, and no pattern knew the error: ").code(error).link(Link::Error(error.into()))
            }
            RETIRED => new().code(subject).link(Link::Decisions).text(" was retired, because its fix kept failing."),
            RECALLED => new().text("cyx showed what had worked before for ").code(subject),
            FIX => {
                let outcome = if event.details["worked"] == true { "worked" } else { "did not help" };
                new().text("The fix from ").pattern(subject).text(&format!(" was run, and {outcome}."))
            }
            LESSON => {
                let remedy = detail("remedy").unwrap_or_default();
                let learned = new().text("cyx learned that ").code(remedy).text(" fixes ").code(error).text(".");
                match detail("pattern") {
                    Some(id) => learned.text(" Its pattern is ").pattern(id).text("."),
                    None => learned,
                }
            }
            MODEL_CALL => {
                let purpose = match detail("purpose") {
                    Some("mending") => " to fix a failure",
                    Some("task") => " for a task",
                    Some("compaction") => " to shorten a conversation",
                    Some("memory") => " to update memory",
                    _ => "",
                };
                let tokens = counted(number("input"), "token");
                new().code(subject).text(&format!(" was called{purpose}: {tokens} in, {} out.", number("output")))
            }
            TURN => {
                let finished = new().text("The agent finished a ").text("turn").link(Link::State);
                match number("rules") {
                    0 => finished.text("."),
                    rules => finished.text(&format!(" under {}.", counted(rules, "rule"))),
                }
            }
            EXTRACTION => match detail("error") {
                Some(error) => new().text("Memory could not be updated after a turn: ").text(error),
                None => {
                    new().text("A turn was checked for facts to keep in ").text("memory").link(Link::Memory).text(".")
                }
            },
            CORRECTION => new().text("You gave the agent ").rule(subject, store)?.text("."),
            DRIFT => new().text("The agent broke ").rule(subject, store)?.text("."),
            other => new().text(&format!("{other}: {subject}")),
        })
    }

    fn text(self, text: &str) -> Self {
        self.part(text, false)
    }

    fn code(self, text: &str) -> Self {
        self.part(text, true)
    }

    fn part(mut self, text: &str, is_code: bool) -> Self {
        self.0.push(Part { text: printable(text), is_code, link: None });
        self
    }

    /// Makes a link of the last part.
    fn link(mut self, link: Link) -> Self {
        if let Some(part) = self.0.last_mut() {
            part.link = Some(link);
        }
        self
    }

    fn pattern(self, id: &str) -> Self {
        self.code(id).link(Link::Pattern(id.into()))
    }

    fn rule(self, id: &str, store: &Store) -> Result<Self> {
        Ok(match id.parse().ok().map(|id| store.memory(id)).transpose()?.flatten() {
            Some(rule) => self.text("the rule “").text(&rule.text).link(Link::Rule(id.into())).text("”"),
            None => self.text("a rule that has since been forgotten"),
        })
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|Part { text, is_code, .. }| if *is_code { write!(f, "`{text}`") } else { f.write_str(text) })
    }
}
