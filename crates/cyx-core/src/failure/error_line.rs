//! Which line of an output says what is wrong, as against headings, summaries, stack frames and logs.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::sentence::{is_boilerplate, is_ignored, is_progress, is_reason_field, is_repeat, is_statement};
use crate::syntax::Line;
use crate::tables::WordList;

const SUMMARY_WORDS: WordList = WordList::named("summary-words");
const FILLER_WORDS: WordList = WordList::named("filler-words");
const ERROR_WORDS: &str =
    "error|fatal|fail|cannot|can't|could not|not |denied|no such|missing|invalid|expired|refus|unknown|unable";
/// Too weak to tell that a command failed, but enough to choose among the lines of one that did.
const TROUBLE_WORDS: &str = " no |n't |reject|stale|retired|obsolete|requires|must |unrecogni|unsupported|already|\
    locked|exceed|mismatch|corrupt|out of date|timed out|forbidden|undefined";
/// `no such file: a/b` and `web is not running` have few words of their own, and are still reasons.
const REASON_PHRASES: &str =
    " not found|no such |unknown | is not | are not | has no |not installed|not running|not built|no longer";
/// How far below an error its detail is looked for.
const DETAIL_LINES: usize = 3;
const ERROR_LABELS: &str = "error err fatal panic fail abort denied rejected refused critical crit severe e";
const CAUSE_LABELS: [&str; 6] = ["caused by", "cause:", "reason:", "because ", "root cause", "╰─▶"];
const ADVICE_STARTS: &str = "see |try |run |use |please |did you mean|for more |for help|to fix|check |re-run|rerun ";
/// After one of these and a word such as `build`, a line says what failed and not why.
const OUTCOME_PHRASES: [&str; 7] =
    ["could not ", "couldn't ", "cannot ", "can't ", "failed to ", "unable to ", "while "];
const ENDING_VERBS: [&str; 5] = [" failed", " aborted", " stopped", " halted", "giving up"];
const FRAME_STARTS: &str =
    "at |File \"|from |raise |except |throw |return |def |if |assert |import |> |# |--> |...|--- std|cargo:|[C]: |+ ";
const RULES: [char; 8] = ['=', '_', '-', '!', '─', '━', '═', '⎯'];
const CHAINED_EXCEPTION: &str = "During handling of the above exception";
/// A label such as `ERROR` may follow a date, a time and a program's name.
const LABEL_WORDS: usize = 7;
/// A line with no sign of an error is believed only this near to the end.
const LAST_LINES: usize = 4;
const MIN_SENTENCE_WORDS: usize = 3;
/// A longer output is the log of a build or a test run, whose other lines differ each time.
const MAX_MESSAGE_LINES: usize = 24;
const MAX_OTHER_REASONS: usize = 3;

/// From the least telling to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// A stack frame, quoted source, or a log of progress.
    Noise,
    /// A heading, or a line such as `2 errors, build failed`.
    Summary,
    /// A warning or a hint.
    Remark,
    Brief,
    Plain,
    /// `could not deploy to north`
    Outcome,
    /// What follows a heading or an outcome.
    Detail,
    Error,
    Labelled,
    Cause,
}

struct Ranked<'a> {
    text: &'a str,
    indent: usize,
    kind: Kind,
}

/// Whether a line reports an error. A count such as `0 failed` does not.
pub fn looks_like_error(line: &str) -> bool {
    let line = line.to_lowercase();
    ERROR_WORDS.split('|').any(|word| {
        line.match_indices(word).any(|(at, _)| !line[..at].ends_with(" 0 ") && !line[..at].ends_with("no "))
    })
}

/// Whether a word, in lower case, could stand in any error: `the`, `failed` or `build`.
pub fn is_general_word(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| SUMMARY_WORDS.iter().chain(FILLER_WORDS.iter()).collect());
    WORDS.contains(word)
        || ["s", "d", "ed", "ing"].iter().any(|end| word.strip_suffix(end).is_some_and(|it| WORDS.contains(it)))
}

