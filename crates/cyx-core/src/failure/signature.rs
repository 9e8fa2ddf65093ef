//! An error without the parts that vary between runs, such as paths, times and ids.

use crate::redact::PLACEHOLDER;
use crate::syntax::Line;

/// Quotes and punctuation that are trimmed from a word.
pub const WORD_PUNCTUATION: [char; 14] = ['\'', '"', '`', '(', ')', '[', ']', ',', '.', ':', ';', '!', '<', '>'];
const MAX_WORDS: usize = 32;
const MAX_WORD_LEN: usize = 48;

/// Such as `E1042`, `ACME-17`, or the number in `HTTP 401`.
pub fn is_error_code(word: &str, before: Option<&str>) -> bool {
    let word = word.rsplit(['[', '=']).next().unwrap_or(word);
    let letters = word.trim_end_matches(char::is_numeric).trim_end_matches(['-', '_']);
    let is_named = before.is_some_and(|it| {
        matches!(it.trim_matches(WORD_PUNCTUATION).to_lowercase().as_str(), "http" | "status" | "code" | "error")
    });
    word.len() - letters.len() <= 5
        && if letters.is_empty() { is_named } else { letters.chars().all(|c| c.is_ascii_uppercase() || c == '_') }
}

/// The program and its error's stable words. Two failures with one signature count as the same.
pub fn signature(command: &str, error: &str) -> String {
    let line = Line::parse(command);
    let main = line.main_command();
    let (program, args) = main.map(|command| (command.name(), command.args())).unwrap_or_default();
    let words: Vec<_> = error.split_whitespace().take(MAX_WORDS).collect();
    let stable = |(at, word): (usize, &&'_ str)| {
        let trimmed = word.trim_matches(WORD_PUNCTUATION);
        // The first argument is skipped, since a subcommand is part of the error and not a value.
        let is_argument = args.iter().skip(1).any(|arg| *arg == trimmed && !arg.starts_with('-'));
        let is_number =
            trimmed.contains(char::is_numeric) && !is_error_code(trimmed, at.checked_sub(1).map(|it| words[it]));
        let is_volatile =
            is_number || trimmed.contains(['/', '@']) || trimmed.contains(PLACEHOLDER) || trimmed.len() > MAX_WORD_LEN;
        if is_argument || is_volatile { "…".to_owned() } else { (*word).to_owned() }
    };
    let mut stable: Vec<_> = words.iter().enumerate().map(stable).collect();
    stable.dedup();
    let stable = stable.join(" ");
    let stable = stable.trim_start_matches(['…', ' ']);
    if stable.starts_with(program) { stable.to_owned() } else { format!("{program}: {stable}") }
}

/// Whether two signatures, however alike, are of different errors: by their codes, or by a `not`.
pub fn contradict(one: &str, other: &str) -> bool {
    fn codes(signature: &str) -> Vec<&str> {
        signature
            .split(' ')
            .skip(1)
            .map(|word| word.trim_matches(WORD_PUNCTUATION))
            .filter(|word| word.contains(char::is_numeric))
            .collect()
    }
    let ones = codes(one);
    let others = codes(other);
    let is_negation = |one: &str, other: &str| one != other && one.replacen(" not ", " ", 1) == other;
    (!ones.is_empty() && !others.is_empty() && !ones.iter().any(|code| others.contains(code)))
        || is_negation(one, other)
        || is_negation(other, one)
}

#[cfg(test)]
mod tests {
    use super::signature;

    #[test]
    fn times_paths_and_given_values_leave_a_signature_and_codes_stay() {
        let one = signature("acme up web", "12:01 acme[71]: E77 no gate for 'web' in /srv/a");
        assert_eq!(one, "acme: E77 no gate for … in …");
        assert_eq!(one, signature("sudo acme up db | less", "9:15 acme[2]: E77 no gate for 'db' in /tmp/b"));
        assert!(
            super::contradict(&one, &one.replace("E77", "E78")) && super::contradict("a: is shut", "a: is not shut")
        );
        assert!(!super::contradict(&one, "acme: no gate"));
    }
}
