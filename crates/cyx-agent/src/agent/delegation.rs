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
struct Nested<'a>(&'a mut dyn Frontend);

impl Frontend for Nested<'_> {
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
}

impl Agent {
    /// The `task` tool.
    pub(super) fn run_task(&mut self, call: &Call, frontend: &mut dyn Frontend) -> ToolResult {
        let answer = super::tools::arguments(call).and_then(|Task { agent, prompt }| {
            ensure!(!self.tools.is_nested, "A subagent cannot start another.");
            frontend.show(Event::Tool {
                name: "task",
                subject: &format!("{agent}: {}", cyx_core::text::clipped(&prompt, 200)),
            });
            self.delegate(&agent, &prompt, frontend)
        });
        self.tools.result(call, answer.map(super::tools::ToolOutput::saying), frontend)
    }

    /// Returns the subagent's answer.
    pub fn delegate(&mut self, name: &str, prompt: &str, frontend: &mut dyn Frontend) -> Result<String> {
        let known = &self.tools.prompt_files.subagents;
        let role = known.get(name).cloned().with_context(|| {
            format!("There is no subagent {name}. There are: {}.", known.keys().cloned().collect::<Vec<_>>().join(", "))
        })?;
        let model = role
            .model
            .as_ref()
            .map(|wanted| provider::choose(Some(wanted), &self.tools.paths, &self.tools.settings))
            .transpose()?;
        let instructions = self.tools.redactor.hide(&format!(
            "{}\n\nYou are a subagent, and only your last answer is passed on.\n{}",
            self.instructions, role.body
        ));
        let own_model = self.model.clone();
        let spent_before = self.usage().cost.unwrap_or(0.0);
        model.into_iter().for_each(|(model, _)| self.use_model(model));
        let own_budget = self.max_cost;
        self.max_cost = own_budget.map(|most| most - spent_before);
        let own_instructions = mem::replace(&mut self.instructions, instructions);
        let own_messages = mem::take(&mut self.messages);
        self.tools.is_nested = true;
        self.tools.only = role.tools;

        self.push(Message::User { text: prompt.into(), attached: prompt::facts(&self.tools.state) });
        let answer = self.call_until_answered(&mut Nested(frontend));
        let usage = self.usage();

        self.tools.is_nested = false;
        self.tools.only = None;
        self.model = own_model;
        self.instructions = own_instructions;
        self.messages = own_messages;
        self.max_cost = own_budget;
        self.push(Message::Delegated { usage });
        answer
    }
}
