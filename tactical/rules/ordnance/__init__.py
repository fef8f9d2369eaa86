"""Missiles, bombs and mines, and what is sent out to answer them."""
