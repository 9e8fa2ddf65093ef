//! `cyx mcp serve`: patterns, lessons and memory as tools for other agents.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, JsonObject, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool, ToolAnnotations,
};
use rmcp::service::{RequestContext, ServerInitializeError};
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::AsyncReadExt;
use tokio::sync::Mutex;

use crate::ui;
use cyx_agent::provider::ToolSpec;
use cyx_core::config::Paths;
use cyx_core::failure::{Failure, FailureEvent};
use cyx_core::log::LogError;
use cyx_core::redact::Redactor;
use cyx_core::state::ShellState;
use cyx_core::syntax::Shell;
use cyx_core::text::{clipped, printable};
use cyx_engine::context::project_top;
use cyx_engine::diagnose;
use cyx_engine::pattern::Library;
use cyx_knowledge::diagnoser::Diagnoser;
use cyx_knowledge::learn::{LearnedPatterns, LessonTracker, Stage, amended};
use cyx_knowledge::memory::{Memories, guess_kind};
use cyx_knowledge::recall::{self, Embedder};
use cyx_knowledge::store::{Corpus, Memory, Source, Store};
use cyx_shell::ipc::{FailureRecord, Reply, Request, Session};

const MAX_MESSAGE_BYTES: usize = 32 * 1024 * 1024;
const WORKER_TIMEOUT: Duration = Duration::from_secs(1);
const OUTPUT_BYTES: usize = 8000;
const MAX_FOUND: usize = 5;

/// Each with its parameters, as for [`ToolSpec::new`], and whether it only reads.
const TOOLS: [(&str, &str, &[&str], bool); 6] = [
    (
        "explain_failure",
        "Get the known cause of a failed shell command, and fixes that fit this project.",
        &["command", "exit_code:integer", "output"],
        true,
    ),
    (
        "last_failure",
        "Get the command that last failed in the person's own terminal in this project, with its output.",
        &[],
        true,
    ),
    (
        "recall",
        "Search the failures that were solved before, and what is remembered about this project.",
        &["query"],
        true,
    ),
    ("remember", "Keep one short, lasting fact about this project.", &["text"], false),
    (
        "propose_pattern",
        "Propose a pattern, for the person to review, from a failure that you have seen mended. fix is the one line that \
         mended it. cause and regex may improve on what cyx derives; a regex keeps the named groups that the draft has.",
        &["command", "output", "fix", "exit_code?:integer", "cause?", "regex?"],
        false,
    ),
    (
        "repair",
        "Make a build or test command pass without editing source: runs it, installs the project's dependencies inside the \
         project and applies known safe fixes. It stops at a step that needs root or approval, and names it. Without a \
         command, it takes the project's own. Put the result's `shell` line before your later commands.",
        &["command?"],
        false,
    ),
];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Arguments {
    command: Option<String>,
    exit_code: Option<i32>,
    output: Option<String>,
    query: Option<String>,
    text: Option<String>,
    fix: Option<String>,
    cause: Option<String>,
    regex: Option<String>,
}

struct Server {
    tools: Arc<Mutex<Tools>>,
}

struct Tools {
    paths: Paths,
    state: ShellState,
    project: String,
    redactor: Redactor,
    diagnoser: Diagnoser,
}

