//! Lines that only the person's own shell can run, which go to the fix key.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::{ToolContext, ToolOutput};
use crate::agent::permissions::Access;
use crate::agent::{Event, Frontend};
use cyx_core::syntax::{Line, Shell, SimpleCommand};
use cyx_core::tables::WordList;
use cyx_core::text::is_control;
use cyx_shell::ipc::Request;

const SHELL_CHANGERS: WordList = WordList::named("handed-back-builtins");
const WORKER_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(serde::Deserialize)]
pub(crate) struct HandBack {
    command: String,
}

/// All go to the key as one line, so that a later one does not take the place of an earlier.
#[derive(Default)]
pub(super) struct HandedLines {
    /// Lines such as `export A=1` that hold for the agent, and those of `hand_back`.
    kept: Vec<String>,
    /// A `cd`, or the failed command after what it needed. Only the latest counts, since the agent stays where it is.
    last: Option<String>,
}

impl HandedLines {
    fn keep(&mut self, line: String) {
        // It may be an earlier line with more added.
        self.kept.retain(|earlier| *earlier != line && !line.starts_with(&format!("{earlier} && ")));
        self.kept.push(line);
    }

    fn joined(&self, shell: Shell) -> String {
        let last = self.last.iter().filter(|last| !self.kept.contains(last));
        let lines: Vec<_> = self.kept.iter().chain(last).collect();
        let part = |line: &&String| match lines.len() > 1 && line.replace("&&", "").contains([';', '&', '|', '#']) {
            // A comment would swallow the lines after it, and `||` would bind to those before.
            true => format!("eval {}", shell.quote(line)),
            false => (*line).clone(),
        };
        lines.iter().map(part).collect::<Vec<_>>().join(" && ")
    }
}

fn changes_shell(command: &SimpleCommand) -> bool {
    SHELL_CHANGERS.contains(command.name())
}

pub(crate) fn sets_variables(line: &str) -> bool {
    let commands = Line::parse(line).commands;
    !commands.is_empty() && commands.iter().all(|command| changes_shell(command) && command.name() != "cd")
}

impl ToolContext {
    /// After a line such as `export A=1` has worked, keeps it for later commands and offers it to the person's shell.
    /// Returns a remark for the model.
    pub(super) fn keep_shell_state(&mut self, line: &str) -> &'static str {
        let commands = Line::parse(line).commands;
        let moved = self.failure_record.as_ref().is_some_and(|record| record.cwd != self.state.cwd);
        let retries_failure =
            !moved && self.failed_line().is_some_and(|failed| line.contains(failed) && line != failed);
        let is_for_person =
            commands.iter().any(changes_shell) && (retries_failure || commands.iter().all(changes_shell));
        if !is_for_person {
            return "";
        }
        let mut own = line.to_owned();
        if self.state.shell == Shell::Fish {
            own = own.replace("bin/activate ", "bin/activate.fish ").replace("unset ", "set -e ");
            own.extend(own.ends_with("bin/activate").then_some(".fish"));
        }
        match self.offer(own, sets_variables(line)) {
            Ok(()) => "\n[This cannot change the person's own shell, so it now waits for them on the fix key.]",
            Err(error) => {
                tracing::debug!("cannot hand a line back to the shell: {error:#}");
                "\n[This has not changed the person's own shell.]"
            }
        }
    }

    pub(super) fn hand_back(
        &mut self,
        HandBack { command }: HandBack,
        frontend: &mut dyn Frontend,
    ) -> Result<ToolOutput> {
        let (line, holds_secret) = self.with_secrets(command.trim())?;
        frontend.show(Event::Tool { name: "hand_back", subject: &line });
        // Only the person can run it, so only what could escape their notice is checked.
        if let Some(refusal) = self.permissions.refusal("shell", &Access::Shell(&line)) {
            return Err(super::refuse(refusal, frontend));
        }
        self.permit("hand_back", &[], holds_secret.then(|| "holds a secret".into()), frontend)?;
        self.offer(line, true)?;
        Ok(ToolOutput::success("It waits on the fix key, for when the person is back in their shell.".into()))
    }

    fn offer(&mut self, line: String, is_kept: bool) -> Result<()> {
        ensure!(!line.is_empty() && !line.contains(is_control), "It must be one line");
        match is_kept {
            true => self.handed_lines.keep(line),
            false => self.handed_lines.last = Some(line),
        }
        let line = self.handed_lines.joined(self.state.shell);
        self.handed_back = Some(line.clone());
        let session = self.session.as_ref().context("This terminal is not under cyx; tell the person the command")?;
        session.ask(
            &Request::Offer { line, cwd: self.state.cwd.clone(), by: "ask".into() },
            Instant::now() + WORKER_TIMEOUT,
        )?;
        Ok(())
    }
}
