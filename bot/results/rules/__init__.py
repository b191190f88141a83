"""Pure rules for results."""
