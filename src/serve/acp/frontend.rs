//! The agent's front in an editor. Ids come from places in the conversation, so a replay gives the same ones.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::RecvTimeoutError;

use serde_json::{Value, json};

use cyx_agent::provider::Call;
use cyx_agent::rpc::Peer;
use cyx_agent::{Answer, Event, Frontend, Message, POLL_INTERVAL, Question};
use cyx_core::text::{fenced, printable, printable_code};

pub struct Editor {
    pub is_cancelled: Arc<AtomicBool>,
    peer: Arc<Peer>,
    session: String,
    message: usize,
    /// The call that is running, as the editor last heard of it.
    call: Value,
}

fn kind(tool: &str) -> &'static str {
    match tool {
        "shell" | "fix" => "execute",
        "read_file" => "read",
        "write_file" | "edit_file" | "copy" => "edit",
        "move" => "move",
        "delete" => "delete",
        "grep" | "glob" => "search",
        "web_fetch" | "web_search" => "fetch",
        _ => "other",
    }
}

fn content(text: &str) -> Value {
    json!({"type": "content", "content": {"type": "text", "text": fenced(&printable_code(text))}})
}

impl Editor {
    pub fn new(peer: Arc<Peer>, session: String, is_cancelled: Arc<AtomicBool>) -> Self {
        Self { is_cancelled, peer, session, message: 0, call: Value::Null }
    }

    pub fn update(&self, kind: &str, mut update: Value) {
        update["sessionUpdate"] = kind.into();
        self.peer.notify("session/update", json!({"sessionId": self.session, "update": update}));
    }

    fn chunk(&self, kind: &str, ending: &str, text: &str) {
        if !text.is_empty() {
            self.update(
                kind,
                json!({"messageId": format!("m{}{ending}", self.message), "content": {"type": "text", "text": text}}),
            );
        }
    }

    fn begin(&mut self, number: usize, call: &Call) {
        let input = call.object();
        let subject = ["command", "path", "from", "pattern", "url", "query", "name", "agent"]
            .into_iter()
            .find_map(|key| input[key].as_str());
        let title = printable(format!("{} {}", call.name, subject.unwrap_or_default()).trim_end());
        let id = format!("m{}-{number}", self.message);
        self.call =
            json!({"toolCallId": id, "title": title, "kind": kind(&call.name), "status": "pending", "rawInput": input});
        self.update("tool_call", self.call.clone());
    }

    fn amend(&mut self, mut change: Value) {
        change["toolCallId"] = self.call["toolCallId"].clone();
        change.as_object().into_iter().flatten().for_each(|(key, value)| self.call[key] = value.clone());
        self.update("tool_call_update", change);
    }

    pub fn replay(&mut self, messages: &[Message]) {
        for (at, message) in messages.iter().enumerate() {
            self.message = at;
            match message {
                Message::User { text, .. } => self.chunk("user_message_chunk", "", text),
                Message::Assistant(reply) => {
                    self.show(Event::Thinking(&reply.thought));
                    self.show(Event::Text(&reply.text));
                    let later = messages[at + 1..].iter().take_while(|it| !matches!(it, Message::Assistant(_)));
                    let mut results =
                        later.filter_map(|it| if let Message::Tool(result) = it { Some(result) } else { None });
                    for (number, call) in reply.calls.iter().enumerate() {
                        self.begin(number, call);
                        match results.next() {
                            Some(result) => self.show(Event::Returned(result)),
                            None => self.amend(json!({"status": "failed"})),
                        }
                    }
                }
                _ => {}
            }
        }
    }
}

impl Frontend for Editor {
    fn show(&mut self, event: Event<'_>) {
        match event {
            Event::Replying(message) => self.message = message,
            Event::Thinking(text) => self.chunk("agent_thought_chunk", "-thought", text),
            Event::Text(text) => self.chunk("agent_message_chunk", "", text),
            Event::Called(number, call) => self.begin(number, call),
            // A pattern's fix, or a subagent's tool, runs within the call, and is what a question is about.
            Event::Tool { name, subject } => {
                let title = printable_code(&format!("{name} {subject}"));
                if self.call["title"] != title {
                    self.amend(json!({"title": title, "kind": kind(name), "content": []}));
                }
            }
            Event::Diff { path, old, new, .. } => {
                self.amend(json!({"locations": [{"path": path}], "content": [{"type": "diff", "path": path, "oldText": old, "newText": new}]}));
            }
            Event::Running => self.amend(json!({"status": "in_progress"})),
            Event::Returned(result) if !result.failed && self.call["content"][0]["type"] == "diff" => {
                self.amend(json!({"status": "completed"}))
            }
            Event::Returned(result) => {
                self.amend(json!({"status": if result.failed { "failed" } else { "completed" }, "content": [content(&result.output)]}));
            }
            // Editors keep standard error as the agent's log.
            Event::Notice(text) => eprintln!("cyx: {}", printable(text)),
            Event::Waiting | Event::ReplyEnded | Event::Outcome { .. } | Event::Diagnosed(_) => {}
        }
    }

    fn approve(&mut self, question: &Question) -> Answer {
        let option = |id: &str, name: &str| json!({"optionId": id, "kind": id, "name": name});
        let once = question.warning.as_ref().map_or_else(|| "Allow".into(), |warning| format!("Allow ({warning})"));
        let always =
            question.always.as_ref().map(|rule| option("allow_always", &format!("Always allow {}", printable(rule))));
        let options: Value =
            [option("allow_once", &once)].into_iter().chain(always).chain([option("reject_once", "Deny")]).collect();
        let asked = json!({"sessionId": self.session, "toolCall": self.call, "options": options});
        let (_, response) = self.peer.request("session/request_permission", asked);
        while !self.interrupted() {
            match response.recv_timeout(POLL_INTERVAL) {
                Err(RecvTimeoutError::Timeout) => {}
                Ok(Ok(answer)) if answer["outcome"]["optionId"] == "allow_once" => return Answer::Once,
                Ok(Ok(answer)) if answer["outcome"]["optionId"] == "allow_always" => return Answer::Always,
                _ => break,
            }
        }
        Answer::Deny
    }

    fn interrupted(&mut self) -> bool {
        self.is_cancelled.load(SeqCst)
    }
}
