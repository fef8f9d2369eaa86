"""How a battle came out."""

from typing import Any

from tactical.battle.state import Outcome, State


def verdict(state: State, outcome: Outcome) -> str:
    result = "A draw" if outcome.winner is None else f"Victory to {state.terms.sides[outcome.winner]}"
    return f"{result} at the round limit" if outcome.timed_out else result


def outcome_json(state: State) -> dict[str, Any]:
    outcome, sides = state.outcome, state.terms.sides
    return {
        "scenario": state.terms.name,
        "rounds": state.round,
        "finished": outcome is not None,
        "winner": sides[outcome.winner] if outcome and outcome.winner is not None else None,
        "ships": [
            {"id": ship.id, "name": ship.name, "side": sides[ship.side], "status": ship.status.value}
            for ship in state.ships.values()
        ],
    }
