-- Times are Unix seconds. A score of NULL is a loss. Rows and turns are joined by spaces.

CREATE TABLE meta (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
    player   INTEGER PRIMARY KEY,
    palette  TEXT NOT NULL DEFAULT 'standard',
    level    TEXT NOT NULL DEFAULT 'ranked',
    game_id  INTEGER REFERENCES games ON DELETE SET NULL,  -- the private game last shown
    on_board INTEGER NOT NULL DEFAULT 0                    -- the board was touched after that game
) STRICT;
CREATE INDEX players_by_game ON players (game_id);

-- Who took part in which server, and under what name.
CREATE TABLE members (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

-- One pasted Wordle result per person and puzzle.
CREATE TABLE results (
    player  INTEGER NOT NULL,
    puzzle  INTEGER NOT NULL,
    score   INTEGER CHECK (score BETWEEN 1 AND 6),
    hard    INTEGER NOT NULL,
    grid    TEXT NOT NULL,
    late    INTEGER NOT NULL,
    server  INTEGER,
    channel INTEGER,
    message INTEGER,
    PRIMARY KEY (player, puzzle)
) STRICT, WITHOUT ROWID;

CREATE TABLE boards (
    player  INTEGER PRIMARY KEY,
    turns   TEXT NOT NULL,
    hard    INTEGER NOT NULL,
    touched REAL NOT NULL
) STRICT;

CREATE TABLE dailies (
    puzzle INTEGER PRIMARY KEY,
    answer TEXT NOT NULL
) STRICT;

-- Posted buttons hold game ids, so an id is never used twice.
CREATE TABLE games (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER,
    puzzle INTEGER,
    answer TEXT NOT NULL,
    UNIQUE (player, puzzle)
) STRICT;

CREATE TABLE guesses (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turn    INTEGER NOT NULL CHECK (turn BETWEEN 1 AND 6),
    word    TEXT NOT NULL,
    PRIMARY KEY (game_id, turn)
) STRICT, WITHOUT ROWID;
