"""Laws 6, 7 and 10 for hints and reviews in variants. Each seed makes a story, told through the real cogs."""

import random
import re
from dataclasses import dataclass
from datetime import date

import pytest

import solver
from bot.members.rules import Palette
from bot.results.rules.ledger import Key
from bot.results.store import assists
from bot.wordle.judge import turns_of, until_solved
from bot.wordle.notation import write_turns
from bot.wordle.text import squares
from bot.wordle.variants import BOARD_COUNTS, PLAYABLE, Variant
from solver import WordSet
from tests.account.test_me import exported
from tests.slow import slow
from tests.truths import offensive_in
from tests.typed import write_boards
from tests.world import NOON, TODAY

# Each game's variant, its share's header, and the day before its first puzzle.
GAMES = {
    "wordle": (Variant(), "Wordle {} 3/6", date(2021, 6, 19)),
    "wordle-es": (Variant(WordSet.ES), "La palabra del día #{} 3/6", date(2022, 1, 6)),
    "termo": (Variant(WordSet.PT), "joguei term.ooo #{} 3/6", date(2022, 1, 2)),
    "woerdl": (Variant(WordSet.DE), "Wördl {} 3/6", date(2021, 6, 19)),
    "le-mot": (Variant(WordSet.FR), "Le Mot (@WordleFR) #{} 3/6", date(2022, 1, 9)),
    "woordle": (Variant(WordSet.NL), "Woordle {} 3/6", date(2021, 6, 19)),
    "parole": (Variant(WordSet.IT), "Par🇮🇹le {} 3/6", date(2022, 1, 3)),
    "dordle": (Variant(boards=2), "Daily Dordle {} 3&4/7", date(2022, 1, 24)),
    "quordle": (Variant(boards=4), "Daily Quordle {}\n3️⃣4️⃣\n5️⃣6️⃣", date(2022, 1, 24)),
    "octordle": (Variant(boards=8), "Daily Octordle #{}\n3️⃣4️⃣\n5️⃣6️⃣\n7️⃣8️⃣\n9️⃣🔟", date(2022, 1, 24)),
}
_ADVICE = re.compile(r"possible|likely word|words? left|worth trying|Before it")
_MARKS = re.compile(r"marks .* as assisted|mark it as \*\*assisted")


@dataclass(frozen=True)
class Deal:
    """A game that is two misses in."""

    variant: Variant
    answers: list[str]
    misses: list[str]

    @classmethod
    def of(cls, variant, dice):
        words = dice.sample(solver.daily_words(variant.word_set), variant.boards + 2)
        return cls(variant, words[2:], words[:2])

    @property
    def options(self):
        return {"variant": self.variant.word_set.value, "boards": self.variant.boards}

    def rows(self, guesses):
        return write_boards(tuple(until_solved(turns_of(guesses, answer)) for answer in self.answers))

    def grid(self):
        """Of its first board, solved in three."""
        turns = turns_of([*self.misses, self.answers[0]], self.answers[0])
        return "\n".join(squares(turn.feedback, Palette.STANDARD) for turn in turns)


# Law 6, for games played elsewhere


async def _typed(person, deal, dice):
    level = dice.choice(["nudge", "shortlist", "ranked"])
    return await person.slash("hint", guesses=deal.rows(deal.misses), level=level, **deal.options)


async def _added(person, deal, dice):
    panel = await person.slash("hint", level="nudge", **deal.options)
    return await person.fill(panel, "Add guess", deal.rows(deal.misses[:1]))


async def _new_board(world, person):
    await person.slash("hint", variant="en4", level="nudge")


async def _erase(world, person):
    await person.press(await person.slash("me erase"), "Erase everything")


async def _restart(world, person):
    await world.restart()


async def _wait(world, person):
    await world.wait(hours=3)


async def _paste_every_game(person, deal):
    """With one grid for them all, so that only its title tells a result apart."""
    await person.world.wait(minutes=1)
    shares = []
    for variant, header, day_zero in GAMES.values():
        grid = deal.grid() if variant.boards == 1 else ""
        shares.append(f"{header.format((NOON.date() - day_zero).days)}\n\n{grid}")
    return await person.say("\n\n".join(shares))


def _marked(world, person):
    results = dict(world.sql("SELECT title, assisted FROM results WHERE player = ?", person.id))
    assert results.keys() == GAMES.keys()
    return {slug for slug, assisted in results.items() if assisted}


@pytest.mark.parametrize("slug", GAMES)
async def test_law_06_a_hint_marks_no_game_without_its_rows(world, ada, slug):
    dice = random.Random(slug)
    deal = Deal.of(GAMES[slug][0], dice)
    await dice.choice([_typed, _added])(ada, deal, dice)
    await world.wait(hours=dice.choice([0, 1, 8]))
    other = deal
    while other.grid().split()[0] == deal.grid().split()[0]:
        other = Deal.of(deal.variant, dice)
    await _paste_every_game(ada, other)
    assert _marked(world, ada) == set()


