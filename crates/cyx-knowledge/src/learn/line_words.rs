//! A line of an error as words, and which of them change from run to run.

use super::action::is_file_name;
use super::error_regex::{QUOTES, find_whole};
use super::similarity::is_option;
use super::vocabulary::is_same_stem;
use cyx_core::failure::{WORD_PUNCTUATION, is_error_code};
use cyx_core::redact::PLACEHOLDER;

/// What parts the keys and the values of a log line in JSON or logfmt.
const FIELD_SEPARATORS: [&str; 7] = ["\":\"", "\": \"", "\",\"", "\", \"", "\":", ",\"", "=\""];
/// The fields of a log line that say what the error is.
const MESSAGE_FIELDS: &str = "msg message error err code reason cause detail \
    kind type status event rule policy check constraint state result class category";
const UNITS: &str = "b kb mb gb tb kib mib gib byte ms s sec second min minute hour day week am pm utc";
const DATE_WORDS: &str = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec Mon Tue Wed Thu Fri Sat Sun";
/// A longer text in quotes is a message, and not a name.
const MAX_NAME_WORDS: usize = 4;

/// What is known of the words before the line is read.
#[derive(Default)]
pub(crate) struct Wording<'a> {
    /// These change from run to run wherever they stand.
    pub values: &'a [&'a str],
    /// The remedy spells these out, so it holds only where the error has them too.
    pub fixed: &'a [&'a str],
    pub subcommand: Option<&'a str>,
    /// Quoted names and files stay, unless they are among the values.
    pub keeps_names: bool,
    /// The regex is for the line as it is, and for none that goes on.
    pub is_whole_line: bool,
}

pub(crate) struct Word<'a> {
    /// What stands before it. Empty for the first.
    pub separator: &'a str,
    pub text: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Stable,
    /// A number or an id.
    Token,
    /// It may have spaces another time.
    Name,
}

impl Word<'_> {
    pub(crate) fn core(&self) -> &str {
        self.text.trim_matches(|c| WORD_PUNCTUATION.contains(&c) || QUOTES.contains(&c) || "{}<>?".contains(c))
    }

    pub(crate) fn is_count(&self) -> bool {
        self.core().parse::<f64>().is_ok_and(f64::is_finite)
    }
}

/// A name in quotes is one word, whatever spaces it has.
pub(crate) fn split<'a>(text: &'a str, wording: &Wording) -> Vec<Word<'a>> {
    let separator_at = |rest: &str| match FIELD_SEPARATORS.iter().find(|it| rest.starts_with(**it)) {
        Some(separator) => separator.len(),
        None if rest.strip_prefix([',', ';']).is_some_and(starts_with_field) => 1,
        None => rest.len() - rest.trim_start_matches([' ', '\t']).len(),
    };
    let mut words = Vec::<Word>::new();
    let mut separator = "";
    let mut rest = text;
    loop {
        let is_message = words.last().is_some_and(|before| before.text.ends_with(':')) && rest.matches(' ').count() > 1;
        let name = quoted_name(rest, wording).filter(|_| !is_message).unwrap_or(0);
        let end = rest[name..].char_indices().map(|(at, _)| name + at).find(|&at| separator_at(&rest[at..]) > 0);
        words.push(Word { separator, text: &rest[..end.unwrap_or(rest.len())] });
        let Some(end) = end else { return words };
        (separator, rest) = rest[end..].split_at(separator_at(&rest[end..]));
    }
}

/// As `STATUS=OLD` does.
fn starts_with_field(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_').starts_with('=')
}

/// The length of the quoted name that the text starts with, up to its closing quote.
fn quoted_name(text: &str, wording: &Wording) -> Option<usize> {
    let inside = text.trim_start_matches(['(', '[']).strip_prefix(QUOTES)?;
    let closes = |(at, quote): &(usize, &str)| !inside[at + quote.len()..].starts_with(char::is_alphanumeric);
    let name = &inside[..inside.match_indices(QUOTES).find(closes)?.0];
    let is_fixed = |word: &str| is_option(word) || wording.fixed.contains(&word);
    let is_name = name.split(' ').count() <= MAX_NAME_WORDS && !name.starts_with(' ') && !name.split(' ').any(is_fixed);
    is_name.then_some(text.len() - inside.len() + name.len())
}

