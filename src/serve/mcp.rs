//! `cyx mcp serve`: patterns, lessons and memory as tools for other agents.

use std::io;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::config::Paths;
use crate::context::{ShellState, project_top};
use crate::examiner::Examiner;
use crate::failure::Failure;
use crate::learn::{Episode, Notebook, Stage, amended};
use crate::link::{Record, Reply, Request, Session};
use crate::memory::{Memories, guess_kind};
use crate::pattern::Library;
use crate::provider::ToolSpec;
use crate::recall::{self, Embedder};
use crate::redact::Vault;
use crate::rpc::{Incoming, Outcome, Peer, Refusal};
use crate::store::{Corpus, Memory, Source, Store};
use crate::syntax::Shell;
use crate::text::clipped;
use crate::{diagnose, ui};

/// Newest first. What these tools need is the same in all of them.
const VERSIONS: [&str; 4] = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"];
const WORKER_PATIENCE: Duration = Duration::from_secs(1);
const OUTPUT_BYTES: usize = 8000;
const MOST_FOUND: usize = 5;

/// Each with its parameters, as for [`ToolSpec::new`], and whether it only reads.
const TOOLS: [(&str, &str, &[&str], bool); 5] = [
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
    paths: Paths,
    state: ShellState,
    project: String,
    vault: Vault,
}

pub fn serve() -> Result<()> {
    let state = ShellState { shell: Shell::Bash, ..ShellState::inherited() };
    let (project, vault) = (project_top(&state).to_string_lossy().into_owned(), Vault::new(&state));
    let (mut server, (peer, incoming)) =
        (Server { paths: Paths::find()?, state, project, vault }, Peer::start(io::stdin(), io::stdout()));
    for Incoming { id, method, params } in incoming.iter().filter(|message| message.id.is_some()) {
        peer.respond(id, server.answer(&method, &params));
    }
    peer.close().map(|writer| writer.join());
    Ok(())
}

fn given<'a>(value: &'a Option<String>, name: &str) -> Result<&'a str> {
    value.as_deref().with_context(|| format!("`{name}` is missing"))
}

impl Server {
    fn answer(&mut self, method: &str, params: &Value) -> Outcome {
        match method {
            "initialize" => Ok(json!({
                "protocolVersion": VERSIONS.into_iter().find(|version| params["protocolVersion"] == *version).unwrap_or(VERSIONS[0]),
                "capabilities": {"tools": {}},
                "serverInfo": {"name": "cyx", "version": env!("CARGO_PKG_VERSION")},
            })),
            "ping" => Ok(json!({})),
            "tools/list" => {
                let tool = |(name, description, parameters, only_reads)| {
                    let hints = json!({"readOnlyHint": only_reads, "destructiveHint": false, "openWorldHint": false});
                    let schema = ToolSpec::new(name, description, parameters).parameters;
                    json!({"name": name, "description": description, "inputSchema": schema, "annotations": hints})
                };
                Ok(json!({"tools": TOOLS.map(tool)}))
            }
            "tools/call" => {
                let name = TOOLS.iter().map(|tool| tool.0).find(|name| params["name"] == *name);
                let name = name.ok_or_else(|| Refusal::invalid(format!("there is no tool {}", params["name"])))?;
                let said = |text: String| json!([{"type": "text", "text": text}]);
                Ok(match self.call(name, &params["arguments"]) {
                    Ok(mut result) => {
                        self.scrub(&mut result);
                        json!({"content": said(result.to_string()), "structuredContent": result})
                    }
                    Err(error) => json!({"content": said(self.vault.scrub(&format!("{error:#}"))), "isError": true}),
                })
            }
            _ => Err(Refusal::no_method(method)),
        }
    }

