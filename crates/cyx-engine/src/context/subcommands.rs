//! A program's subcommands: from its usage text, from `tables/subcommands.tsv`, from what is installed with it, and from
//! the history.

use super::Context;
use super::keystrokes::{Slip, sole_best};
use super::typos::{has_other_meaning, nearest};
use cyx_core::tables::rows;

const TABLE: &str = include_str!("../../tables/subcommands.tsv");
const MANUAL_FOLDERS: [&str; 4] =
    ["/usr/share/man/man1", "/usr/share/man/man8", "/usr/local/share/man/man1", "/opt/homebrew/share/man/man1"];
const MIN_ABBREVIATION: usize = 3;

/// `parent` is a program, or a program and a subcommand.
pub(crate) fn listed_subcommands<'a>(parent: &[&str]) -> std::str::SplitAsciiWhitespace<'a> {
    let key = parent.join(" ");
    let is_row = |(parents, _): &(&str, &str)| parents.split('|').any(|it| it == key);
    let row = rows(TABLE).filter_map(|row| row.split_once('\t')).find(is_row);
    row.map_or("", |(_, names)| names).split_ascii_whitespace()
}

pub(super) fn is_subcommand_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_lowercase())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_:".contains(c))
}

impl Context {
    /// The subcommand of `parent` that `typed` is a slip for, or the start of. The surer sources are asked first.
    pub(crate) fn closest_subcommand(&self, parent: &[&str], typed: &str, output: &str) -> Option<String> {
        let documented =
            || listed_subcommands(parent).chain(in_usage(output, parent, typed)).map(String::from).collect();
        let sources: [&dyn Fn() -> Vec<String>; 3] =
            [&documented, &|| self.installed_subcommands(parent), &|| self.used_subcommands(parent, typed)];
        for source in sources {
            let names = source();
            // The program has such a subcommand in some version, so it was not mistyped.
            if names.iter().any(|name| name == typed) {
                return None;
            }
            let mut near = nearest(typed, names.iter().map(String::as_str));
            if near.is_empty() && typed.len() >= MIN_ABBREVIATION {
                let longer = names.iter().map(String::as_str).filter(|name| name.starts_with(typed));
                near.extend(longer.filter(|name| !has_other_meaning(typed, name)));
            }
            if !near.is_empty() {
                let score = |name: &str| {
                    let uses = self.history().uses(&[parent, &[name]].concat());
                    (uses, Slip::between(typed, name).map(|slip| -slip.cost()))
                };
                return sole_best(near.into_iter().map(|name| (score(name), name))).map(String::from);
            }
        }
        None
    }

    /// From its completions, from manual pages such as `git-add.1`, and from programs such as `cargo-watch`.
    fn installed_subcommands(&self, parent: &[&str]) -> Vec<String> {
        let prefix = parent.join("-") + "-";
        let pages = MANUAL_FOLDERS.iter().take_while(|_| self.has_time()).flat_map(|folder| self.list(folder));
        let names = self.names_on_path().iter().cloned().chain(pages);
        let mut found: Vec<_> =
            names.filter_map(|name| Some(name.strip_prefix(&prefix)?.split('.').next()?.to_owned())).collect();
        if let [program] = parent {
            found.extend(self.completed_subcommands(program));
        }
        found.retain(|name| is_subcommand_name(name));
        found
    }

    /// The history holds slips too, but seldom the same one twice.
    fn used_subcommands(&self, parent: &[&str], typed: &str) -> Vec<String> {
        let following = self.history().commands().filter_map(|command| {
            command.get(parent.len()).filter(|word| command[..parent.len()] == *parent && *word != typed)
        });
        let mut names: Vec<_> = following.filter(|word| is_subcommand_name(word)).collect();
        names.sort_unstable();
        names.chunk_by(|one, other| one == other).filter(|same| same.len() > 1).map(|same| same[0].clone()).collect()
    }
}

/// The names that start the rows of an indented list, stand in `{start|stop}`, or follow `parent` in a synopsis.
fn in_usage<'a>(output: &'a str, parent: &[&str], typed: &str) -> Vec<&'a str> {
    let synopsis = parent.join(" ") + " ";
    let mut names = Vec::new();
    for line in output.lines() {
        let text = line.trim();
        if line.starts_with([' ', '\t']) {
            let first_column = text.split('\t').next().and_then(|it| it.split("  ").next()).unwrap_or_default();
            let first_column = first_column.split(" - ").next().unwrap_or_default();
            names.extend(first_column.split(',').map(|name| name.trim().trim_end_matches([':', '*'])));
        }
        if let Some((choices, _)) = text.split_once('{').and_then(|(_, rest)| rest.split_once('}')) {
            names.extend(choices.split([',', '|']).map(str::trim));
        }
        let is_synopsis = ["usage:", "Usage:", "or:", &synopsis].iter().any(|start| text.starts_with(start));
        let after_parent = text.split_once(&synopsis).filter(|_| is_synopsis);
        names.extend(after_parent.and_then(|(_, rest)| rest.split(' ').next()));
    }
    names.retain(|name| *name != typed && is_subcommand_name(name));
    names
}
