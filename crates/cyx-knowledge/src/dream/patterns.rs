//! Merges duplicate learned patterns, and tests the person's own.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;

use super::{Change, Dream};
use crate::learn::{LearnedPatterns, SPACE, Stage, covering_regex};
use cyx_core::config::Paths;
use cyx_engine::diagnose;
use cyx_engine::pattern::{Pattern, PatternDir, Sources, Tier};

const MAX_EXAMPLES: usize = 4;
/// A pattern is compared with at most this many, so that the time grows no faster than their number.
const MAX_COMPARED: usize = 200;
/// An example is tried against every pattern beside it, so more files than this are tested in batches. In the order of
/// their names, those of one program are together.
const MAX_TESTED_TOGETHER: usize = 200;

struct PatternFile {
    stage: Stage,
    pattern: Pattern,
    file: PathBuf,
    is_changed: bool,
}

/// The patterns that stay, indexed so that a new one is compared with few of them.
#[derive(Default)]
struct Kept {
    files: Vec<PatternFile>,
    /// Only patterns that are the same but for the words of their regex can merge. Each such group has a number.
    groups: HashMap<String, usize>,
    by_regex: HashMap<(usize, String), usize>,
    /// By group, place in the regex, and word.
    by_word: HashMap<(usize, usize, String), Vec<usize>>,
}

impl Kept {
    fn group_of(&mut self, pattern: &Pattern, regex: &str) -> usize {
        let Pattern { when, fixes, lets, .. } = pattern;
        let length = regex.split(SPACE).count();
        let rest =
            json!([length, fixes, lets, when.program, when.also, when.exit, when.unless, when.command, when.condition]);
        let next = self.groups.len();
        *self.groups.entry(rest.to_string()).or_insert(next)
    }

    fn index(&mut self, at: usize, group: usize, regex: &str) {
        self.by_regex.entry((group, regex.into())).or_insert(at);
        for (place, word) in regex.split(SPACE).enumerate() {
            self.by_word.entry((group, place, word.into())).or_default().push(at);
        }
    }

    /// The first that covers the pattern, or may be widened to, and the regex that covers both.
    fn find_cover(&self, pattern: &Pattern, group: usize, regex: &str) -> Option<(usize, String)> {
        let sharing = |(place, word): (usize, &str)| {
            self.by_word.get(&(group, place, word.into())).map_or(&[][..], Vec::as_slice)
        };
        let mut lists: Vec<_> = regex.split(SPACE).enumerate().map(sharing).collect();
        // At most a third of the words may differ, so of any one more than that, one is shared. The rarest will do.
        lists.sort_by_key(|list| list.len());
        lists.truncate(lists.len() / 3 + 1);
        let same = self.by_regex.get(&(group, regex.into()));
        let candidates: BTreeSet<_> = lists.into_iter().flatten().take(MAX_COMPARED).chain(same).collect();
        candidates.into_iter().find_map(|&at| {
            let target = &self.files[at];
            let wider = covering_regex(&target.pattern, pattern)?;
            (target.stage == Stage::Pending || wider == target.pattern.when.output[0]).then_some((at, wider))
        })
    }
}

/// An approved pattern is never widened, since nobody has reviewed the wider one.
pub(crate) fn merge(paths: &Paths, dream: &mut Dream) -> Result<()> {
    let mut kept = Kept::default();
    for stage in [Stage::Approved, Stage::Pending] {
        let all = LearnedPatterns(paths).read(stage).0;
        for of_one_file in all.chunk_by(|(_, one), (_, other)| one == other) {
            // A file into which the person has put several is theirs to arrange.
            let [(pattern, file)] = of_one_file else { continue };
            let [own_regex] = &*pattern.when.output else { continue };
            let group = kept.group_of(pattern, own_regex);
            let Some((at, regex)) = kept.find_cover(pattern, group, own_regex) else {
                kept.index(kept.files.len(), group, own_regex);
                kept.files.push(PatternFile { stage, pattern: pattern.clone(), file: file.clone(), is_changed: false });
                continue;
            };
            if regex != kept.files[at].pattern.when.output[0] {
                kept.index(at, group, &regex);
                let target = &mut kept.files[at];
                target.pattern.when.output.0 = vec![regex];
                target.pattern.examples.extend(pattern.examples.iter().cloned());
                target.pattern.examples.truncate(MAX_EXAMPLES);
                target.is_changed = true;
            }
            dream.done.push(format!("Merged {} into {}.", pattern.id, kept.files[at].pattern.id));
            dream.journal.push(Change::File {
                before: Some(fs::read_to_string(file)?),
                path: file.clone(),
                after: None,
            });
        }
    }
    let mut widened = Vec::new();
    for PatternFile { pattern, file, .. } in kept.files.into_iter().filter(|target| target.is_changed) {
        let before = fs::read_to_string(&file)?;
        let after = serde_saphyr::to_string(&[pattern])?;
        widened.push(Change::File { path: file, before: Some(before), after: Some(after) });
    }
    // Written before their duplicates are removed.
    dream.journal.splice(..0, widened);
    Ok(())
}

pub(crate) fn check(paths: &Paths) -> Vec<String> {
    let folders = [paths.user_patterns(), paths.learned(Stage::Approved.name())];
    let folders = folders.map(|folder| PatternDir::at(&folder, Tier::User));
    let test = |dirs| diagnose::test(Sources { dirs, ..Sources::default() }, |entry| entry.tier == Tier::User).failures;
    let files: Vec<_> = folders.iter().flat_map(PatternDir::files).collect();
    if files.len() <= MAX_TESTED_TOGETHER {
        return test(folders.to_vec());
    }
    let batches = files.chunks(MAX_TESTED_TOGETHER);
    let failures = batches.flat_map(|batch| test(batch.iter().map(|file| PatternDir::at(file, Tier::User)).collect()));
    folders.iter().filter_map(PatternDir::overflow_warning).chain(failures).collect()
}
