use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};

use super::{UsageError, recent};
use crate::ui;
use cyx_core::failure::{Fix, Risk};
use cyx_core::text::{printable, printable_code};
use cyx_shell::ipc::{FixChoice, Request, Visibility};

/// Run a fix for the last failure, in your own shell
///
/// It goes into your history like a typed command, unless the failed line was kept out. A fix that carries a warning, or that the banner had to
/// cut, is confirmed first. Each can be taken once, in the directory where the command failed.
#[derive(clap::Args)]
pub struct Args {
    /// Which fix, by its number in the banner; the first if left out
    #[arg(value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    number: Option<u8>,
    /// Do not ask
    #[arg(short, long)]
    yes: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let session = recent::session()?;
        let Some(record) = recent::last_failure(&session)? else {
            eprintln!("Nothing has failed in this terminal.");
            return Ok(ExitCode::SUCCESS);
        };
        let choices = recent::choices(&session, None)?;
        let is_advice = |choice: &FixChoice| choice.fix.as_ref().is_ok_and(|fix| fix.command.is_none());
        // Only commands have numbers.
        let (advice, mut choices): (Vec<_>, Vec<_>) = choices.into_iter().partition(is_advice);
        choices.extend(advice.into_iter().take(usize::from(choices.is_empty())));
        // The next fix does not step in for one that was taken: `cyx fix` twice would run a fix that nobody chose.
        let index = usize::from(self.number.unwrap_or(1)) - 1;
        let Some(FixChoice { fix, shown }) = choices.get(index) else {
            return Err(UsageError(format!("there is no fix {}; the last is {}", index + 1, choices.len())).into());
        };
        let fix = fix.as_ref().map_err(|reason| anyhow!("{reason}"))?;
        let Some(command) = &fix.command else {
            bail!("no command can do this: {}", fix.note.as_deref().unwrap_or_default());
        };
        if fix.blank.is_some() {
            bail!("only you know what goes in the blank; press the fix key and fill it in:\n  {command}");
        }
        let Ok(mut inbox) = session.inbox_of_parent() else {
            bail!("cannot run a fix from a script, a pipeline or a shell without cyx; it is:\n  {command}");
        };

        eprintln!("{}", printable_code(command));
        fix.note.iter().for_each(|note| eprintln!("# {}", printable(note)));
        // A guess that is safe costs nothing if it is wrong, and the banner has marked it.
        let mut warnings = Fix { guess: fix.guess && fix.risk != Risk::Safe, ..fix.clone() }.labels();
        warnings.extend((*shown != Visibility::Whole).then(|| "not shown in full before".into()));
        if !(warnings.is_empty() || self.yes || ui::confirm(&format!("[{}] Run it?", warnings.join(", ")))?) {
            return Ok(ExitCode::FAILURE);
        }
        recent::notify(&session, &Request::FixHandedOver(command.clone()));
        writeln!(inbox, "{}{command}", record.indent())?;
        Ok(ExitCode::SUCCESS)
    }
}
