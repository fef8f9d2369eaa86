"""Fitting the net with which the admiral foresees later rounds."""
