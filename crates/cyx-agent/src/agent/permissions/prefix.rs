//! The rule that "always" offers for a command.

use std::path::Path;

use cyx_core::syntax::{base_name, is_assignment, is_plain};
use cyx_core::tables::WordList;

const NO_PREFIX: WordList = WordList::named("no-prefix");
const WRAPPERS: WordList = WordList::named("command-wrappers");
const CONTINUERS: WordList = WordList::named("prefix-continuers");
const WITH_SUBCOMMANDS: WordList = WordList::named("with-subcommands");
const TWO_WORD_COMMANDS: WordList = WordList::named("two-word-commands");
const INTERPRETERS: WordList = WordList::named("interpreters");

/// The words that name what the command does, such as `npm run build`. None if any arguments could make it do anything.
pub(super) fn prefix<'a>(words: &'a [String], cwd: &Path) -> Option<&'a [String]> {
    let program = base_name(words.first()?).trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let length = match words.get(1).map(String::as_str) {
        _ if is_assignment(&words[0]) || WRAPPERS.contains(program) => return None,
        Some("-m") if program == "python" => 3,
        Some(script) if INTERPRETERS.contains(program) && cwd.join(script).is_file() => 2,
        Some(_) if matches!(program, "npx" | "bunx" | "uvx") => 2,
        _ if NO_PREFIX.contains(program) => return None,
        Some(next) if WITH_SUBCOMMANDS.contains(program) && CONTINUERS.contains(next) => 3,
        _ if TWO_WORD_COMMANDS.contains(program) => 3,
        _ if WITH_SUBCOMMANDS.contains(program) => 2,
        _ => 1,
    };
    let prefix = words.get(..length)?;
    // An option may be followed by any subcommand, and `uv run python` by any code.
    let is_open =
        |word: &String| (word.starts_with('-') && word != "-m") || NO_PREFIX.contains(word) || WRAPPERS.contains(word);
    (prefix.iter().all(|word| is_plain(word) && !word.contains('*')) && !prefix[1..].iter().any(is_open))
        .then_some(prefix)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_prefix_names_one_job() {
        for (line, expected) in [
            ("cargo test --lib a", "cargo test"),
            ("npm run build -- --watch", "npm run build"),
            ("gh pr view 3", "gh pr view"),
            ("pytest -q tests", "pytest"),
            ("python3.12 -m pytest -x", "python3.12 -m pytest"),
            ("npx tsc --noEmit", "npx tsc"),
            ("./gradlew test --info", "./gradlew test"),
            ("python3 -c 1", ""),
            ("git -C a status", ""),
            ("uv run python a.py", ""),
            ("sudo make install", ""),
            ("A=1 make all", ""),
            ("curl example.com", ""),
            ("make", ""),
            ("timeout 60 make test", ""),
        ] {
            let words: Vec<_> = line.split(' ').map(String::from).collect();
            assert_eq!(super::prefix(&words, "/".as_ref()).unwrap_or_default().join(" "), expected, "{line}");
        }
    }
}
