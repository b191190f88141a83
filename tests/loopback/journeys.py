"""What takes several screens: confirming a reading, mending a result, and importing a chat."""

import random
import re
from datetime import UTC, datetime, time

import solver
from bot.cli.sandbox.members import share_of
from bot.dates.puzzles import date_of, puzzle_at
from bot.language import Language, speaking, tr
from bot.wordle.judge import turns_of
from tests.history import chats
from tests.loopback import payloads
from tests.loopback.process import until
from tests.screens import controls_of, said

_MANAGE_SERVER = 1 << 5
_OPENERS = {"Ada": "adieu", "Ben": "crane", "Cleo": "moist", "Dev": "plant", "Eve": "house", "Fay": "brick"}
DAYS_WITH_GRIDS = 4


def today():
    return puzzle_at(datetime.now(UTC), UTC)


def group_chat(days):
    """A WhatsApp export, and how many results it has. Its last days have grids, which the bot learns from."""
    puzzles = range(today() - 3 - days, today() - 3)
    dice, messages = random.Random(0), []
    for puzzle in puzzles:
        sent = datetime.combine(date_of(puzzle), time(12), UTC)
        answer, *others = dice.sample(sorted(set(solver.daily_words()) - set(_OPENERS.values())), 3)
        for name, opener in _OPENERS.items():
            text = share_of(turns_of([opener, dice.choice(others), answer], answer), puzzle, with_words=False)
            has_grid = puzzle in puzzles[-DAYS_WITH_GRIDS:]
            messages.append(chats.Said(name, sent, text if has_grid else text.splitlines()[0]))
    return chats.whatsapp_text(messages).encode(), len(messages)


def offers(screen, action):
    """The labels of a screen's controls for an action."""
    return [
        each["label"]
        for each in controls_of(screen.get("components"))
        if each.get("value", each.get("custom_id", "")).split(":")[1:2] == [action]
        and not each.get("disabled")
    ]


class Member:
    """Someone in one server. They find controls by their actions, so their Discord may be in any language."""

    def __init__(self, discord, player, server=payloads.SERVER, locale="en-US"):
        self.discord, self.id, self.server = discord, player, server
        self._language = Language.of_locale(locale)
        self._extra = {"server": server, "locale": locale}

    def word_for(self, english):
        with speaking(self._language):
            return tr(english)

    async def slash(self, name, /, **options):
        return await self.discord.slash(self.id, name, self._extra, **options)

    async def press(self, screen, label):
        return await self.discord.press(self.id, screen, label, self._extra)

    async def do(self, screen, action):
        assert offers(screen, action), screen["text"]
        return await self.press(screen, offers(screen, action)[0])

    async def paste(self, words):
        """Today's game, as colours alone."""
        text = share_of(turns_of(words, words[-1]), today(), with_words=False)
        assert await self.discord.paste(self.id, text, self.server) == "✅"

    async def read(self, words):
        """Ask for a bare paste's review, and type what the bot asks. Returns the screen that confirms."""
        screen = await self.slash("review")
        if self.word_for("The answer") in offers(screen, "reading"):
            screen = await self.press(screen, self.word_for("The answer"))
        for _ in words:
            form = await self.do(screen, "reading-ask")
            row = re.search(r"\d", form["components"][-1]["label"])
            word = words[int(row[0]) - 1] if row else words[-1]
            screen = await self.discord.fill_in(self.id, form, word, self._extra, on=screen)
            if offers(screen, "reading-yes"):
                return screen
        raise AssertionError(screen["text"])

    async def confirm(self, reading):
        review = await self.do(reading, "reading-yes")
        assert review.get("attachments"), review["text"]


class Admin(Member):
    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self._extra["permissions"] = payloads.PERMISSIONS | _MANAGE_SERVER

    async def card_of(self, player):
        return await self.slash("setup mend", member=payloads.User(player))

    async def correct(self, card, score):
        mended = await self.press(card, f"{score}/6")
        assert self.word_for("Mended") in mended["text"], mended["text"]
        return mended

    async def undo(self, screen):
        undone = await self.do(screen, "mend-undo")
        assert self.word_for("Undone") in undone["text"], undone["text"]

    async def undo_import(self, log):
        await self.undo(await self.do(log, "mend-undo"))

    async def preview(self, chat):
        return await self.slash("setup import", file=self.discord.attachment(chat) | {"filename": "chat.txt"})

    async def bring_in(self, preview):
        """Returns the report, which takes the place of the screens that say how far it is."""
        progress = await self.do(preview, "file-import")
        screen = self.discord.responses.find(progress["token"], "@original")
        await until(lambda: self.word_for("Importing…") not in said(screen), 120)
        assert "###" in said(screen), said(screen)
        return screen | {"text": said(screen)}
