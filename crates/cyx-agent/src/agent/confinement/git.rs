//! What git needs in order to work in the sandbox.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::SystemTime;

use anyhow::Result;

use crate::sandbox::{Policy, RawPath, Sandbox};
use cyx_core::config::{absolute, read_text, replace_file};
use cyx_core::log::LogError;
use cyx_core::redact::redact;
use cyx_core::state::ShellState;
use cyx_core::syntax::{Line, SimpleCommand};
use cyx_core::tables::WordList;

const READ_ONLY_PROGRAMS: WordList = WordList::named("read-only-programs");
const MAX_POINTER_BYTES: u64 = 4096;
const MAX_SETTINGS_BYTES: u64 = 1024 * 1024;
/// Has git not look at the paths `$@` in the index `$0`. Prints that index, and on standard error those that it tracks.
/// Fails if it tracks none.
const SKIP_IN_INDEX: &str = r#"
exec 3>&2 2>/dev/null
export GIT_INDEX_FILE="$0"
git -c core.fsmonitor= --literal-pathspecs ls-files -z -- "$@" >"$0.paths" && [ -s "$0.paths" ] &&
git -c core.fsmonitor= -c core.hooksPath=/dev/null update-index --assume-unchanged -z --stdin <"$0.paths" &&
cat "$0" && cat "$0.paths" >&3"#;
/// For the command line's length.
const MAX_PATHS: usize = 1000;

pub(super) struct Repository {
    root: PathBuf,
    /// Git's own folder and, for a linked work tree, the shared one.
    pub folders: Vec<PathBuf>,
    /// The copy of the index, if one is needed, and the time of the index and the hidden paths that it was made for.
    copy: Option<PathBuf>,
    copied_for: Option<(SystemTime, Vec<String>)>,
    /// The tracked files that git does not look at.
    pub skipped: Vec<String>,
}

impl Repository {
    pub(super) fn find(root: &Path) -> Option<Self> {
        let follow = |file: PathBuf, prefix: &str| {
            let text = read_text(&file, MAX_POINTER_BYTES).ok()?;
            file.parent()?.join(text.trim().strip_prefix(prefix)?).canonicalize().ok()
        };
        let own = follow(root.join(".git"), "gitdir: ").or_else(|| root.join(".git").canonicalize().ok())?;
        let shared = follow(own.join("commondir"), "");
        // A `.git` file can name any folder. A work tree's or a submodule's own names it in turn.
        let work_tree = read_text(&own.join("config"), MAX_SETTINGS_BYTES).ok().and_then(|settings| {
            let named = settings.lines().find_map(|line| line.trim().strip_prefix("worktree = "))?;
            own.join(named).canonicalize().ok()
        });
        let is_real = (own == root.join(".git") && shared.is_none())
            || (!own.starts_with(root) && follow(own.join("gitdir"), "") == Some(root.join(".git")))
            || (!own.starts_with(root) && work_tree.as_deref() == Some(root));
        let folders = [own].into_iter().chain(shared).collect();
        is_real.then(|| Self { root: root.to_owned(), folders, copy: None, copied_for: None, skipped: Vec::new() })
    }

    /// Git would call a hidden file modified, and fail to diff it. Returns another index, and the path to show it at.
    pub(super) fn index_for(
        &mut self,
        sandbox: &Sandbox,
        policy: &Policy,
        env: &BTreeMap<String, String>,
    ) -> Option<(RawPath, RawPath)> {
        let index = self.folders[0].join("index");
        let hidden = policy.hidden.iter().filter_map(|path| path.strip_prefix(&self.root).ok()?.to_str());
        let hidden: Vec<_> = hidden.take(MAX_PATHS).map(String::from).collect();
        if hidden.is_empty() || !policy.can_read(&index) {
            return None;
        }
        let modified = index.metadata().and_then(|it| it.modified()).ok()?;
        let wanted = Some((modified, hidden.clone()));
        if self.copied_for != wanted {
            self.skipped.clear();
            let copy = || -> Result<_> {
                let folder = tempfile::tempdir_in(sandbox.temp_dir())?;
                let draft = folder.path().join("index");
                let mut file = File::create_new(&draft)?;
                std::io::copy(&mut File::open(&index)?, &mut file)?;
                // Git trusts a file's times only if they are older than the index.
                file.set_modified(modified)?;
                let args = ["sh", "-c", SKIP_IN_INDEX, &draft.to_string_lossy()].map(String::from);
                let args = args.into_iter().chain(hidden).collect();
                // In the sandbox, since a repository's settings can make git run any program.
                let mut command = sandbox.command(policy.clone(), &self.root, env.clone(), args)?;
                let done = command.stdin(Stdio::null()).output()?;
                let file = sandbox.folder().join("index");
                let is_needed = done.status.success();
                self.skipped.extend(String::from_utf8_lossy(&done.stderr).split_terminator('\0').map(String::from));
                Ok(is_needed.then(|| replace_file(&file, &done.stdout)).transpose()?.map(|()| file))
            };
            self.copy = copy().or_debug("cannot copy git's index").flatten();
            self.copied_for = wanted;
        }
        Some((self.copy.clone()?.into(), index.into()))
    }
}

/// Whether the line runs git, in this repository, and nothing that could run it in another.
pub(super) fn is_all_that_runs(line: &str) -> bool {
    let commands = Line::parse(line).commands;
    let is_git = |command: &SimpleCommand| command.name() == "git" && !command.args().contains(&"-C");
    commands.iter().any(is_git) && commands.iter().all(|it| is_git(it) || READ_ONLY_PROGRAMS.contains(it.name()))
}

/// The person's own settings, with the files that they include or name. Git stops at one that it cannot open.
pub(super) fn user_files(state: &ShellState, root: &Path) -> Vec<PathBuf> {
    let mut command = crate::programs::git(root);
    state.apply_to(command.args(["config", "--show-scope", "--show-origin", "--null", "--list"]));
    let listing = command.stdin(Stdio::null()).output().map(|done| done.stdout).unwrap_or_default();
    let listing = String::from_utf8_lossy(&listing);
    let home = Path::new(state.env.get("HOME").map_or("/", String::as_str));
    let named = |field: &&str| {
        let starts = ["file:", "core.excludesfile\n", "core.attributesfile\n"];
        starts.into_iter().find_map(|start| field.strip_prefix(start)).map(|path| absolute(path, home, home))
    };
    let fields: Vec<_> = listing.split('\0').collect();
    let global = fields.chunks_exact(3).filter(|setting| setting[0] == "global").flatten();
    let mut files: Vec<_> = global.filter_map(named).chain([home.join(".gitconfig")]).collect();
    files.sort();
    files.dedup();
    files.retain(|file| file.is_file() && !file.starts_with(root));
    files
}

/// A copy without its passwords, for each of these files of settings that has any, and the path to show it at.
pub(super) fn without_secrets(files: &[PathBuf], sandbox: &Sandbox) -> Vec<(RawPath, RawPath)> {
    let copy = |(number, file): (usize, &PathBuf)| {
        let text = read_text(file, MAX_SETTINGS_BYTES).ok()?;
        let clean = Some(redact(&text)).filter(|clean| *clean != text)?;
        let copy = sandbox.folder().join(format!("settings-{number}"));
        replace_file(&copy, clean.as_bytes()).or_debug("cannot copy git's settings")?;
        Some((copy.into(), file.canonicalize().ok()?.into()))
    };
    files.iter().enumerate().filter_map(copy).collect()
}
