//! Which program a word that is no command was meant to be.

use super::Context;
use super::keystrokes::{Slip, sole_best};
use super::subcommands::listed_subcommands;
use cyx_core::tables::WordList;

const EVERYDAY: WordList = WordList::named("everyday-programs");
const COMMON: WordList = WordList::named("common-programs");
const NEEDS_OPERAND: WordList = WordList::named("needs-operand");
const TAKES_NO_OPERAND: WordList = WordList::named("takes-no-operand");
const VERSIONED: WordList = WordList::named("versioned-programs");
const NO_SUBCOMMAND: WordList = WordList::named("no-subcommand");
const READ_ONLY: WordList = WordList::named("read-only-programs");
const EDITORS: WordList = WordList::named("editors");
const PLAIN_WORDS: WordList = WordList::named("plain-words");
/// Programs, and the extension of the files that they are given.
const SOURCE_EXTENSIONS: [(&str, &str); 11] = [
    ("python", ".py"),
    ("python3", ".py"),
    ("node", ".js"),
    ("ruby", ".rb"),
    ("bash", ".sh"),
    ("php", ".php"),
    ("perl", ".pl"),
    ("javac", ".java"),
    ("gcc", ".c"),
    ("g++", ".cpp"),
    ("unzip", ".zip"),
];
/// The score of arguments that all but name the program, as `status` does for git.
const TELLING: i32 = 4;
/// The score of arguments, or of a spelling, that speak against it.
const UNLIKELY: i32 = -3;

/// A command's first words, with the space where it was meant to be.
pub(crate) struct Respaced {
    pub program: String,
    pub argument: Option<String>,
    /// The word after the program's name has gone into these.
    pub takes_next: bool,
}

impl Context {
    /// The program, alias, function or builtin that `typed` is a slip for. A well-known one need not be installed.
    pub(crate) fn closest_program(&self, typed: &str, args: &[&str]) -> Option<String> {
        let on_path = self.names_on_path();
        let names = on_path.iter().map(String::as_str).chain(self.shell_commands());
        let scored = names.chain(EVERYDAY.iter()).chain(COMMON.iter()).filter_map(|name| {
            let score = self.likelihood(typed, name, args)?;
            (score >= 0).then_some((score, name))
        });
        sole_best(scored).map(String::from)
    }

    /// How well the program is known and the arguments fit it, less how rare the slip is. Below 0 is a weak guess.
    fn likelihood(&self, typed: &str, name: &str, args: &[&str]) -> Option<i32> {
        let slip = Slip::between(typed, name)?;
        let is_installed = self.can_run(name);
        let fit = self.fit(name, args);
        let keeps_start = typed.bytes().next() == name.bytes().next();
        let is_other_program = match slip {
            // Perl's GET is not what `get` means.
            Slip::Case => typed.len() < 5 && name.contains(char::is_uppercase),
            Slip::Abbreviation => fit < TELLING,
            Slip::OtherKey if typed.len() <= 2 => !keeps_start,
            _ if typed.len() == 1 => !keeps_start,
            // Another version, or the program's daemon.
            _ => (unversioned(typed) == unversioned(name) && slip.cost() > 1) || is_daemon(typed, name, slip),
        };
        let is_known = EVERYDAY.contains(name) || COMMON.contains(name);
        if is_other_program || !(is_installed || is_known) {
            return None;
        }
        let length = match typed.len() {
            1 => -2,
            2 => -1,
            3 if !EVERYDAY.contains(name) => -1,
            3 | 4 => 0,
            5 | 6 => 1,
            _ => 2,
        };
        let spelling = if PLAIN_WORDS.contains(&typed.to_lowercase()) { UNLIKELY } else { 0 };
        Some(self.familiarity(name) + fit + length + spelling - slip.cost() - i32::from(!is_installed))
    }

    fn familiarity(&self, name: &str) -> i32 {
        let usual = match name {
            _ if EVERYDAY.contains(name) => 3,
            _ if COMMON.contains(name) => 2,
            _ => i32::from(self.state.aliases.contains_key(name)),
        };
        match self.history().uses(&[name]) {
            0 => usual,
            1 | 2 => usual.max(2),
            _ => usual.max(3) + 1,
        }
    }

    /// How well `args` suit the program.
    fn fit(&self, name: &str, args: &[&str]) -> i32 {
        let operands: Vec<_> = args.iter().copied().filter(|arg| !arg.starts_with('-')).collect();
        let has_subcommands = listed_subcommands(&[name]).next().is_some();
        let Some(&first) = operands.first() else {
            return match name {
                _ if name == "ls" || TAKES_NO_OPERAND.contains(name) => 1,
                _ if args.is_empty() && NEEDS_OPERAND.contains(name) => UNLIKELY,
                _ => -i32::from(args.is_empty() && has_subcommands),
            };
        };
        let is_source = SOURCE_EXTENSIONS.iter().any(|(program, ending)| *program == name && first.ends_with(ending));
        match name {
            "code" | "open" if first == "." => TELLING,
            "cd" | "make" if first == "." => UNLIKELY,
            "cd" if args.len() > 1 || self.is_file(first) => UNLIKELY,
            "cd" if self.is_dir(first) => TELLING,
            "ls" => i32::from(self.is_dir(first)) - i32::from(!self.exists(first)),
            "sudo" if self.can_run(first) => TELLING,
            _ if TAKES_NO_OPERAND.contains(name) => UNLIKELY,
            _ if is_source || listed_subcommands(&[name]).any(|it| it == first) => TELLING,
            _ if self.history().uses(&[name, first]) > 0 => 2,
            _ => {
                i32::from(!has_subcommands && self.is_file(first) && (EVERYDAY.contains(name) || COMMON.contains(name)))
            }
        }
    }

