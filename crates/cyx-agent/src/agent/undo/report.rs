//! Says what an undo took back, and what it could not.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;

use super::limits::MAX_DAYS;
use super::node::{Change, Node, Reason};
use super::plan::{Action, Verdict};
use super::restore::Backups;
use super::shown;
use super::turn::Header;
use crate::agent::Message;
use cyx_core::redact::redact;
use cyx_core::text::printable;
use cyx_knowledge::store::Store;

const MAX_LISTED: usize = 8;

pub struct UndoResult {
    pub conversation: String,
    lines: Vec<String>,
}

/// None for no items.
fn listed(items: impl ExactSizeIterator<Item = String>) -> Option<String> {
    let more = items.len().saturating_sub(MAX_LISTED);
    let first = items.take(MAX_LISTED).collect::<Vec<_>>().join(", ");
    (!first.is_empty()).then(|| if more == 0 { first } else { format!("{first} and {more} more") })
}

/// The paths that have a verdict. A folder is named only if nothing in it is.
pub(super) fn paths(actions: &[Action], verdict: Verdict, root: &Path) -> Option<String> {
    paths_where(actions, root, |action| action.verdict == verdict)
}

fn paths_where(actions: &[Action], root: &Path, is_listed: impl Fn(&Action) -> bool) -> Option<String> {
    let mut paths: Vec<&Path> = actions.iter().filter(|it| is_listed(it)).map(|it| &*it.change.path).collect();
    let folders: BTreeSet<_> = paths.iter().filter_map(|path| path.parent()).map(Path::as_os_str).collect();
    paths.retain(|path| !folders.contains(path.as_os_str()));
    listed(paths.into_iter().map(|path| shown(path, root)))
}

/// What was not taken back, a line for each cause.
fn left_over(header: &Header, changes: &[Change], root: &Path) -> Vec<String> {
    let mut unkept: BTreeMap<Reason, BTreeMap<&Path, (bool, &str)>> = BTreeMap::new();
    for (folder, reason) in &header.changed_folders {
        unkept.entry(*reason).or_default().insert(folder, (true, "changed"));
    }
    for change in changes {
        let Some(reason) = change.obstacle() else { continue };
        let (node, what) = match (&change.before, &change.after) {
            (None, after) => (after, "made"),
            (before, None) => (before, "deleted"),
            (before, _) => (before, "changed"),
        };
        unkept.entry(reason).or_default().insert(&change.path, (node.as_ref().is_some_and(Node::is_folder), what));
    }
    let unkept = unkept.into_iter().map(|(reason, paths)| {
        let cause = match reason {
            Reason::TooLarge => "over the size limit",
            Reason::Unreadable => "could not be read",
            Reason::Git => "repositories",
            Reason::Generated => "ignored dependencies and build output",
            Reason::Special => "pipes, sockets and devices",
        };
        let item =
            |(path, (is_folder, what))| format!("{}{} ({what})", shown(path, root), if is_folder { "/" } else { "" });
        (cause, listed(paths.into_iter().map(item)))
    });
    let others = [
        (
            "any change in these, which are too large to check",
            listed(header.unchecked_folders.iter().map(|it| shown(it, root))),
        ),
        ("git's own state", listed(header.git.iter().cloned())),
        ("what commands changed, as there is no snapshot", listed(header.unrecorded.iter().map(|it| printable(it)))),
        ("anything that these did outside the project", listed(header.unconfined.iter().map(|it| format!("`{it}`")))),
    ];
    unkept.chain(others).filter_map(|(cause, items)| Some(format!("  {cause}: {}", items?))).collect()
}

impl UndoResult {
    pub(super) fn new(header: &Header, root: &Path, changes: &[Change], actions: &[Action], backups: &Backups) -> Self {
        let undone = |was_there: bool| {
            paths_where(actions, root, |it| it.verdict == Verdict::Restore && it.change.before.is_some() == was_there)
        };
        let mut lines = Vec::from_iter(undone(true).map(|paths| format!("Restored: {paths}")));
        lines.extend(undone(false).map(|paths| format!("Removed: {paths}")));
        if lines.is_empty() {
            lines.push("Nothing was restored.".into());
        }
        lines.extend(paths(actions, Verdict::Conflict, root).map(|paths| format!("Left as they are: {paths}")));
        let kept = |what: &str, folder: &Path| format!("For {MAX_DAYS} days, {what} in {}", folder.display());
        lines.extend(backups.skipped.iter().map(|folder| kept("their earlier contents are", folder)));
        if header.is_recovered {
            lines.push("cyx ended during a command, so all that changed up to then was taken for its work.".into());
        }
        lines.extend(backups.removed.iter().map(|it| kept("removed files that may have no other copy are", it)));
        let left_over = left_over(header, changes, root);
        if !left_over.is_empty() {
            lines.push("Not taken back:".into());
            lines.extend(left_over);
        }
        Self { conversation: header.conversation.clone(), lines }
    }

    pub fn report(&self) -> String {
        self.lines.join("\n")
    }

    pub(crate) fn note(&self) -> Message {
        Message::Note { text: redact(&format!("The person undid your last turn's file changes.\n{}", self.report())) }
    }

    /// For when the conversation is resumed, unless it was deleted.
    pub fn add_note(&self, store: &Store) -> Result<()> {
        store
            .conversation(&self.conversation)
            .map_or(Ok(()), |conversation| store.add_message(&conversation, &self.note()))
    }
}
