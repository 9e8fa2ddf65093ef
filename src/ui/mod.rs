//! What the person sees, and the questions they are asked.

mod banner;
mod details;
mod json;
mod learned;
mod markdown;
pub mod repair;
mod review;
mod seen_before;
mod suggestion;

use std::env;
use std::io::{self, IsTerminal, Write};
use std::os::fd::AsFd;

use anstyle::Style;
use anyhow::{Result, bail};

pub use banner::{ask_hint, banner, notice, shortened, shown, wrap};
pub use details::details;
pub use json::fixes_json;
pub use learned::{kept, learned};
pub use markdown::Markdown;
pub use review::review;
pub use seen_before::{recalled, seen_before, seen_before_heading};
pub use suggestion::suggestion;

const DEFAULT_WIDTH: usize = 80;

/// How text may be drawn. Colours are the terminal's own sixteen, so they follow its palette.
#[derive(Clone, Copy)]
pub struct TermStyle {
    pub width: usize,
    pub styled: bool,
}

impl TermStyle {
    /// For a file or a pipe, where nothing is cut.
    pub const PLAIN: Self = Self { width: usize::MAX / 2, styled: false };

    pub fn on_terminal(terminal: impl AsFd) -> Self {
        let columns = cyx_core::terminal::window_size(terminal).map(|size| size.ws_col.into());
        Self::new(columns, |name| env::var(name).ok())
    }

    /// `variable` looks into the environment of whoever writes to the terminal.
    pub fn new(columns: Option<usize>, variable: impl Fn(&str) -> Option<String>) -> Self {
        Self {
            width: columns.filter(|&columns| columns > 0).unwrap_or(DEFAULT_WIDTH),
            styled: variable("NO_COLOR").is_none_or(|it| it.is_empty()) && !variable("TERM").is_some_and(names_dumb),
        }
    }

    pub fn paint(self, style: Style, text: &str) -> String {
        if self.styled { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

/// Whether the terminal takes no escape sequence. These are the ones that the line editor does not draw on.
pub fn is_dumb() -> bool {
    env::var("TERM").is_ok_and(names_dumb)
}

fn names_dumb(term: String) -> bool {
    ["dumb", "cons25", "emacs"].iter().any(|name| term.eq_ignore_ascii_case(name))
}

/// Asks a question whose safe answer is no.
pub fn confirm(question: &str) -> Result<bool> {
    if !io::stdin().is_terminal() {
        bail!("there is no terminal to ask on; add --yes to go ahead");
    }
    // In one write, so that an early answer's echo cannot land inside it.
    io::stderr().write_all(format!("{question} [y/N] ").as_bytes())?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(is_yes(&answer))
}

pub fn is_yes(answer: &str) -> bool {
    matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")
}
