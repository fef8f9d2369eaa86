"""Watching a saved battle, and taking command of it."""
