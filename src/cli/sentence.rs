//! What the key does on a `# comment`: a model's command takes the comment's place on the edit line.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use unicode_width::UnicodeWidthStr;

use super::output::print;
use crate::chat::EditLine;
use crate::ui;
use cyx_agent::provider::{self, ModelError};
use cyx_agent::sentence::{Suggestion, Translator, in_comment};
use cyx_core::config::{Paths, Settings};
use cyx_core::state::ShellState;
use cyx_core::syntax::Shell;
use cyx_core::text::{plain, printable};
use cyx_shell::HookInput;
use cyx_shell::ipc::TypedLine;

/// The line comes on standard input, where other users cannot see it.
#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
    /// fish's, as it is drawn.
    #[arg(long, default_value = "")]
    prompt: std::ffi::OsString,
    /// In characters.
    #[arg(long, default_value_t = 0)]
    cursor: usize,
}

impl Args {
    /// Prints the new line with a line break at the cursor, as `next-fix` does, or fails if the line is to stay.
    pub fn run(self) -> Result<ExitCode> {
        let HookInput { typed: TypedLine::Exact(line), state, .. } = HookInput::read()? else {
            return Ok(ExitCode::FAILURE);
        };
        let Some(sentence) = in_comment(&line) else { return Ok(ExitCode::FAILURE) };
        let mut edit_line = EditLine::take()?;
        match self.shell {
            // It has erased the line, and the person will want to hold the command against it.
            Shell::Bash => edit_line.write(&format!("{}\n", printable(line.trim()))),
            Shell::Zsh => {}
            Shell::Fish => edit_line.write(if ui::is_dumb() { "\n" } else { "\n\x1b[J" }),
        }
        let outcome = translate(sentence, ShellState { shell: self.shell, ..state }, &mut edit_line);
        let term_style = edit_line.term_style();
        edit_line.write(&match &outcome {
            Ok((suggestion, model)) => ui::suggestion(suggestion, model, term_style),
            Err(error) if matches!(error.downcast_ref(), Some(ModelError::Interrupted)) => {
                ui::notice("Interrupted.", term_style)
            }
            // It is not logged, since it may quote a line that is kept out of history.
            Err(error) => {
                ui::notice(&format!("{error:#}").split_whitespace().collect::<Vec<_>>().join(" "), term_style)
            }
        });
        if self.shell == Shell::Fish {
            edit_line.write(&"\n".repeat(self.rows_above_cursor(&line, term_style.width)));
        }
        let typed = edit_line.finish();

        let indent = if line.starts_with(' ') { " " } else { "" };
        match outcome {
            Ok((Suggestion { command, fix, .. }, _)) => {
                let cursor = fix.blank.filter(|_| typed.is_empty()).unwrap_or(command.len());
                let (before, after) = command.split_at(cursor);
                print(&format!("{indent}{before}{typed}\n{after}\n"))
            }
            Err(_) if typed.is_empty() => Ok(ExitCode::FAILURE),
            Err(_) => print(&format!("{}{typed}\n\n", line.replace('\n', ""))),
        }
    }

    /// fish goes up this far to draw its prompt again, and would draw over the labels.
    fn rows_above_cursor(&self, line: &str, width: usize) -> usize {
        let prompt = plain(self.prompt.as_encoded_bytes(), None);
        let before: String = line.chars().take(self.cursor).collect();
        // One column more for the space that ends a prompt, which `plain` drops.
        let columns = prompt.lines().last().unwrap_or_default().width() + 1 + before.width();
        let breaks = self.prompt.to_string_lossy().matches('\n').count() + before.matches('\n').count();
        breaks + columns / width
    }
}

/// Also returns the model's name.
fn translate(sentence: &str, state: ShellState, edit_line: &mut EditLine) -> Result<(Suggestion, String)> {
    let paths = Paths::find()?;
    let settings = Settings::here(&paths, &state.cwd);
    ensure!(!settings.is_unsafe, "nothing is sent until the settings are mended: {}", settings.problems.join("; "));
    edit_line.status("Looking for a model…");
    let (model, _) = provider::choose(settings.model.as_deref(), &paths, &settings).context("nothing was sent")?;
    let name = model.name();
    edit_line.status(&format!("Asking {name}… Ctrl-C stops it."));
    Ok((Translator::new(model, paths, state).translate(sentence, edit_line)?, name))
}
