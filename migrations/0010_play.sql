ALTER TABLE players ADD COLUMN hard INTEGER NOT NULL DEFAULT 0;  -- for their next daily or practice game
ALTER TABLE players ADD COLUMN dm_game INTEGER;  -- the game whose board is the last thing in their DM with the bot

ALTER TABLE servers ADD COLUMN daily_channel INTEGER;

-- With no `closes`, only its setter closes it.
ALTER TABLE challenges ADD COLUMN closes REAL;
ALTER TABLE challenges ADD COLUMN closed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX challenges_by_closing ON challenges (closes) WHERE NOT closed;

CREATE TABLE races (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    server   INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    seconds  INTEGER NOT NULL,  -- for a round
    hard     INTEGER NOT NULL,
    touched  REAL NOT NULL,     -- a race that is left alone closes
    closed   INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX open_races ON races (channel) WHERE NOT closed;
CREATE INDEX races_by_server ON races (server);

-- The bot's whole game is worked out first. `bot_moves` is how much of it has been shown.
CREATE TABLE rounds (
    race        INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    answer      TEXT NOT NULL,
    day         INTEGER NOT NULL,
    started     REAL,
    ended       REAL,
    strength    TEXT,
    bot_guesses TEXT NOT NULL DEFAULT '',
    bot_seconds TEXT NOT NULL DEFAULT '[]',  -- JSON: from the start to each guess
    bot_moves   INTEGER NOT NULL DEFAULT 0,
    bot_won     INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (race, number)
) STRICT, WITHOUT ROWID;

ALTER TABLE games ADD COLUMN race INTEGER REFERENCES races ON DELETE SET NULL;
ALTER TABLE games ADD COLUMN round INTEGER;
ALTER TABLE games ADD COLUMN started REAL;  -- when a racer's clock began
ALTER TABLE games ADD COLUMN won_round INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rivals INTEGER NOT NULL DEFAULT 0;  -- the other people who played that round
ALTER TABLE games ADD COLUMN closes REAL;
ALTER TABLE games ADD COLUMN cut_short INTEGER NOT NULL DEFAULT 0;  -- its round or its challenge ended first
ALTER TABLE games ADD COLUMN posted_in INTEGER;  -- the channel that its player last shared it in
CREATE UNIQUE INDEX games_by_round ON games (race, round, player) WHERE race IS NOT NULL;

-- These three are of a shared board.
ALTER TABLE games ADD COLUMN moved REAL NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN shown INTEGER NOT NULL DEFAULT 0;  -- the guesses that its post has shown
ALTER TABLE games ADD COLUMN notice TEXT;  -- why the last typed word wasn't played

-- Who has started a shared board, or brought it back with /play.
CREATE TABLE starters (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player  INTEGER NOT NULL,
    PRIMARY KEY (game_id, player)
) STRICT, WITHOUT ROWID;

ALTER TABLE posts ADD COLUMN race INTEGER;
ALTER TABLE posts ADD COLUMN to_bottom INTEGER NOT NULL DEFAULT 0;  -- it should be its channel's latest message
ALTER TABLE posts ADD COLUMN replaced INTEGER;  -- the copy before this one
CREATE INDEX posts_by_race ON posts (race);

-- A board has one live copy.
DELETE FROM posts WHERE game AND message < (SELECT max(message) FROM posts AS others WHERE game = posts.game);
UPDATE posts SET subject = CAST(game AS TEXT) WHERE game;
