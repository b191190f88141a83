"""The Discord surface: three extensions that the bot loads by name."""
