//! Reads a sentence well enough to tell a repeat from a contradiction, with no model. Where unsure, it says neither.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::store::{Kind, Memory};
use cyx_core::text::{terms, weight};

pub(super) const NEGATIONS: &str =
    "never|not|no longer|no|cannot|dont|[a-z]+n['’]t|avoid|stop|skip|instead of|rather than";
/// A subject has only one object under each of these.
const SINGLE_VALUED: &str = "is named|is called|is set to|is pinned to|is hosted (?:on|at|in)|is deployed (?:to|on)|\
    listens on|runs on|lives (?:in|at|on)|defaults to|points (?:to|at)";
/// A thing has only one of each of these.
const ATTRIBUTES: &str = "port version name url address host branch database db manager region owner language framework \
    path folder directory default limit timeout lead runner provider server bucket editor shell";
const OPPOSITES: [[&str; 2]; 4] = [["on", "off"], ["enabled", "disabled"], ["true", "false"], ["public", "private"]];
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

static NEGATION: LazyLock<Regex> = LazyLock::new(|| caseless_regex(&format!(r"(?-u:\b)(?:{NEGATIONS})(?-u:\b)")));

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
        let extra: Vec<_> = other.wording.iter().filter(|word| own.next_if_eq(word).is_none()).collect();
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

    pub(crate) fn is_same_rule(&self, other: &Self) -> bool {
        // One more word makes a ban narrower, and so another rule.
        let is_within = |one: &Self, other: &Self| {
            let own = one.affirmed.len();
            let all = other.affirmed.len();
            let affirms_same =
                one.affirmed.is_subset(&other.affirmed) && (own == all || (own >= 2 && own * 3 >= all * 2));
            (affirms_same && own > 0 && (one.negated.is_empty() || one.negated == other.negated))
                || (own == 0 && !one.negated.is_empty() && one.negated == other.negated)
        };
        let shares_both_sides =
            !self.affirmed.is_disjoint(&other.affirmed) && !self.negated.is_disjoint(&other.negated);
        let shared = self.terms().filter(|term| other.terms().any(|it| it == *term)).count();
        let is_close = shares_both_sides && shared * 2 >= self.terms().count().max(other.terms().count());
        !self.clashes_with(other) && (is_within(self, other) || is_within(other, self) || is_close)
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
        self.clashes_with(other) && self.terms().collect::<BTreeSet<_>>() == other.terms().collect()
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

/// With `is_exact`, whoever gave the new fact's predicate has said that it takes one object.
pub(crate) fn contradicts(new: &Memory, old: &Memory, is_exact: bool) -> bool {
    static IS_SINGLE_VALUED: LazyLock<Regex> = LazyLock::new(|| caseless_regex(&format!("^(?:{SINGLE_VALUED})$")));
    static IS_CHANGE: LazyLock<Regex> = LazyLock::new(|| caseless_regex(r" (?:now|instead|these days)(?-u:\b)"));
    let parts = |memory: &Memory| {
        let predicate = memory.predicate.as_ref()?.to_lowercase();
        let predicate = predicate.trim_end_matches(" named").trim_end_matches(" called").to_owned();
        let object: Vec<_> = memory
            .object
            .as_ref()?
            .to_lowercase()
            .split(' ')
            .filter(|word| !is_listed(FILLERS, word))
            .map(String::from)
            .collect();
        Some((wording(memory.subject.as_ref()?), predicate, object))
    };
    let (Some((subject, predicate, object)), Some(before)) = (parts(new), parts(old)) else { return false };
    let without_numbers = |words: &[String]| -> Vec<String> {
        words.iter().filter(|it| !it.trim_start_matches('v').starts_with(char::is_numeric)).cloned().collect()
    };
    // "The database is encrypted" names no other database.
    let is_value = |words: &[String]| {
        without_numbers(words).len() <= 2 && !words.iter().any(|it| it.ends_with("ed") || is_listed(QUALIFIERS, it))
    };
    let is_attribute = subject.last().is_some_and(|last| terms(ATTRIBUTES).contains(last));
    let is_single_valued =
        [new, old].iter().all(|it| it.predicate.as_ref().is_some_and(|it| IS_SINGLE_VALUED.is_match(it)));
    let is_plain =
        is_value(&object) && is_value(&before.2) && (is_single_valued || is_attribute || IS_CHANGE.is_match(&new.text));
    let is_opposite =
        OPPOSITES.iter().any(|pair| [&object, &before.2].iter().all(|it| pair.contains(&it.join(" ").as_str())));
    (&subject, &predicate) == (&before.0, &before.1)
        && object != before.2
        && (is_exact || is_plain || is_opposite || without_numbers(&object) == without_numbers(&before.2))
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
    fn a_rule_is_known_in_other_words_and_not_mistaken_for_its_neighbours() {
        let pairs = [
            ("Always use pnpm, not npm", "Don't use npm; use pnpm", true),
            ("Use pnpm instead of npm", "Prefer pnpm over npm for installs", true),
            ("Never push without running the tests", "Always run tests before pushing", true),
            ("Never edit files in dist", "Do not modify dist", true),
            ("Use pnpm, not npm", "Use npm, not pnpm", false),
            ("Never edit dist", "Never edit vendor", false),
            ("Always ask before committing", "Commit without asking", false),
            ("Always ask before committing", "Don't ask before committing", false),
            ("Run the tests", "Skip the tests", false),
            ("Write tests", "Run tests", false),
            ("Never push to main", "Never force push to main", false),
            ("Run acme plan before acme push", "Run acme lint before acme push", false),
        ];
        for (one, other, is_same) in pairs {
            assert_eq!(Statement::of(one).is_same_rule(&Statement::of(other)), is_same, "{one} / {other}");
        }
    }

    #[test]
    fn a_fact_that_says_something_else_in_the_same_words_is_no_repeat() {
        let pairs = [
            ("The project uses pnpm for packages", "We use PNPM for packages.", true),
            ("Reports are rendered by tamarind", "Reports are rendered by tamarind, a worker in Go", true),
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

    #[test]
    fn only_a_value_that_cannot_hold_beside_another_contradicts_it() {
        let pairs = [
            ("The API listens on port 8080", "The API now listens on port 9090.", true),
            ("The staging database is named marmalade", "Our staging database is quince", true),
            ("We use Node 18", "We use Node 20", true),
            ("The app uses React", "The app uses Redux", false),
            ("The feature flag is on", "The feature flag is off", true),
            ("The app uses S3", "The app uses EC2", false),
            ("The database is Postgres", "The database is encrypted", false),
            ("Alice is on the payments team", "Alice is on vacation", false),
            ("Service A listens on port 80", "Service D listens on port 90", false),
            ("The API is slow", "The API is public", false),
            ("The staging database is quince", "The staging database is emptied every Monday morning", false),
            ("The web port is 80", "The admin port is 81", false),
        ];
        for (old, new, is_contradiction) in pairs {
            let [old, new] = [old, new].map(|text| {
                let mut memory = Memory { text: text.into(), kind: guess_kind(text), ..Memory::default() };
                parse(&mut memory);
                memory
            });
            assert_eq!(contradicts(&new, &old, false), is_contradiction, "{}", new.text);
        }
    }
}
