"""The wiring: all services in one bundle, what follows each commit, and the steps of an upgrade."""
