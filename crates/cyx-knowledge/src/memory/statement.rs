//! Reads a sentence well enough to tell a repeat, and what it affirms from what it negates.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use super::words::{Word, words};
use crate::store::{Kind, Memory};
use cyx_core::text::{terms, weight};

pub(super) const NEGATIONS: &str =
    "never|not|no longer|no|cannot|dont|[a-z]+n['’]t|avoid|stop|stopped|skip|instead of|rather than";
/// A subject has only one object under each of these.
const SINGLE_VALUED: &str = "is named|is called|is set to|is pinned to|is hosted (?:on|at|in)|is deployed (?:to|on)|\
    listens on|runs on|lives (?:in|at|on)|defaults to|points (?:to|at)";
/// Two wordings of one fact may differ in these.
const FILLERS: &str = "a an the this our my we i is are be it its please always project repo app currently";
/// A sentence with one of these more says something else.
const QUALIFIERS: &str = "only used was were until before after except unless if when while without old legacy previously \
    formerly sometimes rarely some from to on off than will may might should";
/// Stems that mean the same in a rule. Those that mean nothing become `thing`.
const SYNONYMS: [(&str, &str); 12] = [
    ("modifi", "edit"),
    ("chang", "edit"),
    ("touch", "edit"),
    ("alter", "edit"),
    ("remov", "delet"),
    ("prefer", "use"),
    ("execut", "run"),
    ("folder", "file"),
    ("directori", "file"),
    ("anyth", "thing"),
    ("ever", "thing"),
    ("sure", "thing"),
];

pub(super) fn caseless_regex(source: &str) -> Regex {
    Regex::new(&format!("(?i){source}")).expect("a test compiles these")
}

/// A text's terms: "use pnpm, not npm" affirms `pnpm` and negates `npm`.
pub(crate) struct Statement {
    affirmed: BTreeSet<String>,
    negated: BTreeSet<String>,
    /// All of its words but the fillers, in order.
    wording: Vec<String>,
}

pub(super) fn clauses(text: &str) -> impl Iterator<Item = &str> {
    static BREAK: LazyLock<Regex> = LazyLock::new(|| caseless_regex(r"[,;:.!](?: |$)| but | [-–—] "));
    BREAK.split(text)
}

fn key_terms(text: &str) -> impl Iterator<Item = String> + use<> {
    let plain =
        |term: String| SYNONYMS.iter().find(|(word, _)| *word == term).map_or(term, |(_, plain)| (*plain).into());
    terms(text).into_iter().map(plain).filter(|term| weight(term) == 1.0)
}

pub(super) static NEGATION: LazyLock<Regex> =
    LazyLock::new(|| caseless_regex(&format!(r"(?-u:\b)(?:{NEGATIONS})(?-u:\b)")));

fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

/// A word with a digit or a sign in it, such as `10.0.0.1` or `C++`, is kept whole.
fn wording(text: &str) -> Vec<String> {
    // The letter in "service A" is no article.
    let text = format!("{} ", NEGATION.replace_all(text, "not")).replace(" A ", " A_ ").to_lowercase();
    let words = text
        .split(' ')
        .map(|word| word.trim_matches(cyx_core::failure::WORD_PUNCTUATION))
        .filter(|word| !word.is_empty());
    let stem = |word: &str| {
        let is_plain = word.chars().all(char::is_alphabetic) && !is_listed(QUALIFIERS, word);
        terms(word).pop().filter(|_| is_plain).unwrap_or_else(|| word.to_owned())
    };
    words.filter(|word| !is_listed(FILLERS, word)).map(stem).collect()
}

impl Statement {
    pub(crate) fn of(text: &str) -> Self {
        // "Never push without testing" is "always test before pushing".
        static SECOND_NEGATION: LazyLock<Regex> = LazyLock::new(|| caseless_regex(" (?:without|unless|until) "));
        let mut affirmed = BTreeSet::new();
        let mut negated = BTreeSet::new();
        for clause in clauses(text) {
            let clause = match () {
                () if NEGATION.is_match(clause) => clause.into(),
                () if clause.to_lowercase().contains("prefer") => clause.replace(" over ", " not "),
                () => clause.replace(" without ", " not "),
            };
            let parts: Vec<_> = NEGATION.splitn(&clause, 2).collect();
            affirmed.extend(key_terms(parts[0]));
            for rest in parts.iter().skip(1) {
                let side = if SECOND_NEGATION.is_match(rest) { &mut affirmed } else { &mut negated };
                side.extend(key_terms(&NEGATION.replace_all(&SECOND_NEGATION.replace(rest, " "), " ")));
            }
        }
        Self { affirmed, negated, wording: wording(text) }
    }

    pub(crate) fn terms(&self) -> impl Iterator<Item = &String> {
        self.affirmed.iter().chain(&self.negated)
    }

    /// The other says the same words in the same order, with at most one more in four, and none that qualifies them.
    pub(crate) fn is_repeated_by(&self, other: &Self) -> bool {
        let mut own = self.wording.iter().peekable();
        let mut extra = Vec::new();
        for word in &other.wording {
            if own.next_if_eq(&word).is_some() {
                continue;
            }
            // "Audit logs" are not "logs", so only grammar may come in between.
            let narrows = |it: &Word| it.is("scope") || (own.len() > 0 && !it.is("grammar") && !it.is("change"));
            if words(word).iter().any(narrows) {
                return false;
            }
            extra.push(word);
        }
        let is_harmless =
            |word: &&String| *word != "not" && !is_listed(QUALIFIERS, word) && word.chars().all(char::is_alphabetic);
        own.next().is_none()
            && extra.len() * 4 <= other.wording.len()
            && extra.iter().all(is_harmless)
            && !self.wording.is_empty()
    }

