//! The tools, and the one way into them: parse the arguments, ask if need be, act, and bound the output.
//!
//! To add a tool, describe it in `specs.rs`, write it as a method of [`ToolContext`] that shows an [`Event::Tool`] and
//! calls `permit` before it acts, and give it an arm in `dispatch`.
//! One that changes files does so inside [`Journal::change`], and joins the lists of file tools in `run`
//! and in `looping.rs`. Permission rules know a tool by `RULE_NAMES` in cyx-core's `config/agent.rs`, and editors by `kind`
//! in `src/serve/acp/frontend.rs`. `task` and `memory` need the whole agent, and `turn.rs` runs them.

mod background;
mod check;
mod execution;
mod extensions;
mod files;
mod hand_back;
mod learning;
mod monitor;
mod repair;
mod search;
mod shell;
mod specs;
mod todo;
mod web;

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;

use super::confinement::Confinement;
use super::permissions::{Access, Decision, Permissions};
use super::process::Jobs;
use super::undo::Journal;
use super::{Answer, Event, Frontend, PromptFiles, Question};
use crate::provider::{Call, Image, ToolResult, ToolSpec};
pub(crate) use check::CheckBlocked;
use cyx_core::config::{Paths, Settings};
use cyx_core::failure::FailureEvent;
use cyx_core::redact::Redactor;
use cyx_core::state::ShellState;
use cyx_core::text::{clipped, counted, matches_wildcard, plural};
use cyx_engine::context::project_top;
use cyx_engine::pattern::Pattern;
use cyx_knowledge::diagnoser::Diagnoser;
use cyx_knowledge::learn::LessonTracker;
use cyx_shell::ipc::{FailureRecord, Session};
pub(crate) use files::{Content, diff};
use hand_back::HandedLines;
use learning::OpenFailures;
use monitor::RuleMonitor;

/// The limit on any result that a model gets.
const OUTPUT_BYTES: usize = 32 * 1024;

/// All that the tools work with.
pub(crate) struct ToolContext {
    pub state: ShellState,
    pub paths: Paths,
    pub permissions: Permissions,
    pub redactor: Redactor,
    pub(crate) journal: Journal,
    pub diagnoser: Diagnoser,
    pub(crate) patterns_on: bool,
    /// Since the last step began.
    pub(crate) has_shown_notice: bool,
    /// The failure that the agent was called for.
    pub(crate) failure_record: Option<FailureRecord>,
    pub tracker: LessonTracker,
    pub session: Option<Session>,
    pub handed_back: Option<String>,
    pub settings: Settings,
    /// Events that are not yet written.
    pub events: Vec<FailureEvent>,
    /// Images that were read, and go with the next message.
    pub(crate) images: Vec<Image>,
    /// The patterns' fixes that were run, and have not ended their failure.
    tried: Vec<String>,
    pub(crate) rule_monitor: RuleMonitor,
    pub prompt_files: PromptFiles,
    /// A subagent is at work, perhaps with only some of the tools.
    pub(crate) is_subagent: bool,
    pub(crate) allowed_tools: Option<Vec<String>>,
    /// None until they are needed.
    servers: Option<Vec<crate::mcp::Server>>,
    /// The last pattern that was learned, which the model may improve.
    draft: Option<Pattern>,
    open_failures: OpenFailures,
    handed_lines: HandedLines,
    /// The agent has been allowed to change something, so the project may hold its code.
    may_have_edited: bool,
    /// Empty when nothing on it is open.
    todo: String,
    /// Before the sandbox, so that they end first.
    jobs: Jobs,
    /// None until it is needed, and then none where there is no sandbox.
    confinement: Option<Option<Confinement>>,
}

/// What a tool did. A tool that could not act returns an error instead.
pub(crate) struct ToolOutput {
    output: String,
    failed: bool,
    /// For the person, where the output is of no interest to them.
    summary: Option<String>,
}

impl ToolOutput {
    pub(crate) fn success(output: String) -> Self {
        Self { output, failed: false, summary: None }
    }

    /// The person sees only a count, such as "12 lines".
    pub(crate) fn counted(output: String, noun: &str) -> Self {
        let summary = Some(counted(output.lines().count(), noun));
        Self {
            output: if output.is_empty() { format!("No {}.", plural(noun)) } else { output },
            failed: false,
            summary,
        }
    }
}

