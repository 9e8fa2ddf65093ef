//! Search terms: a text's words in lower case, stemmed, and without stop words.

use std::collections::HashSet;
use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};

const STOP_WORDS: &str = "a about after again all also always am an and any are as at be been before being but by can cannot \
    could d did didn do does doesn don each every for from had has have here how i if in instead into is isn it its just \
    let ll m may me must my never no not now of on only or our please rather re s shall should so some t than that the \
    their them then there these they this those to us ve was we were what when where which while who why will with won \
    would you your";
/// So common in errors and tasks that sharing one says little.
const COMMON_WORDS: &str = "error err fail failure fatal exception warning unable invalid found find missing command file code \
    status exit use run make get set need want try work project thing way tell show know call name like new one go";
const COMMON_WEIGHT: f32 = 0.45;
const MAX_TERMS: usize = 96;
/// A longer word in ASCII is a hash or encoded data. In Japanese or Chinese it is a clause.
const MAX_TERM_LEN: usize = 48;

/// Each once, in order.
pub fn terms(text: &str) -> Vec<String> {
    let mut seen = HashSet::new();
    let words = text.split(|c: char| !c.is_alphanumeric()).flat_map(split_camel_case);
    words.filter_map(term).filter(|term| seen.insert(term.clone())).take(MAX_TERMS).collect()
}

/// For ranking: with repeats, with each identifier both whole and in its parts, and with pairs of characters for
/// the scripts that put no space between words.
pub fn search_terms(text: &str) -> Vec<String> {
    let mut found = Vec::new();
    for word in text.split(|c: char| !c.is_alphanumeric()) {
        let letters: Vec<_> = word.chars().collect();
        for run in letters.chunk_by(|one, other| is_unspaced(*one) == is_unspaced(*other)) {
            if is_unspaced(run[0]) {
                found.extend(run.windows(2).map(String::from_iter));
                // An ideograph can be a word by itself.
                found.extend(run.iter().filter(|c| run.len() == 1 || is_ideograph(**c)).map(char::to_string));
            } else {
                found.extend(term(&String::from_iter(run)));
                found.extend(identifier_parts(run).iter().filter_map(|part| term(part)));
            }
        }
    }
    found
}

fn term(word: &str) -> Option<String> {
    static STOP_WORD_SET: LazyLock<HashSet<&str>> = LazyLock::new(|| STOP_WORDS.split(' ').collect());
    let word = word.to_lowercase();
    let is_word = !word.is_empty() && (word.len() <= MAX_TERM_LEN || !word.is_ascii());
    (is_word && !STOP_WORD_SET.contains(word.as_str()))
        .then(|| Stemmer::create(Algorithm::English).stem(&word).into_owned())
}

fn is_ideograph(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

/// Also Thai and Lao, kana, and Hangul, which joins particles to its words.
fn is_unspaced(c: char) -> bool {
    is_ideograph(c)
        || matches!(c, '\u{e00}'..='\u{eff}' | '\u{3005}'..='\u{30ff}' | '\u{ac00}'..='\u{d7af}' | '\u{ff66}'..='\u{ff9f}')
}

/// `parse`, `HTTP` and `Header` for `parseHTTPHeader`, and nothing for a word of one part.
fn identifier_parts(word: &[char]) -> Vec<String> {
    let is_lower = |at: usize| word.get(at).is_some_and(|c| c.is_lowercase());
    // One small letter after capitals is a plural, as in `URLs`.
    let is_start =
        |&at: &usize| word[at].is_uppercase() && (is_lower(at - 1) || (is_lower(at + 1) && is_lower(at + 2)));
    let starts: Vec<_> = [0].into_iter().chain((1..word.len()).filter(is_start)).chain([word.len()]).collect();
    let parts = starts.windows(2).map(|pair| &word[pair[0]..pair[1]]);
    parts.filter(|part| (2..word.len()).contains(&part.len())).map(String::from_iter).collect()
}

/// Splits camel case of three or more words, so `ModuleNotFoundError` is split and `GitHub` is not.
fn split_camel_case(word: &str) -> Vec<&str> {
    let is_word_start =
        |&at: &usize| word.as_bytes()[at - 1].is_ascii_lowercase() && word.as_bytes()[at].is_ascii_uppercase();
    let starts: Vec<_> = [0].into_iter().chain((1..word.len()).filter(is_word_start)).chain([word.len()]).collect();
    if starts.len() > 3 { starts.windows(2).map(|pair| &word[pair[0]..pair[1]]).collect() } else { vec![word] }
}

/// How much it says that two texts share this term, up to 1.
pub fn weight(term: &str) -> f32 {
    static COMMON_TERMS: LazyLock<HashSet<String>> = LazyLock::new(|| terms(COMMON_WORDS).into_iter().collect());
    if COMMON_TERMS.contains(term) { COMMON_WEIGHT } else { 1.0 }
}

/// The cosine of two sets of terms: 1 for the same, and 0 for nothing shared.
pub fn overlap<A: AsRef<str>, B: AsRef<str>>(one: &[A], other: &[B], weight: impl Fn(&str) -> f32) -> f32 {
    let squared_norm = |terms: &mut dyn Iterator<Item = &str>| terms.map(|term| weight(term).powi(2)).sum::<f32>();
    let one = one.iter().map(AsRef::as_ref);
    let other = other.iter().map(AsRef::as_ref);
    let shared = squared_norm(&mut one.clone().filter(|term| other.clone().any(|it| it == *term)));
    if shared > 0.0 { shared / (squared_norm(&mut one.clone()) * squared_norm(&mut other.clone())).sqrt() } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn identifiers_and_unspaced_scripts_are_searched_in_parts() {
        let cases = [
            ("the tests, tested", "test test"),
            ("parseHTTPHeader", "parsehttphead pars http header"),
            ("MAX_ROWS URLs", "max row url"),
            ("本番はRedisで", "本番 番は 本 番 redi で"),
        ];
        for (text, expected) in cases {
            assert_eq!(search_terms(text).join(" "), expected);
        }
    }

    #[test]
    fn a_long_clause_is_a_term_and_a_hash_is_not() {
        let clause = "本番環境のデータベースは毎晩三時にバックアップされます";
        assert_eq!(terms(&format!("{clause} {}", "9f".repeat(32))), [clause]);
    }
}
