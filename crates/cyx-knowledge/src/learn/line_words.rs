//! A line of an error as words, and which of them change from run to run.

use super::action::is_file_name;
use super::error_regex::{QUOTES, find_whole};
use super::similarity::is_option;
use super::vocabulary::is_same_stem;
use cyx_core::failure::{WORD_PUNCTUATION, is_error_code, is_general_word, is_stating_verb};
use cyx_core::redact::PLACEHOLDER;

/// What parts the keys and the values of a log line in JSON or logfmt.
const FIELD_SEPARATORS: [&str; 7] = ["\":\"", "\": \"", "\",\"", "\", \"", "\":", ",\"", "=\""];
/// The fields of a log line that say what the error is.
const MESSAGE_FIELDS: &str = "msg message error err code reason cause detail \
    kind type status event rule policy check constraint state result class category \
    level severity why problem issue fault verdict outcome condition phase blocker";
/// After one of these, words in quotes are a message or a state, and no name.
const REPORTING_VERBS: &str = "said says answered replied responded reported reports returned because";
/// A number after one of these says which error it is.
const CODE_NOUNS: &str = "fault errno err rc signal sqlstate reason answered replied responded returned";
const HTTP_ERRORS: &str = "400 401 402 403 404 405 409 410 412 422 423 429 502 503 504";
/// What follows one of these, or is joined to it as in `JOB327`, is an id.
const ID_NOUNS: &str = "id job pid req request run txn trace span ref incident inc task build line row port pr";
/// After one of these and `by` stands who is affected. What follows `blocked by` may be the cause.
const AGENT_VERBS: &str = "held owned needed required used requested started created opened imported";
const ACTOR_NOUNS: &str = "job step service task project app user module package target worker pipeline suite";
const UNITS: &str = "b kb mb gb tb kib mib gib byte ms s sec second min minute hour day week month year am pm utc";
const DATE_WORDS: &str = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec Mon Tue Wed Thu Fri Sat Sun";
const WEEKDAYS: &str = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday";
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
    /// The remedy takes a value from this line, so who else the line mentions does not matter.
    pub has_capture: bool,
    /// Among the lines of the pattern.
    pub line_number: usize,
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
        let next = words.get(at + 1);
        let is_quoted = word.text.trim_start_matches(['(', '[']).starts_with(QUOTES)
            && word.text.trim_end_matches(['.', ',', ':', ';', ')', '?']).ends_with(QUOTES);
        let is_value = |value: &&str| {
            // As `web` is in `WEB` and `web-prod-db`. A code such as `WEB_DOWN` stays.
            let is_respelt = core.eq_ignore_ascii_case(value) || core.split(['-', '_']).any(|part| part == *value);
            find_whole(value, word.text).is_some()
                || (value.len() > 2 && is_respelt)
                || (value.contains(' ') && value.split(' ').any(|it| it == core))
        };
        let is_number = is_volatile_number(words, at);
        let field = before.filter(|_| word.separator.contains([':', '='])).map(Word::core);
        let ends_field = words.get(at + 1).is_none_or(|next| next.separator.contains('"'));
        let field = field.filter(|_| ends_field).or(core.split_once('=').filter(|it| !it.1.is_empty()).map(|it| it.0));
        let is_unit = before.is_some_and(Word::is_count)
            && [core, core.trim_end_matches('s')].iter().any(|it| is_listed(UNITS, &it.to_lowercase()));
        // `acme push: …` and `cannot push: …` are said of any subcommand.
        let is_verb = self.subcommand == Some(core)
            && (word.text.ends_with([':', ']'])
                || next.is_some_and(|next| is_stating_verb(next.text) || next.core() == "failed")
                || (before.is_some_and(|it| matches!(it.text, "for" | "during" | "before"))
                    && (word.text != core || next.is_none_or(|next| next.separator.contains('"'))))
                || before.is_some_and(|it| matches!(it.text, "to" | "cannot" | "can't" | "not")));
        let is_participle = before.is_some_and(|it| matches!(it.text, "while" | "when"))
            && self.subcommand.is_some_and(|verb| core.strip_suffix("ing") == Some(verb.trim_end_matches('e')));
        let is_list_item = at == 1 && next.is_none() && matches!(words[0].text, "-" | "*" | "•");
        // Several digits make an id, where `iso3166` and `api_pb2` are names.
        let is_id = core.trim_end_matches(char::is_numeric).matches(char::is_numeric).count() > 1
            || core.matches(char::is_numeric).count() > 4
            || core.split(':').skip(1).any(|part| part.parse::<u32>().is_ok())
            || word.is_count();
        let is_name =
            is_quoted || core.contains('/') || (core.contains('.') && is_file_name(core) && !word.text.ends_with(':'));
        match () {
            () if core.is_empty() || core == "@" || self.is_fixed(core) => Role::Stable,
            () if self.values.iter().any(is_value) => Role::Name,
            () if is_verb && is_quoted && next.is_some_and(|next| next.core() == "failed") => Role::Token,
            () if core.contains('-') && core.split('-').all(|part| self.fixed.contains(&part)) => Role::Stable,
            () if self.keeps_names && is_address(core) => Role::Stable,
            () if is_quoted && self.is_echoed(core) => Role::Stable,
            () if is_name && !is_id && !core.starts_with('/') && self.has_echoed_part(core) => Role::Stable,
            () if is_quoted && word.separator.trim().is_empty() && is_reported(core, before) => Role::Stable,
            () if core.contains('@') || core.contains(PLACEHOLDER) => Role::Token,
            () if is_name && self.keeps_names && !is_id && !core.starts_with('/') => Role::Stable,
            () if is_name => Role::Name,
            () if is_number || is_unit || is_in_time_stamp(words, at) || is_verb || is_participle => Role::Token,
            () if self.has_capture && is_bystander(words, at) => Role::Token,
            () if is_state(core.rsplit('=').next().unwrap_or(core)) => Role::Stable,
            () if is_list_item && !self.keeps_names && !self.is_echoed(core) => Role::Token,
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

    /// As `conf/local.toml` is by `acme init-local`. A shared extension says nothing.
    fn has_echoed_part(&self, name: &str) -> bool {
        let file = name.rsplit('/').next().unwrap_or(name);
        let stem = file.rsplit_once('.').filter(|(stem, _)| !stem.is_empty()).map_or(file, |it| it.0);
        let mut parts = stem.split(|c: char| !c.is_alphanumeric());
        parts.any(|part| part.len() > 2 && !is_general_word(&part.to_lowercase()) && self.is_echoed(part))
    }

    fn is_fixed(&self, core: &str) -> bool {
        self.fixed.contains(&core) || option_name(core).is_some()
    }
}

fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

/// A count, a time or an id, as against a code that says which error it is.
fn is_volatile_number(words: &[Word], at: usize) -> bool {
    let core = words[at].core();
    let before = at.checked_sub(1).map(|before| &words[before]);
    let noun = before.map(|it| it.core().to_lowercase()).unwrap_or_default();
    let has_id_prefix = is_listed(ID_NOUNS, &core.trim_end_matches(|c: char| !c.is_alphabetic()).to_lowercase());
    let is_amount = words
        .get(at + 1)
        .is_some_and(|next| next.core().ends_with('s') || is_listed(UNITS, &next.core().to_lowercase()));
    let is_code = (is_error_code(core, before.map(|it| it.text)) && !has_id_prefix)
        || (words[at].is_count() && !is_amount && is_listed(CODE_NOUNS, &noun))
        || (core.len() == 5 && core.strip_prefix('e').is_some_and(|it| it.parse::<u16>().is_ok()))
        || (core.len() <= 6 && core.starts_with("0x") && matches!(noun.as_str(), "status" | "code" | "error"))
        || (is_listed(HTTP_ERRORS, core) && !is_amount && !is_listed(ID_NOUNS, &noun));
    // A short hash may have no digit by chance.
    let is_hash = is_listed(ID_NOUNS, &noun) && core.len() > 5 && core.chars().all(|c| c.is_ascii_hexdigit());
    (core.contains(char::is_numeric) && !is_code) || is_hash
}

/// As `ana` is in `held by ana`, and `web` in `service web depends on db`.
fn is_bystander(words: &[Word], at: usize) -> bool {
    let core = words[at].core();
    let acts = |next: &Word| {
        let next = next.text;
        matches!(next, "cannot" | "can't" | "could") || (next.ends_with('s') && !matches!(next, "is" | "was"))
    };
    let is_placed = match &words[..at] {
        [.., verb, by] if by.text == "by" => is_listed(AGENT_VERBS, verb.core()),
        [.., noun] => is_listed(ACTOR_NOUNS, &noun.text.to_lowercase()) && words.get(at + 1).is_some_and(acts),
        [] => false,
    };
    is_placed && !is_general_word(core) && !is_stating_verb(core) && !core.starts_with("another")
}

/// As `localhost:7233` is, whose port says which service is meant.
fn is_address(word: &str) -> bool {
    word.rsplit_once(':')
        .is_some_and(|(host, port)| matches!(host, "localhost" | "127.0.0.1") && port.parse::<u16>().is_ok())
}

/// A month, a weekday, a time zone, or the host that syslog writes between the time and `program[pid]:`.
fn is_in_time_stamp(words: &[Word], at: usize) -> bool {
    let core = words[at].core();
    let is_time = |word: &Word| word.core().contains(':') && word.core().chars().all(|c| c.is_numeric() || c == ':');
    let follows_time = at.checked_sub(1).is_some_and(|before| is_time(&words[before]));
    let is_zone = (3..=4).contains(&core.len()) && core.ends_with('T') && core.chars().all(char::is_uppercase);
    let is_host = words.get(at + 1).is_some_and(|next| next.text.ends_with("]:"));
    (is_listed(DATE_WORDS, core) && words[at..].iter().take(3).any(Word::is_count))
        || is_listed(WEEKDAYS, core)
        || (follows_time && (is_zone || is_host))
}

/// As in `the server said "too large"` and `status is 'asleep'`.
fn is_reported(quoted: &str, before: Option<&Word>) -> bool {
    let before = before.map(|it| it.core().to_lowercase()).unwrap_or_default();
    quoted.chars().all(|c| c.is_alphabetic() || " _-".contains(c))
        && (is_listed(REPORTING_VERBS, &before)
            || matches!(before.as_str(), "is" | "was" | "state" | "status" | "reason" | "marked"))
}

/// As the value of `gate=unsigned` is, whatever its field is called.
fn is_state(word: &str) -> bool {
    word.len() > 5 && word.chars().all(char::is_alphabetic) && word.to_lowercase().ends_with("ed")
}

/// `--out` of `--out` or `--out=a.csv`.
pub(crate) fn option_name(core: &str) -> Option<&str> {
    let is_named = is_option(core) && core.trim_start_matches('-').starts_with(char::is_alphabetic);
    core.split('=').next().filter(|name| is_named && !name.contains(['/', ' ']))
}
