"""Words beside a paste's rows: a comment is none, and one typo loses no other."""

import pytest

from bot.results.rules.shares import read_shares
from tests.review.test_words import WORDS, paste, told
from tests.world import NOON


@pytest.mark.parametrize(
    ("after", "words"),
    [
        ("\nFIRST TRY!!", ()),
        (" FIRST TRY!!", ()),
        (" FIRST try", ()),
        ("\nLUCKY", ()),
        (" ||MOTOR||", ("motor",)),
    ],
)
def test_a_single_rows_word_stands_alone_beside_it(after, words):
    assert read_shares(f"Wordle 2,015 1/6\n\n🟩🟩🟩🟩🟩{after}", NOON).shares[0].words == words


@pytest.mark.parametrize(
    ("row", "typo"), [(1, "arsoe"), (1, "crane"), (2, "intr"), (3, "motro"), (3, "motorr")]
)
async def test_the_review_names_a_mistyped_word_and_keeps_the_rest(world, ada, row, typo):
    right = WORDS[row - 1]
    assert world.reactions(await ada.say(told().replace(right.upper(), typo))) == ["✅"]
    asked = await ada.slash("review")
    assert f"**{typo.upper()}**, in row {row}, doesn't fit" in asked
    assert "aren't the words" in await ada.fill(asked, "Retype that word", "slate")
    card = await ada.fill(asked, "Retype that word", right)
    assert all(word.upper() in card.alt for word in WORDS)


async def test_words_that_are_edited_out_are_forgotten(ada):
    message = await ada.say(told().replace("INTRO", "intr"))
    await ada.actor.edit(message, paste())
    assert "Add my words" in (await ada.slash("review")).labels
