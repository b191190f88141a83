-- The day, in its server, on which a paste got its present text. Older pastes have none.
-- From now on, `refused` is the code of the reason: see `Flaw`.
ALTER TABLE pastes ADD COLUMN day INTEGER;
