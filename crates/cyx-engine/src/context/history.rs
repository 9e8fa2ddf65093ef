//! Which commands the person runs, from the end of the shell's history. It is read only to rank what a slip may have
//! meant, and only the first words of each command are kept, for as long as that failure is diagnosed.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::PathBuf;

use super::Context;
use cyx_core::syntax::{Shell, is_assignment};

/// About two thousand lines.
const MAX_BYTES: u64 = 64 * 1024;
/// A program and two levels of subcommands.
const MAX_WORDS: usize = 3;

#[derive(Debug)]
pub(super) struct History(Vec<Vec<String>>);

impl History {
    fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let first_words = |command: &str| {
            let words = command.split_whitespace().skip_while(|word| *word == "sudo" || is_assignment(word));
            words.take(MAX_WORDS).map(String::from).collect()
        };
        Self(lines.flat_map(|line| line.split([';', '|', '&'])).map(first_words).collect())
    }

    pub(super) fn commands(&self) -> impl Iterator<Item = &[String]> {
        self.0.iter().map(Vec::as_slice)
    }

    /// How many commands begin with these words.
    pub(super) fn uses(&self, words: &[&str]) -> usize {
        self.commands().filter(|command| command.get(..words.len()).is_some_and(|start| start == words)).count()
    }
}

impl Context {
    pub(super) fn history(&self) -> &History {
        self.history.get_or_init(|| {
            let text = self.history_tail().unwrap_or_default();
            History::of(text.lines().filter_map(typed_line).chain(self.state.recent.iter().map(String::as_str)))
        })
    }

    fn history_file(&self) -> Option<PathBuf> {
        let named = self.state.history_file.clone().or_else(|| self.env("HISTFILE").map(PathBuf::from));
        named.or_else(|| match self.state.shell {
            Shell::Bash => Some(self.home().join(".bash_history")),
            Shell::Zsh => {
                let folder = self.env("ZDOTDIR").map_or_else(|| self.home().to_owned(), PathBuf::from);
                [".zsh_history", ".histfile"].map(|name| folder.join(name)).into_iter().find(|it| self.exists(it))
            }
            Shell::Fish => {
                let data = self.env("XDG_DATA_HOME").map_or_else(|| self.home().join(".local/share"), PathBuf::from);
                Some(data.join("fish/fish_history"))
            }
        })
    }

    fn history_tail(&self) -> Option<String> {
        let path = self.history_file()?;
        let size = self.metadata(&path).filter(|it| it.is_file())?.len();
        let start = size.saturating_sub(MAX_BYTES);
        let mut bytes = vec![0; usize::try_from(size - start).ok()?];
        File::open(self.on_disk(&path)).and_then(|file| file.read_exact_at(&mut bytes, start)).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let whole_lines = if start == 0 { &text } else { text.split_once('\n')?.1 };
        Some(whole_lines.to_owned())
    }
}

/// fish writes `- cmd: LINE` with indented details below it, zsh `: TIME:SECONDS;LINE`, and bash `#TIME` above a line.
fn typed_line(entry: &str) -> Option<&str> {
    match entry.strip_prefix(": ") {
        Some(timed) => Some(timed.split_once(';')?.1),
        None if entry.starts_with([' ', '#']) => None,
        None => Some(entry.strip_prefix("- cmd: ").unwrap_or(entry)),
    }
}
