-- A working board can be in any word set. On several boards, `turns` has a slash between them.
ALTER TABLE boards ADD COLUMN words TEXT NOT NULL DEFAULT 'live';

-- A hint can be for another title than Wordle.
CREATE TABLE new_hinted (
    player INTEGER NOT NULL,
    title  TEXT NOT NULL DEFAULT 'wordle',
    puzzle INTEGER NOT NULL,
    grid   TEXT NOT NULL,
    time   REAL NOT NULL,
    PRIMARY KEY (player, title, puzzle, grid, time)
) STRICT, WITHOUT ROWID;
INSERT INTO new_hinted (player, puzzle, grid, time) SELECT player, puzzle, grid, time FROM hinted;
DROP TABLE hinted;
ALTER TABLE new_hinted RENAME TO hinted;
