-- By kind of post, the channel that it had when it was switched off.
ALTER TABLE servers ADD COLUMN last_channels TEXT NOT NULL DEFAULT '{}';

-- The day's word, as members' words told it. A recap gives it once the puzzle is no longer live.
ALTER TABLE bot_games ADD COLUMN word TEXT;
