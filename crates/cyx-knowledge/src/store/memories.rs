//! Facts and rules.

use std::fmt;
use std::str::FromStr;

use anyhow::Result;
use rusqlite::{Params, params};
use serde::{Deserialize, Serialize};

use super::index::words;
use super::{Corpus, Store, Time};

/// Written as `m12`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Id(pub i64);

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("m{}", self.0))
    }
}

impl FromStr for Id {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.trim().trim_start_matches('m').parse();
        number.map(Self).map_err(|_| "an id is like m12; `cyx memory list` shows them".into())
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    #[default]
    Architecture,
    ErrorSolution,
    Preference,
    Progress,
    Decision,
    Setup,
    /// A rule.
    #[value(skip)]
    Correction,
}

impl Kind {
    pub fn name(self) -> &'static str {
        ["architecture", "error-solution", "preference", "progress", "decision", "setup", "correction"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// They typed it, or said it to the agent.
    #[default]
    Person,
    /// It may go back to a file, a command's output or the web, so it is never an instruction.
    Agent,
    /// A copy of what the project's `.cyx/memory/` says.
    Shared,
    Import,
}

/// The stored form, and that of `--json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    pub id: Id,
    pub text: String,
    #[serde(rename = "type")]
    pub kind: Kind,
    pub tags: Vec<String>,
    /// None for a global one.
    pub project: Option<String>,
    pub source: Source,
    pub subject: Option<String>,
    pub predicate: Option<String>,
    pub object: Option<String>,
    pub since: Time,
    pub until: Option<Time>,
    pub superseded_by: Option<Id>,
    /// Files that it names, and that `cyx dream` did not find.
    pub missing_files: Vec<String>,
    /// Of a rule: how often it was given.
    pub strength: u32,
    pub promoted: bool,
    pub forbids_command: Option<String>,
    pub forbids_path: Option<String>,
    /// The agent broke it, and has not been told yet.
    pub drifted: bool,
    /// Extraction kept it, and the person has not been told yet.
    #[serde(rename = "unseen", skip_serializing_if = "std::ops::Not::not")]
    pub is_unseen: bool,
}

impl Memory {
    /// Its text, and the tags that are not in that.
    pub fn tagged(&self) -> String {
        let missing =
            self.tags.iter().map(|tag| format!(" #{tag}")).filter(|tag| !self.text.to_lowercase().contains(tag));
        missing.fold(self.text.clone(), |text, tag| text + &tag)
    }
}

impl Store {
    /// Returns false if an entry with this hash has been imported before.
    pub(crate) fn claim_import(&self, hash: &[u8]) -> Result<bool> {
        Ok(self.connection.prepare_cached("INSERT OR IGNORE INTO imported VALUES (?1)")?.execute([hash])? > 0)
    }

    /// One with no id yet is given one.
    pub fn save_memory(&self, memory: &mut Memory) -> Result<()> {
        let parts = [&memory.text].into_iter().chain(&memory.tags).chain(&memory.subject);
        let parts = parts.filter(|part| **part == memory.text || !memory.text.contains(*part));
        let text = parts.map(String::as_str).collect::<Vec<_>>().join(" ");
        let mut save = self.connection.prepare_cached(
            "INSERT INTO memories VALUES (nullif(?1, 0), coalesce(?2, ''), ?3 ->> 'type', ?3 ->> 'source', ?4, ?5, ?6, ?7, NULL, ?3)
             ON CONFLICT DO UPDATE SET type = excluded.type, source = excluded.source, since = ?4, until = ?5, text = ?6,
                 words = iif(text = ?6, words, ?7), vector = iif(text = ?6, vector, NULL), body = ?3
             RETURNING id",
        )?;
        let body = serde_json::to_string(memory)?;
        let values =
            params![memory.id.0, memory.project, body, memory.since, memory.until, text, words("memories", &text)];
        memory.id = Id(save.query_row(values, |row| row.get(0))?);
        Ok(())
    }

    fn memories_where(&self, condition: &str, values: impl Params) -> Result<Vec<Memory>> {
        let mut query =
            self.connection.prepare_cached(&format!("SELECT id, body FROM memories WHERE {condition} ORDER BY id"))?;
        let read = |row: &rusqlite::Row<'_>| {
            Ok(Memory { id: Id(row.get(0)?), ..serde_json::from_str(row.get_ref(1)?.as_str()?)? })
        };
        query.query_and_then(values, read)?.collect()
    }

    pub fn memory(&self, id: Id) -> Result<Option<Memory>> {
        Ok(self.memories_where("id = ?1", [id.0])?.pop())
    }

    /// Oldest first.
    pub fn memories(&self, corpus: Corpus<'_>) -> Result<Vec<Memory>> {
        let (_, condition, scope) = corpus.parts();
        self.memories_where(&condition, [scope])
    }

    /// The current rules of a project, and the global ones.
    pub fn rules(&self, project: &str) -> Result<Vec<Memory>> {
        self.memories_where("type = 'correction' AND project IN (?1, '') AND until IS NULL", [project])
    }

    /// `instr` spares parsing every row. In a text the quotes would be escaped, so only the field matches.
    pub(crate) fn unseen_memories(&self, project: &str) -> Result<Vec<Memory>> {
        self.memories_where(r#"project IN (?1, '') AND instr(body, '"unseen":true')"#, [project])
    }

    pub(crate) fn shared_memories(&self, project: &str) -> Result<Vec<Memory>> {
        self.memories_where("source = 'shared' AND project = ?1", [project])
    }

    /// The memories that this one superseded.
    pub(crate) fn superseded_by(&self, id: Id) -> Result<Vec<Memory>> {
        self.memories_where("until IS NOT NULL AND body ->> 'superseded_by' = ?1", [id.to_string()])
    }

    /// Also empties the blocks of memories that conversations hold, in which it may be clipped or escaped.
    pub(crate) fn delete_memory(&self, id: Id) -> Result<()> {
        let empty =
            "UPDATE messages SET body = json_set(body, '$.text', '') WHERE body ->> 'topic' IN ('memory', 'standing')";
        self.connection.execute(empty, [])?;
        Ok(self.connection.execute("DELETE FROM memories WHERE id = ?1", [id.0]).map(drop)?)
    }
}