/// The line that says what is wrong goes first. `command` printed the output, so its words tell nothing new.
pub fn error_lines<'a>(output: &'a str, command: &str) -> Vec<&'a str> {
    let ranked = ranked(output, command);
    let mut lines: Vec<_> = ranked.iter().map(|line| line.text).collect();
    lines.rotate_left(best(&ranked).unwrap_or(0));
    lines
}

/// The lines by which the error can be told from others: the most specific one, and the one that it introduces or
/// explains. Empty where there are only headings and summaries.
pub fn key_lines<'a>(output: &'a str, command: &str) -> Vec<&'a str> {
    let lines = ranked(output, command);
    let Some(at) = best(&lines).filter(|&at| lines[at].kind > Kind::Summary) else { return Vec::new() };
    let key = &lines[at];
    let is_pair = |before: &&Ranked| {
        matches!((before.kind, key.kind), (Kind::Outcome, Kind::Detail) | (Kind::Plain, Kind::Outcome))
    };
    let explained = at.checked_sub(1).map(|at| &lines[at]).filter(is_pair);
    // A short line such as `in setup hook` may stand between the two.
    let mut block = lines[at + 1..].iter().take_while(|it| it.indent > key.indent).take(DETAIL_LINES);
    let detail = block.find(|it| it.kind >= Kind::Plain);
    [key].into_iter().chain(explained.or(detail)).map(|line| line.text).collect()
}

/// The other lines of a short output that may be the reason, nearest first. The ranking is a guess: `operation refused`
/// outranks `the vault is sealed`.
pub fn other_reasons<'a>(output: &'a str, command: &str) -> Vec<&'a str> {
    let lines = ranked(output, command);
    let Some(at) = best(&lines).filter(|_| lines.len() <= MAX_MESSAGE_LINES) else { return Vec::new() };
    let key = key_lines(output, command);
    let has_statement = key.iter().any(|line| is_statement(line));
    let may_be_reason = |line: &Ranked| match line.kind {
        Kind::Noise => false,
        _ if is_reason_field(line.text) => true,
        Kind::Remark => {
            let lower = line.text.to_lowercase();
            let explains = lower.starts_with("note:") || (lower.starts_with("warn") && !has_statement);
            explains && is_statement(&lower) && !is_boilerplate(&lower)
        }
        Kind::Error | Kind::Labelled | Kind::Cause => is_statement(line.text) || !has_statement,
        Kind::Outcome => is_statement(line.text) && !is_progress(line.text),
        Kind::Plain | Kind::Detail => (is_statement(line.text) || !has_statement) && !is_progress(line.text),
        _ => false,
    };
    let mut others: Vec<_> = lines.iter().enumerate().filter(|(_, line)| may_be_reason(line)).collect();
    others.sort_by_key(|(other, _)| other.abs_diff(at));
    let mut found = Vec::new();
    for (_, line) in others {
        if found.len() < MAX_OTHER_REASONS && !key.iter().chain(&found).any(|it| is_repeat(it, line.text)) {
            found.push(line.text);
        }
    }
    found
}

fn best(lines: &[Ranked]) -> Option<usize> {
    let kind = lines.iter().map(|line| line.kind).max()?;
    let is_best = |line: &Ranked| line.kind == kind;
    match kind {
        // Later errors follow from the first.
        Kind::Outcome | Kind::Detail | Kind::Error | Kind::Labelled => lines.iter().position(is_best),
        _ => (lines.iter().rposition(|line| is_best(line) && states_reason(line.text)))
            .or_else(|| lines.iter().rposition(is_best)),
    }
}

fn states_reason(line: &str) -> bool {
    is_statement(line) && !is_progress(line)
}

