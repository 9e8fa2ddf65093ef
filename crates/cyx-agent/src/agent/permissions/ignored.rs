//! Files that git ignores. People keep secrets out of a repository that way, under names that no list knows.

use std::path::Path;

use cyx_core::tables::WordList;
use ignore::WalkBuilder;

const GENERATED_FOLDERS: WordList = WordList::named("generated-folders");
const GENERATED_ENDINGS: WordList = WordList::named("generated-endings");
const GENERATED_MARKERS: WordList = WordList::named("generated-markers");

/// Whether git ignores a path in the project, and it is not plainly a dependency or build output.
pub(crate) fn is_private(path: &Path, root: &Path) -> bool {
    let Ok(relative) = path.strip_prefix(root) else { return false };
    let mut matchers = WalkBuilder::new(root).hidden(false).ignore(false).require_git(false).build_matchers();
    let mut prefixes: Vec<_> = relative.ancestors().filter(|it| !it.as_os_str().is_empty()).collect();
    prefixes.reverse();
    let mut is_ignored =
        |it: &Path| matchers.iter_mut().any(|rules| rules.matched(it, it != relative || path.is_dir()).is_ignore());
    let Some(top) = prefixes.into_iter().find(|it| is_ignored(it)) else { return false };
    // `dist/*`, or a `*` in the folder's own .gitignore, ignores all that it holds and not the folder.
    let emptied = top.parent().filter(|folder| !folder.as_os_str().is_empty() && is_ignored(&folder.join("any name")));
    ![top].into_iter().chain(emptied).any(|it| is_generated(&root.join(it)))
}

/// Whether an ignored file or folder is plainly a dependency or build output.
pub(crate) fn is_generated(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_named = GENERATED_FOLDERS.contains(&name) || name.starts_with("cmake-build-");
    (is_named && !path.is_file())
        || is_generated_file(path)
        || GENERATED_MARKERS.iter().any(|marker| path.join(marker).exists())
}

/// As [`is_generated`] for what is known to be no folder, by its name alone.
pub(crate) fn is_generated_file(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    GENERATED_ENDINGS.iter().any(|it| name.ends_with(it))
}
