"""Locks and queues that tasks share."""
