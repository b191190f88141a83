"""Pure rules for the coach."""
