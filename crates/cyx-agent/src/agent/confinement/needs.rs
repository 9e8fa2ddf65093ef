//! What a command needs beyond the sandbox: by its words before it runs, and by its errors afterwards.
//!
//! Both only decide what the person is asked. A need that they miss leaves the command confined.

use std::path::{Path, PathBuf};

use nix::unistd::{AccessFlags, access};

use super::Confinement;
use crate::agent::permissions::{Access, Need, Permissions, Reach, paths_in, written_by};
use cyx_core::config::{absolute, resolve};
use cyx_core::state::ShellState;
use cyx_core::syntax::{Line, SimpleCommand};
use cyx_core::tables::{WordList, rows};
use cyx_core::text::{clipped, printable};
use cyx_engine::context::Context;

const COMMANDS: &str = include_str!("../../../tables/sandbox-needs.tsv");
const ERRORS: &str = include_str!("../../../tables/sandbox-errors.tsv");
const OPENS_NO_OPERAND: WordList = WordList::named("opens-no-operand");
const TREE_READERS: WordList = WordList::named("tree-readers");
/// The sandbox has its own.
const PRIVATE_FOLDERS: [&str; 2] = ["/dev", "/proc"];
/// What a command needs whose connection was refused. It sorts before any other need of the network.
pub(crate) const LOCALHOST: &str = "localhost";
const LOCAL_HOSTS: [&str; 4] = ["localhost", "127.0.0.1", "0.0.0.0", "[::1]"];
const MAX_ERROR_LINES: usize = 200;
const MAX_LINE_LEN: usize = 1000;
const CANNOT_EXECUTE: i32 = 126;

/// The first row of `sandbox-needs.tsv` that fits.
fn listed_need(command: &SimpleCommand) -> Option<&'static str> {
    if matches!(command.args()[..], ["--version" | "--help" | "-V"] | ["stash", "list" | "show", ..]) {
        return None;
    }
    let operands = command.operands();
    // As in `kill $!` and `kill %1`, which end what the line itself has started.
    if command.name() == "kill" && operands.iter().all(|it| it.starts_with(['$', '%']) && !it.starts_with("$(")) {
        return None;
    }
    rows(COMMANDS).find_map(|row| {
        let [programs, words, need] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
        let depth = if command.name() == "git" { 1 } else { 2 };
        let has_word = words == "*" || operands.iter().take(depth).any(|it| words.split(' ').any(|word| word == *it));
        (has_word && command.names().any(|name| programs.split(' ').any(|it| it == name))).then_some(need)
    })
}

/// The arguments that may be files which the command opens, as opposed to text that it looks for.
fn opened_by(command: &SimpleCommand) -> Vec<&str> {
    let args = command.args();
    let operands = command.operands();
    let has = |options: &[&str]| args.iter().any(|arg| options.contains(arg));
    match (command.name(), &operands[..]) {
        (name, _) if OPENS_NO_OPERAND.contains(name) => Vec::new(),
        ("grep" | "egrep" | "rg", [_pattern, files @ ..]) if !has(&["-e", "-f", "--files"]) => files.to_vec(),
        ("find", _) => args.iter().copied().take_while(|arg| !arg.starts_with('-')).collect(),
        ("git", ["log" | "status" | "ls-files" | "check-ignore", ..]) if !has(&["-p", "-u", "--patch", "-C"]) => {
            Vec::new()
        }
        _ => args.iter().copied().filter(|arg| !arg.starts_with("--exclude")).collect(),
    }
}

/// The kinds of error in `sandbox-errors.tsv` that the text shows.
fn error_kinds(text: &str) -> Vec<&'static str> {
    let text = text.to_lowercase();
    let rows = rows(ERRORS).filter_map(|row| row.split_once('\t'));
    rows.filter(|(_, phrases)| phrases.split('|').any(|it| text.contains(it))).map(|(kind, _)| kind).collect()
}

