//! Whether two facts cannot both hold. Losing a true fact is worse than keeping a stale one, so doubt means no.

use std::collections::BTreeSet;

use super::Similarity;
use super::statement::{NEGATION, Statement, clauses};
use super::words::{Category, Word, words};

/// How close in meaning two facts must be without their values. Two properties of one thing score up to about 0.76.
const SAME_MEANING: f32 = 0.78;
/// A longer fact says several things, of which some may still hold.
const MAX_WORDS: usize = 60;
const COPULAS: [&str; 2] = ["is", "are"];
const DEFINITE: [&str; 3] = ["the", "our", "my"];
const ADJECTIVE_ENDINGS: [&str; 14] =
    ["ed", "ing", "ble", "al", "ive", "ous", "ful", "less", "ic", "ant", "ent", "ary", "ly", "ish"];

/// What sort of value a word is. Only two of one sort can rule each other out.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    /// With what its unit measures.
    Number(Option<usize>),
    Clock,
    Path,
    Host,
    Member(&'static Category),
    Capitalized,
    /// Such as `quince` in "the database is quince".
    Name,
}

struct Part {
    word: Word,
    sort: Option<Sort>,
    /// The word before it, but for articles and words of change.
    after: String,
}

impl Part {
    /// At the start, "builds" and "deploys" are things.
    fn is_linking(&self) -> bool {
        self.word.is("linking") && !self.after.is_empty()
    }
}

/// A fact, as the values that it gives and the words that say of what.
pub(super) struct Claim<'a> {
    text: &'a str,
    words: Vec<Word>,
    /// Without grammar, units and words of change.
    parts: Vec<Part>,
    is_negated: bool,
}

fn is_adjective(word: &Word) -> bool {
    let last = word.text.rsplit('-').next().unwrap_or_default();
    words(last).iter().any(|it| it.is("adjective")) || ADJECTIVE_ENDINGS.iter().any(|end| last.ends_with(end))
}

/// None for a word that says which thing is meant, as in "Redis runs on port 6379" or "issue 12 is fixed".
fn sort_of(words: &[Word], at: usize) -> Option<Sort> {
    let word = &words[at];
    let before = at.checked_sub(1).map(|at| &words[at]);
    let next = words.get(at + 1);
    let is_number = word.text.trim_start_matches(['v', '$', '€', '£']).starts_with(|it: char| it.is_ascii_digit());
    let leading: Vec<_> = words[..at].iter().filter(|it| !it.is_any(&DEFINITE)).collect();
    let is_verb = |word: &Word| word.is_any(&["is", "are", "has", "have"]) || word.is("linking");
    let precedes_verb = !leading.iter().skip(1).any(|it| is_verb(it)) && words[at + 1..].iter().any(is_verb);
    let is_first = leading.len() <= usize::from(is_number) && !leading.iter().any(|it| it.is("grammar"));
    let is_subject = is_first || precedes_verb;
    // "Alice is the owner" is "the owner is Alice".
    let is_inverted = matches!(&words[at + 1..], [verb, article, .., role]
        if verb.is_any(&COPULAS) && article.is_any(&DEFINITE) && role.is("attribute"));
    let follows_copula = before.is_some_and(|it| it.is_any(&COPULAS));
    let is_dotted = word.text.contains('.');
    match word.category() {
        _ if is_subject && !is_inverted && !(is_number && at == 0) => None,
        _ if !is_number && before.is_some_and(|it| it.is_any(&["for", "of", "against"])) => None,
        _ if before.is_some_and(|it| it.is("naming")) => Some(Sort::Name),
        // Elsewhere these are a preposition and a verb.
        _ if word.text == "on" && !(follows_copula && next.is_none_or(|it| it.is_any(&["by", "in", "for"]))) => None,
        _ if word.text == "go" && !word.is_capitalized => None,
        Some(category) => Some(Sort::Member(category)),
        None if word.text.contains("://") => Some(Sort::Host),
        None if word.text.contains('/') => Some(Sort::Path),
        None if is_number && word.text.matches('.').count() == 3 => Some(Sort::Host),
        None if is_number && before.is_some_and(|it| it.is("label")) => None,
        None if is_number
            && at > 1
            && words[at - 2].text == "in"
            && next.is_none()
            && !words[at - 1].is("attribute") =>
        {
            None
        }
        None if is_number && (word.text.contains(':') || word.text.ends_with('m')) => Some(Sort::Clock),
        None if is_number => Some(Sort::Number(next.and_then(Word::unit))),
        None if is_dotted => Some(Sort::Host),
        None if word.is("grammar") || (is_adjective(word) && (!word.is_capitalized || word.is_literal())) => None,
        None if word.is_capitalized => Some(Sort::Capitalized),
        None => (next.is_none() && (follows_copula || word.is_literal())).then_some(Sort::Name),
    }
}

