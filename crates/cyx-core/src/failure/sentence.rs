//! What the grammar of a line of output says of it, where no word of it is typical of errors.

const VERBS: &str = "is are was were has have had does did isn't aren't wasn't weren't hasn't haven't doesn't didn't \
    must cannot can't won't needs need lacks lack wants requires require expects remains";
const PROGRESS_STARTS: &str = "✔|✓|✅|ok |[ok]|[ ok ]|[pass]|current |available ";
const PROGRESS_ENDS: &str = " ok| done|...|…| is ready| is up| is valid| is healthy| is up to date";
/// Each says that the program went on after an error.
const IGNORED_MARKS: [&str; 4] = ["(ignored)", ", ignoring", ", continuing", "(non-fatal)"];
const REASON_FIELDS: [&str; 7] = ["state", "status", "code", "kind", "type", "phase", "rule"];
/// Programs print these around any error, or only now and then.
const BOILERPLATE: &str = "if this |if the problem|if you think|if you believe|report bugs|report this|file an issue|\
    new release|new version|update is available|to upgrade|problems above|errors above|nothing was |nothing has |\
    no changes were|learn more|complete log|full log|log was |log is ";

/// Whether the word is a verb that errors are stated with, such as `is` or `lacks`.
pub fn is_stating_verb(word: &str) -> bool {
    VERBS.split(' ').any(|verb| verb.eq_ignore_ascii_case(word))
}

/// As `the sandbox is hibernating` is, and `incident 59250c` is not.
pub(super) fn is_statement(line: &str) -> bool {
    line.split([' ', '"', '>']).any(is_stating_verb)
}

/// As in `Loading the manifest`, `rolled back 3 changes` and `✔ the disk is large enough`.
pub(super) fn is_progress(line: &str) -> bool {
    let line = line.to_lowercase();
    let first = line.split(|c: char| !c.is_alphabetic()).find(|word| word.len() > 1).unwrap_or_default();
    let is_participle = (first.ends_with("ing") || first.ends_with("ed")) && !first.starts_with("un");
    let is_counted_step =
        line.strip_prefix('[').is_some_and(|rest| rest.trim_start_matches(char::is_numeric).starts_with('/'));
    PROGRESS_STARTS.split('|').any(|start| line.starts_with(start))
        || PROGRESS_ENDS.split('|').any(|end| line.ends_with(end))
        || (is_counted_step && !is_statement(&line))
        || (is_participle && !is_statement(&line))
}

/// As `state: drained` and `"code": "TOKEN_STALE",` are.
pub(super) fn is_reason_field(line: &str) -> bool {
    line.split_once(": ").is_some_and(|(name, value)| {
        REASON_FIELDS.iter().any(|it| name.trim_matches('"').eq_ignore_ascii_case(it)) && !value.trim().contains(' ')
    })
}

pub(super) fn is_ignored(lower: &str) -> bool {
    IGNORED_MARKS.iter().any(|mark| lower.contains(mark))
}

/// Whether two lines differ only in numbers, as a retry's do, or in one name.
pub(super) fn is_repeat(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|line| line.replace(char::is_numeric, ""));
    let [one, other] = [&one, &other].map(|line| line.split_whitespace().collect::<Vec<_>>());
    let differing = one.iter().zip(&other).filter(|(a, b)| a != b).count();
    one == other || (one.len() == other.len() && one.len() > 3 && differing == 1 && one.last() == other.last())
}

pub(super) fn is_boilerplate(lower: &str) -> bool {
    BOILERPLATE.split('|').any(|phrase| lower.contains(phrase))
}
