//! The log: `cyx.log` in the state folder, which all of a person's cyx processes append to.
//!
//! Warnings are always written, and `CYX_LOG=debug` adds what became of each failure. Write events with the macros of
//! `tracing`, or pass over an error with [`LogError`]. Put values in the message with `{}`: `{:?}` escapes a secret
//! into a form that the redactor does not know. Never log a command's arguments or its output.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::panic::{self, Location};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::{Registry, fmt, reload};

use crate::config::{Paths, make_private_folder};
use crate::redact::Redactor;
use crate::state::ShellState;
use crate::text::{clipped, printable};

pub const VARIABLE: &str = "CYX_LOG";
/// A full file takes the place of the old one, so the two hold about twice this.
const MAX_FILE_BYTES: u64 = 512 * 1024;
const MAX_LINE_LEN: usize = 2000;

static FILTER: OnceLock<reload::Handle<Targets, Registry>> = OnceLock::new();
/// The shell whose failure is being handled, and whose secrets must not be written.
static SHELL: Mutex<Option<ShellState>> = Mutex::new(None);

/// The level that a value of `CYX_LOG` asks for; none if it names no level.
pub fn level(value: &str) -> Option<LevelFilter> {
    value.trim().parse().ok().map(|level: LevelFilter| level.max(LevelFilter::WARN))
}

/// Only cyx's own events, since the shell parser traces every word of a command.
fn filter(value: Option<&str>) -> Targets {
    Targets::new().with_target("cyx", value.and_then(level).unwrap_or(LevelFilter::WARN))
}

/// Touches no file until there is something to write.
pub fn init() {
    let (filter, handle) = reload::Layer::new(filter(std::env::var(VARIABLE).ok().as_deref()));
    let subscriber = Registry::default().with(filter).with(fmt::layer().with_writer(|| LineWriter));
    if tracing::subscriber::set_global_default(subscriber).is_ok() {
        FILTER.get_or_init(|| handle);
    }
}

/// Takes the level and the secrets from this shell. The worker's own environment is that of the terminal's start, and
/// lacks what was exported since.
pub fn follow(state: &ShellState) {
    *SHELL.lock().unwrap_or_else(PoisonError::into_inner) = Some(state.clone());
    if let Some(handle) = FILTER.get() {
        handle.reload(filter(state.env.get(VARIABLE).map(String::as_str))).or_warn("cannot change the log's level");
    }
}

/// Not for the process that wraps the shell: a panic inside the hook aborts, and nothing could then start the plain shell.
pub fn log_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        tracing::error!("cyx {} {info}", env!("CARGO_PKG_VERSION"));
        print(info);
    }));
}

/// For an error that costs a feature and not the whole command: it is logged with its causes, and the caller goes on.
pub trait LogError<T> {
    /// For trouble that a person or a maintainer would want to mend. `what` reads like "cannot bind the socket".
    fn or_warn(self, what: &str) -> Option<T>;

    /// For an error that is ordinary, but may explain a silence.
    fn or_debug(self, what: &str) -> Option<T>;
}

impl<T, E: Display> LogError<T> for Result<T, E> {
    #[track_caller]
    fn or_warn(self, what: &str) -> Option<T> {
        let at = Location::caller();
        self.inspect_err(|error| tracing::warn!(target: "cyx", "{what}: {error:#} ({}:{})", at.file(), at.line())).ok()
    }

    #[track_caller]
    fn or_debug(self, what: &str) -> Option<T> {
        let at = Location::caller();
        self.inspect_err(|error| tracing::debug!(target: "cyx", "{what}: {error:#} ({}:{})", at.file(), at.line())).ok()
    }
}

pub fn file(paths: &Paths) -> PathBuf {
    paths.state.join("cyx.log")
}

fn old_file(file: &Path) -> PathBuf {
    file.with_extension("old.log")
}

/// The lines of warnings and crashes, oldest first.
pub fn warnings(paths: &Paths) -> io::Result<Vec<String>> {
    let mut lines = Vec::new();
    for file in [old_file(&file(paths)), file(paths)].iter().filter(|file| file.is_file()) {
        let is_warning = |line: &&str| matches!(line.split_whitespace().nth(1), Some("WARN" | "ERROR"));
        lines.extend(String::from_utf8_lossy(&fs::read(file)?).lines().filter(is_warning).map(String::from));
    }
    Ok(lines)
}

pub fn erase(paths: &Paths) -> io::Result<()> {
    [old_file(&file(paths)), file(paths)].iter().try_for_each(|file| match fs::remove_file(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        other => other,
    })
}

/// Gets each event in one write.
struct LineWriter;

impl Write for LineWriter {
    fn write(&mut self, event: &[u8]) -> io::Result<usize> {
        // A log that cannot be written has nowhere to say so, and must not cost the caller anything.
        let _ = panic::catch_unwind(|| anyhow::Ok(append(&Paths::find()?, &line(&String::from_utf8_lossy(event)))?));
        Ok(event.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Redacted before it is cut, so that no cut leaves half a secret unknown.
fn line(event: &str) -> String {
    let shell = SHELL.lock().unwrap_or_else(PoisonError::into_inner).clone();
    let mut redactor = shell.as_ref().map(Redactor::new).unwrap_or_default();
    redactor.learn_variables(&ShellState::inherited().env);
    format!("{} pid={}\n", printable(&clipped(&redactor.scrub(event.trim_end()), MAX_LINE_LEN)), std::process::id())
}

/// The file is opened for each line, so that no process goes on writing to one that another has rotated.
fn append(paths: &Paths, line: &str) -> io::Result<()> {
    make_private_folder(&paths.state)?;
    let path = file(paths);
    // Without O_NONBLOCK, a pipe of this name would block the prompt.
    let mut log =
        File::options().append(true).create(true).mode(0o600).custom_flags(nix::libc::O_NONBLOCK).open(&path)?;
    log.write_all(line.as_bytes())?;
    let written = log.metadata()?;
    // Of several processes that find it full, only the first may rename it.
    if written.len() > MAX_FILE_BYTES && log.try_lock().is_ok() && fs::metadata(&path)?.ino() == written.ino() {
        fs::rename(&path, old_file(&path))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writers_at_once_keep_whole_lines_and_stay_under_the_cap() {
        let folder = tempfile::tempdir().unwrap();
        let at = || folder.path().to_owned();
        let paths = Paths { home: at(), config_home: at(), data: at(), cache: at(), state: at().join("cyx") };
        let line = format!("time WARN {}\n", "x".repeat(990));
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..1000).for_each(|_| drop(append(&paths, &line))));
            }
        });
        let kept = warnings(&paths).unwrap();
        assert!(kept.iter().all(|it| it == line.trim_end()));
        assert!((500..1200).contains(&kept.len()), "{} lines of 1 kB", kept.len());
        assert_eq!(fs::read_dir(&paths.state).unwrap().count(), 2);
    }

    #[test]
    fn no_level_switches_warnings_off() {
        assert_eq!(["off", "error", ""].map(level), [Some(LevelFilter::WARN); 3]);
        assert_eq!([" DEBUG", "loud"].map(level), [Some(LevelFilter::DEBUG), None]);
    }
}
