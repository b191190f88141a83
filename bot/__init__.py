"""The Tilewise application. Its modules are internal; docs/contributing.md lists what is public."""
