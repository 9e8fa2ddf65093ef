-- Every time is in milliseconds since 1970.
CREATE TABLE events (
    id      INTEGER PRIMARY KEY,
    time    INTEGER NOT NULL,
    type    TEXT NOT NULL,
    -- What a report groups by: a pattern, an error's signature, a model or a rule.
    subject TEXT NOT NULL,
    -- A JSON object.
    details TEXT NOT NULL
) STRICT;

CREATE INDEX events_by_time ON events (time);
-- A report counts from this alone.
CREATE INDEX events_by_subject ON events (type, subject, time);

CREATE TABLE tallies (
    pattern TEXT NOT NULL,
    -- The fix's template, since its place in the pattern may change.
    fix     TEXT NOT NULL,
    taken   INTEGER NOT NULL,
    worked  INTEGER NOT NULL,
    -- Failures since it last worked.
    misses  INTEGER NOT NULL,
    PRIMARY KEY (pattern, fix)
) STRICT, WITHOUT ROWID;

CREATE TABLE solved (
    id      INTEGER PRIMARY KEY,
    time    INTEGER NOT NULL,
    -- The error's signature. `words` and `vector` are made from it.
    text    TEXT NOT NULL UNIQUE,
    -- JSON.
    body    TEXT NOT NULL,
    words   TEXT NOT NULL,
    vector  BLOB
) STRICT;

CREATE INDEX solved_by_time ON solved (time);
CREATE VIRTUAL TABLE solved_words USING fts5(words, content = solved, content_rowid = id, tokenize = ascii, detail = none);

CREATE TRIGGER solved_added AFTER INSERT ON solved BEGIN
    INSERT INTO solved_words (rowid, words) VALUES (new.id, new.words);
END;

CREATE TRIGGER solved_removed AFTER DELETE ON solved BEGIN
    INSERT INTO solved_words (solved_words, rowid, words) VALUES ('delete', old.id, old.words);
END;
