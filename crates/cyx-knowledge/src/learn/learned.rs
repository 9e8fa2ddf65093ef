//! Learned patterns: ordinary YAML files, in a folder for each stage of their review.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::builder::Reading;
use super::candidates::Candidates;
use super::error_regex::merge_regexes;
use super::generalise::CleanLesson;
use super::refine::{MAX_EXAMPLES, explains, refined};
use cyx_core::config::{Paths, replace_file};
use cyx_core::failure::{Lesson, Solution};
use cyx_core::log::LogError;
use cyx_core::redact::{PLACEHOLDER, Redactor};
use cyx_engine::pattern::{Pattern, PatternDir, Tier};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Pending,
    Approved,
    /// Kept so that it does not come back.
    Rejected,
    /// Its fix kept failing.
    Retired,
}

impl Stage {
    pub const ALL: [Self; 4] = [Self::Pending, Self::Approved, Self::Rejected, Self::Retired];

    pub fn name(self) -> &'static str {
        ["pending", "approved", "rejected", "retired"][self as usize]
    }
}

/// What came of a lesson.
#[derive(Default)]
pub struct LearnOutcome {
    /// For the person.
    pub notice: Option<String>,
    /// For recall, which also keeps what cannot be generalised.
    pub solution: Option<Solution>,
    /// The pattern that now waits for review.
    pub draft: Option<Pattern>,
}

pub struct LearnedPatterns<'a>(pub &'a Paths);

