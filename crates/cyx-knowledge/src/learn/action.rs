//! What a command does, as far as a lesson cares: it looks, it edits a file's content, or it acts.

use super::similarity::is_option;
use cyx_core::syntax::{SimpleCommand, base_name};
use cyx_core::tables::WordList;

const READ_ONLY_PROGRAMS: WordList = WordList::named("read-only-programs");
const READ_ONLY_ARGUMENTS: WordList = WordList::named("read-only-arguments");
const EDITORS: WordList = WordList::named("editors");
const CONTENT_CHANGERS: WordList = WordList::named("content-changers");
const TEXT_WRITERS: WordList = WordList::named("text-writers");
const INTERPRETERS: WordList = WordList::named("interpreters");
const NO_SUBCOMMAND: WordList = WordList::named("no-subcommand");
const NOTE_ENDINGS: [&str; 5] = [".md", ".log", ".rst", "notes.txt", "todo.txt"];
const SPARE_COPY_ENDINGS: [&str; 6] = [".bak", ".orig", ".tmp", ".new", ".fixed", "~"];
const HABIT_VARIABLES: [&str; 6] = ["EDITOR", "VISUAL", "PAGER", "PS1", "LESS", "HISTSIZE"];
const WRITING_CALLS: [&str; 5] = ["write", "dump(", "replace(", "inplace", "sed -i"];

#[derive(Debug, PartialEq)]
pub(crate) enum Action<'a> {
    Look,
    /// With the words that may name the files; none where they are not known.
    Edit(Vec<&'a str>),
    Act,
}

/// `values` are what the failure is about: in `acme warm logs`, `logs` may be one, and no subcommand.
pub(crate) fn action<'a>(command: &'a SimpleCommand, values: &[&str]) -> Action<'a> {
    let name = command.name();
    let args = command.args();
    let operands = command.operands();
    let is_writing = |operator: &str| matches!(operator, ">" | ">>" | ">|" | "&>" | "&>>");
    let written = command.redirections.iter().filter(|(operator, _)| is_writing(operator));
    let mut written: Vec<_> = written.map(|(_, target)| target.text.as_str()).collect();
    if matches!(name, "tee" | "sponge") {
        written.extend(&operands);
    }
    written.retain(|path| !path.starts_with("/dev/"));
    let is_filter = matches!(name, "sed" | "perl") && !edits_in_place(name, &args);
    if !written.is_empty() && (TEXT_WRITERS.contains(name) || is_filter || name.is_empty()) {
        Action::Edit(written)
    } else if edits_in_place(name, &args) {
        Action::Edit(operands.into_iter().skip(1).collect())
    } else if (EDITORS.contains(name) && !is_filter) || CONTENT_CHANGERS.contains(name) {
        Action::Edit(operands)
    } else if restores_content(name, &args, &operands) {
        Action::Edit(Vec::new())
    } else if let Some(code) = inline_code(command) {
        if WRITING_CALLS.iter().any(|call| code.contains(call)) { Action::Edit(Vec::new()) } else { Action::Look }
    } else if written.iter().all(|path| is_note(path))
        && (only_shows(name, &args, values) || (is_filter && name == "sed"))
    {
        Action::Look
    } else {
        Action::Act
    }
}

/// A file that people write in while they work, and that programs do not read.
pub(crate) fn is_note(path: &str) -> bool {
    let name = base_name(path).to_lowercase();
    NOTE_ENDINGS.iter().any(|ending| name.ends_with(ending)) || matches!(name.as_str(), "notes" | "todo" | ".gitignore")
}

fn edits_in_place(name: &str, args: &[&str]) -> bool {
    // `-i` may be one of a cluster, as in `-Ei` or `-pi.bak`. `-Ilib` and `-Mstrict` are other options.
    let is_in_place = |arg: &&str| {
        let cluster = arg.strip_prefix('-').unwrap_or_default().trim_start_matches(|c| "Ernpslauz0".contains(c));
        cluster.starts_with('i') || arg.starts_with("--in-place") || *arg == "--inplace"
    };
    matches!(name, "sed" | "gsed" | "perl" | "ruby" | "awk" | "gawk" | "yq") && args.iter().any(is_in_place)
}

/// Puts other content in a file's place: an earlier version, a patch, or a copy that was prepared beside it.
fn restores_content(name: &str, args: &[&str], operands: &[&str]) -> bool {
    let is_spare = |path: &str| path.starts_with("/tmp/") || SPARE_COPY_ENDINGS.iter().any(|it| path.ends_with(it));
    match (name, operands) {
        ("git", ["apply" | "am" | "revert" | "cherry-pick", ..]) => true,
        ("git", ["restore", ..]) => !args.contains(&"--staged"),
        ("git", ["checkout", .., last]) => args.contains(&"--") || *last == "." || is_file_name(last),
        ("cp" | "mv", [source, target]) => is_spare(source) && is_file_name(target) && !is_spare(target),
        _ => false,
    }
}

