//! Learns from the agent as from a person, once a failed command works: the one that it was called for, or its own.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::{ToolContext, ToolOutput};
use crate::agent::permissions::written_by;
use crate::agent::{Event, Frontend};
use cyx_core::failure::{Failure, FailureEvent, Solution};
use cyx_core::syntax::Line;
use cyx_core::tables::WordList;
use cyx_engine::diagnose;
use cyx_engine::pattern::Library;
use cyx_knowledge::diagnoser::Assessment;
use cyx_knowledge::learn::{Learned, LearnedPatterns, Stage, amended};

const SOURCE: &str = "the agent";
const EDITORS: WordList = WordList::named("editors");
const MAX_OPEN: usize = 16;
const MAX_FILES: usize = 8;
/// What a notice may have on a line of 80 columns. The agent does not know the window.
const NOTICE_CHARS: usize = 74;
const HOW_TO_REVIEW: &str = "; see `cyx learn review`.";

#[derive(Deserialize)]
pub(crate) struct Proposal {
    cause: String,
    regex: String,
}

struct OpenFailure {
    command: String,
    error: String,
    /// The files that were changed since.
    edited: BTreeSet<String>,
}

/// Failed commands that have not worked since.
#[derive(Default)]
pub(super) struct OpenFailures(Vec<OpenFailure>);

impl OpenFailures {
    /// The same command with the same error keeps its edits, since several may be needed.
    pub(super) fn add(&mut self, failure: &Failure) {
        let error = failure.error();
        if !self.0.iter().any(|open| open.command == failure.command && open.error == error) {
            self.0.drain(..self.0.len().saturating_sub(MAX_OPEN - 1));
            self.0.push(OpenFailure { command: failure.command.clone(), error: error.into(), edited: BTreeSet::new() });
        }
    }

    /// Edits count for the latest error of each command. An earlier one was got past without them.
    pub(super) fn add_edits(&mut self, files: impl IntoIterator<Item = String> + Clone) {
        let mut commands = BTreeSet::new();
        for open in self.0.iter_mut().rev().filter(|open| commands.insert(open.command.clone())) {
            open.edited.extend(files.clone());
        }
    }
}

impl ToolContext {
    /// Returns what to tell the model.
    pub(crate) fn learn_from_success(&mut self, line: &str, frontend: &mut dyn Frontend) -> String {
        if self.redactor.for_storage(line) != line {
            tracing::debug!("nothing is learned, since a command holds private text");
            self.tracker = Default::default();
        }
        let lessons = self.tracker.worked(line, &self.state.cwd);
        let lessons = lessons.iter().filter(|_| self.settings.learn);
        let learned = Learned::from_lessons(&LearnedPatterns(&self.paths), lessons, SOURCE);
        if let Some(notice) = self.notice_of(&learned) {
            frontend.show(Event::Notice(&notice));
            self.has_shown_notice = true;
        }
        self.events.extend(learned.solutions.into_iter().map(FailureEvent::Solved));
        let mut remark = String::new();
        if let Some(draft) = learned.draft {
            remark = format!(
                "\n[cyx has drafted a pattern for the error. Cause: {} Regex: {} If you can do better, call propose_pattern.]",
                draft.cause, draft.when.output[0]
            );
            self.draft = Some(draft);
        }
        self.learn_from_edits(line);
        remark
    }

    /// One line for all the lessons. It approves nothing, so the fix may be cut.
    fn notice_of(&self, learned: &Learned) -> Option<String> {
        let verb = learned.verb();
        let one = match &learned.pending[..] {
            [] => return learned.problem.clone(),
            [one] => one,
            all => return Some(format!("{verb} {} fixes{HOW_TO_REVIEW}", all.len())),
        };
        let fix = one.fix(&cyx_engine::context::Context::new(self.state.clone())).unwrap_or_default();
        let end = fix.bracketed_labels() + HOW_TO_REVIEW;
        let room = NOTICE_CHARS.saturating_sub(verb.len() + ": ".len() + end.len()).max(1);
        let mut shown = fix.command.unwrap_or_else(|| one.pattern.id.clone());
        if shown.chars().count() > room {
            shown = shown.chars().take(room - 1).chain(['…']).collect();
        }
        Some(format!("{verb}: {shown}{end}"))
    }

    /// Watches what follows a failure of the agent's own, as the shell does for the person's.
    pub(super) fn track(&mut self, line: &str, assessment: &Assessment) {
        if assessment.opens_lesson && self.redactor.for_storage(line) == line {
            assessment.track(&mut self.tracker, &self.state.cwd);
            self.open_failures.add(&assessment.as_run());
        }
    }

    /// A command such as `sed -i` edits as a file tool does. What a failed command writes by itself is no edit.
    pub(super) fn track_changes(&mut self, line: &str, changed: &[PathBuf]) {
        let commands = Line::parse(line).commands;
        let named: Vec<_> =
            commands.iter().flat_map(written_by).filter_map(|it| self.permissions.resolve(it).ok()).collect();
        let edited = changed.iter().filter(|path| named.contains(&self.permissions.root.join(path)));
        let is_edit = commands.iter().any(|it| EDITORS.contains(it.name()) || !it.redirections.is_empty());
        self.open_failures.add_edits(edited.filter(|_| is_edit).map(|path| path.display().to_string()));
    }

    /// An edit makes no pattern, but is worth recalling.
    fn learn_from_edits(&mut self, line: &str) {
        let mended = self.open_failures.0.extract_if(.., |failure| failure.command == line);
        for OpenFailure { command, error, edited } in mended.filter(|it| self.settings.learn && !it.edited.is_empty()) {
            let files: Vec<_> = edited.into_iter().take(MAX_FILES).collect();
            self.events.push(FailureEvent::Solved(Solution {
                command,
                error: self.redactor.scrub(&error),
                remedy: format!("{}{}", Solution::EDIT, files.join(", ")),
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
