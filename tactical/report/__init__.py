"""Battles and ships put into words and figures, for the screens and the commands alike."""
