"""Telling a key that is doubled or held down from one that is meant."""

from time import monotonic

REPEAT_SECONDS = 0.7
"""Longer than most keyboards wait before a held key starts to repeat."""
_HELD_SECONDS = 0.15
"""Presses closer than this are one key, held down."""


class RepeatGuard:
    def __init__(self) -> None:
        self._until = 0.0

    def watch(self, seconds: float) -> None:
        """A key has just dismissed something, and may come again."""
        self._until = monotonic() + seconds

    def watch_briefly(self, seconds: float) -> None:
        """A key has done what it was meant to. It may be meant again, but not at once."""
        self.watch(min(seconds, _HELD_SECONDS))

    def relax(self) -> None:
        """Another key has been pressed."""
        self._until = 0

    def is_repeat(self) -> bool:
        """Take a press. One that is held down stays a repeat until it is let go."""
        if (now := monotonic()) >= self._until:
            return False
        self._until = max(self._until, now + _HELD_SECONDS)
        return True
