//! Another agent in the place of a model: cyx is its ACP client, and checks its requests against the same permissions.

mod connection;
mod deny_rules;

use std::collections::HashMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use agent_client_protocol::schema::ProtocolVersion;
use agent_client_protocol::v1::schema::{
    CancelNotification, ContentBlock, Implementation, InitializeRequest, NewSessionRequest, PermissionOptionKind,
    PromptRequest, RequestPermissionOutcome, RequestPermissionRequest, RequestPermissionResponse,
    SelectedPermissionOutcome, SessionId, StopReason, ToolCall, ToolCallContent, ToolCallId, ToolCallStatus,
    ToolCallUpdate, ToolKind,
};
use agent_client_protocol::{ErrorCode, JsonRpcRequest, is_connection_terminated, is_incoming_transport_closed};
use anyhow::{Context, Result, anyhow, bail};
use serde::Serialize;
use serde_json::Value;

use super::permissions::Access;
use super::tools::ToolContext;
use super::{Event, Frontend, POLL_INTERVAL, prompt};
use crate::provider::ModelError;
use connection::{Connection, Incoming, Update};
use cyx_core::config::{Paths, ServerSettings, Settings};
use cyx_core::log::LogError;
use cyx_core::state::ShellState;
use cyx_knowledge::event_writer::EventWriter;
use cyx_knowledge::learn::LessonTracker;
use cyx_knowledge::store;
use cyx_shell::ipc::FailureRecord;

const PRESETS: &str = include_str!("../../../tables/engines.tsv");
const START_TIMEOUT: Duration = Duration::from_secs(60);
/// For a turn to end after it was cancelled.
const CANCEL_TIMEOUT: Duration = Duration::from_secs(2);

pub struct AcpClient {
    name: String,
    command: ServerSettings,
    /// How to get it, for a preset.
    install_hint: Option<&'static str>,
    tools: ToolContext,
    /// Its tool calls by id, each with its updates merged.
    calls: HashMap<ToolCallId, ToolCall>,
    answer: String,
}

impl AcpClient {
    pub fn new(name: &str, settings: Settings, paths: Paths, state: ShellState) -> Result<Self> {
        let rows = || PRESETS.lines().filter_map(|row| <[&str; 3]>::try_from(row.split('\t').collect::<Vec<_>>()).ok());
        let preset = rows().find(|[known, ..]| *known == name).map(|[_, command, install_hint]| {
            let mut words = command.split(' ').map(String::from);
            (
                ServerSettings { command: words.next(), args: words.collect(), ..ServerSettings::default() },
                Some(install_hint),
            )
        });
        let (command, install_hint) =
            settings.engines.get(name).map(|configured| (configured.clone(), None)).or(preset).with_context(|| {
                let names: Vec<_> =
                    rows().map(|[name, ..]| name).chain(settings.engines.keys().map(String::as_str)).collect();
                format!(
                    "there is no engine `{name}`; there are {}, and [engines.NAME] adds any ACP command",
                    names.join(", ")
                )
            })?;
        let redactor = super::redactor(&state, &paths);
        let tools = ToolContext::new(state, settings, paths, redactor);
        Ok(Self { name: name.into(), command, install_hint, tools, calls: HashMap::new(), answer: String::new() })
    }

    pub fn mode(&self) -> &super::SharedMode {
        &self.tools.permissions.mode
    }

    /// All that the other agent is sent, redacted.
    pub fn prepare(&mut self, prompt: &str, failure: Option<&FailureRecord>, input: Option<&str>) -> String {
        let mut parts = vec![prompt::facts(&self.tools.state)];
        if let Some(record) = failure {
            parts.push(prompt::failure(record, &mut self.tools.redactor));
            self.tools.set_failure(record);
        }
        self.tools.redactor.learn_private(prompt);
        parts.extend(input.map(|text| format!("<piped-input>\n{}\n</piped-input>", text.trim_end())));
        parts.push(match (prompt, failure) {
            ("", Some(_)) => format!("{} Prove it by running the command again.", prompt::FIX_TASK),
            ("", None) => prompt::INPUT_TASK.into(),
            _ => prompt.into(),
        });
        self.tools.redactor.hide(&parts.join("\n\n"))
    }

    /// One turn. Returns its last message.
    pub fn run_turn(&mut self, text: &str, frontend: &mut dyn Frontend) -> Result<String> {
        let name = self.name.clone();
        let install_hint = self.install_hint;
        let connection =
            Connection::start(&self.command, &self.tools.state.cwd).map_err(|error| match install_hint {
                Some(install_hint) => anyhow!("{error:#}; to get it: {install_hint}"),
                None => error,
            })?;
        frontend
            .show(Event::Notice(&format!("{name} uses its own tools: `cyx undo` cannot take back what they change.")));
        let outcome = self.converse(&connection, text, frontend);
        frontend.show(Event::ReplyEnded);
        let mut event_writer = EventWriter::new(self.tools.paths.clone(), store::TIMEOUT);
        for event in self.tools.events.drain(..) {
            event_writer.write(event, &mut self.tools.redactor);
        }
        match outcome {
            _ if frontend.interrupted() => bail!(ModelError::Interrupted),
            Ok(()) => Ok(std::mem::take(&mut self.answer)),
            Err(error) => bail!("{name}: {}", self.tools.redactor.scrub(&format!("{error:#}"))),
        }
    }

