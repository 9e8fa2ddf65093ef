//! A pattern that waits for the person: what they are shown of it, and dropping steps from its fix.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use regex::Regex;

use super::past_fix::{risk_of_remedy, split_steps};
use super::{LearnedPatterns, Stage};
use crate::store::Store;
use cyx_core::failure::{Fix, Lesson, Solution};
use cyx_core::log::LogError;
use cyx_engine::context::Context;
use cyx_engine::diagnose;
use cyx_engine::pattern::{Example, Pattern};

/// What the shell does not see of a template.
const TEMPLATE_TAGS: &str = r"(?s)\{% raw %\}.*?\{% endraw %\}|\{\{(?:'(?:[^'\\]|\\.)*'|.)*?\}\}";

#[derive(Clone)]
pub struct PendingPattern {
    /// Without the steps that were dropped.
    pub pattern: Pattern,
    pub file: PathBuf,
    /// Tells whether the file still holds what the person saw.
    pub fingerprint: String,
    home: String,
    /// For each step in the file, whether it is still there.
    kept: Vec<bool>,
}

/// A learned fix, as its latest example gets it.
pub struct Steps {
    pub remedies: Vec<String>,
    pub retry: String,
    /// The retry is the failed command as it was.
    pub is_plain_retry: bool,
}

/// What came of the lessons that one success closed.
#[derive(Default)]
pub struct Learned {
    pub pending: Vec<PendingPattern>,
    /// Why a lesson made no pattern, where the person can do something about it.
    pub problem: Option<String>,
    pub solutions: Vec<Solution>,
    /// The last pattern that was written.
    pub draft: Option<Pattern>,
}

impl Learned {
    /// `source` says who fixed the failure.
    pub fn from_lessons<'a>(
        learned: &LearnedPatterns<'_>,
        lessons: impl IntoIterator<Item = &'a Lesson>,
        source: &str,
    ) -> Self {
        let mut all = Self::default();
        for outcome in lessons.into_iter().map(|lesson| learned.learn_from(lesson, source)) {
            match outcome.draft.as_ref().and_then(|draft| PendingPattern::find(learned, &draft.id)) {
                Some(pending) => {
                    all.pending.retain(|other| other.file != pending.file);
                    all.pending.push(pending);
                }
                None => all.problem = all.problem.or(outcome.notice),
            }
            all.draft = outcome.draft.or(all.draft);
            all.solutions.extend(outcome.solution);
        }
        all
    }

    /// How a notice begins. A pattern has several examples once a second lesson has widened it.
    pub fn verb(&self) -> &'static str {
        if self.pending.iter().all(|it| it.pattern.examples.len() > 1) { "Refined" } else { "Learned" }
    }
}

impl PendingPattern {
    pub fn new(learned: &LearnedPatterns<'_>, pattern: Pattern, file: PathBuf) -> Self {
        let kept = vec![true; template_steps(&pattern).map_or(0, |steps| steps.len())];
        let fingerprint = super::fingerprint(&pattern);
        Self { pattern, file, fingerprint, home: learned.0.home.to_string_lossy().into_owned(), kept }
    }

    pub fn find(learned: &LearnedPatterns<'_>, id: &str) -> Option<Self> {
        let (pattern, file) = learned.read(Stage::Pending).0.into_iter().find(|(pattern, _)| pattern.id == id)?;
        Some(Self::new(learned, pattern, file))
    }

    /// None unless it is one chain of commands that its example shows in full, as a lesson makes it.
    pub fn steps(&self) -> Option<Steps> {
        let example = self.pattern.examples.last()?;
        let fix = self.at_own_home(example.fix.as_ref()?);
        let mut remedies: Vec<_> = split_steps(&fix).into_iter().map(|span| fix[span].to_owned()).collect();
        let count = template_steps(&self.pattern)?.len();
        // The retry of `cd app && make` is that whole line, and the steps go inside it.
        let command = self.at_own_home(&example.command);
        let typed: Vec<_> = split_steps(&command).into_iter().map(|span| &command[span]).collect();
        if !(count..count + typed.len()).contains(&remedies.len()) {
            return None;
        }
        let before = remedies.iter().zip(&typed).take(remedies.len() - count).take_while(|(a, b)| a == *b).count();
        let own: Vec<_> = remedies.drain(before..before + count - 1).collect();
        let retry = remedies.join(" && ");
        Some(Steps { remedies: own, is_plain_retry: retry == command, retry })
    }

    /// The fix for its latest example, with the risk that it has until somebody vouches for it.
    pub fn fix(&self, context: &Context) -> Option<Fix> {
        let example = self.pattern.examples.last()?;
        let line = self.at_own_home(example.fix.as_ref()?);
        let risk = risk_of_remedy(&line, &self.at_own_home(&example.command), context);
        Some(Fix { command: Some(line), ..risk })
    }

