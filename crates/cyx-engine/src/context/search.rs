//! Bounded searches for files.

use std::collections::VecDeque;
use std::path::{Component, Path, PathBuf};

use super::{Context, closest, has_other_meaning};
use cyx_core::syntax::base_name;
use cyx_core::tables::WordList;
use cyx_core::text::matches_wildcard;

const MAX_DEPTH: usize = 4;
/// With the deadline, these keep a search quick in a repository of any size.
const MAX_NAMES: usize = 1500;
const MAX_FOLDERS: usize = 120;
const MAX_MATCHES: usize = 200;
const UNSEARCHED_FOLDERS: WordList = WordList::named("unsearched-folders");

/// As in a shell, `*` does not match the dot of a hidden name.
fn fits(pattern: &str, name: &str) -> bool {
    matches_wildcard(pattern, name) && (!name.starts_with('.') || pattern.starts_with('.'))
}

impl Context {
    /// The paths that fit, sorted; `*` does not cross a slash.
    pub fn glob(&self, pattern: &str) -> Vec<PathBuf> {
        let (start, pattern) = match pattern.strip_prefix("~/") {
            Some(rest) => (self.home().to_owned(), rest),
            None => (self.state.cwd.clone(), pattern),
        };
        let mut found = vec![start];
        for part in Path::new(pattern).components().filter_map(|part| part.as_os_str().to_str()) {
            let below = |folder: &PathBuf| match part.contains('*') {
                true => {
                    self.entries(folder).iter().filter(|it| fits(part, &it.0)).map(|it| folder.join(&it.0)).collect()
                }
                false => vec![folder.join(part)],
            };
            found = found.iter().flat_map(below).take(MAX_MATCHES).collect();
        }
        found.retain(|path| self.exists(path));
        found
    }

    /// This directory and those above it, as far as the top of the repository. The home folder
    /// counts only from inside itself, since a stray manifest there is no project's.
    pub(crate) fn project_folders(&self) -> impl Iterator<Item = &Path> {
        let cwd = &self.state.cwd;
        let top = self.git().map(|git| &git.root);
        let inside =
            move |folder: &&Path| top.is_none_or(|top| folder.starts_with(top)) && !self.home().starts_with(folder);
        std::iter::once(cwd.as_path()).chain(cwd.ancestors().skip(1).take_while(inside))
    }

    /// The nearest of `names`, here or above.
    pub fn find_up(&self, names: &[&str]) -> Option<PathBuf> {
        let candidates = self.project_folders().flat_map(|folder| names.iter().map(|name| folder.join(name)));
        candidates.into_iter().find(|path| self.exists(path))
    }

    /// Paths below this directory that end in `wanted`, the shallowest first.
    pub(crate) fn find_down(&self, wanted: &str) -> Vec<PathBuf> {
        let wanted: Vec<_> = wanted.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
        let ends_in_it = |path: &&PathBuf| {
            let mut parts = path.to_str().unwrap_or_default().rsplit('/');
            !wanted.is_empty()
                && wanted.iter().rev().all(|pattern| parts.next().is_some_and(|name| fits(pattern, name)))
        };
        self.descendants.get_or_init(|| self.walk()).iter().filter(ends_in_it).take(MAX_MATCHES).cloned().collect()
    }

    fn walk(&self) -> Vec<PathBuf> {
        let mut queue = VecDeque::from([(self.state.cwd.clone(), 1)]);
        let mut found = Vec::new();
        for _ in 0..MAX_FOLDERS {
            let Some((folder, depth)) = queue.pop_front().filter(|_| found.len() < MAX_NAMES && self.has_time()) else {
                break;
            };
            for (name, is_dir) in self.entries(&folder).iter() {
                let path = folder.join(name);
                if *is_dir && depth < MAX_DEPTH && !name.starts_with('.') && !UNSEARCHED_FOLDERS.contains(name.as_str())
                {
                    queue.push_back((path.clone(), depth + 1));
                }
                found.push(path);
            }
        }
        found
    }

    /// The existing path that `typed` is a slip for: a letter wrong in any of its parts, a part cut short, its
    /// extension, or a dot for a slash.
    pub(crate) fn closest_path(&self, typed: &str) -> Option<String> {
        let with_slash = |(at, _): (usize, &str)| format!("{}/{}", &typed[..at], &typed[at + 1..]);
        let inner_dots = typed.match_indices('.').filter(|(at, _)| typed[..*at].ends_with(char::is_alphanumeric));
        let slashed = || inner_dots.map(with_slash).find(|path| self.is_file(path) && !self.exists(typed));
        self.corrected(typed, typed.ends_with('/')).or_else(slashed)
    }

    pub(crate) fn closest_folder(&self, typed: &str) -> Option<String> {
        self.corrected(typed, true)
    }