fn ranked<'a>(output: &'a str, command: &str) -> Vec<Ranked<'a>> {
    let command = Line::parse(command);
    let typed = command.commands.iter().flat_map(|it| it.names().chain(it.args()));
    let typed: HashSet<_> = typed.flat_map(str::split_whitespace).map(str::to_lowercase).collect();
    let mut lines = Vec::<Ranked>::new();
    let mut is_in_usage = false;
    for raw in output.lines().filter(|line| line.contains(char::is_alphabetic)) {
        let text = raw.trim();
        let indent = raw.len() - raw.trim_start_matches([' ', '\t', '-', '*', '•']).len();
        if text.starts_with(CHAINED_EXCEPTION) {
            // The program caught what came before.
            lines.iter_mut().for_each(|line| line.kind = Kind::Noise);
        }
        let kind = match (kind(text, &typed), lines.last()) {
            (_, Some(frame)) if frame.text.starts_with("File \"") && indent > frame.indent => Kind::Noise,
            // The description of an option may speak of errors.
            (kind, _) if is_in_usage && indent > 0 && kind < Kind::Labelled => Kind::Noise,
            (kind, Some(before)) if kind >= Kind::Brief && announces_cause(before.text) => Kind::Cause,
            // anyhow numbers a chain of causes, of which the last is the root.
            (kind, Some(before))
                if kind >= Kind::Brief
                    && is_numbered(before.text)
                    && before.kind == Kind::Cause
                    && is_numbered(text) =>
            {
                Kind::Cause
            }
            (kind @ (Kind::Brief | Kind::Plain), Some(before)) if introduces(before) => {
                let is_under = indent > before.indent || before.text.ends_with(':');
                if is_under || kind == Kind::Plain { Kind::Detail } else { kind }
            }
            (kind, _) => kind,
        };
        is_in_usage |= text.get(.."usage:".len()).is_some_and(|start| start.eq_ignore_ascii_case("usage:"));
        lines.push(Ranked { text, indent, kind });
    }
    let is_short = lines.len() <= MAX_MESSAGE_LINES;
    let early = lines.iter_mut().rev().filter(|line| line.kind != Kind::Noise).skip(LAST_LINES);
    for line in early.filter(|line| (Kind::Remark..=Kind::Plain).contains(&line.kind)) {
        if !(is_short && line.kind == Kind::Plain && states_reason(line.text)) {
            line.kind = Kind::Noise;
        }
    }
    lines
}

/// Rust prints a panic's message on the line after its place.
fn announces_cause(line: &str) -> bool {
    line.eq_ignore_ascii_case("caused by:") || (line.contains(" panicked at ") && line.ends_with(':'))
}

fn is_numbered(line: &str) -> bool {
    line.split_once(": ").is_some_and(|(number, _)| number.parse::<u8>().is_ok())
}

fn introduces(line: &Ranked) -> bool {
    line.kind == Kind::Outcome || (line.kind == Kind::Summary && looks_like_error(line.text))
}

