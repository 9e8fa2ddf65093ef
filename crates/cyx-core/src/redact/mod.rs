//! Takes secrets out of text before it is stored or sent.

mod commands;
mod files;
mod find;
mod private;
mod shape;
mod tokens;
mod variables;

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

pub use files::may_hold_secrets;
use find::spans;
pub use private::MASK as PRIVATE_MASK;
pub use shape::{programs, shape};

use crate::state::ShellState;

pub const PLACEHOLDER: &str = "REDACTED";
const TAG_LENGTH: usize = 6;
/// A shorter value may well appear in other text by chance.
const MIN_KNOWN_LEN: usize = 8;
/// The same for one that a command has surely taken as a secret.
const MIN_ARGUMENT_LEN: usize = 4;
const MAX_KNOWN: usize = 1000;

/// The byte range of `part`, which must be a slice of `text`.
fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

fn replace_spans(text: &str, mut spans: Vec<Range<usize>>, mut placeholder: impl FnMut(&str) -> String) -> String {
    spans.sort_by_key(|span| span.start);
    spans.dedup_by(|next, kept| (next.start < kept.end).then(|| kept.end = kept.end.max(next.end)).is_some());
    let mut result = String::new();
    let mut done = 0;
    for span in spans {
        result += &text[done..span.start];
        result += &placeholder(&text[span.clone()]);
        done = span.end;
    }
    result + &text[done..]
}

/// For text from which nothing needs restoring.
pub fn redact(text: &str) -> String {
    replace_spans(text, spans(text), |_| PLACEHOLDER.into())
}

/// Gives each secret a placeholder of its own, and keeps the values, in memory only, to put them back.
#[derive(Clone, Default)]
pub struct Redactor {
    by_value: BTreeMap<String, String>,
    by_placeholder: BTreeMap<String, String>,
    /// Secret values, which are hidden wherever they appear.
    known: Vec<String>,
    /// Words, in lower case, that the person has said only in private. A model may repeat them.
    private: HashSet<String>,
}

impl Redactor {
    /// Knows the secrets in the shell's variables, and in the `.env` files of its project.
    pub fn new(state: &ShellState) -> Self {
        let mut redactor = Self::default();
        redactor.learn_variables(&state.env);
        let home = state.env.get("HOME").map_or("/", String::as_str);
        for secret in variables::in_files(&state.cwd, home.as_ref()) {
            redactor.learn(&secret);
        }
        redactor
    }

    pub fn learn_variables(&mut self, variables: &BTreeMap<String, String>) {
        for secret in variables.iter().flat_map(|(name, value)| variables::secrets_of(name, value)) {
            self.learn(secret);
        }
    }

    /// By its name or by its value. A folder's name may look random, as in Nix's `PATH`, and is no secret.
    pub fn is_secret_variable(&self, name: &str, value: &str) -> bool {
        let is_path = |found: &str| found.starts_with('/') || (found.contains('/') && found != value);
        !variables::secrets_of(name, value).is_empty()
            || self.known.iter().any(|secret| value.contains(secret) && !is_path(secret))
            || spans(value).into_iter().any(|span| !is_path(&value[span]))
    }

    /// For a record of this command alone: its error may repeat a password that is too short or plain to hide everywhere.
    pub fn learn_from_command(&mut self, command: &str) {
        let secrets = spans(command).into_iter().map(|span| command[span].to_owned());
        self.known.extend(secrets.filter(|secret| secret.len() >= MIN_ARGUMENT_LEN).take(MAX_KNOWN));
    }

    pub fn learn(&mut self, secret: &str) {
        let is_word = secret.len() < 12 && secret.chars().all(|c| c.is_ascii_alphabetic() || c == '_');
        let is_new = self.known.len() < MAX_KNOWN && !self.known.iter().any(|known| known == secret);
        if secret.len() >= MIN_KNOWN_LEN && !is_word && is_new {
            self.known.push(secret.to_owned());
        }
    }

    fn secrets_in(&mut self, text: &str) -> Vec<Range<usize>> {
        let mut spans = spans(text);
        spans.iter().for_each(|span| self.learn(&text[span.clone()]));
        spans.extend(self.known.iter().flat_map(|secret| text.matches(secret.as_str())).map(|it| range_in(text, it)));
        spans
    }

    pub fn hide(&mut self, text: &str) -> String {
        replace_spans(text, self.secrets_in(text), |secret| self.placeholder(secret))
    }

    /// For text that was stored, whose placeholders and private marks stay as they are.
    pub fn without_secrets(&mut self, text: &str) -> String {
        replace_spans(text, self.secrets_in(text), |_| PLACEHOLDER.into())
    }

