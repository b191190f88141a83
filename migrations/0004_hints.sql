ALTER TABLE players ADD COLUMN familiar INTEGER NOT NULL DEFAULT 1;  -- advice keeps to familiar words
