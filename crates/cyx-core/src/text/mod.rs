//! Terminal bytes to plain lines, and plain lines back to something safe to print.

mod grid;
pub mod json;
mod screen;
mod terms;
mod vectors;

pub use screen::{Screen, ScreenState};
pub use terms::{overlap, search_terms, terms, weight};
pub use vectors::cosine;

/// Receives text once no cursor movement can change it any more.
pub trait Sink {
    /// `ends_line` is false for a row that the terminal wrapped.
    fn row(&mut self, text: &str, ends_line: bool);
}

impl Sink for String {
    fn row(&mut self, text: &str, ends_line: bool) {
        self.push_str(text);
        if ends_line {
            self.push('\n');
        }
    }
}

/// What a terminal would show for `bytes`, as logical lines.
pub fn plain(bytes: &[u8], columns: Option<usize>) -> String {
    let mut screen = Screen::new(String::new(), columns);
    screen.feed(bytes);
    screen.finish().0
}

/// Whether a character acts on the terminal, or hides or reorders the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{61c}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// `text` as one line with its control characters replaced, so that it is safe to print.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\n' | '\t' => ' ',
        c if is_control(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(shown).collect()
}

/// Shell code on one line, with a sign for each line break, since a space there would make it other code.
pub fn printable_command(code: &str) -> String {
    printable(&code.replace('\n', "↵"))
}

/// Whether it holds no control character but line breaks and tabs.
pub fn is_typable(code: &str) -> bool {
    !code.contains(|c| is_control(c) && c != '\n' && c != '\t')
}

/// As [`printable`], keeping line breaks and tabs.
pub fn printable_code(text: &str) -> String {
    text.replace(|c| is_control(c) && c != '\n' && c != '\t', "\u{fffd}")
}

/// Whether `text` fits a pattern in which each `*` stands for any text.
pub fn matches_wildcard(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = text.strip_prefix(start).and_then(|text| text.strip_suffix(end));
    let in_order = |text| middle.split('*').try_fold(text, |text: &str, part| Some(text.split_once(part)?.1));
    between.and_then(in_order).is_some()
}

/// As in `1 event`, `2 events` and `3 matches`.
pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {}", if count == 1 { thing.into() } else { plural(thing) })
}

/// Of a regular English noun.
pub fn plural(thing: &str) -> String {
    match thing.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        Some(stem) => format!("{stem}ies"),
        None if ["s", "x", "ch", "sh"].iter().any(|end| thing.ends_with(end)) => format!("{thing}es"),
        None => format!("{thing}s"),
    }
}

/// On one line, and escaped so that it becomes no markup, link or mention.
pub fn plain_markdown(text: &str) -> String {
    printable(text)
        .chars()
        .flat_map(|c| r"\`*_[]<>|&~@#:$".contains(c).then_some('\\').into_iter().chain([c]))
        .collect()
}

/// As Markdown code, with a fence that nothing inside can close.
pub fn fenced(text: &str) -> String {
    let fence = "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
    format!("{fence}\n{}\n{fence}", text.trim_end())
}

/// 256 bits that nobody can guess, as a word for an address.
pub fn random_token() -> std::io::Result<String> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|error| std::io::Error::other(error.to_string()))?;
    Ok(hex(&bytes))
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// About `room` bytes of `text` at most: its start and its end.
pub fn clipped(text: &str, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        return text.to_owned();
    }
    format!(
        "{} […] {}",
        &text[..text.floor_char_boundary(max_bytes / 2)],
        &text[text.ceil_char_boundary(text.len() - max_bytes / 2)..]
    )
}

/// As [`printable`], keeping the line breaks.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn shown(bytes: &str) -> String {
        plain(bytes.as_bytes(), Some(20))
    }

    #[test]
    fn colours_and_links_vanish() {
        let bytes = "\x1b[1;31merror\x1b[0m: \x1b]8;;file:///a\x1b\\a\x1b]8;;\x1b\\\r\n";
        assert_eq!(shown(bytes), "error: a\n");
    }

    #[test]
    fn a_redrawn_progress_bar_leaves_its_last_state() {
        assert_eq!(shown("10%\r55%\r\x1b[Kdone\r\n"), "done\n");
        assert_eq!(shown("語é 10%\r語é 9\r\n"), "語é 90%\n");
        assert_eq!(shown("a 1\nb 1\n\x1b[2Aa 2\nb 2\n"), "a 2\nb 2\n");
        assert_eq!(shown("a\nb\nc\n\x1b[2A\x1b[Jz\n"), "a\nz\n");
    }

    #[test]
    fn a_status_line_drawn_elsewhere_is_left_out() {
        assert_eq!(shown("one \x1b7\x1b[24;0f[ 50%]\x1b8two\n"), "one two\n");
    }

    #[test]
    fn wrapped_rows_are_one_line() {
        let long = "x".repeat(50);
        assert_eq!(shown(&format!("{long}\r\n")), format!("{long}\n"));
    }

    #[test]
    fn the_mark_that_zsh_prints_before_its_prompt_is_left_out() {
        let mark = format!("%{}\r \r", " ".repeat(19));
        assert_eq!(shown(&format!("ended\r\n{mark}")), "ended\n");
        for unended in (1..50).map(|length| "x".repeat(length)) {
            assert_eq!(shown(&format!("{unended}{mark}")), format!("{unended}\n"));
        }
    }

    #[test]
    fn line_editing_is_resolved() {
        assert_eq!(shown("gt pusxh\x08\x08\x1b[1P\r\x1b[C\x1b[1@i\n"), "git push\n");
    }

    #[test]
    fn full_screen_programs_are_ignored() {
        assert_eq!(shown("a\n\x1b[?1049h\x1b[2Jerror\n\x1b[?1049lb\n"), "a\nb\n");
    }

    #[test]
    fn printable_text_holds_no_control_syntax() {
        assert_eq!(printable("a\x1b[2J\u{202e}\nb"), "a\u{fffd}[2J\u{fffd} b");
    }

    fn stream() -> impl Strategy<Value = Vec<u8>> {
        let known = [
            "word ",
            "é",
            "語",
            "🦀",
            "\r",
            "\n",
            "\t",
            "\x08",
            "\x1b",
            "\x1b[",
            "\x1b[31m",
            "\x1b[2A",
            "\x1b[K",
            "\x1b[3D",
            "\x1b]0;t",
            "\x07",
            "\x1b[?1049h",
            "\x1b[?1049l",
            "\x1b7",
            "\x1b8",
            "\x1b[H",
            "\x1bP",
            "\u{9b}",
        ];
        let piece = prop_oneof![
            4 => prop::sample::select(known.to_vec()).prop_map(|text| text.as_bytes().to_vec()),
            1 => prop::collection::vec(any::<u8>(), 1..4),
        ];
        prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
    }

    proptest! {
        #![proptest_config(proptest::test_runner::Config::with_cases(2000))]

        #[test]
        fn no_split_of_the_stream_changes_the_lines(bytes in stream(), size in 1..9_usize) {
            let mut screen = Screen::new(String::new(), Some(12));
            bytes.chunks(size).for_each(|chunk| screen.feed(chunk));
            prop_assert_eq!(screen.finish().0, plain(&bytes, Some(12)));
        }
    }

    #[test]
    fn a_count_agrees_with_its_noun() {
        let counts = [(1, "match"), (2, "match"), (0, "memory"), (2, "day"), (3, "pattern")];
        assert_eq!(
            counts.map(|(n, noun)| counted(n, noun)),
            ["1 match", "2 matches", "0 memories", "2 days", "3 patterns"]
        );
    }
}
