"""The shipyard: its screens here, and the work that they do in `drafting/`."""
