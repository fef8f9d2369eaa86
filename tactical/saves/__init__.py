"""Saved battles: their format, writing them as they go, and reading them back."""
