"""The SQL of backups."""
