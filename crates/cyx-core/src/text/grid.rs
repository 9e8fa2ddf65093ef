//! The last rows of output, which a program may still redraw.

use std::collections::VecDeque;
use std::iter::repeat_n;

use super::Sink;

/// How far up the cursor can reach. Rows above that go to the sink.
const LIVE_ROWS: usize = 100;

/// One cell holds one character: wide ones only shift where a row wraps, and wraps are rejoined.
#[derive(Default)]
struct Row {
    text: String,
    cells: usize,
    wraps: bool,
}

impl Row {
    fn offset(&self, column: usize) -> usize {
        if self.text.len() == self.cells {
            return column.min(self.cells);
        }
        let found = self.text.char_indices().nth(column);
        found.map_or(self.text.len(), |(at, _)| at)
    }

    /// Puts `text`, of `cells` characters, in place of `replaced` cells.
    fn splice(&mut self, column: usize, replaced: usize, text: &str, cells: usize) {
        if column >= self.cells {
            self.text.extend(repeat_n(' ', column - self.cells));
            self.text.push_str(text);
            self.cells = column + cells;
            return;
        }
        let replaced = replaced.min(self.cells - column);
        let range = self.offset(column)..self.offset(column + replaced);
        self.text.replace_range(range, text);
        self.cells = self.cells - replaced + cells;
    }

    fn truncate(&mut self, column: usize) {
        self.text.truncate(self.offset(column));
        self.cells = self.cells.min(column);
        self.wraps = false;
    }

    fn send(&self, sink: &mut impl Sink) {
        if self.wraps {
            sink.row(&self.text, false);
        } else {
            sink.row(self.text.trim_ascii_end(), true);
        }
    }
}

pub(super) struct Grid<S> {
    sink: S,
    /// Never empty, and `row` is always inside it.
    rows: VecDeque<Row>,
    row: usize,
    pub column: usize,
    width: usize,
}

impl<S: Sink> Grid<S> {
    pub(crate) fn new(sink: S, width: usize) -> Self {
        let rows = VecDeque::from([Row::default()]);
        Self { sink, rows, row: 0, column: 0, width }
    }

    #[inline]
    pub(crate) fn write_ascii(&mut self, text: &str) {
        let row = &mut self.rows[self.row];
        if self.column != row.cells || self.column + text.len() > self.width {
            return self.overwrite_or_wrap(text);
        }
        row.text.push_str(text);
        row.cells += text.len();
        self.column = row.cells;
    }

    fn overwrite_or_wrap(&mut self, mut text: &str) {
        while !text.is_empty() {
            self.wrap_if_full();
            let (fitting, rest) = text.split_at(text.len().min(self.width - self.column));
            self.write(fitting, fitting.len());
            text = rest;
        }
    }

    pub(crate) fn write_char(&mut self, c: char) {
        self.wrap_if_full();
        self.write(c.encode_utf8(&mut [0; 4]), 1);
    }

    fn write(&mut self, text: &str, cells: usize) {
        self.rows[self.row].splice(self.column, cells, text, cells);
        self.column += cells;
    }

    fn wrap_if_full(&mut self) {
        if self.column >= self.width {
            self.rows[self.row].wraps = true;
            self.new_line();
        }
    }

    /// A tab is kept as it is where it only appends, since tools indent with it and patterns say `\t`.
    pub(crate) fn tab(&mut self) {
        if self.column >= self.rows[self.row].cells {
            self.write_char('\t');
        } else {
            self.go_to_column((self.column / 8 + 1) * 8);
        }
    }

    /// Also returns the carriage, so that a file with bare line feeds reads like a terminal's output.
    pub(crate) fn new_line(&mut self) {
        self.column = 0;
        if self.row + 1 < self.rows.len() {
            self.row += 1;
        } else if self.rows.len() < LIVE_ROWS {
            self.rows.push_back(Row::default());
            self.row += 1;
        } else if let Some(mut oldest) = self.rows.pop_front() {
            oldest.send(&mut self.sink);
            oldest.text.clear();
            oldest.cells = 0;
            oldest.wraps = false;
            self.rows.push_back(oldest);
        }
    }

    pub(crate) fn fresh_line(&mut self) {
        self.row = self.rows.len() - 1;
        if self.rows[self.row].cells > 0 {
            self.new_line();
        }
    }

    pub(crate) fn up(&mut self, count: usize) {
        self.row = self.row.saturating_sub(count);
    }

    pub(crate) fn down(&mut self, count: usize) {
        let column = self.column;
        (0..count.min(LIVE_ROWS)).for_each(|_| self.new_line());
        self.column = column;
    }

    pub(crate) fn go_to_column(&mut self, column: usize) {
        self.column = column.min(self.width - 1);
    }

    pub(crate) fn position(&self) -> (usize, usize) {
        (self.row, self.column)
    }

    pub(crate) fn go_to(&mut self, (row, column): (usize, usize)) {
        self.row = row.min(self.rows.len() - 1);
        self.column = column;
    }

    pub(crate) fn erase_from(&mut self, column: usize) {
        self.rows[self.row].truncate(column);
    }

    pub(crate) fn erase_below(&mut self) {
        self.erase_from(self.column);
        self.rows.truncate(self.row + 1);
    }

    /// Puts `blanks` spaces in place of `replaced` cells.
    pub(crate) fn blank(&mut self, column: usize, replaced: usize, blanks: usize) {
        let row = &mut self.rows[self.row];
        let blanks = blanks.min(self.width);
        if column < row.cells {
            row.splice(column, replaced, &" ".repeat(blanks), blanks);
        }
        if row.cells > self.width {
            row.truncate(self.width);
        }
    }

    /// After output with no final newline, zsh prints a mark, pads it with spaces to exactly one row's
    /// width, and returns the carriage. What spills onto the next row tells where the mark began.
    fn drop_zsh_mark(&mut self) {
        let [.., unended, spill] = self.rows.make_contiguous() else { return };
        if self.column == 0 && unended.wraps && spill.cells > 0 && spill.text.bytes().all(|byte| byte == b' ') {
            unended.truncate(spill.cells);
        }
    }

    pub(crate) fn finish(mut self) -> S {
        self.drop_zsh_mark();
        while self.rows.back().is_some_and(|row| row.text.trim_ascii().is_empty()) {
            self.rows.pop_back();
        }
        if let Some(last) = self.rows.back_mut() {
            last.wraps = false;
        }
        self.rows.iter().for_each(|row| row.send(&mut self.sink));
        self.sink
    }
}
