-- The result that stands in one server: from its own reports, and those brought to it.
-- `results` stays as each member's own record, from all of their reports.
CREATE TABLE server_results (
    server      INTEGER NOT NULL,
    player      INTEGER NOT NULL,
    title       TEXT NOT NULL,
    puzzle      INTEGER NOT NULL,
    score       ANY,
    hard        INTEGER NOT NULL DEFAULT 0,
    grid        TEXT NOT NULL DEFAULT '',
    late        INTEGER NOT NULL DEFAULT 0,
    number      INTEGER,
    lost        INTEGER NOT NULL DEFAULT 0,
    changed     INTEGER NOT NULL DEFAULT 0,
    assisted    INTEGER NOT NULL DEFAULT 0,
    has_words   INTEGER NOT NULL DEFAULT 1,  -- it is the game in the member's own record, so their words fit it
    is_brought  INTEGER NOT NULL DEFAULT 0,  -- nothing of it was posted or played in the server
    PRIMARY KEY (server, player, title, puzzle)
) STRICT, WITHOUT ROWID;
CREATE INDEX server_results_by_player ON server_results (player, title, puzzle);

-- A member's choice to bring their results from elsewhere to a server.
CREATE TABLE bringers (
    player INTEGER NOT NULL,
    server INTEGER NOT NULL,
    since  INTEGER,  -- the first day that is brought; NULL once they have said no
    chosen REAL NOT NULL DEFAULT 0,  -- when they last said yes; if they have joined since, they had left
    PRIMARY KEY (player, server)
) STRICT, WITHOUT ROWID;

-- The reports from elsewhere that a server has. A hosted daily has no message, and stands here with 0.
CREATE TABLE brought (
    player  INTEGER NOT NULL,
    title   TEXT NOT NULL,
    puzzle  INTEGER NOT NULL,
    server  INTEGER NOT NULL,
    message INTEGER NOT NULL,
    state   TEXT NOT NULL,  -- waiting: for Discord to say that they are a member; counted; inherited: from version 15
    PRIMARY KEY (player, title, puzzle, server, message)
) STRICT, WITHOUT ROWID;
CREATE INDEX brought_by_server ON brought (server, player, puzzle);
CREATE INDEX brought_waiting ON brought (server, player) WHERE state = 'waiting';

-- The servers in which a player opened one of the bot's games.
CREATE TABLE played_in (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    server  INTEGER NOT NULL,
    player  INTEGER NOT NULL,
    opened  REAL,  -- when they last did; NULL if version 15 didn't say
    PRIMARY KEY (game_id, server, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX played_in_by_player ON played_in (player, opened);

-- Until now a server showed all that its members had, from anywhere. What it shows already, it keeps.
INSERT INTO server_results (server, player, title, puzzle, score, hard, grid, late, number, lost, changed, assisted)
SELECT members.server, player, title, puzzle, score, hard, grid, late, number, lost, changed, assisted
FROM members CROSS JOIN results USING (player);

INSERT INTO brought
SELECT player, title, puzzle, members.server, message, 'inherited'
FROM members CROSS JOIN reports USING (player) WHERE reports.server IS NOT members.server;

INSERT INTO played_in
SELECT id, members.server, player, NULL FROM games JOIN members USING (player)
WHERE ended OR EXISTS (SELECT 1 FROM guesses WHERE game_id = id)
UNION
SELECT game_id, server, player, NULL FROM guesses JOIN members USING (player);
