"""The stored names of the errands and posts that hosted games queue. Their classes are in `cogs.play`."""

DAILY_POST = "daily"
SHARED_POST = "board"
RACE_POST = "race"
BOTS_PLAN = "bots-plan"
UNPLAYED = "unplayed"
