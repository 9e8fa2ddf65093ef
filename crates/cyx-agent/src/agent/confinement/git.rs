//! What git needs in order to work in the sandbox.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;

use anyhow::Result;

use crate::sandbox::{Policy, RawPath, Sandbox};
use cyx_core::config::{absolute, read_text};
use cyx_core::log::LogError;
use cyx_core::state::ShellState;
use cyx_core::syntax::{Line, SimpleCommand};
use cyx_core::tables::WordList;

const READ_ONLY_PROGRAMS: WordList = WordList::named("read-only-programs");
const MAX_POINTER_BYTES: u64 = 4096;
/// Prints a copy of the index `$0` in which git does not look at the paths `$@`, or nothing if it tracks none of them.
const COPY_INDEX: &str = r#"
copy=$(mktemp) && trap 'rm -f "$copy" "$copy.paths"' EXIT && cp -p "$0" "$copy" &&
git -c core.fsmonitor= --literal-pathspecs ls-files -z -- "$@" >"$copy.paths" && [ -s "$copy.paths" ] &&
GIT_INDEX_FILE=$copy git -c core.fsmonitor= -c core.hooksPath=/dev/null update-index --assume-unchanged -z --stdin <"$copy.paths" &&
cat "$copy""#;
/// For the command line's length.
const MAX_PATHS: usize = 1000;

pub(super) struct Repository {
    root: PathBuf,
    /// Git's own folder and, for a linked work tree, the shared one.
    pub folders: Vec<PathBuf>,
    /// The copy of the index, if one is needed, and the time of the index and the hidden paths that it was made for.
    copy: Option<PathBuf>,
    copied_for: Option<(SystemTime, Vec<String>)>,
}

impl Repository {
    pub(super) fn find(root: &Path) -> Option<Self> {
        let follow = |file: PathBuf, prefix: &str| {
            let text = read_text(&file, MAX_POINTER_BYTES).ok()?;
            file.parent()?.join(text.trim().strip_prefix(prefix)?).canonicalize().ok()
        };
        let own = follow(root.join(".git"), "gitdir: ").or_else(|| root.join(".git").canonicalize().ok())?;
        let shared = follow(own.join("commondir"), "");
        // A `.git` file can name any folder.
        let is_real = own.join("HEAD").is_file() && shared.as_ref().unwrap_or(&own).join("objects").is_dir();
        let folders = [own].into_iter().chain(shared).collect();
        is_real.then(|| Self { root: root.to_owned(), folders, copy: None, copied_for: None })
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
        let wanted = Some((index.metadata().and_then(|it| it.modified()).ok()?, hidden.clone()));
        if self.copied_for != wanted {
            let args = ["sh", "-c", COPY_INDEX, index.to_str()?].map(String::from).into_iter().chain(hidden).collect();
            let copy = || -> Result<_> {
                // In the sandbox, since a repository's settings can make git run any program.
                let mut command = sandbox.command(policy.clone(), &self.root, env.clone(), args)?;
                let done = command.stdin(Stdio::null()).output()?;
                let file = sandbox.folder().join("index");
                let is_needed = done.status.success();
                Ok(is_needed.then(|| cyx_core::config::replace_file(&file, &done.stdout)).transpose()?.map(|()| file))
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
pub(super) fn user_files(state: &ShellState) -> Vec<PathBuf> {
    let mut command = Command::new("git");
    state.apply_to(command.args(["config", "--global", "--includes", "--show-origin", "--null", "--list"]));
    let listing = command.stdin(Stdio::null()).output().map(|done| done.stdout).unwrap_or_default();
    let listing = String::from_utf8_lossy(&listing);
    let home = Path::new(state.env.get("HOME").map_or("/", String::as_str));
    let named = |field: &str| {
        let starts = ["file:", "core.excludesfile\n", "core.attributesfile\n"];
        starts.into_iter().find_map(|start| field.strip_prefix(start)).map(|path| absolute(path, home, home))
    };
    let mut files: Vec<_> = listing.split('\0').filter_map(named).chain([home.join(".gitconfig")]).collect();
    files.dedup();
    files.retain(|file| fs::metadata(file).is_ok_and(|it| it.is_file()));
    files
}