    fn converse(&mut self, connection: &Connection, text: &str, frontend: &mut dyn Frontend) -> Result<()> {
        let cyx = Implementation::new("cyx", env!("CARGO_PKG_VERSION"));
        self.request(connection, InitializeRequest::new(ProtocolVersion::V1).client_info(cyx), None, frontend)?;
        let new_session = NewSessionRequest::new(&self.tools.state.cwd);
        let session = self.request(connection, new_session, None, frontend)?.session_id;
        let prompt = PromptRequest::new(session.clone(), vec![text.into()]);
        match self.request(connection, prompt, Some(&session), frontend)?.stop_reason {
            StopReason::EndTurn => Ok(()),
            reason => bail!("it stopped short: {}", wire_name(reason)),
        }
    }

    /// A request in a `session` may take any time, and is cancelled by an interrupt.
    fn request<R: JsonRpcRequest<Response: Send + 'static>>(
        &mut self,
        connection: &Connection,
        request: R,
        session: Option<&SessionId>,
        frontend: &mut dyn Frontend,
    ) -> Result<R::Response> {
        let mut deadline = session.is_none().then(|| Instant::now() + START_TIMEOUT);
        let (sender, response) = mpsc::channel();
        let pass_on = move |outcome| async move {
            // Nobody waits for it after a timeout.
            let _ = sender.send(outcome);
            Ok(())
        };
        // A failure drops the sender, which the loop takes for the agent's end.
        connection.agent.prepare_request(request).on_receiving_result(pass_on).or_debug("cannot send a request");
        let mut is_cancelled = false;
        frontend.show(Event::Waiting);
        loop {
            // Its updates come before its response, and are shown first.
            let outcome = response.recv_timeout(POLL_INTERVAL);
            connection.incoming.try_iter().for_each(|incoming| self.handle(incoming, frontend));
            match outcome {
                Ok(Ok(result)) => return Ok(result),
                Ok(Err(error)) if is_incoming_transport_closed(&error) || is_connection_terminated(&error) => {
                    bail!(connection.ending())
                }
                Ok(Err(error)) if error.code == ErrorCode::AUTH_REQUIRED => {
                    bail!("{}; start it by itself once, and log in", error.message)
                }
                Ok(Err(error)) => bail!(error),
                Err(RecvTimeoutError::Disconnected) => bail!(connection.ending()),
                Err(_) if deadline.is_some_and(|deadline| Instant::now() > deadline) => bail!("it does not answer"),
                Err(_) if frontend.interrupted() && !is_cancelled => {
                    let session = session.ok_or(ModelError::Interrupted)?;
                    connection.agent.send_notification(CancelNotification::new(session.clone()))?;
                    is_cancelled = true;
                    deadline = Some(Instant::now() + CANCEL_TIMEOUT);
                }
                Err(_) => {}
            }
        }
    }

    fn handle(&mut self, incoming: Incoming, frontend: &mut dyn Frontend) {
        match incoming {
            Incoming::Permission(asked) => {
                let (request, responder) = *asked;
                let response = RequestPermissionResponse::new(self.decide(request, frontend));
                responder.respond(response).or_debug("cannot answer the other agent");
            }
            Incoming::Update(update) => self.follow(*update, frontend),
        }
    }

    fn follow(&mut self, update: Update, frontend: &mut dyn Frontend) {
        match update {
            Update::AgentMessageChunk(chunk) => {
                let text = text_of(&chunk.content).unwrap_or_default();
                self.answer += text;
                frontend.show(Event::Text(text));
            }
            Update::AgentThoughtChunk(chunk) => {
                frontend.show(Event::Thinking(text_of(&chunk.content).unwrap_or_default()));
            }
            Update::ToolCall(update) => {
                let ends_now = update.fields.status.is_some_and(has_ended);
                let call = self.merge_update(update, frontend);
                if ends_now {
                    self.finish_call(&call, frontend);
                }
            }
            Update::Other => {}
        }
    }

    /// Adds an update to what is known of its call, and shows the call if its command or title has changed.
    fn merge_update(&mut self, update: ToolCallUpdate, frontend: &mut dyn Frontend) -> ToolCall {
        let call = self.calls.entry(update.tool_call_id).or_insert_with_key(|id| ToolCall::new(id.clone(), ""));
        let before = subject_of(call);
        call.update(update.fields);
        let subject = subject_of(call);
        if subject != before {
            self.answer.clear();
            frontend.show(Event::ReplyEnded);
            frontend.show(Event::Tool { name: &name_of(call), subject: &subject });
        }
        call.clone()
    }

    fn finish_call(&mut self, call: &ToolCall, frontend: &mut dyn Frontend) {
        let texts = call.content.iter().filter_map(|part| match part {
            ToolCallContent::Content(part) => text_of(&part.content),
            _ => None,
        });
        let output = texts.collect::<Vec<_>>().join("\n");
        // Some agents call a command completed whatever its status.
        let status = call.raw_output.as_ref().and_then(|raw| {
            [&raw["exit_code"], &raw["exitCode"], &raw["metadata"]["exit"]].into_iter().find_map(Value::as_i64)
        });
        let last_line = output.lines().rfind(|line| line.contains(char::is_alphanumeric)).unwrap_or_default();
        let failed = call.status == ToolCallStatus::Failed
            || status.map_or_else(
                || cyx_core::failure::looks_like_error(last_line) && call.kind == ToolKind::Execute,
                |status| status != 0,
            );
        frontend.show(Event::Outcome { text: &output, failed, whole: false });
        match (call.kind, command_of(call)) {
            _ if failed => {}
            (ToolKind::Edit | ToolKind::Delete | ToolKind::Move, _) => self.tools.tracker = LessonTracker::default(),
            (_, Some(line)) => drop(self.tools.learn_from_success(&line, frontend)),
            _ => {}
        }
    }

    fn decide(&mut self, request: RequestPermissionRequest, frontend: &mut dyn Frontend) -> RequestPermissionOutcome {
        let call = self.merge_update(request.tool_call, frontend);
        let name = name_of(&call);
        let command = command_of(&call);
        // The question must follow what it is about, though other calls may have been shown since.
        if self.calls.values().filter(|it| !has_ended(it.status)).count() > 1 {
            frontend.show(Event::Tool { name: &name, subject: &subject_of(&call) });
        }
        let diffs = call.content.iter().filter_map(|part| match part {
            ToolCallContent::Diff(diff) => Some(diff),
            _ => None,
        });
        let paths = call.locations.iter().map(|location| &location.path).chain(diffs.clone().map(|diff| &diff.path));
        let paths: Vec<_> = paths.filter_map(|path| self.tools.permissions.resolve(path.to_str()?).ok()).collect();
        for diff in diffs {
            let old = diff.old_text.as_deref();
            let unified = super::tools::diff(old.unwrap_or_default(), &diff.new_text);
            frontend.show(Event::Diff { path: &diff.path, old, new: &diff.new_text, unified: &unified });
        }
        let accesses = match (call.kind, &command) {
            (_, Some(line)) => vec![Access::Shell(line)],
            (ToolKind::Edit | ToolKind::Delete, _) if !paths.is_empty() => {
                paths.iter().map(|path| Access::Change(path)).collect()
            }
            (ToolKind::Read, _) if !paths.is_empty() => paths.iter().map(|path| Access::Read(path)).collect(),
            (kind, _) => {
                let only_reads = matches!(kind, ToolKind::Read | ToolKind::Search | ToolKind::Fetch | ToolKind::Think);
                vec![Access::Tool { name: None, only_reads }]
            }
        };
        let permitted = match deny_rules::refusal(&self.tools.permissions, &call, &paths) {
            Some(refusal) => Err(anyhow::Error::msg(refusal)),
            None => self.tools.permit(&name, &accesses, None, frontend),
        };
        if let Err(why) = &permitted {
            frontend.show(Event::Outcome { text: &format!("{why:#}"), failed: true, whole: false });
        }
        // Never `allow_always`: the agent would stop asking, and so get around cyx's rules.
        let wanted = if permitted.is_ok() { PermissionOptionKind::AllowOnce } else { PermissionOptionKind::RejectOnce };
        let option =
            request.options.into_iter().find(|option| option.kind == wanted).filter(|_| !frontend.interrupted());
        option.map_or(RequestPermissionOutcome::Cancelled, |option| {
            RequestPermissionOutcome::Selected(SelectedPermissionOutcome::new(option.option_id))
        })
    }
}

