//! Whether a failure deserves an answer at all, and how much of its output is evidence.

use super::analysis::{LineAnalysis, SSH_ERROR, Suspect, launcher};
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
const MAX_LINES_AFTER: usize = 16;
/// What the last line of an error's own text holds.
const AFTERWORDS: &str =
    "err|fatal|fail|hint|help|note|see |try |usage|did you mean|node.js v|abort|exit|stop|please|make sure";
const GOOD_NEWS: &str = " passed|succe|retrying|falling back|continuing|ignor";
const PROMPT_SUBCOMMANDS: WordList = WordList::named("prompt-subcommands");
const TTY_ARGUMENTS: WordList = WordList::named("tty-arguments");
const INTERACTIVE_SHELL_PREFIXES: WordList = WordList::named("interactive-shell-prefixes");
const LOGIN_CLIENTS: WordList = WordList::named("login-clients");
const REPLS: WordList = WordList::named("repls");
const INTERACTIVE_CLIENTS: WordList = WordList::named("interactive-clients");

/// How much of a failure's output may be matched.
#[derive(Debug, PartialEq)]
pub(super) enum Evidence {
    All,
    /// Only this output counts, and if a command of the line is a launcher, only the patterns about it.
    Narrowed {
        output: String,
        launcher: Option<usize>,
    },
}

/// Fails where nothing went wrong, or it happened somewhere else.
pub(super) fn check(failure: &Failure, analysis: &LineAnalysis) -> Result<Evidence, IgnoreReason> {
    // The .NET host's own codes for a missing SDK and a missing runtime.
    let is_own_status = matches!(failure.exit_code, 145 | 150) && failure.output.contains(".NET");
    if failure.exit_code == 0 {
        return Err(IgnoreReason::Succeeded);
    } else if INTERRUPTED.contains(&failure.exit_code) && !is_own_status {
        return Err(IgnoreReason::Interrupted);
    } else if failure.full_screen {
        return Err(IgnoreReason::FullScreen);
    }
    let is_answer = |suspect: &&Suspect| suspect.status == Some(1) && gives_answers(analysis.simple(suspect));
    let (answers, others): (Vec<&Suspect>, Vec<&Suspect>) = analysis.suspects.iter().partition(is_answer);
    let enders: Vec<_> = others.iter().filter(|suspect| suspect.is_last).collect();
    // The status may be an answer, or the failure of a command before it. What grep and diff found is no error.
    if !answers.is_empty() {
        let is_found = |line: &&str| line.starts_with(['<', '>', '+', '-']);
        let output: String = failure.output.split_inclusive('\n').filter(|line| !is_found(line)).collect();
        let may_speak =
            |it: &&Suspect| !FILE_VIEWERS.contains(analysis.simple(it).name()) && !gives_answers(analysis.simple(it));
        let is_silent = !others.iter().any(may_speak) || output.trim().is_empty() || failure.prompted;
        return if is_silent {
            Err(IgnoreReason::StatusIsAnswer)
        } else {
            Ok(Evidence::Narrowed { output, launcher: None })
        };
    }
    let Some(suspect) = enders.last().copied().or(others.last()) else {
        return match analysis.line.commands.is_empty() {
            true if failure.prompted => Err(IgnoreReason::Interactive),
            true => Ok(Evidence::All),
            false => Err(IgnoreReason::Succeeded),
        };
    };
    let last = analysis.simple(suspect);
    let only = |output: &str| Ok(Evidence::Narrowed { output: output.to_owned(), launcher: Some(suspect.command) });
    let name = last.name();
    let launches = is_interactive(last);
    if failure.prompted || ((launches || opens_prompt(last)) && shows_prompt(&failure.output)) {
        return match failure.output.lines().last() {
            Some(farewell) if name == "ssh" && failure.exit_code == SSH_ERROR => only(farewell),
            _ => Err(IgnoreReason::Interactive),
        };
    }
    let never_started = matches!(failure.exit_code, 126 | 127) && is_about(name, &failure.output);
    match name {
        _ if never_started => Ok(Evidence::All),
        "ssh" if failure.exit_code == SSH_ERROR => Ok(Evidence::All),
        // Which command an error came from, and so on which machine, is then told for each pattern.
        _ if launches && enders.len() > 1 => Ok(Evidence::Narrowed { output: failure.output.clone(), launcher: None }),
        "ssh" => Err(IgnoreReason::Remote),
        _ if launches => only(&failure.output),
        _ if analysis.line.commands.len() == 1 && FILE_VIEWERS.contains(name) => {
            let own = |text: &&str| text.split_once(':').is_some_and(|(speaker, _)| is_speaker(speaker, name));
            let output = failure.output.split_inclusive('\n').filter(own).collect();
            Ok(Evidence::Narrowed { output, launcher: None })
        }
        _ => Ok(Evidence::All),
    }
}

