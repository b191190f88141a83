-- Whether a server counts only weekdays, from a puzzle on. Its present choice is in `servers`.
CREATE TABLE day_rules (
    server        INTEGER NOT NULL,
    since         INTEGER NOT NULL,
    weekdays_only INTEGER NOT NULL,
    PRIMARY KEY (server, since)
) STRICT, WITHOUT ROWID;

ALTER TABLE servers ADD COLUMN weekdays_only INTEGER NOT NULL DEFAULT 0;
