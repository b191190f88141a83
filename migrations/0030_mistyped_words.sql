-- The words beside a paste's rows, kept only while one of them doesn't fit, so that a review can name it.
ALTER TABLE reports ADD COLUMN mistyped_words TEXT NOT NULL DEFAULT '';
