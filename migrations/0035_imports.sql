-- A line of the log of mends that brought a file's results in.
CREATE TABLE imports (
    mend    INTEGER PRIMARY KEY REFERENCES mends ON DELETE CASCADE,
    results INTEGER NOT NULL
) STRICT;

-- The people in those files. One who is no member has a stand-in, whose id is minus this one.
CREATE TABLE senders (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server      INTEGER NOT NULL,
    digest      TEXT NOT NULL,     -- a keyed hash of what the file knows them by
    name        TEXT,
    player      INTEGER,           -- a member or the stand-in; with none, it is left out or else barred
    is_left_out INTEGER NOT NULL,
    UNIQUE (server, digest)
) STRICT;
CREATE INDEX senders_by_player ON senders (player);

-- Who had a sender's results before an import gave them to another, for its Undo.
CREATE TABLE moved_senders (
    sender INTEGER NOT NULL REFERENCES senders ON DELETE CASCADE,
    mend   INTEGER NOT NULL REFERENCES mends ON DELETE CASCADE,
    player INTEGER NOT NULL,
    PRIMARY KEY (sender, mend)
) STRICT, WITHOUT ROWID;

ALTER TABLE mended_results ADD COLUMN sender INTEGER;
CREATE INDEX mended_results_by_sender ON mended_results (sender, puzzle) WHERE sender IS NOT NULL;
DROP INDEX mended_results_by_mend;
CREATE INDEX mended_results_by_mend ON mended_results (mend, puzzle);

-- What `since` would be without imports, while one bears on it.
ALTER TABLE members ADD COLUMN own_since INTEGER;

INSERT INTO meta VALUES ('sender_key', hex(randomblob(32)));
