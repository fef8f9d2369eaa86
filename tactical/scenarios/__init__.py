"""Scenario files, and the set-up that each gives."""
