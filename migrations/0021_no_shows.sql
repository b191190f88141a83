-- Whether a racer has opened their board since the round began. One who hasn't is a no-show.
ALTER TABLE games ADD COLUMN turned_up INTEGER NOT NULL DEFAULT 0;
