"""Fit the model of the chance of winning to battles between captains, and check it against others."""
