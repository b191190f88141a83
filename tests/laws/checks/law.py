"""When a law is checked."""


class Law:
    """One is made for each story, so it may remember what it has seen."""

    def __init__(self, story, bot):
        self.story = story
        self.bot = bot

    def before_an_admin_decides(self, server):
        """Remember what the next step must leave alone."""

    def after(self, step):
        """Check what the step touched."""

    def at_rest(self):
        """Check everything. This is called after a midnight, and when the story ends."""

    def at_end(self):
        """Check what is too slow to check more than once."""
