-- A cup's table and winners are worked out from the results, like any other table's.
CREATE TABLE cups (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,  -- buttons hold it, so none is used twice
    server    INTEGER NOT NULL,
    name      TEXT NOT NULL,
    title     TEXT NOT NULL,
    first     INTEGER NOT NULL,
    last      INTEGER NOT NULL,  -- before `first` if it was called off
    stage     TEXT NOT NULL,     -- draft, open or over
    golf      INTEGER NOT NULL,
    handicaps INTEGER NOT NULL,
    teams     INTEGER NOT NULL,  -- how many, or 0
    picked    INTEGER NOT NULL,  -- an admin chose the teams
    repeats   INTEGER NOT NULL,
    channel   INTEGER,
    day       INTEGER            -- the server's day when an open cup was last looked at
) STRICT;
CREATE INDEX cups_by_server ON cups (server, last);
CREATE UNIQUE INDEX one_cup_at_a_time ON cups (server) WHERE stage != 'over';

CREATE TABLE cup_teams (
    server INTEGER NOT NULL,
    cup    INTEGER NOT NULL,
    player INTEGER NOT NULL,
    team   INTEGER NOT NULL,  -- from 0
    PRIMARY KEY (server, cup, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX cup_teams_by_player ON cup_teams (player);
