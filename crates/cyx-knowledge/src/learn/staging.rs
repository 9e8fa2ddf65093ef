//! Moves a learned pattern's file between stages, taking no other pattern along and overwriting none.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::{LearnedPatterns, Stage, fingerprint};
use crate::store::Store;
use cyx_core::config::make_private_folder;
use cyx_core::log::LogError;
use cyx_engine::pattern::{PatternDir, Tier};

impl LearnedPatterns<'_> {
    /// The text of a file that holds this pattern and nothing else. With `shown`, it must have that fingerprint.
    pub fn read_alone(&self, id: &str, shown: Option<&str>, file: &Path) -> Result<Vec<u8>> {
        let read = || fs::read(file).with_context(|| format!("cannot read {}", file.display()));
        let content = read()?;
        let (entries, problems) = PatternDir::at(file, Tier::User).read();
        ensure!(entries.len() + problems.len() <= 1, holds_more(file, id));
        let is_same = entries
            .first()
            .is_some_and(|entry| *entry.id == *id && shown.is_none_or(|shown| fingerprint(&entry.pattern()) == shown));
        ensure!(is_same && read()? == content, has_changed(id));
        Ok(content)
    }

    /// With `shown`, only if the pattern still has that fingerprint.
    pub fn move_to_stage(&self, id: &str, shown: Option<&str>, file: &Path, stage: Stage) -> Result<()> {
        let folder = self.0.learned(stage.name());
        let target = self.file(stage, id);
        if let Some(problem) =
            PatternDir::at(&folder, Tier::User).overflow_warning().filter(|_| stage == Stage::Approved)
        {
            bail!("{id} is not approved. {problem}");
        }
        let content = self.read_alone(id, shown, file)?;
        ensure_no_others(&target, id)?;
        let is_moved = make_private_folder(&folder)
            .and_then(|()| rename_if_unchanged(file, &content, &target))
            .with_context(|| format!("cannot write {}", target.display()))?;
        ensure!(is_moved, has_changed(id));
        if stage == Stage::Rejected {
            // Or recall would go on showing the same remedy. The rejection holds without the database.
            Store::open(self.0)
                .and_then(|store| store.delete_lessons_of(id))
                .or_warn("cannot remove a rejected pattern from recall");
        }
        Ok(())
    }
}

/// Fails if to overwrite the file would lose another pattern than `id`.
pub(super) fn ensure_no_others(file: &Path, id: &str) -> Result<()> {
    let has_others = file.exists() && PatternDir::at(file, Tier::User).read().0.iter().any(|entry| *entry.id != *id);
    ensure!(!has_others, holds_more(file, id));
    Ok(())
}

fn holds_more(file: &Path, id: &str) -> String {
    format!("{} holds more than {id}; give each pattern a file of its own", file.display())
}

pub(super) fn has_changed(id: &str) -> String {
    format!("{id} has changed since it was shown; read it again")
}

/// A shell may replace the file with a refined pattern at any time, so it is compared under a name of this process's own.
fn rename_if_unchanged(file: &Path, content: &[u8], target: &Path) -> std::io::Result<bool> {
    let aside = file.with_extension(format!("moving-{}", std::process::id()));
    fs::rename(file, &aside)?;
    let moved = match fs::read(&aside) {
        Ok(now) if now == content => fs::rename(&aside, target).map(|()| true),
        other => other.map(|_| false),
    };
    if !matches!(moved, Ok(true)) {
        fs::rename(&aside, file)?;
    }
    moved
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_was_replaced_after_it_was_read_stays_where_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("pending.yaml");
        let target = folder.path().join("approved.yaml");
        fs::write(&file, "refined").unwrap();
        fs::write(&target, "earlier").unwrap();
        assert!(!rename_if_unchanged(&file, b"shown", &target).unwrap());
        assert_eq!([&file, &target].map(|it| fs::read_to_string(it).unwrap()), ["refined", "earlier"]);
        assert!(rename_if_unchanged(&file, b"refined", &target).unwrap());
        assert_eq!(fs::read_to_string(&target).unwrap(), "refined");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
