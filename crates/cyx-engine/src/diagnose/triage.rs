//! Decides whether a failure is diagnosed at all, and which part of its output is searched.

use std::borrow::Cow;

use super::analysis::{CLOSED_PIPE, LineAnalysis, SSH_ERROR, Suspect, launcher, remote_command};
use cyx_core::failure::{Diagnosis, Failure, IgnoreReason};
use cyx_core::syntax::{Line, Separator, SimpleCommand};
use cyx_core::tables::WordList;

/// 128 plus SIGINT, SIGPIPE, and the stop signals of Linux and macOS.
const INTERRUPTED: [i32; 8] = [130, 141, 145, 146, 147, 148, 149, 150];
const STATUS_IS_ANSWER: WordList = WordList::named("status-is-answer");
const GIT_STATUS_IS_ANSWER: WordList = WordList::named("git-status-is-answer");
const VIEWING_SUBCOMMANDS: WordList = WordList::named("viewing-subcommands");
const FILE_VIEWERS: WordList = WordList::named("file-viewers");
const TEXT_PRINTERS: WordList = WordList::named("text-printers");
const CLOSED_PIPE_WORDS: [&str; 4] = ["Broken pipe", "broken pipe", "BrokenPipe", "EPIPE"];
const OS_ERROR: &str = " (os error ";
const MAX_LINES_AFTER: usize = 16;
/// Words in the lines that tools print after an error, such as hints, usage and `Node.js v20`.
const TRAILER_WORDS: &str =
    "err|fatal|fail|hint|help|note|see |try |usage|did you mean|node.js v|abort|exit|stop|please|make sure";
const RECOVERY_WORDS: &str = " passed|succe|retrying|falling back|continuing|ignor";
const PROMPT_SUBCOMMANDS: WordList = WordList::named("prompt-subcommands");
const TTY_ARGUMENTS: WordList = WordList::named("tty-arguments");
const INTERACTIVE_SHELL_PREFIXES: WordList = WordList::named("interactive-shell-prefixes");
const LOGIN_CLIENTS: WordList = WordList::named("login-clients");
const REPLS: WordList = WordList::named("repls");
const PROSE_WORDS: WordList = WordList::named("prose-words");
const MIN_PROSE_ARGUMENTS: usize = 3;
const INTERACTIVE_CLIENTS: WordList = WordList::named("interactive-clients");

/// How much of a failure's output may be matched.
#[derive(Debug, PartialEq)]
pub(super) enum OutputScope {
    All,
    /// Only this output counts, and if a command of the line is a launcher, only the patterns about it.
    Narrowed {
        output: String,
        launcher: Option<usize>,
    },
}

/// A pipeline's status is its last command's, which hides the slip in `git lgo | head`. None if nothing has failed.
pub(super) fn with_failed_status<'a>(failure: &'a Failure, line: &Line) -> Option<Cow<'a, Failure>> {
    if failure.exit_code != 0 {
        return Some(Cow::Borrowed(failure));
    }
    let commands = &line.commands;
    let statuses = &failure.execution.statuses;
    let is_piped = commands.iter().any(|command| command.separator == Separator::Pipe);
    // A program that ignores SIGPIPE reports the closed pipe as an error.
    if !is_piped || CLOSED_PIPE_WORDS.iter().any(|words| failure.output.contains(words)) {
        return None;
    }
    let first_prefix = failure.output.trim_start().split(':').next().unwrap_or_default();
    let names_itself = |pair: &[SimpleCommand]| {
        let name = pair[0].name();
        pair[1].separator == Separator::Pipe && (first_prefix == name || is_shell_error_about(name, &failure.output))
    };
    let exit_code = match statuses.is_empty() {
        // Output that is piped in comes without the statuses, so only an error that names its command counts.
        true => commands.windows(2).any(names_itself).then_some(Failure::UNKNOWN_STATUS),
        false => statuses.iter().copied().find(|status| ![0, CLOSED_PIPE].contains(status)),
    }?;
    let mut failure = Failure { exit_code, ..failure.clone() };
    failure.execution.ended_with_success = true;
    Some(Cow::Owned(failure))
}

