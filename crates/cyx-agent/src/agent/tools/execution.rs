//! Runs one line: asks for what it needs, confines it to that, and asks again if the sandbox then stops it.

use std::fmt;
use std::io::BufReader;
use std::process::Command;
use std::time::{Duration, SystemTime};

use anyhow::{Context as _, Result, ensure};
use tempfile::NamedTempFile;

use super::ToolContext;
use super::hand_back::sets_variables;
use crate::agent::confinement::{Confinement, LOCALHOST, Surroundings, is_search, needs_terminal};
use crate::agent::permissions::{Access, Need, Reach};
use crate::agent::process::{ExitReason, Group, Job, LiveOutput, RawOutput, terminal};
use crate::agent::{Event, Frontend};
use cyx_core::config::Mode;
use cyx_core::log::LogError;
use cyx_core::syntax::Shell;
use cyx_engine::context::Context;

/// Nobody is there to turn a page or to give git a password.
const UNATTENDED: [(&str, &str); 3] = [("PAGER", "cat"), ("GIT_PAGER", "cat"), ("GIT_TERMINAL_PROMPT", "0")];
/// A background command that cannot start has most often said so by then.
const START_TIMEOUT: Duration = Duration::from_secs(2);
/// For what a command has left running to end by itself, as a process substitution does.
const LEFTOVER_TIMEOUT: Duration = Duration::from_millis(300);
const MAX_BACKGROUND: usize = 8;

pub(super) struct Invocation<'a> {
    pub line: &'a str,
    pub shell: Shell,
    pub timeout: Duration,
    pub lifetime: Lifetime,
    /// The person gave it, so undo leaves its changes alone.
    pub is_typed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lifetime {
    /// All its processes end with it.
    Call,
    /// What it leaves running goes on in the background.
    Foreground,
    Background,
}

pub(super) struct CommandResult {
    pub exit_reason: ExitReason,
    /// For the patterns, which need its secrets.
    pub output: String,
    /// For the model: redacted, and with all its lines.
    pub text: String,
    pub reach: Reach,
    /// Its id, if it goes on in the background.
    pub job: Option<usize>,
    /// What the sandbox kept from it, for the model.
    pub refusal: Option<String>,
    /// What it asked for after the sandbox had stopped it, and was denied.
    pub denied: Option<Need>,
    pub notes: Vec<String>,
}

impl CommandResult {
    pub(super) fn status(&self) -> Option<i32> {
        if let ExitReason::Status(code) = self.exit_reason { Some(code) } else { None }
    }
}

/// A command was not run, since what it needs was denied.
#[derive(Debug)]
pub(super) struct NotPermitted {
    pub need: Need,
    why: anyhow::Error,
}

impl fmt::Display for NotPermitted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.why)
    }
}

impl std::error::Error for NotPermitted {}

impl ToolContext {
    /// Starts the sandbox at the first call. None where there is none.
    pub(super) fn confinement(&mut self) -> Option<&mut Confinement> {
        let start = || Confinement::start(&self.permissions, &self.state, &self.paths).or_debug("there is no sandbox");
        self.confinement.get_or_insert_with(|| self.settings.sandbox.then(start)?).as_mut()
    }

    /// For the model.
    pub(crate) fn describe_mode(&mut self) -> String {
        let mode = self.permissions.describe_mode();
        if self.permissions.mode.get() == Mode::Bypass {
            return mode;
        }
        match self.confinement().map(|it| it.sandbox.has_loopback()) {
            None => format!("{mode} There is no sandbox, so no command counts as only reading."),
            Some(has_loopback) => format!(
                "{mode} Commands run in a sandbox: they see the project and the system, but no secrets, home folder, \
                 other programs or network{}. $TMPDIR is writable.",
                if has_loopback { ", though they share a localhost" } else { "" }
            ),
        }
    }

