//! The tools, and the one way into them: parse the arguments, ask if need be, act, and bound the output.

mod extensions;
mod files;
mod hand_back;
mod search;
mod shell;
mod specs;
mod study;
mod watch;
mod web;

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;

use super::permissions::{Gate, Need, Ruling};
use super::undo::Journal;
use super::{Answer, Event, Front, Playbooks, Question};
use crate::config::{Mode, Paths, Settings};
use crate::context::{ShellState, project_top};
use crate::failure::Deed;
use crate::learn::Episode;
use crate::link::{Record, Session};
use crate::pattern::Pattern;
use crate::provider::{Call, ToolResult, ToolSpec};
use crate::redact::Vault;
use crate::text::{clipped, fits_stars};
pub use files::diff;
use watch::Watch;

/// The most of any result that a model gets.
const OUTPUT_BYTES: usize = 32 * 1024;

/// All that the tools work with.
pub struct Workshop {
    pub state: ShellState,
    pub paths: Paths,
    pub gate: Gate,
    pub vault: Vault,
    pub journal: Journal,
    pub patterns_on: bool,
    /// The failure that the agent was called for.
    pub failed: Option<Record>,
    pub episode: Episode,
    pub session: Option<Session>,
    pub handed_back: Option<String>,
    pub settings: Settings,
    /// What is yet to be put on record.
    pub deeds: Vec<Deed>,
    /// The patterns' fixes that were run, and have not ended their failure.
    tried: Vec<String>,
    pub watch: Watch,
    pub playbooks: Playbooks,
    /// A subagent is at work, perhaps with only some of the tools.
    pub is_nested: bool,
    pub only: Option<Vec<String>>,
    /// None until they are needed.
    servers: Option<Vec<crate::mcp::Server>>,
    /// The last pattern that was learned, which the model may improve.
    draft: Option<Pattern>,
    /// Files that were changed since the failure.
    edited: BTreeSet<String>,
    /// Lines such as `export A=1` whose variables now hold for the agent.
    kept_lines: Vec<String>,
}

/// What a tool did. A tool that could not act returns an error instead.
pub struct Done {
    output: String,
    failed: bool,
    /// For the person, where the output is of no interest to them.
    summary: Option<String>,
}

impl Done {
    pub fn saying(output: String) -> Self {
        Self { output, failed: false, summary: None }
    }

    fn found(output: String, things: &str) -> Self {
        let summary = Some(format!("{} {things}", output.lines().count()));
        Self { output: if output.is_empty() { format!("No {things}.") } else { output }, failed: false, summary }
    }
}

pub fn arguments<T: DeserializeOwned>(call: &Call) -> Result<T> {
    let text = if call.arguments.trim().is_empty() { "{}" } else { &call.arguments };
    serde_json::from_str(text).with_context(|| format!("Invalid arguments for {}, which was not run", call.name))
}

impl Workshop {
    pub fn new(state: ShellState, settings: Settings, paths: Paths, vault: Vault) -> Self {
        let gate = Gate::new(project_top(&state), state.clone(), &settings, &paths);
        let (journal, episode, failed, session, handed_back, kept_lines) = Default::default();
        let (deeds, watch, draft, edited) = Default::default();
        let patterns_on = settings.agent_patterns;
        Self {
            playbooks: Playbooks::load(&paths, &state.cwd),
            tried: Vec::new(),
            is_nested: false,
            only: None,
            servers: None,
            state,
            paths,
            gate,
            vault,
            journal,
            patterns_on,
            episode,
            failed,
            session,
            handed_back,
            settings,
            deeds,
            watch,
            draft,
            edited,
            kept_lines,
        }
    }

    pub fn offered(&self) -> Vec<ToolSpec> {
        let is_offered = |name: &str| match name {
            "web_search" => self.settings.search.is_set_up(),
            "hand_back" => self.session.is_some(),
            "propose_pattern" => self.draft.is_some(),
            "read_file" | "grep" | "glob" | "web_fetch" => true,
            _ => self.gate.mode.get() != Mode::Plan,
        };
        let own = specs::all().into_iter().filter(|spec| is_offered(&spec.name));
        own.chain(self.extensions()).filter(|spec| self.is_within_role(&spec.name)).collect()
    }

