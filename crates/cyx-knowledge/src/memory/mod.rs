//! What the agent remembers: facts, the person's rules, and the state of the work.

mod block;
mod claim;
mod directive;
pub mod extraction;
mod facts;
#[cfg(test)]
mod pairs;
mod proposal;
mod quotation;
pub mod resumption;
mod rules;
mod shared;
pub mod state;
mod statement;
mod unseen;
mod words;

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::recall::{self, Embedder};
use crate::store::{Corpus, Id, Memory, Source, Store, Time};
use cyx_core::config::Paths;
use cyx_core::failure::WORD_PUNCTUATION;
use cyx_core::log::LogError;
use cyx_core::redact::Redactor;
use cyx_core::text::{cosine, printable, terms};

pub use block::Blocks;
use directive::Directive;
pub use facts::Added;
pub use proposal::Proposal;
use quotation::Said;
pub(crate) use rules::PROMOTED_AT;
pub use rules::{is_broken_by_command, is_broken_by_path};
pub(crate) use statement::Statement;
pub use statement::guess_kind;

const MAX_TEXT_LEN: usize = 4000;

/// How close two texts are in meaning, up to 1.
type Similarity<'a> = &'a dyn Fn(&str, &str) -> f32;

/// The memories that apply in one project: its own, its team's and the person's.
pub struct Memories<'a> {
    pub store: &'a Store,
    pub paths: &'a Paths,
    pub project: &'a str,
    pub embedder: Option<&'a Embedder>,
}

impl Memories<'_> {
    fn root(&self) -> &Path {
        Path::new(self.project)
    }

    /// Zero without the search model.
    fn similarity(&self, one: &str, other: &str) -> f32 {
        let vector = |text| self.embedder?.embed(text).or_warn("cannot compare memories by their meaning");
        vector(one).zip(vector(other)).map_or(0.0, |(one, other)| cosine(&one, &other))
    }

    /// Those related to the query, best first, with their scores.
    pub fn search(&self, query: &str, as_of: Option<Time>, limit: usize) -> Result<Vec<(Memory, f32)>> {
        let hits =
            recall::most_relevant(self.store, Corpus::Memories(self.project, as_of), query, self.embedder, limit)?;
        hits.into_iter().map(|(id, score)| Ok((self.get(Id(id))?, score))).collect()
    }

    pub fn get(&self, id: Id) -> Result<Memory> {
        self.store.memory(id)?.with_context(|| format!("there is no memory {id}; `cyx memory list` shows them"))
    }

    /// None if it is superseded or another project's, as one that a model names may be.
    fn current_in_project(&self, id: Id) -> Result<Option<Memory>> {
        let is_here = |memory: &Memory| memory.project.as_ref().is_none_or(|project| project == self.project);
        Ok(self.store.memory(id)?.filter(|memory| memory.until.is_none() && is_here(memory)))
    }

    /// Erases it, with every earlier wording of it, and returns all that were erased.
    pub fn forget(&self, id: Id) -> Result<Vec<Memory>> {
        let mut erased = vec![self.get(id)?];
        if erased[0].source == Source::Shared {
            self.unshare(&erased[0])?;
        }
        self.store.atomically(|| {
            let mut at = 0;
            while let Some(memory) = erased.get(at).cloned() {
                self.store.delete_memory(memory.id)?;
                self.store.delete_dreams_containing(serde_json::to_string(&memory.text)?.trim_matches('"'))?;
                let directive = Directive::of(&memory.text);
                let earlier = self.store.superseded_by(memory.id)?.into_iter();
                let is_earlier_wording = |old: &Memory| {
                    Statement::of(&old.text).is_covered_by(&memory.text)
                        || Directive::of(&old.text).is_same(&directive, &|_, _| 0.0)
                };
                erased.extend(earlier.filter(is_earlier_wording));
                at += 1;
            }
            self.store.rebuild_words(Corpus::AllMemories)
        })?;
        self.store.truncate_wal().map(|()| erased)
    }
}

/// On one line, without secrets and private text, and with the `#tags` in the text among its tags.
pub(crate) fn sanitized(mut memory: Memory, redactor: &mut Redactor) -> Result<Memory> {
    ensure!(memory.text.len() <= MAX_TEXT_LEN, "a memory may have {MAX_TEXT_LEN} bytes; make several short ones");
    redactor.learn_private(&memory.text);
    let mut clean = |text: &str| printable(&redactor.scrub(text).split_whitespace().collect::<Vec<_>>().join(" "));
    memory.text = clean(&memory.text);
    let parts = [&mut memory.subject, &mut memory.predicate, &mut memory.object];
    for part in parts.into_iter().chain([&mut memory.forbids_command, &mut memory.forbids_path]) {
        *part = part.as_deref().map(&mut clean).filter(|part| !part.is_empty());
    }
    let marked = memory.text.split(' ').filter_map(|word| word.trim_end_matches(WORD_PUNCTUATION).strip_prefix('#'));
    memory.tags.extend(marked.filter(|tag| tag.starts_with(char::is_alphabetic)).map(String::from));
    let tags = memory.tags.iter().map(|tag| clean(tag).trim_start_matches('#').replace(' ', "-").to_lowercase());
    memory.tags = tags.filter(|tag| !tag.is_empty()).collect::<std::collections::BTreeSet<_>>().into_iter().collect();
    let public_text =
        memory.text.replace(cyx_core::redact::PRIVATE_MASK, "").replace(cyx_core::redact::PLACEHOLDER, "");
    ensure!(
        !terms(&public_text).is_empty(),
        "that leaves nothing to remember, since secrets and private text are never stored"
    );
    memory.since = Some(memory.since).filter(|since| since.0 > 0).unwrap_or_else(Time::now);
    Ok(memory)
}
