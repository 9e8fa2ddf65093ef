//! What the agent writes to the database. If that fails, it goes on without.

use anyhow::Result;
use serde_json::{Value, json};

use super::{Agent, Event, Frontend, Message};
use crate::provider::Reply;
use cyx_knowledge::audit;
use cyx_knowledge::event_writer::one_notice;
use cyx_knowledge::store::Store;

/// Of base64, in one conversation. Later images are stored by name alone.
const MAX_STORED_IMAGE_BYTES: usize = 16 * 1024 * 1024;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RecordLevel {
    Nothing,
    /// Only what the calls to the model cost.
    Costs,
    /// Also the conversation, but no state and no memories.
    Conversation,
    All,
}

impl Agent {
    /// For a dry run.
    pub fn record_nothing(&mut self) {
        self.record_level = RecordLevel::Nothing;
        self.tools.diagnoser.is_private = true;
    }

    pub fn record_only_costs(&mut self) {
        self.record_level = self.record_level.min(RecordLevel::Costs);
        self.tools.diagnoser.is_private = true;
    }

    /// For a turn that the person did not ask for.
    pub fn record_no_memories(&mut self) {
        self.record_level = self.record_level.min(RecordLevel::Conversation);
    }

    /// After one failure nothing more is tried, since each try may wait long for a lock.
    pub(super) fn is_recording(&self, level: RecordLevel) -> bool {
        self.record_level >= level && !self.event_writer.has_failed
    }

    pub(super) fn with_store<T>(&mut self, work: impl FnMut(&Store) -> Result<T>) -> Option<T> {
        self.is_recording(RecordLevel::Conversation).then(|| self.event_writer.with(work))?
    }

    /// Without what is private.
    pub(super) fn store_message(&mut self, message: &Message) {
        let mut stored = message.clone().map_texts(&mut |text| self.tools.redactor.for_storage(text));
        let knows_private = self.tools.redactor.knows_private();
        match &mut stored {
            // Neither signed reasoning nor an image can be edited, and both may repeat what is private.
            Message::Assistant(reply) if knows_private => reply.parts.clear(),
            Message::Image(image)
                if knows_private || self.image_bytes() + image.data.len() > MAX_STORED_IMAGE_BYTES =>
            {
                image.data.clear()
            }
            _ => {}
        }
        let conversation = self.conversation.clone();
        self.with_store(|store| store.add_message(&conversation, &stored));
    }

    fn image_bytes(&self) -> usize {
        self.messages.iter().map(|it| if let Message::Image(image) = it { image.data.len() } else { 0 }).sum()
    }

    pub(super) fn event(&mut self, kind: &str, subject: &str, details: &Value) {
        if self.is_recording(RecordLevel::Conversation) {
            self.event_writer.event(&mut self.tools.redactor, kind, subject, details);
        }
    }

    pub(super) fn record_usage(&mut self, reply: &Reply, purpose: &str) {
        if self.is_recording(RecordLevel::Costs) {
            self.event_writer.model_call(&mut self.tools.redactor, &reply.model, &reply.usage, purpose, &self.turn);
        }
    }

    pub(super) fn write_events(&mut self) {
        for event in std::mem::take(&mut self.tools.events) {
            if self.is_recording(RecordLevel::Conversation) {
                self.event_writer.write(event, &mut self.tools.redactor);
            }
        }
        for rule in std::mem::take(&mut self.tools.rule_monitor.drifts) {
            self.event(audit::DRIFT, &rule.to_string(), &json!({"turn": self.turn}));
        }
    }

    /// One notice, unless a tool has just shown one. The others wait for the next step.
    pub(super) fn show_next_notice(&mut self, frontend: &mut dyn Frontend) {
        let notices = &mut self.event_writer.notices;
        // It answers what the person has just typed.
        notices.splice(..0, one_notice(self.unattached.drain(..)));
        if !std::mem::take(&mut self.tools.has_shown_notice) && !notices.is_empty() {
            frontend.show(Event::Notice(&notices.remove(0)));
        }
    }

    /// As one, since no further turn may come.
    pub(super) fn show_last_notices(&mut self, frontend: &mut dyn Frontend) {
        self.tools.has_shown_notice = false;
        if let Some(notice) = one_notice(self.unattached.drain(..).chain(self.event_writer.notices.drain(..))) {
            frontend.show(Event::Notice(&notice));
        }
    }
}
