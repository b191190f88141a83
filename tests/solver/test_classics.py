"""The published figures of the classic methods."""

import pytest

import solver
from bot.wordle.hard_mode import broken_rule
from bot.wordle.notation import read_turns
from solver import LetterWeights, Position, WordSet

ALL, ORIGINAL = WordSet.ORIGINAL_ALL, WordSet.ORIGINAL
approx = pytest.approx


def at(text="", words=ALL, hard=False):
    return Position(read_turns(text) if text else (), hard, words)


def scores(position, strategy, top=5, **options):
    return {
        each.word: each.score for each in solver.rank(position, top, strategy=strategy, **options).suggestions
    }


@pytest.mark.parametrize(
    ("turns", "left"),
    [
        ("arose .....", 577),
        ("arose ..... until .....", {"gyppy", "hyphy", "pygmy"}),
        ("arose .--..", 142),
        ("arose .--.. intro ..+--", {"motor", "rotch", "rotor", "tutor"}),
        ("arose ----.", 37),
        ("arose ..-.. pilot .-++.", {"igloo"}),
        ("arose .-..- liter ...-- jerky .++.+", 17),
    ],
)
def test_candidates_left(turns, left):
    words = {candidate.word for candidate in solver.candidates(at(turns))}
    assert left in (words, len(words))


def test_letters():
    assert sum("s" in word for word in solver.answers(ALL)) / 12972 == approx(0.457601, abs=1e-6)
    for word, score in {"unhip": 2.232150, "jeans": 2.163479, "pools": 1.994939}.items():
        assert solver.letter_score(word, ALL) == approx(score, abs=1e-6)
    assert scores(at(), "letters", 3) == approx(dict.fromkeys(["arose", "aeros", "soare"], 2.6075), abs=1e-4)


def test_positions():
    assert scores(at(), "positions", 2) == approx({"foxes": 1.00, "boxes": 0.991}, abs=5e-4)
    ranked = scores(at("arose .--.. intro ..+--"), "positions")
    assert list(ranked) == ["motor", "tutor", "rotch", "rotor"]
    assert list(ranked.values()) == approx([0.0304, 0.0200, 0.0199, 0.0132], abs=5e-5)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("strategy", "opener", "answers", "win_rate"),
    [
        ("random", "aeros", ALL, 0.82),
        ("random", "aeros", ORIGINAL, 0.89),
        ("frequency", "aeros", ORIGINAL, 0.97),
        ("frequency", "orate", ORIGINAL, 0.97),
    ],
)
def test_win_rates(strategy, opener, answers, win_rate):
    played = solver.simulate(words=ALL, opener=opener, answers=solver.answers(answers), strategy=strategy)
    assert 1 - played.lost / played.games == approx(win_rate, abs=0.01)


def test_random_is_seeded():
    first, again, other = (scores(at("arose ....."), "random", seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert first.keys() != other.keys()


def test_entropy_openers():
    best = list(scores(at(), "entropy", 3))
    assert best[0] == "tares"
    assert "rates" in best
    on_original = solver.rank(at(words=ORIGINAL), 3, strategy="entropy").suggestions
    assert [(each.word, round(each.bits, 3)) for each in on_original] == [
        ("soare", 5.886),
        ("roate", 5.883),
        ("raise", 5.878),
    ]


def test_entropy_breaks_a_tie_in_bits_by_the_chance_to_win():
    position = at("abets ggbbg chino bbbbb mudge bbbbb")
    ranked = {each.word: each for each in solver.rank(position, 13000, strategy="entropy").suggestions}
    assert {each.word for each in solver.candidates(position)} == {"abbas", "abyss"}
    assert ranked["abyss"].bits == ranked["abbas"].bits == ranked["loury"].bits
    assert ranked["abyss"].score > ranked["abbas"].score > ranked["loury"].score


@pytest.mark.parametrize("turns", ["crane bybbg", "crane bybbg sport bbgyb", "fuzzy bbbbb"])
def test_entropys_vectorised_bits_are_those_of_one_guess_at_a_time(turns):
    for each in solver.rank(at(turns, ORIGINAL), 20, strategy="entropy").suggestions:
        assert each.score == approx(each.bits + each.chance)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("strategy", solver.strategies())
def test_every_strategy_plays_its_own_hints_and_keeps_hard_modes_rule(strategy, hard):
    turns = solver.play("night", words=ORIGINAL, hard=hard, strategy=strategy, seed=3)
    assert turns[-1].guess == "night"
    for number, turn in enumerate(turns):
        hints = list(scores(Position(turns[:number], hard, ORIGINAL), strategy, seed=3))
        assert hints[0] == turn.guess
        assert not (hard and any(broken_rule(word, turns[:number]) for word in hints))


def test_an_unknown_strategy_is_named():
    with pytest.raises(ValueError, match="no strategy 'psychic'"):
        solver.rank(at(), strategy="psychic")


def test_the_sets_of_the_commonest_letters():
    assert "".join(solver.letter_counts(ALL))[:15] == "seaoriltnudycpm"
    assert solver.opening_rank(["count", "parse", "dimly"], ORIGINAL) == (1, 54_612)
    [best] = solver.best_openings(3, top=1, words=ORIGINAL)
    assert set(best.words) == {"count", "parse", "dimly"}


@pytest.mark.parametrize(
    ("opening", "bits", "mean_left"),
    [
        ("soare clint dumpy", 10.753, 1.58),
        ("train speck dough", 10.531, 2.01),
        ("count parse dimly", 10.774, 1.51),
    ],
)
def test_measured_sets(opening, bits, mean_left):
    rated = solver.rate_opening(opening.split(), ORIGINAL)
    assert (round(rated.bits, 3), round(rated.mean_left, 2), rated.letters) == (bits, mean_left, 15)


def test_the_letter_score_favours_soare_clint_dumpy():
    best = solver.best_openings(3, by="letters", top=546, words=ORIGINAL)  # the top hundredth
    assert ("soare", "clint", "dumpy") in [each.words for each in best]
    assert [each.score for each in best] == approx(sorted((each.score for each in best), reverse=True))


def test_the_letter_score_by_hand():
    counts = solver.letter_counts(ORIGINAL)
    share = {letter: sum(row) / (5 * 12972) for letter, row in counts.items()}
    expected = sum(
        share[letter] * (1 + counts[letter][place] / sum(counts[letter]) + 0.4 * (letter in "aeiou"))
        for place, letter in enumerate("soare")
    )
    assert solver.rate_opening(["soare"], ORIGINAL).score == approx(expected)
    plain = solver.rate_opening(["geese"], ORIGINAL, LetterWeights(place=0, vowel=0))
    assert (plain.score, plain.letters) == (approx(share["g"] + share["e"] + share["s"]), 3)
    assert solver.rate_opening(["cares"], ORIGINAL).in_place == 5


def test_completing_an_opening():
    assert solver.complete_opening(["soare"], words=ORIGINAL)[0].words == ("soare", "clint")


def test_traps():
    found = solver.traps(ALL)
    assert len(found) == 164
    assert [(each.pattern, len(each.words)) for each in found[:3]] == [
        (".ight", 15),
        ("co.ed", 14),
        (".owed", 13),
    ]
    blanks = [each.pattern.index(".") for each in found]
    assert (blanks.count(0), blanks.count(2)) == (102, 34)


def test_the_separator_is_the_best_there_is():
    family = solver.family(".rill", ORIGINAL)
    separator = solver.separator(family, ORIGINAL)
    assert separator.groups == len({solver.feedback(separator.word, word) for word in family.words}) == 4
