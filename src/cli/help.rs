//! `cyx help`, and the introduction that it shares with a bare `cyx` and the end of `cyx setup`.

use std::io;
use std::process::ExitCode;

use anstyle::Style;
use anyhow::Result;

use super::output::{print, term_style};
use super::{EVERYDAY, UsageError, command_list, definition};
use crate::install::option_key_help;
use crate::ui::{TermStyle, wrap};
use cyx_core::config::{Key, Paths, Settings};
use cyx_shell::ipc::Session;

/// Its error is the shell's own and its fix is a builtin, so no installed program or alias for one can change either.
const TRIAL_COMMAND: &str = "ehco hello";
/// Prose is hard to read in longer lines.
const MAX_WIDTH: usize = 80;
const HEADING: Style = Style::new().bold().underline();

/// Show how to start, or explain one command
#[derive(clap::Args, Default)]
pub struct Args {
    /// The command to explain, such as `repair` or `patterns test`
    #[arg(value_name = "COMMAND")]
    names: Vec<String>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        if self.names.is_empty() {
            return print(&introduction(&Settings::load(&Paths::find()?), term_style(io::stdout())));
        }
        let definition = definition();
        let mut command = &definition;
        let mut path = vec!["cyx"];
        for name in &self.names {
            let parent = path.join(" ");
            let unknown = || UsageError(format!("there is no `{parent} {name}`; see `{parent} --help`"));
            command = command.find_subcommand(name).ok_or_else(unknown)?;
            path.push(name);
        }
        // clap hands help over as an error, in the form that it would have for `--help`.
        if let Err(help) = definition.try_get_matches_from(path.into_iter().chain(["--help"])) {
            help.print()?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn introduction(settings: &Settings, term_style: TermStyle) -> String {
    let start = "Run `cyx shell`. To have cyx in every new terminal, run `cyx setup`.";
    let first_step = Session::current().is_none().then_some(start);
    [
        paragraph("", "When a command fails, cyx shows the fix. It runs nothing until you ask.", term_style),
        tutorial(first_step, settings, term_style),
        format!(
            "{}\n{}",
            term_style.paint(HEADING, "Everyday commands:"),
            command_list(&definition(), EVERYDAY, "cyx ", term_style.width)
        ),
        paragraph("", "`cyx --help` lists every command, and `cyx help COMMAND` explains one.", term_style),
    ]
    .join("\n")
}

/// One harmless failure, and how to take its fix. `first_step` leads to a shell under cyx, if this one is not.
pub fn tutorial(first_step: Option<&str>, settings: &Settings, term_style: TermStyle) -> String {
    let failure = format!("Run `{TRIAL_COMMAND}`, typo and all. cyx shows the fix under the error.");
    let steps = first_step.map(str::to_owned).into_iter().chain([failure]).chain(steps_to_take_a_fix(settings));
    let mut text = format!("{}\n", term_style.paint(HEADING, "Try it:"));
    text.extend(steps.zip(1..).map(|(step, number)| paragraph(&format!("  {number}. "), &step, term_style)));
    if let Some(help) = option_key_help(settings.key).filter(|_| cfg!(target_os = "macos")) {
        text += &format!("\n{help}\n");
    }
    text
}

fn steps_to_take_a_fix(settings: &Settings) -> Vec<String> {
    let key = match (settings.key, settings.vi_key) {
        (Key::None, _) => {
            return vec!["Run `cyx fix` to take it. If there are several, `cyx fix 2` runs the second.".into()];
        }
        (key, vi_key) if vi_key == Key::None || vi_key == key => key.to_string(),
        (key, vi_key) => format!("{key} ({vi_key} in vi mode)"),
    };
    vec![
        format!(
            "Press {key} to put the fix on your command line. If there are several fixes, a second press gives the second."
        ),
        "Press Enter to run it.".into(),
    ]
}

/// Later lines are indented as far as `label` reaches.
fn paragraph(label: &str, text: &str, term_style: TermStyle) -> String {
    let room = term_style.width.min(MAX_WIDTH).saturating_sub(label.len() + 1);
    format!("{label}{}\n", wrap(text, room, usize::MAX).join(&format!("\n{}", " ".repeat(label.len()))))
}
