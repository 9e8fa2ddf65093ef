//! Rejoins error lines that arrive broken: at a width, by whatever copied them off a screen, or between words, by the tool.
//! Nothing marks such a break, so each way of joining is only a reading to try.

use cyx_core::failure::looks_like_error;

/// A shorter line was ended on purpose.
const MIN_WIDTH: usize = 60;
/// Only the end of the output is read, which bounds the time.
const MAX_LINES: usize = 60;
/// What tools put before each row of a wrapped message.
const GUTTER: [char; 3] = [' ', '│', '|'];

/// Empty unless an error line may have been broken.
pub(super) fn readings(output: &str) -> Vec<String> {
    let start = output.rmatch_indices('\n').nth(MAX_LINES).map_or(0, |(at, _)| at + 1);
    let (head, tail) = output.split_at(start);
    let width = tail.lines().map(columns).max().unwrap_or(0);
    if width < MIN_WIDTH {
        return Vec::new();
    }
    let at_width = joined(tail, |row, next| match width - columns(row) {
        0 => Some(("", next)),
        // The row ended with a space, which has been trimmed.
        1 => Some((" ", next)),
        _ => None,
    });
    let between_words = joined(tail, |row, next| {
        let next = next.trim_start_matches(GUTTER);
        let word = next.split(' ').next()?;
        let is_mid_sentence = columns(row) + columns(word) >= MIN_WIDTH && !row.ends_with(['.', '!', '?', ')']);
        let goes_on = word.starts_with(|c: char| c.is_lowercase() || "'\"`/".contains(c)) && word != "at";
        (is_mid_sentence && goes_on).then_some((" ", next))
    });
    let mut readings: Vec<_> = at_width.into_iter().chain(between_words).map(|it| format!("{head}{it}")).collect();
    readings.dedup();
    readings
}

fn columns(row: &str) -> usize {
    row.chars().count()
}

/// `continuation` gives what goes between two rows of one line, and the second's text. None if no error line was joined.
fn joined<'a>(
    text: &'a str,
    continuation: impl Fn(&str, &'a str) -> Option<(&'static str, &'a str)>,
) -> Option<String> {
    let has_label = |row: &str| row.split(' ').next().is_some_and(|word| word.ends_with(':'));
    let mut lines: Vec<(String, bool)> = Vec::new();
    let mut previous = "";
    for row in text.lines() {
        let rest = continuation(previous, row).filter(|(_, rest)| !rest.is_empty() && !has_label(rest));
        match (lines.last_mut(), rest) {
            (Some((line, is_joined)), Some((space, rest))) => {
                line.extend([space, rest]);
                *is_joined = true;
            }
            _ => lines.push((row.to_owned(), false)),
        }
        previous = row;
    }
    let has_error = lines.iter().any(|(line, is_joined)| *is_joined && looks_like_error(line));
    has_error.then(|| lines.iter().flat_map(|(line, _)| [line, "\n"]).collect())
}

#[cfg(test)]
mod tests {
    use super::readings;

    const LINE: &str =
        "psql: error: connection to server at \"localhost\", port 5432 failed: FATAL:  role \"dev\" does not exist";

    #[test]
    fn a_line_that_is_broken_at_any_width_is_among_the_readings() {
        for width in (60..LINE.len()).filter(|&at| !LINE[at..].split(' ').next().unwrap().ends_with(':')) {
            let (row, rest) = LINE.split_at(width);
            let output = format!("{}\n{rest}\n", row.trim_end());
            let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
            assert!(readings(&output).iter().any(|it| words(it) == words(LINE)), "{output}");
        }
    }

    #[test]
    fn lines_of_their_own_have_no_other_reading() {
        assert!(readings(&format!("{LINE}\nhint: try again\n")).is_empty());
        assert!(readings("error: no\nsuch thing\n").is_empty());
        assert!(readings(&format!("{}\nwords\n", "many ".repeat(20))).is_empty());
    }
}
