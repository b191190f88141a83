"""Cups: a stretch of days with a name, played alone or in teams."""
