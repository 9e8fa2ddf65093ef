//! Gets the hooks into a shell without touching its rc files.

use std::ffi::OsString;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use serde::{Deserialize, Serialize};

use super::invocation::Invocation;
use super::marks;
use crate::ipc::{MAX_WAIT_MS, SESSION_VARIABLE, Session};
use cyx_core::config::Settings;
use cyx_core::syntax::Shell;
use cyx_core::tables::WordList;

const STATUS_IS_ANSWER: WordList = WordList::named("status-is-answer");

macro_rules! script {
    ($name:literal) => {
        include_str!(concat!("../shell-hooks/", $name))
    };
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Start {
    pub invocation: Invocation,
    /// Carry on from a zsh that has read the files before .zshrc.
    pub(crate) resumes: bool,
}

pub(crate) fn assignment(shell: Shell, name: &str, value: &str) -> String {
    match shell {
        Shell::Bash | Shell::Zsh => format!("{name}={}\n", shell.quote(value)),
        Shell::Fish => format!("set -g {name} {}\n", shell.quote(value)),
    }
}

/// What `cyx hook` prints. It is the same in every terminal.
pub fn rc_code(shell: Shell, exe: &Path) -> String {
    let script = match shell {
        Shell::Bash => script!("rc.bash"),
        Shell::Zsh => script!("rc.zsh"),
        Shell::Fish => script!("rc.fish"),
    };
    assignment(shell, "__cyx_exe", &exe.to_string_lossy()) + script
}

fn hooks(shell: Shell, exe: &Path, session: &Session, settings: &Settings) -> String {
    let variables = [
        ("__cyx_exe", exe.to_string_lossy().into_owned()),
        ("__cyx_folder", session.folder.to_string_lossy().into_owned()),
        ("__cyx_mark", marks::opening(&session.key)),
        ("__cyx_answers", STATUS_IS_ANSWER.iter().collect::<Vec<_>>().join(" ")),
        ("__cyx_wait_ms", format!("{:03}", settings.deadline_ms.min(MAX_WAIT_MS))),
        ("__cyx_key", settings.key.sequence(shell)),
        ("__cyx_vi_key", settings.vi_key.sequence(shell)),
    ];
    let variables: String = variables.iter().map(|(name, value)| assignment(shell, name, value)).collect();
    match shell {
        // The braces keep the key out of `set -x`.
        Shell::Bash => format!("{{ {variables}}} 2>/dev/null\n{}", script!("hooks.bash")),
        Shell::Zsh => format!("{{ {variables}}} 2>/dev/null\n{}", script!("hooks.zsh")),
        Shell::Fish => variables + script!("hooks.fish"),
    }
}

/// Code that connects a shell which is already running.
pub(crate) fn connecting_code(shell: Shell, exe: &Path, session: &Session, settings: &Settings) -> String {
    let install = if shell == Shell::Bash { "__cyx_hooked=1\n__cyx_install\n" } else { "" };
    let folder = shell.quote(&session.folder.to_string_lossy());
    format!("export {SESSION_VARIABLE}={folder}\n{}{install}", hooks(shell, exe, session, settings))
}

/// The shell under its own name and in its own environment, with no arguments yet.
pub(crate) fn command(invocation: &Invocation) -> Command {
    let mut command = Command::new(&invocation.program);
    if let Some(name) = invocation.args.first() {
        command.arg0(name);
    }
    if let Some(env) = &invocation.env {
        command.env_clear().envs(env.iter().cloned());
    }
    command
}

/// The command that starts the shell with the hooks in it. They go around whatever else its arguments and environment
/// inject, so that they are the last to be installed.
pub(crate) fn hooked_command(
    shell: Shell,
    start: &Start,
    exe: &Path,
    session: &Session,
    settings: &Settings,
) -> io::Result<Command> {
    let invocation = &start.invocation;
    let options = invocation.options(shell).map_err(io::Error::other)?;
    let mut command = command(invocation);
    command.env(SESSION_VARIABLE, &session.folder);
    let mode = match () {
        () if start.resumes => "resume",
        () if options.is_posix => "posix",
        () if options.is_login => "login",
        () => "rc",
    };
    let hooks = hooks(shell, exe, session, settings) + &assignment(shell, "__cyx_how", mode);
    let saved = |name: &str, value: Option<OsString>| {
        value.map(|it| assignment(shell, name, &it.to_string_lossy())).unwrap_or_default()
    };
    match shell {
        Shell::Bash => {
            // `source` would look for a bare name on PATH.
            let rc_file = options.rc_file.map(|file| Path::new(".").join(file).into());
            let files = saved("__cyx_env", invocation.variable("ENV")) + &saved("__cyx_rc", rc_file);
            let init = session.write("init", &(hooks + &files + script!("start.bash")))?;
            match mode {
                "rc" => command.arg("--rcfile").arg(init),
                // bash expands ENV, so the path itself must not stand in it.
                _ => command.arg("--posix").env("ENV", format!("${SESSION_VARIABLE}/init")),
            };
            command.args(options.kept);
        }
        Shell::Zsh => {
            let zdotdir = saved("__cyx_zdotdir", invocation.variable("ZDOTDIR"));
            session.write(".zshenv", &(hooks + &zdotdir + script!("start.zsh")))?;
            if start.resumes {
                session.write(".zprofile", script!("resume.zsh"))?;
            }
            command.env("ZDOTDIR", &session.folder).args(options.kept);
        }
        Shell::Fish => {
            let init = session.write("init", &hooks)?;
            command.args(options.kept).arg("-C").arg(format!("source {}", shell.quote(&init.to_string_lossy())));
        }
    }
    Ok(command)
}
