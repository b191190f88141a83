DROP TABLE freezes;

-- Members' own scores that stood until their message was edited or deleted, or their result removed.
CREATE TABLE former_scores (
    player   INTEGER NOT NULL,
    title    TEXT NOT NULL,
    puzzle   INTEGER NOT NULL,
    server   INTEGER,  -- where it stood; NULL for the member's own record
    score    ANY,
    won      INTEGER NOT NULL,
    created  REAL      -- when it was posted; NULL if it came by an edit
) STRICT;
CREATE INDEX former_scores_by_player ON former_scores (player, title, puzzle);
