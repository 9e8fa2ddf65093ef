//! `cyx repair` as a tool. Each of its steps passes the same permissions as a command of the model's.

use std::io;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use serde::Deserialize;

use super::{ToolContext, ToolOutput};
use crate::agent::excerpt::excerpt;
use crate::agent::permissions::Access;
use crate::agent::process::{ExitReason, Group, LiveOutput};
use crate::agent::{Event, Frontend};
use cyx_core::state::ShellState;
use cyx_core::syntax::Shell;
use cyx_engine::diagnose::Recorder;
use cyx_engine::diagnose::repair::Consent;
use cyx_engine::plan::{Plan, project_command};
use cyx_knowledge::diagnoser::Diagnoser;
use cyx_knowledge::repair::{DEFAULT_MAX_STEPS, Repair, Runner, StepRecord, Stop};

const OUTPUT_BYTES: usize = 8 * 1024;

#[derive(Deserialize)]
pub(crate) struct Goal {
    command: Option<String>,
}

struct AgentRunner<'a> {
    tools: &'a mut ToolContext,
    frontend: &'a mut dyn Frontend,
}

impl Runner for AgentRunner<'_> {
    fn show_plan(&mut self, _: &Plan) {}

    fn approve(&mut self, step: &StepRecord) -> Result<bool, Stop> {
        self.frontend.show(Event::Tool { name: "fix", subject: &step.command });
        let warning = (step.needs != Consent::Safe).then(|| step.labels.join(", "));
        let permitted = self.tools.permit("shell", &[Access::Shell(&step.command)], warning, self.frontend);
        if self.frontend.interrupted() { Err(Stop::Interrupted) } else { Ok(permitted.is_ok()) }
    }

    fn run(&mut self, line: &str, mut command: Command, recorder: &mut Recorder) -> io::Result<Result<i32, Stop>> {
        let ToolContext { settings, redactor, journal, .. } = &mut *self.tools;
        self.frontend.show(Event::Running);
        command.env("GIT_TERMINAL_PROMPT", "0");
        journal.before_command(&redactor.scrub(line), false);
        let mut live = LiveOutput::new();
        let mut listener = |bytes: &[u8]| {
            recorder.feed(bytes);
            live.push(bytes, redactor, self.frontend);
            self.frontend.interrupted()
        };
        let exit_reason = Group::run(command, Duration::from_secs(settings.tool_timeout_s), &mut listener);
        journal.after_command();
        exit_reason.map(ExitReason::for_repair)
    }
}

impl ToolContext {
    pub(super) fn repair(&mut self, Goal { command }: Goal, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        ensure!(self.patterns_on, "The person has switched patterns off, and repair with them.");
        let state = ShellState { shell: Shell::Bash, ..self.state.clone() };
        let own = || project_command(&state).map(|(command, _)| command);
        let command = command.filter(|it| !it.trim().is_empty()).or_else(own).context("Give the command.")?;
        let (line, holds_secret) = self.with_secrets(command.trim())?;
        frontend.show(Event::Tool { name: "repair", subject: &line });
        self.permit("shell", &[Access::Shell(&line)], holds_secret.then(|| "holds a secret".into()), frontend)?;

        let mut diagnoser = Diagnoser::new("agent", self.paths.clone(), state);
        diagnoser.is_private = self.diagnoser.is_private;
        let mut runner = AgentRunner { tools: self, frontend };
        let (report, events) = Repair::new(&mut diagnoser, &mut runner, DEFAULT_MAX_STEPS).run(&line, None);
        self.events.extend(events);

        let mut lines = [vec![report.headline()], report.attempts()].concat();
        let summary = Some(lines.join("\n"));
        if let Some(shell_line) = &report.shell {
            self.redactor.learn_variables(&diagnoser.state.env);
            // The agent stays in its directory.
            let directory = self.state.env.remove_entry("PWD");
            self.state.env = diagnoser.state.env;
            self.state.env.extend(directory);
            lines.push(format!("`{shell_line}` holds for later commands.{}", self.keep_shell_state(shell_line)));
        }
        lines.extend(report.last_failure.map(|it| excerpt(&self.redactor.hide(&it.failure.output), 1, OUTPUT_BYTES)));
        Ok(ToolOutput { output: lines.join("\n"), failed: !report.passed, summary })
    }
}
