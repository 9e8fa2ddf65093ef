//! Checks a model's command: its syntax, its effects, its programs, and what is left to fill in.

use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use cyx_core::failure::{Fix, Risk};
use cyx_core::log::LogError;
use cyx_core::redact::{Redactor, placeholders};
use cyx_core::syntax::{Line, Shell, expand_aliases, is_plain};
use cyx_core::tables::WordList;
use cyx_core::text::clipped;
use cyx_engine::context::Context;
use cyx_engine::diagnose::fix_of;

const PATH_WRAPPERS: WordList = WordList::named("path-wrappers");
const SECRET_BLANK: &str = "<secret>";
/// Each costs a start of the shell.
const MAX_LOOKUPS: usize = 8;
const MAX_QUOTED_BYTES: usize = 200;

pub struct Suggestion {
    /// One line with no control character.
    pub command: String,
    /// Its risk, and its first blank.
    pub fix: Fix,
    /// The programs that it needs and the shell would not find.
    pub missing: Vec<String>,
    pub holds_secret: bool,
}

impl Suggestion {
    /// The words that warn about it.
    pub fn labels(&self) -> Vec<String> {
        let mut labels = self.fix.labels();
        labels.extend(self.holds_secret.then(|| "holds a secret".into()));
        labels.extend(self.fix.blank.map(|_| "has a blank to fill in".into()));
        labels.extend(self.missing.iter().map(|program| format!("{program} not found")));
        labels
    }
}

/// Without a `redactor`, each secret becomes a blank.
pub(super) fn vet(written: &str, redactor: Option<&Redactor>, context: &Context) -> Result<Suggestion> {
    let (command, holds_secret) = with_secrets(written, redactor);
    let blanks = blanks(&command);
    // `<name>` would read as two redirections.
    let mut filled = command.clone();
    blanks.iter().for_each(|blank| filled.replace_range(blank.clone(), &"_".repeat(blank.len())));
    let shell = context.state.shell;
    ensure!(
        parses(&filled, context),
        "the model's command is not valid in {}: {}",
        shell.name(),
        clipped(written, MAX_QUOTED_BYTES)
    );
    let expanded = |text: &str| expand_aliases(&as_posix(text, shell), &context.state.aliases);
    let line = expanded(&filled);
    let mut fix = fix_of(line.text.clone(), context);
    // What looks like a blank may be meant as redirections after all, as in `sort <in> out`.
    if !blanks.is_empty() && fix_of(expanded(&command).text, context).risk == Risk::Destructive {
        fix = Fix { risk: Risk::Destructive, ..Fix::default() };
    } else if fix.risk == Risk::Safe && may_hide_effects(&command, shell) {
        fix = Fix { risk: Risk::System, unknown_effects: true, ..Fix::default() };
    }
    let fix = Fix { command: Some(command.clone()), blank: blanks.first().map(|blank| blank.start), ..fix };
    Ok(Suggestion { command, fix, missing: missing_programs(&line, context), holds_secret })
}

/// A value goes back only if no quoting, which the model chose without seeing it, can make it code or an option.
fn with_secrets(written: &str, redactor: Option<&Redactor>) -> (String, bool) {
    let mut command = String::new();
    let mut holds_secret = false;
    let mut rest = written;
    while let Some(placeholder) = placeholders(rest).next() {
        let at = placeholder.as_ptr().addr() - rest.as_ptr().addr();
        let value = redactor.and_then(|redactor| redactor.values_in(placeholder).next());
        let value = value.filter(|value| is_plain(value) && !value.starts_with(['-', '=', '%']));
        // With no tag it is a word like any other, as in `grep REDACTED log`.
        let stand_in = if placeholder.contains('_') { SECRET_BLANK } else { placeholder };
        holds_secret |= value.is_some();
        command.extend([&rest[..at], value.unwrap_or(stand_in)]);
        rest = &rest[at + placeholder.len()..];
    }
    (command + rest, holds_secret)
}

/// Whether what comes after `before` is outside quotes, and not escaped.
pub(super) fn ends_unquoted(before: &str) -> bool {
    quote_after(before).is_none() && !before.ends_with('\\') && !before.ends_with("\\ ")
}

/// The quote that is open at the end of `text`.
fn quote_after(text: &str) -> Option<char> {
    let mut open = None;
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match (c, open) {
            ('\\', None | Some('"')) => drop(chars.next()),
            ('\'' | '"', None) => open = Some(c),
            _ if open == Some(c) => open = None,
            _ => {}
        }
    }
    open
}

/// Each `<name>`, but for one in quotes, which may well be a tag to search for.
fn blanks(command: &str) -> Vec<Range<usize>> {
    let blank_at = |(at, _): (usize, &str)| {
        let (name, _) = command[at + 1..].split_once('>')?;
        let is_name =
            name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        let is_blank = is_name && (command[at..].starts_with(SECRET_BLANK) || ends_unquoted(&command[..at]));
        is_blank.then_some(at..at + name.len() + 2)
    };
    command.match_indices('<').filter_map(blank_at).collect()
}

/// Where an unquoted `(` has no `$` before it.
fn bare_brackets(command: &str) -> impl Iterator<Item = usize> {
    let is_bare = |&at: &usize| !command[..at].ends_with('$') && ends_unquoted(&command[..at]);
    command.match_indices('(').map(|(at, _)| at).filter(is_bare)
}

