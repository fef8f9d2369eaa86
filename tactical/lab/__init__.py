"""Battles between bots, with no screen."""
