//! Aho-Corasick automata as plain bytes, so that the built-in one is made at build time, takes no
//! time to load, and is shared by every terminal's worker.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use aho_corasick::automaton::Automaton as _;
use aho_corasick::dfa::DFA;
use aho_corasick::{Anchored, StartKind};

/// Longer literals are cut to this, which bounds the automaton; the whole one is checked later.
pub const MAX_LITERAL_LEN: usize = 14;
/// Letters without case, any digit, and anything else.
pub const SYMBOLS: usize = 28;
/// States are numbered in 16 bits.
const MAX_STATES: usize = 65_000;
const OTHER: u8 = 27;

/// A literal, and the patterns that hold it.
type LiteralOwners = (Vec<u8>, Vec<u32>);

/// Literals and text are folded alike, so nothing that matches is lost.
pub fn fold(text: &str) -> Vec<u8> {
    let symbol = |byte: u8| {
        let letter = (byte | 0x20).wrapping_sub(b'a');
        let is_digit = byte.wrapping_sub(b'0') < 10;
        if letter < 26 { letter } else { OTHER - u8::from(is_digit) }
    };
    text.as_bytes().iter().map(|&byte| symbol(byte)).collect()
}

/// The stretch with the most letters; of equals the last, since messages tend to begin alike.
fn most_selective_part(literal: &str) -> Vec<u8> {
    let folded = fold(literal);
    let letters = |part: &&[u8]| part.iter().filter(|&&symbol| symbol != OTHER).count();
    folded.windows(MAX_LITERAL_LEN).max_by_key(letters).unwrap_or(&folded).to_vec()
}

/// Takes each pattern's literals, one to a line, and gives as many automata as they need.
///
/// Each is three arrays with their lengths before them: every state's next state for each symbol;
/// for each matching state, where its patterns end; and those patterns. State 0 is the start, and
/// the matching states come last.
pub fn compile<'a>(patterns: impl Iterator<Item = &'a str>) -> Vec<u8> {
    let mut owners = BTreeMap::<_, Vec<u32>>::new();
    for (index, literals) in (0..).zip(patterns) {
        for literal in literals.split_terminator('\n') {
            owners.entry(most_selective_part(literal)).or_default().push(index);
        }
    }
    let owners: Vec<_> = owners.into_iter().collect();
    let with_length = |array: Vec<u8>| [(array.len() as u32).to_le_bytes().to_vec(), array].concat();
    // In sorted order, a literal adds a state for each symbol that it does not share with the one before.
    let mut states = MAX_LITERAL_LEN;
    let still_fits = |(before, _): &LiteralOwners, (literal, _): &LiteralOwners| {
        states += literal.len() - literal.iter().zip(before).take_while(|(one, other)| one == other).count();
        let fits = states <= MAX_STATES;
        states = if fits { states } else { MAX_LITERAL_LEN };
        fits
    };
    owners.chunk_by(still_fits).flat_map(arrays).flat_map(with_length).collect()
}

fn arrays(literals: &[LiteralOwners]) -> [Vec<u8>; 3] {
    let built =
        DFA::builder().start_kind(StartKind::Unanchored).prefilter(false).build(literals.iter().map(|it| &it.0));
    let dfa = built.expect("the number and length of the literals are bounded");
    let next = |state| {
        (0..SYMBOLS as u8).map({
            let dfa = &dfa;
            move |symbol| dfa.next_state(Anchored::No, state, symbol)
        })
    };

    // Breadth first, which keeps the few states that most text stays in close together.
    let mut states = vec![dfa.start_state(Anchored::No).expect("it is built unanchored")];
    let mut numbers = HashMap::from([(states[0], 0)]);
    let mut done = 0;
    while let Some(&state) = states.get(done) {
        states.extend(next(state).filter(|&state| numbers.insert(state, 0).is_none()));
        done += 1;
    }
    states.sort_by_key(|&state| dfa.is_match(state));
    numbers.extend(states.iter().copied().zip(0_u16..));

    let steps = states.iter().flat_map(|&state| next(state)).flat_map(|state| numbers[&state].to_le_bytes()).collect();
    let mut ends = Vec::new();
    let mut patterns = Vec::new();
    for &state in states.iter().filter(|&&state| dfa.is_match(state)) {
        let owners = (0..dfa.match_len(state)).flat_map(|nth| &literals[dfa.match_pattern(state, nth).as_usize()].1);
        patterns.extend(owners.collect::<BTreeSet<_>>().into_iter().flat_map(|owner| owner.to_le_bytes()));
        ends.extend((patterns.len() as u32 / 4).to_le_bytes());
    }
    [steps, ends, patterns]
}