/// The engine reads bash's syntax, in which fish's `rm (cat list)` would be an `rm` of nothing.
fn as_posix(command: &str, shell: Shell) -> String {
    let mut text = command.to_owned();
    if shell == Shell::Fish {
        bare_brackets(command).enumerate().for_each(|(added, at)| text.insert(at + added, '$'));
    }
    text
}

/// Whether the shell may run more than the engine reads. In zsh, brackets are also patterns, and their qualifiers run code.
fn may_hide_effects(command: &str, shell: Shell) -> bool {
    match shell {
        Shell::Bash => may_expand_history(command),
        Shell::Zsh => may_expand_history(command) || bare_brackets(command).next().is_some(),
        Shell::Fish => false,
    }
}

/// At a prompt, bash and zsh put an earlier line in the place of `!!` or `!rm`.
fn may_expand_history(command: &str) -> bool {
    command.match_indices('!').any(|(at, _)| {
        let before = &command[..at];
        let after = &command[at + 1..];
        let is_inert = after.is_empty() || after.starts_with([' ', '=', '(']) || before.ends_with(['\\', '$']);
        !is_inert && quote_after(before) != Some('\'')
    })
}

fn shell_command(context: &Context) -> Command {
    let shell = context.state.shell;
    let own = context.env("SHELL").filter(|path| Shell::of(Path::new(path)) == Some(shell));
    let mut command = Command::new(own.map_or_else(|| PathBuf::from(shell.name()), PathBuf::from));
    command.args(match shell {
        Shell::Bash => ["--norc", "-O", "extglob"].as_slice(),
        Shell::Zsh => &["-f"],
        Shell::Fish => &[],
    });
    command.env_remove("BASH_ENV").stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// Asks the shell itself, which runs none of it. A shell that cannot be started objects to nothing.
fn parses(line: &str, context: &Context) -> bool {
    let options = match context.state.shell {
        // `zsh -n` reads the file of `$(<file)`, and fails for `! true`. A function's body is only parsed.
        Shell::Zsh => ["-c", "IFS= read -r line; functions[f]=$line; (( $+functions[f] ))"].as_slice(),
        Shell::Bash | Shell::Fish => &["-n"],
    };
    let check = || {
        // Not as an argument, where other users could see a secret.
        let mut child = shell_command(context).args(options).stdin(Stdio::piped()).spawn()?;
        let written = child.stdin.take().map_or(Ok(()), |mut input| writeln!(input, "{line}"));
        child.wait().and_then(|status| written.map(|()| status))
    };
    check().or_warn("cannot check a command's syntax").is_none_or(|status| status.success())
}

/// For its builtins and keywords, and the functions that fish loads on demand.
fn shell_knows(name: &str, context: &Context) -> bool {
    let mut command = shell_command(context);
    match context.state.shell {
        Shell::Fish => command.args(["-c", "type -q -- $argv[1]", "--", name]),
        Shell::Bash | Shell::Zsh => command.args(["-c", r#"type -- "$1""#, "sh", name]),
    };
    command.status().is_ok_and(|status| status.success())
}

fn missing_programs(line: &Line, context: &Context) -> Vec<String> {
    let inner: Vec<_> = line.commands.iter().flat_map(|command| line.inner_lines(command)).collect();
    let mut names = Vec::new();
    for line in [line].into_iter().chain(&inner) {
        for command in &line.commands {
            // `npx` and `uv run` find their own.
            let count = command.names().take_while(|name| PATH_WRAPPERS.contains(name)).count() + 1;
            for word in command.programs.iter().take(count).map(|&at| &command.words[at]) {
                // Beside a bracket it may be no command: a `case` pattern, an array, or a glob's qualifier.
                let before = line.text[..word.span.start].trim_end();
                let after = &line.text[word.span.end..];
                let is_doubtful = before.ends_with(['(', ')']) || after.starts_with([')', '(']);
                let is_name = is_plain(&word.text) && !word.text.starts_with(['_', '-']) && !word.text.contains('/');
                // fish has no `[[`.
                if (is_name || word.text == "[[") && !is_doubtful && !names.contains(&word.text) {
                    names.push(word.text.clone());
                }
            }
        }
    }
    names.retain(|name| !context.has_program(name) && !context.state.functions.contains(name));
    names.truncate(MAX_LOOKUPS);
    names.retain(|name| !shell_knows(name, context));
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_goes_back_only_where_no_quoting_matters() {
        let mut redactor = Redactor::default();
        let hidden = redactor.hide("PGPASSWORD=hunter22x DB_PASSWORD=Summer(2024)&x");
        let restored = with_secrets(&format!("{hidden} grep REDACTED REDACTED_0a1b2c"), Some(&redactor));
        assert_eq!(restored, ("PGPASSWORD=hunter22x DB_PASSWORD=<secret> grep REDACTED <secret>".into(), true));
        assert_eq!(with_secrets(&hidden, None), ("PGPASSWORD=<secret> DB_PASSWORD=<secret>".into(), false));
    }

    #[test]
    fn quotes_hide_blanks_and_history() {
        assert_eq!(blanks("ssh <host> grep '<div>' '<secret>' <a >b"), [4..10, 25..33]);
        for line in ["echo !!", "echo \"it's!rm\""] {
            assert!(may_expand_history(line), "{line}");
        }
        for line in ["find . ! -name a", "awk '!seen[$0]++'", "[ a != b ] && kill $!; echo \\!a"] {
            assert!(!may_expand_history(line), "{line}");
        }
    }
}
