ALTER TABLE servers ADD COLUMN last_seasons TEXT NOT NULL DEFAULT '[]';  -- JSON: those that were last crowned
