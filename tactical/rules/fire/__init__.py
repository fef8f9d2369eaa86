"""Gunfire: what may fire, and the modifiers, odds and rolls of a shot."""
