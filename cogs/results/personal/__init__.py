"""A member's own settings, data and reminders."""
