//! The secrets in the environment and in the project's `.env` files.

use std::fs;
use std::path::{Path, PathBuf};

use super::find::spans;

/// A part of a name that ends with one of these, as `PGPASSWORD` does.
const SECRET_SUFFIXES: [&str; 9] =
    ["KEY", "TOKEN", "SECRET", "PASSWORD", "PASSWD", "PASSPHRASE", "CREDENTIAL", "CREDENTIALS", "SSHPASS"];
const SECRET_WORDS: [&str; 9] = ["PASS", "PWD", "PW", "PAT", "AUTH", "SALT", "SK", "PSK", "PIN"];
const STAGES: [&str; 7] = ["PROD", "PRODUCTION", "DEV", "TEST", "STAGING", "LIVE", "OLD"];
/// A name that ends with one of these, such as `KEY_FILE`, is about a secret and holds none.
const METADATA_SUFFIXES: [&str; 13] =
    ["FILE", "PATH", "DIR", "URL", "URI", "NAME", "ID", "TYPE", "HOST", "USER", "DOMAIN", "REGION", "ENDPOINT"];
const FILES: [&str; 11] = [
    ".env",
    ".env.local",
    ".env.development",
    ".env.development.local",
    ".env.production",
    ".env.production.local",
    ".env.staging",
    ".env.test",
    ".env.test.local",
    ".envrc",
    ".dev.vars",
];
const MAX_FILE_BYTES: u64 = 64 * 1024;

fn is_metadata(name: &str) -> bool {
    name.rsplit_once('_').is_some_and(|(_, last)| METADATA_SUFFIXES.contains(&last))
}

/// The value, if the name is a secret's, and what the value holds, such as the password in a URL.
pub(crate) fn secrets_of<'a>(name: &str, value: &'a str) -> Vec<&'a str> {
    let name = name.to_uppercase();
    let is_secret_word =
        |part: &str| SECRET_WORDS.contains(&part) || SECRET_SUFFIXES.iter().any(|end| part.ends_with(end));
    let is_stage = |part: &&str| STAGES.contains(part) || part.parse::<u8>().is_ok();
    let is_named =
        name.rsplit('_').find(|part| !is_stage(part)).is_some_and(is_secret_word) || name.contains("SECRET_");
    match () {
        () if is_named && !is_metadata(&name) && !value.starts_with('/') => vec![value],
        () if value.contains("://") && value.contains('@') => spans(value).into_iter().map(|at| &value[at]).collect(),
        () => Vec::new(),
    }
}

/// From `folder` up to the top of its repository, or to the home folder.
pub(crate) fn in_files(folder: &Path, home: &Path) -> Vec<String> {
    let mut secrets = Vec::new();
    for folder in folder.ancestors() {
        let is_readable = |file: &PathBuf| file.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_FILE_BYTES);
        for bytes in FILES.iter().map(|name| folder.join(name)).filter(is_readable).flat_map(fs::read) {
            secrets.extend(String::from_utf8_lossy(&bytes).lines().flat_map(in_line).map(String::from));
        }
        if folder == home || folder.join(".git").exists() {
            break;
        }
    }
    secrets
}

/// Whatever its name, a value there that mixes letters and digits and is no address is taken for a secret.
fn in_line(line: &str) -> Vec<&str> {
    let Some((name, value)) = line.split_once('=') else { return Vec::new() };
    let name = name.trim().rsplit([' ', '#']).next().unwrap_or_default();
    let value = value.trim();
    let value = match value.chars().next() {
        Some(quote @ ('"' | '\'')) => value[1..].rsplit_once(quote).map(|(inside, _)| inside),
        _ => value.split(" #").next().map(str::trim),
    };
    let value = value.unwrap_or_default();
    // Hosts, regions and versions are in lower case, with dots or dashes.
    let is_name = value.contains(['.', '-', '_']) && !value.contains(char::is_uppercase) && value.len() < 32;
    let numbers = value.split(|c: char| !c.is_numeric()).filter(|it| !it.is_empty()).count();
    let is_mixed = value.contains(char::is_alphabetic) && numbers >= if value.len() < 16 { 2 } else { 1 };
    let is_opaque = is_mixed && !is_name && !value.contains([' ', '$']) && !value.contains("://");
    if is_opaque && !value.starts_with(['/', '.', '~']) && !is_metadata(name) {
        vec![value]
    } else {
        secrets_of(name, value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn secrets_are_found_by_name_or_by_value() {
        for line in
            ["DB_PASS=a-b", "export MYSQL_PWD='a-b' # x", "SECRET_KEY_BASE = \"a-b\"", "DB_URL=pg://me:a-b@db/x"]
        {
            assert_eq!(in_line(line), ["a-b"], "{line}");
        }
        assert_eq!(in_line("STRIPE=Zx9Qw8Er7"), ["Zx9Qw8Er7"]);
        for line in [
            "AWS_REGION=eu-west-1",
            "DB=app_v2",
            "STORAGE=S3Storage",
            "AUTH_BACKEND=app.backends",
            "TOKEN_TTL=86400000",
            "KEY_FILE=k.pem",
            "PWD=/srv/app",
            "BYPASS=everything",
        ] {
            assert_eq!(in_line(line), [""; 0], "{line}");
        }
    }
}
