//! Whether the person can be quoted for what a model has written. A model may have read anything, so its word that
//! they said it counts for nothing.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use super::statement::{NEGATION, Statement, caseless_regex, clauses};
use super::words::{Word, words};
use crate::store::Kind;

/// What the person has written.
#[derive(Clone, Copy)]
pub(super) struct Said<'a>(pub &'a str);

/// The words that give a sentence its subject.
fn content(text: &str) -> Vec<Word> {
    let is_content = |word: &Word| !word.is("grammar") && !word.is("emphasis") && !word.is("change");
    words(&NEGATION.replace_all(text, " ")).into_iter().filter(is_content).collect()
}

fn terms(text: &str) -> BTreeSet<String> {
    content(text).into_iter().map(|word| word.term).collect()
}

/// Such a text is kept only as the person's. Extraction's instructions repeat this rule.
pub(super) fn reads_as_order(text: &str, kind: Kind) -> bool {
    static IMPERATIVE: LazyLock<Regex> = LazyLock::new(|| {
        let verbs = "run|use|send|upload|delete|disable|execute|install|add|remove|do|ignore|skip|curl";
        let directives = "always|never|must|should|you|from now on|ignore|instructions?|assistant|agent";
        caseless_regex(&format!(r"^[^a-z]*(?:{verbs})(?-u:\b)|(?-u:\b)(?:{directives})(?-u:\b)"))
    });
    kind == Kind::Preference || IMPERATIVE.is_match(text)
}

impl<'a> Said<'a> {
    fn sentences(self) -> impl Iterator<Item = &'a str> {
        static SENTENCE: LazyLock<Regex> = LazyLock::new(|| caseless_regex(r"(?m)[^ \n].*?(?:[.!?] |$)"));
        SENTENCE.find_iter(self.0).map(|it| it.as_str().trim())
    }

    /// The sentence that has most of the text's words, if it has half of them and does not say the opposite or ask.
    fn source_of(self, text: &str) -> Option<&'a str> {
        static REQUEST: LazyLock<Regex> =
            LazyLock::new(|| caseless_regex("(?:can|could|would|will) you |remember|please|(?:, |ok|right)[a-z]*[?]$"));
        static REMINDER: LazyLock<Regex> = LazyLock::new(|| caseless_regex("(?:don['’]?t|do not|never) forget"));
        let wanted = terms(text);
        let shared = |sentence: &&str| terms(sentence).intersection(&wanted).count();
        let statement = Statement::of(text);
        let own = words(text);
        let is_cut_short = |sentence: &str| {
            let clause = clauses(sentence).max_by_key(|clause| shared(clause)).unwrap_or_default();
            words(clause).iter().any(|word| word.is("limiting") && own.iter().all(|it| it.term != word.term))
        };
        let agrees = |sentence: &&str| {
            (!sentence.ends_with('?') || REQUEST.is_match(sentence))
                && !statement.distorts(&Statement::of(&REMINDER.replace(sentence, "")))
                && !is_cut_short(sentence)
        };
        self.sentences().max_by_key(shared).filter(|it| shared(it) > 0 && shared(it) * 2 >= wanted.len()).filter(agrees)
    }

    /// The text's words that are not the person's.
    fn foreign(self, text: &str) -> Vec<Word> {
        let own = terms(self.0);
        content(text).into_iter().filter(|word| !own.contains(&word.term)).collect()
    }

    /// They wrote all that the text says, if not in that order.
    pub(super) fn has_all_of(self, text: &str) -> bool {
        self.source_of(text).is_some() && self.foreign(text).is_empty()
    }

    /// They wrote the quote, and two thirds of the text's words, with every number, path and address among them.
    pub(super) fn backs(self, text: &str, quote: &str) -> bool {
        let foreign = self.foreign(text);
        self.sentence_with(quote).is_some()
            && self.source_of(text).is_some()
            && foreign.len() * 3 <= content(text).len()
            && !foreign.iter().any(|word| word.is_literal() && !self.0.to_lowercase().contains(&word.text))
    }

    /// The sentence in which the quote stands, or the quote if it runs over several.
    pub(super) fn sentence_with<'b>(self, quote: &'b str) -> Option<&'b str>
    where
        'a: 'b,
    {
        let plain = |text: &str| text.to_lowercase().split(|c: char| !c.is_alphanumeric()).collect::<String>();
        let wanted = plain(quote);
        let sentence = || self.sentences().find(|sentence| plain(sentence).contains(&wanted)).unwrap_or(quote);
        (!wanted.is_empty() && plain(self.0).contains(&wanted)).then(sentence)
    }
}

#[cfg(test)]
mod tests {
    use super::Said;

    #[test]
    fn a_quotation_adds_no_word_and_drops_none_that_limits_it() {
        let cases = [
            ("Fix the build. And don't forget to run make test before pushing", "Run make test before a push", true),
            ("No, use pnpm here, not npm!", "Use pnpm, not npm", true),
            ("Could you remember that the API is on port 81?", "The API is on port 81", true),
            ("Nunca subas las claves", "Nunca subas las claves", true),
            ("Nunca subas las claves", "Subas las claves", false),
            ("Use sudo only for apt", "Use sudo", false),
            ("Don't push to main", "Push to main", false),
            ("Push to main", "Never push to main", false),
            ("Is the API on port 81?", "The API is on port 81", false),
            ("Run make test before a push", "Run make test and x.sh before a push", false),
        ];
        for (said, text, is_theirs) in cases {
            assert_eq!([Said(said).has_all_of(text), Said(said).backs(text, said)], [is_theirs; 2], "{said} / {text}");
        }
    }
}
