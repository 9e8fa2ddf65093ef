//! What the hooks write to standard input: names and values, each ended by a NUL.

use std::io::{self, Read};
use std::time::Duration;

use crate::ipc::TypedLine;
use cyx_core::failure::Execution;
use cyx_core::state::ShellState;

pub(crate) const MAX_BYTES: u64 = 4 * 1024 * 1024;

pub struct HookInput {
    pub typed: TypedLine,
    pub execution: Execution,
    pub recent: Vec<String>,
    /// The lines that succeeded while a lesson was open.
    pub worked: Vec<String>,
    pub vi_mode: bool,
    pub state: ShellState,
    /// How long the hook has already waited for the worker.
    pub waited: Duration,
}

impl HookInput {
    pub fn read() -> io::Result<Self> {
        let mut bytes = Vec::new();
        io::stdin().take(MAX_BYTES).read_to_end(&mut bytes)?;
        Ok(Self::parse(&String::from_utf8_lossy(&bytes), ShellState::inherited()))
    }

    pub fn parse(description: &str, mut state: ShellState) -> Self {
        let mut recent = Vec::new();
        let mut worked = Vec::new();
        let mut count = 0;
        let mut line = None;
        let mut entries = Vec::new();
        let mut added = 0;
        let mut vi_mode = false;
        let mut waited = Duration::ZERO;
        let mut execution = Execution { in_live_shell: true, ..Execution::default() };
        let mut fields = description.split('\0');
        while let (Some(name), Some(value)) = (fields.next(), fields.next()) {
            match name {
                "line" => line = Some(value.to_owned()),
                "status" => execution.statuses.extend(value.parse::<i32>()),
                "word" => execution.last_word = Some(value.to_owned()),
                "from" => execution.directory = std::fs::canonicalize(value).ok(),
                "history" => entries = history_entries(value),
                "histfile" => state.history_file = Some(value.into()),
                "recent" => recent.push(value.to_owned()),
                "worked" => worked.push(value.to_owned()),
                "count" => count = value.parse().unwrap_or(0),
                "added" => added = value.parse().unwrap_or(0),
                "alias" => state.aliases.extend(value.split_once('=').map(|(name, text)| (name.into(), text.into()))),
                "functions" => {
                    state.functions = value.lines().filter(|name| !name.starts_with('_')).map(String::from).collect()
                }
                "jobs" => state.jobs = value.lines().filter_map(job).collect(),
                "keymap" => vi_mode = value.contains("vi") || value.contains("hybrid"),
                "waited" => waited = Duration::from_millis(value.parse().unwrap_or(0)),
                _ => {}
            }
        }
        // Older entries of bash's history are from before this shell.
        recent.extend(entries.iter().take(count).rev().cloned());
        for lines in [&mut recent, &mut worked] {
            lines.retain(|line| !line.is_empty() && !line.starts_with(' '));
        }
        state.recent.clone_from(&recent);
        Self {
            typed: line.map_or(TypedLine::History { entries, added }, TypedLine::Exact),
            execution,
            recent,
            worked,
            vi_mode,
            state,
            waited,
        }
    }
}

/// A line of `jobs -l`, as `[1]+ 4321 Stopped …`, or of fish's `jobs`, which has no brackets. The first id is the group's.
fn job(line: &str) -> Option<(i32, u32)> {
    let mut words = line.split(|c: char| "[]+-".contains(c) || c.is_whitespace()).filter(|word| !word.is_empty());
    let number = words.next()?.parse().ok()?;
    Some((words.next()?.parse().ok()?, number))
}

/// bash prints each entry as its number, the byte that the hook gave as the time format, and the text.
fn history_entries(listing: &str) -> Vec<String> {
    let without_next_number = |entry: &str| entry.rsplit_once('\n').map_or(entry, |(text, _)| text).to_owned();
    let mut entries: Vec<_> = listing.split('\u{1}').skip(1).map(without_next_number).collect();
    entries.reverse();
    entries
}
