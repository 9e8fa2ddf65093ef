//! Another agent in the place of a model: cyx is its ACP client, and checks its requests against the same permissions.

use std::collections::HashMap;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use serde_json::{Value, json};

use super::permissions::Access;
use super::tools::ToolContext;
use super::{Event, Frontend, POLL_INTERVAL, prompt};
use crate::provider::ModelError;
use crate::rpc::{Child, Incoming, RpcError};
use cyx_core::config::{Paths, ServerSettings, Settings};

use cyx_core::state::ShellState;
use cyx_knowledge::event_writer::EventWriter;
use cyx_knowledge::learn::LessonTracker;
use cyx_knowledge::store;
use cyx_shell::ipc::FailureRecord;

const PRESETS: &str = include_str!("../../tables/engines.tsv");
const START_TIMEOUT: Duration = Duration::from_secs(60);
/// For a turn to end after it was cancelled.
const CANCEL_TIMEOUT: Duration = Duration::from_secs(2);
const NEEDS_LOGIN: i64 = -32000;

pub struct AcpClient {
    name: String,
    command: ServerSettings,
    /// How to get it, for a preset.
    install_hint: Option<&'static str>,
    tools: ToolContext,
    /// Its tool calls by id, each with its updates merged.
    calls: HashMap<String, Value>,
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
        let child = Child::start(&self.command, &self.tools.state.cwd).map_err(|error| match install_hint {
            Some(install_hint) => anyhow!("{error:#}; to get it: {install_hint}"),
            None => error,
        })?;
        frontend
            .show(Event::Notice(&format!("{name} uses its own tools: `cyx undo` cannot take back what they change.")));
        let turn = |acp_client: &mut Self, frontend: &mut dyn Frontend| {
            let hello = json!({"protocolVersion": 1, "clientCapabilities": {}, "clientInfo": {"name": "cyx", "version": env!("CARGO_PKG_VERSION")}});
            acp_client.request(&child, "initialize", hello, frontend)?;
            let session = acp_client.request(
                &child,
                "session/new",
                json!({"cwd": acp_client.tools.state.cwd, "mcpServers": []}),
                frontend,
            )?;
            let prompt = json!({"sessionId": session["sessionId"], "prompt": [{"type": "text", "text": text}]});
            match acp_client.request(&child, "session/prompt", prompt, frontend)?["stopReason"].as_str() {
                Some("end_turn") => Ok(()),
                reason => bail!("it stopped short: {}", reason.unwrap_or("it gave no reason")),
            }
        };
        let outcome = turn(self, frontend);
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

    fn request(&mut self, child: &Child, method: &str, params: Value, frontend: &mut dyn Frontend) -> Result<Value> {
        let session = params["sessionId"].clone();
        let mut deadline = session.is_null().then(|| Instant::now() + START_TIMEOUT);
        let (_, response) = child.peer.request(method, params);
        let mut is_cancelled = false;
        frontend.show(Event::Waiting);
        loop {
            // Its updates come before its response, and are shown first.
            let outcome = response.recv_timeout(POLL_INTERVAL);
            child.incoming.try_iter().for_each(|incoming| self.handle(child, incoming, frontend));
            match outcome {
                Ok(Ok(result)) => return Ok(result),
                Ok(Err(RpcError { code: NEEDS_LOGIN, message })) => {
                    bail!("{message}; start it by itself once, and log in")
                }
                Ok(Err(error)) => bail!(error.message),
                Err(RecvTimeoutError::Disconnected) => bail!(child.ending()),
                Err(_) if deadline.is_some_and(|deadline| Instant::now() > deadline) => bail!("it does not answer"),
                Err(_) if frontend.interrupted() && !is_cancelled => {
                    child.peer.notify("session/cancel", json!({"sessionId": session}));
                    is_cancelled = true;
                    deadline = Some(Instant::now() + if session.is_null() { Duration::ZERO } else { CANCEL_TIMEOUT });
                }
                Err(_) => {}
            }
        }
    }

    fn handle(&mut self, child: &Child, Incoming { id, method, params }: Incoming, frontend: &mut dyn Frontend) {
        let update = &params["update"];
        let text = update["content"]["text"].as_str().unwrap_or_default();
        match (method.as_str(), update["sessionUpdate"].as_str()) {
            ("session/request_permission", _) => {
                child.peer.respond(id, Ok(json!({"outcome": self.decide(&params, frontend)})))
            }
            ("session/update", Some("agent_message_chunk")) => {
                self.answer += text;
                frontend.show(Event::Text(text));
            }
            ("session/update", Some("agent_thought_chunk")) => frontend.show(Event::Thinking(text)),
            ("session/update", Some("tool_call" | "tool_call_update")) => {
                let call = self.merge_update(update, frontend);
                if let Some(status @ ("completed" | "failed")) = update["status"].as_str() {
                    self.finish_call(&call, status == "failed", frontend);
                }
            }
            _ => child.peer.respond(id, Err(RpcError::no_method(&method))),
        }
    }

