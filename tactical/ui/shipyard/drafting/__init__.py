"""Designing, keeping and trying a ship. Nothing here knows Textual."""
