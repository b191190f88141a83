-- The channels, threads and DMs that have held a result in the last month. A catch-up looks back in these.
CREATE TABLE result_channels (
    channel INTEGER PRIMARY KEY,
    server  INTEGER,       -- NULL for a DM
    player  INTEGER,       -- only of a DM
    latest  REAL NOT NULL  -- when its latest result was written
) STRICT;
CREATE INDEX result_channels_by_server ON result_channels (server);
CREATE INDEX result_channels_by_player ON result_channels (player);

INSERT INTO result_channels
SELECT channel, server, player, max(written) FROM (
    -- A message's id holds its time, in milliseconds since 2015.
    SELECT channel, server, iif(server IS NULL, player, NULL) AS player,
           (message >> 22) / 1000.0 + 1420070400 AS written
    FROM pastes
    UNION ALL
    SELECT channel, server, NULL, created FROM reports WHERE channel AND server
) GROUP BY channel;

-- For the messages that a catch-up checks for edits and deletions.
CREATE INDEX pastes_by_channel ON pastes (channel, message);
CREATE INDEX reports_by_channel ON reports (channel, created) WHERE NOT by_summary;

-- When a catch-up's absence began, as a message id.
ALTER TABLE scans ADD COLUMN since INTEGER NOT NULL DEFAULT 0;
UPDATE scans SET since = after WHERE NOT is_import;
CREATE INDEX scans_by_server ON scans (server);