fn kind(line: &str, typed: &HashSet<String>) -> Kind {
    let lower = line.to_lowercase();
    let is_telling = |word: &&str| {
        word.len() > 1 && !word.contains(['/', '@']) && !typed.contains(*word) && {
            let is_number = word.contains(char::is_numeric);
            !is_number && word.contains(char::is_alphabetic) && !word.split(['-', '_', '\'']).all(is_general_word)
        }
    };
    let words = lower.split([' ', '\t', '"', '=']).map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    let telling = words.filter(is_telling).count();
    let gives_reason = REASON_PHRASES.split('|').any(|it| lower.contains(it));
    let is_rule = |end: &mut dyn Iterator<Item = char>| end.take(3).filter(|c| RULES.contains(c)).count() == 3;
    let is_heading = (is_rule(&mut line.chars()) && is_rule(&mut line.chars().rev()) && !is_statement(line))
        || ["--- FAIL", "● ", "make: ***", "make["].iter().any(|it| line.starts_with(it) && !line.ends_with("Stop."));
    let label = label(line, &lower);
    let is_trouble =
        looks_like_error(line) || lower.starts_with("no ") || TROUBLE_WORDS.split('|').any(|word| lower.contains(word));
    match label {
        _ if is_frame(line) => Kind::Noise,
        Some(Kind::Noise) => Kind::Noise,
        _ if is_heading || (telling == 0 && !gives_reason) => Kind::Summary,
        Some(Kind::Remark) => Kind::Remark,
        _ if is_ignored(&lower) => Kind::Remark,
        None if ADVICE_STARTS.split('|').any(|start| lower.starts_with(start)) => Kind::Remark,
        None if is_boilerplate(&lower) && !is_trouble => Kind::Remark,
        _ if CAUSE_LABELS.iter().any(|label| lower.starts_with(label)) && !line.ends_with(':') => Kind::Cause,
        _ if is_outcome(&lower, typed, telling) => Kind::Outcome,
        Some(kind) => kind,
        None if (is_trouble || is_statement(line)) && line.ends_with(':') => Kind::Outcome,
        None if is_trouble => Kind::Error,
        None if line.ends_with(':') => Kind::Summary,
        None if telling >= MIN_SENTENCE_WORDS || is_statement(line) => Kind::Plain,
        None => Kind::Brief,
    }
}

fn is_frame(line: &str) -> bool {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let is_numbered_source = after_number.len() < line.len() && after_number.starts_with(['|', '│']);
    // Gradle and TAP mark a message as others mark quoted source.
    let is_message = |rest: &str| !rest.starts_with(' ') && is_statement(rest) && !rest.contains(['=', '(', '{']);
    if ["> ", "# "].iter().any(|mark| line.strip_prefix(mark).is_some_and(is_message)) {
        return false;
    }
    is_numbered_source
        || line.starts_with("|   ")
        || line.contains("^^")
        || FRAME_STARTS.split('|').any(|start| line.starts_with(start))
}

/// What the first label in the line says of it, as `ERROR`, `warning:`, `KeyError:` and `level=info` do.
fn label(line: &str, lower: &str) -> Option<Kind> {
    let of_name = |name: &str| match name {
        "info" | "debug" | "trace" | "notice" => Some(Kind::Noise),
        "warn" | "warning" | "note" | "hint" | "help" | "tip" | "usage" => Some(Kind::Remark),
        _ if ERROR_LABELS.split(' ').any(|it| it == name) || name.ends_with("error") || name.ends_with("exception") => {
            Some(Kind::Labelled)
        }
        _ => name.ends_with("warning").then_some(Kind::Remark),
    };
    let level = ["\"level\":", "level="].iter().find_map(|key| lower.split_once(key));
    let level = level.and_then(|(_, rest)| rest.split(|c: char| !c.is_alphabetic()).find(|it| !it.is_empty()));
    let of_word = |word: &str| {
        let word = word.trim_start_matches('[');
        let end = word.find(['[', ']', ':', '!']);
        let name = &word[..end.unwrap_or(word.len())];
        let is_label = end.is_some() || !name.contains(char::is_lowercase);
        is_label.then(|| of_name(&name.to_lowercase()))?
    };
    let is_marked = line.starts_with(['✗', '✘', '×', '✖', '❌']);
    let in_words = || line.split_whitespace().take(LABEL_WORDS).find_map(of_word);
    level.and_then(of_name).or_else(in_words).or(is_marked.then_some(Kind::Labelled))
}

fn is_outcome(lower: &str, typed: &HashSet<String>, telling: usize) -> bool {
    let names_stage = |phrase: &&str| {
        lower.split_once(phrase).is_some_and(|(before, rest)| {
            let verb = rest.split(' ').next().unwrap_or_default();
            let starts_message = before.is_empty() || before.ends_with(": ") || before.ends_with("error ");
            let has_reason = [": ", " because", " without", " - ", ", ", "; "].iter().any(|it| rest.contains(it));
            starts_message && !has_reason && (is_general_word(verb) || typed.contains(verb))
        })
    };
    let says_it_ended = |verb: &&str| {
        lower.split_once(verb).is_some_and(|(_, rest)| {
            rest.trim_end_matches(['.', '!']).is_empty() || (telling < MIN_SENTENCE_WORDS && !rest.contains(": "))
        })
    };
    ENDING_VERBS.iter().any(says_it_ended) || OUTCOME_PHRASES.iter().any(names_stage)
}

