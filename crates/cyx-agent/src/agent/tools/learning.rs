//! Learns from the agent as from a person, once the command that it was called for works.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::{ToolContext, ToolOutput};
use crate::agent::{Event, Frontend};
use cyx_core::failure::{Failure, FailureEvent, Solution};
use cyx_engine::diagnose;
use cyx_engine::pattern::Library;
use cyx_knowledge::learn::{LearnedPatterns, Stage, amended};

const SOURCE: &str = "the agent";

#[derive(Deserialize)]
pub(crate) struct Proposal {
    cause: String,
    regex: String,
}

impl ToolContext {
    /// Returns what to tell the model.
    pub(crate) fn learn_from_success(&mut self, line: &str, frontend: &mut dyn Frontend) -> String {
        if self.redactor.for_storage(line) != line {
            tracing::debug!("nothing is learned, since a command holds private text");
            self.tracker = Default::default();
        }
        let mut remark = String::new();
        for lesson in self.tracker.worked(line, &self.state.cwd).iter().filter(|_| self.settings.learn) {
            let outcome = LearnedPatterns(&self.paths).learn_from(lesson, SOURCE);
            if let Some(notice) = &outcome.notice {
                frontend.show(Event::Notice(notice));
            }
            self.events.extend(outcome.solution.map(FailureEvent::Solved));
            if let Some(draft) = outcome.draft {
                remark = format!(
                    "\n[cyx has drafted a pattern for the error. Cause: {} Regex: {} If you can do better, call propose_pattern.]",
                    draft.cause, draft.when.output[0]
                );
                self.draft = Some(draft);
            }
        }
        self.learn_from_edits(line);
        remark
    }

    /// An edit makes no pattern, but is worth recalling.
    fn learn_from_edits(&mut self, line: &str) {
        let is_fixed = |record: &&cyx_shell::ipc::FailureRecord| record.expanded == line && !self.edited.is_empty();
        if let Some(record) = self.failure_record.as_ref().filter(is_fixed).filter(|_| self.settings.learn) {
            let failure = Failure { output: self.redactor.scrub(&record.failure.output), ..Failure::default() };
            let remedy = format!(
                "{}{}",
                Solution::EDIT,
                std::mem::take(&mut self.edited).into_iter().collect::<Vec<_>>().join(", ")
            );
            let command = line.into();
            let error = failure.error().into();
            self.events.push(FailureEvent::Solved(Solution {
                command,
                error,
                remedy,
                source: SOURCE.into(),
                pattern: None,
                project: Some(self.permissions.root.clone()),
            }));
        }
    }

    pub(super) fn propose_pattern(&mut self, proposal: &Proposal, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        let draft = self.draft.as_ref().context("There is no draft.")?;
        let learned = LearnedPatterns(&self.paths);
        frontend.show(Event::Tool { name: "propose_pattern", subject: &proposal.regex });
        ensure!(learned.file(Stage::Pending, &draft.id).exists(), "The person has decided on the draft already.");
        let [cause, regex] = [&proposal.cause, &proposal.regex].map(|text| self.redactor.scrub(text));
        let library = Library::load(diagnose::sources(&self.paths, &self.state.cwd).0);
        learned
            .write(Stage::Pending, &amended(draft, &cause, &regex, &library).context("The draft stays as it was")?)?;
        Ok(ToolOutput::success("It is kept, for the person to review.".into()))
    }
}
