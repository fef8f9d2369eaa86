"""Commanding a side in a battle."""
