-- The title joins the keys. In every title, `puzzle` is the Wordle number of the puzzle's date, and `number`
-- is what a title without a sure calendar printed. `lost` marks a loss that has a score too.

CREATE TABLE new_reports (
    player     INTEGER NOT NULL,
    title      TEXT NOT NULL DEFAULT 'wordle',
    puzzle     INTEGER NOT NULL,
    message    INTEGER NOT NULL,
    server     INTEGER,
    channel    INTEGER,
    created    REAL NOT NULL,
    by_summary INTEGER NOT NULL,
    score      INTEGER,
    hard       INTEGER NOT NULL,
    grid       TEXT NOT NULL,
    late       INTEGER NOT NULL,
    number     INTEGER,
    lost       INTEGER NOT NULL DEFAULT 0,
    changed    INTEGER NOT NULL DEFAULT 0,
    source     TEXT NOT NULL DEFAULT 'share',  -- a rules.posts.Source
    PRIMARY KEY (player, title, puzzle, message)
) STRICT, WITHOUT ROWID;
INSERT INTO new_reports (player, puzzle, message, server, channel, created, by_summary, score, hard, grid, late)
    SELECT * FROM reports;
DROP TABLE reports;
ALTER TABLE new_reports RENAME TO reports;
CREATE INDEX reports_by_message ON reports (message);

CREATE TABLE new_results (
    player  INTEGER NOT NULL,
    title   TEXT NOT NULL DEFAULT 'wordle',
    puzzle  INTEGER NOT NULL,
    score   INTEGER,
    hard    INTEGER NOT NULL,
    grid    TEXT NOT NULL,
    late    INTEGER NOT NULL,
    server  INTEGER,
    channel INTEGER,
    message INTEGER,
    number  INTEGER,
    lost    INTEGER NOT NULL DEFAULT 0,
    changed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, title, puzzle)
) STRICT, WITHOUT ROWID;
INSERT INTO new_results (player, puzzle, score, hard, grid, late, server, channel, message) SELECT * FROM results;
DROP TABLE results;
ALTER TABLE new_results RENAME TO results;

CREATE TABLE new_removals (
    player  INTEGER NOT NULL,
    title   TEXT NOT NULL DEFAULT 'wordle',
    puzzle  INTEGER NOT NULL,
    message INTEGER NOT NULL,
    PRIMARY KEY (player, title, puzzle, message)
) STRICT, WITHOUT ROWID;
INSERT INTO new_removals (player, puzzle, message) SELECT * FROM removals;
DROP TABLE removals;
ALTER TABLE new_removals RENAME TO removals;
CREATE INDEX removals_by_message ON removals (message);

-- JSON lists. With `games` NULL, every built-in game is on. Servers that had the bot keep to what they had.
ALTER TABLE servers ADD COLUMN games TEXT;
ALTER TABLE servers ADD COLUMN taught TEXT NOT NULL DEFAULT '[]';
ALTER TABLE servers ADD COLUMN excluded TEXT NOT NULL DEFAULT '[]';  -- channels
INSERT OR IGNORE INTO servers (server) SELECT DISTINCT server FROM members;
UPDATE servers SET games = '["daily", "wordle"]';

-- The messages that got a reaction. A stale one's result has changed since.
CREATE TABLE pastes (
    message INTEGER PRIMARY KEY,
    player  INTEGER NOT NULL,
    server  INTEGER,
    channel INTEGER NOT NULL,
    refused INTEGER NOT NULL,  -- it also holds a share that can't be true
    mark    TEXT,
    stale   INTEGER NOT NULL
) STRICT;
CREATE INDEX stale_pastes ON pastes (message) WHERE stale;
CREATE INDEX pastes_by_player ON pastes (player);

ALTER TABLE named ADD COLUMN grid TEXT NOT NULL DEFAULT '';

-- Names that the official app's live posts tied to members. A barred tie was undone by an admin.
CREATE TABLE ties (
    server INTEGER NOT NULL,
    name   TEXT NOT NULL,
    player INTEGER NOT NULL,
    barred INTEGER NOT NULL,
    PRIMARY KEY (server, name, player)
) STRICT, WITHOUT ROWID;

-- Hashes of the names of people who erased their data with tracking off, so that those stay unread.
CREATE TABLE unread_names (
    server INTEGER NOT NULL,
    digest TEXT NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (server, digest)
) STRICT, WITHOUT ROWID;

-- Finished grids from the app's live posts that have no known owner.
CREATE TABLE stray_grids (
    server  INTEGER NOT NULL,
    puzzle  INTEGER NOT NULL,
    grid    TEXT NOT NULL,
    expires REAL NOT NULL,
    PRIMARY KEY (server, puzzle, grid)
) STRICT, WITHOUT ROWID;
