//! A line of an error as a regex: its stable words stay, its values are captured, and what is volatile is left out.

use std::ops::Range;

use regex::Regex;

use super::line_words::{Role, Word, Wording, option_name, split};
use cyx_core::failure::is_general_word;

/// Stands between the words of a regex, and nowhere else in it.
pub(crate) const SPACE: &str = " +";
pub(crate) const ANY_WORD: &str = r"\S+";
const LINE_START: &str = r"^\s*";
const WORD_START: &str = r"\b";
const ANY_FOLDER: &str = r"(?:\S*/)?";
const ANY_WORDS: &str = ".+?";
pub(crate) const QUOTES: [char; 7] = ['\'', '"', '`', '‘', '’', '“', '”'];
/// Python changes the quotes for a name that has one, and GNU tools follow the locale.
const ANY_QUOTE: &str = "['\"`‘’“”]";
/// What shows that a bare name with spaces has run on into another message.
const CLAUSE: &str = " (not?|never|is|are|was|has|be|can|cannot|but|because|by|in|on|for|with|-) | (not|never)$";
/// The same for a value that goes into the fix, which must be no list or description either.
const NO_NAME: &str = "[,;:] |^the | [a-z]+ly$| [(][a-z]+ |^[a-z]+[^a-z ]s ";
/// After one of these come the choices that there are today.
const CHOICES: [&str; 6] = ["(known", "(available", "(valid", "(have", "(choose from", "(did you mean"];
/// Names with commas between them.
const LIST: &str = r"[^\s,]+?(?:, [^\s,]+?)*";
const MAX_WORDS: usize = 48;
const FIRST_CJK: char = '\u{2e80}';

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

#[derive(Default)]
pub(crate) struct ErrorRegex {
    pub regex: String,
    pub cause: String,
    /// What must hold of the captures besides.
    pub conditions: Vec<String>,
    /// How many literal words the regex has, and how many of them are not common to all errors.
    pub stable_words: usize,
    pub telling_words: usize,
}

/// `captures` are named spans in `line`, in order.
pub(crate) fn error_regex(line: &str, captures: &[(Range<usize>, String)], wording: &Wording) -> ErrorRegex {
    let mut error_regex = ErrorRegex::default();
    let last = captures.last().map_or(0, |(span, _)| span.end);
    let cut = line[last..].match_indices(' ').nth(MAX_WORDS).map_or(line.len(), |(at, _)| last + at);
    let choices = CHOICES.iter().filter_map(|it| line[last..cut].find(&format!(" {it}"))).min();
    let cut = choices.map_or(cut, |at| last + at);
    let mut consumed = 0;
    for (at, (span, name)) in captures.iter().enumerate() {
        let next = captures.get(at + 1).map_or(cut, |(next, _)| next.start);
        let (before, after) = (&line[consumed..span.start], &line[span.end..next]);
        let opening = before.strip_suffix(QUOTES).zip(after.strip_prefix(QUOTES));
        let (before, after) = opening.unwrap_or((before, after));
        let quotes = (&line[consumed + before.len()..span.start], &line[span.end..next - after.len()]);
        error_regex.add_text(before, at > 0, true, wording);
        if line[span.clone()].contains('/')
            && let Some(start) = error_regex.regex.strip_suffix(ANY_FOLDER)
        {
            // A value with folders of its own starts at the same depth.
            let depth = before.rsplit(' ').next().unwrap_or_default().matches('/').count();
            error_regex.regex = start.to_owned() + &r"[^/\s]*/".repeat(depth);
        }
        let is_bounded = wording.is_whole_line
            && error_regex.ends_in_literal()
            && starts_with_literal(after, next == line.len(), wording);
        error_regex.add_capture(name, &line[span.clone()], quotes, is_bounded);
        consumed = next - after.len();
    }
    error_regex.add_text(&line[consumed..cut], !captures.is_empty(), false, wording);
    // A time at the start may have more or fewer parts.
    let without_first = |regex: &str| {
        [ANY_WORD, ANY_WORDS].iter().find_map(|any| Some(regex.strip_prefix(any)?.strip_prefix(SPACE)?.to_owned()))
    };
    let is_whole_start = without_first(&error_regex.regex).is_none();
    while let Some(rest) = without_first(&error_regex.regex) {
        error_regex.regex = rest;
    }
    // `signed` is no part of `unsigned`, nor `session expired` the end of a longer sentence. A label shows where a message starts.
    let has_label = line.split(' ').next().is_some_and(|first| first.ends_with(':'));
    if wording.is_whole_line && !has_label && error_regex.regex.starts_with(|c: char| c.is_ascii_alphabetic()) {
        error_regex.regex.insert_str(0, if is_whole_start { LINE_START } else { WORD_START });
    }
    if wording.is_whole_line && is_whole_start && error_regex.regex.starts_with("(?<") {
        error_regex.regex.insert_str(0, LINE_START);
    }
    if wording.is_whole_line && cut == line.len() {
        error_regex.bound_last_name(line, wording);
        error_regex.regex.push('$');
    }
    error_regex.cause = error_regex.cause.trim_start_matches(['…', ' ']).to_owned();
    error_regex
}

