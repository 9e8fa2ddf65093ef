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
const MAX_TERM_LEN: usize = 48;

/// Each once, in order.
pub fn terms(text: &str) -> Vec<String> {
    static STOP_WORD_SET: LazyLock<HashSet<&str>> = LazyLock::new(|| STOP_WORDS.split(' ').collect());
    let stemmer = Stemmer::create(Algorithm::English);
    let mut seen = HashSet::new();
    let words = text.split(|c: char| !c.is_alphanumeric()).flat_map(split_camel_case).map(str::to_lowercase);
    let words = words.filter(|word| (1..=MAX_TERM_LEN).contains(&word.len()) && !STOP_WORD_SET.contains(word.as_str()));
    words
        .map(|word| stemmer.stem(&word).into_owned())
        .filter(|term| seen.insert(term.clone()))
        .take(MAX_TERMS)
        .collect()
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
