use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;

/// Open your own shell, with a fix after each failed command
///
/// The shell is the `shell` setting, or else $SHELL. With -c, with any argument besides -l and -i,
/// without a terminal, or with CYX_DISABLE=1, the plain shell runs in its place.
#[derive(clap::Args)]
pub struct Args {
    /// Passed to the shell: -l for a login shell, -c for one command
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    args: Vec<OsString>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        launch(&self.args, false)
    }
}

pub fn launch(args: &[OsString], dashed: bool) -> Result<ExitCode> {
    cyx_shell::launch(args, dashed).map(|never| match never {})
}

/// The shell's arguments, and whether the name had a dash, if cyx was called the way shells are.
pub fn invocation(args: &[OsString]) -> Option<(&[OsString], bool)> {
    let (name, rest) = args.split_first()?;
    let is_own_option = |arg: &OsString| ["-h", "--help", "-V", "--version"].iter().any(|own| arg == own);
    let is_shell_option = |arg: &OsString| {
        let letters = arg.to_str().and_then(|arg| arg.strip_prefix('-')).unwrap_or_default();
        letters == "-login" || (letters.contains(['c', 'l', 'i', 's']) && !letters.starts_with('-'))
    };
    let starts_options = |arg: &OsString| matches!(arg.as_encoded_bytes(), [b'-' | b'+', ..]) && !is_own_option(arg);
    match rest {
        _ if name.as_encoded_bytes().starts_with(b"-") => Some((rest, true)),
        [first, more @ ..] if first == "shell" && !more.first().is_some_and(is_own_option) => Some((more, false)),
        [first, ..] if starts_options(first) && rest.iter().any(is_shell_option) => Some((rest, false)),
        // Terminals start $SHELL with no arguments.
        [] if std::env::var_os("SHELL").is_some_and(|own| cyx_shell::is_cyx(Path::new(&own))) => Some((rest, false)),
        _ => None,
    }
}
