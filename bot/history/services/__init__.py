"""Preview a file of history, bring it in, and take it out again."""
