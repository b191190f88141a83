-- The latest hosted game when these words were stored. They can't have been made up to fit a later one.
ALTER TABLE words ADD COLUMN last_game INTEGER NOT NULL DEFAULT 0;