    /// Adds an update to what is known of its call, and shows the call if its command or title has changed.
    fn merge_update(&mut self, update: &Value, frontend: &mut dyn Frontend) -> Value {
        let call = self.calls.entry(update["toolCallId"].to_string()).or_insert_with(|| json!({}));
        let subject = |call: &Value| command_of(call).or(call["title"].as_str().map(String::from));
        let before = subject(call);
        for (key, value) in update.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null()) {
            call[key] = value.clone();
        }
        if let Some(subject) = subject(call).filter(|now| Some(now) != before.as_ref()) {
            self.answer.clear();
            frontend.show(Event::ReplyEnded);
            frontend.show(Event::Tool { name: call["kind"].as_str().unwrap_or("tool"), subject: &subject });
        }
        call.clone()
    }

    fn finish_call(&mut self, call: &Value, failed: bool, frontend: &mut dyn Frontend) {
        let texts =
            call["content"].as_array().into_iter().flatten().filter_map(|part| part["content"]["text"].as_str());
        let output = texts.collect::<Vec<_>>().join("\n");
        let raw = &call["rawOutput"];
        // Some agents call a command completed whatever its status.
        let status =
            [&raw["exit_code"], &raw["exitCode"], &raw["metadata"]["exit"]].into_iter().find_map(Value::as_i64);
        let last_line = output.lines().rfind(|line| line.contains(char::is_alphanumeric)).unwrap_or_default();
        let failed = failed
            || status.map_or_else(
                || cyx_core::failure::looks_like_error(last_line) && call["kind"] == "execute",
                |status| status != 0,
            );
        frontend.show(Event::Outcome { text: &output, failed, whole: false });
        match (call["kind"].as_str(), command_of(call)) {
            _ if failed => {}
            (Some("edit" | "delete" | "move"), _) => self.tools.tracker = LessonTracker::default(),
            (_, Some(line)) => drop(self.tools.learn_from_success(&line, frontend)),
            _ => {}
        }
    }

    fn decide(&mut self, request: &Value, frontend: &mut dyn Frontend) -> Value {
        let call = self.merge_update(&request["toolCall"], frontend);
        let kind = call["kind"].as_str().unwrap_or_default();
        let command = command_of(&call);
        // The question must follow what it is about, though other calls may have been shown since.
        if self.calls.values().filter(|it| !matches!(it["status"].as_str(), Some("completed" | "failed"))).count() > 1 {
            frontend.show(Event::Tool {
                name: kind,
                subject: command.as_deref().or(call["title"].as_str()).unwrap_or_default(),
            });
        }
        let parts = ["locations", "content"].into_iter().filter_map(|key| call[key].as_array()).flatten();
        let paths: Vec<_> =
            parts.clone().filter_map(|part| self.tools.permissions.resolve(part["path"].as_str()?).ok()).collect();
        for (part, new) in parts.filter_map(|part| Some((part, part["newText"].as_str()?))) {
            let old = part["oldText"].as_str();
            let path = part["path"].as_str().unwrap_or_default().as_ref();
            frontend.show(Event::Diff { path, old, new, unified: &super::tools::diff(old.unwrap_or_default(), new) });
        }
        let accesses = match (kind, &command) {
            (_, Some(line)) => vec![Access::Shell(line)],
            ("edit" | "delete", _) if !paths.is_empty() => paths.iter().map(|path| Access::Change(path)).collect(),
            ("read", _) if !paths.is_empty() => paths.iter().map(|path| Access::Read(path)).collect(),
            _ => vec![Access::Tool { name: None, only_reads: matches!(kind, "read" | "search" | "fetch" | "think") }],
        };
        let permitted = self.tools.permit(kind, &accesses, None, frontend);
        if let Err(why) = &permitted {
            frontend.show(Event::Outcome { text: &format!("{why:#}"), failed: true, whole: false });
        }
        // Never `allow_always`: the agent would stop asking, and so get around cyx's rules.
        let wanted = if permitted.is_ok() { "allow_once" } else { "reject_once" };
        let option = request["options"]
            .as_array()
            .into_iter()
            .flatten()
            .find(|option| option["kind"] == wanted)
            .filter(|_| !frontend.interrupted());
        option.map_or_else(
            || json!({"outcome": "cancelled"}),
            |option| json!({"outcome": "selected", "optionId": option["optionId"]}),
        )
    }
}

/// Some agents give the command as arguments, such as `["bash", "-lc", "ls"]`.
fn command_of(call: &Value) -> Option<String> {
    let command = Some(&call["rawInput"]["command"]).filter(|_| call["kind"] == "execute")?;
    let words: Option<Vec<_>> = command.as_array().map(|words| words.iter().filter_map(Value::as_str).collect());
    match words.as_deref() {
        Some([shell, "-c" | "-lc", line]) if shell.ends_with("sh") => Some((*line).into()),
        Some(words) => Some(cyx_core::syntax::Shell::Bash.join(words)),
        None => command.as_str().map(String::from),
    }
}
