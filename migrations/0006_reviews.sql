ALTER TABLE results ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN shows_words INTEGER;  -- NULL until they are asked
ALTER TABLE servers ADD COLUMN ranks_assisted INTEGER NOT NULL DEFAULT 1;
ALTER TABLE servers ADD COLUMN grid_hints INTEGER NOT NULL DEFAULT 1;

-- The words behind a Wordle result's grid. A lost game's answer may be unknown.
CREATE TABLE words (
    player   INTEGER NOT NULL,
    puzzle   INTEGER NOT NULL,
    guesses  TEXT NOT NULL,
    grid     TEXT NOT NULL,
    answer   TEXT,
    skill    REAL,
    luck     REAL,
    reviewed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, puzzle)
) STRICT, WITHOUT ROWID;
CREATE INDEX unreviewed_words ON words (player) WHERE answer IS NOT NULL AND reviewed = 0;

-- Results that can't be changed any more, because their owner has seen a friend's words.
CREATE TABLE freezes (
    player INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    PRIMARY KEY (player, puzzle)
) STRICT, WITHOUT ROWID;

-- The colours of an unfinished working board at its last hint of a day.
CREATE TABLE hinted (
    player INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    grid   TEXT NOT NULL,
    time   REAL NOT NULL,
    PRIMARY KEY (player, puzzle)
) STRICT, WITHOUT ROWID;

-- Skill and luck are defined anew, so they are worked out again. The old figures stand until then.
UPDATE games SET reviewed = 0;
