//! Finds the step that failed in a saved CI log.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::Recorder;
use cyx_core::failure::Failure;
use cyx_core::text;

const MAX_LINE_LEN: u64 = 64 * 1024;
/// Where the log does not say which step failed, this many are kept, since clean-up steps may follow it.
const MAX_STEPS: usize = 12;

fn compiled(source: &str) -> Regex {
    Regex::new(&format!("(?-u){source}")).expect("a test compiles these")
}

/// The job and step of `gh run view --log`, the times of GitHub, GitLab, Azure and Jenkins, and GitHub's labels.
static PREFIX: LazyLock<Regex> = LazyLock::new(|| {
    let time = r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?Z?";
    compiled(&format!(
        r"^(?:\xEF\xBB\xBF)?(?:(?:[^\t]*\t[^\t]*\t(?:\xEF\xBB\xBF)?)?(?:{time}|\[{time}\]|\[\d\d:\d\d:\d\d\]|\d\d:\d\d:\d\d ) ?(?:\d\d[OE][ +])?)?(?:##\[(?:error|warning)\])?"
    ))
});
static START: LazyLock<Regex> =
    LazyLock::new(|| compiled(r"^(?:##\[group\]Run|\$|\+|\[command\]|##\[command\]) ?(?<command>[A-Za-z./].*)"));
static END: LazyLock<Regex> = LazyLock::new(|| {
    let messages = "Process completed with exit code|ERROR: Job failed: (?:command terminated with )?exit (?:code|status)|\
        ERROR: script returned exit code|Bash exited with code|Exited with code(?: exit status)?";
    compiled(&format!(r"^(?:Error: )?(?:{messages}) '?(?<status>\d{{1,3}})"))
});

/// The steps up to the first that failed, latest first. `recorder` makes one for each step's output.
pub fn steps(mut log: impl BufRead, recorder: impl Fn() -> Recorder) -> io::Result<Vec<Failure>> {
    if log.fill_buf()?.starts_with(b"\xFF\xFE") {
        return Err(io::Error::other("it is UTF-16; save it as UTF-8"));
    }
    let mut steps = VecDeque::from([(Failure::UNKNOWN_COMMAND.to_owned(), recorder())]);
    let mut line = Vec::new();
    let mut status = None;
    let mut is_header = false;
    while status.is_none() && log.by_ref().take(MAX_LINE_LEN).read_until(b'\n', &mut line)? > 0 {
        let rest = &line[PREFIX.find(&line).map_or(0, |prefix| prefix.end())..];
        let shown = if rest.contains(&0x1b) { text::plain(rest, None).into_bytes() } else { rest.to_vec() };
        if let Some(found) = START
            .captures(&shown)
            .filter(|found| !is_header && (shown.starts_with(b"[") || found.get_match().as_bytes().contains(&b' ')))
        {
            // GitHub lists a step's script and variables under its first line.
            is_header = shown.starts_with(b"##[group]");
            steps.truncate(MAX_STEPS - 1);
            steps.push_front((String::from_utf8_lossy(&found["command"]).trim().to_owned(), recorder()));
        } else if is_header {
            is_header = !shown.starts_with(b"##[endgroup]");
        } else if let Some(found) = END.captures(&shown) {
            status = String::from_utf8_lossy(&found["status"]).parse().ok().filter(|status| *status != 0);
        } else {
            steps[0].1.feed(rest);
        }
        line.clear();
    }
    let failures = steps
        .into_iter()
        .map(|(command, output)| output.finish().into_failure(command, status.unwrap_or(Failure::UNKNOWN_STATUS)));
    Ok(failures.take(if status.is_some() { 1 } else { MAX_STEPS }).collect())
}