pub fn serve() -> Result<()> {
    let state = ShellState { shell: Shell::Bash, ..ShellState::inherited() };
    let project = project_top(&state).to_string_lossy().into_owned();
    let redactor = Redactor::new(&state);
    let paths = Paths::find()?;
    let diagnoser = Diagnoser::new("mcp", paths.clone(), state.clone());
    let server = Server { tools: Arc::new(Mutex::new(Tools { paths, state, project, redactor, diagnoser })) };
    cyx_agent::runtime()?.block_on(async {
        // The library drops a last message that lacks its newline.
        let input = tokio::io::stdin().chain(&b"\n"[..]);
        let transport =
            AsyncRwTransport::new_server(input, tokio::io::stdout()).with_max_line_length(MAX_MESSAGE_BYTES);
        match server.serve(transport).await {
            Ok(service) => Ok(service.waiting().await.map(drop)?),
            // A client may only ask which versions there are, and leave.
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(error.into()),
        }
    })
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("cyx", env!("CARGO_PKG_VERSION")))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let tools = TOOLS.map(|(name, description, parameters, only_reads)| {
            let schema = rmcp::model::object(ToolSpec::new(name, description, parameters).parameters);
            let hints = ToolAnnotations::new().read_only(only_reads).destructive(false).open_world(name == "repair");
            Tool::new(name, description, schema).annotate(hints)
        });
        Ok(ListToolsResult::with_all_items(tools.into()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        if !TOOLS.iter().any(|(name, ..)| *name == request.name) {
            return Err(ErrorData::invalid_params(format!("there is no tool `{}`", request.name), None));
        }
        let mut tools = Arc::clone(&self.tools).lock_owned().await;
        let arguments = request.arguments.unwrap_or_default();
        let call = move || tools.answer(&request.name, arguments, &|| context.ct.is_cancelled()).into();
        tokio::task::spawn_blocking(call).await.map_err(|error| ErrorData::internal_error(error.to_string(), None))
    }
}

fn given<'a>(value: &'a Option<String>, name: &str) -> Result<&'a str> {
    value.as_deref().with_context(|| format!("`{name}` is missing"))
}

impl Tools {
    fn answer(&mut self, name: &str, arguments: JsonObject, is_cancelled: &dyn Fn() -> bool) -> CallToolResult {
        match self.call(name, arguments, is_cancelled) {
            Ok(mut result) => {
                self.scrub(&mut result);
                CallToolResult::structured(result)
            }
            Err(error) => CallToolResult::error(vec![ContentBlock::text(self.redactor.scrub(&format!("{error:#}")))]),
        }
    }

