"""The SQL of champions."""
