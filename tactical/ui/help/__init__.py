"""The help: the phase in hand, the keys, and the rule and working behind each number on screen."""
