"""A scenario's objectives, with its ships' names turned into their marks."""

from collections.abc import Iterator, Sequence
from itertools import islice

from tactical.battle.setup import Deployment, Objective, enemy_of
from tactical.files.forms import Place
from tactical.files.words import slug, unknown
from tactical.hexes import CENTRE, Hex
from tactical.scenarios.form import ObjectiveForm

_MOST_PROBLEMS = 10
"""With each objective."""
_TAKES = {
    "destroy": ("ships", "count"),
    "capture": ("ships", "count"),
    "escort": ("ships", "count", "edge"),
    "escape": ("ships", "count", "edge"),
    "hold": ("at", "radius", "rounds"),
    "survive": ("rounds", "ships", "count"),
}
_NEEDS = {
    "destroy": ("ships",),
    "capture": ("ships",),
    "escort": ("ships", "edge"),
    "escape": (),
    "hold": ("at", "rounds"),
    "survive": (),
}


def read_objectives(
    where: Place, forms: Sequence[ObjectiveForm], side: int, ships: Sequence[Deployment], radius: int
) -> tuple[tuple[Objective, ...], list[tuple[Place, str]]]:
    """One side's list of them. `ships` are all that they may name, and `radius` is the map's."""
    objectives, problems = [], list[tuple[Place, str]]()
    for index, each in enumerate(forms):
        whose = enemy_of(side) if each.type in ("destroy", "capture") else side
        fleet = [ship for ship in ships if ship.side == whose and not ship.carrier]
        marks = tuple(ship.id for ship in fleet) if _means_all(each) else marks_of(each.ships, fleet)
        found = islice(_problems(each, fleet, len(marks), radius), _MOST_PROBLEMS)
        problems += [((*where, index, key), cause) for key, cause in found]
        objectives.append(_objective(each, side, marks))
    return tuple(objectives), problems


def marks_of(names: Sequence[str], ships: Sequence[Deployment]) -> tuple[str, ...]:
    """Of all the ships that have one of these as a name or an id."""
    wanted = {slug(name) for name in names}
    return tuple(ship.id for ship in ships if slug(ship.name) in wanted or slug(ship.identity) in wanted)


def unknown_ships(what: str, names: Sequence[str], ships: Sequence[Deployment]) -> Iterator[str]:
    known = {slug(name) for ship in ships for name in (ship.name, ship.identity)}
    for name in names:
        if slug(name) not in known:
            yield unknown(what, name, dict.fromkeys(ship.name for ship in ships))


def _means_all(form: ObjectiveForm) -> bool:
    """To survive for so many rounds, any ship will do, even one that comes later."""
    if form.ships:
        return False
    return form.type == "escape" or (form.type == "survive" and bool(form.count or not form.rounds))


def _objective(form: ObjectiveForm, side: int, marks: tuple[str, ...]) -> Objective:
    enough, survives = form.count or len(marks), form.type == "survive"
    return Objective(
        side=side,
        type=form.type,
        ships=marks,
        count=form.rounds or (1 if survives else enough),
        edge=form.edge,
        at=Hex(*form.at) if form.at else CENTRE,
        radius=form.radius,
        survivors=max(1, enough) if survives else 0,
        to_the_end=survives and not form.rounds,
        optional=form.optional,
        id=slug(form.id or ""),
    )


def _problems(form: ObjectiveForm, fleet: Sequence[Deployment], named: int, radius: int) -> Iterator[tuple[str, str]]:
    for key in ObjectiveForm.model_fields:
        if key in _NEEDS[form.type] and not getattr(form, key):
            yield key, f"missing, and a {form.type} objective needs it."
        elif key in form.model_fields_set and key not in ("type", "id", "optional", *_TAKES[form.type]):
            yield key, f"a {form.type} objective takes only {', '.join(_TAKES[form.type])}."
    if form.type == "survive" and not (form.rounds or form.optional):
        yield "rounds", "missing, and a survive objective needs it, unless it is optional."
    for cause in unknown_ships("ship on that side", form.ships, fleet):
        yield "ships", cause
    if form.at and CENTRE.range_to(Hex(*form.at)) > radius:
        yield "at", f"{list(form.at)} is off the map, whose radius is {radius}."
    if form.count and named and form.count > named:
        yield "count", f"more than the {named} named."
