"""The SQLite file: its connections, transactions and migrations."""
