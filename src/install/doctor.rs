//! Checks of the set-up, each with the way to mend what it finds.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::rc::{self, Found};
use super::{Host, search_model};
use cyx_agent::sandbox::Sandbox;
use cyx_core::config::{Paths, Settings};
use cyx_core::log;
use cyx_core::state::ShellState;
use cyx_core::syntax::Shell;
use cyx_core::text::counted;
use cyx_engine::context::Context;
use cyx_engine::diagnose;
use cyx_engine::pattern::Library;
use cyx_shell::Origin;
use cyx_shell::ipc::{Reply, Request, SESSION_VARIABLE, Session};

/// Of those in the log, this many are shown.
const MAX_WARNINGS: usize = 3;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CheckStatus {
    Ok,
    Note,
    Problem,
}

#[derive(Serialize)]
pub struct Check {
    pub name: &'static str,
    pub status: CheckStatus,
    pub finding: String,
    pub remedy: Option<String>,
}

fn ok(name: &'static str, finding: impl Into<String>) -> Check {
    Check { name, status: CheckStatus::Ok, finding: finding.into(), remedy: None }
}

fn note(name: &'static str, finding: impl Into<String>, remedy: impl Into<String>) -> Check {
    Check { status: CheckStatus::Note, remedy: Some(remedy.into()), ..ok(name, finding) }
}

fn problem(name: &'static str, finding: impl Into<String>, remedy: impl Into<String>) -> Check {
    Check { status: CheckStatus::Problem, ..note(name, finding, remedy) }
}

pub fn run_checks(paths: &Paths) -> Vec<Check> {
    let settings = Settings::load(paths);
    let (program, origin) = cyx_shell::real_shell(&settings);
    let mut checks = check_settings(paths, &settings);
    checks.push(check_shell(&program, origin, &settings));
    checks.extend(Shell::of(&program).map(|shell| check_start_up(shell, paths)));
    checks.push(check_session());
    checks.extend(check_patterns(paths, &settings));
    checks.extend(Host::ALL.into_iter().filter_map(|host| check_host(host, paths)));
    checks.push(check_sandbox(&settings));
    checks.push(check_search_model(paths));
    checks.extend(check_log(paths));
    if let Some(help) = super::option_key_help(settings.key).filter(|_| cfg!(target_os = "macos")) {
        checks.push(note("key", format!("{} inserts a fix", settings.key), help));
    }
    checks
}

fn check_settings(paths: &Paths, settings: &Settings) -> Vec<Check> {
    let file = paths.config_file();
    match settings.problems.as_slice() {
        [] if file.exists() => vec![ok("config", file.display().to_string())],
        [] => vec![ok("config", format!("defaults; there is no {}", file.display()))],
        all => {
            let meanwhile = if settings.is_unsafe {
                "nothing is recorded, and the agent does not start"
            } else {
                "the default holds"
            };
            all.iter().map(|each| problem("config", each, format!("Mend that line; until then {meanwhile}."))).collect()
        }
    }
}

fn check_sandbox(settings: &Settings) -> Check {
    const ASKS: &str = "so the agent asks before every command";
    if !settings.sandbox {
        return note("sandbox", format!("switched off, {ASKS}"), "Run `cyx config set sandbox true`.");
    }
    let remedy = match cfg!(target_os = "linux") {
        true => "It needs Linux 5.12 and user namespaces; docs/sandbox.md says how to allow them.",
        false => "It needs /usr/bin/sandbox-exec, and does not work inside another sandbox.",
    };
    match Sandbox::start() {
        Ok(sandbox) if sandbox.can_write() => ok("sandbox", sandbox.name()),
        Ok(sandbox) => {
            note("sandbox", format!("{}, so the agent asks before a command writes", sandbox.name()), remedy)
        }
        Err(error) => note("sandbox", format!("there is none, {ASKS} ({error:#})"), remedy),
    }
}

fn check_search_model(paths: &Paths) -> Check {
    if search_model::is_whole(paths) {
        ok("search", "by words and by meaning")
    } else if search_model::is_installed(paths) {
        problem("search", "the model for search by meaning is damaged", "Run `cyx recall setup`.")
    } else {
        let remedy = "`cyx recall setup` downloads a model (23 MB) for search by meaning.";
        note("search", "memory and \"Seen before\" are searched by words alone", remedy)
    }
}

