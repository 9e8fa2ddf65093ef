//! Interprets escape sequences far enough to know what text a terminal ends up showing.

use vte::{Params, Parser, Perform};

use super::Sink;
use super::grid::Grid;

/// The width where no terminal gives one; it bounds the cost of redrawing a row.
const MAX_COLUMNS: usize = 1024;

/// What the output did besides printing text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ScreenState {
    /// The alternate screen is still showing.
    pub full_screen: bool,
    /// A line editor prompted for input: it switched bracketed paste on outside the alternate screen.
    pub line_editor: bool,
    /// The cursor was left inside a line.
    pub mid_line: bool,
}

/// Turns a stream of terminal bytes, split anywhere, into rows for a [`Sink`], in bounded memory.
pub struct Screen<S> {
    parser: Parser,
    terminal: Terminal<S>,
    /// The start of a character whose other bytes have not come yet. vte is handed whole
    /// characters only, because it can drop the byte that follows a split one.
    unfinished: Vec<u8>,
}

impl<S: Sink> Screen<S> {
    pub fn new(sink: S, columns: Option<usize>) -> Self {
        let width = columns.filter(|&width| width > 0).unwrap_or(MAX_COLUMNS).min(MAX_COLUMNS);
        let terminal = Terminal {
            grid: Grid::new(sink, width),
            state: ScreenState::default(),
            saved_cursor: None,
            in_status_line: false,
            between_sequences: true,
            in_title: false,
        };
        Self { parser: Parser::new(), terminal, unfinished: Vec::new() }
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        if self.unfinished.is_empty() {
            return self.decode(bytes);
        }
        let mut joined = std::mem::take(&mut self.unfinished);
        joined.extend_from_slice(bytes);
        self.decode(&joined);
    }

    fn decode(&mut self, mut bytes: &[u8]) {
        loop {
            let error = match str::from_utf8(bytes) {
                Ok(text) => return self.interpret(text),
                Err(error) => error,
            };
            let (valid, rest) = bytes.split_at(error.valid_up_to());
            self.interpret(str::from_utf8(valid).unwrap_or_default());
            let Some(invalid) = error.error_len() else {
                return self.unfinished.extend_from_slice(rest);
            };
            self.interpret("\u{fffd}");
            bytes = &rest[invalid..];
        }
    }

    /// Plain and coloured text is copied in runs, several times faster than vte's call for each character.
    fn interpret(&mut self, text: &str) {
        let mut at = 0;
        while at < text.len() {
            if self.terminal.between_sequences && text.is_char_boundary(at) {
                at += self.terminal.text_before_escape(&text[at..]);
                if at == text.len() {
                    return;
                }
            }
            self.terminal.between_sequences = false;
            at += self.parser.advance_until_terminated(&mut self.terminal, &text.as_bytes()[at..]);
        }
    }

    pub fn finish(self) -> (S, ScreenState) {
        let Terminal { grid, state, .. } = self.terminal;
        let state = ScreenState { mid_line: grid.column > 0, ..state };
        (grid.finish(), state)
    }
}

struct Terminal<S> {
    grid: Grid<S>,
    state: ScreenState,
    saved_cursor: Option<(usize, usize)>,
    /// The cursor was saved and sent to a fixed place, as apt does for its progress bar.
    in_status_line: bool,
    between_sequences: bool,
    /// Inside `ESC k … ESC \`, which names a window of screen or tmux.
    in_title: bool,
}

/// The length of the printable ASCII that `bytes` starts with, tested eight bytes at a time.
fn printable_run(bytes: &[u8]) -> usize {
    const ONES: u64 = u64::MAX / 255;
    let (words, rest) = bytes.as_chunks();
    for (index, &word) in words.iter().enumerate() {
        let word = u64::from_le_bytes(word);
        // A byte's top bit is set if it is below a space or above a tilde. Carries only reach later bytes.
        let stops = (word.wrapping_sub(ONES * 0x20) | word.wrapping_add(ONES) | word) & (ONES * 0x80);
        if stops != 0 {
            return 8 * index + stops.trailing_zeros() as usize / 8;
        }
    }
    8 * words.len() + rest.iter().take_while(|byte| matches!(byte, b' '..=b'~')).count()
}

/// The length of the colour sequence that `bytes` starts with.
fn colour_length(bytes: &[u8]) -> Option<usize> {
    let numbers = bytes.strip_prefix(b"\x1b[")?;
    let count = numbers.iter().position(|byte| !(b'0'..=b';').contains(byte))?;
    (numbers[count] == b'm').then_some(count + 3)
}

impl<S: Sink> Terminal<S> {
    fn hidden(&self) -> bool {
        self.state.full_screen || self.in_status_line || self.in_title
    }

