"""Pure rules for reviews."""