/// Whether the text after a capture shows where a value with spaces ends.
fn starts_with_literal(text: &str, ends_line: bool, wording: &Wording) -> bool {
    let words = split(text, wording);
    let has_punctuation = !words[0].text.is_empty();
    let is_next_stable =
        words.get(1).is_some_and(|next| !next.text.is_empty() && wording.role(&words, 1) == Role::Stable);
    words[0].core().is_empty()
        && (is_next_stable || (words.len() == 1 && ends_line) || (has_punctuation && words.len() > 1))
}

impl ErrorRegex {
    /// A name that ends the line must not take in what another message goes on to say.
    fn bound_last_name(&mut self, line: &str, wording: &Wording) {
        let Some(start) = self.regex.strip_suffix(ANY_WORDS) else { return };
        if line.trim_end_matches(['.', ')']).ends_with(QUOTES) {
            self.regex = format!(r"{start}(?:.*{ANY_QUOTE}\S*|\S+)");
        } else if !Regex::new(CLAUSE).is_ok_and(|clause| wording.values.iter().any(|value| clause.is_match(value))) {
            let name = format!("end{}", wording.line_number);
            self.regex = format!("{start}(?<{name}>{ANY_WORDS})");
            self.conditions.push(format!("{name} is not matching('{CLAUSE}')"));
        }
    }

    /// Whether what came so far shows where a value with spaces begins.
    fn ends_in_literal(&self) -> bool {
        let before = self.regex.strip_suffix(SPACE).or(self.regex.strip_suffix(['"', '(', '[', '<', '=', '„', '«']));
        // So does exactly one word after a literal one, as in `cannot read NAME`.
        let before = before.map(|it| it.strip_suffix(ANY_WORD).and_then(|it| it.strip_suffix(SPACE)).unwrap_or(it));
        self.regex.is_empty()
            || before
                .is_some_and(|it| ![ANY_WORD, ANY_WORDS, r"\S*", ")", ANY_FOLDER].iter().any(|any| it.ends_with(any)))
    }

