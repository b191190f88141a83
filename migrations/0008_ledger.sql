-- bot/store/backfill.py derives what SQL can't: the dailies' results, calendars, `since` and past champions.

-- The day on which a member first took part in the server. A season that ended earlier doesn't rank them.
ALTER TABLE members ADD COLUMN since INTEGER NOT NULL DEFAULT 0;

-- The winners of each season that is closed. `servers.closed` is the last day of the latest one.
CREATE TABLE champions (
    server INTEGER NOT NULL,
    title  TEXT NOT NULL,
    length TEXT NOT NULL,
    last   INTEGER NOT NULL,
    player INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (server, title, length, last, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX champions_by_player ON champions (player);
ALTER TABLE servers ADD COLUMN closed INTEGER NOT NULL DEFAULT -1;
ALTER TABLE servers ADD COLUMN retired TEXT NOT NULL DEFAULT '{}';  -- JSON: the day on which a title was switched off

-- Whether pasted wins that had a hint are ranked, from a day on. Before the first row, they are.
CREATE TABLE assist_rules (
    server INTEGER NOT NULL,
    since  INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    PRIMARY KEY (server, since)
) STRICT, WITHOUT ROWID;
INSERT INTO assist_rules SELECT server, 0, 0 FROM servers WHERE NOT ranks_assisted;

CREATE INDEX strikes_by_player ON strikes (player);

-- The hosted daily has words too, so the title joins the key.
CREATE TABLE new_words (
    player   INTEGER NOT NULL,
    title    TEXT NOT NULL DEFAULT 'wordle',
    puzzle   INTEGER NOT NULL,
    guesses  TEXT NOT NULL,
    grid     TEXT NOT NULL,
    answer   TEXT,
    skill    REAL,
    luck     REAL,
    reviewed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, title, puzzle)
) STRICT, WITHOUT ROWID;
INSERT INTO new_words (player, puzzle, guesses, grid, answer, skill, luck, reviewed) SELECT * FROM words;
DROP TABLE words;
ALTER TABLE new_words RENAME TO words;
CREATE INDEX unreviewed_words ON words (player, title, puzzle) WHERE answer IS NOT NULL AND reviewed = 0;

-- Every hint for a Wordle, with the colours of its board. With no colours it fits any game of its puzzle.
CREATE TABLE new_hinted (
    player INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    grid   TEXT NOT NULL,
    time   REAL NOT NULL,
    PRIMARY KEY (player, puzzle, grid, time)
) STRICT, WITHOUT ROWID;
INSERT INTO new_hinted SELECT * FROM hinted;
INSERT OR IGNORE INTO new_hinted SELECT player, puzzle, '', 0 FROM results WHERE assisted;
DROP TABLE hinted;
ALTER TABLE new_hinted RENAME TO hinted;
ALTER TABLE players ADD COLUMN helped TEXT NOT NULL DEFAULT '[]';  -- JSON: see rules.players.Profile

-- The evidence for the calendars that are learned. An erasure leaves its number and time, without their owner.
CREATE TABLE sightings (
    title      TEXT NOT NULL,
    number     INTEGER NOT NULL,
    posted     INTEGER NOT NULL,  -- the day of the message, in its server
    time       REAL NOT NULL,
    first_live INTEGER NOT NULL,  -- the oldest puzzle that was live then
    last_live  INTEGER NOT NULL,  -- and the newest
    archive    INTEGER NOT NULL,
    player     INTEGER,
    message    INTEGER,
    UNIQUE (title, number, message)
) STRICT;
CREATE INDEX sightings_by_message ON sightings (message);
CREATE INDEX sightings_by_player ON sightings (player);

CREATE TABLE calendars (
    title  TEXT NOT NULL,
    number INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    PRIMARY KEY (title, number)
) STRICT, WITHOUT ROWID;

-- Reports whose number has no day in its calendar, so far. `puzzle` is the day of the message.
CREATE TABLE undated (
    player     INTEGER NOT NULL,
    title      TEXT NOT NULL,
    number     INTEGER NOT NULL,
    message    INTEGER NOT NULL,
    puzzle     INTEGER NOT NULL,
    server     INTEGER,
    channel    INTEGER,
    created    REAL NOT NULL,
    by_summary INTEGER NOT NULL,
    score      INTEGER,
    hard       INTEGER NOT NULL,
    grid       TEXT NOT NULL,
    late       INTEGER NOT NULL,
    lost       INTEGER NOT NULL,
    changed    INTEGER NOT NULL,
    source     TEXT NOT NULL,
    PRIMARY KEY (player, title, number, message)
) STRICT, WITHOUT ROWID;
CREATE INDEX undated_by_message ON undated (message);

CREATE TEMP TABLE were_stale AS SELECT message FROM pastes WHERE stale;  -- for the backfill
DROP INDEX stale_pastes;
ALTER TABLE pastes DROP COLUMN stale;
