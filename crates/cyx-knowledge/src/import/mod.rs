//! Brings in what other tools have stored. It only reads them, and what is here already is not added again.

mod codexfi;
mod cyxcode;
mod javascript;
mod patterns;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::memory::Memories;
use crate::store::{Kind, Memory, Source, Time};
use cyx_core::config::read_text;
use cyx_core::redact::Redactor;
use cyx_core::text::json::non_empty as text;

const MAX_FILE_BYTES: u64 = 64 * 1024 * 1024;

#[derive(Default, Serialize)]
pub struct Outcome {
    /// How many of each kind of thing are new.
    pub imported: BTreeMap<&'static str, usize>,
    pub already_here: usize,
    pub skipped: Vec<Skipped>,
}

#[derive(Serialize)]
pub struct Skipped {
    pub entry: String,
    pub reason: String,
}

pub struct Importer<'a> {
    pub outcome: Outcome,
    memories: Memories<'a>,
    redactor: Redactor,
}

fn json(file: &Path) -> Result<Value> {
    let text = read_text(file, MAX_FILE_BYTES).with_context(|| format!("cannot read {}", file.display()))?;
    serde_json::from_str(&text).with_context(|| format!("{} is not JSON", file.display()))
}

fn time(value: &Value) -> Time {
    text(value).and_then(|text| text.parse().ok()).unwrap_or_default()
}

impl<'a> Importer<'a> {
    pub fn new(memories: Memories<'a>, redactor: Redactor) -> Self {
        Self { outcome: Outcome::default(), memories, redactor }
    }

    /// `is_new` is false for an entry that was imported before, and an error for one that is skipped.
    fn count(&mut self, kind: &'static str, entry: &str, is_new: Result<bool>) {
        match is_new {
            Ok(true) => *self.outcome.imported.entry(kind).or_default() += 1,
            Ok(false) => self.outcome.already_here += 1,
            Err(why) => {
                let [entry, reason] = [entry, &format!("{why:#}")].map(|text| self.redactor.scrub(text));
                self.outcome.skipped.push(Skipped { entry, reason });
            }
        }
    }

    fn remember(&mut self, memory: Memory, is_global: bool) -> Result<bool> {
        let project = (!is_global).then(|| self.memories.project.to_owned());
        let hash = Sha256::digest(serde_json::to_vec(&(&project, &memory.text, memory.strength))?);
        let memory = Memory { project, source: Source::Import, ..memory };
        let store = self.memories.store;
        // Before the hash is stored, so that a refused entry is reported again by the next import.
        let memory = crate::memory::sanitized(memory, &mut self.redactor)?;
        store.atomically(|| match memory.kind {
            _ if !store.claim_import(&hash)? => Ok(false),
            Kind::Correction => Ok(!self.memories.correct(memory, None, &mut self.redactor)?.is_repeat),
            _ => Ok(!self.memories.add(memory, None, &mut self.redactor)?.is_repeat),
        })
    }
}
