//! Programs that only run another program.

use super::base_name;

struct Wrapper {
    names: &'static [&'static str],
    /// One of these must come before the wrapped program, if any are given.
    verbs: &'static [&'static str],
    /// Its options that take the next word as their value.
    valued: &'static [&'static str],
}

const fn wrapper(
    names: &'static [&'static str],
    verbs: &'static [&'static str],
    valued: &'static [&'static str],
) -> Wrapper {
    Wrapper { names, verbs, valued }
}

const WRAPPERS: &[Wrapper] = &[
    wrapper(&["sudo", "doas", "pkexec"], &[], &["-u", "-g", "-h", "-p", "-C", "-D", "--user", "--group"]),
    wrapper(&["env"], &[], &["-u", "-C", "--unset", "--chdir"]),
    wrapper(&["time"], &[], &["-f", "-o"]),
    wrapper(&["nice", "ionice"], &[], &["-n", "-c"]),
    wrapper(&["timeout"], &[], &["-s", "-k", "--signal", "--kill-after"]),
    wrapper(&["nohup", "command", "builtin", "exec", "stdbuf", "noglob", "caffeinate"], &[], &[]),
    wrapper(&["sshpass"], &[], &["-p", "-f", "-d", "-P"]),
    wrapper(&["xvfb-run"], &[], &["-s", "-n", "-e", "-f"]),
    wrapper(&["npx", "bunx", "pnpx"], &[], &["-p", "--package"]),
    wrapper(&["uvx"], &[], &["--from", "--with", "--python", "-p"]),
    wrapper(&["uv"], &["run"], &["--with", "--python", "-p", "--group", "--extra", "--project", "--package"]),
    wrapper(&["poetry", "pipenv", "pdm", "hatch", "pipx", "pixi"], &["run"], &[]),
    wrapper(&["conda", "mamba", "micromamba"], &["run"], &["-n", "-p", "--name", "--prefix"]),
    wrapper(&["npm", "pnpm", "yarn"], &["exec", "dlx"], &["--package"]),
    wrapper(&["bundle"], &["exec"], &[]),
    wrapper(&["python"], &["-m"], &["-W", "-X"]),
];

pub fn is_assignment(word: &str) -> bool {
    word.split_once('=').is_some_and(|(name, _)| {
        name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    })
}

/// Which of a simple command's words name programs, outermost first.
pub(super) fn programs(words: &[&str]) -> Vec<usize> {
    let first = words.iter().position(|word| !is_assignment(word));
    std::iter::successors(first, |&at| wrapped(words, at)).collect()
}

fn wrapped(words: &[&str], at: usize) -> Option<usize> {
    let name = base_name(words[at]).trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let wrapper = WRAPPERS.iter().find(|wrapper| wrapper.names.contains(&name))?;
    let mut awaits_verb = !wrapper.verbs.is_empty();
    let mut awaits_duration = name == "timeout";
    let mut rest = words.iter().enumerate().skip(at + 1);
    while let Some((index, &word)) = rest.next() {
        if name == "command" && matches!(word, "-v" | "-V") {
            return None;
        } else if awaits_verb && wrapper.verbs.contains(&word) {
            awaits_verb = false;
        } else if wrapper.valued.contains(&word) {
            rest.next();
        } else if word.starts_with('-') || is_assignment(word) {
        } else if awaits_duration {
            awaits_duration = false;
        } else {
            return (!awaits_verb).then_some(index);
        }
    }
    None
}