pub(crate) fn arguments<T: DeserializeOwned>(call: &Call) -> Result<T> {
    let text = if call.arguments.trim().is_empty() { "{}" } else { &call.arguments };
    serde_json::from_str(text).with_context(|| format!("Invalid arguments for {}, which was not run", call.name))
}

fn refuse(why: String, frontend: &mut dyn Frontend) -> anyhow::Error {
    frontend.show(Event::Refused(&why));
    anyhow::Error::msg(why)
}

impl ToolContext {
    pub(crate) fn new(state: ShellState, settings: Settings, paths: Paths, redactor: Redactor) -> Self {
        let permissions = Permissions::new(project_top(&state), state.clone(), &settings, &paths);

        let patterns_on = settings.agent_patterns;
        Self {
            prompt_files: PromptFiles::load(&paths, &state.cwd),
            diagnoser: Diagnoser::new("agent", paths.clone(), state.clone()),
            // Each turn starts its own. This one is for a subagent that is run outside a turn, as by `cyx review`.
            journal: Journal::new(&paths, &permissions.root, ""),
            tried: Vec::new(),
            is_subagent: false,
            allowed_tools: None,
            servers: None,
            state,
            paths,
            permissions,
            redactor,
            patterns_on,
            has_shown_notice: false,
            tracker: LessonTracker::default(),
            failure_record: None,
            session: None,
            handed_back: None,
            settings,
            events: Vec::new(),
            images: Vec::new(),
            rule_monitor: RuleMonitor::default(),
            draft: None,
            open_failures: OpenFailures::default(),
            handed_lines: HandedLines::default(),
            may_have_edited: false,
            todo: String::new(),
            jobs: Jobs::default(),
            confinement: None,
        }
    }

    pub(crate) fn end_turn(&mut self) {
        self.journal.finish();
    }

    pub(crate) fn end_conversation(&mut self) {
        self.jobs = Jobs::default();
        self.todo.clear();
    }

    /// Starts from a failure that the person has handed over, whatever a pattern said of it.
    pub(crate) fn set_failure(&mut self, record: &FailureRecord) {
        self.failure_record = Some(record.clone());
        self.diagnoser.is_private |= record.failure.is_hidden();
        if !self.diagnoser.is_private {
            self.tracker.failed(&record.as_run(), &record.cwd, record.diagnosis.as_ref());
            self.open_failures.add(&record.as_run());
        }
    }

    /// The same in every mode and terminal, so that a conversation's prefix holds. A tool that cannot act says so.
    pub(crate) fn offered(&self) -> Vec<ToolSpec> {
        let built_in =
            specs::all().into_iter().filter(|spec| spec.name != "web_search" || self.settings.search.is_set_up());
        built_in.chain(self.extensions()).filter(|spec| self.is_allowed_tool(&spec.name)).collect()
    }

    pub(crate) fn is_allowed_tool(&self, tool: &str) -> bool {
        // They are of no use apart.
        let tool = if matches!(tool, "output" | "stop") { "shell" } else { tool };
        self.allowed_tools.as_ref().is_none_or(|allowed_tools| {
            allowed_tools.iter().any(|pattern| matches_wildcard(pattern, &tool.to_lowercase()))
        })
    }

    pub(crate) fn run(&mut self, call: &Call, frontend: &mut dyn Frontend) -> ToolResult {
        let outcome = self.dispatch(call, frontend);
        // An edit fixes one particular file, so no pattern can be learned from it.
        if outcome.is_ok() && matches!(call.name.as_str(), "write_file" | "edit_file" | "move" | "copy" | "delete") {
            self.tracker = LessonTracker::default();
            self.open_failures.add_edits(self.rule_monitor.changed.last().cloned());
        }
        self.result(call, outcome, frontend)
    }

    pub(crate) fn result(
        &mut self,
        call: &Call,
        outcome: Result<ToolOutput>,
        frontend: &mut dyn Frontend,
    ) -> ToolResult {
        let outcome =
            outcome.unwrap_or_else(|error| ToolOutput { output: format!("{error:#}"), failed: true, summary: None });
        frontend.show(Event::Outcome {
            text: outcome.summary.as_ref().unwrap_or(&outcome.output),
            failed: outcome.failed,
            whole: false,
        });
        let output = clipped(&self.redactor.hide(&outcome.output), OUTPUT_BYTES);
        ToolResult { id: call.id.clone(), name: call.name.clone(), output, failed: outcome.failed }
    }

