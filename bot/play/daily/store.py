"""The word of each day's daily."""

import secrets
from collections import Counter

import solver
from bot.database.changes import Lasting
from bot.database.session import Session
from solver import WordSet


async def daily_answer(db: Session, puzzle: int, word_set: WordSet) -> str:
    """Return a daily's word, drawing it when first needed from the words used least."""
    sql = "SELECT answer FROM dailies WHERE word_set = :word_set"
    answer: str | None = await db.value(f"{sql} AND puzzle = :puzzle", word_set=word_set, puzzle=puzzle)
    if answer:
        return answer
    drawn = Counter(await db.column(sql, word_set=word_set))
    fewest = min(drawn[word] for word in solver.daily_words(word_set))
    answer = secrets.choice([word for word in solver.daily_words(word_set) if drawn[word] == fewest])
    await db.put("dailies", puzzle=puzzle, word_set=word_set, answer=answer)
    db.note(Lasting("dailies", (word_set, puzzle)))
    return answer
