//! Keeps what matters of a command's output in bounded memory: the head, the tail, and the lines
//! around anything in between that a pattern might match.

use std::collections::BTreeSet;
use std::ops::Range;

use memchr::{memchr, memchr_iter, memrchr, memrchr_iter};

use super::duplicates::DuplicateFilter;
use cyx_core::text::Sink;

const HEAD_BYTES: usize = 16 * 1024;
const TAIL_BYTES: usize = 48 * 1024;
const MIDDLE_BYTES: usize = 192 * 1024;
/// How much leaves the tail at once, to be scanned in one call.
const BATCH_BYTES: usize = 128 * 1024;
/// An endless line is broken here.
const LINE_BYTES: usize = 8 * 1024;
const LINES_BEFORE: usize = 4;
const LINES_AFTER: usize = 12;
/// Bounds the lines on each side of a hit.
const SIDE_BYTES: usize = 1536;
/// How many different lines one literal may keep, so that a noisy one leaves room for a rare one.
const LINES_PER_LITERAL: u8 = 6;
/// Stands where lines were dropped, so that no regex reads across the gap by accident.
const GAP: &str = "[…]\n";

/// Finds the places in a text that deserve keeping.
pub(crate) trait LiteralScanner {
    /// Calls `hit` with a literal's number and the offset of its last byte, in order of offset.
    fn scan(&mut self, text: &str, hit: &mut dyn FnMut(usize, usize));
}

pub(crate) struct Capture<S> {
    scanner: S,
    head: String,
    middle: Middle,
    tail: String,
    /// How much of the tail is scanned, and only there as context for the next hit.
    scanned: usize,
    line_bytes: usize,
    duplicates: DuplicateFilter,
}

#[derive(Default)]
struct Middle {
    text: String,
    /// The offset in the tail up to which lines are kept already; none after a gap.
    kept_until: Option<usize>,
    /// By literal.
    lines_kept: Vec<u8>,
    checksums: BTreeSet<u32>,
}

impl<S: LiteralScanner> Capture<S> {
    pub(crate) fn new(scanner: S) -> Self {
        let middle = Middle { kept_until: Some(0), ..Middle::default() };
        Self {
            scanner,
            head: String::new(),
            middle,
            tail: String::new(),
            scanned: 0,
            line_bytes: 0,
            duplicates: DuplicateFilter::default(),
        }
    }

    fn evict(&mut self) {
        let end = line_around(&self.tail, self.tail.len() - TAIL_BYTES).start;
        let Self { scanner, middle, tail, scanned, duplicates, .. } = self;
        let mut checked_until = 0;
        let unique = duplicates.without(&tail[*scanned..end]);
        scanner.scan(&unique.text, &mut |literal, offset| {
            let at = *scanned + unique.origin(offset);
            if at >= checked_until && middle.has_room_for(literal) {
                let line = line_around(tail, at);
                checked_until = line.end;
                middle.consider(tail, line, literal);
            }
        });
        let dropped = context_start(tail, end);
        tail.drain(..dropped);
        *scanned = end - dropped;
        middle.kept_until = middle.kept_until.and_then(|until| until.checked_sub(dropped));
    }

    pub(crate) fn finish(mut self) -> String {
        self.middle.keep(&self.tail, 0..self.tail.len());
        self.head + &self.middle.text
    }
}

impl<S: LiteralScanner> Sink for Capture<S> {
    fn row(&mut self, text: &str, ends_line: bool) {
        let in_head = self.head.len() - self.line_bytes.min(self.head.len()) < HEAD_BYTES && self.tail.is_empty();
        self.line_bytes += text.len();
        let ends_line = ends_line || self.line_bytes >= LINE_BYTES;
        (if in_head { &mut self.head } else { &mut self.tail }).row(text, ends_line);
        if ends_line {
            self.line_bytes = 0;
            if self.tail.len() >= TAIL_BYTES + BATCH_BYTES {
                self.evict();
            }
        }
    }
}

impl Middle {
    fn has_room_for(&self, literal: usize) -> bool {
        self.text.len() < MIDDLE_BYTES && self.lines_kept.get(literal).is_none_or(|&kept| kept < LINES_PER_LITERAL)
    }

