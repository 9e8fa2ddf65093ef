//! Answers another coding agent's tool event with a hint.

use std::io::{self, Read};

use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};

use super::observer::{Activity, Observation, is_watched};
use crate::install::Host;
use cyx_core::background;
use cyx_core::config::Paths;
use cyx_core::failure::{Diagnosis, Failure, FailureEvent, IgnoreReason};
use cyx_core::log::LogError;
use cyx_core::redact::Redactor;
use cyx_core::state::ShellState;
use cyx_core::syntax::Shell;
use cyx_core::text::json::text;
use cyx_core::text::{clipped, printable, printable_code};

use cyx_knowledge::diagnoser::{Assessment, Diagnoser};

/// Every host cuts a command's output to far less.
const MAX_EVENT_BYTES: u64 = 4 * 1024 * 1024;
/// Under 100 tokens, at three bytes each.
const MAX_HINT_LEN: usize = 290;
const MAX_OUTPUT_BYTES: usize = 8192;
const MIN_CAUSE_LEN: usize = 60;
const SHELL_TOOLS: [&str; 5] = ["bash", "shell", "run_shell_command", "exec_command", "local_shell"];
const EDIT_TOOLS: [&str; 8] =
    ["edit", "write", "multiedit", "notebookedit", "apply_patch", "patch", "write_file", "replace"];

/// The status and the output; none after an interrupt or a timeout.
fn outcome(host: Host, event: &Value) -> Option<(i32, &str)> {
    let number = |text: &str| text.lines().next()?.trim().parse().ok();
    match host {
        Host::Claude if event["is_interrupt"] == true || event["tool_response"]["interrupted"] == true => None,
        Host::Claude if event["hook_event_name"] == "PostToolUse" => {
            // A status that is only an answer arrives here too, as does the start of a job in the background.
            let is_pass = ["returnCodeInterpretation", "backgroundTaskId"]
                .iter()
                .all(|key| event["tool_response"][key].is_null());
            is_pass.then_some((0, ""))
        }
        Host::Claude => {
            let rest = text(&event["error"]).strip_prefix("Exit code ")?;
            Some((number(rest)?, rest.split_once('\n').map_or("", |(_, output)| output)))
        }
        Host::Codex => {
            let response = event["tool_response"].as_str()?;
            let header = response.split_once("Output:\n").filter(|(header, _)| header.lines().count() < 8);
            let with_status = header.and_then(|(header, output)| {
                let status = |line: &str| {
                    number(line.strip_prefix("Process exited with code ").or(line.strip_prefix("Exit code: "))?)
                };
                Some((header.lines().find_map(status)?, output))
            });
            with_status.or(Some((Failure::UNKNOWN_STATUS, response)))
        }
        Host::Gemini => {
            let content = text(&event["tool_response"]["llmContent"]).split_once("Output: ")?.1;
            let is_footer = |line: &str| {
                ["Signal: ", "Background PIDs: ", "Process Group PGID: ", "</untrusted_context>"]
                    .iter()
                    .any(|it| line.starts_with(it))
            };
            // The output may hold such a line too, but then more than the footer follows it.
            match content.rsplit_once("\nExit Code: ").filter(|(_, rest)| rest.lines().skip(1).all(is_footer)) {
                Some((output, rest)) => Some((number(rest)?, if output == "(empty)" { "" } else { output })),
                None => (!content.lines().rev().take(4).any(|line| line.starts_with("Signal: "))).then_some((0, "")),
            }
        }
        Host::Opencode => {
            Some((event["output"]["metadata"]["exit"].as_i64()?.try_into().ok()?, text(&event["output"]["output"])))
        }
    }
}

