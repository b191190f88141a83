-- Whether the share itself says that hints were used.
ALTER TABLE reports ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE undated ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
