//! A failed command, and what can be done about it.

mod error_line;
mod events;
mod risk;
mod sentence;
mod signature;
mod silence;
mod track_record;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use error_line::{error_lines, is_general_word, key_lines, looks_like_error, other_reasons};
pub use events::{FailureEvent, Lesson, SeenBefore, Solution};
pub use risk::Risk;
pub use sentence::is_stating_verb;
pub use signature::{WORD_PUNCTUATION, contradict, is_error_code, signature};
pub use silence::{IgnoreReason, NearMiss, Silence};
pub use track_record::{FixStats, Reliability, TrackRecord};

/// A command that ended with a non-zero status.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Failure {
    /// As typed. Empty where the shell could not tell.
    pub command: String,
    pub exit_code: i32,
    /// Plain lines, bounded in size.
    pub output: String,
    /// Something in the output prompted with a line editor, as shells and REPLs do.
    pub prompted: bool,
    /// It ended with the alternate screen still showing.
    #[serde(skip)]
    pub full_screen: bool,
    #[serde(skip)]
    pub execution: Execution,
}

/// What whoever ran the line can tell besides its status. Output that is piped in comes with none of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Execution {
    /// The status of each command of the last pipeline that ran.
    pub statuses: Vec<i32>,
    /// `$_`: the last word of the last command that ran.
    pub last_word: Option<String>,
    /// Where the line began.
    pub directory: Option<PathBuf>,
    /// The shell that ran it will run the fix, so its `cd` and its variables still hold.
    pub in_live_shell: bool,
    /// The fixes that were taken since the last success, and have not helped.
    pub tried: Vec<String>,
    /// The agent that ran it reports successes and failures alike, without a status.
    #[serde(default)]
    pub may_have_succeeded: bool,
    /// The line ended with 0, and the failure's status is that of an earlier command of its last pipeline.
    #[serde(default)]
    pub ended_with_success: bool,
}

impl Execution {
    /// Whether cyx saw the line run on this machine, where output that is piped in may come from anywhere.
    pub fn ran_here(&self) -> bool {
        self.in_live_shell || self.directory.is_some()
    }

    /// For a line that ran in a process of its own.
    pub fn started_in(directory: &Path) -> Self {
        Self { directory: Some(directory.to_owned()), ..Self::default() }
    }
}

impl Failure {
    /// Placeholders for when a CI log or another agent gives no status or no command.
    pub const UNKNOWN_STATUS: i32 = i32::MIN;
    pub const UNKNOWN_COMMAND: &str = "unknown-command";

    /// Whether the person kept the line out of history. bash does not pass such a line on at all.
    pub fn is_hidden(&self) -> bool {
        self.command.is_empty() || self.command.starts_with(' ')
    }

    /// The line that says what is wrong.
    pub fn error(&self) -> &str {
        error_lines(&self.output, &self.command).first().copied().unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    /// One line for the person's shell; none for advice.
    pub command: Option<String>,
    /// The advice, or a remark on the command.
    pub note: Option<String>,
    pub risk: Risk,
    /// The byte offset in `command` of the first value that only the person knows, such as `<email>`.
    pub blank: Option<usize>,
    /// It installs a package whose name no table and no manifest vouches for.
    pub unverified: bool,
    /// The failed program proposed it.
    pub suggested: bool,
    /// It holds a name that cyx only takes to be the one meant.
    #[serde(default)]
    pub guess: bool,
    /// It runs something that cyx cannot account for, which is all that makes it not safe.
    #[serde(default)]
    pub unknown_effects: bool,
    /// The byte offset in `command` at which it runs the failed command again, if it does.
    #[serde(default)]
    pub retry_at: Option<usize>,
    /// The tool and version with which a proof of its `run` last passed, such as `git 2.47`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub proved: Option<String>,
    /// The `run` or else the `advice` that it was rendered from, which is its key in the [`TrackRecord`].
    pub template: String,
}

impl Fix {
    /// The words that warn about it.
    pub fn labels(&self) -> Vec<String> {
        let risk = if self.unknown_effects { "unknown effects".into() } else { self.risk.to_string() };
        let others =
            [(self.guess, "guess"), (self.unverified, "unverified name"), (self.suggested, "program's suggestion")];
        let others = others.into_iter().filter(|(applies, _)| *applies).map(|(_, label)| label.into());
        (self.risk != Risk::Safe).then_some(risk).into_iter().chain(others).collect()
    }

    /// As in ` [system, guess]`, with the space; empty if there are none.
    pub fn bracketed_labels(&self) -> String {
        let labels = self.labels();
        if labels.is_empty() { String::new() } else { format!(" [{}]", labels.join(", ")) }
    }

    /// Whether it runs the failed command again.
    pub fn retries(&self) -> bool {
        self.retry_at.is_some()
    }

    /// Whether it brings back a job that Ctrl-Z has stopped.
    pub fn is_resume(&self) -> bool {
        self.command.as_ref().is_some_and(|command| command.split(' ').next() == Some("fg"))
    }
}

/// Why a command failed, with one to three fixes, best first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    pub pattern: String,
    /// Where the pattern comes from: `built-in`, or its file.
    pub source: String,
    pub cause: String,
    pub matched_line: String,
    pub fixes: Vec<Fix>,
}

impl Diagnosis {
    /// Whether a later failure, with its own diagnosis, is still this error.
    pub fn persists(&self, failure: &Failure, next: Option<&Self>) -> bool {
        match next {
            Some(next) if (&next.pattern, &next.cause) == (&self.pattern, &self.cause) => true,
            // Many errors end in one line, such as make's, so a line is believed only where nothing else is known.
            Some(_) => false,
            None => self.matched_line.is_empty() || failure.output.contains(&self.matched_line),
        }
    }
}
