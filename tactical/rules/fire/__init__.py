"""Gunfire: what bears, the modifiers and odds of a shot, and landing its hits."""
