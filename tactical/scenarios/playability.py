"""What a scenario asks for that can never happen. The battle can still be fought, so these are warnings."""

from collections.abc import Iterator

from tactical.battle.setup import SIDES, Objective, Setup
from tactical.battle.state import State
from tactical.files.forms import Place
from tactical.rules.objectives import can_hold
from tactical.scenarios.form import ScenarioForm


def out_of_reach(form: ScenarioForm, setup: Setup) -> Iterator[tuple[Place, str]]:
    for side in SIDES:
        for index, entry in enumerate(form.sides[side].ships):
            if entry.arrives > form.round_limit:
                cause = f"it never arrives: it is due in round {entry.arrives}, and {_ends(setup)}"
                yield ("sides", side, "ships", index, "arrives"), f"{cause} Bring it sooner, or raise round_limit."
        for index, objective in enumerate(each for each in setup.terms.objectives if each.side == side):
            check = {"hold": _hold, "survive": _survive}.get(objective.type, _named_ships)
            for key, cause in check(objective, setup):
                yield ("sides", side, "objectives", index, key), f"this can never be met: {cause}"
    yield from _triggers(setup)


def _triggers(setup: Setup) -> Iterator[tuple[Place, str]]:
    objectives = [*setup.terms.objectives, *(aim for each in setup.triggers for aim in each.objectives)]
    for index, trigger in enumerate(setup.triggers):
        cue, place = trigger.cue, ("triggers", index, "when")
        if cue.type == "round" and cue.count > setup.terms.round_limit:
            yield (*place, "round"), f"it never fires: {_ends(setup)} Bring it sooner, or raise round_limit."
        elif cue.type == "met" and not any(aim.id == cue.objective and aim.optional for aim in objectives):
            yield (*place, "met"), "meeting that objective wins the battle, so nothing can follow. Make it optional."
        elif cue.type == "enters":
            watched = [each for each in setup.ships if each.id in cue.ships or each.side == cue.side]
            if there := [each for each in watched if cue.at.range_to(each.at) <= cue.radius and not each.arrives_in]:
                yield (*place, "enters"), f"it fires at once, since {there[0].name} begins there. Move either."


def _survive(objective: Objective, setup: Setup) -> Iterator[tuple[str, str]]:
    if objective.count > setup.terms.round_limit:
        yield "rounds", f"{_ends(setup)} Lower it, or raise round_limit."


def _ends(setup: Setup) -> str:
    return f"the battle ends after round {setup.terms.round_limit}."


def _hold(objective: Objective, setup: Setup) -> Iterator[tuple[str, str]]:
    opening = State.opening(setup)
    ships = opening.ships | opening.reserves
    holders = [
        each for each in (*setup.ships, *setup.reserves) if each.side == objective.side and can_hold(ships[each.id])
    ]
    if not holders:
        yield "type", "small craft cannot hold ground, and the side has nothing larger."
        return
    first = max(1, min(each.arrives_in for each in holders))
    if (last := first + objective.count - 1) > setup.terms.round_limit:
        yield "rounds", f"it takes until round {last} at the least, and {_ends(setup)} Lower it, or raise round_limit."


def _named_ships(objective: Objective, setup: Setup) -> Iterator[tuple[str, str]]:
    ships = [each for each in setup.ships if each.id in objective.ships]
    in_time = [each for each in ships if each.arrives_in <= setup.terms.round_limit]
    moving = [each for each in in_time if each.speed or setup.designs[each.design].acceleration]
    if len(in_time) < objective.count:
        yield "ships", f"it needs {objective.count} of these ships, and {len(in_time)} arrive before {_ends(setup)}"
    elif objective.type == "escort" and len(moving) < objective.count:
        stuck = next(each for each in in_time if each not in moving)
        yield "ships", f"{stuck.name} is at rest and has no engines, so it cannot reach the edge by itself."
