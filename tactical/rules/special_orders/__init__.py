"""Boarding, carriers, ramming, self-destruction and starfall."""
