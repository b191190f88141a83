"""Pure rules for hosted games."""