fn check_shell(program: &Path, origin: Origin, settings: &Settings) -> Check {
    let shown = program.display();
    let choose = "Choose one with `cyx config set shell /path/to/shell`.";
    if let Some(wanted) = settings.shell.as_ref().filter(|_| origin != Origin::Settings) {
        return problem("shell", format!("{} cannot be run, so {shown} is used", wanted.display()), choose);
    }
    let Some(shell) = Shell::of(program) else {
        return problem("shell", format!("{shown} is not bash, zsh or fish, so it runs without cyx"), choose);
    };
    let oldest = match shell {
        Shell::Bash => (4, 4),
        Shell::Zsh => (5, 3),
        Shell::Fish => (3, 2),
    };
    match version(program) {
        Some((major, minor)) if (major, minor) < oldest => {
            let finding = format!("{shown} is version {major}.{minor}, and cyx needs {}.{}", oldest.0, oldest.1);
            problem("shell", finding, format!("Install a newer {}. {choose}", shell.name()))
        }
        Some((major, minor)) => ok("shell", format!("{shown}, version {major}.{minor}")),
        None => problem("shell", format!("{shown} does not tell its version"), choose),
    }
}

fn version(program: &Path) -> Option<(u32, u32)> {
    let printed = Command::new(program).arg("--version").stdin(Stdio::null()).output().ok()?.stdout;
    String::from_utf8_lossy(&printed).split_whitespace().find_map(|word| {
        let mut numbers = word.split(|c: char| !c.is_ascii_digit()).map(str::parse);
        Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
    })
}

fn check_start_up(shell: Shell, paths: &Paths) -> Check {
    // The first line that the shell comes upon is the one that acts.
    let rc_file = rc::rc_file(shell, paths);
    let earlier = rc::earlier_files(shell, paths).into_iter().next();
    let file =
        earlier.clone().filter(|it| shell != Shell::Bash && rc::find_line(it, shell).is_some()).unwrap_or(rc_file);
    let has_commands = |it: &PathBuf| it.exists() || (shell == Shell::Zsh && file.with_file_name(".zprofile").exists());
    let skipped = earlier.filter(|it| shell != Shell::Fish && has_commands(it) && rc::find_line(it, shell).is_none());
    let shown = file.display();
    let setup = format!("Run `cyx setup {}`.", shell.name());
    let names_this_binary = || {
        let text = std::fs::read(&file).unwrap_or_default();
        let exe = cyx_core::process::own_binary().and_then(std::fs::canonicalize).unwrap_or_default();
        let text = String::from_utf8_lossy(&text);
        let guarded = text.lines().find(|line| line.trim_end().ends_with("# cyx"));
        let named = guarded.and_then(shlex::split).and_then(|words| words.into_iter().skip_while(|w| w != "-x").nth(1));
        named.is_none_or(|named| Path::new(named.trim_end_matches(';')).canonicalize().is_ok_and(|named| named == exe))
    };
    match rc::find_line(&file, shell) {
        None => note("start-up", format!("{shown} does not start cyx"), setup),
        Some(Found { number, follows_redirection: true, .. }) => {
            let cause =
                "a block above cyx's line, such as an instant prompt, redirects the terminal, so cyx does not start";
            problem("start-up", format!("{shown}:{number}: {cause}"), setup)
        }
        Some(Found { number, .. }) if !names_this_binary() => {
            problem("start-up", format!("{shown}:{number} names a cyx that is gone, or another one"), setup)
        }
        Some(Found { number, follows_commands: true, .. }) => {
            note("start-up", format!("{shown}:{number}: the commands above cyx's line run twice"), setup)
        }
        Some(_) if let Some(profile) = skipped => note(
            "start-up",
            format!("{} lacks cyx's line, so what comes before that line may run twice", profile.display()),
            setup,
        ),
        Some(Found { number, .. }) => ok("start-up", format!("{shown}:{number} starts cyx")),
    }
}

