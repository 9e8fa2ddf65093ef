//! cyx's one line in a shell's start-up files. Files are edited as bytes, and all else in them is kept.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result};
use regex::bytes::Regex;

use cyx_core::config::{Paths, replace_file};
use cyx_core::syntax::Shell;

/// bash reads the first of these that exists.
const BASH_PROFILES: [&str; 3] = [".bash_profile", ".bash_login", ".profile"];
const FISH_EARLY_FILE: &str = "00-cyx.fish";

pub fn rc_file(shell: Shell, paths: &Paths) -> PathBuf {
    match shell {
        Shell::Bash => paths.home.join(".bashrc"),
        Shell::Zsh => zdotdir(&paths.home).unwrap_or_else(|| paths.home.clone()).join(".zshrc"),
        Shell::Fish => paths.config_home.join("fish/config.fish"),
    }
}

/// ZDOTDIR is mostly set in ~/.zshenv and need not be exported, so only zsh can tell.
fn zdotdir(home: &Path) -> Option<PathBuf> {
    // Asking runs the person's commands, so it is done only where one of them could set it.
    let own = env::var_os("ZDOTDIR").map_or(home.to_owned(), PathBuf::from).join(".zshenv");
    let sets_it = Regex::new(r"(?m)ZDOTDIR|(^|[ \t;&])(source|\.) ").ok()?;
    let files = [&own, Path::new("/etc/zshenv"), Path::new("/etc/zsh/zshenv")];
    let could_be_set = files.iter().any(|file| read(file).is_ok_and(|text| sets_it.is_match(&text)));
    let ask = || Command::new("zsh").args(["-c", r#"printf '\0%s' "$ZDOTDIR""#]).stdin(Stdio::null()).output().ok();
    let asked = could_be_set.then(ask).flatten();
    let told = asked.and_then(|done| Some(String::from_utf8_lossy(&done.stdout).rsplit_once('\0')?.1.to_owned()));
    told.or_else(|| env::var("ZDOTDIR").ok()).filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// Files that the shell reads before its rc file. With the line there too, the wrapper starts before
/// they have done anything, so they run once and in their usual order.
pub fn earlier_files(shell: Shell, paths: &Paths) -> Vec<PathBuf> {
    let snippets = paths.config_home.join("fish/conf.d");
    match shell {
        Shell::Bash => BASH_PROFILES.iter().map(|name| paths.home.join(name)).filter(|path| path.exists()).collect(),
        // A zsh that inherits ZDOTDIR reads the .zshenv there, and not the one that set it.
        Shell::Zsh => {
            let inherited = Some(rc_file(shell, paths).with_file_name(".zshenv")).filter(|file| file.exists());
            let own = paths.home.join(".zshenv");
            [own.clone()].into_iter().chain(inherited.filter(|file| *file != own)).collect()
        }
        Shell::Fish => vec![snippets.join(FISH_EARLY_FILE)],
    }
}

/// The whole path, since PATH is not set up yet; and guarded, so that removing cyx breaks nothing, and the wrapped shell
/// starts no process when it reads the line again.
fn line(shell: Shell, exe: &Path, file: &Path) -> String {
    let exe = shell.quote(&exe.to_string_lossy());
    let name = shell.name();
    let guard = match () {
        () if file.ends_with(".profile") => "[ -n \"$BASH_VERSION\" ] && ",
        // Every script reads this file too.
        () if file.ends_with(".zshenv") => "[[ -o interactive ]] && ",
        () => "",
    };
    match shell {
        Shell::Fish => format!(
            "status is-interactive; and not set -q __cyx_hooked; and test -x {exe}; and {exe} hook fish | source # cyx\n"
        ),
        _ => format!(
            "{guard}[ -t 0 ] && [ -z \"${{__cyx_hooked-}}\" ] && [ -x {exe} ] && eval \"$({exe} hook {name})\" # cyx\n"
        ),
    }
}

/// Also knows the line as people write it by hand.
fn is_hook_line(line: &[u8], shell: Shell) -> bool {
    let line = String::from_utf8_lossy(line);
    let runs_hook = line.contains(&format!(" hook {}", shell.name()));
    let named = ["cyx hook ", "cyx' hook ", "cyx\" hook "].iter().any(|call| line.contains(call));
    runs_hook && (named || line.trim_end().ends_with("# cyx")) && !line.trim_start().starts_with('#')
}

fn read(path: &Path) -> Result<Vec<u8>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        other => other.with_context(|| format!("cannot read {}", path.display())),
    }
}

/// The hook's line in a start-up file.
pub struct Found {
    pub number: usize,
    pub follows_commands: bool,
    /// A command above it takes the terminal away until the first prompt, so the line finds none.
    pub follows_redirection: bool,
}

pub fn find_line(path: &Path, shell: Shell) -> Option<Found> {
    let text = read(path).ok()?;
    let lines: Vec<_> = text.split(|&byte| byte == b'\n').collect();
    let at = lines.iter().position(|line| is_hook_line(line, shell))?;
    let above: Vec<_> =
        lines[..at].iter().filter(|line| is_command(line)).map(|it| String::from_utf8_lossy(it)).collect();
    let redirects = |line: &str| {
        line.contains("p10k-instant-prompt") || (line.trim().starts_with("exec ") && line.contains(['<', '>']))
    };
    Some(Found {
        number: at + 1,
        follows_commands: !above.is_empty(),
        follows_redirection: above.iter().any(|it| redirects(it)),
    })
}

fn is_command(line: &[u8]) -> bool {
    line.trim_ascii().first().is_some_and(|&first| first != b'#')
}

/// What must stay of a hook line. Where the line holds more than the call, or the command `before`
/// it needs something to follow, `true` takes the call's place.
fn without_hook(line: &[u8], before: &[u8]) -> Option<Vec<u8>> {
    const CALL: &str = concat!(
        r#"eval +"?\$\([^()]* hook \w+ *\)"?|(source|\.) +<\([^()]* hook \w+ *\)"#,
        r#"|('[^']*'|"[^"]*"|[^\s;&|]+) hook fish *\| *source"#
    );
    let whole = line.trim_ascii();
    let call = if whole.ends_with(b"# cyx") { whole } else { Regex::new(CALL).ok()?.find(line)?.as_bytes() };
    let opens = Regex::new(r"(?-u)(\b(then|else|do)|[{(\\]|&&|\|\|)\s*(#.*)?\s*$").ok()?;
    let is_needed = line.trim_ascii_start() != line || opens.is_match(before);
    if call == whole && !is_needed {
        return Some(Vec::new());
    }
    let at = memchr::memmem::find(line, call)?;
    Some([&line[..at], b"true", &line[at + call.len()..]].concat())
}

/// Rewrites `path` with `first` in place of any hook line, and returns whether that changed it.
fn rewrite(path: &Path, shell: Shell, first: &str) -> Result<bool> {
    let old = read(path)?;
    let mut new = first.as_bytes().to_vec();
    let mut before: &[u8] = b"";
    for (number, line) in (1..).zip(old.split_inclusive(|&byte| byte == b'\n')) {
        if is_hook_line(line, shell) {
            let help =
                || format!("{}:{number}: cannot tell cyx's part of this line; take it out by hand", path.display());
            new.extend(without_hook(line, before).with_context(help)?);
        } else {
            new.extend_from_slice(line);
            before = if is_command(line) { line } else { before };
        }
    }
    if new != old
        && new.is_empty()
        && (path.ends_with(FISH_EARLY_FILE) || path.ends_with(".zshenv"))
        && !path.is_symlink()
    {
        fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
    } else if new != old {
        let help = || format!("cannot write {}; change it by hand (`cyx hook --help` shows the line)", path.display());
        replace_file(path, &new).with_context(help)?;
    }
    Ok(new != old)
}

/// Returns each file, its line, and whether it had to be changed.
pub fn add_line(shell: Shell, paths: &Paths, exe: &Path) -> Result<Vec<(PathBuf, String, bool)>> {
    let earlier = earlier_files(shell, paths).into_iter().take(if shell == Shell::Bash { 1 } else { usize::MAX });
    let files = std::iter::once(rc_file(shell, paths)).chain(earlier);
    let add = |file: PathBuf| {
        let line = line(shell, exe, &file);
        let changed = rewrite(&file, shell, &line)?;
        Ok((file, line, changed))
    };
    files.map(add).collect()
}

/// Returns the files that held the line.
pub fn remove_line(shell: Shell, paths: &Paths) -> Result<Vec<PathBuf>> {
    let files = std::iter::once(rc_file(shell, paths)).chain(earlier_files(shell, paths));
    files.filter_map(|file| rewrite(&file, shell, "").map(|changed| changed.then_some(file)).transpose()).collect()
}
