"""Missiles, bombs and mines."""
