"""A game under way, with no screen: its seats, its journal and its bots."""
