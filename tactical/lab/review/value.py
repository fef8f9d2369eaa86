"""What a position is worth."""

from tactical.ai.chance import win_chance
from tactical.battle.state import State


def value(state: State, side: int = 0) -> float:
    """A side's chance of winning. A draw is half a win."""
    if state.outcome is None:
        return win_chance(state, side)
    return 0.5 if state.outcome.winner is None else float(state.outcome.winner == side)


def at_stake(chance: float) -> float:
    """How far a roll or an order can move a chance: 1 when the battle is even, and 0 when it is settled."""
    return 4 * chance * (1 - chance)
