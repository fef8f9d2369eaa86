"""How a battle came out."""

from collections.abc import Sequence
from typing import Any

from tactical.battle.setup import SIDES, Objective, enemy_of
from tactical.battle.ship import Ship, Status
from tactical.battle.state import Outcome, State
from tactical.report.wording import counted, place
from tactical.rules import objectives


def verdict(state: State, outcome: Outcome) -> str:
    result = "A draw" if outcome.winner is None else f"Victory to {state.terms.sides[outcome.winner]}"
    if outcome.conceded and outcome.winner is not None:
        return f"{result}: {state.terms.sides[enemy_of(outcome.winner)]} conceded"
    if outcome.objective is not None:
        objective = state.terms.objectives[outcome.objective]
        failed = f"{state.terms.sides[objective.side]} can no longer " * (objective.side != outcome.winner)
        return f"{result}: {failed}{describe(objective, names_in(state))}"
    if any(objectives.is_met(state, index) for index, _ in enumerate(state.terms.objectives)):
        return f"{result} on score: both sides met an objective"
    if all(objectives.has_failed(state, side) is not None for side in SIDES):
        return f"{result}: neither side can meet its objective"
    return f"{result} at the round limit" if outcome.timed_out else result


def standing(state: State) -> str:
    if state.outcome:
        return f"{verdict(state, state.outcome)}, after {counted(state.round, 'round')}"
    return f"Unfinished, in round {state.round}"


def commanders(players: Sequence[str], names: Sequence[str]) -> list[str]:
    """Who led each side: a name, or else `human` or the bot."""
    return [name or player for player, name in zip(players, names, strict=True)]


def names_in(state: State) -> dict[str, str]:
    return {ship.id: ship.name for ship in state.ships.values()}


def describe(objective: Objective, names: dict[str, str]) -> str:
    if objective.type == "hold":
        return f"hold within {objective.radius} of {place(objective.at)} for {objective.count} rounds"
    ships = ", ".join(dict.fromkeys(names[ship] for ship in objective.ships))
    which = ships if objective.count == len(objective.ships) else f"{objective.count} of {ships}"
    return (
        f"{objective.type} {'with ' * (objective.type == 'escape')}{which}"
        + f" over the {objective.edge} edge" * bool(objective.edge)
    )


def _status(ship: Ship) -> str:
    """One that is aboard a carrier, or has yet to arrive, is still in the battle."""
    return (Status.ACTIVE if ship.status in (Status.DOCKED, Status.DUE) else ship.status).value


def outcome_json(state: State) -> dict[str, Any]:
    outcome, sides = state.outcome, state.terms.sides
    return {
        "scenario": state.terms.name,
        "rounds": state.round,
        "finished": outcome is not None,
        "winner": sides[outcome.winner] if outcome and outcome.winner is not None else None,
        "ships": [
            {"id": ship.id, "name": ship.name, "side": sides[ship.side], "status": _status(ship), "craft": ship.craft}
            for ship in state.ships.values()
            if ship.status is not Status.MERGED
        ],
    }
