"""Tables, stats, the day, recaps and champions."""
