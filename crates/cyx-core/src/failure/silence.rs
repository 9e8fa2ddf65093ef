//! Why a failure got no fix, as `cyx why` and the log tell it.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Silence {
    /// No pattern was tried.
    Ignored(IgnoreReason),
    /// The pattern with this id knows it.
    Muted(String),
    NoOutput,
    /// The rest of the output was another machine's, or the text of a file.
    NoOwnError,
    NoMatch,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum IgnoreReason {
    Succeeded,
    Interrupted,
    /// As status 1 is from grep or diff.
    StatusIsAnswer,
    FullScreen,
    Interactive,
    Remote,
    /// The worker did not see the command start or end.
    OutputMissed,
}

/// A pattern whose regex matched the output, and why it did not answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NearMiss {
    pub pattern: String,
    pub reason: String,
}

impl fmt::Display for Silence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ignored(reason) => reason.fmt(f),
            Self::Muted(id) => write!(f, "{id} knows it, and is muted"),
            Self::NoOutput => f.write_str("it printed nothing, and no pattern knows it by its status"),
            Self::NoOwnError => {
                f.write_str("no pattern knows the program's own errors, and what it only passed on is not searched")
            }
            Self::NoMatch => f.write_str("no pattern knows it"),
        }
    }
}

impl fmt::Display for IgnoreReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Succeeded => "nothing shows that it failed",
            Self::Interrupted => "it was interrupted or stopped, or its reader closed the pipe",
            Self::StatusIsAnswer => "its status is an answer, such as \"no match\" or \"they differ\", and no error",
            Self::FullScreen => "it ended on the alternate screen, whose text is not read",
            Self::Interactive => "it ran a prompt of its own, so the output is that of a whole session",
            Self::Remote => "the status is that of a command on another host",
            Self::OutputMissed => "its output did not reach this terminal's worker",
        })
    }
}

impl fmt::Display for NearMiss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.pattern, self.reason)
    }
}
