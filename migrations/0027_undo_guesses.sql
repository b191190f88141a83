-- These two are of a shared board. From here on, `moved` is kept for every game.
ALTER TABLE games ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;  -- how many guesses were taken back
ALTER TABLE games ADD COLUMN offered TEXT;  -- a typed word that would spend the last turn

-- Whether they began the board, and didn't only bring it back with /play.
ALTER TABLE starters ADD COLUMN began INTEGER NOT NULL DEFAULT 0;
UPDATE starters SET began = 1 WHERE game_id IN (SELECT game_id FROM starters GROUP BY game_id HAVING count(*) = 1);
