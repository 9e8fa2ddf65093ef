//! Learns from the agent as from a person, once the command that it was called for works.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::{Done, Workshop};
use crate::agent::{Event, Front};
use crate::diagnose;
use crate::failure::{Deed, Failure, Solution};
use crate::learn::{Notebook, Stage, amended};
use crate::pattern::Library;

const SOURCE: &str = "the agent";

#[derive(Deserialize)]
pub struct Proposal {
    cause: String,
    regex: String,
}

impl Workshop {
    /// Returns what to tell the model.
    pub fn study_success(&mut self, line: &str, front: &mut dyn Front) -> String {
        if self.vault.for_storage(line) != line {
            self.episode = Default::default();
        }
        let mut told = String::new();
        for lesson in self.episode.worked(line, &self.state.cwd).iter().filter(|_| self.settings.learn) {
            let studied = Notebook(&self.paths).study(lesson, SOURCE);
            studied.notice.inspect(|text| front.show(Event::Notice(text)));
            self.deeds.extend(studied.solution.map(Deed::Solved));
            if let Some(draft) = studied.draft {
                told = format!(
                    "\n[cyx has drafted a pattern for the error. Cause: {} Regex: {} If you can do better, call propose_pattern.]",
                    draft.cause, draft.when.output[0]
                );
                self.draft = Some(draft);
            }
        }
        self.study_edits(line);
        told
    }

    /// An edit makes no pattern, but is worth recalling.
    fn study_edits(&mut self, line: &str) {
        let is_mended = |record: &&crate::link::Record| record.expanded == line && !self.edited.is_empty();
        if let Some(record) = self.failed.as_ref().filter(is_mended).filter(|_| self.settings.learn) {
            let failure = Failure { output: self.vault.scrub(&record.failure.output), ..Failure::default() };
            let remedy = format!(
                "{}{}",
                Solution::EDIT,
                std::mem::take(&mut self.edited).into_iter().collect::<Vec<_>>().join(", ")
            );
            let (command, error) = (line.into(), failure.error().into());
            self.deeds.push(Deed::Solved(Solution {
                command,
                error,
                remedy,
                source: SOURCE.into(),
                pattern: None,
                project: Some(self.gate.root.clone()),
            }));
        }
    }

    pub(super) fn propose_pattern(&mut self, proposal: &Proposal, front: &mut dyn Front) -> Result<Done> {
        let (draft, notebook) = (self.draft.as_ref().context("There is no draft.")?, Notebook(&self.paths));
        front.show(Event::Tool { name: "propose_pattern", subject: &proposal.regex });
        ensure!(notebook.file(Stage::Pending, &draft.id).exists(), "The person has decided on the draft already.");
        let [cause, regex] = [&proposal.cause, &proposal.regex].map(|text| self.vault.scrub(text));
        let library = Library::load(diagnose::sources(&self.paths, &self.state.cwd).0);
        notebook
            .write(Stage::Pending, &amended(draft, &cause, &regex, &library).context("The draft stays as it was")?)?;
        Ok(Done::saying("It is kept, for the person to review.".into()))
    }
}
