//! What a shell line would run. An allow rule counts only if every command in the line is literal. A deny rule
//! counts if its command may be anywhere in it, as in `echo "$(rm x)"`.

use std::collections::{BTreeSet, VecDeque};

use cyx_core::syntax::{Line, SimpleCommand, Word, base_name};
use cyx_core::tables::WordList;

const CD_BUILTINS: WordList = WordList::named("cd-builtins");
const OPERAND_CHANGERS: WordList = WordList::named("operand-changers");
const REPEATERS: WordList = WordList::named("repeaters");
const SHELLS: WordList = WordList::named("here-document-shells");
/// These neither read nor write a file.
const HARMLESS_REDIRECTIONS: [&str; 5] = ["2>&1", "2>/dev/null", "&>/dev/null", ">/dev/null", ">&2"];
const MAX_DEPTH: u8 = 4;
/// How many words from `xargs` on are each tried as the program, which comes after its options.
const MAX_REPEATER_WORDS: usize = 12;
const MAX_SUBCOMMAND_DEPTH: u8 = 2;
const MAX_SPELLINGS: usize = 2000;

/// The words of each command, if the line has no expansion, glob, redirection or compound command in it.
pub(crate) fn plain_commands(text: &str) -> Option<Vec<Vec<String>>> {
    let bare: Vec<_> = text.trim().split(' ').filter(|word| !HARMLESS_REDIRECTIONS.contains(word)).collect();
    let mut quote = None;
    let mut chars = bare.join(" ").chars().collect::<Vec<_>>().into_iter();
    let is_plain = chars.all(|c| match (quote, c) {
        (None, '\'' | '"') => quote.replace(c).is_none(),
        (Some(open), _) if open == c => quote.take().is_some(),
        (Some('\''), _) => true,
        (Some(_), _) => !"$`\\".contains(c),
        (None, _) => !"$`\\<>(){}#!*?[".contains(c),
    });
    let line = Line::parse(text);
    let words = |command: &SimpleCommand| command.words.iter().map(|word| word.text.clone()).collect();
    // After these, the paths in the line no longer mean what they seem to.
    let changes_dir = line.commands.iter().rev().skip(1).any(|command| CD_BUILTINS.contains(command.name()));
    (is_plain && !changes_dir && !line.commands.is_empty()).then(|| line.commands.iter().map(words).collect())
}

/// As [`plain_commands`], for a line in the sandbox, where a glob, a variable or a `cd` cannot reach a guarded path.
pub(crate) fn visible_commands(text: &str) -> Option<Vec<Vec<String>>> {
    let commands = Line::parse(text).commands;
    let is_harmless = |(operator, target): &(String, Word)| names_no_file(operator, target);
    let is_visible = !text.contains(['`', '(', '{'])
        && !commands.is_empty()
        && commands.iter().all(|command| command.redirections.iter().all(is_harmless));
    is_visible.then(|| commands.iter().map(|it| it.words.iter().map(|word| word.text.clone()).collect()).collect())
}

/// As `2>&1` does. bash takes any other word after `>&` for a file.
fn names_no_file(operator: &str, target: &Word) -> bool {
    target.text == "/dev/null"
        || (operator.ends_with('&') && target.text.chars().all(|c| c.is_ascii_digit() || c == '-'))
}

/// The parts of an argument that may be paths: itself, and the value in `--file=x`, `-ox` or `HEAD:x`.
pub(crate) fn paths_in(word: &str) -> impl Iterator<Item = &str> {
    let joined = word.strip_prefix('-').and_then(|rest| rest.get(1..));
    let after = ['=', ':', '@'].into_iter().filter_map(move |mark| Some(word.split_once(mark)?.1));
    // `~name` is another user's home.
    let parts = [word].into_iter().chain(joined).chain(after.filter(|rest| !rest.starts_with("//")));
    parts
        .filter(|part| !part.is_empty())
        .map(|part| if part.starts_with('~') && !part.starts_with("~/") { "/" } else { part })
}

/// The files that a command plainly changes.
pub(crate) fn written_by(command: &SimpleCommand) -> Vec<&str> {
    let operands = command.operands();
    let edits_in_place = command.args().iter().any(|arg| arg.starts_with("-i") || arg.starts_with("-pi"));
    let named = match command.name() {
        name if OPERAND_CHANGERS.contains(name) || name == "mkdir" => &operands[..],
        // The first is the script, unless an option has taken that.
        "sed" | "perl" if edits_in_place => &operands[usize::from(operands.len() > 1)..],
        "chmod" if operands.len() > 1 => &operands[1..],
        "cp" => &operands[operands.len().saturating_sub(1)..],
        _ => &[],
    };
    let outputs = command
        .redirections
        .iter()
        .filter(|(operator, target)| operator.contains('>') && !names_no_file(operator, target));
    named.iter().copied().chain(outputs.map(|(_, target)| target.text.as_str())).collect()
}

/// Every command, also without its wrappers and its program's folder, and those in substitutions and handed to a shell.
pub(crate) fn all_commands(text: &str) -> Vec<String> {
    let mut found = vec![text.trim().to_owned()];
    collect(text, MAX_DEPTH, &mut found);
    found
}

