-- The words of a game whose place another share has taken. They come back with it.
CREATE TABLE displaced_words (
    player  INTEGER NOT NULL,
    title   TEXT NOT NULL,
    puzzle  INTEGER NOT NULL,
    grid    TEXT NOT NULL,
    guesses TEXT NOT NULL,
    answer  TEXT,
    answer_is_own INTEGER NOT NULL,
    PRIMARY KEY (player, title, puzzle, grid)
) STRICT, WITHOUT ROWID;
