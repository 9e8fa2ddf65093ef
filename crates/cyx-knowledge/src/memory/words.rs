//! A sentence as words, and what `tables/memory.tsv` knows of each.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use cyx_core::failure::WORD_PUNCTUATION;
use cyx_core::tables::rows;
use cyx_core::text::terms;

/// These are looked up as they are written, since "moved" tells of a change and "move" does not.
const UNSTEMMED: [&str; 7] = ["grammar", "naming", "change", "addition", "tentative", "past", "adjective"];

/// Values of which one rules out the others, such as Postgres and MySQL.
#[derive(PartialEq)]
pub(super) struct Category {
    members: Vec<&'static str>,
    /// The terms that say what they are values of, such as `database`.
    pub nouns: Vec<String>,
    /// They rule each other out only as what a thing *is*.
    pub is_state: bool,
}

impl Category {
    /// The names by which a fact that this one rules out can be found.
    pub(super) fn rivals(&self) -> impl Iterator<Item = &'static str> {
        self.members.iter().copied().filter(|_| !self.is_state)
    }
}

#[derive(Default)]
struct Vocabulary {
    lists: HashMap<&'static str, HashSet<String>>,
    /// By stem.
    synonyms: HashMap<String, &'static str>,
    categories: Vec<Category>,
    units: Vec<Vec<String>>,
    numbers: Vec<&'static str>,
    /// The entries of two words.
    pairs: HashSet<&'static str>,
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let mut all = Vocabulary::default();
    let table: Vec<Vec<_>> =
        rows(include_str!("../../tables/memory.tsv")).map(|row| row.split('\t').collect()).collect();
    for row in table.iter().filter(|row| row[0] == "same") {
        let first = row[1].split(' ').next().unwrap_or_default();
        all.synonyms.extend(row[1].split(' ').map(|word| (stem(word), first)));
    }
    for row in &table {
        let words = row[1].split(' ');
        all.pairs.extend(words.clone().filter(|word| word.contains('_')));
        match row[0] {
            "same" => {}
            "numbers" => all.numbers = words.collect(),
            "units" => all.units.push(words.map(stem).collect()),
            "rivals" | "states" => {
                let nouns = row.get(2).into_iter().flat_map(|it| it.split(' ')).map(|noun| all.term(noun)).collect();
                all.categories.push(Category { members: words.collect(), nouns, is_state: row[0] == "states" });
            }
            name if UNSTEMMED.contains(&name) => _ = all.lists.insert(name, words.map(String::from).collect()),
            name => _ = all.lists.insert(name, words.map(|word| all.term(word)).collect()),
        }
    }
    all
});

impl Vocabulary {
    fn term(&self, word: &str) -> String {
        let own = stem(word);
        self.synonyms.get(&own).map_or(own, |first| stem(first))
    }
}

/// A word with a digit or a sign in it, such as `10.0.0.1` or `C++`, is kept whole.
fn stem(word: &str) -> String {
    let is_plain = word.chars().all(char::is_alphabetic);
    is_plain.then(|| terms(word).pop()).flatten().unwrap_or_else(|| word.to_owned())
}

#[derive(Clone)]
pub(super) struct Word {
    /// In lower case.
    pub text: String,
    /// The same for its other forms and its synonyms.
    pub term: String,
    pub is_capitalized: bool,
}

impl Word {
    fn new(text: String, is_capitalized: bool) -> Self {
        let text = VOCABULARY.numbers.iter().position(|name| *name == text).map_or(text, |number| number.to_string());
        Self { term: VOCABULARY.term(text.trim_end_matches("'s").trim_end_matches('/')), text, is_capitalized }
    }

    pub(super) fn is(&self, list: &str) -> bool {
        VOCABULARY.lists[list].contains(if UNSTEMMED.contains(&list) { &self.text } else { &self.term })
    }

    pub(super) fn is_any(&self, words: &[&str]) -> bool {
        words.contains(&self.text.as_str())
    }

    /// A number, a path, an option or the like.
    pub(super) fn is_literal(&self) -> bool {
        !self.text.chars().all(|it| it.is_alphabetic() || it == '\'')
    }

    pub(super) fn category(&self) -> Option<&'static Category> {
        let usual = VOCABULARY.synonyms.get(&stem(&self.text));
        let has = |category: &&Category| category.members.iter().any(|it| *it == self.text || Some(it) == usual);
        VOCABULARY.categories.iter().find(has)
    }

    /// The same number for all units of time, say.
    pub(super) fn unit(&self) -> Option<usize> {
        VOCABULARY.units.iter().position(|units| units.contains(&stem(&self.text)))
    }
}

/// Without `#tags`. `30s` is two words, and `GitHub Actions` one.
pub(super) fn words(text: &str) -> Vec<Word> {
    let mut words = Vec::<Word>::new();
    for written in text.replace('’', "'").split_whitespace().filter(|word| !word.starts_with('#')) {
        let written = written.trim_matches(|it| WORD_PUNCTUATION.contains(&it) || "?“”".contains(it));
        let lower = written.to_lowercase();
        let (number, unit) = lower.split_at(lower.find(|it: char| !it.is_ascii_digit() && it != '.').unwrap_or(0));
        let unit = Word::new(unit.into(), false);
        let pair = words.last().map(|last| format!("{}_{lower}", last.text));
        match (words.last_mut(), pair.filter(|pair| VOCABULARY.pairs.contains(pair.as_str()))) {
            _ if lower.is_empty() => {}
            (Some(last), Some(pair)) => *last = Word::new(pair, last.is_capitalized),
            _ if !number.is_empty() && unit.unit().is_some() => words.extend([Word::new(number.into(), false), unit]),
            // The letter in "service A" is no article.
            (Some(_), _) if written == "A" => words.push(Word::new("a_".into(), true)),
            _ => words.push(Word::new(lower, written.starts_with(char::is_uppercase))),
        }
    }
    words
}
