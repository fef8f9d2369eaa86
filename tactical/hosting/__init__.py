"""Hosting a battle over SSH: the table that its players share, and the server that lets guests in. It has no screen."""
