//! How a finger turns one word into another, and how readily.

/// The rows of a QWERTY keyboard, each with its indent in quarters of a key.
const ROWS: [(&str, usize); 4] = [("1234567890-", 0), ("qwertyuiop[", 2), ("asdfghjkl;'", 3), ("zxcvbnm,./", 5)];
const KEY_WIDTH: usize = 4;
/// In a shorter word, two edits make another word.
const MIN_LENGTH_FOR_TWO_EDITS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Slip {
    Case,
    Swap,
    /// A letter was doubled, or a double one was not.
    Repeat,
    /// The next key was hit instead, or as well.
    NeighbourKey,
    Omission,
    /// Any other letter too many, or in another's place.
    OtherKey,
    /// Only the start was typed.
    Abbreviation,
    TwoEdits,
}

impl Slip {
    pub(super) fn between(typed: &str, meant: &str) -> Option<Self> {
        let is_abbreviation = meant.starts_with(typed) && meant.len() > typed.len() + 1;
        if typed == meant || typed.is_empty() || (typed.len().abs_diff(meant.len()) > 2 && !is_abbreviation) {
            return None;
        }
        let typed = typed.to_ascii_lowercase();
        let meant = meant.to_ascii_lowercase();
        match strsim::osa_distance(&typed, &meant) {
            0 => Some(Self::Case),
            1 => Some(Self::of_one_edit(typed.as_bytes(), meant.as_bytes())),
            _ if is_abbreviation => Some(Self::Abbreviation),
            2 if typed.len() >= MIN_LENGTH_FOR_TWO_EDITS && typed.bytes().next() == meant.bytes().next() => {
                Some(Self::TwoEdits)
            }
            _ => None,
        }
    }

    fn of_one_edit(typed: &[u8], meant: &[u8]) -> Self {
        let at = typed.iter().zip(meant).take_while(|(one, other)| one == other).count();
        let longer = if typed.len() > meant.len() { typed } else { meant };
        let key = longer[at];
        let before = at.checked_sub(1).map(|it| longer[it]);
        if typed.len() == meant.len() {
            return match typed[at + 1..] == meant[at + 1..] {
                false => Self::Swap,
                true if are_neighbours(typed[at], key) => Self::NeighbourKey,
                true => Self::OtherKey,
            };
        }
        let mut beside = before.into_iter().chain(longer.get(at + 1).copied());
        match typed.len() < meant.len() {
            _ if before == Some(key) => Self::Repeat,
            true => Self::Omission,
            false if beside.any(|other| are_neighbours(key, other)) => Self::NeighbourKey,
            false => Self::OtherKey,
        }
    }

    /// Higher is rarer.
    pub(super) fn cost(self) -> i32 {
        match self {
            Self::Case => 0,
            Self::Swap | Self::Repeat => 1,
            Self::NeighbourKey | Self::Omission => 2,
            Self::OtherKey => 3,
            Self::Abbreviation | Self::TwoEdits => 4,
        }
    }
}

fn are_neighbours(one: u8, other: u8) -> bool {
    let place = |key: u8| {
        ROWS.iter()
            .enumerate()
            .find_map(|(row, (keys, indent))| Some((row, indent + KEY_WIDTH * keys.bytes().position(|it| it == key)?)))
    };
    place(one).zip(place(other)).is_some_and(|((row, x), (other_row, other_x))| {
        row.abs_diff(other_row) <= 1 && x.abs_diff(other_x) <= KEY_WIDTH
    })
}

/// The item with the highest score, unless another is as high.
pub(super) fn sole_best<T: PartialEq, S: Ord>(scored: impl IntoIterator<Item = (S, T)>) -> Option<T> {
    let mut scored: Vec<_> = scored.into_iter().collect();
    scored.sort_by(|(one, _), (other, _)| one.cmp(other));
    let (top, best) = scored.pop()?;
    scored.iter().all(|(score, item)| *score < top || *item == best).then_some(best)
}
