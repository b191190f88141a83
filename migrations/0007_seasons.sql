-- Whether a member has left is looked up when a table shows them.
ALTER TABLE members ADD COLUMN gone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN looked_up REAL NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN wears_role INTEGER;  -- the champion's role, if the bot gave it to them

-- Members whom an admin left out of one server's tables.
CREATE TABLE hidden (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;

ALTER TABLE servers ADD COLUMN crowned TEXT NOT NULL DEFAULT '{}';  -- JSON: by period, the last puzzle that needs no post
ALTER TABLE servers ADD COLUMN crown_channel INTEGER;
ALTER TABLE servers ADD COLUMN crown_role INTEGER;

-- Each server's latest recap, which is corrected if its results change.
CREATE TABLE recaps (
    server  INTEGER PRIMARY KEY,
    puzzle  INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    message INTEGER,
    digest  TEXT NOT NULL,
    stale   INTEGER NOT NULL
) STRICT;

CREATE TABLE reminders (
    player   INTEGER PRIMARY KEY,
    hour     INTEGER NOT NULL,
    zone     TEXT NOT NULL,
    due      REAL NOT NULL,
    unheeded INTEGER NOT NULL  -- those sent since the player last played
) STRICT;
CREATE INDEX reminders_by_due ON reminders (due);
