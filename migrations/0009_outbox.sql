-- What Discord may not yet show as the database has it. One lane's debts are paid in turn, and lanes side by side.
CREATE TABLE outbox (
    kind     TEXT NOT NULL,
    subject  TEXT NOT NULL,
    lane     TEXT NOT NULL,
    server   INTEGER,
    channel  INTEGER,
    player   INTEGER,                     -- only of a DM
    urgency  INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0,  -- rises each time that it is owed again
    attempts INTEGER NOT NULL DEFAULT 0,
    due      REAL DEFAULT 0,              -- NULL once it is given up
    refusal  TEXT,
    refused  REAL,
    PRIMARY KEY (kind, subject)
) STRICT;
CREATE INDEX outbox_by_lane ON outbox (lane, attempts, urgency DESC) WHERE due IS NOT NULL;
CREATE INDEX refusals_by_server ON outbox (server) WHERE refusal IS NOT NULL;

-- The posts that are kept up to date, each with what it shows: some days of its server, a game or a challenge.
CREATE TABLE posts (
    kind      TEXT NOT NULL,
    subject   TEXT NOT NULL,
    server    INTEGER,
    channel   INTEGER,
    player    INTEGER,                   -- only of a DM
    message   INTEGER,
    digest    TEXT NOT NULL DEFAULT '',  -- of what it shows; before it has a message, of the text that was sent
    begun     REAL,                      -- when it was first sent, while it is unknown whether that arrived
    first     INTEGER,
    last      INTEGER,
    game      INTEGER,
    challenge INTEGER,
    expires   REAL,
    PRIMARY KEY (kind, subject)
) STRICT;
CREATE INDEX posts_by_server ON posts (server, last);
CREATE INDEX posts_by_message ON posts (message);
CREATE INDEX posts_by_game ON posts (game);
CREATE INDEX posts_by_challenge ON posts (challenge);

INSERT INTO posts (kind, subject, server, channel, message, first, last, expires)
    SELECT 'recap', server || ':' || puzzle, server, channel, message, puzzle, puzzle,
           strftime('%s', '2021-06-19') + (puzzle + 15) * 86400
    FROM recaps WHERE message;
INSERT INTO outbox (kind, subject, lane, server, channel)
    SELECT 'recap', server || ':' || puzzle, 'posts:' || channel, server, channel FROM recaps WHERE message AND stale;
DROP TABLE recaps;

INSERT INTO posts (kind, subject, server, channel, message, game)
    SELECT 'board', id || ':' || message, server, channel, message, id
    FROM board_posts JOIN games ON id = game_id WHERE server;
DROP TABLE board_posts;

INSERT INTO posts (kind, subject, server, channel, message, challenge)
    SELECT 'challenge', CAST(id AS TEXT), server, channel, message, id FROM challenges WHERE server AND message;

-- Those whom the bot has given a champion's role. A row is written before the request, and confirmed after it.
CREATE TABLE wearers (
    server    INTEGER NOT NULL,
    player    INTEGER NOT NULL,
    role      INTEGER NOT NULL,
    confirmed INTEGER NOT NULL,
    PRIMARY KEY (server, player, role)
) STRICT, WITHOUT ROWID;
INSERT INTO wearers SELECT server, player, wears_role, 0 FROM members WHERE wears_role;
INSERT INTO outbox (kind, subject, lane, server)
    SELECT DISTINCT 'roles', CAST(server AS TEXT), 'roles:' || server, server FROM wearers;
ALTER TABLE members DROP COLUMN wears_role;

-- The bot's own Wordle from a server's grids. `basis` is a digest of the grids and words that it was played from.
CREATE TABLE bot_games (
    server INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    grid   TEXT NOT NULL,
    basis  TEXT NOT NULL,
    PRIMARY KEY (server, puzzle)
) STRICT, WITHOUT ROWID;

ALTER TABLE reminders ADD COLUMN channel INTEGER;  -- of the DM, since Discord limits how fast those are opened