    fn consider(&mut self, tail: &str, line: Range<usize>, literal: usize) {
        if self.checksums.insert(checksum(&tail[line.clone()])) {
            self.lines_kept.resize(self.lines_kept.len().max(literal + 1), 0);
            self.lines_kept[literal] += 1;
            self.keep(tail, context_start(tail, line.start)..context_end(tail, line.end));
        }
    }

    fn keep(&mut self, tail: &str, lines: Range<usize>) {
        let start = self.kept_until.filter(|&until| until >= lines.start).unwrap_or_else(|| {
            self.text.push_str(GAP);
            lines.start
        });
        let end = lines.end.max(start);
        self.text.push_str(&tail[start..end]);
        self.kept_until = Some(end);
    }
}

/// A checksum that is equal for lines that differ only in their digits. It ignores order, so that the compiler can
/// vectorise it.
fn checksum(line: &str) -> u32 {
    let weight = |byte: u8| if byte.is_ascii_digit() { 0 } else { u16::from(byte) * u16::from(byte ^ 0x55) };
    line.as_bytes().iter().fold(0, |sum: u32, &byte| sum.wrapping_add(weight(byte).into()))
}

fn line_around(text: &str, at: usize) -> Range<usize> {
    let (before, after) = text.as_bytes().split_at(at);
    let end = memchr(b'\n', after).map_or(text.len(), |length| at + length + 1);
    memrchr(b'\n', before).map_or(0, |newline| newline + 1)..end
}

fn context_start(text: &str, line_start: usize) -> usize {
    let starts = memrchr_iter(b'\n', &text.as_bytes()[..line_start]).map(|newline| newline + 1).chain([0]);
    starts.take(LINES_BEFORE + 1).take_while(|start| line_start - start <= SIDE_BYTES).last().unwrap_or(line_start)
}

fn context_end(text: &str, line_end: usize) -> usize {
    let lengths = memchr_iter(b'\n', &text.as_bytes()[line_end..]).map(|newline| newline + 1);
    line_end + lengths.take(LINES_AFTER).take_while(|&length| length <= SIDE_BYTES).last().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Spots `noise` as literal 0 and `rare` as literal 1.
    struct Words;

    impl LiteralScanner for Words {
        fn scan(&mut self, text: &str, hit: &mut dyn FnMut(usize, usize)) {
            let found = |(id, word)| text.match_indices(word).map(move |(at, _)| (at, id));
            let mut hits: Vec<_> = ["noise", "rare"].into_iter().enumerate().flat_map(found).collect();
            hits.sort_unstable();
            hits.into_iter().for_each(|(at, id)| hit(id, at));
        }
    }

    fn captured(lines: impl Iterator<Item = String>) -> String {
        let mut capture = Capture::new(Words);
        lines.for_each(|line| capture.row(&line, true));
        capture.finish()
    }

    #[test]
    fn short_output_is_kept_whole() {
        let lines = || (0..9000).map(|n| format!("line {n}"));
        assert_eq!(captured(lines()), lines().map(|line| line + "\n").collect::<String>());
    }

    #[test]
    fn a_rare_line_is_kept_with_its_context_wherever_it_falls_among_noise() {
        for position in (2000..22_000).step_by(997) {
            let word = |n: u32| char::from(b'a' + (n % 26) as u8).to_string().repeat(n as usize % 9);
            let line = |n| if n == position { "noise and rare".to_owned() } else { format!("noise {} {n}", word(n)) };
            let text = captured((0..40_000).map(line));
            let around: String = (position - 4..=position + 12).map(|n| line(n) + "\n").collect();
            assert!(text.contains(&around), "lost at {position}");
            assert!(text.starts_with("noise  0\n") && text.ends_with(" 39999\n"));
            assert!(text.len() < HEAD_BYTES + BATCH_BYTES + TAIL_BYTES + 32 * 1024);
        }
    }

    #[test]
    fn an_endless_line_is_bounded_and_its_end_is_kept() {
        let mut capture = Capture::new(Words);
        (0..20_000).for_each(|_| capture.row(&"é".repeat(100), false));
        capture.row("the end", true);
        let text = capture.finish();
        assert!(text.len() < 256 * 1024 && text.ends_with("the end\n"));
    }
}
