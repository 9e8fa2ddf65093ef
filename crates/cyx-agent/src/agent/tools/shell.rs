//! The agent's commands: running them, and letting patterns fix them before the model is asked.

use std::time::Duration;

use anyhow::{Context as _, Result, bail};
use serde::Deserialize;

use super::execution::{CommandResult, Invocation, Lifetime};
use super::{ToolContext, ToolOutput};
use crate::agent::confinement::needs_terminal;
use crate::agent::excerpt::excerpt;
use crate::agent::permissions::Reach;
use crate::agent::process::{ExitReason, Job};
use crate::agent::{Event, Frontend, prompt};
use cyx_core::failure::{Diagnosis, Execution, Failure, FailureEvent, Fix, Risk};
use cyx_core::redact::placeholders;
use cyx_core::state::ShellState;
use cyx_core::syntax::{Line, Shell, is_plain};
use cyx_knowledge::diagnoser::Assessment;

pub(super) const OUTPUT_BYTES: usize = 12 * 1024;

#[derive(Deserialize)]
pub(crate) struct Run {
    command: String,
    needs: Option<String>,
    #[serde(alias = "timeout")]
    timeout_s: Option<u64>,
    #[serde(alias = "run_in_background")]
    background: Option<bool>,
}

/// Models list several, of which the widest counts.
fn parse_needs(text: &str) -> Result<Reach> {
    let mut words = text.split([',', ' ']).filter(|word| !word.is_empty());
    words.try_fold(Reach::Read, |widest, word| {
        Ok(widest.max(match word {
            "none" | "read" => Reach::Read,
            "write" => Reach::Write,
            "network" => Reach::Network,
            "all" => Reach::Unconfined,
            "terminal" => Reach::Terminal,
            _ => bail!("Not run: needs is write, network, terminal or all."),
        }))
    })
}

/// One command with a closing `&` runs without it, so that its status is its own.
fn without_ampersand(line: &str) -> Option<&str> {
    line.strip_suffix('&').filter(|rest| !rest.ends_with(['&', '\\']) && !rest.contains('\n')).map(str::trim_end)
}

impl ToolContext {
    pub(super) fn shell(&mut self, args: &Run, frontend: &mut dyn Frontend) -> Result<ToolOutput> {
        let (line, holds_secret) = self.with_secrets(args.command.trim())?;
        frontend.show(Event::Tool { name: "shell", subject: &line });
        let asked = parse_needs(args.needs.as_deref().unwrap_or_default())?;
        let mut invocation = self.invocation(without_ampersand(&line).unwrap_or(&line));
        if args.background == Some(true) || invocation.line != line {
            invocation.lifetime = Lifetime::Background;
        }
        let wanted = args.timeout_s.filter(|seconds| *seconds > 0).map(Duration::from_secs);
        invocation.timeout = invocation.timeout.min(wanted.unwrap_or(Duration::MAX));
        let ran = self.run_permitted(&invocation, asked, holds_secret.then(|| "holds a secret".into()), frontend)?;
        let Assessment { diagnosis, seen_before, .. } = self.assess(&line, &ran);
        let remark = match ran.status() {
            Some(0) => self.learn_from_success(&line, frontend),
            _ => seen_before.iter().map(|past_fix| format!("\n{}", prompt::seen_before(past_fix))).collect(),
        };
        let mut result = self.tool_output(&invocation, &ran);
        let summary = result.summary.get_or_insert_with(|| result.output.clone());
        let Some(diagnosis) = diagnosis else { return Ok(ToolOutput { output: result.output + &remark, ..result }) };
        frontend.show(Event::Outcome { text: summary, failed: true, whole: false });
        frontend.show(Event::Diagnosed(&diagnosis));
        match self.run_fix(&diagnosis, invocation.lifetime, frontend) {
            Ok((fix, fixed)) => {
                let output = format!("It failed: {} cyx ran the known fix `{fix}`.\n{}", diagnosis.cause, fixed.output);
                Ok(ToolOutput { output, failed: fixed.failed, summary: fixed.summary.or(Some(fixed.output)) })
            }
            Err(why) => {
                result.output += &format!("\ncyx knows this failure: {} {why:#}", diagnosis.cause);
                Ok(ToolOutput { summary: Some(format!("{why:#}")), ..result })
            }
        }
    }