    /// Mends `c d`, `gi tstatus`, `vim. bashrc`, `cd..` and `ls-la`.
    pub(crate) fn respaced(&self, typed: &str, next: Option<&str>) -> Option<Respaced> {
        let programs = || EVERYDAY.iter().chain(COMMON.iter()).filter(|name| *name != typed);
        let moved = next.and_then(|next| {
            let joined = format!("{typed}{next}");
            let fitting = programs().filter_map(|name| {
                let rest = joined.strip_prefix(name)?;
                let has_lost_sign = typed.strip_prefix(name).is_some_and(|sign| matches!(sign, "." | "-"))
                    && next.starts_with(char::is_alphabetic);
                let is_near = name.len().abs_diff(typed.len()) <= 2;
                let fits = rest.is_empty() || has_lost_sign || (is_near && self.is_argument(name, rest));
                fits.then(|| (name, Some(rest.to_owned()).filter(|rest| !rest.is_empty())))
            });
            fitting.max_by_key(|(name, _)| name.len())
        });
        let takes_next = moved.is_some();
        let split = || {
            let fitting = programs().filter_map(|name| Some((name, Some(self.glued_argument(name, typed)?))));
            fitting.max_by_key(|(name, _)| name.len())
        };
        let (program, argument) = moved.or_else(split)?;
        Some(Respaced { program: program.to_owned(), argument, takes_next })
    }

    fn is_argument(&self, program: &str, word: &str) -> bool {
        let is_path = self.exists(word) && (word.len() > 2 || word.starts_with(['.', '~', '/']));
        let fit = self.fit(program, &[word]);
        // Any text that ends in .py would suit Python, even the `2setup.py` of `python2 setup.py`.
        (fit >= TELLING && !word.contains('.')) || (is_path && fit > 0)
    }

    /// What follows `program` in `typed`, if that is an argument of it.
    fn glued_argument(&self, program: &str, typed: &str) -> Option<String> {
        let is_slip_for_cd = |head: &str| program == "cd" && Slip::between(head, "cd").is_some_and(|it| it.cost() <= 2);
        let rest = typed.strip_prefix(program).or_else(|| {
            typed.split_at_checked(2).filter(|(head, rest)| *rest == ".." && is_slip_for_cd(head)).map(|it| it.1)
        })?;
        let has_subcommands = listed_subcommands(&[program]).next().is_some();
        let argument = match rest.strip_prefix('-') {
            Some(word) if listed_subcommands(&[program]).any(|it| it == word) => word,
            // A longer word makes another program's name, as in git-lfs.
            Some(word) => {
                let is_cluster = word.len() <= 4 && EVERYDAY.contains(program) && !has_subcommands;
                let is_option = word.len() == 1 || word.starts_with('-') || word == "version" || is_cluster;
                (is_option && !word.contains(|c: char| c.is_ascii_digit())).then_some(rest)?
            }
            None if program == "cd" && rest.starts_with(['.', '~', '/']) => match rest.strip_prefix("..") {
                Some(name) if name.starts_with(char::is_alphanumeric) => return Some(format!("../{name}")),
                _ => rest,
            },
            None if matches!(rest, "." | "..") => rest,
            None => (!rest.is_empty() && self.is_argument(program, rest)).then_some(rest)?,
        };
        Some(argument.to_owned())
    }

    /// Another version of the program that is installed: `python3` for `python3.9`, or `clang-15` for `clang`.
    pub(crate) fn other_version(&self, typed: &str) -> Option<String> {
        let stem = Some(unversioned(typed)).filter(|stem| VERSIONED.contains(stem))?;
        let version = |name: &str| -> Vec<u32> {
            name[stem.len()..].split(['.', '-']).filter_map(|number| number.parse().ok()).collect()
        };
        let wanted = version(typed);
        // The default of the same major version, then the default, then the newest.
        let preference = |name: &String| {
            let numbers = version(name);
            let is_default = numbers.is_empty() || (numbers.len() == 1 && !name.contains('-'));
            (is_default && !numbers.is_empty() && numbers.first() == wanted.first(), is_default, numbers)
        };
        let versions = self.names_on_path().iter().filter(|name| *name != typed && unversioned(name) == stem).cloned();
        versions.filter(|name| self.has_program(name)).max_by_key(preference)
    }

    /// The program after which the person is used to typing `word`.
    pub(crate) fn program_before(&self, word: &str) -> Option<String> {
        let history = self.history();
        let takes_values = |name: &str| [NO_SUBCOMMAND, READ_ONLY, EDITORS].iter().any(|list| list.contains(name));
        let programs = history.commands().filter_map(|command| match command {
            [program, second, ..] if second == word && !takes_values(program) => Some(program.as_str()),
            _ => None,
        });
        let programs: std::collections::BTreeSet<_> = programs.collect();
        let scored = programs.into_iter().map(|name| (history.uses(&[name, word]), name));
        sole_best(scored.filter(|(uses, name)| *uses > 1 && self.can_run(name))).map(String::from)
    }
}

/// `gcc` for `gcc-12`, and `libapt-pkg` for `libapt-pkg6.0`.
pub(crate) fn unversioned(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.' || c == '-')
}

fn is_daemon(typed: &str, name: &str, slip: Slip) -> bool {
    slip != Slip::Repeat && name.len() > 2 && typed.strip_prefix(name) == Some("d")
}
