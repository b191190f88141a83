-- Times are Unix seconds. A score of NULL is a loss. Rows and turns are joined by spaces.

CREATE TABLE meta (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
    player       INTEGER PRIMARY KEY,
    palette      TEXT NOT NULL,
    level        TEXT NOT NULL,
    tracked      INTEGER NOT NULL,
    erased       REAL NOT NULL,
    barred_until INTEGER NOT NULL,
    game_id      INTEGER REFERENCES games ON DELETE SET NULL,  -- the private game last shown
    on_board     INTEGER NOT NULL                              -- the board was touched after that game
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

CREATE TABLE boards (
    player  INTEGER PRIMARY KEY,
    turns   TEXT NOT NULL,
    hard    INTEGER NOT NULL,
    touched REAL NOT NULL
) STRICT;
