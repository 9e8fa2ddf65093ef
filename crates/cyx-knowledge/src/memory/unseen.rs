//! Tells the person, once, what extraction has kept in the background.

use anyhow::Result;

use super::Memories;
use crate::store::{Kind, Memory, Source};
use cyx_core::text::clipped;

const MAX_SHOWN: usize = 5;
const MAX_SHOWN_LEN: usize = 160;

impl Memories<'_> {
    /// What extraction has kept since the last call, as lines for the person.
    pub fn take_unseen(&self) -> Result<Vec<String>> {
        // Most turns have nothing to show, and need not wait for a lock to find that out.
        if self.store.unseen_memories(self.project)?.is_empty() {
            return Ok(Vec::new());
        }
        self.store.atomically(|| {
            let mut lines = Vec::new();
            for mut memory in self.store.unseen_memories(self.project)? {
                memory.is_unseen = false;
                self.store.save_memory(&mut memory)?;
                if memory.until.is_none() {
                    lines.push(kept_line(&memory, self.store.superseded_by(memory.id)?.pop()));
                }
            }
            let more = lines.drain(..lines.len().saturating_sub(MAX_SHOWN)).count();
            let rest = if more > 0 { format!("`cyx memory` lists {more} more. ") } else { String::new() };
            lines.extend((!lines.is_empty()).then(|| format!("{rest}`cyx memory forget ID` erases one.")));
            Ok(lines)
        })
    }
}

fn kept_line(memory: &Memory, replaced: Option<Memory>) -> String {
    let remark = match memory {
        Memory { promoted: true, .. } => ", a rule in every prompt",
        Memory { kind: Kind::Correction, .. } => ", a rule",
        Memory { source: Source::Agent, .. } => ", unconfirmed",
        _ => "",
    };
    let replaced = replaced.map(|old| format!(" (in place of {}: {})", old.id, clipped(&old.text, MAX_SHOWN_LEN)));
    format!(
        "Remembered {}{remark}: {}{}",
        memory.id,
        clipped(&memory.text, MAX_SHOWN_LEN),
        replaced.unwrap_or_default()
    )
}