    fn dispatch(&mut self, call: &Call, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        match call.name.as_str() {
            name if !self.is_allowed_tool(name) => bail!("Denied: this subagent may not use {name}."),
            "skill" => self.skill(&arguments(call)?, frontend),
            name if self.server_tool(name).is_some() => self.call_server(name, &arguments(call)?, frontend),
            "shell" => self.shell(&arguments(call)?, frontend),
            "output" => self.output(&arguments(call)?, frontend),
            "stop" => self.stop(&arguments(call)?, frontend),
            "todo" => self.todo(&arguments(call)?, frontend),
            "repair" => self.repair(arguments(call)?, frontend),
            "hand_back" => self.hand_back(arguments(call)?, frontend),
            "read_file" => self.read_file(&arguments(call)?, frontend),
            "write_file" => self.write_file(&arguments(call)?, frontend),
            "edit_file" => self.edit_file(&arguments(call)?, frontend),
            "move" | "copy" => self.transfer(&call.name, &arguments(call)?, frontend),
            "delete" => self.delete(&arguments(call)?, frontend),
            "grep" => self.grep(&arguments(call)?, frontend),
            "glob" => self.glob(&arguments(call)?, frontend),
            "web_fetch" => self.web_fetch(&arguments(call)?, frontend),
            "web_search" => self.web_search(&arguments(call)?, frontend),
            "propose_pattern" => self.propose_pattern(&arguments(call)?, frontend),
            other => {
                let names: Vec<_> = self.offered().into_iter().map(|spec| spec.name).collect();
                bail!("There is no tool {other}. There are: {}.", names.join(", "))
            }
        }
    }

    /// Fails unless the tool may go ahead. A question is about the last [`Event::Tool`]. With a `warning`, the person is asked in any mode.
    pub(super) fn permit(
        &mut self,
        tool: &str,
        accesses: &[Access<'_>],
        warning: Option<String>,
        frontend: &mut dyn Frontend,
    ) -> Result<()> {
        self.rule_monitor.check(accesses, &self.permissions)?;
        self.ask_permission(tool, accesses, warning, frontend)?;
        self.rule_monitor.record_change(accesses, &self.permissions);
        self.may_have_edited |= accesses
            .iter()
            .any(|it| matches!(it, Access::Change(_) | Access::Shell(_) | Access::Tool { only_reads: false, .. }));
        Ok(())
    }

    fn ask_permission(
        &mut self,
        tool: &str,
        accesses: &[Access<'_>],
        warning: Option<String>,
        frontend: &mut dyn Frontend,
    ) -> Result<()> {
        let mut questions = Vec::new();
        for access in accesses {
            match self.permissions.decide(tool, access) {
                Decision::Allow => {}
                Decision::Ask(question) => questions.push(question),
                Decision::Refuse(why) => return Err(refuse(why, frontend)),
            }
        }
        let mut question = questions.into_iter().min_by_key(|question| question.warning.is_none());
        if let Some(warning) = warning {
            let other = question.and_then(|it| it.warning).map(|other| format!("; {other}"));
            question = Some(Question { warning: Some(warning + &other.unwrap_or_default()), always: None });
        }
        let Some(question) = question else { return Ok(()) };
        // The rule would put a secret in the settings.
        let question = Question {
            always: question.always.filter(|rule| self.redactor.hide(&self.redactor.for_storage(rule)) == *rule),
            ..question
        };
        match (frontend.approve(&question), &question.always) {
            (Answer::Always, Some(rule)) => {
                if let Err(error) = self.permissions.remember(rule) {
                    frontend.show(Event::Notice(&format!("That holds only for this run: {error:#}")));
                }
                Ok(())
            }
            (Answer::Once | Answer::Always, _) => Ok(()),
            (Answer::Deny(reason), _) if reason.is_empty() => bail!("The person denied this."),
            (Answer::Deny(reason), _) => bail!("The person denied this, and said: {reason}"),
            (Answer::Unattended, _) => bail!("Denied: this needs approval, and nobody is there to give it."),
        }
    }
}
