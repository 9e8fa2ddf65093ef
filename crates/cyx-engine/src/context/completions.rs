//! The subcommands and options that a program's completions for bash, zsh and fish spell out. They are read as text,
//! and never run.

use super::Context;
use cyx_core::syntax::Shell;

const SHARE_FOLDERS: [&str; 4] = ["/usr/share", "/usr/local/share", "/opt/homebrew/share", "~/.local/share"];
const BASH_FOLDERS: [&str; 3] =
    ["/etc/bash_completion.d", "/usr/local/etc/bash_completion.d", "/opt/homebrew/etc/bash_completion.d"];
const ZSH_FOLDERS: [&str; 4] = ["site-functions", "vendor-completions", "functions/Completion/*", "*/functions"];
const FISH_FOLDERS: [&str; 2] = ["completions", "vendor_completions.d"];
/// Parts of the conditions under which fish offers a first word.
const FISH_FIRST_WORD: [&str; 4] =
    ["use_subcommand", "needs_command", "needs_subcommand", "not __fish_seen_subcommand"];

impl Context {
    fn completion_scripts(&self, program: &str) -> Vec<(Shell, String)> {
        let mut paths = vec![(Shell::Fish, format!("~/.config/fish/completions/{program}.fish"))];
        paths.extend(BASH_FOLDERS.map(|folder| (Shell::Bash, format!("{folder}/{program}"))));
        for share in SHARE_FOLDERS.into_iter().filter(|share| self.is_dir(share)) {
            paths.push((Shell::Bash, format!("{share}/bash-completion/completions/{program}")));
            paths.extend(ZSH_FOLDERS.map(|folder| (Shell::Zsh, format!("{share}/zsh/{folder}/_{program}"))));
            paths.extend(FISH_FOLDERS.map(|folder| (Shell::Fish, format!("{share}/fish/{folder}/{program}.fish"))));
        }
        let read = |(shell, path): (Shell, String)| Some((shell, self.read(self.glob(&path).first()?)?));
        paths.into_iter().take_while(|_| self.has_time()).filter_map(read).collect()
    }

    pub(super) fn completed_subcommands(&self, program: &str) -> Vec<String> {
        let mut names = Vec::new();
        for (shell, script) in self.completion_scripts(program) {
            let found = match shell {
                Shell::Bash => in_bash(&script),
                Shell::Zsh => script.lines().filter_map(in_zsh).collect(),
                Shell::Fish => script.lines().filter_map(in_fish).flat_map(str::split_whitespace).collect(),
            };
            names.extend(found.into_iter().map(String::from));
        }
        names
    }

    /// The scripts' text, in which each long option is written with its dashes.
    pub(super) fn completed_options(&self, program: &str) -> String {
        let with_dashes = |(shell, script): (Shell, String)| match shell {
            Shell::Fish => script.replace(" -l ", " --"),
            _ => script,
        };
        self.completion_scripts(program).into_iter().map(with_dashes).collect()
    }
}

/// The words that are assigned to a variable such as `commands` or `SUBCMDS`.
fn in_bash(script: &str) -> Vec<&str> {
    let values = script.match_indices('=').filter_map(|(at, _)| {
        let name = script[..at].trim_end_matches('+');
        let is_list = ["commands", "COMMANDS", "cmds", "CMDS", "verbs"].iter().any(|ending| name.ends_with(ending));
        is_list.then(|| enclosed(&script[at + 1..]))?
    });
    values.flat_map(str::split_whitespace).map(|word| word.trim_matches(['"', '\''])).collect()
}

/// A row for `_describe`, which is `'name:what it does'` or `name:'what it does'`.
fn in_zsh(line: &str) -> Option<&str> {
    let (name, description) = line.trim_start().trim_start_matches(['\'', '"']).split_once(':')?;
    (description.contains(' ') && !description.contains(':')).then_some(name)
}

/// The value of `-a`, `-xa` or `-fa` in a `complete` for the first word.
fn in_fish(line: &str) -> Option<&str> {
    FISH_FIRST_WORD.iter().find(|condition| line.contains(*condition))?;
    let (_, value) = [" -a ", " -xa ", " -fa "].iter().find_map(|option| line.split_once(option))?;
    enclosed(value).or_else(|| value.split(' ').next())
}

/// What stands in the quotes or parentheses that `text` starts with.
fn enclosed(text: &str) -> Option<&str> {
    let (open, close) = [('\'', '\''), ('"', '"'), ('(', ')')].into_iter().find(|(open, _)| text.starts_with(*open))?;
    Some(text.strip_prefix(open)?.split_once(close)?.0)
}