    /// An example has a made-up home folder.
    fn at_own_home(&self, text: &str) -> String {
        let made_up = diagnose::at_example_home(&self.home, &self.home);
        text.replace(&format!("{made_up}/"), &format!("{}/", self.home.trim_end_matches('/')))
    }

    /// `numbers` count from 1, as [`Steps::remedies`] are listed. No file changes until [`Self::save`].
    pub fn drop_steps(&mut self, numbers: &BTreeSet<usize>) -> Result<()> {
        let steps = template_steps(&self.pattern).filter(|_| self.steps().is_some());
        let steps = steps.context("its fix is no plain chain of steps; edit it instead")?;
        if let Some(number) = numbers.iter().find(|number| !(1..steps.len()).contains(number)) {
            anyhow::bail!("there is no step {number}");
        }
        let left: Vec<_> = (1..).zip(steps).filter(|(number, _)| !numbers.contains(number)).map(|it| it.1).collect();
        ensure!(left != ["{{ command }}"], "only the retry would be left; reject it instead");

        let mut shorter = Pattern { examples: Vec::new(), ..self.pattern.clone() };
        shorter.fixes[0].run = Some(left.join(" && "));
        for example in &self.pattern.examples {
            let tried = diagnose::with_example(shorter, Example { fix: None, ..example.clone() });
            let tried = tried.filter(|it| it.examples.last().is_some_and(|example| example.fix.is_some()));
            shorter = tried.with_context(|| format!("`{}` would get no fix; edit it instead", example.command))?;
        }
        self.pattern = shorter;
        for (number, is_kept) in (1..).zip(self.kept.iter_mut().filter(|is_kept| **is_kept)) {
            *is_kept = !numbers.contains(&number);
        }
        Ok(())
    }

    /// Whether its file still holds what was read from it. Another terminal may have refined it since.
    pub fn is_current(&self, learned: &LearnedPatterns<'_>) -> bool {
        Self::find(learned, &self.pattern.id).is_some_and(|now| now.fingerprint == self.fingerprint)
    }

    /// Writes it without the dropped steps, and takes them out of recall too, which would go on showing them.
    pub fn save(&self, learned: &LearnedPatterns<'_>) -> Result<()> {
        if !self.kept.contains(&false) {
            return Ok(());
        }
        let id = &self.pattern.id;
        ensure!(self.file == learned.file(Stage::Pending, id), "{id} is in a file that cyx did not write; edit it");
        learned.write(Stage::Pending, &self.pattern)?;
        let shorten = |solution: &Solution| {
            let steps = split_steps(&solution.remedy);
            let around = split_steps(&solution.command).len().saturating_sub(1);
            let is_kept = self.kept.iter().chain(std::iter::repeat(&true));
            let left = steps.iter().zip(is_kept).filter(|it| *it.1).map(|(span, _)| &solution.remedy[span.clone()]);
            (steps.len() == self.kept.len() + around).then(|| left.collect::<Vec<_>>().join(" && "))
        };
        Store::open(learned.0)
            .and_then(|store| store.edit_remedies_of(id, shorten))
            .or_warn("cannot take dropped steps out of recall");
        Ok(())
    }

    pub fn approve(&self, learned: &LearnedPatterns<'_>) -> Result<()> {
        self.save(learned)?;
        // Saving a shorter fix gives the file another fingerprint.
        let shown = (!self.kept.contains(&false)).then_some(&*self.fingerprint);
        learned.move_to_stage(&self.pattern.id, shown, &self.file, Stage::Approved)
    }
}

/// The last is the retry. None for a pattern with more to it than one command line.
fn template_steps(pattern: &Pattern) -> Option<Vec<&str>> {
    let [fix] = &pattern.fixes[..] else { return None };
    let run = fix.run.as_deref().filter(|_| fix.fish.is_none() && fix.advice.is_none())?;
    let tags = Regex::new(TEMPLATE_TAGS).ok()?;
    let masked = tags.replace_all(run, |tag: &regex::Captures<'_>| "x".repeat(tag[0].len()));
    let steps: Vec<_> = split_steps(&masked).into_iter().map(|span| &run[span]).collect();
    (!masked.contains("{%") && steps.last()?.starts_with("{{ command")).then_some(steps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use cyx_engine::pattern::FixTemplate;

    #[test]
    fn a_template_is_split_only_at_the_shells_own_ands() {
        let steps = [
            "echo 'a && b'",
            "(cd {{ v1 }} && make)",
            "a || b",
            "put {{ v1 ~ '}} && ' }}",
            "{% raw %}jq '{{ && '{% endraw %}",
            "{{ command.append('&&') }}",
        ];
        let fixes = vec![FixTemplate { run: Some(steps.join(" && ")), ..FixTemplate::default() }];
        assert_eq!(template_steps(&Pattern { fixes, ..Pattern::default() }).unwrap(), steps);
    }
}
