//! The JSON of `codexfi export`.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::{Importer, json, text, time};
use crate::memory::guess_kind;
use crate::store::{Kind, Memory};

/// Facts go in by this many to a transaction, so that other terminals do not wait for the whole file.
const BATCH_SIZE: usize = 200;
/// Between batches. A process that waits for the lock tries again only every 100 ms.
const PAUSE: Duration = Duration::from_millis(110);

fn kind(name: &str, fact: &str) -> Kind {
    match name {
        "project-brief" | "architecture" | "architecture-pattern" | "product-context" | "learned-pattern" => {
            Kind::Architecture
        }
        "tech-context" | "project-config" => Kind::Setup,
        "session-summary" | "progress" | "active-context" | "conversation" => Kind::Progress,
        "error-solution" => Kind::ErrorSolution,
        "preference" => Kind::Preference,
        _ => guess_kind(fact),
    }
}

impl Importer<'_> {
    pub fn codexfi(&mut self, file: &Path) -> Result<()> {
        const HINT: &str = "make one with `codexfi export --format json`";
        ensure!(
            file.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("csv")),
            "cyx reads the JSON export; {HINT}"
        );
        let export = json(file)?;
        let entries =
            export.as_array().with_context(|| format!("{} is no list of memories; {HINT}", file.display()))?;
        // Oldest first, so that a later fact supersedes an earlier one.
        let entries: Vec<_> = (1..).zip(entries).collect::<Vec<_>>().into_iter().rev().collect();
        let store = self.memories.store;
        for batch in entries.chunks(BATCH_SIZE) {
            store.atomically(|| {
                for (number, entry) in batch {
                    let is_new = text(&entry["memory"]).context("it has no `memory` text").and_then(|fact| {
                        let name = text(&entry["metadata"]["type"]).unwrap_or_default();
                        let kind = kind(name, fact);
                        let since = time(&entry["updated_at"]).max(time(&entry["created_at"]));
                        let is_global = text(&entry["user_id"]).is_some_and(|scope| scope.contains("_user_"));
                        self.remember(Memory { text: fact.into(), kind, since, ..Memory::default() }, is_global)
                    });
                    self.count(
                        "memories",
                        &text(&entry["id"]).map_or_else(|| format!("entry {number}"), String::from),
                        is_new,
                    );
                }
                Ok(())
            })?;
            std::thread::sleep(if batch.len() == BATCH_SIZE { PAUSE } else { Duration::ZERO });
        }
        Ok(())
    }
}
