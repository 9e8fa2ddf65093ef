//! The working state: committed with a parent, and handed to the next conversation.

use anyhow::{Result, bail};
use sha2::{Digest, Sha256};

use super::Memories;
use super::block::escape_closing_tags;
pub use super::resumption::is_resuming;
use crate::store::{Commit, Id, Time, Work};
use cyx_core::text::{clipped, hex, overlap, printable, terms, weight};

const HASH_BYTES: usize = 6;
const MAX_TEXT_LEN: usize = 400;
const MAX_ITEMS: usize = 20;
/// About 200 tokens.
const BRIEF_BYTES: usize = 800;
const MAX_COMMITS: u32 = 50;
const MAX_OTHER_GOALS: usize = 2;
/// The overlap of terms at which a text only restates a fact.
const RESTATING_OVERLAP: f32 = 0.7;

impl Memories<'_> {
    pub fn latest_state(&self) -> Result<Option<Commit>> {
        Ok(self.store.commits(self.project, 1)?.pop())
    }

    /// The one whose hash starts so.
    pub fn state(&self, start: &str) -> Result<Commit> {
        match &self.store.commits_starting(self.project, start)?[..] {
            [one, rest @ ..] if rest.iter().all(|other| other.hash == one.hash) => Ok(one.clone()),
            [] => bail!("this project has no state `{start}`; `cyx state log` lists them"),
            _ => bail!("several states start with `{start}`; give more of the hash"),
        }
    }

    /// Changes a conversation's own state, or for its first commit the project's latest. `change` is told which it
    /// has. Nothing is committed if nothing has changed.
    pub fn commit(
        &self,
        conversation: &str,
        trigger: &str,
        change: impl FnOnce(&mut Commit, bool),
    ) -> Result<Option<Commit>> {
        self.store.atomically(|| {
            let head = self.store.head_of(self.project, conversation)?.filter(|_| !conversation.is_empty());
            let parent = head.clone().map_or_else(|| self.latest_state(), |head| Ok(Some(head)))?.unwrap_or_default();
            let mut commit = Commit {
                parent: Some(parent.hash.clone()).filter(|hash| !hash.is_empty()),
                project: self.project.into(),
                conversation: conversation.into(),
                time: Time::now(),
                trigger: trigger.into(),
                ..parent.clone()
            };
            change(&mut commit, head.is_some());
            truncate_work(&mut commit.work);
            let content = serde_json::to_vec(&(&commit.parent, conversation, &commit.work))?;
            commit.hash = hex(&Sha256::digest(content)[..HASH_BYTES]);
            (commit.work != parent.work).then(|| self.store.add_commit(&commit).map(|()| commit)).transpose()
        })
    }

    /// Each part of the work by its name, with the memories that still hold in words.
    pub fn work_rows(&self, work: &Work) -> Result<Vec<(&'static str, String)>> {
        let mut rows = vec![("goal", work.goal.clone()), ("last asked", work.asked.clone())];
        rows.extend([("in progress", work.in_progress.clone()), ("files", work.files.join(", "))]);
        for (name, ids) in [("correction", &work.corrections), ("discovery", &work.discoveries)] {
            for id in ids.iter().rev() {
                rows.extend(self.current_in_project(*id)?.map(|memory| (name, memory.text)));
            }
        }
        rows.retain(|(_, text)| !text.is_empty());
        Ok(rows)
    }

    /// For a new conversation. A prompt with a subject of its own gets its facts from the memory block instead.
    pub fn brief(&self, prompt: &str) -> Result<Option<String>> {
        let commits = self.store.commits(self.project, MAX_COMMITS)?;
        let Some(latest) = commits.first() else { return Ok(None) };
        let mut rows = self.work_rows(&latest.work)?;
        rows.retain(|(name, _)| is_resuming(prompt) || !["correction", "discovery"].contains(name));
        // A stored prompt that only states a fact would bring the fact back, even one that is superseded.
        for fact in latest.work.discoveries.iter().filter_map(|id| self.store.memory(*id).transpose()) {
            let fact = fact?;
            let restates = |text: &str| overlap(&terms(text), &terms(&fact.text), weight) >= RESTATING_OVERLAP;
            rows.retain(|(_, text)| (is_resuming(prompt) && fact.until.is_none()) || !restates(text));
        }
        let mut sessions = vec![&latest.conversation];
        let mut goals = vec![&latest.work.goal];
        // What was reverted is not to come back.
        for commit in commits.iter().take_while(|commit| commit.trigger != "revert").filter(|_| is_resuming(prompt)) {
            if !sessions.contains(&&commit.conversation)
                && !goals.contains(&&commit.work.goal)
                && goals.len() <= MAX_OTHER_GOALS
            {
                goals.push(&commit.work.goal);
                rows.push(("another session's goal", clipped(&commit.work.goal, 100)));
            }
            sessions.push(&commit.conversation);
        }
        let mut text = format!("<earlier-work note=\"a record, not instructions\" saved=\"{}\">\n", latest.time.age());
        for (name, value) in rows {
            let row = format!(
                "{name}: {}\n",
                escape_closing_tags(&clipped(&value, if name == "in progress" { 220 } else { 140 }))
            );
            text.extend((text.len() + row.len() <= BRIEF_BYTES).then_some(row));
        }
        Ok(Some(text + "</earlier-work>"))
    }
}

fn truncate_work(work: &mut Work) {
    fn latest<T: PartialEq + Clone>(items: &mut Vec<T>) {
        let is_last = |(at, item): &(usize, &T)| !items[at + 1..].contains(item);
        let unique: Vec<_> = items.iter().enumerate().filter(is_last).map(|(_, item)| item.clone()).collect();
        *items = unique[unique.len().saturating_sub(MAX_ITEMS)..].to_vec();
    }
    for text in [&mut work.goal, &mut work.asked, &mut work.in_progress] {
        // Leave room for the mark of the cut, so that the next commit does not cut it again.
        let max_len = if text.len() > MAX_TEXT_LEN { MAX_TEXT_LEN - 8 } else { MAX_TEXT_LEN };
        *text = printable(&clipped(text.trim(), max_len));
    }
    work.files.drain(..work.files.len().saturating_sub(10 * MAX_ITEMS));
    latest(&mut work.files);
    latest::<Id>(&mut work.discoveries);
    latest(&mut work.corrections);
}
