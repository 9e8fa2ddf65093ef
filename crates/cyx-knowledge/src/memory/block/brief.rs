//! The brief of a project: how to build, test and run it.

use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

use super::{Line, MAX_READ, Memories, Section, in_turns};
use cyx_core::text::terms;

/// What the brief of a project answers, each with the words that people use for it.
const BRIEF_TOPICS: [&str; 3] = ["test", "build compile", "run start launch"];
const MAX_PER_BRIEF_TOPIC: usize = 2;

impl Memories<'_> {
    /// A stored fact on each topic comes before what the project's files suggest.
    pub(super) fn project_brief(&self, own_command: Option<&(String, String)>) -> Result<Vec<Line>> {
        let mut topics = [const { Vec::new() }; BRIEF_TOPICS.len()];
        for (words, lines) in BRIEF_TOPICS.into_iter().zip(&mut topics) {
            let mut facts = self.store.newest_about_setup(self.project, &terms(words), MAX_READ)?;
            // A fact whose type could not be guessed is stored as architecture.
            facts.retain(|fact| fact.is_setup || says_how(&fact.text));
            facts.sort_by_cached_key(|fact| (!fact.is_confirmed, !fact.text.contains('`'), !says_how(&fact.text)));
            for fact in facts.iter().take(MAX_PER_BRIEF_TOPIC) {
                lines.push(Line::of(&self.get(fact.id)?));
            }
        }
        let mut lines = in_turns(topics);
        if let Some((command, file)) = own_command
            && !lines.iter().any(|line| line.text.contains(command))
        {
            let text = format!("{file} suggests `{command}` to build and test");
            lines.insert(lines.len().min(BRIEF_TOPICS.len()), Line::new(None, Section::ProjectFiles, &text, ""));
        }
        Ok(lines)
    }
}

/// Whether it quotes code, or is worded like "to test, …" or "start it with …".
fn says_how(text: &str) -> bool {
    static HOW: LazyLock<Regex> = LazyLock::new(|| {
        let verbs = BRIEF_TOPICS.join(" ").replace(' ', "|");
        let source =
            format!(r"(?i)`|^(?:to )?(?:{verbs}) |(?:^| )(?:{verbs})(?:s|ed|d)? (?:\S+ ){{0,3}}(?:with|via|using) ");
        Regex::new(&source).expect("a test compiles this")
    });
    HOW.is_match(text)
}
