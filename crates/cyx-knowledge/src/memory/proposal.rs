//! What the agent asks to have remembered, held to the same rules as extraction.

use anyhow::{Context, Result, ensure};

use super::claim::Claim;
use super::quotation::reads_as_order;
use super::{Added, Memories, Said, guess_kind};
use crate::store::{Id, Kind, Memory, Source};
use cyx_core::redact::Redactor;

const USE_THEIR_WORDS: &str = "If the person has said it, try again with their words and no others.";

pub struct Proposal<'a> {
    pub text: &'a str,
    pub is_rule: bool,
    pub replaces: Option<Id>,
    /// The person's messages in this turn, and those before it.
    pub said_now: &'a [String],
    pub said_before: &'a [String],
    /// The rules that this turn has added to.
    pub counted: &'a [Id],
}

impl Memories<'_> {
    /// An error tells the model why nothing was stored.
    pub fn propose(&self, proposal: &Proposal<'_>, redactor: &mut Redactor) -> Result<Added> {
        let text = proposal.text;
        ensure!(redactor.for_storage(text) == text, "Not stored: it holds private text.");
        let is_in = |messages: &[String]| messages.iter().any(|message| Said(message).has_all_of(text));
        let is_said_now = is_in(proposal.said_now);
        let is_said = is_said_now || is_in(proposal.said_before);
        // The person may have said otherwise since an earlier message, so only this turn's overrule them.
        let old = proposal.replaces.map(|id| self.replaceable(id, text, is_said_now)).transpose()?;
        let source = if is_said { Source::Person } else { Source::Agent };
        let project = old.as_ref().map_or(Some(self.project.into()), |old| old.project.clone());
        let new = Memory { text: text.into(), kind: guess_kind(text), project, source, ..Memory::default() };
        let is_rule = old.map_or(proposal.is_rule, |old| old.kind == Kind::Correction);
        ensure!(
            is_said || !(is_rule || reads_as_order(text, new.kind)),
            "Not stored: only the person gives rules, orders and preferences. {USE_THEIR_WORDS}"
        );
        self.store.atomically(|| {
            let added = match is_rule {
                true => self.propose_rule(new, proposal, is_said_now, redactor)?,
                false => self.add(new, proposal.replaces, redactor)?,
            };
            let overruled = added.superseded.iter().find(|old| old.source != Source::Agent && !is_said_now);
            ensure!(overruled.is_none(), "Not stored: the person has said otherwise.");
            Ok(added)
        })
    }

    /// A rule grows by how often the person gives it, and not by how often the model says so.
    fn propose_rule(
        &self,
        new: Memory,
        proposal: &Proposal<'_>,
        is_said_now: bool,
        redactor: &mut Redactor,
    ) -> Result<Added> {
        let mut rules = self.store.rules(self.project)?;
        let known = self.find_rule(&new.text, None, &rules).map(|at| rules.remove(at));
        let mut added = match known.filter(|rule| !is_said_now || proposal.counted.contains(&rule.id)) {
            Some(memory) => Added { memory, is_repeat: true, superseded: Vec::new() },
            None => self.correct(new, None, redactor)?,
        };
        self.replace_rule(proposal.replaces, &mut added).map(|()| added)
    }

    fn replaceable(&self, id: Id, text: &str, is_said: bool) -> Result<Memory> {
        let old =
            self.current_in_project(id)?.with_context(|| format!("There is no memory {id} here; search first."))?;
        ensure!(
            old.source != Source::Shared,
            "Not stored: {id} is the team's, and only an edit of .cyx/memory/ changes it."
        );
        if old.source != Source::Agent {
            ensure!(
                is_said,
                "Not stored: {id} is the person's, and only their latest message can correct it. {USE_THEIR_WORDS}"
            );
            // Otherwise any sentence of theirs would do to erase any memory.
            ensure!(Claim::of(text).is_related_to(&Claim::of(&old.text)), "Not stored: {id} is about something else.");
        }
        Ok(old)
    }
}
