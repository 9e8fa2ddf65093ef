//! Conversations with the agent, each message written as it happens.

use anyhow::{Result, bail};
use rusqlite::{OptionalExtension, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Store, Time};

const NOW: &str = "CAST(unixepoch('subsec') * 1000 AS INTEGER)";

#[derive(Clone, Debug, Default, Serialize)]
pub struct Conversation {
    pub id: String,
    pub project: String,
    pub title: String,
    pub model: String,
    /// As RFC 3339, in UTC.
    pub updated: String,
    pub messages: u32,
}

impl Conversation {
    pub fn new(project: String) -> Self {
        Self {
            id: format!("{:08x}", getrandom::u32().unwrap_or_else(|_| std::process::id())),
            project,
            ..Self::default()
        }
    }
}

impl Store {
    /// What was chosen for a conversation in an editor, which may be before its first message.
    pub fn save_choices(&self, id: &str, choices: &impl Serialize) -> Result<()> {
        let save = "INSERT OR REPLACE INTO choices VALUES (?1, ?2)";
        Ok(self.connection.execute(save, params![id, serde_json::to_string(choices)?]).map(drop)?)
    }

    pub fn choices<T: DeserializeOwned>(&self, id: &str) -> Result<Option<T>> {
        let query = "SELECT body FROM choices WHERE conversation = ?1";
        let body: Option<String> = self.connection.query_row(query, [id], |row| row.get(0)).optional()?;
        Ok(body.map(|body| serde_json::from_str(&body)).transpose()?)
    }

    /// Gives `to` a copy of another conversation's title and messages.
    pub fn fork_conversation(&self, from: &str, to: &Conversation) -> Result<()> {
        self.atomically(|| {
            let copy = format!("INSERT INTO conversations SELECT ?2, ?3, title, model, {NOW} FROM conversations WHERE id = ?1");
            self.connection.execute(&copy, [from, &to.id, &to.project])?;
            let copy = "INSERT INTO messages (conversation, body) SELECT ?2, body FROM messages WHERE conversation = ?1 ORDER BY id";
            Ok(self.connection.execute(copy, [from, &to.id]).map(drop)?)
        })
    }

    /// The first message creates the conversation's row.
    pub fn add_message(&self, to: &Conversation, message: &impl Serialize) -> Result<()> {
        let transaction = self.connection.unchecked_transaction()?;
        transaction.execute(
            &format!(
                "INSERT INTO conversations VALUES (?1, ?2, ?3, ?4, {NOW})
                 ON CONFLICT DO UPDATE SET title = ?3, model = ?4, updated = {NOW}"
            ),
            params![to.id, to.project, to.title, to.model],
        )?;
        let body = serde_json::to_string(message)?;
        transaction.execute("INSERT INTO messages (conversation, body) VALUES (?1, ?2)", params![to.id, body])?;
        Ok(transaction.commit()?)
    }

    pub fn messages<T: DeserializeOwned>(&self, id: &str) -> Result<Vec<T>> {
        let mut query = self.connection.prepare("SELECT body FROM messages WHERE conversation = ?1 ORDER BY id")?;
        let bodies = query.query_map([id], |row| row.get::<_, String>(0))?;
        bodies.map(|body| Ok(serde_json::from_str(&body?)?)).collect()
    }

    /// Newest first, of one project or of all.
    pub fn conversations(&self, project: Option<&str>) -> Result<Vec<Conversation>> {
        self.conversations_where("?1 IS NULL OR project = ?1", project)
    }

    /// The one whose id starts with `start`.
    pub fn conversation(&self, start: &str) -> Result<Conversation> {
        let mut found = self.conversations_where("?1 != '' AND substr(id, 1, length(?1)) = ?1", Some(start))?;
        match (found.pop(), found.is_empty()) {
            (Some(conversation), true) => Ok(conversation),
            (Some(_), false) => bail!("several sessions start with `{start}`; give more of the id"),
            (None, _) => bail!("there is no session `{start}`; `cyx sessions list --all` shows them"),
        }
    }

    fn conversations_where(&self, condition: &str, value: Option<&str>) -> Result<Vec<Conversation>> {
        let mut query = self.connection.prepare(&format!(
            "SELECT id, project, title, model, strftime('%Y-%m-%dT%H:%M:%SZ', updated / 1000, 'unixepoch'),
                    (SELECT count(*) FROM messages WHERE conversation = conversations.id)
             FROM conversations WHERE {condition} ORDER BY updated DESC"
        ))?;
        let rows = query.query_map([value], |row| {
            let (id, project, title, model, updated, messages) = row.try_into()?;
            Ok(Conversation { id, project, title, model, updated, messages })
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub fn delete_conversation(&self, id: &str) -> Result<()> {
        self.connection.execute("DELETE FROM conversations WHERE id = ?1", [id])?;
        self.connection.execute("DELETE FROM states WHERE conversation = ?1", [id])?;
        self.connection.execute("DELETE FROM choices WHERE conversation = ?1", [id])?;
        self.truncate_wal()
    }

    /// Those last used before a time. Returns how many there were.
    pub fn delete_conversations(&self, before: Time) -> Result<usize> {
        let deleted = self.atomically(|| {
            for table in ["states", "choices"] {
                let old = "SELECT id FROM conversations WHERE updated < ?1";
                self.connection.execute(&format!("DELETE FROM {table} WHERE conversation IN ({old})"), [before])?;
            }
            Ok(self.connection.execute("DELETE FROM conversations WHERE updated < ?1", [before])?)
        })?;
        self.truncate_wal().map(|()| deleted)
    }

    /// The last things that the person typed to the agent in a project, oldest first.
    pub fn prompts(&self, project: &str, limit: u32) -> Result<Vec<String>> {
        let mut query = self.connection.prepare(
            "SELECT body ->> 'text' FROM messages
             WHERE conversation IN (SELECT id FROM conversations WHERE project = ?1) AND body ->> 'role' = 'user'
             ORDER BY id DESC LIMIT ?2",
        )?;
        let mut prompts = query.query_map(params![project, limit], |row| row.get(0))?.collect::<Result<Vec<_>, _>>()?;
        prompts.reverse();
        Ok(prompts)
    }
}