    /// Runs a pattern's first fix, which is returned with its output.
    fn run_fix<'a>(
        &mut self,
        diagnosis: &'a Diagnosis,
        lifetime: Lifetime,
        frontend: &mut dyn Frontend,
    ) -> Result<(&'a str, ToolOutput)> {
        let fix = diagnosis.fixes.first().context("It has no fix.")?;
        let Some(line) = fix.command.as_deref().filter(|_| fix.blank.is_none()) else {
            bail!("Its advice: {}", fix.command.as_deref().or(fix.note.as_deref()).unwrap_or_default());
        };
        frontend.show(Event::Tool { name: "fix", subject: line });
        let invocation = Invocation { lifetime, ..self.invocation(line) };
        let warning = self.warning_for(fix, line);
        let ran = self
            .run_permitted(&invocation, Reach::Read, warning, frontend)
            .with_context(|| format!("Its fix `{line}` was not run"))?;
        match ran.status() == Some(0) && fix.retries() {
            true => self.tried.clear(),
            false => self.tried.push(line.to_owned()),
        }
        let pattern = diagnosis.pattern.clone();
        let template = fix.template.clone();
        let worked = ran
            .status()
            .filter(|_| ran.refusal.is_none())
            .map(|status| status == 0 || self.diagnose(line, &ran).is_progress(diagnosis, fix));
        self.events.extend(worked.map(|worked| FailureEvent::FixTaken { pattern, template, worked }));
        Ok((line, self.tool_output(&invocation, &ran)))
    }

    /// A marked fix is asked about in any mode, unless its effects are merely unknown and the sandbox will bound them.
    fn warning_for(&mut self, fix: &Fix, line: &str) -> Option<String> {
        let is_confined = self.permissions.granted_reach(line) < Reach::Unconfined && self.confinement().is_some();
        let is_only_unknown = fix.unknown_effects && Fix { risk: Risk::Safe, ..fix.clone() }.labels().is_empty();
        Some(fix.labels().join(", ")).filter(|labels| !(labels.is_empty() || (is_confined && is_only_unknown)))
    }

    /// Tries a pattern's first fix, with no model. Returns whether it was run.
    pub(crate) fn try_pattern(&mut self, diagnosis: &Diagnosis, frontend: &mut dyn Frontend) -> bool {
        frontend.show(Event::Diagnosed(diagnosis));
        let applied = self.run_fix(diagnosis, Lifetime::Call, frontend).map(|(_, result)| result);
        let text = applied.as_ref().map_or_else(|why| format!("{why:#}"), |result| result.output.clone());
        frontend.show(Event::Outcome {
            text: &text,
            failed: applied.as_ref().is_ok_and(|result| result.failed),
            whole: false,
        });
        applied.is_ok()
    }

    pub(crate) fn run_typed(&mut self, line: &str, frontend: &mut dyn Frontend) -> Result<(String, bool)> {
        let invocation = self.typed_invocation(line);
        let has_terminal = needs_terminal(line, "") && frontend.terminal().is_some();
        let ran =
            self.execute(&invocation, if has_terminal { Reach::Terminal } else { Reach::Unconfined }, frontend)?;
        let result = self.tool_output(&invocation, &ran);
        frontend.show(Event::Outcome {
            text: &format!("{}{}", if has_terminal { "" } else { &ran.output }, ending(&invocation, &ran)),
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
    fn invocation<'a>(&self, line: &'a str) -> Invocation<'a> {
        let failed = self.failure_record.as_ref().filter(|_| self.failed_line() == Some(line));
        Invocation {
            line,
            shell: failed.map_or(Shell::Bash, |it| it.shell),
            timeout: Duration::from_secs(self.settings.tool_timeout_s),
            lifetime: Lifetime::Foreground,
            is_typed: false,
        }
    }

    pub(super) fn typed_invocation<'a>(&self, line: &'a str) -> Invocation<'a> {
        Invocation { shell: self.state.shell, is_typed: true, ..self.invocation(line) }
    }

    pub(super) fn tool_output(&mut self, invocation: &Invocation<'_>, ran: &CommandResult) -> ToolOutput {
        let has_worked = ran.status() == Some(0);
        let ending = ending(invocation, ran);
        let hint = (ran.text.len() > OUTPUT_BYTES).then(|| {
            let ended = || self.jobs.add(Job::ended(invocation.line, ran.reach, &ran.text, ran.exit_reason));
            format!("[The output tool has all its lines, as id {}.]\n", ran.job.unwrap_or_else(ended))
        });
        let mut output =
            format!("{}{}\n{ending}", hint.unwrap_or_default(), excerpt(&ran.text, 1, OUTPUT_BYTES).trim_end());
        output.extend(ran.refusal.iter().chain(&ran.notes).map(|note| format!("\n[{note}]")));
        if has_worked {
            output += self.keep_shell_state(invocation.line);
        }
        ToolOutput {
            output: output.trim_start().to_owned(),
            failed: !has_worked && (ran.job.is_none() || ran.status().is_some()),
            // The person has seen it all on their terminal.
            summary: (ran.reach == Reach::Terminal).then_some(ending),
        }
    }

    /// Empty unless the command failed by itself. What the sandbox caused has no fix, and teaches nothing.
    fn diagnose(&mut self, line: &str, ran: &CommandResult) -> Assessment {
        let is_own_failure = ran.refusal.is_none() || ran.reach >= Reach::Unconfined;
        let Some(exit_code @ 1..) = ran.status().filter(|_| is_own_failure) else { return Assessment::default() };
        let execution = Execution { tried: self.tried.clone(), ..Execution::started_in(&self.state.cwd) };
        let failure =
            Failure { command: line.into(), exit_code, output: ran.output.clone(), execution, ..Failure::default() };
        self.diagnoser.state = ShellState { shell: Shell::Bash, ..self.state.clone() };
        self.diagnoser.assess(&failure)
    }

    /// The same, with its events and its lesson taken care of.
    pub(super) fn assess(&mut self, line: &str, ran: &CommandResult) -> Assessment {
        let mut assessment = self.diagnose(line, ran);
        self.track(line, &assessment);
        if !self.patterns_on {
            return Assessment::default();
        }
        self.events.append(&mut assessment.events);
        assessment
    }
}

fn ending(invocation: &Invocation<'_>, ran: &CommandResult) -> String {
    match (ran.exit_reason, ran.job) {
        (ExitReason::Status(code), None) => format!("[exit status {code}]"),
        (ExitReason::Status(code), Some(id)) => {
            format!("[exit status {code}; what it started goes on as process {id}]")
        }
        (_, Some(id)) => format!("[running in the background, as process {id}]"),
        (ExitReason::TimedOut, None) => format!("[timed out after {} s, and was killed]", invocation.timeout.as_secs()),
        (ExitReason::Interrupted, None) => "[interrupted by the person]".into(),
    }
}