/// Returns the reply, if there is one to give.
pub fn answer_hook(host: Host) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    io::stdin().take(MAX_EVENT_BYTES).read_to_end(&mut bytes)?;
    // A host may take a closed pipe for a failure of the hook.
    io::copy(&mut io::stdin().take(64 * MAX_EVENT_BYTES), &mut io::sink())?;
    let event: Value = serde_json::from_str(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}'))?;
    let (tool, input, session) = match host {
        Host::Opencode => (&event["input"]["tool"], &event["input"]["args"], &event["input"]["sessionID"]),
        _ => (&event["tool_name"], &event["tool_input"], &event["session_id"]),
    };
    let mut state = ShellState { shell: Shell::Bash, ..ShellState::inherited() };
    let folders = [&event["cwd"], &input["dir_path"], &input["workdir"]].map(|folder| PathBuf::from(text(folder)));
    state.cwd =
        folders.iter().filter(|folder| !folder.as_os_str().is_empty()).fold(state.cwd, |cwd, folder| cwd.join(folder));

    let paths = Paths::find()?;
    let tool = text(tool).to_lowercase();
    let session = format!("{} {}", host.name(), text(session));
    let cwd = state.cwd.clone();
    let command = text(&input["command"]).trim_start();
    let (activity, hint) = match outcome(host, &event) {
        _ if EDIT_TOOLS.contains(&tool.as_str()) => (Activity::Edit, None),
        Some((0, _)) if SHELL_TOOLS.contains(&tool.as_str()) => (Activity::Success(command.into()), None),
        Some((status, output)) if SHELL_TOOLS.contains(&tool.as_str()) => {
            let Some(assessed) = assess(Diagnoser::new(host.name(), paths.clone(), state), command, status, output)
            else {
                return Ok(None);
            };
            assessed
        }
        _ => return Ok(None),
    };
    if matches!(activity, Activity::Failure { .. }) || is_watched(&paths, &session) {
        // The hint is worth giving even if nothing can be recorded.
        let observation = Observation { host: host.name().into(), session, cwd, activity };
        background::queue("observe", &paths, &observation).or_warn("cannot start the job that records the event");
    }
    let name = event["hook_event_name"].as_str().or(host.events().first().map(|(name, _)| *name));
    let reply = |hint| json!({"hookSpecificOutput": {"hookEventName": name.unwrap_or("tool.execute.after"), "additionalContext": hint}});
    Ok(hint.map(|hint| reply(hint).to_string()))
}

/// What happened, and the hint for it.
fn assess(mut diagnoser: Diagnoser, command: &str, status: i32, output: &str) -> Option<(Activity, Option<String>)> {
    // A hint has room for one fix and no more.
    diagnoser.shows_recall = false;
    let mut failure =
        diagnoser.failure(if command.is_empty() { Failure::UNKNOWN_COMMAND } else { command }, status, output);
    failure.execution.may_have_succeeded = status == Failure::UNKNOWN_STATUS;
    let assessment = diagnoser.assess(&failure);
    let hint = assessment.diagnosis.as_ref().map(|diagnosis| hint(diagnosis, &mut Redactor::new(&diagnoser.state)));
    // This process is about to end, and freeing the patterns would only hold up the reply.
    std::mem::forget(diagnoser);
    if failure.execution.may_have_succeeded && assessment.ignored() == Some(IgnoreReason::Succeeded) {
        return Some((Activity::Success(command.into()), None));
    }
    let Assessment { failure, diagnosis, opens_lesson, mut events, .. } = assessment;
    // The host waits while this goes through a pipe.
    let shorten = |failure: &mut Failure| failure.output = clipped(&failure.output, MAX_OUTPUT_BYTES);
    let mut failure = Box::new(failure);
    shorten(&mut failure);
    for event in &mut events {
        if let FailureEvent::Failed { failure, .. } = event {
            shorten(failure);
        }
    }
    let is_of_interest = opens_lesson || !events.is_empty();
    (is_of_interest || hint.is_some())
        .then(|| (Activity::Failure { failure, diagnosis: diagnosis.map(Box::new), opens_lesson, events }, hint))
}

/// A command is never cut, since half of one could do harm.
fn hint(diagnosis: &Diagnosis, redactor: &mut Redactor) -> String {
    let command = diagnosis.fixes.first().and_then(|fix| Some(printable_code(&redactor.scrub(fix.command.as_ref()?))));
    let mut clean = |text: &str| printable(&redactor.scrub(text));
    let fix = diagnosis.fixes.first().map_or_else(String::new, |fix| {
        let labels = fix.labels().into_iter().chain(fix.blank.map(|_| "fill in the <blank>".into()));
        let labels: String = labels.map(|label| format!(" [{label}]")).collect();
        let room = MAX_HINT_LEN - MIN_CAUSE_LEN;
        match command {
            Some(command) if command.len() + labels.len() + 16 <= room => format!(" Fix{labels}: {command}"),
            Some(command) => {
                let is_whole = |remedy: &str| shlex::split(remedy).is_some() && !remedy.contains("<<");
                match command
                    .lines()
                    .next()
                    .and_then(|it| it.rsplit_once(" && "))
                    .filter(|(remedy, _)| remedy.len() + labels.len() + 32 <= room && is_whole(remedy))
                {
                    Some((remedy, _)) => format!(" Before a retry{labels}, run: {remedy}"),
                    None => String::new(),
                }
            }
            None => format!(" {}", clipped(&clean(fix.note.as_deref().unwrap_or_default()), room - 40)),
        }
    });
    format!("cyx: {}{fix}", clipped(&clean(&diagnosis.cause), MAX_HINT_LEN - fix.len() - 12))
}
