//! The three levels of risk.

use std::fmt;

use serde::{Deserialize, Serialize};

/// How much harm a fix can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Risk {
    #[default]
    Safe,
    /// Needs root, changes state outside the project, or does what cyx cannot account for.
    System,
    /// May lose work or weaken security.
    Destructive,
}

impl fmt::Display for Risk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Safe => "safe",
            Self::System => "system",
            Self::Destructive => "destructive",
        })
    }
}
