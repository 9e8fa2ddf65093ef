//! Puts what earlier versions stored through today's redactor.

use rusqlite::{Connection, Result, params};
use serde_json::Value;

use super::index::words;
use cyx_core::redact::Redactor;

/// Each table, its column of plain text and its column of JSON, where it has them.
const TEXT_COLUMNS: [(&str, &str, &str); 7] = [
    ("events", "subject", "details"),
    ("solved", "text", "body"),
    ("memories", "text", "body"),
    ("conversations", "title", ""),
    ("messages", "", "body"),
    ("states", "", "body"),
    ("dreams", "", "journal"),
];
/// Ids look random, and signed reasoning must go back to its model as it came.
const UNREDACTED_KEYS: [&str; 9] =
    ["id", "hash", "parent", "signature", "reasoning", "project", "conversation", "path", "pattern"];

fn redact_json(value: &mut Value, redactor: &mut Redactor) {
    match value {
        Value::String(text) => *text = redactor.without_secrets(text),
        Value::Array(items) => items.iter_mut().for_each(|item| redact_json(item, redactor)),
        Value::Object(fields) => {
            // The command comes first, since the error beside it may repeat its password.
            if let Some(command) = fields.get("command").and_then(Value::as_str) {
                redactor.learn_from_command(command);
            }
            for (_, field) in fields.iter_mut().filter(|(name, _)| !UNREDACTED_KEYS.contains(&name.as_str())) {
                redact_json(field, redactor);
            }
        }
        _ => {}
    }
}

pub(crate) fn redact_stored(connection: &Connection) -> Result<()> {
    for (table, plain, json) in TEXT_COLUMNS {
        let column = |name: &'static str| if name.is_empty() { "''" } else { name };
        let mut query =
            connection.prepare(&format!("SELECT rowid, {}, {} FROM {table}", column(plain), column(json)))?;
        let mut changes = Vec::new();
        for row in query.query_map([], |row| Ok(<(i64, String, String)>::try_from(row).ok()))? {
            // A row with a bad byte must not keep the person out of all the others.
            let Some((id, text, body)) = row? else { continue };
            let mut redactor = Redactor::default();
            let old = serde_json::from_str::<Value>(&body).unwrap_or_default();
            let mut new = old.clone();
            redact_json(&mut new, &mut redactor);
            let redacted = redactor.without_secrets(&text);
            changes.extend((new != old).then(|| (json, id, new.to_string())));
            changes.extend((redacted != text).then_some((plain, id, redacted)));
        }
        let is_searched = plain == "text";
        for (column, id, text) in changes {
            // Two signatures that differed only in a secret become one.
            connection
                .execute(&format!("UPDATE OR REPLACE {table} SET {column} = ?2 WHERE rowid = ?1"), params![id, text])?;
            if is_searched && column == plain {
                let update = format!("UPDATE {table} SET words = ?2, vector = NULL WHERE id = ?1");
                connection.execute(&update, params![id, words(table, &text)])?;
            }
        }
        if is_searched {
            connection.execute_batch(&format!("INSERT INTO {table}_words ({table}_words) VALUES ('rebuild')"))?;
        }
    }
    Ok(())
}
