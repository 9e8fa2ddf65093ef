//! Shell words: reading a command line, editing it, and quoting text for it.

mod alias;
mod edit;
mod line;
mod outline;
mod wrappers;

use std::path::Path;

use serde::{Deserialize, Serialize};

pub use alias::expand_aliases;
pub use edit::Command;
pub use line::{Line, Separator, SimpleCommand, Word};
pub use outline::{Block, Body, Level, Link, Pipeline, descend};
pub use wrappers::is_assignment;

/// The shells that cyx wraps and writes fixes for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Shell {
    #[default]
    Bash,
    Zsh,
    Fish,
}

impl Shell {
    pub const ALL: [Self; 3] = [Self::Bash, Self::Zsh, Self::Fish];

    /// Recognises `bash`, and versioned names such as `zsh-5.9` or `bash5`.
    pub fn of(program: &Path) -> Option<Self> {
        let name = program.file_name()?.to_str()?;
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.' || c == '-');
        Self::ALL.into_iter().find(|shell| shell.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bash => "bash",
            Self::Zsh => "zsh",
            Self::Fish => "fish",
        }
    }

    /// `text` as one word that this shell takes literally.
    ///
    /// shlex quotes for every shell at once, which splits everyday words such as `a==1` or `^1.2`
    /// into pieces that nobody would type.
    pub fn quote(self, text: &str) -> String {
        // zsh expands `=name`, and fish `%self`.
        if is_plain(text) && !text.starts_with(['=', '%']) {
            return text.to_owned();
        }
        match self {
            Self::Fish => format!("'{}'", text.replace('\\', r"\\").replace('\'', r"\'")),
            Self::Bash | Self::Zsh => format!("'{}'", text.replace('\'', r"'\''")),
        }
    }

    pub fn join<T: AsRef<str>>(self, words: impl IntoIterator<Item = T>) -> String {
        let quoted: Vec<_> = words.into_iter().map(|word| self.quote(word.as_ref())).collect();
        quoted.join(" ")
    }
}

/// Whether `text` holds only characters that mean nothing to a shell.
pub fn is_plain(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "_-+./:@,=%".contains(c))
}

/// The part of a path after its last slash.
pub fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
