//! Approving or rejecting exactly the pattern that the person was shown, and undoing that.

use std::path::PathBuf;
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use super::{LearnedPatterns, Stage};
use crate::store::{Solved, Store};
use cyx_core::config::replace_file;
use cyx_core::log::LogError;
use cyx_core::text::hex;
use cyx_engine::pattern::Pattern;

/// Tells one version of a pattern from every other.
pub fn fingerprint(pattern: &Pattern) -> String {
    hex(&Sha256::digest(serde_json::to_vec(pattern).unwrap_or_default()))
}

/// What a decision overwrote or deleted, for [`LearnedPatterns::undo`] to put back.
#[derive(Default)]
pub struct Displaced {
    /// The file of an earlier version, as when an approved pattern was refined.
    earlier_version: Option<Vec<u8>>,
    /// What recall held of a pattern that was rejected, by signature.
    lessons: Vec<(String, Solved)>,
}

impl LearnedPatterns<'_> {
    /// Moves a pending pattern to `stage`, unless it has changed since it had the fingerprint `shown`.
    pub fn decide(&self, id: &str, shown: &str, stage: Stage) -> Result<Displaced> {
        let file = self.file_as_shown(Stage::Pending, id, shown)?;
        let target = self.file(stage, id);
        let earlier_version = match fs::read(&target) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            read => Some(read.with_context(|| format!("cannot read {}", target.display()))?),
        };
        let lessons = (stage == Stage::Rejected).then(|| Store::open(self.0)?.lessons_of(id));
        let lessons = lessons.and_then(|it| it.or_warn("cannot read a pattern's lessons")).unwrap_or_default();
        self.move_to_stage(id, Some(shown), &file, stage).map(|()| Displaced { earlier_version, lessons })
    }

    /// Makes a pattern pending again.
    pub fn undo(&self, id: &str, shown: &str, stage: Stage, displaced: &Displaced) -> Result<()> {
        let file = self.file_as_shown(stage, id, shown)?;
        ensure!(!self.file(Stage::Pending, id).exists(), "a newer version of {id} is pending; decide on that first");
        self.move_to_stage(id, Some(shown), &file, Stage::Pending)?;
        if let Some(content) = &displaced.earlier_version {
            replace_file(&file, content).with_context(|| format!("cannot write {}", file.display()))?;
        }
        let restore = |(signature, solved): &(String, Solved)| Store::open(self.0)?.restore_solved(signature, solved);
        displaced.lessons.iter().try_for_each(restore).or_warn("cannot put a pattern's lessons back in recall");
        Ok(())
    }

    fn file_as_shown(&self, stage: Stage, id: &str, shown: &str) -> Result<PathBuf> {
        let found = self.read(stage).0.into_iter().find(|(pattern, _)| pattern.id == id);
        let (pattern, file) = found.with_context(|| format!("{id} is no longer {}", stage.name()))?;
        ensure!(fingerprint(&pattern) == shown, super::staging::has_changed(id));
        Ok(file)
    }
}