    fn corrected(&self, typed: &str, is_folder: bool) -> Option<String> {
        let mut path = PathBuf::new();
        let mut parts = Path::new(typed).components().peekable();
        while let Some(part) = parts.next() {
            if self.exists(path.join(part)) || !matches!(part, Component::Normal(_)) {
                path.push(part);
                continue;
            }
            let wants_folder = is_folder || parts.peek().is_some();
            let name = part.as_os_str().to_str()?;
            let entries = self.entries(&path);
            let entries = entries.iter().cloned();
            // A link to a folder is no folder in a listing.
            let is_wanted = |(name, is_dir): &(String, bool)| {
                !wants_folder || *is_dir || (self.has_time() && self.is_dir(path.join(name)))
            };
            let names: Vec<_> = entries.filter(is_wanted).map(|(name, _)| name).collect();
            path.push(closest_name(name, &names).or_else(|| completed_name(name, &names, wants_folder))?);
        }
        let path = path.to_str()?;
        let path = if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
        (!self.exists(typed) && self.exists(&path)).then_some(path)
    }
}

/// The only name that begins as `typed` does: `src` for `sr`, `README.md` for `READ.md`, `reporter` for `reporting`.
fn completed_name<'a>(typed: &str, names: &'a [String], is_folder: bool) -> Option<&'a str> {
    let (start, extension) = if is_folder { (typed, "") } else { split_extension(typed) };
    let begins_so = |name: &&String| {
        let (stem, ending) = if is_folder { (name.as_str(), "") } else { split_extension(name) };
        let shared = start.bytes().zip(stem.bytes()).take_while(|(one, other)| one.eq_ignore_ascii_case(other)).count();
        let is_word_ending = |text: &str| {
            text.get(shared..).is_some_and(|rest| rest.len() <= 3 && rest.chars().all(char::is_alphabetic))
        };
        let is_cut_short =
            shared == start.len() && if is_folder { shared >= 2 } else { shared >= 4 && is_word_ending(stem) };
        let ends_otherwise = is_folder && shared >= 6 && is_word_ending(start) && is_word_ending(stem);
        ending == extension && (is_cut_short || ends_otherwise)
    };
    match names.iter().filter(begins_so).collect::<Vec<_>>()[..] {
        [only] if !has_other_meaning(typed, only) => Some(only),
        _ => None,
    }
}

/// The path without its extension, and the extension without its dot. The dot of a hidden name starts none.
pub(crate) fn split_extension(path: &str) -> (&str, &str) {
    let has_name = |stem: &str| !base_name(stem).is_empty();
    path.rsplit_once('.').filter(|(stem, extension)| has_name(stem) && !extension.contains('/')).unwrap_or((path, ""))
}

fn closest_name<'a>(typed: &str, names: &'a [String]) -> Option<&'a str> {
    let stem = |name: &str| split_extension(name).0.to_owned();
    let only = |fits: &dyn Fn(&str) -> bool| match names.iter().filter(|name| fits(name)).collect::<Vec<_>>()[..] {
        [only] => Some(only.as_str()),
        _ => None,
    };
    // In a short name such as a.c, one other letter makes another file.
    let is_typo = |name: &&str| stem(typed).len() > 2 || stem(name).eq_ignore_ascii_case(&stem(typed));
    let other_ending =
        |name: &str| stem(name) == stem(typed) && !name.eq_ignore_ascii_case(typed) && typed.contains('.');
    let candidates = names.iter().map(String::as_str).filter(|name| !other_ending(name));
    closest(typed, candidates).filter(is_typo).or_else(|| {
        only(&|name| {
            (other_ending(name) || (stem(name) == typed && !typed.contains('.'))) && !has_other_meaning(typed, name)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_stand_for_any_text_but_not_for_hidden_files() {
        assert!(fits("lib*.so*", "libz.so.1") && fits("*", "a") && fits("a*", "a"));
        assert!(!fits("*.c", "a.cc") && !fits("*", ".git") && !fits("ab*bc", "abc"));
    }

    #[test]
    fn a_name_is_corrected_only_where_it_is_surely_the_same_file() {
        let names = ["manage.py", "compose.yaml", "deploy.sh", "a.c", "main.c", "README.md"].map(String::from);
        let corrected = |typed| closest_name(typed, &names);
        assert_eq!(corrected("mange.py"), Some("manage.py"));
        assert_eq!(corrected("compose.yml"), Some("compose.yaml"));
        assert_eq!(corrected("deploy"), Some("deploy.sh"));
        assert_eq!(corrected("readme.md"), Some("README.md"));
        assert_eq!((corrected("b.c"), corrected("main.o")), (None, None));
    }
}