/// By the line's words or, once it has failed, by its output. This holds with no sandbox too.
pub(crate) fn needs_terminal(line: &str, output: &str) -> bool {
    Line::parse(line).commands.iter().any(|command| listed_need(command) == Some("terminal"))
        || error_kinds(output).contains(&"terminal")
}

pub(crate) fn is_search(line: &str) -> bool {
    Line::parse(line).commands.first().is_some_and(|command| TREE_READERS.contains(command.name()))
}

/// What a command's paths are taken from.
pub(crate) struct Surroundings<'a> {
    pub permissions: &'a Permissions,
    pub state: &'a ShellState,
}

impl Surroundings<'_> {
    fn resolve(&self, word: &str, cwd: &Path) -> Option<PathBuf> {
        let word = word.replacen("$HOME", "~", 1).replacen("${HOME}", "~", 1);
        let path = absolute(&word, cwd, &self.permissions.absolute("~"));
        let is_private = PRIVATE_FOLDERS.iter().any(|folder| path.starts_with(folder));
        // A lone slash is more often a separator.
        resolve(&path).ok().filter(|_| !is_private && word != "/" && !word.contains('$'))
    }

    fn shown(&self, path: &Path) -> String {
        let home = self.permissions.absolute("~");
        let from_home = path.strip_prefix(home).ok().filter(|_| !path.starts_with(&self.permissions.root));
        printable(&from_home.map_or_else(|| self.permissions.shown(path), |rest| format!("~/{}", rest.display())))
    }
}

impl Confinement {
    fn is_temporary(&self, path: &Path) -> bool {
        // Where /tmp is the sandbox's own, only an entry that the real one alone has is out of reach.
        let in_own_tmp = path.strip_prefix("/tmp").ok().filter(|_| self.sandbox.masks_files()).is_some_and(|rest| {
            let top: PathBuf = rest.components().take(1).collect();
            let own = self.sandbox.temp_dir().join(&top);
            !Path::new("/tmp").join(&top).exists() || own.is_file() || top.as_os_str().is_empty()
        });
        in_own_tmp || path.starts_with(self.sandbox.temp_dir())
    }

    fn to_read(&self, path: &Path, around: &Surroundings<'_>) -> Option<Need> {
        let is_withheld = path.exists() && !self.policy.can_read(path) && !self.is_temporary(path);
        is_withheld.then(|| Need::unconfined(format!("to reach {}", around.shown(path))))
    }

    fn to_write(&self, path: &Path, around: &Surroundings<'_>) -> Option<Need> {
        let is_writable = |path| access(path, AccessFlags::W_OK).is_ok();
        match path.ancestors().find(|it| it.exists()) {
            _ if self.is_temporary(path) => None,
            _ if path.starts_with(&self.root) && self.policy.is_unguarded(path) => Some(Need::of(Reach::Write)),
            Some(nearest) if nearest.parent().is_some() && is_writable(nearest) => {
                Some(Need::unconfined(format!("to write {}", around.shown(path))))
            }
            _ => None,
        }
    }

