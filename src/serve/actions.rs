//! What `cyx run` adds under GitHub Actions.

use std::env;
use std::fs::OpenOptions;
use std::io::Write;

use cyx_core::failure::Diagnosis;
use cyx_core::log::LogError;
use cyx_core::redact::Redactor;
use cyx_core::state::ShellState;
use cyx_core::text::{fenced, plain_markdown, printable, printable_command};

pub fn is_running() -> bool {
    env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

/// Writes the step summary, and returns what to print in place of the banner.
pub fn report(banner: &str, command: &str, diagnosis: Option<&Diagnosis>) -> String {
    let mut redactor = Redactor::new(&ShellState::inherited());
    // The runner obeys `::name::` at the start of a line, and the older `##[name]` anywhere in one.
    let inert =
        |line: &str| if line.trim_start().starts_with("::") { line.replacen("::", ": :", 1) } else { line.to_owned() };
    let mut text: String = redactor.scrub(banner).split_inclusive('\n').map(inert).collect();
    if let Some(Diagnosis { cause, fixes, .. }) = diagnosis {
        let mut summary = format!(
            "### cyx: {}\n\n{}\n",
            plain_markdown(&redactor.scrub(command)),
            plain_markdown(&redactor.scrub(cause))
        );
        let mut message = printable(&redactor.scrub(cause));
        for fix in fixes {
            let note = fix.note.iter().cloned().chain(fix.labels().into_iter().map(|label| format!("[{label}]")));
            let note = redactor.scrub(&note.collect::<Vec<_>>().join(" "));
            let command = fix.command.as_ref().map(|it| printable_command(&redactor.scrub(it)));
            summary +=
                &format!("\n{}\n{}\n", plain_markdown(&note), command.as_deref().map(fenced).unwrap_or_default());
            message += &format!("\n{}", format!("{} {}", command.unwrap_or_default(), printable(&note)).trim());
        }
        text += &format!("::error title=cyx::{}\n", message.replace('%', "%25").replace('\n', "%0A"));
        // The annotation says the same, so a summary that cannot be written is no loss.
        let file =
            env::var_os("GITHUB_STEP_SUMMARY").map(|path| OpenOptions::new().append(true).create(true).open(path));
        if let Some(file) = file {
            file.and_then(|mut file| file.write_all(format!("\n{summary}").as_bytes()))
                .or_warn("cannot write the step summary");
        }
    }
    text.replace("##[", "## [")
}
