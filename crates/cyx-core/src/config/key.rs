//! A key that the hooks can bind in all three shells.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::syntax::Shell;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Key {
    Alt(char),
    Ctrl(char),
    None,
}

/// Control keys that the terminal driver takes, or that are Enter, Tab and Backspace.
const RESERVED: &str = "cdhijmqsz";

impl Key {
    /// How the shell's bind command spells it; empty for no key.
    pub fn sequence(self, shell: Shell) -> String {
        match (self, shell) {
            (Self::None, _) => String::new(),
            (Self::Alt(c), Shell::Bash | Shell::Zsh) => format!(r"\e{c}"),
            (Self::Alt(c), Shell::Fish) => format!("\x1b{c}"),
            (Self::Ctrl(c), Shell::Bash | Shell::Zsh) => format!(r"\C-{c}"),
            (Self::Ctrl(c), Shell::Fish) => char::from(c as u8 & 0x1f).to_string(),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.trim().to_ascii_lowercase();
        match lower.split_once(['-', '+']).map(|(modifier, key)| (modifier, key.as_bytes())) {
            _ if lower == "none" => Ok(Self::None),
            Some(("alt" | "option" | "meta", &[c])) if c.is_ascii_alphanumeric() => Ok(Self::Alt(c.into())),
            Some(("ctrl", &[c])) if RESERVED.contains(char::from(c)) => {
                Err(format!("the terminal needs {text} for itself; choose another letter"))
            }
            Some(("ctrl", &[c])) if c.is_ascii_alphabetic() => Ok(Self::Ctrl(c.into())),
            _ => Err(format!("`{text}` is not a key; write it like alt-k or ctrl-g, or none")),
        }
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.to_string().to_lowercase()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Alt(c) => write!(f, "Alt-{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{c}"),
            Self::None => f.write_str("none"),
        }
    }
}