    /// For a record, from which nothing is restored.
    pub fn scrub(&mut self, text: &str) -> String {
        let hidden = self.hide(&self.for_storage(text));
        replace_spans(&hidden, placeholders(&hidden).map(|it| range_in(&hidden, it)).collect(), |_| PLACEHOLDER.into())
    }

    /// Takes note of the private words in something that the person has typed.
    pub fn learn_private(&mut self, typed: &str) {
        let spans = private::spans(typed);
        let public = replace_spans(typed, spans.clone(), |_| " private ".into());
        let public: HashSet<_> = private::words(&public).map(str::to_lowercase).collect();
        self.private.retain(|word| !public.contains(word));
        let words = spans.into_iter().flat_map(|span| private::words(&typed[span])).map(str::to_lowercase);
        self.private.extend(words.filter(|word| !public.contains(word) && !crate::text::terms(word).is_empty()));
    }

    pub fn knows_private(&self) -> bool {
        !self.private.is_empty()
    }

    /// With `<private>` text masked, and any word that was only seen there.
    pub fn for_storage(&self, text: &str) -> String {
        let repeated =
            private::words(text).filter(|it| self.knows_private() && self.private.contains(&it.to_lowercase()));
        let spans = private::spans(text).into_iter().chain(repeated.map(|word| range_in(text, word)));
        replace_spans(text, spans.collect(), |_| private::MASK.into())
    }

    /// Random, so that one from an earlier run is not taken for one of this run.
    fn placeholder(&mut self, secret: &str) -> String {
        // Without a random start, tags are still unique within this run.
        let mut tag = getrandom::u32().unwrap_or_default();
        while !self.by_value.contains_key(secret) {
            tag = tag.wrapping_add(1);
            let placeholder = format!("{PLACEHOLDER}_{:06x}", tag & 0xff_ffff);
            if !self.by_placeholder.contains_key(&placeholder) {
                self.by_placeholder.insert(placeholder.clone(), secret.to_owned());
                self.by_value.insert(secret.to_owned(), placeholder);
            }
        }
        self.by_value[secret].clone()
    }

    pub fn values_in<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a str> {
        placeholders(text).filter_map(|it| self.by_placeholder.get(it)).map(String::as_str)
    }

    /// Fails with a placeholder that it cannot fill in, unless `original` itself has that text.
    pub fn restore(&self, text: &str, original: &str) -> Result<String, String> {
        // A model may shorten a placeholder, and the file would then lose its secret all the same.
        let could_lose = !spans(original).is_empty();
        let is_lost = |it: &&str| {
            !self.by_placeholder.contains_key(*it) && !original.contains(it) && (could_lose || *it != PLACEHOLDER)
        };
        if let Some(lost) = placeholders(text).find(is_lost) {
            return Err(lost.to_owned());
        }
        let value = |it: &str| self.by_placeholder.get(it).map_or(it, String::as_str).to_owned();
        Ok(replace_spans(text, placeholders(text).map(|it| range_in(text, it)).collect(), value))
    }
}

