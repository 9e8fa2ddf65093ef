//! Tables whose rows describe commands, by their programs and arguments. docs/fixes.md has the notation.

use std::collections::HashMap;
use std::sync::OnceLock;

use cyx_core::syntax::{SimpleCommand, base_name, is_assignment};
use cyx_core::tables;
use cyx_core::text::matches_wildcard;

pub(crate) struct Rules {
    text: &'static str,
    /// Made on first use: one failure asks many times, while the prompt waits.
    index: OnceLock<Index>,
}

#[derive(Default)]
struct Index {
    rows: Vec<[&'static str; 3]>,
    /// The numbers of the rows that name each program.
    by_program: HashMap<&'static str, Vec<usize>>,
    /// Names such as `mkfs*`, with their rows.
    wildcards: Vec<(&'static str, usize)>,
    /// The rows for `*`.
    general: Vec<usize>,
}

impl Index {
    fn of(text: &'static str) -> Self {
        let cells = |line: &'static str| {
            let (programs, rest) = line.split_once('\t')?;
            rest.split_once('\t').map(|(arguments, rest)| [programs, arguments, rest])
        };
        let mut index = Self { rows: tables::rows(text).filter_map(cells).collect(), ..Self::default() };
        for (number, [programs, ..]) in index.rows.iter().enumerate() {
            for program in programs.split('|') {
                match program {
                    "*" => index.general.push(number),
                    _ if program.ends_with('*') => index.wildcards.push((program, number)),
                    _ => index.by_program.entry(program).or_default().push(number),
                }
            }
        }
        index
    }

    /// The rows that name a program, which may have a version after its name, as `python3.12` does.
    fn rows_naming(&self, name: &str) -> Vec<usize> {
        let shortest = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.' || c == '-').len();
        let exact = (shortest..=name.len()).filter_map(|end| self.by_program.get(&name[..end])).flatten().copied();
        let wildcards = self.wildcards.iter().filter(|(program, _)| matches_wildcard(program, name));
        exact.chain(wildcards.map(|&(_, number)| number)).collect()
    }
}

/// A command as a row sees it.
pub(crate) struct Subject<'a> {
    name: String,
    words: Vec<&'a str>,
    args: Vec<&'a str>,
    operands: Vec<&'a str>,
}

impl Rules {
    pub(super) const fn new(text: &'static str) -> Self {
        Self { text, index: OnceLock::new() }
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::of(self.text))
    }

    #[cfg(test)]
    pub(crate) fn rows(&self) -> impl Iterator<Item = [&'static str; 3]> {
        self.index().rows.iter().copied()
    }

    /// The rest of each of these rows that fits, in the table's order.
    fn fitting(&self, mut numbers: Vec<usize>, subject: &Subject<'_>) -> impl Iterator<Item = &'static str> {
        numbers.sort_unstable();
        numbers.dedup();
        let rows = numbers.into_iter().map(|number| self.index().rows[number]);
        rows.filter(|[_, arguments, _]| subject.fits(arguments)).map(|row| row[2])
    }

    /// The rest of the first row that names the command's program, and fits.
    pub(crate) fn find(&self, subject: &Subject<'_>) -> Option<&'static str> {
        self.fitting(self.index().rows_naming(&subject.name), subject).next()
    }

    /// The rest of every row that fits.
    pub(crate) fn all(&self, subject: &Subject<'_>) -> impl Iterator<Item = &'static str> {
        self.fitting([self.index().rows_naming(&subject.name), self.index().general.clone()].concat(), subject)
    }

    /// Whether any row names the command's program.
    pub(crate) fn names(&self, subject: &Subject<'_>) -> bool {
        !self.index().rows_naming(&subject.name).is_empty()
    }

    /// The rest of each row that is for any program, and fits.
    pub(crate) fn general(&self, subject: &Subject<'_>) -> impl Iterator<Item = &'static str> {
        self.fitting(self.index().general.clone(), subject)
    }
}

impl<'a> Subject<'a> {
    pub(crate) fn of(command: &'a SimpleCommand) -> Self {
        // `./install` is the project's own script, and `bin/rails` or `npx @scope/tool@1` the known program.
        let is_script = command.program().rsplit_once('/').is_some_and(|(folder, _)| {
            !folder.starts_with('@') && !["bin", ".bin", "sbin", "libexec"].contains(&base_name(folder))
        });
        let name = command.name().split('@').next().unwrap_or_default();
        Self {
            name: if is_script { format!("./{name}") } else { name.to_owned() },
            words: command.words.iter().map(|word| word.text.as_str()).collect(),
            args: command.args(),
            // Neither `CC=cc` nor `+nightly` is a subcommand.
            operands: command.operands().into_iter().filter(|it| !is_assignment(it) && !it.starts_with('+')).collect(),
        }
    }

    fn fits(&self, arguments: &str) -> bool {
        let mut operands = self.operands.iter();
        arguments == "*"
            || arguments.split(' ').all(|condition| {
                let is_choice =
                    |word: &str| condition.trim_start_matches('?').split('|').any(|it| matches_wildcard(it, word));
                match condition.chars().next() {
                    Some('$') => operands.next().is_none(),
                    Some('?') => self.words.iter().any(|word| is_choice(word)),
                    Some('-') => self.args.iter().any(|arg| is_choice(arg) || is_in_cluster(condition, arg)),
                    _ => operands.next().is_some_and(|operand| is_choice(operand)),
                }
            })
    }
}

/// As `-f` is in `-uf`.
pub(crate) fn is_in_cluster(choices: &str, arg: &str) -> bool {
    let letters =
        arg.strip_prefix('-').filter(|letters| letters.len() <= 5 && letters.chars().all(char::is_alphabetic));
    letters.is_some_and(|letters| choices.split('|').any(|option| option.len() == 2 && letters.contains(&option[1..])))
}
