//! Results on standard output, where a closed pipe is an error to pass up and not a panic.

use std::io::{self, IsTerminal, Write};
use std::os::fd::AsFd;
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;

use crate::ui::TermStyle;
use cyx_core::log::LogError;
use cyx_core::text::printable;
use cyx_knowledge::diagnoser::Assessment;
use cyx_knowledge::event_writer::one_notice;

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

/// To standard error. A command's status must come through even if nobody is reading.
pub fn print_notices<'a>(notices: impl IntoIterator<Item = &'a String>) {
    for notice in notices {
        let _ = writeln!(io::stderr(), "cyx: {}", printable(notice));
    }
}

/// What is wrong with the person's files, and once that a project is not trusted.
pub fn print_problems(assessment: &Assessment) {
    let untrusted = assessment.project.as_ref().and_then(|project| project.notice());
    print_notices(assessment.pattern_problems.iter().chain(&assessment.setting_problems).chain(&untrusted));
}

/// At most one, since several would bury the failure. `recorded` are from writing its events, and cannot come again.
pub fn print_one_notice(assessment: Option<&Assessment>, recorded: Vec<String>) {
    let mut problems = assessment.into_iter().flat_map(|it| it.pattern_problems.iter().chain(&it.setting_problems));
    let untrusted = || assessment?.project.as_ref()?.notice();
    let first = one_notice(recorded).or_else(untrusted).or_else(|| problems.next().cloned());
    print_notices(&first.map(|first| match problems.count() {
        0 => first,
        more => format!("{first} (and {more} more: see `cyx doctor`)"),
    }));
}

pub fn term_style(stream: impl IsTerminal + AsFd) -> TermStyle {
    match stream.is_terminal() {
        true => TermStyle::on_terminal(stream),
        false => TermStyle::PLAIN,
    }
}

/// The address has been printed too, so a browser that does not start is no error.
pub fn browse(url: &str) {
    let opened = match std::env::var("BROWSER").ok().filter(|browser| !browser.is_empty()) {
        Some(browser) => open::with_detached(url, browser),
        None => open::that_detached(url),
    };
    // The error may quote the address, whose token is a secret.
    opened.map_err(|error| error.kind()).or_debug("cannot start a browser");
}
