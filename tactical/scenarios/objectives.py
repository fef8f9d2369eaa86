"""A scenario's objectives, with its ships' names turned into their marks."""

from collections.abc import Iterator, Sequence
from itertools import islice

from tactical.battle.setup import SIDES, Deployment, Objective, enemy_of
from tactical.files.forms import Place
from tactical.files.words import unknown
from tactical.hexes import CENTRE, Hex
from tactical.scenarios.form import ObjectiveForm, ScenarioForm

_MOST_PROBLEMS = 10
"""With each objective."""
_TAKES = {
    "destroy": ("ships", "count"),
    "capture": ("ships", "count"),
    "escort": ("ships", "count", "edge"),
    "escape": ("ships", "count", "edge"),
    "hold": ("at", "radius", "rounds"),
}
_NEEDS = {
    "destroy": ("ships",),
    "capture": ("ships",),
    "escort": ("ships", "edge"),
    "escape": (),
    "hold": ("at", "rounds"),
}


def read_objectives(
    form: ScenarioForm, ships: Sequence[Deployment]
) -> tuple[tuple[Objective, ...], list[tuple[Place, str]]]:
    objectives, problems = [], list[tuple[Place, str]]()
    for side in SIDES:
        for index, each in enumerate(form.sides[side].objectives):
            whose = enemy_of(side) if each.type in ("destroy", "capture") else side
            fleet = [ship for ship in ships if ship.side == whose and not ship.carrier]
            wanted = [name.casefold() for name in each.ships]
            marks = tuple(
                ship.id for ship in fleet if is_called(ship, wanted) or (each.type == "escape" and not wanted)
            )
            found = islice(_problems(each, fleet, len(marks), form.map.radius), _MOST_PROBLEMS)
            problems += [(("sides", side, "objectives", index, key), cause) for key, cause in found]
            count, at = each.rounds or each.count or len(marks), Hex(*each.at) if each.at else CENTRE
            objectives.append(
                Objective(
                    side=side, type=each.type, ships=marks, count=count, edge=each.edge, at=at, radius=each.radius
                )
            )
    return tuple(objectives), problems


def is_called(ship: Deployment, names: Sequence[str]) -> bool:
    """By its name or its id. The names are casefolded."""
    return ship.name.casefold() in names or ship.identity.casefold() in names


def _problems(form: ObjectiveForm, fleet: Sequence[Deployment], named: int, radius: int) -> Iterator[tuple[str, str]]:
    for key in ObjectiveForm.model_fields:
        if key in _NEEDS[form.type] and not getattr(form, key):
            yield key, f"missing, and a {form.type} objective needs it."
        elif key in form.model_fields_set and key not in ("type", *_TAKES[form.type]):
            yield key, f"a {form.type} objective takes only {', '.join(_TAKES[form.type])}."
    for name in form.ships:
        if not any(is_called(ship, [name.casefold()]) for ship in fleet):
            yield "ships", unknown("ship on that side", name, dict.fromkeys(ship.name for ship in fleet))
    if form.at and CENTRE.range_to(Hex(*form.at)) > radius:
        yield "at", f"{list(form.at)} is off the map, whose radius is {radius}."
    if form.count and named and form.count > named:
        yield "count", f"more than the {named} named."
