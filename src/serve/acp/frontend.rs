//! The agent's front in an editor. Ids come from places in the conversation, so a replay gives the same ones.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError};

use agent_client_protocol::Client;
use agent_client_protocol::v1::ConnectionTo;
use agent_client_protocol::v1::schema::{
    ContentChunk, Diff, MessageId, PermissionOption, PermissionOptionKind, RequestPermissionOutcome,
    RequestPermissionRequest, RequestPermissionResponse, SessionId, SessionNotification, SessionUpdate, ToolCall,
    ToolCallContent, ToolCallLocation, ToolCallStatus, ToolCallUpdate, ToolCallUpdateFields as Change, ToolKind,
};

use cyx_agent::provider::Call;
use cyx_agent::{Answer, Event, Frontend, Message, POLL_INTERVAL, Question};
use cyx_core::log::LogError;
use cyx_core::text::{fenced, printable, printable_code};

const ALLOW_ONCE: &str = "allow_once";
const ALLOW_ALWAYS: &str = "allow_always";

pub struct Editor {
    is_cancelled: Arc<AtomicBool>,
    connection: ConnectionTo<Client>,
    session: SessionId,
    message: usize,
    /// The call that is running, as the editor last heard of it.
    call: Option<ToolCall>,
    /// The reply's other calls that have not ended.
    open_calls: Vec<ToolCall>,
}

fn kind(tool: &str) -> ToolKind {
    match tool {
        "shell" | "fix" | "again" | "repair" | "stop" => ToolKind::Execute,
        "read_file" => ToolKind::Read,
        "write_file" | "edit_file" | "copy" => ToolKind::Edit,
        "move" => ToolKind::Move,
        "delete" => ToolKind::Delete,
        "grep" | "glob" => ToolKind::Search,
        "web_fetch" | "web_search" => ToolKind::Fetch,
        _ => ToolKind::Other,
    }
}

impl Editor {
    pub fn new(connection: ConnectionTo<Client>, session: SessionId, is_cancelled: Arc<AtomicBool>) -> Self {
        Self { is_cancelled, connection, session, message: 0, call: None, open_calls: Vec::new() }
    }

    pub fn update(&self, update: SessionUpdate) {
        let notification = SessionNotification::new(self.session.clone(), update);
        self.connection.send_notification(notification).or_debug("cannot update the editor");
    }

    fn chunk(&self, kind: fn(ContentChunk) -> SessionUpdate, ending: &str, text: &str) {
        if !text.is_empty() {
            let id = MessageId::new(format!("m{}{ending}", self.message));
            self.update(kind(ContentChunk::new(text.into()).message_id(id)));
        }
    }

    fn begin(&mut self, number: usize, call: &Call) {
        let input = call.object();
        let subject = ["command", "path", "from", "pattern", "url", "query", "name", "agent"]
            .into_iter()
            .find_map(|key| input[key].as_str());
        let title = printable(format!("{} {}", call.name, subject.unwrap_or_default()).trim_end());
        let call = ToolCall::new(format!("m{}-{number}", self.message), title).kind(kind(&call.name)).raw_input(input);
        self.update(SessionUpdate::ToolCall(call.clone()));
        self.switch_to(call);
    }

    fn switch_to(&mut self, call: ToolCall) {
        let is_open = |it: &ToolCall| matches!(it.status, ToolCallStatus::Pending | ToolCallStatus::InProgress);
        self.open_calls.extend(self.call.replace(call).filter(is_open));
    }

    fn amend(&mut self, change: Change) {
        if let Some(call) = &mut self.call {
            call.update(change.clone());
            let update = ToolCallUpdate::new(call.tool_call_id.clone(), change);
            self.update(SessionUpdate::ToolCallUpdate(update));
        }
    }

    fn shows_diff(&self) -> bool {
        matches!(self.call.as_ref().and_then(|call| call.content.first()), Some(ToolCallContent::Diff(_)))
    }