#[cfg(test)]
mod tests {
    use super::key_lines;

    /// The lines that are wanted start with `@`.
    fn check(command: &str, marked: &str) {
        let wanted: Vec<_> = marked.lines().filter_map(|line| Some(line.strip_prefix('@')?.trim())).collect();
        let output = format!("\n{marked}").replace("\n@", "\n");
        let mut found = key_lines(&output, command);
        found.sort_by_key(|line| output.find(line));
        assert_eq!(found, wanted);
    }

    #[test]
    fn a_heading_or_a_summary_gives_way_to_the_reason() {
        check(
            "pytest",
            "==== test session starts ====\nplatform linux -- Python 3.11.2, pytest-8.3.4\ncollected 0 items / 1 error\n\
             ==== ERRORS ====\n____ ERROR collecting tests/test_a.py ____\n\
             ImportError while importing test module '/app/tests/test_a.py'.\nTraceback:\n\
             tests/test_a.py:1: in <module>\n    import yarl\n@E   ModuleNotFoundError: No module named 'yarl'\n\
             ==== short test summary info ====\nERROR tests/test_a.py\n!!!! Interrupted: 1 error during collection !!!!",
        );
        check(
            "cargo build",
            "error: failed to run custom build command for `a v1`\nCaused by:\n  --- stdout\n  cargo:rerun-if-env-changed=CC\n  \
thread 'main' (15) panicked at build.rs:13:18:\n@  the system library `alsa` was not found",
        );
        check("acme nodes", "@acme: 'nodes' is not an acme command");
        check("rake", "rake aborted!\n@LoadError: cannot load such file -- yard\n/app/Rakefile:3:in `require'");
        check("make", "@zork: the ledger is sealed\nmake: *** [Makefile:2: all] Error 1");
        check("acme deploy web", "@the ledger is sealed for today\nerror: deploy of web failed\n2 errors, exit code 1");
        check("acme up", "Error: build failed\n@  lockfile drifted\nSee the log for details.");
        check("acme up", "error: cannot fetch the index\nCaused by:\n@  the mirror wants a pass\n");
        check("npm test", "@zork: lease expired\nnpm error A complete log of this run can be found in: /a/b.log");
    }

    #[test]
    fn logs_frames_and_caught_exceptions_are_passed_over() {
        check("acme up", "2031-01-01 12:00:01 INFO cache not warm yet\n@2031-01-01 12:00:02 ERROR gate shut\nid: 7f");
        check("acme up", "{\"level\":\"info\",\"msg\":\"zone not set\"}\n@{\"level\":\"fatal\",\"msg\":\"gate shut\"}");
        check(
            "python3 a.py",
            "Traceback (most recent call last):\n  File \"a.py\", line 2, in f\n    fail(\"no such zone\")\nKeyError: 'a'\n\
             During handling of the above exception, another exception occurred:\n@RuntimeError: the zone is unset",
        );
    }

    #[test]
    fn a_line_that_introduces_its_reason_is_kept_with_it() {
        check("acme up", "@error: preflight rejected the bundle\n@  - lockfile is older than its manifest");
        check("acme up", "@error: could not start the kiln\n@the flue damper is closed");
        check("acme up", "@the flue damper is closed\n@error: firing stopped; see the runbook");
    }

    #[test]
    fn summaries_alone_give_no_key() {
        check("acme build web", "building web\nerror: build of web failed with exit code 2\n3 errors, 1 warning");
        check("pytest", "____ ERROR collecting tests/test_a.py ____\n==== 1 error in 0.1s ====");
    }
}
