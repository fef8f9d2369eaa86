"""The review of a battle: its section of a page, and its turning points on the map."""
