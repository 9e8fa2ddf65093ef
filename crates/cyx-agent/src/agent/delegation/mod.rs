//! Subagents. One has a conversation of its own, but its parent's tools, permissions and journal, so it can never do more.
//!
//! Only their requests to the model run in threads. Their tools run one at a time on the agent's own thread, so that
//! questions and the journal stay in order.

mod pool;

use std::mem;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::tools::{ToolOutput, arguments};
use super::turn::{Completion, Progress};
use super::{Agent, Answer, Event, Frontend, Message, Question, Terminal, prompt};
use crate::provider::{self, Call, Model, ModelError, Request, ToolResult, Usage};
use cyx_core::text::clipped;
use pool::Pool;

/// More would mostly meet the provider's rate limit. The others wait for a place.
const MAX_AT_ONCE: usize = 4;
const MAX_SHOWN_PROMPT_LEN: usize = 200;

#[derive(Deserialize)]
struct Task {
    agent: String,
    prompt: String,
}

struct Subagent {
    /// The number of its call in the parent's reply.
    number: usize,
    /// Its name, and which of the reply's it is if there are several.
    label: String,
    progress: Progress,
    // These change places with the agent's while it takes a step.
    model: Model,
    instructions: String,
    messages: Vec<Message>,
    allowed_tools: Option<Vec<String>>,
}

impl Subagent {
    fn usage(&self) -> Usage {
        self.messages.iter().filter_map(Message::usage).sum()
    }
}

/// What a subagent does next.
enum Step {
    Ask(Request),
    Answer(String),
}

/// Shows what a subagent does, and not what it says. What the person types is left for the parent.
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

    fn terminal(&mut self) -> Option<&mut dyn Terminal> {
        self.0.terminal()
    }
}

impl Agent {
    /// The `task` tool, for calls that follow each other in a reply, with their numbers in it.
    pub(super) fn run_tasks(&mut self, calls: &[(usize, &Call)], frontend: &mut dyn Frontend) {
        let mut pool = Pool::new();
        let mut waiting = calls.iter().enumerate();
        let mut results: Vec<Option<ToolResult>> = vec![None; calls.len()];
        let mut stored = 0;
        // By default Ollama answers one at a time, and a request in its queue would count as stalled.
        let max_at_once = if self.model.provider.is_ollama() { 1 } else { MAX_AT_ONCE };
        loop {
            let has_room = pool.subagents().count() < max_at_once && !frontend.interrupted();
            let ended = if let Some((at, &(number, call))) = has_room.then(|| waiting.next()).flatten() {
                let suffix = if calls.len() > 1 { format!(" #{}", at + 1) } else { String::new() };
                self.start_task(number, call, &suffix, &mut pool, frontend).map(|answer| (number, answer))
            } else if let Some((subagent, completion)) = pool.receive(frontend) {
                let number = subagent.number;
                self.advance(subagent, Some(completion), &mut pool, frontend).map(|answer| (number, answer))
            } else {
                return;
            };
            let Some((number, answer)) = ended else { continue };
            let at = number - calls[0].0;
            let result = self.tools.result(calls[at].1, answer.map(ToolOutput::success), frontend);
            frontend.show(Event::Returned(&result));
            results[at] = Some(result);
            // A replay pairs results with calls by their order.
            while let Some(result) = results.get_mut(stored).and_then(Option::take) {
                self.push(Message::Tool(result));
                stored += 1;
            }
        }
    }

    /// Returns the subagent's answer.
    pub(crate) fn delegate(&mut self, name: &str, prompt: &str, frontend: &mut dyn Frontend) -> Result<String> {
        let mut pool = Pool::new();
        let subagent = self.subagent(name, prompt)?;
        let mut answer = self.advance(subagent, None, &mut pool, frontend);
        while let Some((subagent, completion)) = pool.receive(frontend) {
            answer = self.advance(subagent, Some(completion), &mut pool, frontend);
        }
        answer.context("the subagent gave no answer")?
    }