    fn is_within_role(&self, tool: &str) -> bool {
        self.only.as_ref().is_none_or(|only| only.iter().any(|pattern| fits_stars(pattern, &tool.to_lowercase())))
    }

    pub fn run(&mut self, call: &Call, front: &mut dyn Front) -> ToolResult {
        let done = self.dispatch(call, front);
        // What a file tool mended was one particular file, which teaches nothing.
        if done.is_ok() && matches!(call.name.as_str(), "write_file" | "edit_file" | "move" | "copy" | "delete") {
            self.episode = Episode::default();
            self.edited.extend(self.watch.changed.last().cloned());
        }
        self.result(call, done, front)
    }

    pub fn result(&mut self, call: &Call, done: Result<Done>, front: &mut dyn Front) -> ToolResult {
        let done = done.unwrap_or_else(|error| Done { output: format!("{error:#}"), failed: true, summary: None });
        front.show(Event::Outcome {
            text: done.summary.as_ref().unwrap_or(&done.output),
            failed: done.failed,
            whole: false,
        });
        let output = clipped(&self.vault.hide(&done.output), OUTPUT_BYTES);
        ToolResult { id: call.id.clone(), name: call.name.clone(), output, failed: done.failed }
    }

    fn dispatch(&mut self, call: &Call, front: &mut dyn Front) -> Result<Done> {
        match call.name.as_str() {
            name if !self.is_within_role(name) => bail!("Denied: this subagent may not use {name}."),
            "skill" => self.skill(&arguments(call)?, front),
            name if self.server_tool(name).is_some() => self.call_server(name, &arguments(call)?, front),
            "shell" => self.shell(arguments(call)?, front),
            "hand_back" => self.hand_back(arguments(call)?, front),
            "read_file" => self.read_file(&arguments(call)?, front),
            "write_file" => self.write_file(&arguments(call)?, front),
            "edit_file" => self.edit_file(&arguments(call)?, front),
            "move" | "copy" => self.transfer(&call.name, &arguments(call)?, front),
            "delete" => self.delete(&arguments(call)?, front),
            "grep" => self.grep(&arguments(call)?, front),
            "glob" => self.glob(&arguments(call)?, front),
            "web_fetch" => self.web_fetch(&arguments(call)?, front),
            "web_search" => self.web_search(&arguments(call)?, front),
            "propose_pattern" => self.propose_pattern(&arguments(call)?, front),
            other => {
                let names: Vec<_> = self.offered().into_iter().map(|spec| spec.name).collect();
                bail!("There is no tool {other}. There are: {}.", names.join(", "))
            }
        }
    }

    /// Fails unless the tool that was shown last may go ahead. With a `warning`, the person is asked in any mode.
    pub(super) fn permit(
        &mut self,
        tool: &str,
        needs: &[Need<'_>],
        warning: Option<String>,
        front: &mut dyn Front,
    ) -> Result<()> {
        self.watch.check(needs, &self.gate)?;
        self.ask_leave(tool, needs, warning, front)?;
        self.watch.note(needs, &self.gate);
        Ok(())
    }

    fn ask_leave(
        &mut self,
        tool: &str,
        needs: &[Need<'_>],
        warning: Option<String>,
        front: &mut dyn Front,
    ) -> Result<()> {
        let mut questions = Vec::from_iter(warning.map(|warning| Question { warning: Some(warning), always: None }));
        for need in needs {
            match self.gate.rule_on(tool, need) {
                Ruling::Allow => {}
                Ruling::Ask(question) => questions.push(question),
                Ruling::Refuse(why) => bail!(why),
            }
        }
        let Some(question) = questions.into_iter().min_by_key(|question| question.warning.is_none()) else {
            return Ok(());
        };
        // The rule would put a secret in the settings.
        let question = Question {
            always: question.always.filter(|rule| self.vault.hide(&self.vault.for_storage(rule)) == *rule),
            ..question
        };
        match (front.approve(&question), &question.always) {
            (Answer::Always, Some(rule)) => {
                if let Err(error) = self.gate.remember(rule) {
                    front.show(Event::Notice(&format!("That holds only for this run: {error:#}")));
                }
                Ok(())
            }
            (Answer::Once | Answer::Always, _) => Ok(()),
            (Answer::Deny, _) => bail!("The person denied this."),
            (Answer::Nobody, _) => bail!("Denied: this needs approval, and nobody is there to give it."),
        }
    }
}
