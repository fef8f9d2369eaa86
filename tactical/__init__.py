"""Tactical: starship combat on a hex map, in the terminal."""
