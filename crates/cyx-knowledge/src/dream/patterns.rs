//! Merges duplicate learned patterns, and tests the person's own.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::{Change, Dream};
use crate::learn::{LearnedPatterns, Stage, covering_regex};
use cyx_core::config::Paths;
use cyx_engine::diagnose;
use cyx_engine::pattern::{Pattern, PatternDir, Sources, Tier};

const MAX_EXAMPLES: usize = 4;

struct PatternFile {
    stage: Stage,
    pattern: Pattern,
    file: PathBuf,
    is_changed: bool,
}

/// An approved pattern is never widened, since nobody has reviewed the wider one.
pub(crate) fn merge(paths: &Paths, dream: &mut Dream) -> Result<()> {
    let mut kept = Vec::<PatternFile>::new();
    for stage in [Stage::Approved, Stage::Pending] {
        let all = LearnedPatterns(paths).read(stage).0;
        // A file into which the person has put several is theirs to arrange.
        for (pattern, file) in all.iter().filter(|(_, file)| all.iter().filter(|(_, other)| other == file).count() == 1)
        {
            let wider = |target: &PatternFile| {
                let rest = |it: &Pattern| {
                    serde_json::json!([
                        it.fixes,
                        it.lets,
                        it.when.exit,
                        it.when.unless,
                        it.when.command,
                        it.when.condition
                    ])
                };
                let regex =
                    covering_regex(&target.pattern, pattern).filter(|_| rest(&target.pattern) == rest(pattern))?;
                (target.stage == Stage::Pending || regex == target.pattern.when.output[0]).then_some(regex)
            };
            let Some((target, regex)) = kept.iter_mut().find_map(|target| wider(target).map(|regex| (target, regex)))
            else {
                kept.push(PatternFile { stage, pattern: pattern.clone(), file: file.clone(), is_changed: false });
                continue;
            };
            if regex != target.pattern.when.output[0] {
                target.pattern.when.output.0 = vec![regex];
                target.pattern.examples.extend(pattern.examples.iter().cloned());
                target.pattern.examples.truncate(MAX_EXAMPLES);
                target.is_changed = true;
            }
            dream.done.push(format!("Merged {} into {}.", pattern.id, target.pattern.id));
            dream.journal.push(Change::File {
                before: Some(fs::read_to_string(file)?),
                path: file.clone(),
                after: None,
            });
        }
    }
    for PatternFile { pattern, file, .. } in kept.into_iter().filter(|target| target.is_changed) {
        let before = fs::read_to_string(&file)?;
        let after = serde_saphyr::to_string(&[pattern])?;
        // Written before its duplicates are removed.
        dream.journal.insert(0, Change::File { path: file, before: Some(before), after: Some(after) });
    }
    Ok(())
}

pub(crate) fn check(paths: &Paths) -> Vec<String> {
    let folders = [paths.user_patterns(), paths.learned(Stage::Approved.name())];
    let sources =
        Sources { dirs: folders.map(|folder| PatternDir::at(&folder, Tier::User)).into(), ..Sources::default() };
    diagnose::test(sources, |entry| entry.tier == Tier::User).failures
}
