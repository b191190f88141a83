"""The language of each member and of each server's posts."""

from collections.abc import Set

from bot.database.changes import Change
from bot.language import Language
from bot.servers import store as servers
from bot.servers.changes import PostsLanguageChanged
from bot.service import Resources, Service
from bot.speaking import store
from bot.speaking.changes import PreferenceChanged
from bot.speaking.rules import Preference

_DEFAULT = Preference()


class Languages(Service):
    """Says which language to speak. Every request asks, so it answers from a copy in memory."""

    def __init__(self, resources: Resources) -> None:
        super().__init__(resources)
        self._members: dict[int, Preference] = {}
        self._posts: dict[int, Language] = {}
        self._database.subscribe(self._follow)

    async def load(self) -> None:
        """Read the stored languages, once the database is open."""
        async with self._database.read() as db:
            self._members = await store.preferences(db)
            self._posts = await store.posts_languages(db)

    def of_member(self, player: int, in_discord: Language | None = None) -> Language:
        """Return the language that a member chose, or else their Discord's, as it is or as last seen."""
        preference = self._members.get(player, _DEFAULT)
        return preference.chosen or in_discord or preference.seen

    def of_posts(self, server: int) -> Language:
        """Return the language of a server's posts."""
        return self._posts.get(server, Language.ENGLISH)

    async def note_seen(self, player: int, in_discord: Language) -> None:
        """Store the language of a member's Discord, if it has changed."""
        if in_discord is not self._members.get(player, _DEFAULT).seen:
            async with self._database.write() as db:
                await store.update(db, player, seen=in_discord)

    async def choose(self, player: int, language: Language | None) -> None:
        """Store a member's choice, or with None that they follow Discord."""
        async with self._database.write() as db:
            await store.update(db, player, chosen=language)

    async def choose_for_posts(self, server: int, language: Language) -> None:
        """Set the language of a server's posts, and redraw those that are live."""
        async with self._database.write() as db:
            await servers.update(db, server, posts_language=language)

    def _follow(self, changes: Set[Change]) -> None:
        """Bring the copy into line with a commit."""
        for change in changes:
            if isinstance(change, PostsLanguageChanged):
                self._posts[change.server] = change.language
            elif isinstance(change, PreferenceChanged) and change.preference == _DEFAULT:
                self._members.pop(change.player, None)
            elif isinstance(change, PreferenceChanged):
                self._members[change.player] = change.preference