/// Fails where nothing went wrong, or it happened somewhere else.
pub(super) fn check(failure: &Failure, analysis: &LineAnalysis) -> Result<OutputScope, IgnoreReason> {
    // The .NET host's own codes for a missing SDK and a missing runtime.
    let is_own_status = matches!(failure.exit_code, 145 | 150) && failure.output.contains(".NET");
    // Terraform and others catch the signal and end with 1, which leaves only the terminal's echo of the key.
    let shows_interrupt = failure.output.contains("^C\n");
    if (INTERRUPTED.contains(&failure.exit_code) && !is_own_status) || (shows_interrupt && !failure.prompted) {
        return Err(IgnoreReason::Interrupted);
    } else if failure.full_screen {
        return Err(IgnoreReason::FullScreen);
    }
    let is_answer = |suspect: &&Suspect| suspect.status == Some(1) && status_is_answer(analysis.simple(suspect));
    let (answers, others): (Vec<&Suspect>, Vec<&Suspect>) = analysis.suspects.iter().partition(is_answer);
    let last_suspects: Vec<_> = others.iter().filter(|suspect| suspect.is_last).collect();
    // Status 1 may be grep's "no match", or the failure of a command before it. The lines that diff prints are not
    // errors.
    // The shell gives 1 too where it cannot start the command, as zsh does for a glob that matches nothing.
    let is_shell_error = |line: &str| {
        line.split_once(':').is_some_and(|(prefix, _)| is_error_prefix(prefix, "") && !matches!(prefix, "" | "warning"))
    };
    if !answers.is_empty() && failure.output.lines().next().is_some_and(is_shell_error) {
        return Ok(OutputScope::All);
    } else if !answers.is_empty() {
        let is_diff_line = |line: &&str| line.starts_with(['<', '>', '+', '-']);
        let output: String = failure.output.split_inclusive('\n').filter(|line| !is_diff_line(line)).collect();
        let may_print_error = |it: &&Suspect| {
            !FILE_VIEWERS.contains(analysis.simple(it).name()) && !status_is_answer(analysis.simple(it))
        };
        let is_silent = !others.iter().any(may_print_error) || output.trim().is_empty() || failure.prompted;
        return if is_silent {
            Err(IgnoreReason::StatusIsAnswer)
        } else {
            Ok(OutputScope::Narrowed { output, launcher: None })
        };
    }
    let Some(suspect) = last_suspects.last().copied().or(others.last()) else {
        return match analysis.line.commands.is_empty() {
            true if failure.prompted => Err(IgnoreReason::Interactive),
            true => Ok(OutputScope::All),
            false => Err(IgnoreReason::Succeeded),
        };
    };
    let last = analysis.simple(suspect);
    let launcher_only =
        |output: &str| Ok(OutputScope::Narrowed { output: output.to_owned(), launcher: Some(suspect.command) });
    let name = last.name();
    let launches = is_interactive(last);
    if failure.prompted || ((launches || opens_prompt(last)) && shows_prompt(&failure.output)) {
        return match failure.output.lines().last() {
            Some(last_line) if name == "ssh" && failure.exit_code == SSH_ERROR => launcher_only(last_line),
            _ => Err(IgnoreReason::Interactive),
        };
    }
    let never_started = matches!(failure.exit_code, 126 | 127) && is_shell_error_about(name, &failure.output);
    match name {
        // The first word of a pasted sentence may be a program's name, or a letter away from one.
        _ if never_started && is_prose(&analysis.line, last) => {
            Ok(OutputScope::Narrowed { output: String::new(), launcher: None })
        }
        _ if never_started => Ok(OutputScope::All),
        "ssh" if failure.exit_code == SSH_ERROR => Ok(OutputScope::All),
        // With several candidates, each pattern works out which command, and so which machine, the error came from.
        _ if launches && last_suspects.len() > 1 => {
            Ok(OutputScope::Narrowed { output: failure.output.clone(), launcher: None })
        }
        "ssh" if remote_command(last).is_some() => {
            Ok(OutputScope::Narrowed { output: failure.output.clone(), launcher: None })
        }
        "ssh" => Err(IgnoreReason::Remote),
        _ if launches => launcher_only(&failure.output),
        // Before version 14, ripgrep does not name itself. But for a file that it cannot read, it fails before it prints any.
        "rg" if failure.exit_code == 2 && !failure.output.contains(OS_ERROR) => Ok(OutputScope::All),
        _ if analysis.line.commands.len() == 1 && FILE_VIEWERS.contains(name) => {
            let is_own_error = |text: &&str| {
                text.split_once(':').is_some_and(|(prefix, _)| is_error_prefix(prefix, name))
                    || (name == "rg" && text.contains(OS_ERROR))
            };
            let output = failure.output.split_inclusive('\n').filter(is_own_error).collect();
            Ok(OutputScope::Narrowed { output, launcher: None })
        }
        _ => Ok(OutputScope::All),
    }
}

