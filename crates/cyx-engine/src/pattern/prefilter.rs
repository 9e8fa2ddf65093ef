//! One pass over the output that names every pattern which could match it.

use std::array;
use std::collections::BTreeSet;

use super::automaton::{self, MAX_LITERAL_LEN, SYMBOLS, fold};

static BUILT_IN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/automata.bin"));

/// Each step of an automaton waits for the one before it, so several stretches are stepped side by side.
const LANES: usize = 8;

/// One automaton of what [`automaton::compile`] gives.
struct Automaton<'a> {
    steps: &'a [[u8; 2]],
    ends: &'a [[u8; 4]],
    patterns: &'a [[u8; 4]],
}

fn automata(mut bytes: &[u8]) -> impl Iterator<Item = Automaton<'_>> {
    let mut array = move || {
        let (length, rest) = bytes.split_first_chunk()?;
        let (array, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        bytes = rest;
        Some(array)
    };
    std::iter::from_fn(move || {
        Some(Automaton {
            steps: array()?.as_chunks().0,
            ends: array()?.as_chunks().0,
            patterns: array()?.as_chunks().0,
        })
    })
}

impl Automaton<'_> {
    /// For each place where literals end, in order, calls `hit` with its offset and the number of the matching state.
    fn hits(&self, text: &str, mut hit: impl FnMut(usize, usize)) {
        let first_match = self.steps.len() / SYMBOLS - self.ends.len();
        // A lane starts early by a literal's length, and reports only what ends in its own stretch.
        let lane_len = text.len().div_ceil(LANES);
        let mut folded = fold(text);
        folded.resize(LANES * lane_len + MAX_LITERAL_LEN, 0);
        let begin = |lane: usize| (lane * lane_len).saturating_sub(MAX_LITERAL_LEN);
        let length = lane_len + MAX_LITERAL_LEN;
        let lanes: [&[u8]; LANES] = array::from_fn(|lane| &folded[begin(lane)..][..length]);
        let mut states = [0; LANES];
        let mut found = [const { Vec::new() }; LANES];
        for step in 0..length {
            for ((state, symbols), found) in states.iter_mut().zip(lanes).zip(&mut found) {
                *state = usize::from(u16::from_le_bytes(self.steps[*state * SYMBOLS + usize::from(symbols[step])]));
                if *state >= first_match {
                    found.push((step, *state - first_match));
                }
            }
        }
        for (lane, found) in found.iter().enumerate() {
            let begin = begin(lane);
            let range = lane * lane_len..text.len().min((lane + 1) * lane_len);
            for &(step, state) in found {
                if range.contains(&(begin + step)) {
                    hit(begin + step, state);
                }
            }
        }
    }

    fn patterns_of(&self, matching_state: usize) -> impl Iterator<Item = usize> {
        let number = |bytes: &[u8; 4]| u32::from_le_bytes(*bytes) as usize;
        let start = matching_state.checked_sub(1).map_or(0, |before| number(&self.ends[before]));
        self.patterns[start..number(&self.ends[matching_state])].iter().map(number)
    }
}

pub(crate) struct Prefilter {
    /// For the patterns that were loaded from files.
    compiled: Vec<u8>,
    /// The number of each built-in pattern, unless it is replaced or switched off.
    built_in: Vec<Option<usize>>,
    /// Patterns without a literal.
    unfiltered: Vec<usize>,
}

impl Prefilter {
    /// Takes each pattern's literals, one to a line. The first `loaded` of them are not built in.
    pub(crate) fn new(literals: &[&str], loaded: usize, built_in: Vec<Option<usize>>) -> Self {
        let unfiltered = (0..literals.len()).filter(|&index| literals[index].is_empty()).collect();
        Self { compiled: automaton::compile(literals[..loaded].iter().copied()), built_in, unfiltered }
    }

    /// Calls `hit` with a number for each literal and the offset of its last byte, in order of offset.
    pub(crate) fn scan(&self, text: &str, hit: &mut dyn FnMut(usize, usize)) {
        let all: Vec<_> = automata(BUILT_IN).chain(automata(&self.compiled)).collect();
        if let [only] = &all[..] {
            return only.hits(text, |offset, state| hit(state, offset));
        }
        let mut hits = Vec::new();
        let mut numbered = 0;
        for automaton in all {
            automaton.hits(text, |offset, state| hits.push((offset, numbered + state)));
            numbered += automaton.ends.len();
        }
        hits.sort_by_key(|(offset, _)| *offset);
        hits.into_iter().for_each(|(offset, literal)| hit(literal, offset));
    }

