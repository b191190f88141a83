"""A member's own settings and data: export, erasure and reminders."""