impl<'a> Claim<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let all = words(text);
        let mut plain = words(&NEGATION.replace_all(text, " "));
        plain.retain(|word| !word.is("change"));
        plain.truncate(MAX_WORDS);
        let mut parts = Vec::<Part>::new();
        for (at, word) in plain.iter().enumerate() {
            let sort = sort_of(&plain, at);
            let is_unit =
                word.unit().is_some() && at > 0 && matches!(sort_of(&plain, at - 1), Some(Sort::Number(Some(_))));
            match parts.last_mut() {
                Some(number) if is_unit => number.word.term += &word.term,
                _ if word.is("grammar") && sort.is_none() => {}
                _ => {
                    let after = plain[..at].iter().rfind(|it| !it.is_any(&DEFINITE)).map(|it| it.text.clone());
                    parts.push(Part { word: word.clone(), sort, after: after.unwrap_or_default() });
                }
            }
        }
        Self { text, words: all, parts, is_negated: NEGATION.is_match(text) }
    }

    fn has(&self, list: &str) -> bool {
        self.words.iter().any(|word| word.is(list))
    }

    fn says(&self, words: &[&str]) -> bool {
        self.words.iter().any(|word| word.is_any(words))
    }

    fn terms(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().map(|part| part.word.term.as_str())
    }

    /// Its parts that the other lacks.
    fn beyond(&self, other: &Self) -> impl Iterator<Item = &Part> {
        let known: BTreeSet<_> = other.terms().map(String::from).collect();
        self.parts.iter().filter(move |part| !known.contains(&part.word.term))
    }

    /// One clause that lists nothing, so that nothing else is lost with it.
    fn is_simple(&self) -> bool {
        clauses(self.text).filter(|it| !it.trim().is_empty()).count() == 1 && !self.says(&["and", "or", "because"])
    }

    /// They share a word or a sort of value, as a fact and its correction do.
    pub(super) fn is_related_to(&self, other: &Self) -> bool {
        let is_like = |one: &Part, other: &Part| {
            (one.word.term == other.word.term && !one.word.is("linking"))
                || (one.sort == other.sort && matches!(one.sort, Some(Sort::Member(_) | Sort::Number(_))))
        };
        self.parts.iter().any(|one| other.parts.iter().any(|other| is_like(one, other)))
    }

    pub(super) fn contradicts(&self, old: &Self, similarity: Similarity<'_>) -> bool {
        if self.words.len().max(old.words.len()) > MAX_WORDS {
            return false;
        }
        let is_history = old.has("past") || (self.has("past") && !self.has("change"));
        let gives_another_value = || !self.is_negated && !old.is_negated && self.gives_another_value(old, similarity);
        let is_only_planned = self.has("tentative") != old.has("tentative");
        !is_history
            && !is_only_planned
            && !self.has("addition")
            && (self.denies(old) || self.switches_from(old) || gives_another_value())
    }

    /// "We no longer use Redis" denies "We use Redis for caching".
    fn denies(&self, old: &Self) -> bool {
        let [own, before] = [self, old].map(|it| it.terms().collect::<Vec<_>>());
        let only_adds_purpose = || {
            let purpose = old.parts.get(own.len()).is_some_and(|part| ["for", "as"].contains(&part.after.as_str()));
            self.is_negated && own.len() > 1 && before.starts_with(&own) && purpose && old.is_simple()
        };
        let [own_sides, sides_before] = [self, old].map(|it| Statement::of(it.text));
        let swaps_choice = own_sides.is_choice() && sides_before.is_choice() && own_sides.reverses(&sides_before);
        (self.is_negated != old.is_negated && (own == before || only_adds_purpose()))
            || (swaps_choice && self.words.len().abs_diff(old.words.len()) <= 2)
    }

    /// The value that "from X to Y", "replaced X with Y" or "Y instead of X" gives up, and the one that it takes.
    fn switch(&self) -> Option<[&Word; 2]> {
        let words: Vec<_> = self.words.iter().filter(|it| !it.is("grammar") || it.is_any(&["to", "by"])).collect();
        (1..words.len())
            .find_map(|at| {
                let before = words[..at].iter().rfind(|it| !it.is("past"))?;
                match (words[at].text.as_str(), &words[at + 1..]) {
                    ("from", [old, to, new, ..]) if to.text == "to" && self.has("change") => Some([*old, *new]),
                    ("replaced", [by, new, ..]) if by.text == "by" => Some([*before, *new]),
                    ("instead" | "not" | "replaces" | "replaced", [old]) => Some([*old, *before]),
                    _ => None,
                }
            })
            .or(match words[..] {
                [verb, old, new, ..] if verb.text == "replaced" => Some([old, new]),
                _ => None,
            })
    }

    /// Both must be about the same: moving the docs off S3 says nothing of the backups.
    fn switches_from(&self, old: &Self) -> bool {
        let Some([dropped, taken]) = self.switch() else { return false };
        let nouns = dropped.category().map(|it| it.nouns.as_slice()).unwrap_or_default();
        let is_aside = |part: &Part| {
            let word = &part.word;
            word.term == taken.term || word.text == "from" || word.is("linking") || nouns.contains(&word.term)
        };
        let is_value = |part: &Part| part.word.term == dropped.term && !part.after.is_empty();
        let names_only_its_role = old.parts.len() == 2 && old.parts[0].word.is("attribute");
        let is_swap = dropped.category() == taken.category() || self.has("change");
        is_swap
            && old.parts.iter().any(is_value)
            && !old.is_negated
            && old.is_simple()
            && !old.terms().any(|term| term == taken.term)
            && self.beyond(old).all(is_aside)
            && (old.beyond(self).all(is_aside) || names_only_its_role)
    }

    fn gives_another_value(&self, old: &Self, similarity: Similarity<'_>) -> bool {
        let split = |one, other| Self::beyond(one, other).partition::<Vec<_>, _>(|part| part.sort.is_some());
        let (values, mut rest) = split(self, old);
        let (old_values, mut old_rest) = split(old, self);
        let is_change = self.has("change");
        let are_rivals = |new: &Part, before: &Part| match (new.sort, before.sort) {
            (Some(Sort::Member(_)), Some(Sort::Capitalized)) | (Some(Sort::Capitalized), Some(Sort::Member(_))) => {
                is_change && new.after == before.after && !self.only_uses()
            }
            (sort, old_sort) => sort == old_sort && self.takes_one(new, is_change) && old.takes_one(before, is_change),
        };
        let all_have_rivals = values.iter().all(|new| old_values.iter().any(|before| are_rivals(new, before)))
            && old_values.iter().all(|before| values.iter().any(|new| are_rivals(new, before)));
        // Of two values that stand apart, one may say which case is meant: "3 seats cost $20".
        let stand_apart = values.windows(2).any(|pair| pair[1].after != pair[0].word.text);
        let takes_many = [self, old].iter().any(|it| it.takes_many());
        if values.is_empty() || !all_have_rivals || stand_apart || takes_many {
            return false;
        }
        let names_the_sort = |word: &Word| {
            values.iter().any(|value| matches!(value.sort, Some(Sort::Member(it)) if it.nouns.contains(&word.term)))
        };
        // Where both have a verb of their own, it may be what tells them apart: built on one, and deployed to another.
        let differs_in_verb = self.has_same_shape(old) && !rest.is_empty() && !is_change;
        let are_both_reworded = !rest.is_empty() && !old_rest.is_empty();
        for rest in [&mut rest, &mut old_rest] {
            rest.retain(|part| !part.is_linking() && !names_the_sort(&part.word));
        }
        match (&rest[..], &old_rest[..]) {
            ([], []) => !differs_in_verb,
            ([only], []) | ([], [only]) if only.word.is_any(&["port", "version", "size", "count", "length"]) => {
                matches!(values[0].sort, Some(Sort::Number(_)))
            }
            // A word more, with none in its place, may name a part of the thing: "the database index is 5 GB".
            _ => are_both_reworded && self.means_the_same(old, [&rest, &old_rest], similarity),
        }
    }

    fn has_same_shape(&self, other: &Self) -> bool {
        let shares_place = |(one, other): (&Part, &Part)| one.sort == other.sort && one.after == other.after;
        self.parts.len() == other.parts.len() && self.parts.iter().zip(&other.parts).all(shares_place)
    }

    /// It tells of one among others: "there is a table called users", "the SDK supports Go".
    fn takes_many(&self) -> bool {
        let is_indefinite =
            |pair: &[Word]| pair[0].is_any(&["is", "has", "have", "had"]) && pair[1].is_any(&["a", "an"]);
        // The first word is the subject: "Imports take 5 minutes".
        let mut verbs = self.parts.iter().filter(|part| !part.after.is_empty());
        let is_many = |part: &Part| {
            part.word.is("many") || part.word.text == "tested" || (part.after == "we" && part.word.text == "test")
        };
        let has_attribute = self.parts.iter().any(|part| part.sort.is_none() && part.word.is("attribute"));
        self.words.windows(2).any(is_indefinite) || (verbs.any(is_many) && !(has_attribute && self.says(&COPULAS)))
    }

    /// One may use Postgres and MongoDB both, though hardly for the same thing.
    fn only_uses(&self) -> bool {
        self.says(&["use", "uses", "using", "has", "have"]) && !self.says(&["for", "as"])
    }

    /// Whether the place of this value has room for only one.
    fn takes_one(&self, value: &Part, is_change: bool) -> bool {
        let after = value.after.as_str();
        let is_stated = COPULAS.contains(&after) || after.is_empty();
        let is_attribute = is_stated && self.parts.iter().any(|part| part.sort.is_none() && part.word.is("attribute"));
        let is_place = self.says(&["lives", "hosted", "listens", "defaults", "points", "set", "pinned", "located"]);
        let is_named = self.has("naming");
        match value.sort {
            // A surname goes with the name before it.
            Some(Sort::Capitalized) if self.parts.iter().any(|it| it.sort == value.sort && it.word.text == after) => {
                true
            }
            Some(Sort::Number(_)) if after == "port" => !self.says(&["allows", "opens", "forwards", "maps"]),
            Some(Sort::Number(_) | Sort::Clock) => true,
            Some(Sort::Member(category)) if category.is_state => is_change || is_stated,
            Some(Sort::Member(_)) => {
                let is_object = !is_stated && !words(after).iter().any(|it| it.is("grammar"));
                is_change || if is_object { self.says(&["for", "as"]) } else { !self.says(&["has", "have", "there"]) }
            }
            Some(Sort::Path | Sort::Host) => is_change || is_place || self.says(&COPULAS),
            _ => is_named || is_attribute || is_place || (is_change && !self.only_uses()),
        }
    }

    fn without_values(&self) -> String {
        let is_value = |word: &Word| self.parts.iter().any(|part| part.sort.is_some() && part.word.text == word.text);
        let rest = self.words.iter().filter(|word| !is_value(word) && word.unit().is_none());
        rest.map(|word| word.text.replace('_', " ")).collect::<Vec<_>>().join(" ")
    }

    /// The search model finds all facts on one subject close, so it is asked only where they differ in how they put
    /// it, and not in their subject, their scope or what they count.
    fn means_the_same(&self, old: &Self, rests: [&[&Part]; 2], similarity: Similarity<'_>) -> bool {
        let tells_apart = |part: &&Part| {
            let word = &part.word;
            let is_name = word.is_literal() || word.is_capitalized || word.category().is_some();
            is_name || word.is("scope") || ["for", "of", "in", "on", "per"].contains(&part.after.as_str())
        };
        let is_noun = |claim: &Self, part: &Part| {
            let ends_subject = |pair: &[Word]| pair[0].text == part.word.text && pair[1].is_any(&COPULAS);
            part.after.starts_with(|it: char| it.is_ascii_digit()) || claim.words.windows(2).any(ends_subject)
        };
        let swaps_a_noun =
            [self, old].iter().zip(rests).all(|(claim, rest)| rest.iter().any(|part| is_noun(claim, part)));
        let shares_subject =
            |one: &Self, other: &Self| one.terms().next().is_some_and(|it| other.terms().any(|term| term == it));
        shares_subject(self, old)
            && shares_subject(old, self)
            && !swaps_a_noun
            && !rests.iter().any(|rest| rest.iter().any(tells_apart))
            && similarity(&self.without_values(), &old.without_values()) >= SAME_MEANING
    }
}
