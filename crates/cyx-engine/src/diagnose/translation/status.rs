//! Statuses 126 and 127 say why a program did not start, in whatever language the shell has said it.

use crate::context::Context;
use cyx_core::syntax::{Line, base_name};
use cyx_core::tables::WordList;

const NOT_EXECUTABLE: i32 = 126;
const NOT_FOUND: i32 = 127;
const SHELLS: WordList = WordList::named("interactive-shell-prefixes");
/// One of these is in whatever a shell or its handler says about those statuses in English.
const ENGLISH: [&str; 11] = [
    "not found",
    "no such file",
    "unknown command",
    "no command",
    "not installed",
    "permission denied",
    "not permitted",
    "a directory",
    "cannot ",
    "executable",
    "error",
];
const MAX_OUTPUT_BYTES: usize = 4096;

/// `output` with the English message in place of the line that names the program, if the files bear the status out.
pub(super) fn restate(
    status: i32,
    output: &str,
    is_foreign_locale: bool,
    line: &Line,
    context: &Context,
) -> Option<String> {
    if !matches!(status, NOT_EXECUTABLE | NOT_FOUND) || output.len() > MAX_OUTPUT_BYTES {
        return None;
    }
    let lower_case = output.to_lowercase();
    if ENGLISH.iter().any(|words| lower_case.contains(words)) {
        return None;
    }
    // A log may be from a machine that has the program, so the line must look like the shell's, or like a translation.
    let may_be_about_start = |text: &str| {
        let speaker = base_name(text.split([':', '：']).next().unwrap_or(text).trim()).trim_start_matches('-');
        is_foreign_locale || SHELLS.contains(speaker) || text.contains(|c: char| c.is_alphabetic() && !c.is_ascii())
    };
    line.commands.iter().rev().find_map(|command| {
        let program = command.words.get(*command.programs.first()?)?.text.as_str();
        let is_name_part = |c: char| c.is_ascii_alphanumeric() || "_-+./".contains(c) || program.contains(c);
        let names_it = |text: &&str| text.split(|c| !is_name_part(c)).any(|word| word == program);
        let message = output.lines().filter(names_it).find(|text| may_be_about_start(text))?;
        let reason = reason(status, program, context)?;
        Some(output.replacen(message, &format!("bash: {program}: {reason}"), 1))
    })
}

fn reason(status: i32, program: &str, context: &Context) -> Option<&'static str> {
    match (status, program.contains('/')) {
        (NOT_FOUND, false) if !context.can_start(program) => Some("command not found"),
        (NOT_FOUND, true) if !context.exists(program) => Some("No such file or directory"),
        (NOT_EXECUTABLE, true) if context.is_dir(program) => Some("Is a directory"),
        (NOT_EXECUTABLE, true) if context.exists(program) && !context.is_executable(program) => {
            Some("Permission denied")
        }
        _ => None,
    }
}
