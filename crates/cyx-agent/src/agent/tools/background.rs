//! Reading a long output or a background process, and stopping one.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use regex::Regex;
use serde::Deserialize;

use super::shell::OUTPUT_BYTES;
use super::{ToolContext, ToolOutput};
use crate::agent::excerpt::excerpt;
use crate::agent::permissions::Reach;
use crate::agent::process::{ExitReason, Job};
use crate::agent::{Event, Frontend, POLL_INTERVAL};
use cyx_core::text::{clipped, counted};

const MAX_LINE_LEN: usize = 2000;

#[derive(Deserialize)]
pub(crate) struct ReadOutput {
    id: usize,
    offset: Option<usize>,
    pattern: Option<String>,
    wait_s: Option<u64>,
}

#[derive(Deserialize)]
pub(crate) struct StopProcess {
    id: usize,
}

impl ToolContext {
    pub(super) fn output(&mut self, args: &ReadOutput, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        frontend.show(Event::Tool { name: "output", subject: &self.jobs.get(args.id)?.line });
        let pattern =
            args.pattern.as_deref().filter(|it| !it.is_empty()).map(Regex::new).transpose().context("Invalid regex")?;
        let wait = Duration::from_secs(args.wait_s.unwrap_or(0).min(self.settings.tool_timeout_s));
        let deadline = Instant::now() + wait;
        let first_new = self.jobs.get(args.id)?.lines.count() + 1;
        let mut read = |tools: &mut Self| {
            let job = tools.jobs.get(args.id)?;
            let is_wanted = |line: &str| pattern.as_ref().is_some_and(|it| it.is_match(line));
            let mut is_found =
                job.lines.numbered().any(|(number, line)| Some(number) >= args.offset && is_wanted(line));
            frontend.show(Event::Running);
            loop {
                let new = job.update(&mut tools.redactor);
                is_found |= new.lines().any(is_wanted);
                if !new.trim().is_empty() {
                    frontend.show(Event::Output(&new));
                }
                if is_found || job.exit_reason.is_some() || Instant::now() >= deadline || frontend.interrupted() {
                    return Ok(lines_from(job, first_new));
                }
                std::thread::sleep(POLL_INTERVAL);
            }
        };
        // With no wait, there is no time between two snapshots for anything to change in.
        let new = if wait.is_zero() { read(self) } else { self.journalled(args.id, read) }?;
        let job = self.jobs.get(args.id)?;
        let text = match (args.offset, pattern) {
            (None, None) if !new.is_empty() => excerpt(&new, first_new, OUTPUT_BYTES),
            (None, None) => {
                format!("Nothing new, after {}. Give an offset to read those.\n", counted(job.lines.count(), "line"))
            }
            // What came in its place says why, as when a server fails to start.
            (offset, pattern) => page(job, offset.unwrap_or(1), pattern.as_ref())
                .unwrap_or_else(|| format!("No such lines.\n{}", excerpt(&new, first_new, OUTPUT_BYTES))),
        };
        Ok(with_state(text, job))
    }

    pub(super) fn stop(
        &mut self,
        &StopProcess { id }: &StopProcess,
        frontend: &mut dyn Frontend,
    ) -> Result<ToolOutput> {
        frontend.show(Event::Tool { name: "stop", subject: &self.jobs.get(id)?.line });
        self.journalled(id, |tools| {
            let job = tools.jobs.get(id)?;
            let first_new = job.lines.count() + 1;
            job.stop();
            let new = job.update(&mut tools.redactor);
            Ok(with_state(excerpt(&new, first_new, OUTPUT_BYTES), job))
        })
    }

    /// What changes while the agent waits for a process is taken for that process's work.
    fn journalled<T>(&mut self, id: usize, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let job = self.jobs.get(id)?;
        let may_write = job.is_running() && job.reach >= Reach::Write;
        if may_write {
            self.journal.before_command(&self.redactor.scrub(&job.line), job.reach == Reach::Write);
        }
        let outcome = work(self);
        if may_write {
            self.journal.after_command();
        }
        outcome
    }
}

fn lines_from(job: &Job, first: usize) -> String {
    job.lines.numbered().filter(|(number, _)| *number >= first).flat_map(|(_, line)| [line, "\n"]).collect()
}

fn page(job: &Job, offset: usize, pattern: Option<&Regex>) -> Option<String> {
    let mut page = String::new();
    let is_wanted = |(number, line): &(usize, &str)| *number >= offset && pattern.is_none_or(|it| it.is_match(line));
    for (number, line) in job.lines.numbered().filter(is_wanted) {
        if page.len() > OUTPUT_BYTES {
            return Some(page + &format!("[of {} lines; go on with offset {number}]\n", job.lines.count()));
        }
        page += &format!("{number}:{}\n", clipped(line, MAX_LINE_LEN));
    }
    Some(page).filter(|page| !page.is_empty())
}

fn with_state(text: String, job: &Job) -> ToolOutput {
    let state = match job.exit_reason {
        None => "still running".into(),
        Some(ExitReason::Status(code)) => format!("exit status {code}"),
        Some(ExitReason::TimedOut | ExitReason::Interrupted) => "stopped".into(),
    };
    ToolOutput::success(format!("{}\n[{state}]", text.trim_end()).trim_start().into())
}
