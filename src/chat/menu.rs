//! A list under the line that is being typed. It is drawn as the editor's hint, so it leaves nothing in the scrollback.

use std::io;

use anstyle::Style;
use rustyline::hint::Hint;
use unicode_width::UnicodeWidthStr;

use super::display::DIM;
use crate::ui::{TermStyle, shortened};
use cyx_core::text::printable;

const MAX_ROWS: usize = 10;
/// The status, the prompt, and the count of the rows that are left out.
const OTHER_ROWS: usize = 3;
const MAX_LABEL_COLUMNS: usize = 44;
/// With less room than this, a note is left out.
const MIN_NOTE_COLUMNS: usize = 8;

#[derive(Clone)]
pub struct Row {
    pub label: String,
    pub note: String,
}

pub struct Menu(String);

impl Hint for Menu {
    fn display(&self) -> &str {
        &self.0
    }

    /// The right arrow would otherwise type the whole list.
    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Menu {
    /// For the window as it is now. A list taller than that could not be erased.
    pub fn new(rows: &[Row], selected: Option<usize>) -> Self {
        let height = cyx_core::terminal::window_size(io::stdout()).map(|size| usize::from(size.ws_row));
        let room = height.filter(|&rows| rows > 0).map_or(MAX_ROWS, |rows| rows.saturating_sub(OTHER_ROWS));
        let lines = lines(rows, selected, room.clamp(1, MAX_ROWS), TermStyle::on_terminal(io::stdout()));
        Self(lines.iter().flat_map(|line| ["\n", line]).collect())
    }
}

/// At most `max_rows`, with the selected one among them, and then how many more there are. None fills the width.
pub fn lines(rows: &[Row], selected: Option<usize>, max_rows: usize, term_style: TermStyle) -> Vec<String> {
    let width = term_style.width.saturating_sub(3);
    let column = rows.iter().map(|row| row.label.width()).max().unwrap_or(0).min(MAX_LABEL_COLUMNS);
    let first = selected.map_or(0, |at| (at + 1).saturating_sub(max_rows));
    let line = |(at, row): (usize, &Row)| {
        let label = shortened(&printable(&row.label), width);
        let gap = column.saturating_sub(label.width()) + 2;
        let room = width.saturating_sub(label.width() + gap);
        let (mark, style) = if selected == Some(at) { ('>', Style::new().bold()) } else { (' ', Style::new()) };
        let mut line = term_style.paint(style, &format!("{mark} {label}"));
        if room >= MIN_NOTE_COLUMNS && !row.note.is_empty() {
            line += &format!("{:gap$}{}", "", term_style.paint(DIM, &shortened(&printable(&row.note), room)));
        }
        line
    };
    let mut lines: Vec<_> = rows.iter().enumerate().skip(first).take(max_rows).map(line).collect();
    if rows.len() > lines.len() {
        let more = shortened(&format!("and {} more; type to narrow", rows.len() - lines.len()), width);
        lines.push(format!("  {}", term_style.paint(DIM, &more)));
    }
    lines
}

/// The row after or before `selected`, around the ends.
pub fn step(selected: Option<usize>, count: usize, is_down: bool) -> Option<usize> {
    let last = count.checked_sub(1)?;
    Some(match is_down {
        true => selected.filter(|&at| at < last).map_or(0, |at| at + 1),
        false => selected.and_then(|at| at.checked_sub(1)).unwrap_or(last),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_fits_any_width_and_keeps_the_selected_row_in_view() {
        let row = |number| Row { label: format!("{number} 語語語\x1b[2J"), note: "a long\nnote ".repeat(9) };
        let rows: Vec<_> = (0..30).map(row).collect();
        for width in 6..100 {
            let lines = lines(&rows, Some(17), 5, TermStyle { width, styled: false });
            assert!(lines.len() == 6 && lines[4].starts_with("> 17"), "{lines:?}");
            assert!(lines.iter().all(|line| line.width() < width && !line.contains(char::is_control)), "{lines:?}");
        }
    }
}
