//! The agent's commands: running them, and letting patterns fix them before the model is asked.

use std::io::BufReader;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context as _, Result, bail, ensure};
use serde::Deserialize;

use super::hand_back::sets_variables;
use super::{ToolContext, ToolOutput};
use crate::agent::excerpt::excerpt;
use crate::agent::permissions::Access;
use crate::agent::process::{self, ExitReason};
use crate::agent::{Event, Frontend, prompt};
use crate::provider::ModelError;
use cyx_core::failure::{Diagnosis, Execution, Failure, FailureEvent};
use cyx_core::redact::placeholders;
use cyx_core::state::ShellState;
use cyx_core::syntax::{Line, Shell, is_plain};
use cyx_engine::context::Context;
use cyx_knowledge::diagnoser::Assessment;
use cyx_shell::ipc::FailureRecord;

const OUTPUT_BYTES: usize = 12 * 1024;

#[derive(Deserialize)]
pub(crate) struct Run {
    command: String,
}

struct CommandResult {
    exit_reason: ExitReason,
    output: String,
}

impl CommandResult {
    fn status(&self) -> Option<i32> {
        if let ExitReason::Status(code) = self.exit_reason { Some(code) } else { None }
    }
}

impl ToolContext {
    pub(super) fn shell(&mut self, Run { command }: Run, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        let (line, holds_secret) = self.with_secrets(command.trim())?;
        frontend.show(Event::Tool { name: "shell", subject: &line });
        self.permit("shell", &[Access::Shell(&line)], holds_secret.then(|| "holds a secret".into()), frontend)?;
        let ran = self.execute(&line, frontend)?;
        let Assessment { diagnosis, seen_before, .. } = self.assess(&line, &ran);
        let remark = match ran.status() {
            Some(0) => self.learn_from_success(&line, frontend),
            _ => seen_before.iter().map(|past_fix| format!("\n{}", prompt::seen_before(past_fix))).collect(),
        };
        let mut result = self.tool_output(&line, &ran);
        let Some(diagnosis) = diagnosis else {
            return Ok(ToolOutput { summary: Some(result.output.clone()), output: result.output + &remark, ..result });
        };
        frontend.show(Event::Outcome { text: &result.output, failed: true, whole: false });
        frontend.show(Event::Diagnosed(&diagnosis));
        match self.run_fix(&diagnosis, frontend) {
            Ok((fix, fixed)) => {
                let output = format!("It failed: {} cyx ran the known fix `{fix}`.\n{}", diagnosis.cause, fixed.output);
                Ok(ToolOutput { output, failed: fixed.failed, summary: Some(fixed.output) })
            }
            Err(why) => {
                result.output += &format!("\ncyx knows this failure: {} {why:#}", diagnosis.cause);
                Ok(ToolOutput { summary: Some(format!("{why:#}")), ..result })
            }
        }
    }