    /// Takes `text` up to the first escape that does more than colour it, and returns how much that was.
    fn text_before_escape(&mut self, text: &str) -> usize {
        let bytes = text.as_bytes();
        let mut at = 0;
        while let Some(&byte) = bytes.get(at) {
            at += match byte {
                b' '..=b'~' => {
                    let length = printable_run(&bytes[at..]);
                    if !self.hidden() {
                        self.grid.write_ascii(&text[at..at + length]);
                    }
                    length
                }
                0x1b => match colour_length(&bytes[at..]) {
                    Some(length) => length,
                    None => break,
                },
                ..0x80 => {
                    self.execute(byte);
                    1
                }
                _ => match text[at..].chars().next() {
                    Some(c) => {
                        self.print(c);
                        c.len_utf8()
                    }
                    None => 1,
                },
            };
        }
        at
    }

    fn set_mode(&mut self, mode: u16, on: bool) {
        match mode {
            47 | 1047 | 1049 => self.state.full_screen = on,
            2004 if on && !self.state.full_screen => self.state.line_editor = true,
            _ => {}
        }
    }

    fn save_cursor(&mut self) {
        self.saved_cursor = Some(self.grid.position());
    }

    fn restore_cursor(&mut self) {
        self.in_status_line = false;
        if let Some(position) = self.saved_cursor.take() {
            self.grid.go_to(position);
        }
    }

    fn edit(&mut self, action: char, first: usize) {
        let grid = &mut self.grid;
        let count = first.max(1);
        let column = grid.column;
        match (action, first) {
            ('A', _) => grid.up(count),
            ('B', _) => grid.down(count),
            ('C', _) => grid.go_to_column(column + count),
            ('D', _) => grid.go_to_column(column.saturating_sub(count)),
            ('E', _) => {
                grid.down(count);
                grid.go_to_column(0);
            }
            ('F', _) => {
                grid.up(count);
                grid.go_to_column(0);
            }
            ('G', _) => grid.go_to_column(count - 1),
            ('H' | 'f', _) if self.saved_cursor.is_some() => self.in_status_line = true,
            // Where the output began on the screen is unknown, so a fixed place is a new line.
            ('H' | 'f', _) | ('J', 2) => grid.fresh_line(),
            ('J', 0) => grid.erase_below(),
            ('K', 0) => grid.erase_from(column),
            ('K', 1) => grid.blank(0, column + 1, column + 1),
            ('K', _) => grid.erase_from(0),
            ('P', _) => grid.blank(column, count, 0),
            ('X', _) => grid.blank(column, count, count),
            ('@', _) => grid.blank(column, 0, count),
            ('s', _) => self.save_cursor(),
            _ => {}
        }
    }
}

impl<S: Sink> Perform for Terminal<S> {
    fn print(&mut self, c: char) {
        if !self.hidden() && !c.is_control() {
            self.grid.write_char(c);
        }
    }

    fn execute(&mut self, byte: u8) {
        // A status line is one line: output that goes on is ordinary output after all.
        self.in_status_line &= byte != b'\n';
        // So is a title, which BEL, CAN and SUB end as well.
        self.in_title &= !matches!(byte, b'\n' | 0x07 | 0x18 | 0x1a);
        match byte {
            _ if self.hidden() => {}
            b'\n' | 0x0b | 0x0c => self.grid.new_line(),
            b'\r' => self.grid.column = 0,
            b'\t' => self.grid.tab(),
            0x08 => self.grid.go_to_column(self.grid.column.saturating_sub(1)),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, params: &Params, intermediates: &[u8], _: bool, action: char) {
        self.between_sequences = true;
        let mut numbers = params.iter().filter_map(|param| param.first().copied());
        match (intermediates, action) {
            (_, 'm') => {}
            (b"?", 'h' | 'l') => numbers.for_each(|mode| self.set_mode(mode, action == 'h')),
            (b"", 'u') if !self.state.full_screen => self.restore_cursor(),
            (b"", _) if !self.hidden() => self.edit(action, numbers.next().unwrap_or(0).into()),
            _ => {}
        }
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, byte: u8) {
        self.between_sequences = true;
        self.in_title = intermediates.is_empty() && byte == b'k';
        match (intermediates, byte) {
            (b"", b'c') => {
                self.state.full_screen = false;
                self.in_status_line = false;
            }
            _ if self.state.full_screen => {}
            (b"", b'7') => self.save_cursor(),
            (b"", b'8') => self.restore_cursor(),
            (b"", b'M') => self.grid.up(1),
            _ => {}
        }
    }

    fn terminated(&self) -> bool {
        self.between_sequences
    }
}