/// A variant's name in the protocol, such as `max_tokens`.
fn wire_name(variant: impl Serialize) -> String {
    serde_json::to_value(variant).unwrap_or_default().as_str().unwrap_or_default().into()
}

fn has_ended(status: ToolCallStatus) -> bool {
    matches!(status, ToolCallStatus::Completed | ToolCallStatus::Failed)
}

fn text_of(block: &ContentBlock) -> Option<&str> {
    match block {
        ContentBlock::Text(content) => Some(&content.text),
        _ => None,
    }
}

fn name_of(call: &ToolCall) -> String {
    if call.kind == ToolKind::Other { "tool".into() } else { wire_name(call.kind) }
}

fn subject_of(call: &ToolCall) -> String {
    command_of(call).unwrap_or_else(|| call.title.clone())
}

/// Some agents give the command as arguments, such as `["bash", "-lc", "ls"]`.
fn command_of(call: &ToolCall) -> Option<String> {
    let command = &call.raw_input.as_ref().filter(|_| call.kind == ToolKind::Execute)?["command"];
    let words: Option<Vec<_>> = command.as_array().map(|words| words.iter().filter_map(Value::as_str).collect());
    match words.as_deref() {
        Some([shell, "-c" | "-lc", line]) if shell.ends_with("sh") => Some((*line).into()),
        Some(words) => Some(cyx_core::syntax::Shell::Bash.join(words)),
        None => command.as_str().map(String::from),
    }
}
