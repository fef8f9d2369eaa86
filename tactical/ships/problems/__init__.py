"""What makes a design illegal (errors), and what its designer should know (warnings)."""

from collections.abc import Iterator, Sequence

from tactical.catalog import Edition
from tactical.ships.armament import warhead_of
from tactical.ships.design import Design, System
from tactical.ships.form import EquipmentEntry, ShipForm, WeaponEntry
from tactical.ships.problems import arms, placing, systems, whole_ship
from tactical.ships.problems.problem import Problem

__all__ = ["Problem", "problems"]


def problems(form: ShipForm, design: Design, installed: Sequence[Sequence[System]], edition: Edition) -> list[Problem]:
    """`installed` has the systems of each of the form's entries, before we gave them zones."""
    found = [*whole_ship.problems(form, design), *placing.zone_limits(form, design, installed)]
    for (place, entry), (system, *_) in zip(form.entries(), installed, strict=True):
        found += [each._replace(place=place + each.place) for each in _entry(entry, system, form, design, edition)]
    return found


def _entry(
    entry: EquipmentEntry, system: System, form: ShipForm, design: Design, edition: Edition
) -> Iterator[Problem]:
    yield from whole_ship.beyond_its_builders((), entry.type if system.fitting else system.item, form)
    yield from placing.problems(entry, system, design)
    yield from systems.problems(entry, system, design)
    if isinstance(entry, WeaponEntry):
        yield from arms.mount_problems(entry, system, design)
        yield from arms.magazine_problems(entry, warhead_of(entry, edition), form)
    elif not system.fitting:
        yield from arms.launcher_problems(system, form, design)
