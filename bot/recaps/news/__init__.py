"""The news with which a recap opens: what happened on a day, and which of it is worth telling."""