async def test_law_06_a_quordle_that_the_last_release_marked_stays_marked(world, ada):
    async with world.bot.services.database.write() as db:
        await assists.confirm(db, Key(ada.id, "quordle", TODAY))
    await _paste_every_game(ada, Deal.of(Variant(), random.Random(0)))
    assert _marked(world, ada) == {"quordle"}


@pytest.mark.parametrize("slug", [slug for slug, (variant, *_) in GAMES.items() if variant.boards == 1])
async def test_law_06_a_hint_marks_its_own_game_for_good_and_no_other(world, ada, ben, slug):
    dice = random.Random(slug)
    deal = Deal.of(GAMES[slug][0], dice)
    hint = await dice.choice([_typed, _added])(ada, deal, dice)
    assert "it shows as assisted" in hint
    for attempt in dice.sample([_new_board, _erase, _restart, _wait], 2):
        await attempt(world, ada)
    paste = await _paste_every_game(ada, deal)
    assert _marked(world, ada) == {slug}
    await ada.actor.delete(paste)
    await _paste_every_game(ada, deal)
    assert _marked(world, ada) == {slug}

    # An empty board and a finished one are no help.
    empty = await ben.slash("hint", level="nudge", **deal.options)
    finished = await ben.slash("hint", guesses=deal.rows([*deal.misses, *deal.answers]), **deal.options)
    assert "assisted" not in empty.text + finished.text
    await _paste_every_game(ben, deal)
    assert _marked(world, ben) == set()


@pytest.mark.parametrize(
    "variant", [Variant(WordSet.EN6), Variant(WordSet.ES, 4), Variant(boards=4)], ids=str
)
async def test_law_06_a_variant_with_no_share_to_compare_marks_nothing(world, ada, variant):
    dice = random.Random(str(variant))
    assert "assisted" not in await _typed(ada, Deal.of(variant, dice), dice)
    await _paste_every_game(ada, Deal.of(Variant(), dice))
    assert _marked(world, ada) == set()


# Laws 6 and 7, for hosted games


def _ways_to_help(person, deal, dice):
    """Each asks about the game's rows, as it is or in the guise of another game."""
    words = deal.variant.word_set.value
    answer = dice.choice(deal.answers)
    one_board = write_turns(turns_of(deal.misses, answer))
    twice = write_boards((turns_of(deal.misses[1:], answer),) * 2)

    async def by_the_panel():
        panel = await person.slash("hint", guesses=f"{deal.misses[0]} {'y' * len(answer)}", variant=words)
        return await person.fill(await person.press(panel, "New board"), "Add guess", one_board)

    ways = [
        lambda: person.slash("hint"),
        lambda: person.slash("hint", **deal.options),
        lambda: person.slash("hint", guesses=deal.rows(deal.misses), **deal.options),
        lambda: person.slash("hint", guesses=one_board, variant=words, level="shortlist"),
        lambda: person.slash("hint", guesses=twice, variant=words, boards=2, level="nudge"),
        lambda: person.slash("review", words=" ".join([*deal.misses, answer]), variant=words),
    ]
    dice.shuffle(ways)
    return [*ways, by_the_panel]


async def _begin(world, ada, ben, mode, deal):
    if mode == "challenge":
        await ada.press(await ben.challenge(deal.answers[0], variant=deal.variant.word_set.value), "Play")
    elif mode == "daily":  # the server's is in English
        await ada.in_dm().slash("play", mode=mode, **deal.options)
    else:
        post = await ada.slash("play", mode=mode, **deal.options)
    if mode == "race":
        await ben.press(post, "Join")
        await ada.press(post, "Start")
        await ada.press(post, "My board")
    world.set_answer(" ".join(deal.answers))
    for word in deal.misses:
        await ada.slash("guess", word=word)
    assert world.sql("SELECT count(*) FROM guesses") == [(2,)]


def _variant_for(mode, dice):
    if mode == "daily":
        return Variant(dice.choice([words for words in PLAYABLE if words.language != "en"]))
    boards = 1 if mode == "challenge" else dice.choice(BOARD_COUNTS)
    return Variant(dice.choice(PLAYABLE[1:]), boards)


@pytest.mark.parametrize("seed", [0, *slow(1, 2)])
@pytest.mark.parametrize("mode", ["daily", "challenge", "race"])
async def test_law_07_a_ranked_game_gets_no_help_unmarked(world, ada, ben, mode, seed):
    dice = random.Random(f"{mode} {seed}")
    deal = Deal.of(_variant_for(mode, dice), dice)
    await _begin(world, ada, ben, mode, deal)
    for ask in _ways_to_help(ada, deal, dice):
        screen = await ask()
        assert not _ADVICE.search(screen.text), screen
        assert ("wait until the round is over" if mode == "race" else "Take help?") in screen
    assert not any(world.sql("SELECT 1 FROM games WHERE assisted"))
    export = " ".join(await exported(ada))
    assert not set(deal.answers) & set(re.findall(r"\w+", export))
    if mode != "race":
        assert _ADVICE.search((await ada.press(screen, "Just a nudge")).text)
        assert world.sql("SELECT assisted FROM games") == [(1,)]