/// Each `REDACTED` or `REDACTED_0a1b2c`. A longer name such as `REDACTED_FIELDS` is not a placeholder.
pub fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices(PLACEHOLDER).filter_map(|(at, bare)| {
        let rest = text[at + bare.len()..].strip_prefix('_');
        let is_tag = |tag: &&str| tag.chars().all(|c| matches!(c, '0'..='9' | 'a'..='f'));
        match rest.and_then(|rest| rest.get(..TAG_LENGTH)).filter(is_tag) {
            Some(tag) => text.get(at..at + bare.len() + 1 + tag.len()),
            None => rest.is_none_or(|rest| !rest.starts_with(char::is_uppercase)).then_some(bare),
        }
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn secrets_are_redacted() {
        let forms = [
            "-----BEGIN RSA PRIVATE KEY-----\n@\n-----END",
            "https://dev:@@example.com/a",
            "Authorization: Bearer @",
            "DB_PASSWORD=@ x",
            "AWS_SECRET_ACCESS_KEY=@",
            "{\"api_key\": \"@\"}",
            "  password: @",
            "token = '@'",
            "login --token @ -v",
            "echo @ | docker login -u dev --password-stdin",
            "The server's password is @.",
            "mysql -u root -p@ app",
            "docker login -u dev -p @",
            "curl -s -u dev:@ example.com",
            "password    = \"@\"",
            "apiKey := \"@\"",
            "API_KEY: str = '@'",
            "os.environ[\"API_KEY\"] = \"@\"",
            "define('DB_PASSWORD', '@')",
            "<password>@</password>",
            r#"{\"password\":\"@\"}"#,
            "CREATE ROLE a WITH PASSWORD '@';",
            "ENCRYPTION_KEY=@",
            "SECRET_KEY_PROD=@",
            "https://example.com/?token=@&a=b",
            "redis-cli -h db -a @ ping",
            "machine example.com login dev password @",
            "git clone https://@@example.com/a",
            "aws configure set aws_secret_access_key @",
            "npm config set //example.com/:_authToken @",
            "curl -d 'user=bob&pass=@' example.com",
            "acme -adminpass @",
        ];
        for form in forms {
            assert_eq!(redact(&form.replacen('@', "hunter22x", 1)), form.replacen('@', "REDACTED", 1));
        }
        let made_up = "a1B2c3D4".repeat(3);
        assert_eq!(
            redact(&format!("ghp_{made_up} eyJ{made_up}.{made_up}.x {made_up}{made_up}")),
            "REDACTED REDACTED REDACTED"
        );
        let settings = [
            ("PGPASSWORD=", "swordfish"),
            ("gradle publish -PrepoPassword=", "swordfish"),
            ("DB_PASSWORD=", "Summer(2024)&x"),
            ("  POSTGRES_PASSWORD: ", "correcthorse"),
            ("password = ", "letmein"),
            ("spring.datasource.password=", "my.own.word"),
        ];
        for (start, value) in settings {
            assert_eq!(redact(&format!("{start}{value}\n")), format!("{start}REDACTED\n"));
        }
    }

    #[test]
    fn the_keys_of_providers_clouds_and_forges_go_wherever_they_stand() {
        let starts = [
            "sk-",
            "sk-ant-api03-",
            "sk-proj-",
            "gsk_",
            "xai-",
            "hf_",
            "AIza",
            "ya29.",
            "AKIA",
            "ASIA",
            "dop_v1_",
            "hvs.",
            "ghp_",
            "gho_",
            "github_pat_",
            "glpat-",
            "npm_",
            "pypi-",
            "xoxb-",
            "sk_live_",
        ];
        for start in starts {
            assert_eq!(redact(&format!("got {start}{} here", "madeup".repeat(4))), "got REDACTED here");
        }
    }

    #[test]
    fn hashes_paths_code_and_talk_of_secrets_stay() {
        let texts = [
            "if line.startswith(\"-----BEGIN PRIVATE KEY-----\"):\n    raise ValueError(name)\n",
            "token = base64.b64encode(raw)\nconnect(password=db_password, token=access_token)\ntoken: uint64\n",
            "input(\"Password: \") + f(\"x\"); \"jsonwebtoken\": \"^9.0.2\", password: \"Password\"",
            "self.password = password\ntoken_url = \"https://example.com\"\nMAX_TOKENS=4096\nBearer tokens expire",
            "token expired at 9fceb02d0ae598e95dc970b74767f19372d61af8 in /srv/task-runner-configuration ssh://git@example.com:22/a",
            "token = next(tokens); login(password=password, secret=self.secret); max_tokens=4096; if token == other",
            "password: str, api_key: Option<String>, TOKEN=$TOKEN, secret = os.environ[\"S\"] (using password: YES)",
            "Unexpected token: identifier in src/main/java/AbstractHttp2ConnectionHandlerBuilder, npm_config_registry_address",
        ];
        for text in texts {
            assert_eq!(redact(text), text);
        }
    }

    #[test]
    fn a_value_that_was_seen_once_is_hidden_anywhere_and_a_lost_placeholder_is_refused() {
        let mut redactor = Redactor::default();
        redactor.learn_variables(&[("ACME_TOKEN".into(), "from-the-env-1".into())].into());
        let hidden = redactor.hide("password=hunter22x") + &redactor.hide(" then hunter22x and from-the-env-1");
        assert!(!hidden.contains("hunter") && !hidden.contains("from-the-env"), "{hidden}");
        assert_eq!(redactor.restore("a REDACTED_0a1b2c", ""), Err("REDACTED_0a1b2c".into()));
        assert!(redactor.restore("REDACTED_FIELDS = []", "password=hunter22x").is_ok());
        assert_eq!(redactor.restore("password=REDACTED", "password=hunter22x"), Err("REDACTED".into()));
    }

    proptest! {
        #![proptest_config(proptest::test_runner::Config::with_cases(300))]

        #[test]
        fn hiding_is_undone_exactly(text in r#"(password=|token: |://a:|@|"|'|é| |\n|Bearer |[a-zA-Z0-9]{1,12}){0,30}"#) {
            let mut redactor = Redactor::default();
            let hidden = redactor.hide(&text);
            let twice = redactor.hide(&hidden);
            prop_assert_eq!(redactor.restore(&twice, ""), Ok(text));
        }
    }
}