    /// Fails if the line names a path that a rule denies.
    pub(crate) fn predict(&self, line: &str, around: &Surroundings<'_>) -> Result<Need, String> {
        let mut needs = Vec::new();
        let mut cwd = around.state.cwd.clone();
        let context = Context::new(around.state.clone());
        // A server on localhost may be one of the sandbox's own.
        let may_be_local = self.sandbox.has_loopback() && LOCAL_HOSTS.iter().any(|host| line.contains(host));
        for command in Line::parse(line).commands {
            needs.extend(listed_need(&command).map(|need| match need {
                "network" => Need::of(if may_be_local { Reach::Read } else { Reach::Network }),
                "terminal" => Need::of(Reach::Terminal),
                "git" => Need::unconfined("to change git's own files"),
                "packages" => Need::unconfined("the network and your package caches"),
                _ => Need::unconfined("to see or reach other programs"),
            }));
            let written = written_by(&command);
            let opened = opened_by(&command).into_iter().flat_map(paths_in);
            let redirected = command.redirections.iter().map(|(_, target)| target.text.as_str());
            let implied = (command.name() == "git").then(|| self.root.join(".git"));
            let programs = command.names().filter_map(|name| resolve(&context.which(name)?).ok());
            let read =
                opened.chain(redirected).chain([command.program()]).filter_map(|word| around.resolve(word, &cwd));
            for path in read.chain(implied).chain(programs).filter(|path| path.exists()) {
                if let Some(refusal) = around.permissions.refusal("read", &Access::Read(&path)) {
                    return Err(refusal);
                }
                needs.extend(self.to_read(&path, around));
            }
            for path in written.iter().filter_map(|word| around.resolve(word, &cwd)) {
                if let Some(refusal) = around.permissions.refusal("edit", &Access::Change(&path)) {
                    return Err(refusal);
                }
                needs.extend(self.to_write(&path, around));
            }
            if let ("cd", [folder]) = (command.name(), &command.operands()[..]) {
                cwd = around.resolve(folder, &cwd).unwrap_or(cwd);
            }
        }
        let used = line.split('$').skip(1).map(|rest| rest.trim_start_matches('{'));
        needs.extend(self.secret_named(used.filter_map(|rest| words(rest).next())));
        Ok(needs.into_iter().max().unwrap_or_default())
    }

    fn secret_named<'a>(&self, mut words: impl Iterator<Item = &'a str>) -> Option<Need> {
        let name = words.find(|word| self.secret_variables.iter().any(|name| name == word))?;
        Some(Need::unconfined(format!("the secret variable {name}")))
    }

    /// What a command that ran with `reach` was refused, if its output shows that.
    pub(crate) fn refused(
        &self,
        line: &str,
        (status, output): (i32, &str),
        reach: Reach,
        around: &Surroundings<'_>,
    ) -> Option<Need> {
        let is_search = is_search(line);
        // Only a mount says "read-only". Landlock and Seatbelt deny a write as they deny a read.
        let denial_is_write = !self.sandbox.masks_files() && status != CANNOT_EXECUTE && !is_search;
        let mut needs = Vec::from_iter(self.secret_named(words(output)).filter(|_| status != 0 && !is_search));
        let local = || Need { reach: Reach::Network, what: LOCALHOST.into() };
        // `curl -s` says nothing.
        let uses_network = Line::parse(line).commands.iter().any(|command| listed_need(command) == Some("network"));
        needs.extend((uses_network && status != 0).then(local));
        let errors = output.lines().map(|it| clipped(it, MAX_LINE_LEN)).map(|it| (error_kinds(&it), it));
        for (kinds, error) in errors.filter(|(kinds, _)| !kinds.is_empty()).take(MAX_ERROR_LINES) {
            let has = |kind| kinds.contains(&kind);
            let tokens =
                error.split(|c: char| c.is_whitespace() || "'\"`‘’:,()".contains(c)).filter(|it| !it.is_empty());
            let paths: Vec<_> = tokens.filter_map(|token| around.resolve(token, &around.state.cwd)).collect();
            if has("denied") || has("call") || has("missing") || has("read-only") {
                needs.extend(paths.iter().filter_map(|path| self.to_read(path, around)));
            }
            let is_write = has("read-only") || (denial_is_write && (has("denied") || has("call")));
            if is_write {
                needs.extend(paths.iter().filter_map(|path| self.to_write(path, around)));
            }
            needs.extend(match () {
                () if has("terminal") && status != 0 => Some(Need::of(Reach::Terminal)),
                () if has("network") => Some(Need { reach: Reach::Network, what: "the network".into() }),
                () if has("refused") => Some(local()),
                () if has("read-only") && reach >= Reach::Write => Some(Need::of(Reach::Unconfined)),
                () if has("call") && !is_write && !is_search => Some(Need::unconfined("a socket or the like")),
                () => None,
            });
        }
        needs.into_iter().max().filter(|need| need.reach > reach)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}