    /// Runs a pattern's first fix, which is returned with its output.
    fn run_fix<'a>(&mut self, diagnosis: &'a Diagnosis, frontend: &mut dyn Frontend) -> Result<(&'a str, ToolOutput)> {
        let fix = diagnosis.fixes.first().context("It has no fix.")?;
        let Some(line) = fix.command.as_deref().filter(|_| fix.blank.is_none()) else {
            bail!("Its advice: {}", fix.command.as_deref().or(fix.note.as_deref()).unwrap_or_default());
        };
        frontend.show(Event::Tool { name: "fix", subject: line });
        let warning = Some(fix.labels().join(", ")).filter(|labels| !labels.is_empty());
        self.permit("shell", &[Access::Shell(line)], warning, frontend)
            .with_context(|| format!("Its fix `{line}` was not run"))?;
        let ran = self.execute(line, frontend)?;
        match ran.status() == Some(0) && fix.retries() {
            true => self.tried.clear(),
            false => self.tried.push(line.to_owned()),
        }
        let pattern = diagnosis.pattern.clone();
        let template = fix.template.clone();
        let worked = ran.status().map(|status| status == 0 || self.diagnose(line, &ran).is_progress(diagnosis, fix));
        self.events.extend(worked.map(|worked| FailureEvent::FixTaken { pattern, template, worked }));
        Ok((line, self.tool_output(line, &ran)))
    }

    /// Runs a check that the person gave. Returns its failure, if it fails.
    pub(crate) fn check(&mut self, line: &str, frontend: &mut dyn Frontend) -> Result<Option<FailureRecord>> {
        frontend.show(Event::Tool { name: "check", subject: line });
        let ran = self.execute_in(self.state.shell, line, frontend)?;
        let result = self.tool_output(line, &ran);
        frontend.show(Event::Outcome { text: &result.output, failed: result.failed, whole: false });
        ensure!(ran.exit_reason != ExitReason::Interrupted, ModelError::Interrupted);
        if !result.failed {
            self.learn_from_success(line, frontend);
        }
        Ok(result.failed.then(|| FailureRecord {
            diagnosis: self.assess(line, &ran).diagnosis,
            failure: Failure {
                command: line.into(),
                exit_code: ran.status().unwrap_or(1),
                output: result.output,
                ..Failure::default()
            },
            cwd: self.state.cwd.clone(),
            shell: self.state.shell,
            expanded: line.into(),
            ..FailureRecord::default()
        }))
    }

    /// Tries a pattern's first fix, with no model. Returns whether it was run.
    pub(crate) fn try_pattern(&mut self, diagnosis: &Diagnosis, frontend: &mut dyn Frontend) -> bool {
        frontend.show(Event::Diagnosed(diagnosis));
        let applied = self.run_fix(diagnosis, frontend).map(|(_, result)| result);
        let text = applied.as_ref().map_or_else(|why| format!("{why:#}"), |result| result.output.clone());
        frontend.show(Event::Outcome {
            text: &text,
            failed: applied.as_ref().is_ok_and(|result| result.failed),
            whole: false,
        });
        applied.is_ok()
    }

    pub(crate) fn run_typed(&mut self, line: &str, frontend: &mut dyn Frontend) -> Result<(String, bool)> {
        let ran = self.execute_in(self.state.shell, line, frontend)?;
        let result = self.tool_output(line, &ran);
        frontend.show(Event::Outcome {
            text: &format!("{}{}", ran.output, self.exit_remark(ran.exit_reason)),
            failed: result.failed,
            whole: true,
        });
        if let Some(diagnosis) = self.assess(line, &ran).diagnosis {
            frontend.show(Event::Diagnosed(&diagnosis));
        } else if Line::parse(line).commands.last().is_some_and(|command| command.name() == "cd") {
            frontend.show(Event::Notice("The agent stays in its directory."));
        }
        Ok((result.output, !result.failed))
    }

    pub(super) fn failed_line(&self) -> Option<&str> {
        self.failure_record.as_ref().map(|record| record.expanded.as_str()).filter(|line| !line.is_empty())
    }

    /// The line with its placeholders filled in, and whether that puts a secret where the person had not.
    pub(super) fn with_secrets(&mut self, line: &str) -> Result<(String, bool)> {
        if let Some(failed) = self.failed_line().map(String::from)
            && self.redactor.hide(&failed) == line
        {
            return Ok((failed, false));
        }
        let restored = self.redactor.restore(line, "").ok().filter(|_| self.redactor.values_in(line).all(is_plain));
        let restored =
            restored.context("Not run: cyx cannot put that secret in a command. Use its variable or its file.")?;
        // A bare `REDACTED` counts too: it is not restored, and could overwrite the real secret.
        let holds_secret = placeholders(line).next().is_some();
        Ok((restored, holds_secret))
    }

    /// The failed command was written for the person's shell, and all else for bash.
    fn execute(&mut self, line: &str, frontend: &mut dyn Frontend) -> Result<CommandResult> {
        let shell = self
            .failure_record
            .as_ref()
            .filter(|_| self.failed_line() == Some(line))
            .map_or(Shell::Bash, |it| it.shell);
        self.execute_in(shell, line, frontend)
    }

    fn execute_in(&mut self, shell: Shell, line: &str, frontend: &mut dyn Frontend) -> Result<CommandResult> {
        let has = |program| Context::new(self.state.clone()).has_program(program);
        // Only a line that is all about variables has its environment read afterwards.
        let report = sets_variables(line).then(tempfile::NamedTempFile::new).transpose()?;
        let script = match (shell, &report) {
            (_, Some(report)) => {
                let [cyx, file] = [&cyx_core::process::own_binary()?, report.path()]
                    .map(|it| Shell::Bash.quote(&it.to_string_lossy()));
                format!("{{ {line}\n}} && {cyx} internal environment >{file}")
            }
            (Shell::Zsh | Shell::Fish, _) if has(shell.name()) => {
                format!("exec {} -c {}", shell.name(), Shell::Bash.quote(line))
            }
            _ => line.to_owned(),
        };
        let mut command = Command::new(if has("bash") { "bash" } else { "sh" });
        self.state.apply_to(command.arg("-c").arg(script));
        command.envs([("PAGER", "cat"), ("GIT_PAGER", "cat"), ("GIT_TERMINAL_PROMPT", "0")]);
        let mut recorder = self.diagnoser.recorder(None);
        frontend.show(Event::Running);
        let timeout = Duration::from_secs(self.settings.tool_timeout_s);
        self.journal.before_command(line, false);
        let exit_reason = process::run(command, timeout, &mut recorder, &mut || frontend.interrupted());
        self.journal.after_command();
        let exit_reason = exit_reason.context("Cannot start it")?;
        // The file is empty if the line failed.
        if let Some(variables) = report.and_then(|report| serde_json::from_reader(BufReader::new(report)).ok()) {
            self.redactor.learn_variables(&variables);
            self.state.env = variables;
        }
        Ok(CommandResult { exit_reason, output: recorder.finish().output })
    }

    fn exit_remark(&self, exit_reason: ExitReason) -> String {
        match exit_reason {
            ExitReason::Status(code) => format!("[exit status {code}]"),
            ExitReason::TimedOut => format!("[timed out after {} s, and was killed]", self.settings.tool_timeout_s),
            ExitReason::Interrupted => "[interrupted by the person]".into(),
        }
    }

    fn tool_output(&mut self, line: &str, ran: &CommandResult) -> ToolOutput {
        let failed = ran.exit_reason != ExitReason::Status(0);
        let output = excerpt(&self.redactor.hide(&ran.output), OUTPUT_BYTES);
        let remark = if failed { "" } else { self.keep_shell_state(line) };
        let output =
            format!("{}\n{}{remark}", output.trim_end(), self.exit_remark(ran.exit_reason)).trim_start().to_owned();
        ToolOutput { output, failed, summary: None }
    }

    /// Empty unless the command failed.
    fn diagnose(&mut self, line: &str, ran: &CommandResult) -> Assessment {
        let ExitReason::Status(exit_code @ 1..) = ran.exit_reason else { return Assessment::default() };
        let execution = Execution { tried: self.tried.clone(), ..Execution::started_in(&self.state.cwd) };
        let failure =
            Failure { command: line.into(), exit_code, output: ran.output.clone(), execution, ..Failure::default() };
        self.diagnoser.state = ShellState { shell: Shell::Bash, ..self.state.clone() };
        self.diagnoser.assess(&failure)
    }

    /// The same, with its events and its lesson taken care of.
    fn assess(&mut self, line: &str, ran: &CommandResult) -> Assessment {
        let mut assessment = self.diagnose(line, ran);
        assessment.track(&mut self.tracker, &self.state.cwd);
        if !self.patterns_on {
            return Assessment::default();
        }
        self.events.append(&mut assessment.events);
        assessment
    }
}
