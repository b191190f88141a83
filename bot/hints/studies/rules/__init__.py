"""Pure rules for studies."""
