//! The part of a long output that a model gets.

use std::collections::{BTreeSet, HashSet};

use cyx_core::failure::looks_like_error;
use cyx_core::tables::WordList;
use cyx_core::text::clipped;

const ERROR_MARKS: WordList = WordList::named("excerpt-error-marks");
const LINES_BEFORE: usize = 2;
const LINES_AFTER: usize = 8;
const MAX_LINE_LEN: usize = 400;
/// For the mark of one gap.
const GAP_BYTES: usize = 32;

struct Selection<'a> {
    lines: &'a [&'a str],
    kept: BTreeSet<usize>,
    bytes: usize,
}

impl Selection<'_> {
    /// Keeps lines, in this order, until `limit` bytes are kept in all.
    fn keep(&mut self, numbers: impl Iterator<Item = usize>, limit: usize) {
        for number in numbers {
            let size = self.lines[number].len().min(MAX_LINE_LEN) + 1;
            if self.bytes + size > limit {
                return;
            } else if self.kept.insert(number) {
                self.bytes += size;
            }
        }
    }
}

/// Cuts output to about `max_bytes`: the start, the end, and the lines around errors. `first_line` numbers the gaps.
pub(crate) fn excerpt(output: &str, first_line: usize, max_bytes: usize) -> String {
    if output.len() <= max_bytes {
        return output.to_owned();
    }
    let lines: Vec<_> = output.lines().collect();
    if lines.len() * MAX_LINE_LEN <= max_bytes {
        return lines.iter().map(|line| clipped(line, max_bytes / lines.len()) + "\n").collect();
    }
    let mut selection = Selection { lines: &lines, kept: BTreeSet::new(), bytes: 0 };
    selection.keep(0..lines.len(), max_bytes / 8);
    selection.keep((0..lines.len()).rev(), max_bytes * 3 / 8);
    // A test that is named for an error and passes must not crowd out the one that fails.
    let is_marked = |line: &str| ERROR_MARKS.iter().any(|mark| line.contains(mark));
    let mut seen = HashSet::new();
    for is_error in [&is_marked as &dyn Fn(&str) -> bool, &looks_like_error] {
        for (at, line) in lines.iter().enumerate() {
            if selection.bytes + GAP_BYTES < max_bytes
                && is_error(line)
                && seen.insert(line.replace(char::is_numeric, ""))
            {
                selection.bytes += GAP_BYTES;
                let after = at..lines.len().min(at + 1 + LINES_AFTER);
                selection.keep(after.chain((at.saturating_sub(LINES_BEFORE)..at).rev()), max_bytes);
            }
        }
    }
    selection.keep((0..lines.len()).rev(), max_bytes);

    let mut text = String::new();
    let mut next = 0;
    for at in selection.kept {
        if at > next {
            text += &format!("[… lines {} to {} …]\n", first_line + next, first_line + at - 1);
        }
        text += &(clipped(lines[at], MAX_LINE_LEN) + "\n");
        next = at + 1;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::excerpt;

    #[test]
    fn the_lines_around_an_error_are_kept_among_names_that_look_like_errors() {
        let noise: String =
            (0..3000).map(|it| format!("test handles_error_{} ... ok é\n", "x".repeat(it % 90))).collect();
        let kept = excerpt(&format!("{noise}before\nFAIL: total\n  expected 9\n  got 0\n{noise}done\n"), 1, 4000);
        assert!(kept.len() < 4200 && kept.ends_with("done\n"), "{kept}");
        assert!(
            kept.contains("to 2999 …]\n") && kept.contains("before\nFAIL: total\n  expected 9\n  got 0\n"),
            "{kept}"
        );
    }

    #[test]
    fn one_long_line_gets_all_the_room() {
        assert!((3900..4100).contains(&excerpt(&"é".repeat(9000), 1, 4000).len()));
    }
}
