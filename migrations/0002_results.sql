-- Every message's word on a person's puzzle. With no channel, `message` is the id of a /submit.
CREATE TABLE reports (
    player     INTEGER NOT NULL,
    puzzle     INTEGER NOT NULL,
    message    INTEGER NOT NULL,
    server     INTEGER,
    channel    INTEGER,
    created    REAL NOT NULL,
    by_summary INTEGER NOT NULL,
    score      INTEGER CHECK (score BETWEEN 1 AND 6),
    hard       INTEGER NOT NULL,
    grid       TEXT NOT NULL,
    late       INTEGER NOT NULL,
    PRIMARY KEY (player, puzzle, message)
) STRICT, WITHOUT ROWID;
CREATE INDEX reports_by_message ON reports (message);

-- The one result that stands for a person and puzzle, merged from the reports.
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

-- Results that their owner removed, which can't be entered again.
CREATE TABLE removals (
    player  INTEGER NOT NULL,
    puzzle  INTEGER NOT NULL,
    message INTEGER NOT NULL,
    PRIMARY KEY (player, puzzle, message)
) STRICT, WITHOUT ROWID;
CREATE INDEX removals_by_message ON removals (message);

CREATE TABLE servers (
    server        INTEGER PRIMARY KEY,
    timezone      TEXT,
    channels      TEXT NOT NULL DEFAULT '[]',  -- JSON; empty means every channel
    recap_channel INTEGER,
    recap_hour    INTEGER NOT NULL DEFAULT 9,
    recapped      INTEGER NOT NULL DEFAULT 0,
    removed       REAL                         -- when the server removed the bot
) STRICT;

-- Results that an admin left out of one server's tables.
CREATE TABLE strikes (
    server INTEGER NOT NULL,
    record TEXT NOT NULL,
    player INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    PRIMARY KEY (server, record, player, puzzle)
) STRICT, WITHOUT ROWID;

-- The official app's summaries. `run`, `streak` and `tally` (JSON) are a rules.summaries.Dating.
CREATE TABLE summaries (
    message INTEGER PRIMARY KEY,
    server  INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    created REAL NOT NULL,
    puzzle  INTEGER NOT NULL,
    run     INTEGER NOT NULL,
    streak  INTEGER NOT NULL,
    tally   TEXT NOT NULL
) STRICT;
CREATE INDEX summaries_by_channel ON summaries (server, channel, message);

-- Their plain @names. With no player, a name waits to be claimed.
CREATE TABLE named (
    server   INTEGER NOT NULL,
    name     TEXT NOT NULL,
    message  INTEGER NOT NULL REFERENCES summaries ON DELETE CASCADE,
    score    INTEGER,
    player   INTEGER,
    released INTEGER NOT NULL DEFAULT 0,  -- an admin took it off a player, so no import may match it again
    PRIMARY KEY (server, name, message)
) STRICT, WITHOUT ROWID;
CREATE INDEX named_by_message ON named (message);

CREATE TABLE claims (
    server INTEGER NOT NULL,
    name   TEXT NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (server, name)
) STRICT, WITHOUT ROWID;

-- Imports and catch-ups. Each page of history is stored together with the cursor that passes it.
CREATE TABLE scans (
    channel   INTEGER NOT NULL,
    is_import INTEGER NOT NULL,
    server    INTEGER NOT NULL,
    thread    INTEGER,  -- after the channel itself, an import reads its threads in the order of their ids
    after     INTEGER NOT NULL,
    report_to INTEGER,
    messages  INTEGER NOT NULL,
    outcomes  TEXT NOT NULL,  -- JSON
    done      INTEGER NOT NULL,
    problem   TEXT,
    PRIMARY KEY (channel, is_import)
) STRICT, WITHOUT ROWID;
