//! The agent's commands: running them, and letting patterns mend them before the model is asked.

use std::io::BufReader;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context as _, Result, bail, ensure};
use serde::Deserialize;

use super::hand_back::sets_variables;
use super::{ToolContext, ToolOutput};
use crate::agent::permissions::Access;
use crate::agent::process::{self, ExitReason};
use crate::agent::prompt::{self, relevant};
use crate::agent::{Event, Frontend};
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
pub struct Run {
    command: String,
}

struct CommandResult {
    ending: ExitReason,
    output: String,
}

impl CommandResult {
    fn status(&self) -> Option<i32> {
        if let ExitReason::Status(code) = self.ending { Some(code) } else { None }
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
            Some(0) => self.study_success(&line, frontend),
            _ => seen_before.iter().map(|past_fix| format!("\n{}", prompt::seen_before(past_fix))).collect(),
        };
        let mut done = self.outcome(&line, &ran);
        let Some(diagnosis) = diagnosis else {
            return Ok(ToolOutput { summary: Some(done.output.clone()), output: done.output + &remark, ..done });
        };
        frontend.show(Event::Outcome { text: &done.output, failed: true, whole: false });
        frontend.show(Event::Known(&diagnosis));
        match self.apply(&diagnosis, frontend) {
            Ok((fix, mended)) => {
                let story = format!("It failed: {} cyx ran the known fix `{fix}`.\n{}", diagnosis.cause, mended.output);
                Ok(ToolOutput { output: story, failed: mended.failed, summary: Some(mended.output) })
            }
            Err(why) => {
                done.output += &format!("\ncyx knows this failure: {} {why:#}", diagnosis.cause);
                Ok(ToolOutput { summary: Some(format!("{why:#}")), ..done })
            }
        }
    }

    /// Runs a pattern's first fix, which is returned with what came of it.
    fn apply<'a>(&mut self, diagnosis: &'a Diagnosis, frontend: &mut dyn Frontend) -> Result<(&'a str, ToolOutput)> {
        let fix = diagnosis.fixes.first().context("It has no fix.")?;
        let Some(line) = fix.command.as_deref().filter(|_| fix.blank.is_none()) else {
            bail!("Its advice: {}", fix.command.as_deref().or(fix.note.as_deref()).unwrap_or_default());
        };
        frontend.show(Event::Tool { name: "fix", subject: line });
        let warning = Some(fix.labels().join(", ")).filter(|labels| !labels.is_empty());
        self.permit("shell", &[Access::Shell(line)], warning, frontend)
            .with_context(|| format!("Its fix `{line}` was not run"))?;
        let ran = self.execute(line, frontend)?;
        match ran.status() == Some(0) && fix.retries {
            true => self.tried.clear(),
            false => self.tried.push(line.to_owned()),
        }
        let pattern = diagnosis.pattern.clone();
        let template = fix.template.clone();
        self.events.extend(ran.status().map(|status| FailureEvent::FixTaken {
            pattern,
            template,
            worked: status == 0,
        }));
        Ok((line, self.outcome(line, &ran)))
    }

    /// Runs a check that the person gave. Returns its failure, if it fails.
    pub fn check(&mut self, line: &str, frontend: &mut dyn Frontend) -> Result<Option<FailureRecord>> {
        frontend.show(Event::Tool { name: "check", subject: line });
        let ran = self.execute_in(self.state.shell, line, frontend)?;
        let done = self.outcome(line, &ran);
        frontend.show(Event::Outcome { text: &done.output, failed: done.failed, whole: false });
        ensure!(ran.ending != ExitReason::Interrupted, ModelError::Interrupted);
        if !done.failed {
            self.study_success(line, frontend);
        }
        Ok(done.failed.then(|| FailureRecord {
            diagnosis: self.assess(line, &ran).diagnosis,
            failure: Failure {
                command: line.into(),
                exit_code: ran.status().unwrap_or(1),
                output: done.output,
                ..Failure::default()
            },
            cwd: self.state.cwd.clone(),
            shell: self.state.shell,
            expanded: line.into(),
            ..FailureRecord::default()
        }))
    }

    /// Tries a pattern's first fix, with no model. Returns whether it was run.
    pub fn try_pattern(&mut self, diagnosis: &Diagnosis, frontend: &mut dyn Frontend) -> bool {
        frontend.show(Event::Known(diagnosis));
        let applied = self.apply(diagnosis, frontend).map(|(_, done)| done);
        let text = applied.as_ref().map_or_else(|why| format!("{why:#}"), |done| done.output.clone());
        frontend.show(Event::Outcome {
            text: &text,
            failed: applied.as_ref().is_ok_and(|done| done.failed),
            whole: false,
        });
        applied.is_ok()
    }

    pub fn run_typed(&mut self, line: &str, frontend: &mut dyn Frontend) -> Result<(String, bool)> {
        let ran = self.execute_in(self.state.shell, line, frontend)?;
        let done = self.outcome(line, &ran);
        frontend.show(Event::Outcome {
            text: &format!("{}{}", ran.output, self.ending(ran.ending)),
            failed: done.failed,
            whole: true,
        });
        if let Some(diagnosis) = self.assess(line, &ran).diagnosis {
            frontend.show(Event::Known(&diagnosis));
        } else if Line::parse(line).commands.last().is_some_and(|command| command.name() == "cd") {
            frontend.show(Event::Notice("The agent stays in its directory."));
        }
        Ok((done.output, !done.failed))
    }

    pub(super) fn failed_line(&self) -> Option<&str> {
        self.failed.as_ref().map(|record| record.expanded.as_str()).filter(|line| !line.is_empty())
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
        // One without its tag would be written as it is, perhaps over the secret.
        let holds_secret = placeholders(line).next().is_some();
        Ok((restored, holds_secret))
    }

    /// The failed command was written for the person's shell, and all else for bash.
    fn execute(&mut self, line: &str, frontend: &mut dyn Frontend) -> Result<CommandResult> {
        let shell =
            self.failed.as_ref().filter(|_| self.failed_line() == Some(line)).map_or(Shell::Bash, |it| it.shell);
        self.execute_in(shell, line, frontend)
    }

    fn execute_in(&mut self, shell: Shell, line: &str, frontend: &mut dyn Frontend) -> Result<CommandResult> {
        let has = |program| Context::new(self.state.clone()).has_program(program);
        // Only a line that is all about variables has its environment read afterwards.
        let report = sets_variables(line).then(tempfile::NamedTempFile::new).transpose()?;
        let script = match (shell, &report) {
            (_, Some(report)) => {
                let [cyx, file] =
                    [&cyx_core::process::own_file()?, report.path()].map(|it| Shell::Bash.quote(&it.to_string_lossy()));
                format!("{{ {line}\n}} && {cyx} internal environment >{file}")
            }
            (Shell::Zsh | Shell::Fish, _) if has(shell.name()) => {
                format!("exec {} -c {}", shell.name(), Shell::Bash.quote(line))
            }
            _ => line.to_owned(),
        };
        let mut command = Command::new(if has("bash") { "bash" } else { "sh" });
        command.arg("-c").arg(script).current_dir(&self.state.cwd);
        let inherited = ShellState::inherited().env;
        command.envs(self.state.env.iter().filter(|(name, value)| inherited.get(*name) != Some(value)));
        inherited
            .keys()
            .filter(|name| !self.state.env.contains_key(*name))
            .for_each(|name| _ = command.env_remove(name));
        command.envs([("PAGER", "cat"), ("GIT_PAGER", "cat"), ("GIT_TERMINAL_PROMPT", "0")]);
        let mut recorder = self.diagnoser.recorder(None);
        frontend.show(Event::Running);
        let limit = Duration::from_secs(self.settings.tool_timeout_s);
        let ending = process::run(command, limit, &mut recorder, frontend).context("Cannot start it")?;
        if let Some(variables) = report.and_then(|report| serde_json::from_reader(BufReader::new(report)).ok()) {
            self.redactor.learn_variables(&variables);
            self.state.env = variables;
        }
        Ok(CommandResult { ending, output: recorder.finish().output })
    }

    fn ending(&self, ending: ExitReason) -> String {
        match ending {
            ExitReason::Status(code) => format!("[exit status {code}]"),
            ExitReason::TimedOut => format!("[timed out after {} s, and was killed]", self.settings.tool_timeout_s),
            ExitReason::Interrupted => "[interrupted by the person]".into(),
        }
    }

    fn outcome(&mut self, line: &str, ran: &CommandResult) -> ToolOutput {
        let failed = ran.ending != ExitReason::Status(0);
        let output = relevant(&self.redactor.hide(&ran.output), OUTPUT_BYTES);
        let remark = if failed { "" } else { self.keep_state(line) };
        let output = format!("{}\n{}{remark}", output.trim_end(), self.ending(ran.ending)).trim_start().to_owned();
        ToolOutput { output, failed, summary: None }
    }

    /// Empty unless the command failed. Its events and its lesson are taken care of here.
    fn assess(&mut self, line: &str, ran: &CommandResult) -> Assessment {
        let ExitReason::Status(exit_code @ 1..) = ran.ending else { return Assessment::default() };
        let execution = Execution { tried: self.tried.clone(), ..Execution::started_in(&self.state.cwd) };
        let failure =
            Failure { command: line.into(), exit_code, output: ran.output.clone(), execution, ..Failure::default() };
        self.diagnoser.state = ShellState { shell: Shell::Bash, ..self.state.clone() };
        let mut assessment = self.diagnoser.assess(&failure);
        assessment.track(&mut self.tracker, &self.state.cwd);
        if !self.patterns_on {
            return Assessment::default();
        }
        self.events.append(&mut assessment.events);
        assessment
    }
}
