"""Keys, and the commands that they give."""
