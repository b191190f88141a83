"""The panel's text and buttons."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.hints import advice_text, figure_text, strategy_note, words_table
from bot.render.text import count, lines, squares
from bot.rules.advice import Order, Style
from bot.rules.judge import is_solved
from bot.rules.players import Level
from bot.services.hints import BOARD, Hint
from bot.ui.buttons import PRIMARY, Action, Button, button
from bot.ui.paging import page_of
from bot.ui.screen import Screen

_STEP_UP = {Level.NUDGE: ("Show shortlist", Level.SHORTLIST), Level.SHORTLIST: ("Show ranking", Level.RANKED)}
_ORDER_NAMES = {Order.CHANCE: "chance", Order.LETTERS: "letter score", Order.POSITIONS: "position score"}
_WORDS_A_PAGE = 30


def panel_screen(owner: int, hint: Hint) -> Screen:
    subject, turns = hint.subject, hint.subject.position.turns
    on_board = subject.game_id == BOARD
    if on_board and not turns:
        title = "Best openers" if hint.level is Level.RANKED else "A new board"
    else:
        title = f"Hint for your {subject.name}"
    text = lines(
        f"### {title}{strategy_note(hint.strategy)}",
        "-# Your last board is from an earlier day, so it isn't used." if subject.earlier_board else None,
        advice_text(hint.advice, hint.level, subject.profile.palette),
        f"-# Tap a letter of {turns[-1].guess.upper()} to change its colour." if on_board and turns else None,
    )
    options = _level_buttons(owner, hint)
    if not on_board:
        return Screen(text, [options, [button("Working board", Action.PANEL, owner, hint.style, BOARD)]])
    return Screen(
        text, [_tiles(owner, hint), _board_buttons(owner, hint), [_hard_switch(owner, hint), *options]]
    )


def _tiles(owner: int, hint: Hint) -> list[Button]:
    return [
        button(
            f"{squares(mark, hint.subject.profile.palette)}{letter.upper()}",
            *(Action.TILE, owner, hint.style, turn.guess, place),
        )
        for turn in hint.subject.position.turns[-1:]
        for place, (letter, mark) in enumerate(zip(turn.guess, turn.feedback, strict=True))
    ]


def _board_buttons(owner: int, hint: Hint) -> list[Button]:
    position, style = hint.subject.position, hint.style
    row = [button("Add guess", Action.ASK_ROW, owner, style, style=PRIMARY)]
    if position.turns:
        row.append(button("Undo", Action.UNDO, owner, style, position.turns[-1].guess))
        row.append(button("New board", Action.NEW_BOARD, owner, style))
    if hint.subject.earlier_board:
        row.append(button("Use last board", Action.OLD_BOARD, owner, style))
    return row


def _hard_switch(owner: int, hint: Hint) -> Button:
    hard = hint.subject.position.hard
    return button(f"Hard mode: {'on' if hard else 'off'}", Action.HARD, owner, hint.style, not hard)


def _level_buttons(owner: int, hint: Hint) -> list[Button]:
    level, style, game_id, row = hint.level, hint.style, hint.subject.game_id, []
    if hint.advice.problem or is_solved(hint.subject.position.turns):
        return []
    if level in _STEP_UP:
        label, higher = _STEP_UP[level]
        row.append(button(label, Action.PANEL, owner, replace(style, level=higher), game_id))
    if level is not Level.NUDGE and hint.subject.position.turns:
        row.append(button("All words", Action.WORDS, owner, style, game_id, Order.CHANCE, 0))
    if level is not hint.subject.profile.level:
        row.append(button(f"Make {level} my default", Action.SAVE_LEVEL, owner, style, game_id))
    return row


def words_screen(
    owner: int, style: Style, game_id: int, order: Order, words: Sequence[tuple[str, float]], number: int
) -> Screen:
    page = page_of(words, number, _WORDS_A_PAGE)
    text = lines(
        f"### {count(len(words), 'word')} left, by {_ORDER_NAMES[order]}",
        words_table([(word, figure_text(figure, order)) for word, figure in page.items]) if words else None,
        page.label,
    )
    back = button("Back", Action.PANEL, owner, style, game_id)
    orders = [
        button(f"By {name}", Action.WORDS, owner, style, game_id, other, 0)
        for other, name in _ORDER_NAMES.items()
        if other is not order
    ]
    return Screen(text, [[*page.buttons(Action.WORDS, owner, style, game_id, order), back], orders])
