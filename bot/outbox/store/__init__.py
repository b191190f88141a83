"""The SQL of outbox."""
