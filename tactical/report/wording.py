"""The names and short forms that every report and screen shares."""

from itertools import groupby

from tactical.battle.legs import LOOPS, PIVOTS, ROLLS, SLINGS, Leg, Legs
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State
from tactical.catalog.punch import Punch
from tactical.catalog.rows import Sensor, Weapon
from tactical.checks import Check, Modifiers, situation_die_name
from tactical.hexes import BOW_TO_STERN, Arc
from tactical.report.lines import SIDE_TONES, Span
from tactical.ships.design import Compartment, Mount
from tactical.ships.form import BARREL_NAMES

SHORT_ARCS = {
    Arc.FORWARD: "fwd",
    Arc.STARBOARD: "stbd",
    Arc.AFT: "aft",
    Arc.PORT: "port",
    Arc.ZERO_PORT: "own hex",
    Arc.ZERO_STARBOARD: "own hex",
}


def name_of(state: State, unit_id: str) -> Span:
    unit = state.unit(unit_id)
    return Span(salvo_label(unit) if isinstance(unit, Salvo) else unit.label, SIDE_TONES[unit.side])


def mark_of(state: State, unit_id: str) -> Span:
    """As short a name as the map uses."""
    unit = state.unit(unit_id)
    return Span(salvo_label(unit) if isinstance(unit, Salvo) else unit.id, SIDE_TONES[unit.side])


def salvo_label(salvo: Salvo) -> str:
    return f"«{salvo.count}{salvo_number(salvo)}"


def salvo_number(salvo: Salvo) -> str:
    return f"#{salvo.id[1:]}"


def side_name(state: State, side: int) -> Span:
    return Span(state.terms.sides[side], SIDE_TONES[side])


def counted(number: float, thing: str, things: str = "") -> str:
    return f"{number:g} {thing if number == 1 else things or thing + 's'}"


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{abs(chance):.0%}"


def dice_of(check: Check) -> str:
    """Such as `d20+d4: 11+2 = 13 against 12, failure`."""
    fell = f"{check.control}{check.situation:+} = {check.control + check.situation}" if check.steps else check.control
    return f"d20{situation_die_name(check.steps)}: {fell} against {check.score}, {check.quality}"


def listed(modifiers: Modifiers) -> str:
    return ", ".join(f"{name} {steps:+}" for name, steps in modifiers) or "no modifiers"


def arc_letters(mount: Mount) -> str:
    return "".join(arc[0].upper() for arc in BOW_TO_STERN if arc in mount.arcs)


def ranges_of(item: Weapon | Sensor) -> str:
    return "/".join(map(str, item.ranges or ())) or "-"


def mount_name(mount: Mount) -> str:
    barrels = f"{BARREL_NAMES[mount.barrels - 1]} " if mount.barrels > 1 else ""
    return f"{mount.weapon.name}, {barrels}{mount.type.name.lower()}"


def plot(legs: Legs) -> str:
    """Such as `roll left, 2 ahead, turn right`."""
    words = []
    for leg, run in groupby(legs):
        times = len(list(run))
        if leg is Leg.FORWARD:
            words.append(f"{times} ahead")
        else:
            words.append(_leg_words(leg) + {1: "", 2: " twice"}.get(times, f" {times} times"))
    return ", ".join(words) or "lie still"


def _leg_words(leg: Leg) -> str:
    side = "left" if (leg.toward or leg.turn) < 0 else "right"
    if leg in ROLLS:
        return f"roll back {side}" if abs(leg.toward or 0) == 2 else f"roll {side}"
    if leg in LOOPS:
        return {0: "loop", 1: f"loop {side}", 2: f"loop hard {side}", 3: "loop about"}[abs(leg.turn)]
    return f"pivot {side}" if leg in PIVOTS else f"swing {side} by gravity" if leg in SLINGS else f"turn {side}"


def firepower(punch: Punch | None, by_tracks: bool = False) -> str:
    if punch is None:
        return "none"
    if by_tracks:
        return f"{punch.firepower.title} {'/'.join(punch.damage)}"
    return punch.grade.title + (f", spread {punch.spread}" if punch.spread else "")


def credits(cost: float) -> str:
    """Such as `1.25M`."""
    unit, mark = next(((unit, mark) for unit, mark in ((1e9, "B"), (1e6, "M"), (1e3, "K")) if cost >= unit), (1, ""))
    return f"{cost / unit:.4g}{mark}"


def toughness_of(compartment: Compartment) -> str:
    """Such as `Good`, or `Super-Amazing +1` with a spare layer of armor."""
    grade = compartment.toughness.title
    return f"{grade} +{compartment.spare_armor}" if compartment.spare_armor else grade


def times(count: int, name: str) -> str:
    """Such as `2 x Laser`."""
    return f"{count} x {name}" if count > 1 else name


def first_named(ship: Ship, systems: list[int]) -> str:
    """The first of some systems, with a hint that there are others."""
    names = list(dict.fromkeys(ship.design.systems[system].name for system in systems))
    return f"{names[0]}, …" if len(names) > 1 else names[0]


def system_name(state: State, ship: str, system: int) -> str:
    return state.ships[ship].design.systems[system].name


def compartment_name(state: State, ship: str, compartment: int) -> str:
    return state.ships[ship].design.compartments[compartment].name
