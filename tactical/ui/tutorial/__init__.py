"""Playable lessons: small real battles with a coach who reads the state, and never the keys."""
