"""Lessons across a member's reviewed games, and second tries at their turns."""