/// For a command whose status is unknown: whether it really failed with the matched error. It did not if it only
/// printed the error, as `cat log` does, or went on after it, as with `retrying`.
pub fn ends_with_error(failure: &Failure, diagnosis: &Diagnosis) -> bool {
    let line = Line::parse(&failure.command);
    let shows_text = |command: &SimpleCommand| {
        let shows_history = command.args().iter().take(2).any(|arg| VIEWING_SUBCOMMANDS.contains(arg));
        (command.separator != Separator::Pipe
            && (FILE_VIEWERS.contains(command.name()) || TEXT_PRINTERS.contains(command.name())))
            || shows_history
    };
    let lines: Vec<_> = failure.output.lines().filter(|line| !line.trim().is_empty()).collect();
    let at =
        lines.iter().rposition(|line| !diagnosis.matched_line.is_empty() && line.contains(&diagnosis.matched_line));
    let Some(after) = at.map(|at| &lines[at + 1..]).filter(|after| after.len() <= MAX_LINES_AFTER) else {
        return false;
    };
    let has_any = |line: &str, words: &str| words.split('|').any(|word| line.to_lowercase().contains(word));
    let trails_error = |line: &&str| line.starts_with([' ', '\t', '}']) || has_any(line, TRAILER_WORDS);
    !line.commands.last().is_some_and(shows_text)
        && !line.main_command().is_some_and(shows_text)
        && !has_any(&diagnosis.matched_line, "warn")
        && after.last().is_none_or(trails_error)
        && !after.iter().any(|line| has_any(line, RECOVERY_WORDS))
}

fn status_is_answer(command: &SimpleCommand) -> bool {
    let git_answers = command.args().first().is_some_and(|arg| GIT_STATUS_IS_ANSWER.contains(arg));
    STATUS_IS_ANSWER.contains(command.name()) || (command.name() == "git" && git_answers)
}

/// Whether the arguments read as the rest of a sentence: no option, quote or operator, and a word such as `the` among them.
fn is_prose(line: &Line, command: &SimpleCommand) -> bool {
    let args = command.args();
    args.len() >= MIN_PROSE_ARGUMENTS
        && args.iter().any(|arg| PROSE_WORDS.contains(arg))
        && !args.iter().any(|arg| arg.starts_with('-'))
        && !line.text.contains(['=', '"', '/', '|', '>'])
        && line.text.split(' ').next() != Some("sudo")
}

fn is_error_prefix(prefix: &str, program: &str) -> bool {
    let prefix = cyx_core::syntax::base_name(prefix).trim_start_matches('-');
    prefix == program || INTERACTIVE_SHELL_PREFIXES.contains(prefix)
}

/// Whether the output opens with the shell's error about `program` itself, as in `bash: ssh: command not found`.
fn is_shell_error_about(program: &str, output: &str) -> bool {
    let first = output.lines().find(|line| !line.is_empty()).unwrap_or_default();
    let names_it = first.split([' ', '\u{a0}', ':', '：', '\'', '/']).any(|word| word == program);
    names_it && first.split([':', ' ']).next().is_some_and(|prefix| prefix == "Command" || is_error_prefix(prefix, ""))
}

/// Whether it hands over the terminal, so that its output is that of a whole session.
fn is_interactive(command: &SimpleCommand) -> bool {
    let args = command.args();
    let has = |words: &[&str]| args.iter().any(|arg| words.contains(arg));
    let has_tty = args.iter().any(|arg| TTY_ARGUMENTS.contains(arg));
    let enters = has(&["attach"]) || (has(&["exec", "run", "debug"]) && has_tty);
    LOGIN_CLIENTS.contains(command.name()) || (enters && launcher(command).is_some())
}

