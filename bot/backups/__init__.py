"""Copies of the database, and their restoring."""
