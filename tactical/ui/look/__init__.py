"""Colours, glyphs and styled text."""
