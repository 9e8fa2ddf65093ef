CREATE TABLE conversations (
    id      TEXT PRIMARY KEY,
    project TEXT NOT NULL,
    title   TEXT NOT NULL,
    model   TEXT NOT NULL,
    -- Milliseconds since 1970.
    updated INTEGER NOT NULL
) STRICT;

-- For `--continue` and `cyx sessions`.
CREATE INDEX conversations_by_project ON conversations (project, updated);

CREATE TABLE messages (
    id           INTEGER PRIMARY KEY,
    conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
    -- JSON, with the kind of message in `role`.
    body         TEXT NOT NULL
) STRICT;

CREATE INDEX messages_by_conversation ON messages (conversation, id);
