//! Reads the path and the errno out of an error line, however the shell, the tool or the language words it.

use cyx_core::tables::rows;

const WORDINGS: &str = include_str!("../../../../tables/path-errors.tsv");
const QUOTES: [(char, char); 5] = [('\'', '\''), ('"', '"'), ('‘', '’'), ('“', '”'), ('`', '\'')];
/// What stands between the path and the errno's text, in tar, BSD's wc and stat, Python, head and rsync.
const INFIXES: [&str; 10] = [
    ": Cannot open",
    ": Cannot stat",
    ": Cannot mkdir",
    ": Cannot chdir",
    ": open",
    ": read",
    ": stat",
    " for reading",
    " for writing",
    " failed",
];
/// After one of these come more words and then the path, as in `failed to open the file a.txt`.
const FAILURE_STARTS: [&str; 9] =
    ["cannot ", "can't ", "couldn't ", "could not ", "failed to ", "unable to ", "io error ", "error ", "rename "];
/// Go names the system call before the path.
const SYSTEM_CALLS: [&str; 10] =
    ["open ", "stat ", "lstat ", "mkdir ", "chdir ", "read ", "readdir ", "remove ", "unlinkat ", "fork/exec "];

#[derive(Debug, PartialEq)]
pub(super) struct PathError<'a> {
    pub path: &'a str,
    /// Such as `ENOENT`.
    pub errno: &'static str,
}

pub(super) fn parse(line: &str) -> Option<PathError<'_>> {
    let lowercase = line.to_ascii_lowercase();
    rows(WORDINGS).find_map(|row| {
        let (errno, wording) = row.split_once('\t')?;
        let text = wording.trim_end_matches(" PATH");
        let start = lowercase.rfind(text)?;
        let after = &line[start + text.len()..];
        let path = match text == wording {
            true => following(after).or_else(|| preceding(&line[..start])),
            false => leading_path(after.trim_start_matches([':', ' '])).and_then(|it| it.split([':', ',']).next()),
        };
        Some(PathError { path: path.filter(|path| !path.is_empty())?, errno })
    })
}

/// As in Python's `: 'a'`, zsh's `: a`, Node's `, open 'a'` and Ruby's ` @ rb_sysopen - a (Errno::ENOENT)`.
fn following(after: &str) -> Option<&str> {
    if let Some(call) = after.strip_prefix(", ") {
        return leading_quoted(call.split_once(' ')?.1);
    } else if after.starts_with(" @ ") || after.starts_with(" -") {
        let (_, path) = after.split_once("- ")?;
        return Some(path.rsplit_once(" (").map_or(path, |(path, _)| path));
    }
    leading_path(after.strip_prefix(": ")?)
}

fn leading_path(text: &str) -> Option<&str> {
    leading_quoted(text).or(Some(text.trim_end()))
}

fn leading_quoted(text: &str) -> Option<&str> {
    QUOTES.iter().find_map(|(open, close)| Some(text.strip_prefix(*open)?.split_once(*close)?.0))
}

/// As in `cat: a: `, `ls: cannot access 'a': `, Go's `open a: ` and Java's `a (`.
fn preceding(before: &str) -> Option<&str> {
    let before = before.rsplit_once("[Errno ").map_or(before, |(start, _)| start);
    let before = before.trim_end_matches([' ', ':', '(']);
    let before = INFIXES.iter().find_map(|infix| before.strip_suffix(infix)).unwrap_or(before);
    let quoted = QUOTES.iter().find_map(|(open, close)| Some(before.strip_suffix(*close)?.rsplit_once(*open)?.1));
    quoted.or_else(|| {
        let field = before.rsplit(": ").next()?.trim_start();
        let lowercase = field.to_ascii_lowercase();
        if FAILURE_STARTS.iter().any(|start| lowercase.starts_with(start)) {
            let after_verb =
                ["cannot open ", "cannot create ", "can't read "].iter().find_map(|it| field.strip_prefix(it));
            return after_verb.or_else(|| field.rsplit(' ').next());
        }
        // A field on its own is the program's name, as in `ls: Permission denied`.
        let after_call = SYSTEM_CALLS.iter().find_map(|call| field.strip_prefix(call));
        after_call.or_else(|| (before.contains(": ") || field.contains(['/', '.'])).then_some(field))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_wording_gives_its_path_and_errno() {
        let absent = [
            "cat: a/b c: No such file or directory",
            "ls: cannot access 'a/b c': No such file or directory",
            "head: cannot open 'a/b c' for reading: No such file or directory",
            "mv: cannot move 'x' to 'a/b c': No such file or directory",
            "wc: a/b c: open: No such file or directory",
            "stat: a/b c: stat: No such file or directory",
            "tar (child): a/b c: Cannot open: No such file or directory",
            "(eval):cd:1: no such file or directory: a/b c",
            "cd: The directory 'a/b c' does not exist",
            "sh: 1: cd: can't cd to a/b c",
            "sh: 1: cannot open a/b c: No such file",
            "open a/b c: no such file or directory",
            "Error: ENOENT: no such file or directory, open 'a/b c'",
            "FileNotFoundError: [Errno 2] No such file or directory: 'a/b c'",
            "python3: can't open file 'a/b c': [Errno 2] No such file or directory",
            "x.rb:1:in `read': No such file or directory @ rb_sysopen - a/b c (Errno::ENOENT)",
            "ruby: No such file or directory -- a/b c (LoadError)",
            "java.io.FileNotFoundException: a/b c (No such file or directory)",
            "java.nio.file.NoSuchFileException: a/b c",
            "rg: a/b c: No such file or directory (os error 2)",
        ];
        for line in absent {
            assert_eq!(parse(line), Some(PathError { path: "a/b c", errno: "ENOENT" }), "{line}");
        }
        let others = [
            ("mkdir: cannot create directory ‘a’: Permission denied", "EACCES"),
            ("zsh: permission denied: a", "EACCES"),
            ("cd: 'a' is not a directory", "ENOTDIR"),
            ("IsADirectoryError: [Errno 21] Is a directory: 'a'", "EISDIR"),
            ("mkdir: a: File exists", "EEXIST"),
            ("sed: can't read a: No such file or directory", "ENOENT"),
        ];
        for (line, errno) in others {
            assert_eq!(parse(line), Some(PathError { path: "a", errno }), "{line}");
        }
    }

    #[test]
    fn a_line_without_a_path_gives_none() {
        for line in ["Error: No such file or directory (os error 2)", "head: : No such file or directory", "a: b", ""] {
            assert_eq!(parse(line), None, "{line}");
        }
    }
}
