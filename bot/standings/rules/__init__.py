"""Pure rules for standings."""
