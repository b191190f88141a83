ALTER TABLE servers ADD COLUMN posts_language TEXT NOT NULL DEFAULT 'en';

-- A member who has chosen nothing, and whose Discord is in English or another language, has no row.
CREATE TABLE member_languages (
    player INTEGER PRIMARY KEY,
    chosen TEXT,          -- NULL follows Discord
    seen   TEXT NOT NULL  -- their Discord's, since a message doesn't say it
) STRICT;
