"""A ship's power budget: what its whole systems make, hold and draw. Damage, settings and an engineer change it."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from tactical.battle.power import Draw
from tactical.battle.ship import Health, Ship
from tactical.catalog import rows
from tactical.catalog.traits import Trait
from tactical.condition import running_defenses
from tactical.ships.design import Design, Kind, System, round_half_up

Need = tuple[tuple[int, ...], float]
"""Systems that are powered together or not at all, and what they draw."""

_DRAWS = {
    Kind.COMMAND: Draw.COMMAND,
    Kind.CORE: Draw.COMMAND,
    Kind.COMMUNICATIONS: Draw.COMMAND,
    Kind.SENSOR: Draw.SENSORS,
    Kind.LAUNCHER: Draw.LAUNCHERS,
}
_NOT_BY_SYSTEM = frozenset((Kind.WEAPON, Kind.DEFENSE, Kind.ENGINE, Kind.FTL))


# Compared by identity, so that it makes a cheap key.
@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class PowerBudget:
    output: int
    coaxed: int
    """The part of it that an engineer has added."""
    storage: int
    engine_draw: float
    steady: dict[Draw, list[Need]]
    """What is asked for every round: all but weapons, tractor locks and starfall."""
    drives: list[Need]
    weapons: tuple[int, ...]
    """The mounts that can be charged."""
    rivals: tuple[rows.Defense, ...]
    """Defenses aboard of which only some can run at once."""
    standing_by: tuple[int, ...]
    """Defenses that a rival keeps off. They get no power, so none runs for free when its rival goes down."""


def budget_of(ship: Ship) -> PowerBudget:
    settings, charged = ship.power_settings, ship.defenses.charge > 0
    return _budget(ship.design, ship.health, settings.off, settings.silent, charged, ship.this_round.coaxed)


@lru_cache(maxsize=4096)
def _budget(
    design: Design, health: tuple[Health, ...], off: tuple[str, ...], silent: bool, charged: bool, percent_coaxed: int
) -> PowerBudget:
    whole = {index: system for index, system in enumerate(design.systems) if health[index].works}
    defenses = {index: system.defense for index, system in whole.items() if system.defense}
    running = [guard.row for guard in running_defenses(design, health, off)]
    rivals = _rivals(list(defenses.values()))
    idle = [row for row in rivals if row not in running and row.id not in off]
    engine_draw = sum([system.power for system in whole.values() if system.engine])
    steady = _always_on(whole, silent)
    steady[Draw.ENGINES] = [((), engine_draw)]
    compiling = charged and any(Trait.HALVES_GENERATOR_POWER in system.item.traits for system in whole.values())
    for row in running:
        parts = tuple([index for index, defense in defenses.items() if defense.id == row.id])
        draw = sum([whole[index].power for index in parts]) / (2 if compiling and Trait.ABLATIVE in row.traits else 1)
        steady.setdefault(Draw.SCREEN if row.one_screen_rule else Draw.DEFENSES, []).append((parts, draw))
    cells = [(each.fitting, each.units) for each in whole.values() if each.fitting]
    made = round_half_up(sum([each.plant.power_per_hull * each.size for each in whole.values() if each.plant]))
    coaxed = round_half_up(made * percent_coaxed / 100)
    return PowerBudget(
        output=made + coaxed,
        coaxed=coaxed,
        storage=sum([row.capacity * units for row, units in cells if row.capacity_unit == "power"]),
        engine_draw=engine_draw,
        steady=steady,
        drives=[((index,), system.power) for index, system in whole.items() if system.drive],
        weapons=tuple([index for index in design.mounts if index in whole]),
        rivals=rivals,
        standing_by=tuple([index for index, row in defenses.items() if row in idle]),
    )


def _always_on(whole: dict[int, System], silent: bool) -> dict[Draw, list[Need]]:
    found: dict[Draw, list[Need]] = {}
    for index, system in whole.items():
        resting = silent and system.sensor is not None and system.sensor.radiates
        if system.power and system.kind not in _NOT_BY_SYSTEM and not resting:
            found.setdefault(_DRAWS.get(system.kind, Draw.LIFE_SUPPORT), []).append(((index,), system.power))
    return found


def _rivals(defenses: list[rows.Defense]) -> tuple[rows.Defense, ...]:
    aboard = {row.id: row for row in defenses if not row.charges}
    pairs = [pair for pair in combinations(aboard.values(), 2) if pair[0].excludes(pair[1])]
    return tuple(dict.fromkeys(row for pair in pairs for row in pair))
