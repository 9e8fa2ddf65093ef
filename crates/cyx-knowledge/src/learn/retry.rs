//! Writes a corrected form of the failed command as edits of `command`, so that they hold for other arguments.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::builder::{TemplateBuilder, string_literal};
use super::similarity::{difference, is_option, is_verb, split_args, words};
use cyx_core::syntax::SimpleCommand;

impl TemplateBuilder<'_> {
    /// The failed command, with the edits that make `goal` of it.
    pub(crate) fn retry(&mut self, goal: &SimpleCommand) -> String {
        format!("command{}{}", self.argument_edits(goal), self.prefix_edits(goal))
    }

    fn argument_edits(&mut self, goal: &SimpleCommand) -> String {
        let old = split_args(self.command);
        let new = split_args(goal);
        if let ([from], [to]) = (&difference(&old, &new)[..], &difference(&new, &old)[..])
            && is_option(from)
            && is_option(to)
            && old.len() == new.len()
        {
            return format!(".replace({}, {})", self.fixed_word(from), self.fixed_word(to));
        }
        let changes = capture_diff_slices(Algorithm::Myers, &old, &new);
        let changes: Vec<_> = changes.iter().filter(|change| change.tag() != DiffTag::Equal).collect();
        let removed: Vec<_> = changes.iter().flat_map(|change| &old[change.old_range()]).collect();
        let added: Vec<_> = changes.iter().flat_map(|change| &new[change.new_range()]).collect();
        if removed.iter().any(|word| added.contains(word)) {
            return self.one_move(&old, &new).unwrap_or_else(|| self.reordering(goal));
        }
        let mut edits = String::new();
        for change in changes {
            let at = change.old_range().start;
            edits += &match (&old[change.old_range()], &glued(&new[change.new_range()], goal)[..]) {
                (gone, []) => self.removal(gone, added.is_empty()),
                ([], words) => self.insertion(&old, at, words, removed.is_empty()),
                (gone, words) => self.replacement(&glued(gone, self.command), words),
            };
        }
        edits
    }

    fn removal(&mut self, gone: &[&str], is_only_edit: bool) -> String {
        let mut edits = String::new();
        let mut gone = gone.iter().peekable();
        while let Some(word) = gone.next() {
            edits += &if is_option(word) && gone.next_if(|value| !is_option(value)).is_some() {
                format!(".drop_option({})", self.fixed_word(word))
            } else if is_option(word) || !is_only_edit {
                format!(".drop({})", self.fixed_word(word))
            } else {
                format!(".drop({})", self.expression(word))
            };
        }
        edits
    }

    fn insertion(&mut self, old: &[&str], at: usize, words: &[&str], is_only_edit: bool) -> String {
        let are_verbs = words.iter().all(|word| is_verb(word));
        match (&old[..at], &old[at..]) {
            // A subcommand has become two words.
            ([], [verb, ..]) if are_verbs && is_verb(verb) => self.replacement(&[verb], &[words, &[verb]].concat()),
            ([verb], [_, ..]) if are_verbs && is_verb(verb) => self.replacement(&[verb], &[&[*verb], words].concat()),
            ([], [_, ..]) => format!(".insert({})", self.list(words)),
            // Many programs take options only before their operands.
            ([verb], [_, ..]) if is_verb(verb) => format!(".after(command.subcommand, {})", self.list(words)),
            // The word after a new option may have become its value.
            ([.., before], [next, ..]) if words.last().is_some_and(|it| is_option(it)) && !is_option(next) => {
                format!(".after({}, {})", self.place(before), self.list(words))
            }
            ([.., before], rest) if !(is_option(words[0]) || (rest.is_empty() && is_only_edit)) => {
                format!(".after({}, {})", self.place(before), self.list(words))
            }
            _ => format!(".append({})", self.list(words)),
        }
    }

    fn replacement(&mut self, gone: &[&str], words: &[&str]) -> String {
        let phrase = words.join(" ");
        let is_subcommand = self.command.args().first() == gone.first() && words.iter().all(|word| is_verb(word));
        // Where the error gives the new subcommand, it may give another old one its own, of any number of words.
        let new = match is_subcommand {
            true if gone.len() == 1 && self.is_in_key(gone[0]) && self.is_in_key(&phrase) => {
                self.variable(&phrase).map(|it| format!("{it} | split(' ') | list"))
            }
            _ => None,
        };
        let fixed = words.iter().map(|word| string_literal(word)).collect::<Vec<_>>().join(", ");
        let new = new.unwrap_or_else(|| if is_subcommand { fixed.clone() } else { self.list(words) });
        // A fixed word stands only for the word that it was seen to replace.
        let old = if new == fixed || is_option(gone[0]) { self.fixed_word(gone[0]) } else { self.expression(gone[0]) };
        if new == fixed {
            self.fixed.extend(words.iter().map(|word| (*word).to_owned()));
        }
        let rest: String = gone[1..].iter().map(|word| format!(".drop({})", self.fixed_word(word))).collect();
        format!("{rest}.replace({old}, {new})")
    }

    /// One operand, or one option with its value, stands elsewhere. Other options may then come anywhere.
    fn one_move(&mut self, old: &[&str], new: &[&str]) -> Option<String> {
        let mut runs: Vec<_> = (0..old.len()).flat_map(|at| [at..at + 2, at..at + 1]).collect();
        runs.sort_by_key(|run| !is_option(old[run.start]));
        runs.into_iter().find_map(|run| {
            let moved = old.get(run.clone())?;
            let to = new.windows(moved.len()).position(|it| it == moved)?;
            let rest = [&old[..run.start], &old[run.end..]].concat();
            (rest == [&new[..to], &new[to + moved.len()..]].concat()).then_some(())?;
            let (dropped, words) = match *moved {
                [option, value] if is_option(option) && !is_option(value) => {
                    let option = self.fixed_word(option);
                    (format!(".drop_option({option})"), format!("{option}, command.value({option})"))
                }
                [word] => (format!(".drop({})", self.place(word)), self.place(word)),
                _ => return None,
            };
            Some(match to.checked_sub(1) {
                None => format!("{dropped}.insert({words})"),
                Some(_) if to == rest.len() && is_option(moved[0]) => format!("{dropped}.append({words})"),
                Some(before) => format!("{dropped}.after({}, {words})", self.place(rest[before])),
            })
        })
    }

    fn reordering(&mut self, goal: &SimpleCommand) -> String {
        let old = self.command.args();
        let new = goal.args();
        let gone = self.removal(&difference(&old, &new), false);
        let word = |word: &&str| match old.iter().position(|it| it == word) {
            Some(at) => format!("command.args[{at}]"),
            None => self.list(&[word]),
        };
        format!(
            "{gone}.with_args({}, command.args[{}:] | list)",
            new.iter().map(word).collect::<Vec<_>>().join(", "),
            old.len()
        )
    }

    fn prefix_edits(&mut self, goal: &SimpleCommand) -> String {
        let program = goal.programs.last().copied().unwrap_or(0);
        let had = &words(self.command)[..self.command.programs.last().copied().unwrap_or(0)];
        let leading = difference(&words(goal)[..program], had);
        let (variables, wrapper): (Vec<&str>, Vec<&str>) =
            leading.iter().partition(|word| word.contains('=') && !is_option(word));
        let mut edits = String::new();
        for (name, value) in variables.iter().filter_map(|word| word.split_once('=')) {
            let given = if value.is_empty() { string_literal(value) } else { self.expression(value) };
            let is_fixed = given == string_literal(value) && self.is_in_key(name);
            edits +=
                &format!(".env({}, {given})", if is_fixed { self.fixed_word(name) } else { self.expression(name) });
        }
        match wrapper[..] {
            [] | ["env"] => edits,
            ["sudo"] => edits + ".sudo()",
            _ => format!(
                "{edits}.prefix({})",
                wrapper.iter().map(|it| string_literal(it)).collect::<Vec<_>>().join(", ")
            ),
        }
    }

    /// The word of another command that stands where this one does.
    fn place(&mut self, word: &str) -> String {
        match self.command.operands().iter().position(|it| *it == word) {
            Some(at) => format!("command.operands[{at}]"),
            None => self.fixed_word(word),
        }
    }

    fn list(&mut self, words: &[&str]) -> String {
        words.iter().map(|word| self.expression(word)).collect::<Vec<_>>().join(", ")
    }
}

/// With `--name` and `value` as one word again, where the command had them so.
fn glued<'a>(halves: &[&'a str], command: &'a SimpleCommand) -> Vec<&'a str> {
    let mut words = Vec::new();
    let mut halves = halves.iter().copied().peekable();
    while let Some(half) = halves.next() {
        let whole = halves
            .peek()
            .and_then(|value| command.args().into_iter().find(|arg| arg.split_once('=') == Some((half, value))));
        halves.next_if(|_| whole.is_some());
        words.push(whole.unwrap_or(half));
    }
    words
}
