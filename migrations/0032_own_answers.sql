-- False where a member only accepted the bot's reading of the answer, which is no vote for the day's word.
ALTER TABLE words ADD COLUMN answer_is_own INTEGER NOT NULL DEFAULT 1;
