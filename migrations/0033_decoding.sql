-- How far each server's days have been learned, and the earliest period that learning can go back to.
CREATE TABLE learned (
    server  INTEGER PRIMARY KEY,
    through INTEGER NOT NULL,
    kept    INTEGER NOT NULL
) STRICT;

-- What one server's grids had shown of a member's play, as of the last day that they played in a period.
CREATE TABLE habits (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    period INTEGER NOT NULL,
    habits BLOB NOT NULL,
    PRIMARY KEY (server, player, period)
) STRICT;
CREATE INDEX habits_of_player ON habits (player);

-- A finished day's likeliest words by colours alone, and its likeliest once members' words are counted.
CREATE TABLE decoded_days (
    server INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    word   TEXT NOT NULL,
    chance REAL NOT NULL,
    odds   TEXT NOT NULL,
    PRIMARY KEY (server, puzzle)
) STRICT, WITHOUT ROWID;

-- The opener that a member has said they usually play, and the day on which they said so.
CREATE TABLE usual_openers (
    player INTEGER PRIMARY KEY,
    word   TEXT NOT NULL,
    puzzle INTEGER NOT NULL
) STRICT;

-- True if the word is the bot's own reading, and no member gave it.
ALTER TABLE bot_games ADD COLUMN is_decoded INTEGER NOT NULL DEFAULT 0;