    /// A text repeats this, or does so in its first clause and then adds to it.
    pub(crate) fn is_covered_by(&self, text: &str) -> bool {
        let whole = Self::of(text);
        let first = Self::of(clauses(text).next().unwrap_or(text));
        let mut rest = whole.wording.iter().skip(first.wording.len());
        self.is_repeated_by(&whole)
            || (self.is_repeated_by(&first)
                && !rest.any(|word| word == "not" || word == "but" || is_listed(QUALIFIERS, word)))
    }

    /// It affirms one thing and negates another.
    pub(super) fn is_choice(&self) -> bool {
        !self.affirmed.is_empty() && !self.negated.is_empty()
    }

    /// It affirms what the source negates, or only negates what the source affirms.
    pub(super) fn distorts(&self, source: &Self) -> bool {
        let is_lifted = |term: &String| !source.affirmed.contains(term) && !self.negated.contains(term);
        self.affirmed.intersection(&source.negated).any(is_lifted)
            || (self.clashes_with(source) && self.affirmed.is_disjoint(&source.affirmed))
    }

    pub(crate) fn clashes_with(&self, other: &Self) -> bool {
        let is_negated_by = |one: &Self, other: &Self| {
            one.affirmed.iter().any(|term| {
                other.negated.contains(term) && !one.negated.contains(term) && !other.affirmed.contains(term)
            })
        };
        is_negated_by(self, other) || is_negated_by(other, self)
    }

    /// The same terms, with some of them on the other side.
    pub(crate) fn reverses(&self, other: &Self) -> bool {
        let says = |it: &Self, word: &str| it.wording.iter().any(|own| own == word);
        let is_other_occasion =
            [(self, other), (other, self)].iter().any(|(one, other)| says(one, "before") && says(other, "after"));
        !is_other_occasion
            && self.clashes_with(other)
            && self.terms().collect::<BTreeSet<_>>() == other.terms().collect()
    }
}

/// Fills in the subject, predicate and object of a fact that is one plain sentence.
pub(crate) fn parse(memory: &mut Memory) {
    static SENTENCE: LazyLock<Regex> = LazyLock::new(|| {
        caseless_regex(&format!(
            r"^(?:the |our |my )?(.{{1,60}}?) (?:now |currently )?({SINGLE_VALUED}|is at|is|are|uses?) ([^;]{{1,120}}?)[.!]?$"
        ))
    });
    let text = memory.text.replace(" is now ", " is ");
    if let Some((_, parts)) = SENTENCE.captures(&text).map(|found| found.extract::<3>()) {
        [memory.subject, memory.predicate, memory.object] = parts.map(|part| Some(part.to_owned()));
    }
}

/// Whether a model has given both facts one subject and one predicate, with two objects. Its word is not taken for
/// a predicate such as "is" or "uses", which holds of many things at once.
pub(super) fn has_another_object(new: &Memory, old: &Memory) -> bool {
    let parts = |memory: &Memory| {
        let [subject, predicate, object] = [&memory.subject, &memory.predicate, &memory.object].map(Option::as_deref);
        Some([wording(subject?), wording(predicate?), wording(object?)])
    };
    let (Some([subject, predicate, object]), Some(before)) = (parts(new), parts(old)) else { return false };
    let is_loose = |word: &Word| word.is("grammar") || word.is("many") || word.term == "use";
    let takes_one = !words(new.predicate.as_deref().unwrap_or_default()).iter().all(is_loose);
    takes_one && subject == before[0] && predicate == before[1] && object != before[2]
}

pub fn guess_kind(text: &str) -> Kind {
    static KEYWORDS: LazyLock<[(Kind, Regex); 5]> = LazyLock::new(|| {
        [
            (Kind::ErrorSolution, "fails?|errors?|fix(?:ed|es)?|workaround|crash(?:es)?"),
            (Kind::Decision, "decided|chose|decision|agreed"),
            (Kind::Preference, "prefers?|i like|i want|always|never|don['’]t"),
            (Kind::Progress, "todo|in progress|finished|next step|working on"),
            (Kind::Setup, "install|port|set ?up|env|version|run with|deploy|build"),
        ]
        .map(|(kind, words)| (kind, caseless_regex(&format!(r"(?-u:\b)(?:{words})(?-u:\b)"))))
    });
    KEYWORDS.iter().find(|(_, keywords)| keywords.is_match(text)).map_or(Kind::Architecture, |(kind, _)| *kind)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fact_that_says_something_else_in_the_same_words_is_no_repeat() {
        let pairs = [
            ("The project uses pnpm for packages", "We use PNPM for packages.", true),
            ("Reports are rendered by tamarind", "Reports are rendered by tamarind, a worker in Go", true),
            ("Logs are kept for 30 days", "Audit logs are kept for 30 days", false),
            ("Deploys can run on Fridays", "Deploys cannot run on Fridays", false),
            ("The API is at 10.0.0.1", "The API is at 10.0.1.1", false),
            ("Run migrations before deploying", "Run migrations after deploying", false),
            ("Staging syncs from production", "Production syncs from staging", false),
            ("The backend is written in C++", "The backend is written in C#", false),
            ("We deploy from the main branch", "We used to deploy from the main branch", false),
            ("Billing tests need Docker", "Billing tests need Docker, but only on macOS", false),
        ];
        for (one, other, is_covered) in pairs {
            assert_eq!(Statement::of(one).is_covered_by(other), is_covered, "{one} / {other}");
        }
    }
}
