//! Starts the person's shell: wrapped where that is safe, and plain in every other case.

use std::convert::Infallible;
use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use nix::unistd::{Pid, ttyname};

use super::hooks::{self, Start};
use super::invocation::Invocation;
use super::pane::Pane;
use super::panics;
use super::pty::{self, RawMode};
use super::real_shell::{self, Origin, PLAIN_VARIABLE};
use super::relay::Relay;
use super::worker_pipe::WorkerPipe;
use crate::ipc::Session;
use cyx_core::config::{Paths, Settings};
use cyx_core::log::LogError;
use cyx_core::syntax::Shell;

pub fn is_disabled() -> bool {
    env::var_os("CYX_DISABLE").is_some_and(|value| !value.is_empty() && value != "0")
}

pub(super) fn load_settings() -> Settings {
    let load = || {
        panics::inject_for_test("settings");
        Paths::find().map(|paths| Settings::load(&paths))
    };
    // A panic has been logged, and without a home folder there is neither a settings file nor a log.
    panics::catch(load).unwrap_or_default()
}

pub(super) fn print_problems(settings: &Settings) {
    for problem in &settings.problems {
        eprintln!("cyx: {problem}");
    }
    if settings.is_unsafe {
        eprintln!("cyx: until that is mended, nothing is recorded and the agent does not start");
    }
}

pub(super) fn report_fallback(error: &anyhow::Error) {
    eprintln!("cyx: starting the plain shell: {error:#}");
    tracing::warn!("cannot wrap the shell, so the plain one is started: {error:#}");
}

/// Whether the arguments ask for a login shell; none if they ask for more than an interactive one.
fn wants_login<T: AsRef<std::ffi::OsStr>>(args: &[T]) -> Option<bool> {
    args.iter().try_fold(false, |login, arg| match arg.as_ref().to_str()? {
        "-l" | "--login" | "-il" | "-li" => Some(true),
        "-i" | "--interactive" => Some(login),
        _ => None,
    })
}

/// Becomes the shell. `dashed` says that cyx was started as `-cyx`, the way login does it.
pub fn launch(args: &[OsString], dashed: bool) -> Result<Infallible> {
    let settings = load_settings();
    let (program, origin) = real_shell::real_shell(&settings);
    let export = |command: &mut Command| {
        if origin != Origin::Environment {
            command.env("SHELL", &program);
        }
    };
    let on_terminal = io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal();
    let login = wants_login(args).filter(|_| on_terminal && !is_disabled());
    if login.is_some() {
        print_problems(&settings);
        if let Some(wanted) = settings.shell.as_ref().filter(|_| origin != Origin::Settings) {
            eprintln!("cyx: cannot use {} as the shell, so starting {}", wanted.display(), program.display());
        }
    }

    let mut plain = Command::new(&program);
    match (Shell::of(&program).filter(|_| !is_apple_bash(&program)), login) {
        (Some(shell), Some(login)) => {
            let start = Start { invocation: Invocation::plain(&program, login || dashed), resumes: false };
            let Err(error) = panics::catch(|| wrap(shell, &start, None, &settings, export));
            report_fallback(&error);
            plain.env(PLAIN_VARIABLE, std::process::id().to_string());
        }
        (None, _) => {
            tracing::debug!("{} is not wrapped: cyx has no hooks for it", program.display());
            plain.env(PLAIN_VARIABLE, std::process::id().to_string());
        }
        (Some(shell), None) => {
            let reason = match () {
                () if is_disabled() => "CYX_DISABLE is set",
                () if !on_terminal => "it is not on a terminal",
                () => "it was given arguments other than -i and -l",
            };
            tracing::debug!("{} is not wrapped: {reason}", shell.name());
        }
    }
    export(&mut plain);
    if let Some(name) = program.file_name().filter(|_| dashed) {
        plain.arg0(format!("-{}", name.to_string_lossy()));
    }
    let error = plain.args(args).exec();
    // A login shell that cannot start would lock the person out.
    eprintln!("cyx: cannot run {}: {error}; starting /bin/sh", program.display());
    Err(Command::new("/bin/sh").args(args).exec()).context("cannot run /bin/sh")
}

/// Apple's bash 3.2 can neither mark commands nor be started through ENV.
fn is_apple_bash(program: &Path) -> bool {
    cfg!(target_os = "macos") && program == Path::new("/bin/bash")
}

/// Returns only if the shell could not be started.
pub(super) fn wrap(
    shell: Shell,
    start: &Start,
    prepared: Option<Session>,
    settings: &Settings,
    adjust: impl Fn(&mut Command),
) -> Result<Infallible> {
    panics::inject_for_test("start");
    let exe = cyx_core::process::own_binary()?;
    let hooked = |session: &Session| {
        let mut command = hooks::hooked_command(shell, start, &exe, session, settings)?;
        adjust(&mut command);
        io::Result::Ok(command)
    };
    // Inside a wrapped shell or a tmux pane, a worker gets the terminal's output without another relay.
    if prepared.is_none()
        && let Some(session) = existing_session(&exe)
    {
        return Err(hooked(&session)?.exec().into());
    }
    let session = prepared.map_or_else(Session::create, Ok).context("cannot make a private folder")?;
    let status = hooked(&session).and_then(|command| proxy(command, shell, start, &exe, &session));
    session.remove();
    pty::die_like(status?)
}

pub(super) fn existing_session(exe: &Path) -> Option<Session> {
    Session::current().or_else(|| Pane::current()?.session(exe).or_warn("cannot start a worker for this tmux pane"))
}

fn proxy(
    mut command: Command,
    shell: Shell,
    start: &Start,
    exe: &Path,
    session: &Session,
) -> io::Result<std::process::ExitStatus> {
    let pty = pty::open_like(io::stdin())?;
    // A profile that has run already may have noted the terminal, as in GPG_TTY=$(tty).
    if start.resumes
        && let (Ok(outer), Ok(inner)) = (ttyname(io::stdin()), ttyname(&pty.slave))
    {
        command.envs(env::vars_os().filter(|(_, value)| *value == outer).map(|(name, _)| (name, &inner)));
    }
    let raw = RawMode::enter()?;
    let pid = Pid::from_raw(pty.spawn(command, session.claim()?)?.id().cast_signed());
    cyx_core::process::take_name(shell.name());
    Ok(Relay::new(pty, raw, pid, &session.key, WorkerPipe::new(exe.to_owned(), session.clone(), pid))?.run())
}
