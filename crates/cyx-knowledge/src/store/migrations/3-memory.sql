-- Facts and rules. An id is never used twice, since states and dreams name them.
CREATE TABLE memories (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Empty for one that holds everywhere.
    project TEXT NOT NULL,
    type    TEXT NOT NULL,
    source  TEXT NOT NULL,
    since   INTEGER NOT NULL,
    -- Null while it holds.
    until   INTEGER,
    -- What it is searched by. `words` and `vector` are made from it.
    text    TEXT NOT NULL,
    words   TEXT NOT NULL,
    vector  BLOB,
    -- All of it, as JSON.
    body    TEXT NOT NULL
) STRICT;

CREATE INDEX memories_by_type ON memories (type, project);
CREATE INDEX memories_by_source ON memories (source, project);
CREATE VIRTUAL TABLE memories_words USING fts5(words, content = memories, content_rowid = id, tokenize = ascii, detail = none);

CREATE TRIGGER memory_added AFTER INSERT ON memories BEGIN
    INSERT INTO memories_words (rowid, words) VALUES (new.id, new.words);
END;

CREATE TRIGGER memory_reworded AFTER UPDATE OF text ON memories WHEN old.text != new.text BEGIN
    INSERT INTO memories_words (memories_words, rowid, words) VALUES ('delete', old.id, old.words);
    INSERT INTO memories_words (rowid, words) VALUES (new.id, new.words);
END;

CREATE TRIGGER memory_removed AFTER DELETE ON memories BEGIN
    INSERT INTO memories_words (memories_words, rowid, words) VALUES ('delete', old.id, old.words);
END;

-- A hash of each imported memory, so that a second import undoes nothing that the person has done with it.
CREATE TABLE imported (hash BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE states (
    id           INTEGER PRIMARY KEY,
    hash         TEXT NOT NULL,
    project      TEXT NOT NULL,
    conversation TEXT NOT NULL,
    time         INTEGER NOT NULL,
    -- All of it, as JSON.
    body         TEXT NOT NULL
) STRICT;

CREATE INDEX states_by_project ON states (project, time);
CREATE INDEX states_by_conversation ON states (conversation);

-- What each run of `cyx dream` changed, as JSON, so that it can be reverted.
CREATE TABLE dreams (
    id      INTEGER PRIMARY KEY,
    time    INTEGER NOT NULL,
    journal TEXT NOT NULL
) STRICT;

-- One row: when the last run began. The first is due a day after the database was made.
CREATE TABLE last_dream (time INTEGER NOT NULL) STRICT;
INSERT INTO last_dream VALUES (unixepoch() * 1000);
