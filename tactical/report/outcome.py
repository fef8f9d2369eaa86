"""How a battle came out."""

from collections.abc import Sequence
from typing import Any

from tactical.battle.setup import SIDES, Chart, Objective, enemy_of
from tactical.battle.ship import Ship, Status
from tactical.battle.state import Outcome, State
from tactical.report.naming import series
from tactical.report.places import heading_name, place_name
from tactical.report.wording import counted
from tactical.rules import objectives


def verdict(state: State, outcome: Outcome) -> str:
    result = "A draw" if outcome.winner is None else f"Victory to {state.terms.sides[outcome.winner]}"
    if outcome.conceded and outcome.winner is not None:
        return f"{result}: {state.terms.sides[enemy_of(outcome.winner)]} conceded"
    if outcome.objective is not None:
        objective = state.terms.objectives[outcome.objective]
        aim = describe(objective, names_in(state), state.terms.chart)
        if objective.side == outcome.winner:
            return f"{result}: {aim}"
        return f"{result}: {state.terms.sides[objective.side]} can no longer {aim}"
    if any(objectives.is_met(state, index) for index in objectives.decisive(state)):
        return f"{result} on score: both sides met an objective"
    if all(objectives.has_failed(state, side) is not None for side in SIDES):
        return f"{result}: neither side can meet its objective"
    if outcome.timed_out:
        return f"{result} at the round limit"
    if outcome.winner is not None and _got_away(state, enemy_of(outcome.winner)):
        return f"{result}: {state.terms.sides[enemy_of(outcome.winner)]} withdrew"
    return result


def _got_away(state: State, side: int) -> bool:
    """Its last ships left the battle, and were not lost in it."""
    ships = [ship for ship in state.ships.values() if ship.side == side]
    return any(ship.status is Status.WITHDRAWN and ship.damage.beaten_in == state.round for ship in ships)


def standing(state: State) -> str:
    if state.outcome:
        return f"{verdict(state, state.outcome)}, after {counted(state.round, 'round')}"
    return f"Unfinished, in round {state.round}"


def commanders(players: Sequence[str], names: Sequence[str]) -> list[str]:
    """Who led each side: a name, or else `human` or the bot."""
    return [name or player for player, name in zip(players, names, strict=True)]


def names_in(state: State) -> dict[str, str]:
    return {ship.id: ship.name for ship in state.ships.values()}


def describe(objective: Objective, names: dict[str, str], chart: Chart) -> str:
    if objective.type == "hold":
        place = place_name(chart, objective.at)
        if objective.radius:
            place = f"within {counted(objective.radius, 'hex', 'hexes')} of {place}"
        return f"hold {place} for {counted(objective.count, 'round')}"
    ships = series(list(dict.fromkeys(names[ship] for ship in objective.ships))) if objective.ships else ""
    if objective.type == "survive":
        which = ships if objective.survivors == len(objective.ships) else f"{objective.survivors} of {ships}"
        how_long = "to the end" if objective.to_the_end else f"for {counted(objective.count, 'round')}"
        return f"keep {which} alive {how_long}" if objective.ships else f"survive {how_long}"
    which = ships if objective.count == len(objective.ships) else f"{objective.count} of {ships}"
    deed = "escape with" if objective.type == "escape" else objective.type
    return f"{deed} {which} over the {heading_name(objective.edge)} edge" if objective.edge else f"{deed} {which}"


def optional_results(state: State) -> list[tuple[Objective, str, bool]]:
    """Each optional objective, in words, and whether it has been achieved."""
    return [
        (each, describe(each, names_in(state), state.terms.chart), objectives.achieved(state, index))
        for index, each in enumerate(state.terms.objectives)
        if each.optional
    ]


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
        "optional_objectives": [
            {"id": each.id or None, "side": sides[each.side], "objective": words, "met": met}
            for each, words, met in optional_results(state)
        ],
        "ships": [
            {"id": ship.id, "name": ship.name, "side": sides[ship.side], "status": _status(ship), "craft": ship.craft}
            for ship in state.ships.values()
            if ship.status is not Status.MERGED
        ],
    }
