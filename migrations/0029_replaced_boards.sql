-- A working board that lost rows is kept, so that Undo can bring it back.
CREATE TABLE replaced_boards (
    player  INTEGER NOT NULL,
    digest  TEXT NOT NULL,
    turns   TEXT NOT NULL,
    hard    INTEGER NOT NULL,
    touched REAL NOT NULL,
    words   TEXT NOT NULL,
    PRIMARY KEY (player, digest)
) STRICT;

-- The digest of the board that this one replaced.
ALTER TABLE boards ADD COLUMN replaced TEXT;