fn check_session() -> Check {
    if cyx_shell::is_disabled() {
        return note("terminal", "CYX_DISABLE is set, so shells start without cyx", "Unset it.");
    }
    let Some(session) = Session::current() else {
        return match Session::create().inspect(Session::remove) {
            Err(error) => problem(
                "terminal",
                format!("cannot make a private folder: {error}"),
                "Set TMPDIR to a folder that you can write to.",
            ),
            Ok(_) if let Some(reason) = cyx_shell::unwrapped_reason(std::os::unix::process::parent_id()) => {
                note("terminal", format!("this shell is not under cyx, because {reason}"), "Run `cyx shell`.")
            }
            Ok(_) if env::var_os(SESSION_VARIABLE).is_some() => {
                note("terminal", "the session in the environment is another terminal's", "Run `cyx shell`.")
            }
            Ok(_) => note("terminal", "this terminal is not under cyx", "Run `cyx shell`."),
        };
    };
    match session.ask(&Request::Status, Instant::now() + Duration::from_secs(2)) {
        Ok(Reply::Status { pid, listening: true }) => ok("terminal", format!("worker {pid} is listening")),
        Ok(Reply::Status { pid, .. }) => note(
            "terminal",
            format!("worker {pid} reads the pane's text, because another pipe-pane took its pipe"),
            "Errors beyond the pane's history are missed. A new pane starts afresh.",
        ),
        _ => problem(
            "terminal",
            "the worker does not answer",
            "One that has died or hangs is replaced after the next failure. If this stays, open a new terminal.",
        ),
    }
}

fn check_patterns(paths: &Paths, settings: &Settings) -> Vec<Check> {
    let (sources, project) = diagnose::sources(paths, &ShellState::inherited().cwd);
    let library = Library::load(sources);
    let loaded = ok("patterns", format!("{} loaded, {} muted", library.entries.len(), settings.muted.len()));
    let broken =
        library.problems.iter().map(|each| problem("patterns", each, "Mend it; the other patterns work meanwhile."));
    let project = project.map(|project| match project.unused_reason() {
        Some(complaint) => note("project", complaint, "`cyx trust` shows what it would enable."),
        None => ok("project", format!("{} is trusted", project.folder.display())),
    });
    std::iter::once(loaded).chain(broken).chain(project).collect()
}

fn check_log(paths: &Paths) -> Vec<Check> {
    let file = log::file(paths);
    let shown = file.display();
    let mut checks = vec![match log::warnings(paths) {
        Err(error) => problem("log", format!("cannot read {shown}: {error}"), "Delete that file."),
        Ok(lines) if lines.is_empty() => ok("log", format!("no warnings in {shown}")),
        Ok(lines) => {
            let latest = lines[lines.len().saturating_sub(MAX_WARNINGS)..].join("\n");
            note("log", format!("{} in {shown}; the latest:", counted(lines.len(), "warning")), latest)
        }
    }];
    let unknown = env::var(log::VARIABLE).ok().filter(|value| log::level(value).is_none());
    checks.extend(
        unknown.map(|value| note("log", format!("`{value}` is no level"), "Set CYX_LOG to debug, or unset it.")),
    );
    checks
}

/// Nothing is said of an agent that the person does not have.
fn check_host(host: Host, paths: &Paths) -> Option<Check> {
    let name = host.name();
    let file = host.file(paths);
    let context = Context::new(ShellState::inherited());
    let shown = file.display();
    let setup = format!("Run `cyx setup {name}`.");
    match host.hooked_binary(paths) {
        Err(error) => Some(problem(name, format!("{shown}: {error:#}"), "Mend that file.")),
        Ok(None) => context.has_program(name).then(|| note(name, "it gets no hints from cyx", setup)),
        Ok(Some(_)) if host.has_old_plugin(paths) => {
            Some(problem(name, format!("{shown} is from an earlier cyx, and OpenCode 2 does not load it"), setup))
        }
        Ok(Some(binary)) if context.which(&binary).is_some() => Some(ok(name, format!("{shown} calls {binary}"))),
        Ok(Some(binary)) => Some(problem(name, format!("{shown} calls {binary}, which is gone"), setup)),
    }
}