    /// `asked` is what the model says that it needs. With a `warning`, the person is asked in any mode.
    pub(super) fn run_permitted(
        &mut self,
        invocation: &Invocation<'_>,
        asked: Reach,
        mut warning: Option<String>,
        frontend: &mut dyn Frontend,
    ) -> Result<CommandResult> {
        let line = invocation.line;
        // Read once, since a key can change the mode at any time.
        let granted = self.permissions.granted_reach(line);
        let mut need = if granted == Reach::Terminal {
            Need::of(asked)
        } else {
            self.predict(line).map_err(|why| super::refuse(why, frontend))?.max(Need::of(asked))
        };
        let mut stopped: Option<CommandResult> = None;
        loop {
            let reach = match (self.permit_need(invocation, &need, granted, warning.take(), frontend), stopped) {
                (Ok(reach), _) => reach,
                (Err(why), None) => return Err(NotPermitted { need, why }.into()),
                (Err(why), Some(stopped)) => {
                    let what = if stopped.reach < Reach::Unconfined {
                        "The sandbox stopped it"
                    } else {
                        "It was not run again"
                    };
                    let refusal = format!("{what}: it {}. {why:#}", need.describe().unwrap_or_default());
                    let denied = (stopped.reach < Reach::Unconfined).then_some(need);
                    return Ok(CommandResult { refusal: Some(refusal), denied, ..stopped });
                }
            };
            let wants_terminal =
                need.reach == Reach::Terminal || (reach == Reach::Terminal && needs_terminal(line, ""));
            let has_terminal =
                wants_terminal && invocation.lifetime != Lifetime::Background && frontend.terminal().is_some();
            let reach = if has_terminal { Reach::Terminal } else { reach.min(Reach::Unconfined) };
            let ran = self.execute(invocation, reach, frontend)?;
            let Some(more) = self.refused(line, &ran).filter(|more| more.reach > need.reach) else { return Ok(ran) };
            // With no question before it, a second run would repeat the first one's effects unseen.
            if granted == Reach::Terminal || !self.is_worth_asking(line, &ran, &more, frontend) {
                return Ok(CommandResult { refusal: Some(advice(&more, frontend)), ..ran });
            }
            frontend.show(Event::Outcome { text: &ran.text, failed: true, whole: false });
            frontend.show(Event::Tool { name: "again", subject: line });
            need = more;
            stopped = Some(ran);
        }
    }

    fn is_worth_asking(&self, line: &str, ran: &CommandResult, more: &Need, frontend: &mut dyn Frontend) -> bool {
        let has_failed = ran.status() != Some(0) && ran.job.is_none();
        has_failed
            && match more.reach {
                Reach::Terminal => frontend.terminal().is_some(),
                // A search that has passed guarded files has its answer without them.
                Reach::Unconfined => !is_search(line),
                // The agent's own server may just not be up yet.
                Reach::Network if more.what == LOCALHOST => {
                    self.jobs.running().all(|(_, job)| job.reach >= Reach::Network)
                }
                Reach::Network | Reach::Write | Reach::Read => true,
            }
    }

    fn predict(&mut self, line: &str) -> Result<Need, String> {
        self.confinement();
        let Some(Some(confinement)) = &mut self.confinement else {
            return Ok(Need::of(if needs_terminal(line, "") { Reach::Terminal } else { Reach::Unconfined }));
        };
        confinement.prepare(&self.permissions, &self.state, &self.redactor);
        self.permissions.once_hidden.clone_from(confinement.hidden());
        let predicted =
            confinement.predict(line, &Surroundings { permissions: &self.permissions, state: &self.state })?;
        // Its variables would hold for commands that have no sandbox.
        let for_variables = sets_variables(line).then(|| Need::unconfined("to set variables for later commands"));
        Ok(predicted.max(for_variables.unwrap_or_default()))
    }

