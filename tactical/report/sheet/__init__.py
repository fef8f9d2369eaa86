"""The record sheet: what is on it, and how it looks in a terminal, in Markdown and in HTML."""
