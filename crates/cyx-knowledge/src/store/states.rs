//! The history of the agent's working state. Rows are only added, so no agent overwrites another.

use anyhow::Result;
use rusqlite::{Params, params};
use serde::{Deserialize, Serialize};

use super::{Id, Store, Time};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub goal: String,
    /// The person's latest request, where it is not the goal.
    pub asked: String,
    pub in_progress: String,
    pub files: Vec<String>,
    /// By id, so that what is forgotten or superseded is gone from here too.
    pub discoveries: Vec<Id>,
    pub corrections: Vec<Id>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Commit {
    /// Of the work, the parent and the conversation.
    pub hash: String,
    pub parent: Option<String>,
    pub project: String,
    #[serde(rename = "session")]
    pub conversation: String,
    pub time: Time,
    pub trigger: String,
    /// The goal is an earlier conversation's, and this one has not worked on it.
    #[serde(rename = "inherited", skip_serializing_if = "std::ops::Not::not")]
    pub is_inherited: bool,
    #[serde(flatten)]
    pub work: Work,
}

impl Store {
    pub(crate) fn add_commit(&self, commit: &Commit) -> Result<()> {
        let values =
            params![commit.hash, commit.project, commit.conversation, commit.time, serde_json::to_string(commit)?];
        Ok(self.connection.execute("INSERT INTO states VALUES (NULL, ?1, ?2, ?3, ?4, ?5)", values).map(drop)?)
    }

    fn commits_where(&self, condition: &str, values: impl Params, limit: u32) -> Result<Vec<Commit>> {
        let mut query = self
            .connection
            .prepare(&format!("SELECT body FROM states WHERE {condition} ORDER BY time DESC, id DESC LIMIT {limit}"))?;
        query.query_and_then(values, |row| Ok(serde_json::from_str(row.get_ref(0)?.as_str()?)?))?.collect()
    }

    /// Newest first.
    pub fn commits(&self, project: &str, limit: u32) -> Result<Vec<Commit>> {
        self.commits_where("project = ?1", [project], limit)
    }

    pub(crate) fn commits_starting(&self, project: &str, start: &str) -> Result<Vec<Commit>> {
        self.commits_where("project = ?1 AND ?2 != '' AND instr(hash, ?2) = 1", [project, start], 2)
    }

    pub fn head_of(&self, project: &str, conversation: &str) -> Result<Option<Commit>> {
        Ok(self.commits_where("+project = ?1 AND conversation = ?2", [project, conversation], 1)?.pop())
    }

    /// Each project keeps its latest. Returns how many went.
    pub(crate) fn delete_commits(&self, before: Time) -> Result<usize> {
        Ok(self.connection.execute(
            "DELETE FROM states WHERE time < ?1 AND time < (SELECT max(time) FROM states AS all_of WHERE project = states.project)",
            [before],
        )?)
    }
}