    /// Returns the outcome if there is one already.
    fn start_task(
        &mut self,
        number: usize,
        call: &Call,
        suffix: &str,
        pool: &mut Pool,
        frontend: &mut dyn Frontend,
    ) -> Option<Result<String>> {
        frontend.show(Event::Called(number, call));
        pool.last_shown = Some(number);
        let subagent = arguments(call).and_then(|Task { agent, prompt }| {
            let label = format!("{agent}{suffix}");
            let subject = format!("{label}: {}", clipped(&prompt, MAX_SHOWN_PROMPT_LEN));
            frontend.show(Event::Tool { name: "task", subject: &subject });
            frontend.show(Event::Running);
            Ok(Subagent { number, label, ..self.subagent(&agent, &prompt)? })
        });
        match subagent {
            Ok(subagent) => self.advance(subagent, None, pool, frontend),
            Err(error) => Some(Err(error)),
        }
    }

    fn subagent(&mut self, name: &str, prompt: &str) -> Result<Subagent> {
        let known = &self.tools.prompt_files.subagents;
        let file = known.get(name).cloned().with_context(|| {
            format!("There is no subagent {name}. There are:{}", super::PromptFiles::listing(known))
        })?;
        let model = match &file.model {
            Some(wanted) => provider::choose(Some(wanted), &self.tools.paths, &self.tools.settings)?.0,
            None => self.model.clone(),
        };
        if let Some(key) = model.key() {
            self.tools.redactor.learn(key);
        }
        let instructions = self.tools.redactor.hide(&format!(
            "{}\n\nYou are a subagent, and only your last answer is passed on.\n{}",
            self.instructions, file.body
        ));
        let mut subagent = Subagent {
            number: 0,
            label: name.into(),
            progress: Progress::default(),
            model,
            instructions,
            messages: Vec::new(),
            allowed_tools: file.tools,
        };
        let task = Message::User { text: prompt.into(), attached: prompt::facts(&self.tools.state) };
        self.as_subagent(&mut subagent, |agent, _| agent.push(task));
        Ok(subagent)
    }

    /// Acts on a subagent's reply, if it has had one, and sends its next request. Returns its outcome once it has ended.
    fn advance(
        &mut self,
        mut subagent: Subagent,
        completion: Option<Completion>,
        pool: &mut Pool,
        frontend: &mut dyn Frontend,
    ) -> Option<Result<String>> {
        pool.turn_to(&subagent, frontend);
        let others = pool.subagents().map(Subagent::usage).chain([self.usage()]);
        let other_cost = others.filter_map(|usage| usage.cost).sum();
        let step = self.as_subagent(&mut subagent, |agent, progress| {
            agent.step(completion, progress, other_cost, &mut SubagentFrontend(frontend))
        });
        let answer = match step {
            Ok(Step::Ask(request)) => {
                pool.send(subagent, request);
                return None;
            }
            Ok(Step::Answer(answer)) => Ok(answer),
            Err(error) => Err(error),
        };
        self.push(Message::Delegated { usage: subagent.usage() });
        Some(answer)
    }

    fn step(
        &mut self,
        completion: Option<Completion>,
        progress: &mut Progress,
        other_cost: f64,
        frontend: &mut dyn Frontend,
    ) -> Result<Step> {
        if let Some(completion) = completion {
            let Some(reply) = self.accept_reply(completion, progress, frontend)? else {
                return self.next_request(progress, frontend).map(Step::Ask);
            };
            if reply.calls.is_empty() {
                return progress.answer().map(Step::Answer);
            }
            // The reply may have come while the person interrupted another subagent's tool.
            ensure!(!frontend.interrupted(), ModelError::Interrupted);
            self.run_calls(&reply.calls, frontend)?;
        }
        self.begin_step(progress, other_cost, frontend)?;
        self.next_request(progress, frontend).map(Step::Ask)
    }

    fn as_subagent<T>(&mut self, subagent: &mut Subagent, work: impl FnOnce(&mut Self, &mut Progress) -> T) -> T {
        self.change_places(subagent);
        let outcome = work(self, &mut subagent.progress);
        self.change_places(subagent);
        outcome
    }

    fn change_places(&mut self, subagent: &mut Subagent) {
        mem::swap(&mut self.model, &mut subagent.model);
        mem::swap(&mut self.instructions, &mut subagent.instructions);
        mem::swap(&mut self.messages, &mut subagent.messages);
        mem::swap(&mut self.tools.allowed_tools, &mut subagent.allowed_tools);
        self.tools.is_subagent = !self.tools.is_subagent;
    }
}