@pytest.mark.parametrize("seed", [0, 1, *slow(2, 3, 4, 5)])
async def test_law_06_help_with_a_practice_game_marks_it_and_says_so(world, ada, ben, seed):
    dice = random.Random(seed)
    deal = Deal.of(_variant_for("practice", dice), dice)
    await _begin(world, ada, ben, "practice", deal)
    assert _MARKS.search((await _ways_to_help(ada, deal, dice)[0]()).text)
    for word in deal.answers:
        board = await ada.slash("guess", word=word)
    assert "assisted" in board
    assert world.sql("SELECT assisted, ended IS NOT NULL FROM games") == [(1, 1)]


async def _tell(person, guesses, puzzle):
    rows = [
        f"{squares(each.feedback, Palette.STANDARD)} ||{each.guess}||"
        for each in turns_of(guesses, guesses[-1])
    ]
    await person.say("\n".join([f"Wordle {puzzle} {len(rows)}/6", *rows]))


def _games_with_one_opener(seed):
    """An opener, and two answers that give it the same colours."""
    dice = random.Random(seed)
    words = dice.sample(solver.daily_words(), 400)
    alike = [word for word in words[1:] if solver.judge(words[0], word) == "bbbbb"]
    return words[0], *alike[:2]


@pytest.mark.parametrize("mode", ["daily", "practice"])
@pytest.mark.parametrize("source", ["pasted", "hosted"])
async def test_law_06_an_old_review_that_shares_only_its_opener_is_no_help(world, ada, source, mode):
    opener, old, live = _games_with_one_opener(source + mode)
    if source == "pasted":
        await _tell(ada, [opener, old], TODAY)
    else:
        await ada.slash("play", mode="practice")
        world.set_answer(old)
        for word in (opener, old):
            await ada.slash("guess", word=word)
    await ada.slash("play", mode=mode)
    world.sql("UPDATE games SET answer = ? WHERE ended IS NULL", live)
    await ada.slash("guess", word=opener)
    assert "skill" in await ada.slash("review")
    assert not world.sql("SELECT 1 FROM games WHERE assisted")

    await ada.slash("guess", word=old)  # a second row, but in other colours
    assert "skill" in await ada.slash("review")


@pytest.mark.parametrize("way", ["typed", "pasted", "added to an old score", "two rows"])
async def test_law_07_no_game_made_up_around_an_opener_is_reviewed_unasked(world, ada, way):
    opener, invented, live = _games_with_one_opener(way)
    world.set_daily(live)
    if way == "two rows":
        second = next(
            word
            for word in solver.daily_words()
            if word != opener and solver.judge(word, invented) == solver.judge(word, live)
        )
        await _tell(ada, [opener, second, invented], TODAY)
        await ada.play(opener, second)
    else:
        await ada.say(f"Wordle {TODAY - 1} 2/6")
        await ada.play(opener)
    if way == "pasted":
        await _tell(ada, [opener, invented], TODAY)
    options = {
        "typed": {"words": f"{opener} {invented}"},
        "added to an old score": {"words": f"{opener} {invented}", "puzzle": TODAY - 1},
    }
    assert "Take help?" in await ada.slash("review", **options.get(way, {"puzzle": TODAY}))


# Law 10


def _check_fit(screen, words):
    alts = [file.description for file in screen.message.attachments]
    tiles = "".join(label[-1] for label in screen.labels if label[0] in "⬛🟨🟩")
    shown = " ".join([screen.text, *screen.labels, *alts, tiles]).lower()
    assert not set(re.findall(r"\w+", shown)) & set(offensive_in(words)), screen


@pytest.mark.slow
@pytest.mark.parametrize("words", PLAYABLE[1:])
async def test_law_10_no_screen_spells_an_offensive_guess_or_answer(ada, words):
    dice = random.Random(words)
    guess, answer = dice.sample(offensive_in(words), 2)
    other, miss = dice.sample(solver.daily_words(words), 2)
    answers = [answer, other][: dice.choice([1, 2])]
    deal = Deal(Variant(words, len(answers)), answers, [miss, guess])
    panel = await ada.slash("hint", guesses=deal.rows(deal.misses), **deal.options)
    _check_fit(panel, words)
    wanted = ("Show shortlist", "Details", "All words", "Correct")
    for label in [label for label in panel.labels if label.startswith(wanted)]:
        fresh = await ada.slash("hint")
        _check_fit(await ada.press(fresh, label), words)
    _check_fit(await ada.fill(await ada.slash("hint"), "Add guess", guess), words)
    _check_fit(await ada.slash("hint", variant="live", boards=4, level="nudge"), words)
    review = await ada.slash("review", words=f"{miss} {guess} {answer}", variant=words.value)
    _check_fit(review, words)
    _check_fit(await ada.press(review, review.labels[2]), words)
