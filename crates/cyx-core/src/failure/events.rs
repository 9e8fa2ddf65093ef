//! What came of a failure.

use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::Failure;

/// What recall keeps of a lesson.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Solution {
    pub command: String,
    pub error: String,
    /// What worked.
    pub remedy: String,
    /// Who found it.
    pub source: String,
    /// The id of the pattern that was learned from it.
    pub pattern: Option<String>,
    /// Where it was learned, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub project: Option<PathBuf>,
}

impl Solution {
    /// The prefix of a remedy that is an edit of files, and not a command.
    pub const EDIT: &str = "a change to ";
}

/// A similar failure and what worked for it, as a banner shows them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeenBefore {
    /// Such as `3 days ago`.
    pub age: String,
    pub error: String,
    pub remedy: String,
    /// From [`Fix::bracketed_labels`](super::Fix::bracketed_labels).
    pub labels: String,
}

/// An event for the database and the audit trail.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum FailureEvent {
    /// `way` is how it came to cyx, such as `shell` or `run`.
    Failed {
        failure: Failure,
        pattern: Option<String>,
        way: String,
    },
    /// A similar failure, with this error, was shown.
    Recalled {
        error: String,
    },
    FixTaken {
        pattern: String,
        template: String,
        worked: bool,
    },
    Solved(Solution),
}

/// A failure, and how it was got past.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lesson {
    pub failure: Failure,
    /// The lines that succeeded in between.
    pub steps: Vec<String>,
    /// The failed command as it then worked, which may be a corrected form.
    pub goal: String,
    /// Where it failed.
    pub folder: PathBuf,
    /// It worked in another directory.
    pub has_moved: bool,
    /// When it failed, which tells the files that have changed since.
    #[serde(default)]
    pub failed_at: Option<SystemTime>,
}
