-- A taught game's score may have decimals. ANY keeps a whole score an integer, so no stored value changes.

CREATE TABLE new_reports (
    player     INTEGER NOT NULL,
    title      TEXT NOT NULL DEFAULT 'wordle',
    puzzle     INTEGER NOT NULL,
    message    INTEGER NOT NULL,
    server     INTEGER,
    channel    INTEGER,
    created    REAL NOT NULL,
    by_summary INTEGER NOT NULL,
    score      ANY,
    hard       INTEGER NOT NULL,
    grid       TEXT NOT NULL,
    late       INTEGER NOT NULL,
    number     INTEGER,
    lost       INTEGER NOT NULL DEFAULT 0,
    changed    INTEGER NOT NULL DEFAULT 0,
    source     TEXT NOT NULL DEFAULT 'share',  -- a rules.posts.Source
    assisted   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, title, puzzle, message)
) STRICT, WITHOUT ROWID;
INSERT INTO new_reports SELECT * FROM reports;
DROP TABLE reports;
ALTER TABLE new_reports RENAME TO reports;
CREATE INDEX reports_by_message ON reports (message);

CREATE TABLE new_results (
    player   INTEGER NOT NULL,
    title    TEXT NOT NULL DEFAULT 'wordle',
    puzzle   INTEGER NOT NULL,
    score    ANY,
    hard     INTEGER NOT NULL,
    grid     TEXT NOT NULL,
    late     INTEGER NOT NULL,
    server   INTEGER,
    channel  INTEGER,
    message  INTEGER,
    number   INTEGER,
    lost     INTEGER NOT NULL DEFAULT 0,
    changed  INTEGER NOT NULL DEFAULT 0,
    assisted INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, title, puzzle)
) STRICT, WITHOUT ROWID;
INSERT INTO new_results SELECT * FROM results;
DROP TABLE results;
ALTER TABLE new_results RENAME TO results;
