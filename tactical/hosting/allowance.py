"""A limit on how often something may happen."""

from time import monotonic
from typing import NamedTuple


class Rate(NamedTuple):
    at_once: float
    per_second: float


class Allowance:
    """It starts full, and refills steadily."""

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._counted_at = rate, rate.at_once, monotonic()

    def wait_for(self, amount: float = 1) -> float:
        """Seconds until so much is left."""
        now = monotonic()
        self._left = min(self._rate.at_once, self._left + (now - self._counted_at) * self._rate.per_second)
        self._counted_at = now
        return max(0, (amount - self._left) / self._rate.per_second)

    def take(self, amount: float = 1) -> bool:
        """All of it, or else none."""
        if self.wait_for(amount):
            return False
        self._left -= amount
        return True

    def overdraw(self, amount: float) -> float:
        """Take it regardless, and give the seconds until that is paid off."""
        self.wait_for()
        self._left -= amount
        return self.wait_for(0)
