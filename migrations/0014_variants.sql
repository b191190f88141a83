-- A variant is a word set and a count of boards. On several boards, `answer` has a word for each, with spaces between.

-- SQLite can't alter a constraint, so these three tables are made anew.
CREATE TABLE new_games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    mode        TEXT NOT NULL,
    answer      TEXT NOT NULL,
    player      INTEGER,
    puzzle      INTEGER,
    challenge   INTEGER REFERENCES challenges ON DELETE SET NULL,
    server      INTEGER,
    channel     INTEGER,
    hard        INTEGER NOT NULL DEFAULT 0,
    assisted    INTEGER NOT NULL DEFAULT 0,
    gave_up     INTEGER NOT NULL DEFAULT 0,
    score       INTEGER,
    ended       REAL,
    bot_guesses INTEGER,
    skill       REAL,
    luck        REAL,
    reviewed    INTEGER NOT NULL DEFAULT 0,
    race        INTEGER REFERENCES races ON DELETE SET NULL,
    round       INTEGER,
    started     REAL,
    won_round   INTEGER NOT NULL DEFAULT 0,
    rivals      INTEGER NOT NULL DEFAULT 0,
    closes      REAL,
    cut_short   INTEGER NOT NULL DEFAULT 0,
    posted_in   INTEGER,
    moved       REAL NOT NULL DEFAULT 0,
    shown       INTEGER NOT NULL DEFAULT 0,
    notice      TEXT,
    lapses      TEXT,
    word_set    TEXT NOT NULL DEFAULT 'live',
    boards      INTEGER NOT NULL DEFAULT 1,
    UNIQUE (player, puzzle, word_set),  -- a day has a daily in each language
    UNIQUE (challenge, player)
) STRICT;
INSERT INTO new_games SELECT *, 'live', 1 FROM games;
-- The id of an erased game may still be on a posted button.
DELETE FROM sqlite_sequence WHERE name = 'new_games';
UPDATE sqlite_sequence SET name = 'new_games' WHERE name = 'games';
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;
CREATE UNIQUE INDEX open_games_by_channel ON games (channel) WHERE channel IS NOT NULL AND ended IS NULL;
CREATE INDEX open_games_by_player ON games (player) WHERE ended IS NULL;
CREATE INDEX unreviewed_games ON games (player) WHERE ended AND reviewed = 0 AND boards = 1;
CREATE UNIQUE INDEX games_by_round ON games (race, round, player) WHERE race IS NOT NULL;

CREATE TABLE new_guesses (
    game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turn        INTEGER NOT NULL CHECK (turn BETWEEN 1 AND 13),
    word        TEXT NOT NULL,
    interaction INTEGER UNIQUE,
    player      INTEGER,
    name        TEXT,
    PRIMARY KEY (game_id, turn)
) STRICT, WITHOUT ROWID;
INSERT INTO new_guesses SELECT * FROM guesses;
DROP TABLE guesses;
ALTER TABLE new_guesses RENAME TO guesses;
CREATE INDEX guesses_by_player ON guesses (player) WHERE player IS NOT NULL;

CREATE TABLE new_dailies (
    word_set TEXT NOT NULL DEFAULT 'live',
    puzzle   INTEGER NOT NULL,
    answer   TEXT NOT NULL,
    PRIMARY KEY (word_set, puzzle)
) STRICT, WITHOUT ROWID;
INSERT INTO new_dailies (puzzle, answer) SELECT puzzle, answer FROM dailies;
DROP TABLE dailies;
ALTER TABLE new_dailies RENAME TO dailies;

ALTER TABLE challenges ADD COLUMN word_set TEXT NOT NULL DEFAULT 'live';

ALTER TABLE races ADD COLUMN word_set TEXT NOT NULL DEFAULT 'live';
ALTER TABLE races ADD COLUMN boards INTEGER NOT NULL DEFAULT 1;

-- JSON: the word sets that its daily has had, the present one first.
ALTER TABLE servers ADD COLUMN languages TEXT NOT NULL DEFAULT '["live"]';

-- The daily's post names its language.
UPDATE posts SET subject = subject || ':live' WHERE kind = 'daily';
UPDATE outbox SET subject = subject || ':live' WHERE kind = 'daily';
