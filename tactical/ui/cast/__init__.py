"""The replay screen, recorded as an asciicast."""
