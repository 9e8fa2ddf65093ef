//! What a review covers, worked out from the words on its command line.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::evidence::{changed, git};
use cyx_core::syntax::Shell;

const TOP: &str = ".";

/// A run's id is a hash of this, so a field that version 1 lacks is not written while it is empty.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scope {
    /// For security, and of the whole tree unless there is a base.
    pub audit: bool,
    /// The commit that the working tree is compared with.
    pub base: Option<String>,
    /// Only these files and folders, from the project's top.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub paths: Vec<String>,
    /// Those of `paths` that have not changed since `base`, and are read in full.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub whole: Vec<String>,
}

/// As the person typed it.
pub struct Target<'a> {
    pub audit: bool,
    /// Paths, of which the first may be a commit instead.
    pub words: &'a [String],
    /// What follows `--`, if that was given. `words` is then a commit at most.
    pub after_dashes: Option<&'a [String]>,
    /// Where paths start from.
    pub directory: &'a Path,
}

pub(super) fn is_within(name: &Path, path: &str) -> bool {
    path == TOP || name.starts_with(path)
}

fn commit(root: &Path, reference: &str) -> Option<String> {
    let name = format!("{reference}^{{commit}}");
    Some(git(root, &["rev-parse", "--verify", "--end-of-options", &name])?.trim().to_owned())
}

/// Through links, as far as the path exists: a file that was deleted can be named too.
fn resolved(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok().or_else(|| Some(resolved(path.parent()?)?.join(path.file_name()?)))
}

impl Target<'_> {
    /// The commit, if one was named, and the paths.
    fn split(&self, root: &Path) -> Result<(Option<&str>, &[String])> {
        match (self.words, self.after_dashes) {
            ([], paths) => Ok((None, paths.unwrap_or_default())),
            ([reference], Some(paths)) => Ok((Some(reference), paths)),
            (_, Some(_)) => bail!("only one commit may stand before `--`; put the paths after it"),
            ([first, ..], None) if commit(root, first).is_none() => Ok((None, self.words)),
            ([first, rest @ ..], None) => {
                let word = Shell::Bash.quote(first);
                ensure!(
                    !self.directory.join(first).exists(),
                    "`{first}` is both a commit and a path; write `{word} --` for the commit, or `-- {word}` for the path"
                );
                Ok((Some(first), rest))
            }
        }
    }

    /// From the project's top. It must be there now, or have been at `base`.
    fn path(&self, root: &Path, word: &str, base: Option<&str>) -> Result<String> {
        let unknown = || match self.words.first() {
            Some(first) if first == word => format!("git knows no commit `{word}`, and there is no such path here"),
            _ if commit(root, word).is_some() => format!("there is no path `{word}` here; a commit comes first"),
            _ => format!("there is no path `{word}` here"),
        };
        let real = resolved(&self.directory.join(word)).filter(|_| !word.is_empty()).with_context(unknown)?;
        let inside = real.strip_prefix(root.canonicalize()?).ok().map(Path::to_string_lossy);
        let path = inside.with_context(|| format!("`{word}` is outside the project, {}", root.display()))?;
        let was_there = |base| git(root, &["cat-file", "-e", &format!("{base}:./{path}")]).is_some();
        ensure!(real.exists() || base.is_some_and(was_there), unknown());
        Ok(if path.is_empty() { TOP.into() } else { path.into_owned() })
    }
}

impl Scope {
    pub fn of(root: &Path, target: &Target<'_>) -> Result<Self> {
        let (reference, words) = target.split(root)?;
        let audit = target.audit;
        let is_repository = || git(root, &["rev-parse", "--git-dir"]).is_some();
        let base = match reference {
            // A branch is compared from where this one left it.
            Some(reference) => {
                ensure!(is_repository(), "this is no git repository, so it has no commit `{reference}`");
                let commit = commit(root, reference).with_context(|| format!("git knows no commit `{reference}`"))?;
                Some(git(root, &["merge-base", &commit, "HEAD"]).unwrap_or(commit).trim().to_owned())
            }
            None if audit => None,
            None => {
                ensure!(
                    !words.is_empty() || is_repository(),
                    "this is no git repository, so it has no diff; name some paths, or --audit covers the whole tree"
                );
                // Before the first commit, all is new.
                commit(root, "HEAD")
            }
        };
        let paths = words.iter().map(|word| target.path(root, word, base.as_deref()));
        let mut paths = paths.collect::<Result<Vec<_>>>()?;
        paths.sort();
        paths.dedup();
        let mut whole = Vec::new();
        if let Some(base) = base.as_ref().filter(|_| !paths.is_empty()) {
            let changed = changed(root, base)?;
            // With a commit, a folder only narrows the diff: a CI job must not pay for all that a branch left alone.
            let may_be_whole = |path: &&String| reference.is_none() || root.join(path).is_file();
            let is_unchanged = |path: &&String| !changed.iter().any(|name| is_within(name, path));
            whole.extend(paths.iter().filter(may_be_whole).filter(is_unchanged).cloned());
        }
        Ok(Self { audit, base, paths, whole })
    }

    pub(super) fn covers(&self, name: &Path) -> bool {
        self.paths.is_empty() || self.paths.iter().any(|path| is_within(name, path))
    }

    pub(super) fn is_whole(&self, name: &Path) -> bool {
        self.whole.iter().any(|path| is_within(name, path))
    }
}
