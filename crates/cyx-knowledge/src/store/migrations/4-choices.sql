-- The model, mode and effort of a conversation in an editor, as JSON.
CREATE TABLE choices (
    conversation TEXT PRIMARY KEY,
    body         TEXT NOT NULL
) STRICT, WITHOUT ROWID;
