-- The log of what admins have put right. A line names nobody, so an erasure takes only the rows below it.
CREATE TABLE mends (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    server  INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    made    REAL,                       -- unknown if it is older than the log
    undone  REAL,
    members INTEGER NOT NULL DEFAULT 1  -- whom it concerned; once fewer are left, it can't be undone
) STRICT;
CREATE INDEX mends_by_server ON mends (server, id);

-- The admins who made a line, and who undid it.
CREATE TABLE menders (
    mend   INTEGER NOT NULL REFERENCES mends ON DELETE CASCADE,
    undid  INTEGER NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (mend, undid)
) STRICT, WITHOUT ROWID;

-- What a line does to one member's result.
CREATE TABLE mended_results (
    player   INTEGER NOT NULL,
    title    TEXT NOT NULL,
    puzzle   INTEGER NOT NULL,
    mend     INTEGER NOT NULL REFERENCES mends ON DELETE CASCADE,
    effect   TEXT NOT NULL,
    score    ANY,
    hard     INTEGER NOT NULL,
    grid     TEXT NOT NULL,
    late     INTEGER NOT NULL,
    number   INTEGER,
    lost     INTEGER NOT NULL,
    changed  INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    PRIMARY KEY (player, title, puzzle, mend, effect)
) STRICT, WITHOUT ROWID;
CREATE INDEX mended_results_by_mend ON mended_results (mend);

-- The member whom a line struck or hid.
CREATE TABLE mended_members (
    mend   INTEGER PRIMARY KEY REFERENCES mends ON DELETE CASCADE,
    player INTEGER NOT NULL,
    title  TEXT,
    puzzle INTEGER
) STRICT;

-- A name from the official app that a line gave to a member or took off one, and how they held it before.
CREATE TABLE mended_names (
    mend     INTEGER NOT NULL REFERENCES mends ON DELETE CASCADE,
    player   INTEGER NOT NULL,
    name     TEXT NOT NULL,
    is_given INTEGER NOT NULL,
    holding  TEXT NOT NULL,  -- JSON
    PRIMARY KEY (mend, player)
) STRICT, WITHOUT ROWID;

ALTER TABLE server_results ADD COLUMN entered INTEGER NOT NULL DEFAULT 0;
ALTER TABLE strikes ADD COLUMN mend INTEGER;
ALTER TABLE hidden ADD COLUMN mend INTEGER;
ALTER TABLE claims ADD COLUMN mend INTEGER;  -- if an admin gave it
CREATE INDEX strikes_by_mend ON strikes (mend);

CREATE TEMP TABLE old_mends AS
SELECT row_number() OVER (ORDER BY kind, puzzle) AS id, * FROM (
    SELECT 'strike' AS kind, server, player, record AS title, puzzle, NULL AS name FROM strikes
    UNION ALL SELECT 'hide', server, player, NULL, NULL, NULL FROM hidden
    UNION ALL SELECT 'take name', server, player, NULL, NULL, name FROM ties
    WHERE barred AND player NOT IN (SELECT player FROM players WHERE erased)
);
INSERT INTO mends (id, server, kind) SELECT id, server, kind FROM old_mends;
UPDATE strikes SET mend = old.id FROM old_mends AS old
WHERE (old.server, old.player, old.title, old.puzzle) = (strikes.server, strikes.player, record, strikes.puzzle);
UPDATE hidden SET mend = old.id FROM old_mends AS old
WHERE (kind, old.server, old.player) = ('hide', hidden.server, hidden.player);
INSERT INTO mended_members SELECT id, player, title, puzzle FROM old_mends
WHERE name IS NULL AND player NOT IN (SELECT player FROM players WHERE erased);
INSERT INTO mended_names
SELECT id, player, name, 0, json_object('messages', json((
    SELECT json_group_array(message) FROM named
    WHERE (named.server, named.name) = (old.server, old.name) AND released AND named.player IS NULL)))
FROM old_mends AS old WHERE name IS NOT NULL;
DROP TABLE old_mends;
