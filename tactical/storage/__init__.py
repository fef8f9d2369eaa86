"""Scenarios and saves on disk."""
