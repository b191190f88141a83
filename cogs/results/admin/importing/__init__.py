"""`/setup import file:`: the screens on which an admin brings a group's history in."""
