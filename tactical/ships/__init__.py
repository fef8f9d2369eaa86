"""A ship design: its file, its systems and budget, its problems, its zones and compartments."""