    /// The patterns that may match `text`, in order.
    pub(crate) fn candidates(&self, text: &str) -> BTreeSet<usize> {
        let found = |automaton: Automaton<'_>| -> Vec<usize> {
            let mut states = BTreeSet::new();
            automaton.hits(text, |_, state| _ = states.insert(state));
            states.into_iter().flat_map(|state| automaton.patterns_of(state)).collect()
        };
        let built_in = automata(BUILT_IN).flat_map(found).filter_map(|row| *self.built_in.get(row)?);
        built_in.chain(automata(&self.compiled).flat_map(found)).chain(self.unfiltered.iter().copied()).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::{Haystack, literals, regex};
    use super::*;

    fn of(literals: &[&str]) -> Prefilter {
        Prefilter::new(literals, literals.len(), Vec::new())
    }

    fn regexes() -> impl Strategy<Value = String> {
        let atoms = [
            "error",
            "Not Found",
            "disk",
            "a very long message indeed",
            "é語",
            "E404",
            ": ",
            r"\n",
            r"\d",
            r"\S",
            ".",
            "[ab]",
            "[Kk]",
            r"\s",
        ];
        let atom = prop::sample::select(atoms.to_vec()).prop_map(String::from);
        atom.prop_recursive(4, 24, 4, |inner| {
            let wraps = [("(", ")?"), ("(", ")+"), ("(?:", "){2}"), ("(", ")*"), ("(?i:", ")"), ("(", ")")];
            prop_oneof![
                3 => prop::collection::vec(inner.clone(), 2..5).prop_map(|parts| parts.concat()),
                1 => prop::collection::vec(inner.clone(), 2..4).prop_map(|parts| format!("({})", parts.join("|"))),
                2 => (inner, prop::sample::select(wraps.to_vec())).prop_map(|(part, (a, b))| format!("{a}{part}{b}")),
            ]
        })
    }

    fn regex_and_match() -> impl Strategy<Value = (String, String)> {
        regexes().prop_flat_map(|regex| (Just(regex.clone()), prop::string::string_regex(&regex).unwrap()))
    }

    proptest! {
        #![proptest_config(proptest::test_runner::Config::with_cases(400))]

        #[test]
        fn the_prefilter_never_hides_a_match(cases in prop::collection::vec(regex_and_match(), 1..4), before in ".{0,9}") {
            let best = |source: &str| literals::needs(&literals::parse(source).unwrap()).into_iter().next();
            let literals: Vec<_> = cases.iter().map(|(source, _)| best(source).unwrap_or_default().join("\n")).collect();
            let prefilter = of(&literals.iter().map(String::as_str).collect::<Vec<_>>());
            for (index, (source, matching)) in cases.iter().enumerate() {
                let text = format!("{before}{matching}");
                prop_assert!(regex(source, &text).unwrap().is_match(&text));
                prop_assert!(prefilter.candidates(&text).contains(&index));
                let needs = literals::packed(&literals::needs(&literals::parse(source).unwrap()));
                prop_assert!(Haystack::new(&text).meets(&needs).is_some());
            }
        }
    }

    #[test]
    fn a_pattern_whose_literal_is_absent_is_no_candidate() {
        let prefilter = of(&["no upstream", "disk full\nquota", ""]);
        assert_eq!(prefilter.candidates("error: Quota exceeded"), [1, 2].into());
    }

    #[test]
    fn more_literals_than_one_automaton_holds_are_all_found() {
        let word = |number: usize| [1, 26, 676].map(|unit| char::from(b'a' + (number / unit % 26) as u8));
        let literals: Vec<_> =
            (0..7000).map(|number| format!("{}xxxxxxxxxxx", String::from_iter(word(number)))).collect();
        let prefilter = of(&literals.iter().map(String::as_str).collect::<Vec<_>>());
        assert_eq!(prefilter.candidates(&literals.join("\n")).len(), literals.len());
    }
}
