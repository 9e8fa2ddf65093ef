//! Commands with their values left out. No list knows every secret, so what is not needed is not kept.

use crate::syntax::{Line, SimpleCommand, is_assignment};
use crate::tables::WordList;

const ELLIPSIS: &str = "…";
const WITH_SUBCOMMANDS: WordList = WordList::named("with-subcommands");
const COMMON_SUBCOMMANDS: WordList = WordList::named("common-subcommands");

fn subcommand(command: &SimpleCommand) -> Option<&str> {
    let first = *command.operands().first()?;
    let is_word = first.len() <= 20 && first.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    // After an option that cyx does not know, it may be that option's value.
    let is_first = command.args().first() == Some(&first) || command.name() == "git";
    (COMMON_SUBCOMMANDS.contains(first) || (is_word && is_first && WITH_SUBCOMMANDS.contains(command.name())))
        .then_some(first)
}

fn map_commands(line: &str, words: impl Fn(&SimpleCommand) -> Vec<String>) -> String {
    let commands: Vec<_> = Line::parse(line).commands.iter().map(|command| words(command).join(" ")).collect();
    commands.into_iter().filter(|command| !command.is_empty()).collect::<Vec<_>>().join("; ")
}

/// The programs of a line, and their subcommands.
pub fn programs(line: &str) -> String {
    map_commands(line, |command| command.names().chain(subcommand(command)).map(String::from).collect())
}

/// Also the names of its options and variables, and the values that `is_public` vouches for.
pub fn shape(line: &str, is_public: impl Fn(&str) -> bool) -> String {
    map_commands(line, |command| {
        let shown = |(at, word): (usize, &str)| match word.split_once('=') {
            _ if command.programs.contains(&at) || subcommand(command) == Some(word) || is_public(word) => word.into(),
            Some((name, _)) if is_assignment(word) || word.starts_with("--") => format!("{name}={ELLIPSIS}"),
            _ if word.starts_with("--") || (word.starts_with('-') && word.len() <= 3) => word.into(),
            _ if word.starts_with('-') => format!("{}{ELLIPSIS}", word.get(..2).unwrap_or_default()),
            _ => ELLIPSIS.to_owned(),
        };
        command.words.iter().map(|word| word.text.as_str()).enumerate().map(shown).collect()
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_value_is_kept() {
        let line = "KEY=swordfish sudo acme swordfish -xswordfish --to=swordfish -v app.yml && git -C app push origin";
        assert_eq!(super::programs(line), "sudo acme; git push");
        assert_eq!(
            super::shape(line, |word| word == "app.yml"),
            "KEY=… sudo acme … -x… --to=… -v app.yml; git -C … push …"
        );
        assert_eq!(super::programs("acme 'swordfish"), "");
    }
}