/// The command as it is, and without the options before its subcommands: `git -C . push` also gives `git push`.
/// Any option may have a value.
fn spellings(program: &str, args: &[&str]) -> Vec<String> {
    let mut found = BTreeSet::new();
    let mut tried = BTreeSet::new();
    let mut queue = VecDeque::from([(program.to_owned(), 0, 0)]);
    // The program's own options come first, and no limit cuts them short.
    while let Some((start, at, subcommands)) = queue.pop_front().filter(|it| it.2 == 0 || found.len() < MAX_SPELLINGS) {
        if !tried.insert((start.clone(), at)) {
            continue;
        }
        found.insert([&[start.as_str()], &args[at..]].concat().join(" "));
        match args.get(at) {
            Some(arg) if arg.starts_with(['-', '+']) => {
                let takes_next = !arg.contains('=') && args.get(at + 1).is_some_and(|next| !next.starts_with('-'));
                for skipped in 1..=1 + usize::from(takes_next) {
                    queue.push_front((start.clone(), at + skipped, subcommands));
                }
            }
            Some(arg) if subcommands < MAX_SUBCOMMAND_DEPTH => {
                queue.push_back((format!("{start} {arg}"), at + 1, subcommands + 1))
            }
            _ => {}
        }
    }
    let aliases = args.iter().filter_map(|arg| Some(arg.strip_prefix("alias.")?.split_once('=')?.1));
    found
        .into_iter()
        .chain(aliases.map(|it| it.strip_prefix('!').map_or_else(|| format!("{program} {it}"), String::from)))
        .collect()
}

fn is_shell(command: &SimpleCommand) -> bool {
    SHELLS.iter().any(|name| command.runs(name))
}

fn collect(text: &str, depth: u8, found: &mut Vec<String>) {
    let line = Line::parse(text);
    let nested: Vec<_> = line.fragments().flat_map(|piece| piece.commands).collect();
    for command in line.commands.iter().chain(&nested) {
        let words: Vec<_> = command.words.iter().map(|word| word.text.as_str()).collect();
        let repeater = words.iter().position(|word| REPEATERS.contains(word));
        let repeated = (repeater.unwrap_or(words.len())..words.len()).take(MAX_REPEATER_WORDS);
        for at in command.programs.iter().copied().chain(repeated) {
            found.extend(spellings(base_name(words[at]), &words[at + 1..]));
        }
        let takes_code = words.iter().any(|word| *word == "eval" || (word.starts_with('-') && word.contains('c')));
        let targets = command.redirections.iter().map(|(_, target)| target.text.as_str());
        let documents = command.documents.iter().map(String::as_str);
        let reads_code = !command.documents.is_empty() && line.commands.iter().any(is_shell);
        for word in words.iter().copied().chain(targets).chain(documents).filter(|_| depth > 0) {
            if word.contains(['`', '(']) || ((takes_code || reads_code) && word.contains(char::is_whitespace)) {
                collect(&word.replace(['`', '(', ')', '"'], ";"), depth - 1, found);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_line_without_hidden_parts_is_plain() {
        let plain = plain_commands("git log --format='%h $x' 2>&1 | head; ls '*.rs'").unwrap();
        assert_eq!(plain, [vec!["git", "log", "--format=%h $x"], vec!["head"], vec!["ls", "*.rs"]]);
        let hiding = ["git $(rm x)", "git \"`rm x`\"", "git log > x", "git log; > x", "git <(rm x)", "git() { rm x; }"];
        for line in hiding.into_iter().chain([
            "git $X",
            "git add \".\"e*",
            "cd; git a",
            "git 'a",
            "git a\\\nb",
            "git >/dev/null/../x",
            "",
        ]) {
            assert_eq!(plain_commands(line), None, "{line}");
        }
    }

    #[test]
    fn options_before_a_subcommand_hide_nothing() {
        for (line, seen) in [
            ("git -C . -c a=b --no-pager push origin", "git push origin"),
            ("git --git-dir=.git push", "git push"),
            ("git -c alias.p=push p", "git push"),
            ("cargo +nightly publish", "cargo publish"),
            ("docker --context prod compose -f a.yml down -v", "docker compose down -v"),
        ] {
            assert!(all_commands(line).contains(&seen.to_owned()), "{line}");
        }
        assert!(all_commands(&format!("git {}push", "-c a=b ".repeat(100))).contains(&"git push".to_owned()));
        assert!(!all_commands("git log push").contains(&"git push".to_owned()));
    }

    #[test]
    fn a_command_is_seen_wherever_it_hides() {
        let lines = [
            "a; rm x",
            "sudo /bin/rm x",
            "echo \"$(rm x)\"",
            "echo `rm x`",
            "sh -c 'a && rm x'",
            "a | xargs -n 1 rm x",
            "bash -ce 'rm x'",
            "bash <<E\nrm x\nE",
            "cat <<E | sh\nrm x\nE",
            "cat <<E\n$(rm x)\nE",
        ];
        for line in lines.into_iter().chain(["A=1 rm x", "(rm x)", "if a; then rm x; fi", "a\nrm x", "a > $(rm x)"]) {
            let unparsed =
                [format!("cat <<E\n{}E\n", "text\n".repeat(4000)), format!("echo '{}' && ", "[]".repeat(201))];
            for before in unparsed.into_iter().chain([String::new()]) {
                assert!(all_commands(&(before + line)).contains(&"rm x".to_owned()), "{line}");
            }
        }
    }
}
