"""What imports keep at an erasure."""

from bot.feature import Feature

# The hash that stays keeps a later import from bringing the member back under their name.
HISTORY = Feature(anonymised={"senders": ("player", "name")})
