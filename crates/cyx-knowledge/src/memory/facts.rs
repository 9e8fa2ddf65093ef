//! Adding a fact: a repeat merges, and a contradiction supersedes.

use anyhow::Result;

use super::claim::Claim;
use super::statement::{self, Statement};
use super::words::{Category, Word, words};
use super::{Memories, sanitized};
use crate::recall;
use crate::store::{Corpus, Id, Kind, Memory, Source};
use cyx_core::redact::Redactor;

const MAX_NEIGHBOURS: usize = 12;

pub struct Added {
    pub memory: Memory,
    /// It was there already.
    pub is_repeat: bool,
    pub superseded: Vec<Memory>,
}

impl Added {
    /// For the person.
    pub fn message(&self) -> String {
        let Memory { id, text, strength, .. } = &self.memory;
        let first = match (self.memory.kind, self.is_repeat) {
            (Kind::Correction, _) if self.memory.promoted => {
                format!("Rule {id} has strength {strength}, and is in every prompt: {text}")
            }
            (Kind::Correction, _) => format!("Rule {id} has strength {strength}: {text}"),
            (_, true) => format!("Known already, as {id}: {text}"),
            (_, false) => format!("Remembered {id}: {text}"),
        };
        self.superseded.iter().fold(first, |text, old| format!("{text}\nIt supersedes {}: {}", old.id, old.text))
    }
}

impl Memories<'_> {
    pub fn add(&self, new: Memory, replaces: Option<Id>, redactor: &mut Redactor) -> Result<Added> {
        let mut new = sanitized(new, redactor)?;
        let is_exact = new.subject.is_some() && new.predicate.is_some() && new.object.is_some();
        if !is_exact {
            statement::parse(&mut new);
        }
        self.store.atomically(|| {
            let statement = Statement::of(&new.text);
            let claim = Claim::of(&new.text);
            let mut similar = self.neighbours(&new)?;
            let is_repeat = |old: &mut Memory| {
                let before = Statement::of(&old.text);
                old.text == new.text || statement.is_repeated_by(&before) || before.is_repeated_by(&statement)
            };
            let is_contradicted = |old: &mut Memory| {
                Some(old.id) == replaces
                    || (is_exact && statement::has_another_object(&new, old))
                    || claim.contradicts(&Claim::of(&old.text), &|one, other| self.similarity(one, other))
            };
            let named = replaces.map(|id| self.current_in_project(id)).transpose()?.flatten();
            let named = named.filter(|named| named.kind != Kind::Correction && named.source != Source::Shared);
            similar.extend(named.filter(|named| !similar.contains(named)));
            // What a file or a page said does not overrule the person.
            let is_contradicted =
                |old: &mut Memory| (new.source != Source::Agent || old.source == Source::Agent) && is_contradicted(old);
            let mut superseded: Vec<_> =
                similar.extract_if(.., |old| old.text != new.text && is_contradicted(old)).collect();
            let repeated = similar.extract_if(.., is_repeat).next();
            // A fact from an import may be older than what it contradicts.
            let later = superseded.extract_if(.., |old| old.since > new.since).next();
            let mut memory = repeated.clone().map_or(new.clone(), |old| merged(old, &new));
            if let Some(later) = later.filter(|_| repeated.is_none()) {
                memory.until = Some(later.since);
                memory.superseded_by = Some(later.id);
            }
            self.store.save_memory(&mut memory)?;
            superseded
                .iter_mut()
                .try_for_each(|old| self.supersede(old, &Memory { since: new.since, ..memory.clone() }))?;
            Ok(Added { memory, is_repeat: repeated.is_some(), superseded })
        })
    }

    /// The most similar facts of the same scope.
    pub(super) fn neighbours(&self, new: &Memory) -> Result<Vec<Memory>> {
        // "We moved to MySQL" shares no word with "The database is Postgres".
        let rivals = words(&new.text).iter().filter_map(Word::category).flat_map(Category::rivals).collect::<Vec<_>>();
        let query = format!("{} {}", new.text, new.subject.as_deref().unwrap_or_default());
        let corpus = Corpus::Memories(new.project.as_deref().unwrap_or_default(), None);
        let mut hits = recall::search(self.store, corpus, &query, None, MAX_NEIGHBOURS)?;
        if !rivals.is_empty() {
            let mut more = recall::search(self.store, corpus, &rivals.join(" "), None, MAX_NEIGHBOURS)?;
            more.retain(|hit| hits.iter().all(|known| known.id != hit.id));
            hits.extend(more);
        }
        let mut similar = hits.iter().map(|hit| self.get(Id(hit.id))).collect::<Result<Vec<_>>>()?;
        similar
            .retain(|old| old.project == new.project && old.kind != Kind::Correction && old.source != Source::Shared);
        Ok(similar)
    }

    pub(crate) fn supersede(&self, old: &mut Memory, new: &Memory) -> Result<()> {
        old.until = Some(new.since);
        old.superseded_by = Some(new.id);
        self.store.save_memory(old)
    }
}

/// The fuller wording stays, unless it is only the agent's.
fn merged(old: Memory, new: &Memory) -> Memory {
    let mut tags = [old.tags.clone(), new.tags.clone()].concat();
    tags.sort();
    tags.dedup();
    let takes_new = match (old.source == Source::Agent, new.source == Source::Agent) {
        (true, false) => true,
        (false, true) => false,
        _ => Statement::of(&new.text).terms().count() > Statement::of(&old.text).terms().count(),
    };
    Memory {
        id: old.id,
        since: old.since,
        tags,
        is_unseen: old.is_unseen || (takes_new && new.is_unseen),
        ..if takes_new { new.clone() } else { old }
    }
}
