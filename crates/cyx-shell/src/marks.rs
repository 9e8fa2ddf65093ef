//! The private escape sequences with which hooks mark a command's start and end.
//!
//! `ESC ] 7707 ; KEY ; S ; columns BEL` and `ESC ] 7707 ; KEY ; E ; token ; directory BEL`. The key is
//! random for each terminal, so replayed or remote output cannot forge one.

use memchr::memmem::Finder;

const BEL: u8 = 0x07;
/// Room for a long directory.
const MAX_BODY_LEN: usize = 8 * 1024;

pub fn opening(key: &str) -> String {
    format!("\x1b]7707;{key};")
}

#[derive(Debug, PartialEq)]
pub enum Mark<'a> {
    Start {
        columns: Option<usize>,
    },
    /// The token is empty unless a command failed, and the directory may be if it has not changed.
    End {
        token: &'a [u8],
        directory: &'a [u8],
    },
}

impl<'a> Mark<'a> {
    /// Reads what stands between the opening and BEL.
    pub fn parse(body: &'a [u8]) -> Option<Self> {
        let mut fields = body.splitn(3, |&byte| byte == b';');
        match (fields.next()?, fields.next()?) {
            (b"S", columns) => Some(Self::Start { columns: str::from_utf8(columns).ok()?.parse().ok() }),
            (b"E", token) => Some(Self::End { token, directory: fields.next()? }),
            _ => None,
        }
    }
}

pub enum Segment<'a> {
    Output(&'a [u8]),
    /// A mark, and all of its bytes.
    Mark(Mark<'a>, &'a [u8]),
}

/// Splits a byte stream into output and marks. It holds back only what could be the start of a mark.
pub struct MarkParser {
    opening: Finder<'static>,
    held: Vec<u8>,
}

impl MarkParser {
    pub fn new(key: &str) -> Self {
        Self { opening: Finder::new(&opening(key)).into_owned(), held: Vec::new() }
    }

    pub fn feed(&mut self, bytes: &[u8], on_segment: &mut impl FnMut(Segment<'_>)) {
        let mut joined = std::mem::take(&mut self.held);
        let all = if joined.is_empty() {
            bytes
        } else {
            joined.extend_from_slice(bytes);
            &joined
        };
        self.held = self.split(all, on_segment).to_vec();
    }

    /// Returns what must be held back.
    fn split<'a>(&self, mut rest: &'a [u8], on_segment: &mut impl FnMut(Segment<'_>)) -> &'a [u8] {
        let opening = self.opening.needle();
        while let Some(at) = self.opening.find(rest) {
            on_segment(Segment::Output(&rest[..at]));
            let body = &rest[at + opening.len()..];
            let end = body.iter().take(MAX_BODY_LEN).position(|&byte| byte < b' ');
            rest = match end {
                None if body.len() < MAX_BODY_LEN => return &rest[at..],
                Some(end) if body[end] == BEL => {
                    if let Some(mark) = Mark::parse(&body[..end]) {
                        on_segment(Segment::Mark(mark, &rest[at..=at + opening.len() + end]));
                    }
                    &body[end + 1..]
                }
                // A mark that was cut short must not swallow the output after it.
                _ => body,
            };
        }
        let earliest = rest.len().saturating_sub(opening.len() - 1);
        let last_escape = memchr::memrchr(opening[0], &rest[earliest..]).map(|at| earliest + at);
        let (output, held) =
            rest.split_at(last_escape.filter(|&at| opening.starts_with(&rest[at..])).unwrap_or(rest.len()));
        on_segment(Segment::Output(output));
        held
    }

    pub(crate) fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    /// Whether what is held is surely a mark, and not a program's own unfinished sequence.
    pub(crate) fn is_inside_mark(&self) -> bool {
        self.held.starts_with(self.opening.needle())
    }

    /// Gives up waiting for the rest of a mark.
    pub fn release(&mut self, on_segment: &mut impl FnMut(Segment<'_>)) {
        let held = std::mem::take(&mut self.held);
        on_segment(Segment::Output(held.strip_prefix(self.opening.needle()).unwrap_or(&held)));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// The output, with each mark written out where it stood.
    fn render(chunks: &mut dyn Iterator<Item = &[u8]>) -> String {
        let mut parser = MarkParser::new("k");
        let mut text = Vec::new();
        let mut on_segment = |segment: Segment<'_>| match segment {
            Segment::Output(bytes) => text.extend_from_slice(bytes),
            Segment::Mark(mark, _) => text.extend(format!("<{mark:?}>").bytes()),
        };
        chunks.for_each(|chunk| parser.feed(chunk, &mut on_segment));
        parser.release(&mut on_segment);
        String::from_utf8(text).unwrap()
    }

    #[test]
    fn only_marks_with_the_key_are_taken_out() {
        let foreign = "\x1b]7707;other;S;80\x07\x1b]133;D;1\x07\x1b";
        let stream = format!("a\x1b]7707;k;S;80\x07{foreign}");
        let wanted = format!("a<Start {{ columns: Some(80) }}>{foreign}");
        assert_eq!(render(&mut [stream.as_bytes()].into_iter()), wanted);
    }

    #[test]
    fn a_directory_may_hold_semicolons() {
        assert_eq!(Mark::parse(b"E;7.1;/a;b"), Some(Mark::End { token: b"7.1", directory: b"/a;b" }));
    }

    proptest! {
        #![proptest_config(proptest::test_runner::Config::with_cases(2000))]

        #[test]
        fn no_split_of_the_stream_changes_the_marks(
            pieces in prop::collection::vec(prop::sample::select(vec![
                "text", "\n", "\x1b", "\x1b]77", "\x1b]7707;k;", "\x07", "\x1b]7707;k;S;80\x07", "\x1b]7707;k;E;1;/a\x07",
            ]), 0..20),
            size in 1..20_usize,
        ) {
            let stream = pieces.concat().into_bytes();
            prop_assert_eq!(render(&mut stream.chunks(size)), render(&mut [&stream[..]].into_iter()));
        }
    }
}
