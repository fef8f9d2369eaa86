"""How the bundled scenarios come out between captains, as `python -m benchmarks.balance` last measured it."""

import json
from dataclasses import dataclass
from pathlib import Path

FIGURES = Path(__file__).with_name("balance.json")
_EVEN = (0.35, 0.65)


@dataclass(frozen=True, slots=True)
class Balance:
    battles: int
    wins: tuple[int, int]
    rounds: float
    """The median."""
    timeouts: int = 0

    def share(self, side: int) -> float:
        return self.wins[side] / self.battles

    @property
    def is_even(self) -> bool:
        """Whether it is fit for two players."""
        return all(_EVEN[0] <= wins / self.battles <= _EVEN[1] for wins in self.wins)


def balances() -> dict[str, Balance]:
    """By scenario id."""
    figures = json.loads(FIGURES.read_bytes())
    return {key: Balance(**each | {"wins": tuple(each["wins"])}) for key, each in figures.items()}