impl LearnedPatterns<'_> {
    pub fn file(&self, stage: Stage, id: &str) -> PathBuf {
        self.0.learned(stage.name()).join(format!("{}.yaml", id.trim_start_matches("learned/").replace('/', "-")))
    }

    /// Each with its file, and what is wrong with the files.
    pub fn read(&self, stage: Stage) -> (Vec<(Pattern, PathBuf)>, Vec<String>) {
        let (entries, problems) = PatternDir::at(&self.0.learned(stage.name()), Tier::User).read();
        (entries.iter().map(|entry| (entry.pattern().into_owned(), PathBuf::from(&*entry.file))).collect(), problems)
    }

    /// All, where no id is given.
    pub fn select(&self, stages: &[Stage], ids: &[String]) -> Result<Vec<(Pattern, PathBuf)>> {
        let all: Vec<_> = stages.iter().flat_map(|&stage| self.read(stage).0).collect();
        let named = |id: &String| {
            let found = all.iter().find(|(it, _)| it.id == *id || it.id.strip_prefix("learned/") == Some(id)).cloned();
            found.with_context(|| format!("no {} pattern is called {id}; see `cyx learn list`", stages[0].name()))
        };
        if ids.is_empty() { Ok(all) } else { ids.iter().map(named).collect() }
    }

    /// `source` says who fixed the failure.
    pub fn learn_from(&self, lesson: &Lesson, source: &str) -> LearnOutcome {
        let clean = CleanLesson::of(lesson, &Candidates(self.0));
        let solution = clean.as_ref().ok().map(|clean| clean.solution(source));
        match clean
            .and_then(|clean| Ok((clean.generalise(&Reading::default(), &self.0.home.to_string_lossy())?, clean)))
        {
            Ok((new, clean)) => self.learn(new, &clean, solution, source),
            Err(reason) => {
                tracing::debug!(kept_for_recall = solution.is_some(), "a lesson makes no pattern: {reason}");
                LearnOutcome { solution, ..LearnOutcome::default() }
            }
        }
    }

    fn learn(&self, mut new: Pattern, lesson: &CleanLesson, solution: Option<Solution>, source: &str) -> LearnOutcome {
        let solution_for =
            |id: &str| solution.clone().map(|solution| Solution { pattern: Some(id.into()), ..solution });
        new.examples[0].source = Some(format!("learned from {source}"));
        let all =
            Stage::ALL.into_iter().flat_map(|stage| self.read(stage).0.into_iter().map(move |(it, _)| (stage, it)));
        let all: Vec<_> = all.collect();
        // The same error with another remedy takes the place of one that nobody has looked at yet.
        let is_outdated = |(stage, old): &&(Stage, Pattern)| {
            *stage == Stage::Pending
                && old
                    .examples
                    .iter()
                    .all(|it| it.command == new.examples[0].command && it.output == new.examples[0].output)
        };
        let related: Vec<_> = all.iter().filter(|(_, old)| *old.when.program == *new.when.program).collect();
        let covers = |(stage, old): &&&(Stage, Pattern)| {
            let is_out_of_use = matches!(stage, Stage::Rejected | Stage::Retired);
            covering_regex(old, &new).is_some_and(|regex| is_out_of_use || regex == old.when.output[0])
                || explains(old, &new.examples[0])
        };
        if let Some((stage, old)) = related.iter().find(covers) {
            tracing::debug!("a lesson makes no pattern: {} covers it, and is {}", old.id, stage.name());
            let solution = solution_for(&old.id).filter(|_| *stage != Stage::Rejected);
            return LearnOutcome { solution, ..LearnOutcome::default() };
        }
        let mut in_use = related.iter().filter(|(stage, _)| matches!(stage, Stage::Pending | Stage::Approved));
        let home = self.0.home.to_string_lossy();
        let verb = match in_use.find_map(|(_, old)| widened(old, &new).or_else(|| refined(old, &new, lesson, &home))) {
            Some(refined) => {
                new = refined;
                "Refined"
            }
            None => {
                let mut ids = std::iter::once(new.id.clone()).chain((2..).map(|number| format!("{}-{number}", new.id)));
                let free = ids.find(|id| Stage::ALL.iter().all(|&stage| !self.file(stage, id).exists()));
                new.id = all.iter().find(is_outdated).map(|(_, old)| old.id.clone()).or(free).unwrap_or_default();
                "Learned"
            }
        };
        if let Some(problem) = PatternDir::at(&self.0.learned(Stage::Pending.name()), Tier::User).overflow_warning() {
            return LearnOutcome { notice: Some(format!("No pattern was drafted. {problem}")), solution, draft: None };
        }
        let notice =
            self.write(Stage::Pending, &new).map(|()| format!("{verb} {}; `cyx learn review` decides on it.", new.id));
        let notice = Some(notice.unwrap_or_else(|error| format!("{error:#}")));
        LearnOutcome { notice, solution: solution_for(&new.id), draft: Some(new) }
    }

    pub fn write(&self, stage: Stage, pattern: &Pattern) -> Result<()> {
        let file = self.file(stage, &pattern.id);
        super::staging::ensure_no_others(&file, &pattern.id)?;
        let text = serde_saphyr::to_string(&[Pattern { format: Some(1), ..pattern.clone() }])?;
        replace_file(&file, text.as_bytes()).with_context(|| format!("cannot write {}", file.display()))
    }

    pub fn erase_drafts(&self) -> Result<()> {
        Candidates(self.0).erase().context("cannot erase the steps that wait for a second sighting")?;
        let folder = self.0.learned(Stage::Pending.name());
        match fs::remove_dir_all(&folder) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(()),
            other => other.with_context(|| format!("cannot erase {}", folder.display())),
        }
    }

    /// Redacts the patterns that are not in use again, for what an earlier version missed. A secret becomes `<secret>`.
    pub(crate) fn redact_drafts(&self) {
        for stage in [Stage::Pending, Stage::Rejected, Stage::Retired] {
            for (mut pattern, _) in
                self.read(stage).0.into_iter().filter(|(it, file)| *file == self.file(stage, &it.id))
            {
                let mut redactor = Redactor::default();
                let mut is_changed = false;
                let examples = pattern
                    .examples
                    .iter_mut()
                    .flat_map(|it| [&mut it.command, &mut it.output].into_iter().chain(&mut it.fix));
                for text in examples.chain(pattern.fixes.iter_mut().filter_map(|fix| fix.run.as_mut())) {
                    let redacted = redactor.without_secrets(text);
                    if redacted != *text {
                        *text = redacted.replace(PLACEHOLDER, "<secret>");
                        is_changed = true;
                    }
                }
                // Tomorrow's run tries again.
                if is_changed {
                    self.write(stage, &pattern).or_warn("cannot redact a learned pattern");
                }
            }
        }
    }

    /// Returns whether it was an approved pattern.
    pub(crate) fn retire(&self, id: &str) -> bool {
        let found = self.read(Stage::Approved).0.into_iter().find(|(pattern, _)| pattern.id == id);
        found.is_some_and(|(_, file)| {
            self.move_to_stage(id, None, &file, Stage::Retired).or_warn("cannot retire a pattern").is_some()
        })
    }
}

/// `old`, with whatever the person has changed in it, and a regex that covers `new` too.
fn widened(old: &Pattern, new: &Pattern) -> Option<Pattern> {
    let mut widened = old.clone();
    widened.when.output.0 = vec![covering_regex(old, new)?];
    widened.examples.truncate(MAX_EXAMPLES - 1);
    widened.examples.extend(new.examples.iter().cloned());
    Some(widened)
}

/// The regex that covers both patterns, if they are the same but for a few words of it.
pub(crate) fn covering_regex(old: &Pattern, new: &Pattern) -> Option<String> {
    let has_same_fix = *old.when.program == *new.when.program
        && *old.when.also == *new.when.also
        && old.fixes.first()?.run == new.fixes.first()?.run;
    let ([one], [other]) = (&*old.when.output, &*new.when.output) else { return None };
    has_same_fix.then(|| merge_regexes(one, other))?
}
