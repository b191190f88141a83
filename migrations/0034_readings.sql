-- What a member confirmed of a game in which they had forgotten a row. It gives a review, and nothing else.
CREATE TABLE partial_words (
    player        INTEGER NOT NULL,
    title         TEXT NOT NULL,
    puzzle        INTEGER NOT NULL,
    grid          TEXT NOT NULL,
    guesses       TEXT NOT NULL,  -- with a ? for each forgotten row
    answer        TEXT NOT NULL,
    answer_is_own INTEGER NOT NULL,
    PRIMARY KEY (player, title, puzzle)
) STRICT, WITHOUT ROWID;

-- Members who have asked for a DM with the reading of each paste.
CREATE TABLE reading_dms (
    player      INTEGER PRIMARY KEY,
    enabled     INTEGER NOT NULL,
    last_puzzle INTEGER NOT NULL,  -- only a later one gets a DM
    channel     INTEGER
) STRICT;
