CREATE TABLE dailies (
    puzzle INTEGER PRIMARY KEY,
    answer TEXT NOT NULL
) STRICT;

-- A challenge's id is that of the interaction that made it, so a replayed one makes no second.
CREATE TABLE challenges (
    id      INTEGER PRIMARY KEY,
    player  INTEGER NOT NULL,
    name    TEXT NOT NULL,
    answer  TEXT NOT NULL,
    created REAL NOT NULL,
    hard    INTEGER NOT NULL,
    server  INTEGER,
    channel INTEGER,
    message INTEGER
) STRICT;

-- Posted buttons hold game ids, so an id is never used twice.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    mode        TEXT NOT NULL,
    answer      TEXT NOT NULL,
    player      INTEGER,
    puzzle      INTEGER,
    challenge   INTEGER REFERENCES challenges ON DELETE SET NULL,
    server      INTEGER,  -- server and channel: only for a shared game, which has no player
    channel     INTEGER,
    hard        INTEGER NOT NULL DEFAULT 0,
    assisted    INTEGER NOT NULL DEFAULT 0,
    gave_up     INTEGER NOT NULL DEFAULT 0,
    score       INTEGER,  -- score and ended follow from the guesses, and are kept for the tables
    ended       REAL,
    bot_guesses INTEGER,  -- these three are worked out after the game; 7 is a loss
    skill       REAL,
    luck        REAL,
    reviewed    INTEGER NOT NULL DEFAULT 0,
    UNIQUE (player, puzzle),
    UNIQUE (challenge, player)
) STRICT;
CREATE UNIQUE INDEX open_games_by_channel ON games (channel) WHERE channel IS NOT NULL AND ended IS NULL;
CREATE INDEX open_games_by_player ON games (player) WHERE ended IS NULL;
CREATE INDEX unreviewed_games ON games (player) WHERE ended AND reviewed = 0;

CREATE TABLE guesses (
    game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turn        INTEGER NOT NULL CHECK (turn BETWEEN 1 AND 6),
    word        TEXT NOT NULL,
    interaction INTEGER UNIQUE,  -- one that is delivered twice spends one turn
    player      INTEGER,         -- player and name: only in a shared game
    name        TEXT,
    PRIMARY KEY (game_id, turn)
) STRICT, WITHOUT ROWID;
CREATE INDEX guesses_by_player ON guesses (player) WHERE player IS NOT NULL;

-- The messages that show a shared game's board.
CREATE TABLE board_posts (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    message INTEGER NOT NULL,
    PRIMARY KEY (game_id, message)
) STRICT, WITHOUT ROWID;
