//! The directory in which a command ran.

use std::path::{Path, PathBuf};

use crate::context::Context;
use crate::pattern::Pattern;
use cyx_core::failure::Failure;
use cyx_core::syntax::{SimpleCommand, Word};
use cyx_core::tables::{WordList, rows};

const DIRECTORY_CHANGERS: WordList = WordList::named("directory-changers");
const FOLDER_OPTIONS: &str = include_str!("../../../tables/folder-options.tsv");

pub(crate) fn changes_directory(command: &SimpleCommand) -> bool {
    DIRECTORY_CHANGERS.contains(command.name())
}

/// The word that names the folder in which the command works, as with `git -C web`. `Some(None)` is for options such as
/// `--git-dir`, which leave no single folder.
pub(crate) fn folder_option<'a>(command: &'a SimpleCommand, pattern: &Pattern) -> Option<Option<&'a Word>> {
    let name_of = |word: &Word| word.text.split('=').next().unwrap_or_default().to_owned();
    // After git's subcommand, `-C` means other things.
    let subcommand = command.operands().first().copied().filter(|_| command.name() == "git");
    let words: Vec<_> = command.words.iter().take_while(|word| Some(word.text.as_str()) != subcommand).collect();
    if command.name() == "git"
        && words.iter().any(|it| ["--git-dir", "--work-tree", "GIT_DIR"].contains(&&*name_of(it)))
    {
        return Some(None);
    }
    let options: Vec<_> = rows(FOLDER_OPTIONS)
        .filter_map(|row| row.split_once('\t'))
        .filter(|(program, _)| command.runs(program))
        .flat_map(|(_, options)| options.split(' '))
        .collect();
    let at = words
        .iter()
        .position(|word| options.contains(&name_of(word).as_str()))
        .filter(|_| !command.args().contains(&"-g"))?;
    // A pattern whose templates read the option deal with the folder themselves.
    let is_read =
        pattern.templates().chain(pattern.expressions()).any(|text| text.contains(&format!("'{}", name_of(words[at]))));
    (!is_read || command.name() == "git").then(|| words.get(at + usize::from(!words[at].text.contains('='))).copied())
}

/// Applies a `cd` to `directory`, and returns whether a fix must repeat it. `has_succeeded` is true if `&&` joins it to
/// what failed.
pub(crate) fn follow(
    directory: &mut Option<PathBuf>,
    cd: &SimpleCommand,
    failure: &Failure,
    in_subshell: bool,
    has_succeeded: bool,
    context: &Context,
) -> bool {
    let target = cd.operands().first().copied().unwrap_or("~");
    let is_plain = matches!(cd.name(), "cd" | "pushd") && !cd.args().contains(&"-");
    let next = directory.as_ref().filter(|_| is_plain).and_then(|from| destination(target, from, context));
    // Output that is piped in does not say whether its line began here or ended here.
    let may_be_there = !failure.execution.ran_here() && !in_subshell;
    let is_already_there = may_be_there
        && directory
            .as_ref()
            .is_some_and(|here| *here == context.state.cwd && (here.ends_with(target) || target.starts_with("..")));
    let has_failed = !has_succeeded && next.as_ref().is_some_and(|it| !context.is_dir(it));
    let is_needed = !is_already_there && !has_failed && (next != *directory || next.is_none());
    if is_needed {
        *directory = next;
    }
    is_needed
}

/// None if the target holds a variable, a substitution or a glob.
pub(crate) fn destination(target: &str, from: &Path, context: &Context) -> Option<PathBuf> {
    let path = cyx_core::config::absolute(target, from, context.home());
    context.resolved(path).filter(|_| !target.contains(['$', '`', '*', '{']))
}