/// For a command whose status is unknown: whether the error that was matched is its own, and its last word.
pub fn ends_with_error(failure: &Failure, diagnosis: &Diagnosis) -> bool {
    let line = Line::parse(&failure.command);
    let shows_text = |command: &SimpleCommand| {
        let shows_history = command.args().iter().take(2).any(|arg| VIEWING_SUBCOMMANDS.contains(arg));
        (command.joint != Separator::Pipe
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
    let trails_error = |line: &&str| line.starts_with([' ', '\t', '}']) || has_any(line, AFTERWORDS);
    !line.commands.last().is_some_and(shows_text)
        && !line.main_command().is_some_and(shows_text)
        && !has_any(&diagnosis.matched_line, "warn")
        && after.last().is_none_or(trails_error)
        && !after.iter().any(|line| has_any(line, GOOD_NEWS))
}

fn gives_answers(command: &SimpleCommand) -> bool {
    let git_answers = command.args().first().is_some_and(|arg| GIT_STATUS_IS_ANSWER.contains(arg));
    STATUS_IS_ANSWER.contains(command.name()) || (command.name() == "git" && git_answers)
}

fn is_speaker(speaker: &str, program: &str) -> bool {
    let speaker = cyx_core::syntax::base_name(speaker).trim_start_matches('-');
    speaker == program || INTERACTIVE_SHELL_PREFIXES.contains(speaker)
}

/// Whether the output opens with the shell's complaint about `program` itself.
fn is_about(program: &str, output: &str) -> bool {
    let first = output.lines().find(|line| !line.is_empty()).unwrap_or_default();
    let names_it = first.split([' ', ':', '\'', '/']).any(|word| word == program);
    names_it && first.split([':', ' ']).next().is_some_and(|speaker| speaker == "Command" || is_speaker(speaker, ""))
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

    fn judged(command: &str, exit_code: i32, output: &str) -> String {
        let failure = Failure { command: command.into(), exit_code, output: output.into(), ..Failure::default() };
        let line = Line::parse(command);
        match check(&failure, &LineAnalysis::of(&failure, line.clone())) {
            Err(_) => "ignored".into(),
            Ok(Evidence::All) => "ordinary".into(),
            Ok(Evidence::Narrowed { output, launcher }) => {
                format!("{}: {output}", launcher.map_or("", |at| line.commands[at].name()))
            }
        }
    }

    #[test]
    fn answers_interrupts_and_success_are_no_failures() {
        assert_eq!(judged("make | grep error", 1, ""), "ignored");
        assert_eq!(judged("test -f a && grep b a", 1, "x"), "ignored");
        assert_eq!(judged("python3 app.py && diff a b", 1, "Error\n< Other\n"), ": Error\n");
        assert_eq!(judged("git diff --exit-code", 1, "+x"), "ignored");
        assert_eq!(judged("make", 130, "error"), "ignored");
        assert_eq!(judged("dotnet run", 150, "You must install or update .NET"), "ordinary");
        assert_eq!(judged("make", 0, "error"), "ignored");
        assert_eq!(judged("diff a b", 2, "diff: a: No such file"), "ordinary");
    }

    #[test]
    fn what_happened_inside_a_session_does_not_count() {
        assert_eq!(judged("python3", 1, ">>> import yaml\nModuleNotFoundError\n"), "ignored");
        assert_eq!(judged("docker exec -it web sh", 127, "/ # gti\nsh: gti: not found\n"), "ignored");
        assert_eq!(judged("ssh host", 127, "bash: gti: command not found\n"), "ignored");
        assert_eq!(judged("ssh host", 255, "[a@b ~]$ gti\nBroken pipe\n"), "ssh: Broken pipe");
        assert_eq!(judged("psql app", 1, "app=# selct\nERROR\n"), "ignored");
    }

    #[test]
    fn a_launchers_own_errors_count() {
        assert_eq!(judged("ssh host", 255, "Permission denied (publickey).\n"), "ordinary");
        assert_eq!(judged("ssh host", 127, "bash: ssh: command not found\n"), "ordinary");
        assert_eq!(judged("docker exec -it web sh", 1, "No such container"), "docker: No such container");
        assert_eq!(judged("psql app", 2, "psql: error: connection refused\n"), "ordinary");
    }

    #[test]
    fn an_error_in_a_file_that_is_shown_does_not_count() {
        assert_eq!(judged("cat log gone", 1, "fatal: no\ncat: gone: No such file\n"), ": cat: gone: No such file\n");
    }
}