/// Such as `a.py` or `src/a.yaml`, and not `v1.2` or `example.com/a`.
pub(crate) fn is_file_name(word: &str) -> bool {
    let ending = base_name(word).rsplit_once('.').map_or("", |it| it.1);
    (1..=5).contains(&ending.len()) && ending.chars().all(|c| c.is_ascii_lowercase())
}

/// The program that `python -c` or a here-document holds.
fn inline_code(command: &SimpleCommand) -> Option<String> {
    INTERPRETERS.iter().find(|it| command.runs(it) && !it.ends_with("sh") && command.name().starts_with(it))?;
    let args = command.args();
    let code = args.windows(2).find(|pair| matches!(pair[0], "-c" | "-e" | "-p" | "-ne" | "-pe"));
    code.map(|pair| pair[1].to_owned()).or_else(|| command.documents.first().cloned())
}

fn only_shows(name: &str, args: &[&str], values: &[&str]) -> bool {
    let has = |words: &[&str]| args.iter().any(|arg| words.contains(arg));
    let subcommands = args.iter().take(if NO_SUBCOMMAND.contains(name) { 0 } else { 2 });
    let subcommands = subcommands.filter(|arg| !values.contains(arg) || args.first() == Some(arg));
    // With a value, `--version` chooses one.
    let chooses_version = args.windows(2).any(|pair| pair[0] == "--version" && !is_option(pair[1]));
    let words = subcommands.chain(args.iter().filter(|arg| is_option(arg)));
    let has_read_only_argument =
        words.filter(|arg| !(chooses_version && **arg == "--version")).any(|arg| READ_ONLY_ARGUMENTS.contains(arg));
    let lists_refs = name == "git"
        && matches!(
            args,
            ["branch" | "remote" | "tag"]
                | ["branch" | "remote", "-a" | "-r" | "-v" | "-vv"]
                | ["grep" | "ls-files" | "rev-parse", ..]
        );
    // `go get` changes things, while `kubectl get` and `npm config get` only show them.
    let fetches = has(&["get"]) && !matches!(name, "kubectl" | "oc") && !has(&["config"]);
    // A cluster such as `-fsSLo` may end in the option that saves or sends.
    let transfers = |arg: &&str| {
        let is_short = is_option(arg) && !arg.starts_with("--") && arg.contains(['o', 'O', 'X', 'd', 'F', 'T']);
        is_short || ["--output", "--remote-name", "--request", "--data", "--json"].iter().any(|it| arg.starts_with(it))
    };
    let requests_page = name == "curl" && !args.iter().any(transfers);
    let sets_habit = name == "alias"
        || (name == "export"
            && args.iter().all(|arg| arg.split('=').next().is_some_and(|it| HABIT_VARIABLES.contains(&it))));
    let acts =
        has(&["-delete", "-exec", "--fix", "--repair"]) || (has_read_only_argument && has(&["set", "use", "clear"]));
    !acts
        && (sets_habit
            || READ_ONLY_PROGRAMS.contains(name)
            || lists_refs
            || requests_page
            || (has_read_only_argument && !fetches))
}

#[cfg(test)]
mod tests {
    use super::{Action, action};
    use cyx_core::syntax::Line;

    fn is_edit(line: &str) -> bool {
        Line::parse(line).commands.iter().any(|command| matches!(action(command, &[]), Action::Edit(_)))
    }

    #[test]
    fn an_edit_is_known_by_whatever_means_it_is_made() {
        for line in [
            "echo web >> hosts.allow",
            "printf '%s\\n' a | sudo tee -a /etc/hosts",
            "sed -Ei s/a/b/ conf",
            "sed --in-place s/a/b/ conf",
            "grep -v a conf > conf.2",
            "jq .a=1 a.json | sponge a.json",
            "yq -i .a=1 a.yml",
            "python3 -c \"open('conf', 'w').write('a')\"",
            "git checkout -- src",
            "git restore a.py",
            "cp conf.ini.bak conf.ini",
        ] {
            assert!(is_edit(line), "{line}");
        }
        for line in
            ["cp .env.example .env", "acme keygen > key.pem", "git checkout v1.2", "sed -n 3p a", "perl -Ilib a.pl"]
        {
            assert!(!is_edit(line), "{line}");
        }
    }
}
