//! One turn: a request, the reply's calls, and so on until the model answers. Subagents take the same steps.

use anyhow::{Result, anyhow, bail, ensure};

use super::{Agent, CostLimitReached, Event, Frontend, Message, StreamForwarder, TurnLimitReached, status};
use crate::provider::{Call, Image, ModelError, Reply, Request, StoppedShort};
use cyx_knowledge::event_writer::one_notice;

/// A reply, and whether it came whole.
pub(super) type Completion = (Reply, Result<(), ModelError>);

/// How far a turn, or a subagent's task, has come.
#[derive(Default)]
pub(super) struct Progress {
    steps: u32,
    /// In this step, so that another summary would gain nothing.
    has_compacted: bool,
    last_said: Option<String>,
}

impl Progress {
    /// A model that has answered beside its last call may have nothing to add.
    pub(super) fn answer(&mut self) -> Result<String> {
        Ok(self.last_said.take().ok_or_else(|| StoppedShort::Other("its answer was empty".into()))?)
    }
}

impl Agent {
    /// Calls the model and the tools that it asks for until it has an answer, which is returned.
    pub fn run_turn(&mut self, frontend: &mut dyn Frontend) -> Result<String> {
        self.tools.journal.start_turn(&self.conversation.id);
        self.turn = format!("{}.{}", self.conversation.id, self.messages.len());
        self.status = status::status(&self.tools.state);
        self.event_writer.notices.extend(self.tools.prompt_files.trust_notices());
        self.announce_kept(frontend);
        self.load_memory_block();
        self.tools.connect(frontend);
        let answer = self.call_until_answered(frontend);
        self.tools.end_turn();
        self.finish_turn(&answer);
        self.show_last_notices(frontend);
        answer
    }

    fn call_until_answered(&mut self, frontend: &mut dyn Frontend) -> Result<String> {
        let mut progress = Progress::default();
        loop {
            self.begin_step(&mut progress, 0.0, frontend)?;
            self.take_message(frontend);
            let reply = self.next_reply(&mut progress, frontend)?;
            if !reply.calls.is_empty() {
                self.run_calls(&reply.calls, frontend)?;
            } else if self.take_message(frontend) {
                // It gets as many steps as it would have as the next prompt.
                progress = Progress::default();
            } else {
                return progress.answer();
            }
        }
    }

    /// Adds what the person has typed meanwhile, if anything. The turn's goal stays.
    fn take_message(&mut self, frontend: &mut dyn Frontend) -> bool {
        let Some(text) = (!frontend.interrupted()).then(|| frontend.take_message()).flatten() else { return false };
        if let Err(error) = self.attach_from_servers(&text, frontend) {
            self.unattached.push(self.tools.redactor.hide(&format!("Not attached: {error:#}")));
        }
        self.tools.redactor.learn_private(&text);
        self.push_prompt(&text);
        self.status = status::status(&self.tools.state);
        if let Some(notice) = one_notice(self.unattached.drain(..)) {
            frontend.show(Event::Notice(&notice));
        }
        true
    }

    /// Fails at a limit. `other_cost` is what has been spent outside these messages.
    pub(super) fn begin_step(
        &mut self,
        progress: &mut Progress,
        other_cost: f64,
        frontend: &mut dyn Frontend,
    ) -> Result<()> {
        self.show_next_notice(frontend);
        ensure!(progress.steps < self.max_turns, TurnLimitReached(self.max_turns));
        if let Some(limit) = self.max_cost.filter(|limit| self.usage().cost.unwrap_or(0.0) + other_cost >= *limit) {
            bail!(CostLimitReached(limit));
        }
        progress.steps += 1;
        progress.has_compacted = false;
        Ok(())
    }

    fn next_reply(&mut self, progress: &mut Progress, frontend: &mut dyn Frontend) -> Result<Reply> {
        loop {
            let request = self.next_request(progress, frontend)?;
            frontend.show(Event::Replying(self.messages.len()));
            frontend.show(Event::Waiting);
            let completion = self.model.complete(&request, &mut StreamForwarder { frontend, shows_text: true });
            if let Some(reply) = self.accept_reply(completion, progress, frontend)? {
                return Ok(reply);
            }
        }
    }

    pub(super) fn next_request(&mut self, progress: &mut Progress, frontend: &mut dyn Frontend) -> Result<Request> {
        self.model.inspect(&mut StreamForwarder { frontend, shows_text: false });
        if !progress.has_compacted && self.is_nearly_full() {
            progress.has_compacted = true;
            self.compact(frontend)?;
        }
        self.update_context();
        Ok(self.request())
    }

    /// Adds the reply to the conversation. None if the request was too long, and is to be made again.
    pub(super) fn accept_reply(
        &mut self,
        (reply, outcome): Completion,
        progress: &mut Progress,
        frontend: &mut dyn Frontend,
    ) -> Result<Option<Reply>> {
        frontend.show(Event::ReplyEnded);
        self.record_usage(&reply, if self.tools.failure_record.is_some() { "mending" } else { "task" });
        match outcome {
            Ok(()) => {
                self.push(Message::Assistant(reply.clone()));
                if !reply.text.trim().is_empty() {
                    progress.last_said = Some(reply.text.clone());
                }
                Ok(Some(reply))
            }
            Err(ModelError::ContextOverflow(_)) if !progress.has_compacted => {
                progress.has_compacted = true;
                self.compact(frontend).map(|()| None)
            }
            Err(error) => {
                if reply.usage.input > 0 {
                    self.push(Message::Assistant(reply));
                }
                Err(self.redacted_error(error))
            }
        }
    }

    /// In order, but for `task` calls that follow each other, which run side by side.
    pub(super) fn run_calls(&mut self, calls: &[Call], frontend: &mut dyn Frontend) -> Result<()> {
        let may_delegate = !self.tools.is_subagent;
        let is_task = |call: &Call| may_delegate && call.name == "task";
        let numbered: Vec<_> = calls.iter().enumerate().collect();
        let mut images = Vec::new();
        for group in numbered.chunk_by(|(_, first), (_, second)| is_task(first) && is_task(second)) {
            match *group {
                [(number, call)] if !is_task(call) => images.extend(self.run_call(number, call, frontend)),
                _ => self.run_tasks(group, frontend),
            }
            if frontend.interrupted() {
                break;
            }
        }
        // Chat completions take no image in a result, and no provider takes a message between two results.
        images.into_iter().for_each(|image| self.push(Message::Image(image)));
        ensure!(!frontend.interrupted(), ModelError::Interrupted);
        Ok(())
    }

    /// Returns the images that it has read.
    fn run_call(&mut self, number: usize, call: &Call, frontend: &mut dyn Frontend) -> Vec<Image> {
        frontend.show(Event::Called(number, call));
        let mut result = match call.name.as_str() {
            "task" => self.tools.result(call, Err(anyhow!("A subagent cannot start another.")), frontend),
            "memory" if self.tools.is_allowed_tool("memory") => {
                let outcome = self.memory_tool(call, frontend);
                self.tools.result(call, outcome, frontend)
            }
            _ => self.tools.run(call, frontend),
        };
        let mut images = std::mem::take(&mut self.tools.images);
        if let Some(why) = images.iter().find_map(|image| self.model.refusal_of(image)) {
            images.clear();
            result = self.tools.result(call, Err(anyhow!("The image is not sent: {why}.")), frontend);
        }
        frontend.show(Event::Returned(&result));
        self.push(Message::Tool(result));
        self.write_events();
        images
    }
}
