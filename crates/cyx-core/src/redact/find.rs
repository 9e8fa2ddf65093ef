//! Where the secrets are in a text.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use regex::{Captures, Regex, RegexBuilder};

use super::{PLACEHOLDER, commands, range_in, tokens};

const SECRET_WORDS: &str = "password|passwd|passphrase|secret|token|api[_-]?key|access[_-]?key|private[_-]?key";
const QUOTED: &str = r#"(?:"(?<a>(?u:[^"\n])+?)\\?"|'(?<b>(?u:[^'\n])+)')"#;
/// A name with one of these suffixes, such as `token_url`, is about a secret and holds none.
const METADATA_SUFFIXES: &str = "s|izer|file|path|dir|url|uri|name|type|length|len|size|count|limit|env|field|hash|prompt|label|expiry|endpoint|header|ref|policy|ttl|izers_\\w+";
const TYPES: &str = "none|null|nil|true|false|yes|no|undefined|required|optional|str|string|bytes|bool|boolean|number|any|text|u?int[0-9]*|[iu][0-9]+";

fn compiled(source: &str) -> Regex {
    RegexBuilder::new(source).unicode(false).build().expect("a test compiles these")
}

/// A regex that is compiled only for a text that could match. All of them would take a fifth of a hook call.
struct LazyRegex {
    /// Lower-case literals, separated by `|`. Every match contains one.
    literals: &'static str,
    source: String,
    regex: OnceLock<Regex>,
}

impl LazyRegex {
    fn new(literals: &'static str, source: &str) -> Self {
        Self { literals, source: source.into(), regex: OnceLock::new() }
    }

    fn has_literal(&self, text: &str) -> bool {
        let lowered = text.to_ascii_lowercase();
        self.literals.split('|').any(|literal| lowered.contains(literal))
    }

    fn matches<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Captures<'a>> {
        let regex = self
            .regex
            .get()
            .or_else(|| self.has_literal(text).then(|| self.regex.get_or_init(|| compiled(&self.source))));
        regex.into_iter().flat_map(move |regex| regex.captures_iter(text))
    }
}

