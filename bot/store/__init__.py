"""All SQL. Functions take a session; services own the transaction around it."""
