//! Programs that only run another program, from `tables/wrappers.tsv`.

use std::sync::LazyLock;

use super::base_name;
use crate::tables::rows;

const WRAPPERS: &str = include_str!("../../tables/wrappers.tsv");

/// The verbs and the valued options in a program's row.
fn wrapper(name: &str) -> Option<(&'static str, &'static str)> {
    // Every command of every line that is parsed comes here.
    static BY_PROGRAM: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
        let rows = rows(WRAPPERS).filter_map(|row| row.split_once('\t'));
        rows.flat_map(|(programs, rest)| programs.split(' ').map(move |program| (program, rest))).collect()
    });
    let (_, rest) = BY_PROGRAM.iter().find(|(program, _)| *program == name)?;
    rest.split_once('\t')
}

fn lists(cell: &str, word: &str) -> bool {
    cell != "-" && cell.split(' ').any(|listed| listed == word)
}

pub fn is_assignment(word: &str) -> bool {
    word.split_once('=').is_some_and(|(name, _)| {
        name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    })
}

/// Which of a simple command's words name programs, outermost first.
pub(super) fn programs(words: &[&str]) -> Vec<usize> {
    let first = words.iter().position(|word| !is_assignment(word));
    std::iter::successors(first, |&at| wrapped(words, at)).collect()
}

fn wrapped(words: &[&str], at: usize) -> Option<usize> {
    let name = base_name(words[at]).trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let (verbs, valued_options) = wrapper(name)?;
    let mut awaits_verb = verbs != "-";
    let mut awaits_duration = name == "timeout";
    let mut rest = words.iter().enumerate().skip(at + 1);
    while let Some((index, &word)) = rest.next() {
        if name == "command" && matches!(word, "-v" | "-V") {
            return None;
        } else if awaits_verb && lists(verbs, word) {
            awaits_verb = false;
        } else if lists(valued_options, word) {
            rest.next();
        } else if word.starts_with('-') || is_assignment(word) {
        } else if awaits_duration {
            awaits_duration = false;
        } else {
            return (!awaits_verb).then_some(index);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_has_three_cells() {
        for row in rows(WRAPPERS) {
            assert_eq!(row.split('\t').count(), 3, "{row}");
        }
    }

    #[test]
    fn a_lone_dash_is_not_taken_for_an_empty_cell() {
        assert_eq!(programs(&["nohup", "-", "make"]), [0, 2]);
    }
}
