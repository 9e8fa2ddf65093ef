//! The code that a failed command ran, as far as it is the person's own.

use std::path::{Path, PathBuf};

use super::Context;
use cyx_core::syntax::SimpleCommand;

/// Bounds the files that are read for one failure, at each level.
pub(super) const MAX_SCRIPTS: usize = 12;

pub(super) struct Script {
    /// Where its relative imports start.
    pub folder: PathBuf,
    pub text: String,
}

/// What tells one language's scripts from other words.
pub(super) struct Language {
    pub extensions: &'static [&'static str],
    /// Options whose value is code.
    pub code_options: &'static [&'static str],
}

fn is_installed(path: &Path) -> bool {
    let is_library = |part: &str| part.ends_with("-packages") || part == "node_modules" || part.starts_with("python3.");
    path.iter().filter_map(|part| part.to_str()).any(is_library)
}

impl Context {
    pub(super) fn script(&self, path: &Path) -> Option<Script> {
        let text = self.has_time().then(|| self.read(path))??;
        Some(Script { folder: self.absolute(path).parent()?.to_owned(), text })
    }

    /// The code on the command line, the files among its words, and those that the stack trace passes through.
    pub(super) fn scripts(&self, language: &Language, command: Option<&SimpleCommand>, output: &str) -> Vec<Script> {
        let words: Vec<_> = command.iter().flat_map(|it| &it.words).map(|word| word.text.as_str()).collect();
        let typed = words.windows(2).filter(|pair| language.code_options.contains(&pair[0])).map(|pair| pair[1]);
        let documents = command.iter().flat_map(|it| &it.documents).map(String::as_str);
        let inline = typed.chain(documents).map(|text| Script { folder: self.state.cwd.clone(), text: text.into() });

        let is_source = |word: &&str| word.rsplit_once('.').is_some_and(|(_, end)| language.extensions.contains(&end));
        // Python quotes a path, which may then hold spaces; pytest and Node do not.
        let quoted = output.lines().filter_map(|line| line.trim_start().strip_prefix("File \"")?.split('"').next());
        let bare = output.split([' ', '\n', ':', '(', '\'']);
        let mut paths = Vec::new();
        // A later file among the words is the script's input.
        let named = words.iter().copied().find(is_source).into_iter().chain(quoted.chain(bare).filter(is_source));
        for path in named.take_while(|_| self.has_time()).map(|word| self.absolute(word)) {
            if paths.len() < MAX_SCRIPTS && !is_installed(&path) && !paths.contains(&path) && self.is_file(&path) {
                paths.push(path);
            }
        }
        inline.chain(paths.iter().filter_map(|path| self.script(path))).collect()
    }
}
