//! The check of `cyx loop --until` and `cyx review fix --check`. The person names it, but it runs code that the agent
//! wrote, so it gets the access of the agent's own commands.

use std::fmt;

use anyhow::{Result, ensure};

use super::ToolContext;
use super::execution::{CommandResult, Invocation, Lifetime, NotPermitted};
use crate::agent::permissions::{Access, Need, Reach};
use crate::agent::process::ExitReason;
use crate::agent::{Event, Frontend};
use crate::provider::ModelError;
use cyx_core::config::Mode;
use cyx_core::failure::Failure;
use cyx_shell::ipc::FailureRecord;

/// The check cannot run as it needs to, which no edit would change. The text has the next step.
#[derive(Debug)]
pub(crate) struct CheckBlocked(String);

impl fmt::Display for CheckBlocked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for CheckBlocked {}

impl ToolContext {
    /// Runs a check that the person gave. Returns its failure, if it fails.
    pub(crate) fn check(&mut self, line: &str, frontend: &mut dyn Frontend) -> Result<Option<FailureRecord>> {
        frontend.show(Event::Tool { name: "check", subject: line });
        let invocation = Invocation { lifetime: Lifetime::Call, ..self.typed_invocation(line) };
        let ran = self.run_check(&invocation, frontend)?;
        let result = self.tool_output(&invocation, &ran);
        frontend.show(Event::Outcome { text: &result.output, failed: result.failed, whole: false });
        ensure!(ran.exit_reason != ExitReason::Interrupted, ModelError::Interrupted);
        if let Some(need) = &ran.denied {
            return Err(self.blocked(line, need).into());
        }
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

    fn run_check(&mut self, invocation: &Invocation<'_>, frontend: &mut dyn Frontend) -> Result<CommandResult> {
        let line = invocation.line;
        let not_run = |why: &str| CheckBlocked(format!("the check was not run. {why}"));
        if let Some(refusal) = self.permissions.refusal("shell", &Access::Shell(line)) {
            return Err(not_run(&format!("{refusal} Take it out of `deny`, or name another check.")).into());
        }
        if self.is_naming_consent(frontend) {
            return self.execute(invocation, Reach::Unconfined, frontend);
        }
        let ran = self.run_permitted(invocation, Reach::Read, None, frontend);
        ensure!(!frontend.interrupted(), ModelError::Interrupted);
        ran.map_err(|error| match error.downcast_ref() {
            Some(NotPermitted { need, .. }) => self.blocked(line, need).into(),
            None => not_run(&format!("{error:#}")).into(),
        })
    }

    /// Whether the check runs as the person typed it, with no sandbox and no question.
    fn is_naming_consent(&mut self, frontend: &mut dyn Frontend) -> bool {
        if self.permissions.mode.get() == Mode::Plan && !self.may_have_edited {
            return true;
        }
        match self.confinement() {
            None => true,
            // Landlock alone confines no command that writes, as most checks do.
            Some(confinement) => !confinement.sandbox.can_write() && frontend.terminal().is_none(),
        }
    }

    fn blocked(&mut self, line: &str, need: &Need) -> CheckBlocked {
        let can_write = self.confinement().is_some_and(|it| it.sandbox.can_write());
        let need = if need.reach == Reach::Write && !can_write { &Need::unconfined("to write") } else { need };
        let what = match need.reach {
            Reach::Read | Reach::Write => "to write in the project",
            Reach::Network => "the network",
            Reach::Unconfined if need.what.is_empty() => "access outside the sandbox",
            Reach::Unconfined => &need.what,
            Reach::Terminal => "a terminal",
        };
        let rule = self.permissions.rule_for(line, need.reach);
        let step = match need.reach {
            _ if self.permissions.mode.get() == Mode::Plan => "Plan mode only reads, so choose another mode".into(),
            Reach::Read | Reach::Write => "Use --mode accept-edits".into(),
            _ => format!("To give that to the check, and to the agent's code that it runs, add {rule} to `allow`"),
        };
        CheckBlocked(format!("the sandbox blocks the check, which needs {what}. {step}."))
    }
}