    /// Returns how far the command may reach, which the mode or a rule can make further than it needs.
    fn permit_need(
        &mut self,
        invocation: &Invocation<'_>,
        need: &Need,
        granted: Reach,
        warning: Option<String>,
        frontend: &mut dyn Frontend,
    ) -> Result<Reach> {
        let can_write = matches!(&self.confinement, Some(Some(it)) if it.sandbox.can_write());
        let need = match need.reach {
            Reach::Write if !can_write => Need::unconfined("to write"),
            _ => need.clone(),
        };
        let access = [Access::Command(invocation.line, &need)];
        if invocation.is_typed {
            // The corrections that the person gave the agent are not about their own commands.
            self.ask_permission("shell", &access, warning, frontend)?;
        } else {
            self.permit("shell", &access, warning, frontend)?;
        }
        Ok(match need.reach.max(granted) {
            Reach::Write if !can_write => Reach::Read,
            reach => reach,
        })
    }

    fn refused(&self, line: &str, ran: &CommandResult) -> Option<Need> {
        let status = if ran.job.is_some() { 0 } else { ran.status()? };
        match &self.confinement {
            Some(Some(confinement)) if ran.reach < Reach::Unconfined => {
                let around = Surroundings { permissions: &self.permissions, state: &self.state };
                confinement.refused(line, (status, &ran.output), ran.reach, &around)
            }
            _ => (status != 0 && ran.reach < Reach::Terminal && needs_terminal("", &ran.output))
                .then(|| Need::of(Reach::Terminal)),
        }
    }

    pub(super) fn execute(
        &mut self,
        invocation: &Invocation<'_>,
        reach: Reach,
        frontend: &mut dyn Frontend,
    ) -> Result<CommandResult> {
        let line = invocation.line;
        let running: Vec<_> = self.jobs.running().map(|(id, _)| id.to_string()).collect();
        ensure!(
            invocation.lifetime != Lifetime::Background || running.len() < MAX_BACKGROUND,
            "Not run: stop one of the processes {} first.",
            running.join(", ")
        );
        // Only a line that is all about variables has its environment read afterwards.
        let report = (reach >= Reach::Unconfined && sets_variables(line)).then(NamedTempFile::new).transpose()?;
        let command = self.command(invocation, reach, report.as_ref())?;
        let is_journalled = reach >= Reach::Write && !invocation.is_typed;
        if is_journalled {
            self.may_have_edited = true;
            self.journal.before_command(&self.redactor.scrub(line), reach == Reach::Write);
        }
        let started = SystemTime::now();
        let mut ran = match reach {
            Reach::Terminal => self.run_on_terminal(&command, invocation.timeout, frontend),
            _ => self.run_piped(command, invocation, reach, frontend),
        };
        if let (Ok(ran), Some(Some(confinement)), true) = (&mut ran, &mut self.confinement, reach < Reach::Unconfined) {
            ran.notes = confinement.finish(line, reach, started);
            let is_out_of_reach = ran.job.is_some() && reach < Reach::Network && confinement.sandbox.has_loopback();
            ran.notes
                .extend(is_out_of_reach.then(|| "For the person to reach its ports, it takes needs=network.".into()));
        }
        if is_journalled {
            let changed = self.journal.after_command();
            self.track_changes(line, &changed);
        }
        // The file is empty if the line failed.
        if let Some(variables) = report.and_then(|report| serde_json::from_reader(BufReader::new(report)).ok()) {
            self.redactor.learn_variables(&variables);
            self.state.env = variables;
        }
        ran.context("Cannot start it")
    }

