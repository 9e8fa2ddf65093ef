//! A line of an error as a regex: its stable words stay, its values are captured, and what is volatile is left out.

use std::ops::Range;

use cyx_core::failure::{WORD_PUNCTUATION, is_error_code};
use cyx_core::redact::PLACEHOLDER;

/// Stands between the words of a regex, and nowhere else in it.
pub(crate) const SPACE: &str = " +";
pub(crate) const ANY_WORD: &str = r"\S+";
const QUOTES: [char; 3] = ['\'', '"', '`'];
const MAX_WORDS: usize = 24;

/// Where `value` stands whole in `text`, and not inside a longer name.
pub(crate) fn find_whole(value: &str, text: &str) -> Option<Range<usize>> {
    let is_whole = |span: &Range<usize>, joins: &dyn Fn(char) -> bool| {
        !text[..span.start].ends_with(joins) && !text[span.end..].starts_with(joins)
    };
    let spans = || text.match_indices(value).map(|(at, _)| at..at + value.len());
    let in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
    // Prefer a word by itself to a part of a path.
    spans()
        .find(|span| is_whole(span, &|c| in_name(c) || c == '/'))
        .or_else(|| spans().find(|span| is_whole(span, &in_name)))
}

pub(crate) struct ErrorRegex {
    pub regex: String,
    pub cause: String,
    /// How many literal words the regex has.
    pub(crate) stable_words: usize,
}

/// `captures` are named spans in `line`, in order. `values` change from run to run wherever they stand.
pub(crate) fn error_regex(line: &str, captures: &[(Range<usize>, String)], values: &[&str]) -> ErrorRegex {
    let mut error_regex = ErrorRegex { regex: String::new(), cause: String::new(), stable_words: 0 };
    let mut consumed = 0;
    for (span, name) in captures {
        error_regex.add_text(&line[consumed..span.start], consumed > 0, true, values);
        let value = &line[span.clone()];
        let is_last_part = line[..span.start].ends_with('/') && !value.contains('/');
        let quote = QUOTES.into_iter().find(|&it| line[..span.start].ends_with(it) && line[span.end..].starts_with(it));
        let class = match quote {
            Some(quote) => format!(r"[^{quote}\n]+"),
            None if value.contains(' ') => r#"[^'"`\n]+"#.into(),
            None if is_last_part => r#"[^\s'"`,;()/]*[\w*]"#.into(),
            None => r#"[^\s'"`,;()]*[\w*/]"#.into(),
        };
        error_regex.regex += &format!("(?<{name}>{class})");
        error_regex.cause += &format!("{{{{ {name} }}}}");
        consumed = span.end;
    }
    let cut = line[consumed..].match_indices(' ').nth(MAX_WORDS).map_or(line.len(), |(at, _)| consumed + at);
    error_regex.add_text(&line[consumed..cut], consumed > 0, false, values);
    // A time at the start may have more or fewer parts.
    while let Some(rest) = error_regex.regex.strip_prefix(&format!("{ANY_WORD}{SPACE}")) {
        error_regex.regex = rest.to_owned();
    }
    error_regex.cause = error_regex.cause.trim_start_matches(['…', ' ']).to_owned();
    error_regex
}

impl ErrorRegex {
    fn add_text(&mut self, text: &str, after_capture: bool, before_capture: bool, values: &[&str]) {
        let words: Vec<_> = text.split([' ', '\t']).collect();
        for (at, word) in words.iter().enumerate() {
            if at > 0 && !self.regex.ends_with(SPACE) {
                self.regex += SPACE;
                self.cause.push(' ');
            }
            let follows_capture = at == 0 && after_capture;
            let precedes_capture = at + 1 == words.len() && before_capture;
            let core = word.trim_matches(WORD_PUNCTUATION);
            let is_quoted = word.trim_start_matches(['(', '[']).starts_with(QUOTES)
                && word.trim_end_matches(['.', ',', ':', ';', ')']).ends_with(QUOTES);
            let is_volatile = !core.is_empty()
                && (is_quoted
                    || values.iter().any(|value| find_whole(value, word).is_some())
                    || core.contains(['/', '@'])
                    || core.contains(PLACEHOLDER)
                    || (core.contains(char::is_numeric)
                        && !is_error_code(core, at.checked_sub(1).map(|before| words[before]))));
            self.regex += &match (is_volatile, follows_capture, precedes_capture) {
                (false, ..) => regex::escape(word),
                (true, true, _) if word.starts_with('/') => r"/[^/\s]+".into(),
                (true, true, _) => format!(r"{}\S*", regex::escape(&word[..word.ceil_char_boundary(1)])),
                (true, _, true) => format!(r"\S*{}", regex::escape(&word[word.floor_char_boundary(word.len() - 1)..])),
                (true, ..) => ANY_WORD.into(),
            };
            self.cause += &if is_volatile { "…".into() } else { literal(word) };
            self.stable_words += usize::from(!is_volatile && core.len() > 1);
        }
    }
}

/// Text from outside must not become template syntax.
pub fn literal(text: &str) -> String {
    // A last brace could open a tag with what is put after it.
    if !text.ends_with('{') && !["{{", "{%", "{#"].iter().any(|opening| text.contains(opening)) {
        return text.to_owned();
    }
    format!("{{% raw %}}{}{{% endraw %}}", text.replace("endraw", "end{% endraw %}{% raw %}raw"))
}

/// The first few words that could name an error.
pub(crate) fn name_words(error: &str, program: &str) -> Vec<String> {
    let words = error.split(|c: char| !c.is_ascii_alphanumeric()).map(str::to_lowercase);
    let is_distinctive =
        |word: &String| word.len() > 2 && word != program && !["error", "fatal", "the"].contains(&word.as_str());
    words.filter(is_distinctive).take(3).collect()
}

/// The regex that fits both, if they differ in a few plain words.
pub(crate) fn merge_regexes(one: &str, other: &str) -> Option<String> {
    let one: Vec<_> = one.split(SPACE).collect();
    let other: Vec<_> = other.split(SPACE).collect();
    let differing: Vec<_> = one.iter().zip(&other).filter(|(a, b)| a != b).collect();
    let is_close = one.len() == other.len()
        && differing.len() * 3 <= one.len()
        && differing.iter().all(|(a, b)| !a.contains("(?<") && !b.contains("(?<"));
    is_close.then(|| {
        one.iter().zip(&other).map(|(a, b)| if a == b { *a } else { ANY_WORD }).collect::<Vec<_>>().join(SPACE)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(proptest::test_runner::Config::with_cases(2000))]

        #[test]
        fn literal_text_stays_text_beside_a_capture(
            pieces in prop::collection::vec(prop::sample::select(vec![
                "{", "}", "%", "#", "-", " ", "end", "raw", "{% ", " %}", "endraw", "{{ 1 }}",
            ]), 0..10),
        ) {
            let text = pieces.concat();
            let template = format!("{0}{{{{ 7 }}}}{0}", super::literal(&text));
            prop_assert_eq!(minijinja::Environment::new().render_str(&template, ()).unwrap(), format!("{text}7{text}"));
        }
    }
}
