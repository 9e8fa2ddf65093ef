//! What the rc line does. In a plain terminal the shell replaces itself with cyx, which starts it again with its
//! original arguments and environment, so that a terminal's or an editor's own start-up plays out once more inside.

use std::convert::Infallible;
use std::fs;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::hooks::{self, Start};
use super::invocation::Invocation;
use super::launch::{existing_session, is_disabled, load_settings, print_problems, report_fallback, wrap};
use super::panics;
use super::real_shell::{self, PLAIN_VARIABLE};
use crate::ipc::Session;
use cyx_core::syntax::Shell;

const PLAN_FILE: &str = "plan";

/// When the rc line runs.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum RcTiming {
    StartUp,
    /// In a .zshrc that zsh reads by itself, and so after the person's .zshenv and .zprofile.
    Zshrc,
    /// The person has read the file again at a prompt.
    Later,
}

/// It goes through the private folder, since the shell's first environment is gone once cyx has replaced it.
#[derive(Serialize, Deserialize)]
struct Plan {
    shell: Shell,
    start: Start,
}

/// The code that the rc line of the interactive shell `pid` is to run.
pub fn connect(shell: Shell, pid: u32, timing: RcTiming) -> Result<String> {
    let (invocation, is_login) = match wrappable(shell, pid) {
        Ok(found) => found,
        Err(reason) => {
            tracing::debug!("{} is not wrapped: {reason}", shell.name());
            return Ok(String::new());
        }
    };
    let exe = cyx_core::process::own_binary()?;
    if let Some(session) = existing_session(&exe) {
        let settings = load_settings();
        print_problems(&settings);
        return Ok(hooks::connecting_code(shell, &exe, &session, &settings));
    }
    // If zsh's earlier start-up files are not to run again, the present environment is kept, with what they exported.
    let is_env_hidden = invocation.env.is_none();
    let resumes = timing == RcTiming::Zshrc && (is_env_hidden || would_repeat_own_files(&invocation, is_login));
    let invocation = match timing {
        RcTiming::Later => Invocation::plain(Path::new(&invocation.program), is_login),
        _ if resumes => Invocation { env: None, ..invocation },
        _ => invocation,
    };
    let session = Session::create()?;
    let plan = serde_json::to_string(&Plan { shell, start: Start { invocation, resumes } })?;
    session.write(PLAN_FILE, &plan).inspect_err(|_| session.remove())?;
    let folder = hooks::assignment(shell, "__cyx_new_folder", &session.folder.to_string_lossy());
    Ok(match timing {
        RcTiming::Zshrc if resumes => folder + &hooks::assignment(shell, "__cyx_resumes", "1"),
        RcTiming::StartUp if is_env_hidden => folder + &hooks::assignment(shell, "__cyx_env_hidden", "1"),
        _ => folder,
    })
}

/// How the shell was started and whether it is a login shell, or the reason why it is left alone.
fn wrappable(shell: Shell, pid: u32) -> Result<(Invocation, bool), String> {
    if is_disabled() {
        return Err("CYX_DISABLE is set".into());
    } else if real_shell::fell_back_to_plain(pid) {
        return Err("cyx could not start, and fell back to it".into());
    }
    let invocation = Invocation::of(pid).map_err(|error| format!("cyx cannot tell how it was started: {error}"))?;
    let is_login = invocation.options(shell)?.is_login;
    real_shell::locate(Path::new(&invocation.program)).ok_or("its program has been replaced since it started")?;
    Ok((invocation, is_login))
}

/// Why the rc line leaves the process `pid` alone, if that is a shell and it does.
pub fn unwrapped_reason(pid: u32) -> Option<String> {
    wrappable(Shell::of(Path::new(&Invocation::of(pid).ok()?.program))?, pid).err()
}

/// Whether zsh has read a .zshenv or .zprofile of the person's. Where a terminal has injected its own ZDOTDIR, they run
/// twice rather than break its integration.
fn would_repeat_own_files(invocation: &Invocation, is_login: bool) -> bool {
    let home = invocation.variable("HOME").map(PathBuf::from).unwrap_or_default();
    let first = invocation.variable("ZDOTDIR").map_or(home, PathBuf::from);
    let is_injected =
        invocation.variable("ZDOTDIR").is_some() && std::env::var_os("ZDOTDIR") != invocation.variable("ZDOTDIR");
    !is_injected && (first.join(".zshenv").exists() || (is_login && first.join(".zprofile").exists()))
}

/// Reads the plan that [`connect`] left, and removes it, since it holds the shell's environment.
fn take_plan(folder: &Path) -> Result<(Session, Plan)> {
    let session = Session::open(folder).context("the session's folder is missing or not private")?;
    let file = folder.join(PLAN_FILE);
    let bytes = fs::read(&file).context("cannot read the plan")?;
    // serde's error is dropped, since it may quote that environment.
    let plan = serde_json::from_slice(&bytes).ok().context("the plan is damaged")?;
    fs::remove_file(file).context("cannot remove the plan")?;
    Ok((session, plan))
}

/// Takes the terminal over from a shell whose rc line ran [`connect`].
pub fn take_over(folder: &Path) -> Result<Infallible> {
    let settings = load_settings();
    print_problems(&settings);
    let invocation = match take_plan(folder) {
        Ok((session, Plan { shell, start })) => {
            let Err(error) = panics::catch(|| wrap(shell, &start, Some(session), &settings, |_| {}));
            report_fallback(&error);
            start.invocation
        }
        Err(error) => {
            tracing::warn!("cannot take over from the shell, so the plain one is started: {error:#}");
            Invocation::plain(&real_shell::real_shell(&settings).0, false)
        }
    };
    let mut plain = hooks::command(&invocation);
    plain.args(invocation.args.iter().skip(1)).env(PLAIN_VARIABLE, std::process::id().to_string());
    Err(plain.exec()).with_context(|| format!("cannot run {}", invocation.program.display()))
}
