"""Every bound on what a guest, or a stranger at the port, can make the host do. The manual lists them."""

from tactical.hosting.allowance import Rate

CONNECTIONS = Rate(at_once=20, per_second=2)
"""From one address."""
WRONG_CODES = Rate(at_once=5, per_second=1)
"""From one address. Past that its codes wait their turn, so that a stranger cannot lock out a guest."""
MOST_LOGINS = 16
"""Connections that have yet to take a seat."""
LOGIN_SECONDS = 60
"""Time enough to compare a fingerprint, which ssh asks for with the connection open."""
SILENT_SECONDS = 30
"""A line that answers no keep-alive for this long is dead."""
BYTES_IN = Rate(at_once=64_000, per_second=16_000)
KEYS = Rate(at_once=120, per_second=40)
"""Clicks count too. A held key repeats about 30 times a second."""
LONGEST_PASTE = 8_000
LARGEST_WINDOW = 300, 100
RESIZE_SECONDS = 0.25
MOST_UNSENT = 4_000_000
"""Bytes. A client that obeys SSH's flow control has its frames skipped long before this."""
CHAT_LINES = Rate(at_once=5, per_second=1)
LONGEST_CHAT_LINE = 200
CHAT_LINES_KEPT = 200
PARTING_SECONDS = 2
"""A guest who is being sent away has this long to take the last words."""
