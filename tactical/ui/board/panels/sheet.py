"""A ship's full sheet in battle: its weapons and systems, and the state of each."""

from rich.text import Text

from tactical.battle.ship import Health, Ship
from tactical.battle.state import State
from tactical.condition import condition_of, crew_score
from tactical.report.deck_plan import deck_plan
from tactical.report.deck_plan.marks import mark
from tactical.report.officers import officer_lines
from tactical.report.wording import arc_letters, counted, mount_name, ranges_of, toughness_of
from tactical.rules.fire.mounts import shots_left
from tactical.rules.movement.helm import acceleration
from tactical.rules.power import sharing
from tactical.ships.zones import skin_inward
from tactical.ui.board.panels.odds import by_tracks, firepower_in
from tactical.ui.board.panels.ship import summary
from tactical.ui.look.text import Part, cell, flowed, heading, row, told, wrapped

_NAME_WIDTH = 23
_HEALTH_STYLES = {
    Health.SOUND: "text",
    Health.DEGRADED: "warning",
    Health.OUT: "warning",
    Health.DESTROYED: "bad",
}


def sheet(state: State, ship: Ship, viewer: int | None, width: int) -> list[Text]:
    design, condition = ship.design, condition_of(ship)
    facts: list[Part] = [
        f"Crew score {crew_score(ship)}",
        f"Acceleration {acceleration(state, ship):.3g}",
        f"Maneuver class {condition.maneuver_class}",
        f"Target size {design.hull.target_modifier:+}",
        f"Power {sharing.output(ship)}",
    ]
    if by_tracks(state):
        facts += [f"Toughness {design.hull.toughness}", f"Armor {design.armor.name if design.armor else 'none'}"]
    guards = ", ".join(guard.row.name + (" (weakened)" if guard.degraded else "") for guard in condition.guards)
    rows = [
        *summary(state, ship, viewer, min(width, 48), with_diagram=True),
        row(),
        *flowed(facts, width),
        *wrapped(row(("Defenses working: ", "dim"), guards or "none"), width, 2),
        row(),
        *_officers(state, ship, viewer, width),
        heading("WEAPONS", "arcs, range, firepower", width),
    ]
    for index, mount in design.mounts.items():
        left = shots_left(ship, index)
        name = (
            mount_name(mount)
            + (f", {counted(left, 'shot')}" if left is not None else "")
            + (", hidden" if index in ship.hidden_mounts else "")
        )
        figures = f"{arc_letters(mount):<4} {ranges_of(mount.weapon):<8} {firepower_in(state, mount.weapon.punch)}"
        rows.append(row(cell(_system(ship, index, name), width - 42), " ", (figures, "dim")))
    for left, (launcher, load) in zip(ship.weapons.rounds_left, design.loads, strict=True):
        loaded = _system(ship, launcher, f"{load.name}s: {left} of {load.count}")
        rows.append(row(cell(loaded, width - 27), ("" if load.boards else firepower_in(state, load.punch), "dim")))
        if load.propulsion.kind == "bomb":
            rows.append(row(("  Dropped in the target's hex, at maneuver class 4 or more and above its own", "dim")))
    return [*rows, row(), *(_zones if by_tracks(state) else _compartments)(ship, width)]


def _officers(state: State, ship: Ship, viewer: int | None, width: int) -> list[Text]:
    if not ship.crew.officers:
        return []
    rows = [heading("OFFICERS", "post, skill, where", width)]
    for each in officer_lines(state, ship, viewer):
        rows += wrapped(told(each), width, 2)
    return [*rows, row()]


def _compartments(ship: Ship, width: int) -> list[Text]:
    rows = [
        heading("DECK PLAN", "◧ degraded, ! knocked out, × destroyed", width),
        *deck_plan(ship.design, width, ship, full=True),
        row(),
        heading("COMPARTMENTS", "toughness, fit crew", width),
    ]
    for index, compartment in enumerate(ship.design.compartments):
        fit = f"{ship.compartments.hands[index].fit}/{compartment.crew}"
        figures = f" {toughness_of(compartment):<16}{fit:>6} "
        start = row(mark(ship, index), " ", cell(compartment.name, _NAME_WIDTH), (figures, "dim"))
        rows += _listed(ship, start, [piece.system for piece in compartment.pieces], width)
    return rows


def _zones(ship: Ship, width: int) -> list[Text]:
    rows = [heading("HIT ZONES", "from the skin inward", width)]
    for zone in ship.design.layout.zones:
        rows += _listed(ship, row(f"{zone.name:<4}"), skin_inward(ship.design.systems, zone.name), width)
    return rows


def _listed(ship: Ship, start: Text, systems: list[int], width: int) -> list[Text]:
    names = flowed(
        (_system(ship, index, ship.design.systems[index].name) for index in systems), width - start.cell_len, "; "
    )
    return [row(start if number == 0 else " " * start.cell_len, each) for number, each in enumerate(names or [row()])]


def _system(ship: Ship, index: int, name: str) -> Text:
    health = ship.health[index]
    if health.works and index in condition_of(ship).unmanned:
        return row((f"{name} (unmanned)", "warning"))
    if health is Health.SOUND:
        return row(name if condition_of(ship).working[index] else (f"{name} (off)", "dim"))
    return row((f"{name} ({health.replace('-', ' ')})", _HEALTH_STYLES[health]))
