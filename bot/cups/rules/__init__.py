"""Pure rules for cups."""