fn opens_prompt(command: &SimpleCommand) -> bool {
    let args = command.args();
    let nothing_to_run = args.iter().all(|arg| arg.starts_with('-')) || args.contains(&"-i");
    let asks_for_one = args.iter().any(|arg| PROMPT_SUBCOMMANDS.contains(arg));
    let runs_any = |programs: WordList| programs.iter().any(|program| command.runs(program));
    asks_for_one || runs_any(INTERACTIVE_CLIENTS) || (nothing_to_run && (runs_any(REPLS) || command.name() == "sudo"))
}

/// Whether a line begins with something like `>>> `, `$ `, `app=# ` or `dev@host:~$ `.
fn shows_prompt(output: &str) -> bool {
    output.lines().any(|line| {
        let line = line.strip_prefix('[').and_then(|rest| rest.split_once(']')).map_or(line, |(_, after)| after);
        let first = line.strip_prefix("/ ").unwrap_or(line).split(' ').next().unwrap_or_default();
        let is_markup = first.starts_with(['<', '-']) || first.starts_with("##") || first == "=>";
        first.ends_with(['$', '#', '>', '❯']) && !is_markup
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcome(command: &str, exit_code: i32, output: &str) -> String {
        let failure = Failure { command: command.into(), exit_code, output: output.into(), ..Failure::default() };
        let line = Line::parse(command);
        match check(&failure, &LineAnalysis::of(&failure, line.clone())) {
            Err(_) => "ignored".into(),
            Ok(OutputScope::All) => "ordinary".into(),
            Ok(OutputScope::Narrowed { output, launcher }) => {
                format!("{}: {output}", launcher.map_or("", |at| line.commands[at].name()))
            }
        }
    }

    #[test]
    fn answers_and_interrupts_are_no_failures() {
        assert_eq!(outcome("make | grep error", 1, ""), "ignored");
        assert_eq!(outcome("test -f a && grep b a", 1, "x"), "ignored");
        assert_eq!(outcome("python3 app.py && diff a b", 1, "Error\n< Other\n"), ": Error\n");
        assert_eq!(outcome("git diff --exit-code", 1, "+x"), "ignored");
        assert_eq!(outcome("make", 130, "error"), "ignored");
        assert_eq!(outcome("terraform apply", 1, "Enter a value: ^C\nError: No value\n"), "ignored");
        assert_eq!(outcome("dotnet run", 150, "You must install or update .NET"), "ordinary");
        assert_eq!(outcome("grep -r a --include=*.ts .", 1, "zsh: no matches found: --include=*.ts"), "ordinary");
        assert_eq!(outcome("diff a b", 2, "diff: a: No such file"), "ordinary");
    }

    #[test]
    fn what_happened_inside_a_session_does_not_count() {
        assert_eq!(outcome("python3", 1, ">>> import yaml\nModuleNotFoundError\n"), "ignored");
        assert_eq!(outcome("docker exec -it web sh", 127, "/ # gti\nsh: gti: not found\n"), "ignored");
        assert_eq!(outcome("ssh host", 127, "bash: gti: command not found\n"), "ignored");
        assert_eq!(outcome("ssh host", 255, "[a@b ~]$ gti\nBroken pipe\n"), "ssh: Broken pipe");
        assert_eq!(outcome("psql app", 1, "app=# selct\nERROR\n"), "ignored");
    }

    #[test]
    fn a_launchers_own_errors_count() {
        assert_eq!(outcome("ssh host", 255, "Permission denied (publickey).\n"), "ordinary");
        assert_eq!(outcome("ssh host", 127, "bash: ssh: command not found\n"), "ordinary");
        assert_eq!(outcome("docker exec -it web sh", 1, "No such container"), "docker: No such container");
        assert_eq!(outcome("psql app", 2, "psql: error: connection refused\n"), "ordinary");
    }

    #[test]
    fn an_error_in_a_file_that_is_shown_does_not_count() {
        assert_eq!(outcome("cat log gone", 1, "fatal: no\ncat: gone: No such file\n"), ": cat: gone: No such file\n");
    }
}
