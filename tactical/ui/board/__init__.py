"""A battle on show, whether it is being fought or replayed: its map, panels, log and report."""
