"""Pure rules for solving."""