impl Wording<'_> {
    pub(crate) fn role(&self, words: &[Word], at: usize) -> Role {
        let word = &words[at];
        let core = word.core();
        let before = at.checked_sub(1).map(|before| &words[before]);
        let is_listed = |list: &str, word: &str| list.split(' ').any(|it| it == word);
        let is_quoted = word.text.trim_start_matches(['(', '[']).starts_with(QUOTES)
            && word.text.trim_end_matches(['.', ',', ':', ';', ')', '?']).ends_with(QUOTES);
        let is_value = |value: &&str| {
            find_whole(value, word.text).is_some() || (value.contains(' ') && value.split(' ').any(|it| it == core))
        };
        let is_number = core.contains(char::is_numeric) && !is_error_code(core, before.map(|it| it.text));
        let field = before.filter(|_| word.separator.contains([':', '='])).map(Word::core);
        let ends_field = words.get(at + 1).is_none_or(|next| next.separator.contains('"'));
        let field = field.filter(|_| ends_field).or(core.split_once('=').filter(|it| !it.1.is_empty()).map(|it| it.0));
        let is_unit = before.is_some_and(Word::is_count)
            && [core, core.trim_end_matches('s')].iter().any(|it| is_listed(UNITS, &it.to_lowercase()));
        let is_date = is_listed(DATE_WORDS, core) && words[at..].iter().take(3).any(Word::is_count);
        // `acme push: …` and `cannot push: …` are said of any subcommand.
        let is_verb = self.subcommand == Some(core)
            && (word.text.ends_with(':')
                || words.get(at + 1).is_some_and(|next| matches!(next.text, "is" | "failed" | "failed:"))
                || before.is_some_and(|it| matches!(it.text, "to" | "cannot" | "can't" | "not")));
        // Several digits make an id, where `iso3166` and `api_pb2` are names.
        let is_id = core.trim_end_matches(char::is_numeric).matches(char::is_numeric).count() > 1
            || core.matches(char::is_numeric).count() > 4
            || word.is_count();
        let is_name =
            is_quoted || core.contains('/') || (core.contains('.') && is_file_name(core) && !word.text.ends_with(':'));
        match () {
            () if core.is_empty() || core == "@" || self.is_fixed(core) => Role::Stable,
            () if self.values.iter().any(is_value) => Role::Name,
            () if is_quoted && self.is_echoed(core) => Role::Stable,
            () if core.contains('@') || core.contains(PLACEHOLDER) => Role::Token,
            () if is_name && self.keeps_names && !is_id && !core.starts_with('/') => Role::Stable,
            () if is_name => Role::Name,
            () if is_number || is_unit || is_date || is_verb => Role::Token,
            () if field.is_some_and(|key| !is_listed(MESSAGE_FIELDS, &key.to_lowercase())) && !self.keeps_names => {
                Role::Token
            }
            () => Role::Stable,
        }
    }

    /// As `broker` is by `brokerd`, which mends nothing for another name.
    fn is_echoed(&self, name: &str) -> bool {
        let mut parts = self.fixed.iter().flat_map(|word| word.split(|c: char| !c.is_alphanumeric()));
        name.chars().all(char::is_alphabetic)
            && parts.any(|part| is_same_stem(&part.to_lowercase(), &name.to_lowercase()))
    }

    fn is_fixed(&self, core: &str) -> bool {
        self.fixed.contains(&core) || option_name(core).is_some()
    }
}

/// `--out` of `--out` or `--out=a.csv`.
pub(crate) fn option_name(core: &str) -> Option<&str> {
    let is_named = is_option(core) && core.trim_start_matches('-').starts_with(char::is_alphabetic);
    core.split('=').next().filter(|name| is_named && !name.contains(['/', ' ']))
}