    pub fn replay(&mut self, messages: &[Message]) {
        for (at, message) in messages.iter().enumerate() {
            self.message = at;
            match message {
                Message::User { text, .. } => self.chunk(SessionUpdate::UserMessageChunk, "", text),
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
                            None => self.amend(Change::new().status(ToolCallStatus::Failed)),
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
            Event::Thinking(text) => self.chunk(SessionUpdate::AgentThoughtChunk, "-thought", text),
            Event::Text(text) => self.chunk(SessionUpdate::AgentMessageChunk, "", text),
            Event::Called(number, call) => self.begin(number, call),
            // A pattern's fix, or a subagent's tool, runs within the call, and is what a question is about.
            Event::Tool { name, subject } => {
                let title = printable_code(&format!("{name} {subject}"));
                if self.call.as_ref().is_some_and(|call| call.title != title) {
                    self.amend(Change::new().title(title).kind(kind(name)).content(Vec::new()));
                }
            }
            Event::Diff { path, old, new, .. } => {
                let diff = Diff::new(path, new).old_text(old.map(String::from));
                self.amend(Change::new().locations(vec![ToolCallLocation::new(path)]).content(vec![diff.into()]));
            }
            Event::Running => self.amend(Change::new().status(ToolCallStatus::InProgress)),
            Event::Returned(result) if !result.failed && self.shows_diff() => {
                self.amend(Change::new().status(ToolCallStatus::Completed))
            }
            Event::Returned(result) => {
                let status = if result.failed { ToolCallStatus::Failed } else { ToolCallStatus::Completed };
                self.amend(Change::new().status(status).content(vec![fenced(&printable_code(&result.output)).into()]));
            }
            // Editors keep standard error as the agent's log.
            Event::Notice(text) => eprintln!("cyx: {}", printable(text)),
            Event::Waiting
            | Event::Output(_)
            | Event::Refused(_)
            | Event::ReplyEnded
            | Event::Outcome { .. }
            | Event::Diagnosed(_) => {}
        }
    }

    fn approve(&mut self, question: &Question) -> Answer {
        let Some(call) = self.call.clone() else { return Answer::Deny(String::new()) };
        let once = question.warning.as_ref().map_or_else(|| "Allow".into(), |warning| format!("Allow ({warning})"));
        let mut options = vec![PermissionOption::new(ALLOW_ONCE, once, PermissionOptionKind::AllowOnce)];
        if let Some(rule) = &question.always {
            let name = format!("Always allow {}", printable(rule));
            options.push(PermissionOption::new(ALLOW_ALWAYS, name, PermissionOptionKind::AllowAlways));
        }
        options.push(PermissionOption::new("reject_once", "Deny", PermissionOptionKind::RejectOnce));

        let request = RequestPermissionRequest::new(self.session.clone(), call.into(), options);
        let (sender, response) = mpsc::channel();
        let pass_on = move |outcome| async move {
            // Nobody waits for it after the turn was cancelled.
            let _ = sender.send(outcome);
            Ok(())
        };
        self.connection.prepare_request(request).on_receiving_result(pass_on).or_debug("cannot ask the editor");
        while !self.interrupted() {
            match response.recv_timeout(POLL_INTERVAL) {
                Err(RecvTimeoutError::Timeout) => {}
                Ok(Ok(RequestPermissionResponse { outcome: RequestPermissionOutcome::Selected(chosen), .. })) => {
                    match &*chosen.option_id.0 {
                        ALLOW_ONCE => return Answer::Once,
                        ALLOW_ALWAYS => return Answer::Always,
                        _ => break,
                    }
                }
                _ => break,
            }
        }
        Answer::Deny(String::new())
    }

    fn return_to_call(&mut self, number: usize) {
        let id = format!("m{}-{number}", self.message);
        if let Some(at) = self.open_calls.iter().position(|call| *call.tool_call_id.0 == id) {
            let call = self.open_calls.remove(at);
            self.switch_to(call);
        }
    }

    fn interrupted(&mut self) -> bool {
        self.is_cancelled.load(SeqCst)
    }
}