/// In each, the named group that took part is a secret.
static SECRET_REGEXES: LazyLock<[LazyRegex; 16]> = LazyLock::new(|| {
    let after_option = r"\blogin(?: [!-~]+)*? -p |\blogin [!-~]+\s+password ";
    [
        LazyRegex::new("@", r"://(?u:[^/:@ \n])*:(?<a>(?u:[^/ \n])+)@"),
        // A token in the user's place. A user's name seldom has a digit among capitals, or this length.
        LazyRegex::new(
            "@",
            r"https?://(?<a>[\w.~%-]{20,}|[\w.~%-]*(?:[A-Z][\w.~%-]*[0-9]|[0-9][\w.~%-]*[A-Za-z])[\w.~%-]*)(?::|:x-oauth-basic)?@",
        ),
        LazyRegex::new(
            "pass|pw",
            &format!(
                r"[ \t]--?(?:[a-z-]*(?:-pass|-pwd?|[a-ln-xz]pass|password|passwd)|pass|pwd?)[ =](?:{QUOTED}|(?<c>[!#-&(-,.-~][!#-&(-~]*))"
            ),
        ),
        LazyRegex::new("-auth", r"-auth[ =][\w.@-]+:(?<a>[!#-&(-~]+)"),
        LazyRegex::new("pass=|pw=|pwd=", r#"(?:[?&;,'"]|-[a-zA-Z] |-data )(?i:pass|pwd?)=(?<a>[!#-%(-:<-~]+)"#),
        // A setting that is given as two arguments. Its name has several parts, which a word in prose has not.
        LazyRegex::new(
            "set|config|put",
            &format!(
                r"\b(?:set|setenv|config|put)(?: -[!-~]+)* [!-~]*[_.:-](?i:[a-z]*(?:{SECRET_WORDS})|pass|pwd|pat|auth) (?:{QUOTED}|(?<c>[!#-&(-,.-<>-~][!-~]*))"
            ),
        ),
        LazyRegex::new(
            "bearer|authorization",
            r"(?i:bearer|authorization: *(?:basic|token)) +(?<a>[A-Za-z._~+/=-]*[0-9][\w.~+/=-]*|[\w.~+/=-]{20,})",
        ),
        LazyRegex::new("cookie", r"(?i:cookie): *(?<a>[\w.-]+=[ !#-&(-~]{8,})"),
        LazyRegex::new(
            "key=|sig|hooks|auth",
            r#"(?:[?&](?:key|sig|signature)=|hooks\.slack\.com/services/|/api/webhooks/|"auth": *"|_auth *= *)(?<a>[\w/+=%-]{12,})"#,
        ),
        LazyRegex::new("</", r"<(?i:password|passphrase|secret|token|apikey)>(?<a>(?u:[^<\n])+)</"),
        LazyRegex::new(
            "pass|secret|token|key|login",
            &format!(
                r"(?:--[a-z-]*(?:{SECRET_WORDS})(?:-string|-value)? |{after_option})(?:{QUOTED}|(?<c>[!-,.-~][!-~]*))"
            ),
        ),
        LazyRegex::new(
            "password|identified|define",
            &format!(
                r#"(?:\bPASSWORD |(?i:with password |identified by )|define\(["'][A-Z_]*(?:PASSWORD|SECRET|KEY|SALT)["'], *){QUOTED}"#
            ),
        ),
        LazyRegex::new(
            "_|sk-|glpat-|xox|akia|asia|aiza|ya29.|pypi-|xai-|hvs.",
            r"\b(?<a>(?:gh[pousr]_|github_pat_|glpat-|sk-|[sr]k_(?:live|test)_|xox[abprs]-|AKIA|ASIA|AIza|ya29\.|do[opr]_v1_|pypi-|gsk_|xai-|hvs\.)[\w-]{16,}|(?:npm|hf)_[A-Za-z0-9]{20,})",
        ),
        LazyRegex::new(
            "echo|printf",
            &format!(
                r"\b(?:echo|printf)(?: -n| %s| '%s')? (?:{QUOTED}|(?<c>[!-~]+)) *\|[ -~]*?(?:-(?:password|token|key)-stdin|--with-token|sudo -S|chpasswd)"
            ),
        ),
        // Long enough that base64 and sha256 are no match.
        LazyRegex::new(
            "pass|secret|token|api key",
            r"(?i:password|passphrase|secret|token|api key) is (?<a>(?:[A-Za-z]{4,}[0-9]|[A-Za-z]+[0-9][!-~])[!-~]+[[:alnum:]])",
        ),
        LazyRegex::new("eyj", r"(?<a>eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)"),
    ]
});

/// A name like a secret's, given a value in a settings file, a URL, a command or code.
static ASSIGNMENT: LazyLock<LazyRegex> = LazyLock::new(|| {
    let name = format!(r"(?<word>(?i:{SECRET_WORDS}|[_-]pwd|[_-]pass\b)|[A-Z]_KEY|\bPASS\b)(?<rest>\w*)");
    let operator = r#"(?<sign>\\?["']?\]?(?:: *[\w&]+ +=|[ \t]*(?::=|=>|=)|:)[ \t]*)"#;
    LazyRegex::new(
        "pass|secret|token|key|pwd",
        &format!(r#"{name}{operator}(?:\\?{QUOTED}|(?<bare>(?u:[^ \t\r\n"'=\\])(?u:[^ \t\r\n"'])*))"#),
    )
});
static IS_METADATA: LazyLock<Regex> = LazyLock::new(|| compiled(&format!("(?i)^s?(?:\\w*_)?(?:{METADATA_SUFFIXES})$")));
/// A type, a version, a call, an index or a mask.
static IS_CODE: LazyLock<Regex> =
    LazyLock::new(|| compiled(&format!(r"^(?i:(?:{TYPES})$|[~^]?\d+\.\d+\.|[a-z_][\w.:]*[(\[<]|[*:>&(\[])")));
static KEY_START: LazyLock<LazyRegex> =
    LazyLock::new(|| LazyRegex::new("-----begin", "-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----"));

/// Ranges may overlap.
pub(crate) fn spans(text: &str) -> Vec<Range<usize>> {
    let matched = SECRET_REGEXES.iter().flat_map(|lazy| lazy.matches(text));
    let matched =
        matched.filter_map(|found| Some(["a", "b", "c"].into_iter().find_map(|name| found.name(name))?.as_str()));
    let assigned = ASSIGNMENT.matches(text).filter_map(|found| assigned(text, &found));
    let keys = KEY_START.matches(text).flat_map(|start| key_lines(&text[start.get_match().end()..]));
    let random = text.split(|c: char| !c.is_ascii_alphanumeric() && !"+/_-".contains(c)).filter(|it| looks_random(it));
    let is_value = |it: &&str| it.len() >= 3 && !it.starts_with(['$', '<', '{']) && !it.contains(PLACEHOLDER);
    let arguments = commands::spans(text).into_iter().filter_map(|span| text.get(span));
    let all = matched.chain(assigned).chain(keys).chain(random).chain(arguments).chain(tokens::find(text));
    all.filter(is_value).map(|secret| range_in(text, secret)).collect()
}

/// A line at a time, so that line numbers hold, and only while it looks like a key: code may name the header too.
fn key_lines(after_header: &str) -> impl Iterator<Item = &str> {
    let words = after_header.split_inclusive(char::is_whitespace).flat_map(|word| word.split("\\n")).map(str::trim);
    let is_field = |word: &str| {
        word.ends_with(':') && word.starts_with(char::is_uppercase)
            || word.contains(",ENCRYPTED")
            || word.contains("CBC,")
    };
    let is_base64 = |word: &&str| word.chars().all(|c| c.is_ascii_alphanumeric() || "+/=".contains(c));
    words.filter(move |word| !word.is_empty() && !is_field(word)).take_while(is_base64)
}

fn assigned<'a>(text: &'a str, found: &Captures<'a>) -> Option<&'a str> {
    let word = found.name("word")?;
    let operator = &found["sign"];
    let holds_word = |value: &str| value.to_lowercase().contains(&word.as_str().to_lowercase());
    if IS_METADATA.is_match(&found["rest"]) {
        return None;
    }
    if let Some(value) = found.name("a").or(found.name("b")).map(|value| value.as_str()) {
        // A label, or the text between two strings.
        let is_label = holds_word(value) && !value.contains(char::is_numeric);
        return (!is_label && !value.starts_with([')', ',', ' ', ';', '^', '~'])).then_some(value);
    }
    let bare = found.name("bare")?.as_str();
    let whole = found.get_match();
    let before = text[..word.start()].trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "_.-".contains(c));
    let name = &text[before.len()..word.end()];
    if operator == "=" && !name.contains(char::is_lowercase) {
        return Some(bare.trim_end_matches([',', ';'])).filter(|value| !value.contains("env"));
    }
    let value = if before.ends_with(['?', '&']) { bare.split('&').next()? } else { bare };
    let value = value.trim_end_matches([',', ';', ')', '}', ']', '.']);
    let is_name = value.chars().all(|c| c.is_ascii_alphabetic() || "_.".contains(c));
    // Where the line holds nothing else, it is more likely from a settings file than from code.
    let is_alone = value == bare
        && before.trim_end_matches([' ', '\t', '-']).chars().next_back().is_none_or(|c| c == '\n')
        && text[whole.end()..].starts_with(['\r', '\n']) | (whole.end() == text.len());
    let is_property = operator == "=" && name.contains('.') && !name.starts_with("self.");
    let is_setting = is_alone && !holds_word(value) && (is_property || !value.contains(['.', '_']));
    // In code, a comma or a bracket would follow.
    let is_argument = operator == "=" && value == bare && !holds_word(value) && !value.contains(['.', '_']);
    (!IS_CODE.is_match(value) && (!is_name || is_setting || is_argument || before.ends_with(['?', '&'])))
        .then_some(value)
}

/// A random string switches between lower case, upper case and digits at three characters in five. Names, paths and hex
/// switch far less.
fn looks_random(word: &str) -> bool {
    if !(32..=512).contains(&word.len()) || word.starts_with("sha") || word.starts_with("AAAA") {
        return false;
    }
    let kind = |byte: u8| u8::from(byte.is_ascii_uppercase()) + 2 * u8::from(byte.is_ascii_digit());
    let kinds: Vec<_> = word.bytes().filter(u8::is_ascii_alphanumeric).map(kind).collect();
    let changes = kinds.windows(2).filter(|pair| pair[0] != pair[1]).count();
    (0..3).all(|kind| kinds.iter().filter(|&&it| it == kind).count() >= [5, 5, 1][usize::from(kind)])
        && changes * 100 >= word.len() * 45
}

#[cfg(test)]
mod tests {
    use proptest::string::string_regex;
    use proptest::test_runner::TestRunner;

    use super::*;

    #[test]
    fn every_match_holds_a_literal() {
        for lazy in SECRET_REGEXES.iter().chain([&*ASSIGNMENT, &*KEY_START]) {
            let texts = string_regex(&format!("(?-u){}", lazy.source.replace(r"\b", ""))).unwrap();
            let check = |text: String| {
                assert!(lazy.has_literal(&text), "{text}");
                Ok(())
            };
            TestRunner::new(proptest::test_runner::Config::with_cases(500)).run(&texts, check).unwrap();
        }
    }
}
