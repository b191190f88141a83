"""`/today`: the day in one screen, and friends' boards."""
