//! Results on standard output, where a closed pipe is an error to pass up and not a panic.

use std::io::{self, IsTerminal, Write};
use std::os::fd::AsFd;
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;

use crate::ui::TermStyle;

pub fn print(text: &str) -> Result<ExitCode> {
    io::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

pub fn print_json(value: &impl Serialize) -> Result<ExitCode> {
    print(&format!("{}\n", serde_json::to_string(value)?))
}

pub fn print_either(is_json: bool, value: &impl Serialize, text: &str) -> Result<ExitCode> {
    if is_json { print_json(value) } else { print(text) }
}

pub fn look(stream: impl IsTerminal + AsFd) -> TermStyle {
    match stream.is_terminal() {
        true => TermStyle::on_terminal(stream),
        false => TermStyle::PLAIN,
    }
}

/// The address has been printed too, so a browser that does not start is no error.
pub fn browse(url: &str) {
    let _ = match std::env::var("BROWSER").ok().filter(|browser| !browser.is_empty()) {
        Some(browser) => open::with_detached(url, browser),
        None => open::that_detached(url),
    };
}
