-- What a review found, as JSON, so that `/coach` needs no search. It comes and goes with its game's row.
ALTER TABLE words ADD COLUMN lapses TEXT;
ALTER TABLE games ADD COLUMN lapses TEXT;

-- The backlog fills them in. Skill and luck stand meanwhile.
UPDATE words SET reviewed = 0;
UPDATE games SET reviewed = 0;

-- The turns that a member has tried again and got right, such as `wordle.2015.3`.
CREATE TABLE mended_turns (
    player INTEGER NOT NULL,
    turn   TEXT NOT NULL,
    PRIMARY KEY (player, turn)
) STRICT, WITHOUT ROWID;