    fn add_capture(&mut self, name: &str, value: &str, (opening, closing): (&str, &str), is_bounded: bool) {
        if opening.is_empty() && value.contains(", ") && value.split(", ").all(|item| !item.contains([' ', ','])) {
            self.regex += &format!("(?<{name}>{LIST})");
            self.cause += &format!("{{{{ {name} }}}}");
            return;
        }
        let has_spaces = value.contains(' ');
        let is_number = value.parse::<u64>().is_ok();
        let is_wide = is_bounded && (!is_number || !opening.is_empty());
        if is_wide && self.regex.is_empty() {
            self.regex += LINE_START;
        }
        // Some programs quote only the names that need it.
        self.regex += &match (opening.is_empty(), is_wide) {
            (false, true) if !has_spaces => format!("{ANY_QUOTE}(?<{name}>{ANY_WORDS}){ANY_QUOTE}"),
            (_, true) => format!("{ANY_QUOTE}?(?<{name}>{ANY_WORDS}){ANY_QUOTE}?"),
            (false, false) => format!(r"{opening}(?<{name}>[^{closing}\n]+){closing}"),
            _ if has_spaces => format!(r#"(?<{name}>[^'"`\n]+)"#),
            _ if [ANY_FOLDER, "/"].iter().any(|it| self.regex.ends_with(it)) && !value.contains('/') => {
                format!(r#"(?<{name}>[^\s'"`,;()/]*[\w*])"#)
            }
            _ => format!(r#"(?<{name}>[^\s'"`,;()]*[\w*/])"#),
        };
        if is_wide && opening.is_empty() && !has_spaces {
            self.conditions.push(format!("({name} is not matching('{CLAUSE}|{NO_NAME}') or {name} in command.args)"));
        }
        self.cause += &format!("{opening}{{{{ {name} }}}}{closing}");
    }

    fn add_text(&mut self, text: &str, after_capture: bool, before_capture: bool, wording: &Wording) {
        let words = split(text, wording);
        for (at, word) in words.iter().enumerate() {
            let is_spaced = at > 0 && word.separator.trim().is_empty();
            self.regex += &match is_spaced {
                true if word.separator.contains('\t') => r"\s+".into(),
                true => SPACE.into(),
                false => regex::escape(word.separator),
            };
            self.cause += if is_spaced { " " } else { word.separator };
            let role = wording.role(&words, at);
            let text = word.text;
            let any = if role == Role::Name && wording.is_whole_line { ANY_WORDS } else { ANY_WORD };
            let follows_any =
                [ANY_WORD, ANY_WORDS].iter().find_map(|any| self.regex.strip_suffix(SPACE)?.strip_suffix(any));
            let kept =
                follows_any.filter(|it| wording.is_whole_line && (it.is_empty() || it.ends_with(SPACE))).map(str::len);
            let piece = match (role, at == 0 && after_capture, at + 1 == words.len() && before_capture) {
                (Role::Stable, _, true) => regex::escape(text),
                (Role::Stable, ..) => stable_word(&words[..=at]),
                // A host is counted from the start of its URL, and a folder from the end of its path.
                (_, false, true) if text.ends_with("://") => r"\S*?://".into(),
                (_, true, _) if text.starts_with('/') && self.regex.contains("://(?<") => r"/\S*".into(),
                (_, true, false) if text.starts_with('/') => r"/[^/\s]*".repeat(text.matches('/').count()),
                // A name ends before all of its extensions, as in `cart.client.ts`.
                (_, true, false) if text.starts_with('.') && !text.contains(['/', ':']) => {
                    r"\.[^.\s]*".repeat(text.matches('.').count())
                }
                (_, true, true) if text.ends_with('/') && text.starts_with('/') => r"/(?:\S*/)?".into(),
                (_, true, _) => format!(r"{}\S*", regex::escape(&text[..text.ceil_char_boundary(1)])),
                (_, _, true) if text.ends_with('/') && text.starts_with(char::is_alphanumeric) => ANY_FOLDER.into(),
                (_, _, true) => format!(r"\S*{}", regex::escape(&text[text.floor_char_boundary(text.len() - 1)..])),
                _ => kept_file_name(word, wording).unwrap_or_else(|| any.into()),
            };
            match kept.filter(|_| piece == any) {
                // A list, or a size with its unit, has more or fewer words another time.
                Some(length) => self.regex.replace_range(length.., ANY_WORDS),
                None => self.regex += &piece,
            }
            self.cause += &if role == Role::Stable { literal(text) } else { "…".into() };
            let is_word = role == Role::Stable && word.core().len() > 1;
            // `E_STALE_INDEX` is several words, and so is a phrase of a script that has no spaces.
            let is_phrase = word.core().contains(['_', '.']) || text.chars().filter(|c| *c >= FIRST_CJK).count() > 3;
            self.stable_words += usize::from(is_word) + usize::from(is_word && is_phrase);
            self.telling_words +=
                usize::from(is_word && !text.ends_with(':') && !is_general_word(&word.core().to_lowercase()));
        }
    }
}

/// The last of `words`, in the forms that it takes in the same error.
fn stable_word(words: &[Word]) -> String {
    let [earlier @ .., word] = words else { return String::new() };
    let core = word.core();
    let Some((start, end)) = word.text.split_once(core).filter(|_| !core.is_empty()) else {
        return regex::escape(word.text);
    };
    let count = earlier.iter().rev().take(3).position(Word::is_count).filter(|_| word.separator.trim().is_empty());
    let verbs =
        ["is|are", "was|were", "has|have", "does|do"].into_iter().find(|it| it.split('|').any(|verb| verb == core));
    let middle = match (option_name(core), count, verbs) {
        (Some(option), ..) => format!(r"{}(?:=\S*?)?", regex::escape(option)),
        _ if matches!(core, "a" | "an") => "an?".into(),
        (_, None, Some(verbs)) if earlier.last().is_some_and(|it| it.text.eq_ignore_ascii_case("there")) => {
            format!("(?:{verbs})")
        }
        (_, Some(_), Some(verbs)) => format!("(?:{verbs})"),
        (_, Some(0 | 1), _) if core.len() > 3 && core.chars().all(char::is_lowercase) => {
            format!("{}s?", core.strip_suffix('s').unwrap_or(core))
        }
        _ => regex::escape(core),
    };
    format!("{}{middle}{}", regex::escape(start), regex::escape(end))
}

/// Of an absolute path, the name stays where names do.
fn kept_file_name(word: &Word, wording: &Wording) -> Option<String> {
    let (_, name) = word.text.rsplit_once('/').filter(|_| wording.keeps_names && word.core().starts_with('/'))?;
    let varies =
        name.contains(char::is_numeric) || wording.values.iter().any(|value| find_whole(value, word.text).is_some());
    (!varies).then(|| format!(r"\S*/{}", regex::escape(name)))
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

/// After one of these, a word says what is wrong, and not with what: `is expired` and `is banned` are two errors.
pub(crate) fn is_predicate(before: &str) -> bool {
    matches!(before, "is" | "are" | "was" | "were" | "has" | "been" | "not")
}

/// The regex that fits both, if they differ in a few plain words.
pub(crate) fn merge_regexes(one: &str, other: &str) -> Option<String> {
    // A stored regex may have none.
    fn anchor(regex: &str) -> &'static str {
        [LINE_START, WORD_START].into_iter().find(|it| regex.starts_with(it)).unwrap_or_default()
    }
    fn words(regex: &str) -> Vec<&str> {
        let regex = &regex[anchor(regex).len()..];
        regex.strip_suffix('$').filter(|it| !it.ends_with('\\')).unwrap_or(regex).split(SPACE).collect()
    }
    let (ones, others) = (words(one), words(other));
    let is_any = |word: &str| word == ANY_WORD || word == ANY_WORDS;
    let differing: Vec<_> = (0..ones.len().min(others.len())).filter(|&at| ones[at] != others[at]).collect();
    let may_vary = |&at: &usize| {
        let is_what_is_wrong = at > 0 && is_predicate(ones[at - 1]) && !is_any(ones[at]);
        !is_what_is_wrong && !ones[at].contains("(?<") && !others[at].contains("(?<")
    };
    let is_close = ones.len() == others.len() && differing.len() * 3 <= ones.len() && differing.iter().all(may_vary);
    let merged = ones.iter().zip(&others).map(|(a, b)| if a == b || *a == ANY_WORDS { a } else { ANY_WORD });
    let end = &one[anchor(one).len() + ones.join(SPACE).len()..];
    is_close.then(|| format!("{}{}{end}", anchor(one), merged.collect::<Vec<_>>().join(SPACE)))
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