    fn command(
        &mut self,
        invocation: &Invocation<'_>,
        reach: Reach,
        report: Option<&NamedTempFile>,
    ) -> Result<Command> {
        let Invocation { line, shell, .. } = *invocation;
        let has = |program| Context::new(self.state.clone()).has_program(program);
        let script = match (shell, report) {
            (_, Some(report)) => {
                let [cyx, file] = [&cyx_core::process::own_binary()?, report.path()]
                    .map(|it| Shell::Bash.quote(&it.to_string_lossy()));
                format!("{{ {line}\n}} && {cyx} internal environment >{file}")
            }
            // fish would warn that it cannot write its folders, which reads as the sandbox stopping the command.
            (Shell::Fish, _) if reach < Reach::Unconfined && has("fish") => {
                format!("exec fish --no-config -c {}", Shell::Bash.quote(line))
            }
            (Shell::Zsh | Shell::Fish, _) if has(shell.name()) => {
                format!("exec {} -c {}", shell.name(), Shell::Bash.quote(line))
            }
            _ => line.to_owned(),
        };
        let program = if has("bash") { "bash" } else { "sh" };
        if reach < Reach::Unconfined {
            let confinement = self.confinement.as_mut().and_then(Option::as_mut).context("There is no sandbox.")?;
            return confinement.command(
                line,
                vec![program.into(), "-c".into(), script],
                &UNATTENDED,
                &self.state,
                reach,
            );
        }
        let mut command = Command::new(program);
        self.state.apply_to(command.arg("-c").arg(script));
        command.envs(UNATTENDED.into_iter().filter(|_| reach != Reach::Terminal));
        Ok(command)
    }

    fn run_on_terminal(
        &mut self,
        command: &Command,
        timeout: Duration,
        frontend: &mut dyn Frontend,
    ) -> Result<CommandResult> {
        frontend.show(Event::Notice("Your keys now go to this command. The model does not see them."));
        let (exit_reason, text) = terminal::run(command, timeout, &mut self.redactor, frontend)?;
        Ok(CommandResult {
            exit_reason,
            output: text.clone(),
            text,
            reach: Reach::Terminal,
            job: None,
            refusal: None,
            denied: None,
            notes: Vec::new(),
        })
    }

    fn run_piped(
        &mut self,
        command: Command,
        invocation: &Invocation<'_>,
        reach: Reach,
        frontend: &mut dyn Frontend,
    ) -> Result<CommandResult> {
        let mut recorder = self.diagnoser.recorder(None);
        let mut raw = RawOutput::default();
        let mut live = LiveOutput::new();
        frontend.show(Event::Running);
        let mut listener = |bytes: &[u8]| {
            recorder.feed(bytes);
            raw.push(bytes);
            live.push(bytes, &mut self.redactor, frontend);
            frontend.interrupted()
        };
        let mut group = Group::start(command)?;
        let (exit_reason, goes_on) = if invocation.lifetime == Lifetime::Background {
            let exit_reason = group.wait_for_all(START_TIMEOUT, &mut listener);
            (exit_reason, exit_reason == ExitReason::TimedOut)
        } else {
            let exit_reason = group.wait(invocation.timeout, &mut listener);
            let may_go_on = invocation.lifetime == Lifetime::Foreground
                && matches!(exit_reason, ExitReason::Status(_))
                && self.jobs.running().count() < MAX_BACKGROUND;
            (exit_reason, may_go_on && group.wait_for_all(LEFTOVER_TIMEOUT, &mut listener) == ExitReason::TimedOut)
        };
        let background = if goes_on {
            Some(group)
        } else {
            group.end(&mut listener);
            None
        };
        live.finish(&mut self.redactor, frontend);
        let text = if goes_on { raw.take_lines() } else { std::mem::take(&mut raw) }.take_text(&mut self.redactor);
        let job = background.map(|group| Job::running(invocation.line, reach, &text, raw, group)).transpose()?;
        let job = job.map(|job| self.jobs.add(job));
        Ok(CommandResult {
            exit_reason,
            output: recorder.finish().output,
            text,
            reach,
            job,
            refusal: None,
            denied: None,
            notes: Vec::new(),
        })
    }
}

/// For a command that is not run again by itself.
fn advice(need: &Need, frontend: &mut dyn Frontend) -> String {
    let name = match need.reach {
        Reach::Terminal if frontend.terminal().is_none() => return "It needs a terminal, and nobody is at one.".into(),
        Reach::Terminal => "terminal",
        Reach::Unconfined => "all",
        Reach::Network => "network",
        Reach::Read | Reach::Write => "write",
    };
    format!("If an error here comes from how cyx ran it, run it again with needs={name}.")
}
