//! The phrases with which a prompt switches patterns off. Programmers also use the same words of their own code.

use std::sync::LazyLock;

use regex::Regex;

static PHRASE: LazyLock<Regex> = LazyLock::new(|| {
    let stop = "skip|skipping|disable|bypass|turn off|switch off|don't use|dont use|do not use|stop using";
    let filler = "(?:(?:the|any|all|your|cyx|cyx's|auto|automatic|error) )*";
    let feature = "pattern matching|patterns|short ?circuit(?:ing|s)?|recovery";
    let forms = format!("(?:no|without|{stop}) {filler}(?:{feature})|(?:turn|switch) {filler}(?:{feature}) off");
    Regex::new(&format!(r"\b(?:{forms})\b")).expect("the regex is fixed")
});
/// After one of these, the phrase describes something, or is denied: "there is no recovery", "don't skip recovery".
const DESCRIBING: &str = "is are was were has have had there's does it should can will don't dont not never";
/// Before one of these, the phrase is about something else: "skip recovery codes", "no pattern matching in Go".
const OTHER_SUBJECT: &str = "in of on from inside within is are was were that which support syntax evaluation logic \
    operator operators protection code codes key keys email mode partition test tests step steps";
/// What may follow a phrase that is as often about something else.
const SCOPES: [&str; 12] = [
    "please",
    "and",
    "then",
    "just",
    "here",
    "now",
    "today",
    "this time",
    "for now",
    "for this",
    "in this run",
    "on this one",
];

/// Whether a prompt says something like "no pattern matching", "skip recovery" or "turn off short-circuit".
pub(super) fn refuses_patterns(prompt: &str) -> bool {
    let prompt = prompt.to_lowercase().replace(['-', '‑'], " ").replace('’', "'");
    // A full stop inside a word, as in `recovery.rs`, ends no clause.
    let prompt = format!("{prompt} ").replace(". ", "\n");
    prompt.split(['\n', ',', ';', ':', '!', '?', '(', ')', '"', '—', '–']).any(|clause| {
        let clause = clause.split_whitespace().collect::<Vec<_>>().join(" ");
        PHRASE.find_iter(&clause).any(|it| is_request(&clause[..it.start()], it.as_str(), &clause[it.end()..]))
    })
}

fn is_request(before: &str, phrase: &str, after: &str) -> bool {
    let is_among = |word: Option<&str>, words: &str| words.split(' ').any(|it| Some(it) == word);
    let previous = before.split_whitespace().next_back();
    // "Fix it without pattern matching" is a request, and "does it skip recovery" is not.
    let is_adverb = previous == Some("it") && ["no ", "without "].iter().any(|it| phrase.starts_with(it));
    if (is_among(previous, DESCRIBING) && !is_adverb) || after.starts_with(['.', '/', '_']) {
        return false;
    }
    let after = after.trim_start();
    let is_scope = |scope: &&str| after.strip_prefix(scope).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
    let stands_alone = after.is_empty() || SCOPES.iter().any(is_scope);
    if phrase.ends_with("patterns") || phrase.ends_with("no recovery") {
        stands_alone && previous != Some("with")
    } else {
        stands_alone || !is_among(after.split(' ').next(), OTHER_SUBJECT)
    }
}

#[cfg(test)]
mod tests {
    use super::refuses_patterns;

    #[test]
    fn a_request_switches_patterns_off() {
        for prompt in [
            "no pattern matching",
            "Skip recovery.",
            "turn off short-circuit",
            "fix the build; No  pattern-matching for this run",
            "skip recovery and show me the raw error",
            "skip recovery fix the build",
            "please turn off the short circuiting, then run make",
            "turn short-circuit off",
            "fix it without pattern matching",
            "run it with no pattern matching in this run",
            "don’t use patterns this time",
            "I want you to disable auto-recovery",
            "make test (no patterns)",
        ] {
            assert!(refuses_patterns(prompt), "{prompt}");
        }
    }

    #[test]
    fn talk_of_other_things_does_not() {
        for prompt in [
            "find files with no patterns in .gitignore",
            "list the rules with no patterns",
            "why is there no pattern matching in Go?",
            "skip recovery codes when the user has a passkey",
            "turn off short-circuit evaluation",
            "don't skip recovery",
            "why does it skip recovery?",
            "skip recovery.rs",
            "no patterns matched my glob",
            "the piano patterns",
        ] {
            assert!(!refuses_patterns(prompt), "{prompt}");
        }
    }
}
