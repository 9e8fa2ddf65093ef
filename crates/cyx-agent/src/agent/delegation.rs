//! Subagents. One has a conversation of its own, but its parent's tools, permissions and journal, so it can never do more.

use std::mem;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::{Agent, Answer, Event, Frontend, Message, Question, prompt};
use crate::provider::{self, Call, ToolResult};

#[derive(Deserialize)]
struct Task {
    agent: String,
    prompt: String,
}

/// Shows what a subagent does, and not what it says.
struct SubagentFrontend<'a>(&'a mut dyn Frontend);

impl Frontend for SubagentFrontend<'_> {
    fn show(&mut self, event: Event<'_>) {
        match event {
            Event::Thinking(_) => self.0.show(Event::Thinking("")),
            Event::Replying(_) | Event::Text(_) | Event::Called(..) | Event::Returned(_) => {}
            other => self.0.show(other),
        }
    }

    fn approve(&mut self, question: &Question) -> Answer {
        self.0.approve(question)
    }

    fn interrupted(&mut self) -> bool {
        self.0.interrupted()
    }

    fn terminal(&mut self) -> Option<&mut dyn super::Terminal> {
        self.0.terminal()
    }
}

impl Agent {
    /// The `task` tool.
    pub(super) fn run_task(&mut self, call: &Call, frontend: &mut dyn Frontend) -> ToolResult {
        let answer = super::tools::arguments(call).and_then(|Task { agent, prompt }| {
            ensure!(!self.tools.is_subagent, "A subagent cannot start another.");
            frontend.show(Event::Tool {
                name: "task",
                subject: &format!("{agent}: {}", cyx_core::text::clipped(&prompt, 200)),
            });
            self.delegate(&agent, &prompt, frontend)
        });
        self.tools.result(call, answer.map(super::tools::ToolOutput::success), frontend)
    }

    /// Returns the subagent's answer.
    pub(crate) fn delegate(&mut self, name: &str, prompt: &str, frontend: &mut dyn Frontend) -> Result<String> {
        let known = &self.tools.prompt_files.subagents;
        let subagent = known.get(name).cloned().with_context(|| {
            format!("There is no subagent {name}. There are: {}.", known.keys().cloned().collect::<Vec<_>>().join(", "))
        })?;
        let model = subagent
            .model
            .as_ref()
            .map(|wanted| provider::choose(Some(wanted), &self.tools.paths, &self.tools.settings))
            .transpose()?;
        let instructions = self.tools.redactor.hide(&format!(
            "{}\n\nYou are a subagent, and only your last answer is passed on.\n{}",
            self.instructions, subagent.body
        ));
        let parent_model = self.model.clone();
        let spent_before = self.usage().cost.unwrap_or(0.0);
        if let Some((model, _)) = model {
            self.use_model(model);
        }
        let parent_budget = self.max_cost;
        self.max_cost = parent_budget.map(|limit| limit - spent_before);
        let parent_instructions = mem::replace(&mut self.instructions, instructions);
        let parent_messages = mem::take(&mut self.messages);
        self.tools.is_subagent = true;
        self.tools.allowed_tools = subagent.tools;

        self.push(Message::User { text: prompt.into(), attached: prompt::facts(&self.tools.state) });
        let answer = self.call_until_answered(&mut SubagentFrontend(frontend));
        let usage = self.usage();

        self.tools.is_subagent = false;
        self.tools.allowed_tools = None;
        self.model = parent_model;
        self.instructions = parent_instructions;
        self.messages = parent_messages;
        self.max_cost = parent_budget;
        self.push(Message::Delegated { usage });
        answer
    }
}
