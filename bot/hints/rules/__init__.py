"""Pure rules for hints."""