    fn scrub(&mut self, value: &mut Value) {
        match value {
            Value::String(text) => *text = clipped(&self.redactor.scrub(text), OUTPUT_BYTES),
            Value::Array(items) => items.iter_mut().for_each(|item| self.scrub(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.scrub(field)),
            _ => {}
        }
    }

    fn call(&mut self, name: &str, arguments: JsonObject, is_cancelled: &dyn Fn() -> bool) -> Result<Value> {
        let arguments = Arguments::deserialize(Value::Object(arguments))?;
        match name {
            "explain_failure" => {
                let assessment = self.diagnoser.assess(&self.failure(&arguments)?);
                let result = json!({"fixes": ui::fixes_json(assessment.diagnosis.as_ref()), "seen_before": assessment.seen_before});
                self.record(assessment.events);
                Ok(result)
            }
            "last_failure" => Ok(self.last_failure().map_or_else(
                || json!({"command": null, "note": "Nothing has failed in an open cyx terminal in this project."}),
                |FailureRecord { failure, cwd, diagnosis, time, .. }| {
                    let fixes = ui::fixes_json(diagnosis.as_ref());
                    json!({"command": failure.command, "exit_code": failure.exit_code, "output": failure.output, "cwd": cwd, "time": time, "fixes": fixes})
                },
            )),
            "repair" => {
                let (report, events) = super::repair::run(arguments.command.as_deref(), &mut self.diagnoser, is_cancelled)?;
                self.record(events);
                let mut result = json!(report);
                result["output"] = json!(report.last_failure.map(|it| it.failure.output));
                Ok(result)
            }
            "recall" => self.recall(given(&arguments.query, "query")?),
            "remember" => {
                let text = given(&arguments.text, "text")?;
                let store = &Store::open(&self.paths)?;
                let project = Some(self.project.clone());
                let fact = Memory { text: text.into(), kind: guess_kind(text), project, source: Source::Agent, ..Memory::default() };
                let added = Memories { store, paths: &self.paths, project: &self.project, embedder: None }.add(fact, None, &mut self.redactor)?;
                Ok(json!({"id": added.memory.id, "text": added.memory.text}))
            }
            _ => self.propose(&arguments),
        }
    }

    fn record(&self, events: Vec<FailureEvent>) {
        self.diagnoser.record(events).iter().for_each(|notice| eprintln!("cyx: {}", printable(notice)));
    }

    fn failure(&self, arguments: &Arguments) -> Result<Failure> {
        let command = given(&arguments.command, "command")?;
        let output = given(&arguments.output, "output")?;
        Ok(self.diagnoser.failure(command.trim_start(), arguments.exit_code.unwrap_or(1), output))
    }

    /// A line that was kept out of history is not shown.
    fn last_failure(&self) -> Option<FailureRecord> {
        let records = Session::all().into_iter().filter_map(|session| {
            match session.ask(&Request::Recent, Instant::now() + WORKER_TIMEOUT) {
                Ok(Reply::Recent(records)) => Some(records),
                _ => None,
            }
        });
        let is_here = |record: &FailureRecord| {
            let root = project_top(&ShellState { cwd: record.cwd.clone(), ..self.state.clone() });
            root == std::path::Path::new(&self.project)
                || (root.starts_with(&self.project) && !self.paths.home.starts_with(&self.project))
        };
        let is_shown = |record: &FailureRecord| !record.failure.is_hidden();
        records.flatten().filter(is_shown).filter(is_here).max_by(|one, other| one.time.cmp(&other.time))
    }

    fn recall(&self, query: &str) -> Result<Value> {
        let store = &Store::open(&self.paths)?;
        let embedder = Embedder::load(&self.paths).or_warn("searching by words alone").flatten();
        let memories = Memories { store, paths: &self.paths, project: &self.project, embedder: embedder.as_ref() };
        memories.read_shared()?;
        let hits = recall::search(store, Corpus::Solved, query, memories.embedder, MAX_FOUND)?;
        let solved =
            hits.iter().filter(|hit| hit.is_related()).map(|hit| store.solved(hit.id)).collect::<Result<Vec<_>>>()?;
        let context = cyx_engine::context::Context::new(self.state.clone());
        let solved =
            solved.into_iter().filter(|it| cyx_knowledge::learn::is_for_here(&it.solution, &context, &self.paths));
        let solved: Vec<_> = solved.map(|it| cyx_knowledge::learn::with_risk(it, &context)).collect();
        let facts = memories.search(query, None, MAX_FOUND)?;
        let facts =
            facts.iter().map(|(it, _)| json!({"id": it.id, "text": it.text, "type": it.kind, "source": it.source}));
        Ok(json!({"solved": solved, "memories": facts.collect::<Value>()}))
    }

    fn propose(&mut self, arguments: &Arguments) -> Result<Value> {
        let failure = self.failure(arguments)?;
        let fix = given(&arguments.fix, "fix")?;
        let mut tracker = LessonTracker::default();
        tracker.failed(&failure, &self.state.cwd, None);
        // The fix may or may not end with the retry.
        let mut lessons = tracker.worked(fix, &self.state.cwd);
        let lesson = lessons.pop().or_else(|| tracker.worked(&failure.command, &self.state.cwd).pop());
        let learned = LearnedPatterns(&self.paths);
        let draft = lesson.and_then(|lesson| learned.learn_from(&lesson, "another agent").draft);
        let mut draft = draft.context(
            "it makes no new pattern: it is known or rejected, or the fix only retries, edits a file, holds a secret or is unrelated",
        )?;
        let mut refusal = None;
        if arguments.cause.is_some() || arguments.regex.is_some() {
            let mut or = |own: &Option<String>, derived: &String| {
                own.as_ref().map_or(derived.clone(), |text| self.redactor.scrub(text))
            };
            let cause = or(&arguments.cause, &draft.cause);
            let regex = or(&arguments.regex, &draft.when.output[0]);
            match amended(&draft, &cause, &regex, &Library::load(diagnose::sources_here(&self.paths))) {
                Ok(better) => draft = learned.write(Stage::Pending, &better).map(|()| better)?,
                Err(why) => refusal = Some(format!("{why:#}")),
            }
        }
        Ok(
            json!({"id": draft.id, "status": "pending", "cause": draft.cause, "regex": draft.when.output[0], "wording_refused": refusal}),
        )
    }
}