    fn scrub(&mut self, value: &mut Value) {
        match value {
            Value::String(text) => *text = clipped(&self.vault.scrub(text), OUTPUT_BYTES),
            Value::Array(items) => items.iter_mut().for_each(|item| self.scrub(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.scrub(field)),
            _ => {}
        }
    }

    fn call(&mut self, name: &str, arguments: &Value) -> Result<Value> {
        let arguments = Option::<Arguments>::deserialize(arguments)?.unwrap_or_default();
        match name {
            "explain_failure" => {
                let conclusion = Examiner::new(self.state.clone())?.conclude(self.failure(&arguments)?);
                let result = json!({"fixes": ui::fixes_json(conclusion.diagnosis.as_ref()), "seen_before": conclusion.seen_before});
                conclusion.record("mcp");
                Ok(result)
            }
            "last_failure" => Ok(self.last_failure().map_or_else(
                || json!({"command": null, "note": "Nothing has failed in an open cyx terminal in this project."}),
                |Record { failure, cwd, diagnosis, time, .. }| {
                    let fixes = ui::fixes_json(diagnosis.as_ref());
                    json!({"command": failure.command, "exit_code": failure.exit_code, "output": failure.output, "cwd": cwd, "time": time, "fixes": fixes})
                },
            )),
            "recall" => self.recall(given(&arguments.query, "query")?),
            "remember" => {
                let (text, store) = (given(&arguments.text, "text")?, &Store::open(&self.paths)?);
                let project = Some(self.project.clone());
                let fact = Memory { text: text.into(), kind: guess_kind(text), project, source: Source::Agent, ..Memory::default() };
                let added = Memories { store, paths: &self.paths, project: &self.project, embedder: None }.add(fact, None, &mut self.vault)?;
                Ok(json!({"id": added.memory.id, "text": added.memory.text}))
            }
            _ => self.propose(&arguments),
        }
    }

    fn failure(&self, arguments: &Arguments) -> Result<Failure> {
        let (command, output) = (given(&arguments.command, "command")?, given(&arguments.output, "output")?);
        Ok(Examiner::new(self.state.clone())?.failure(command.trim_start(), arguments.exit_code.unwrap_or(1), output))
    }

    /// A line that was kept out of history is not shown.
    fn last_failure(&self) -> Option<Record> {
        let records = Session::all().into_iter().filter_map(|session| {
            match session.ask(&Request::Recent, Instant::now() + WORKER_PATIENCE) {
                Ok(Reply::Recent(records)) => Some(records),
                _ => None,
            }
        });
        let is_here = |record: &Record| {
            let root = project_top(&ShellState { cwd: record.cwd.clone(), ..self.state.clone() });
            root == std::path::Path::new(&self.project)
                || (root.starts_with(&self.project) && !self.paths.home.starts_with(&self.project))
        };
        let is_shown = |record: &Record| !record.failure.command.is_empty() && !record.failure.command.starts_with(' ');
        records.flatten().filter(is_shown).filter(is_here).max_by(|one, other| one.time.cmp(&other.time))
    }

    fn recall(&self, query: &str) -> Result<Value> {
        let (store, embedder) = (&Store::open(&self.paths)?, Embedder::load(&self.paths).ok().flatten());
        let memories = Memories { store, paths: &self.paths, project: &self.project, embedder: embedder.as_ref() };
        memories.read_shared()?;
        let hits = recall::search(store, Corpus::Solved, query, memories.embedder, MOST_FOUND)?;
        let solved =
            hits.iter().filter(|hit| hit.is_related()).map(|hit| store.solved(hit.id)).collect::<Result<Vec<_>>>()?;
        let context = crate::context::Context::new(self.state.clone());
        let solved = solved.into_iter().filter(|it| crate::learn::is_for_here(&it.solution, &context, &self.paths));
        let solved: Vec<_> = solved.map(|it| crate::learn::vetted(it, &context)).collect();
        let facts = memories.search(query, None, MOST_FOUND)?;
        let facts =
            facts.iter().map(|(it, _)| json!({"id": it.id, "text": it.text, "type": it.kind, "source": it.source}));
        Ok(json!({"solved": solved, "memories": facts.collect::<Value>()}))
    }

    fn propose(&mut self, arguments: &Arguments) -> Result<Value> {
        let (failure, fix, mut episode) = (self.failure(arguments)?, given(&arguments.fix, "fix")?, Episode::default());
        episode.failed(&failure, &self.state.cwd, None);
        // The fix may or may not end with the retry.
        let mut lessons = episode.worked(fix, &self.state.cwd);
        let lesson = lessons.pop().or_else(|| episode.worked(&failure.command, &self.state.cwd).pop());
        let notebook = Notebook(&self.paths);
        let draft = lesson.and_then(|lesson| notebook.study(&lesson, "another agent").draft);
        let mut draft = draft.context(
            "it makes no new pattern: it is known or rejected, or the fix only retries, edits a file or holds a secret",
        )?;
        let mut refusal = None;
        if arguments.cause.is_some() || arguments.regex.is_some() {
            let mut or = |own: &Option<String>, derived: &String| {
                own.as_ref().map_or(derived.clone(), |text| self.vault.scrub(text))
            };
            let (cause, regex) = (or(&arguments.cause, &draft.cause), or(&arguments.regex, &draft.when.output[0]));
            match amended(&draft, &cause, &regex, &Library::load(diagnose::sources_here(&self.paths))) {
                Ok(better) => draft = notebook.write(Stage::Pending, &better).map(|()| better)?,
                Err(why) => refusal = Some(format!("{why:#}")),
            }
        }
        Ok(
            json!({"id": draft.id, "status": "pending", "cause": draft.cause, "regex": draft.when.output[0], "wording_refused": refusal}),
        )
    }
}
