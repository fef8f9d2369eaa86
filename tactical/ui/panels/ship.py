"""A ship at a glance, and its full sheet."""

from rich.text import Text

from tactical.battle.ship import Health, Ship
from tactical.battle.state import State
from tactical.condition import condition_of, crew_score
from tactical.damage import shield
from tactical.report.record_sheet import firepower
from tactical.report.wording import SIDE_TONES, arc_letters, counted, mount_name
from tactical.rules import network
from tactical.ui.panels import hull
from tactical.ui.text import ARROWS, COUNTERS, Part, cell, clickable, flowed, heading, row, spread, wrapped

WIDE = 36
_HEALTH_STYLES = {
    Health.SOUND: "text",
    Health.DEGRADED: "warning",
    Health.OUT: "warning",
    Health.DESTROYED: "bad",
}


def summary(state: State, ship: Ship, width: int, with_diagram: bool) -> list[Text]:
    wide = width >= WIDE
    rows = [_title(ship, width), *_gauge(ship, width)]
    if with_diagram:
        rows += hull.diagram(ship, width)
    facts = [*([] if with_diagram else [hull.tally(ship)[:-1]]), _crew(ship, wide), *_conditions(state, ship)]
    rows += [row(" ", each) for each in flowed(facts, width - 1)]
    return [clickable(each, "sheet") for each in rows]


def sheet(state: State, ship: Ship, width: int) -> list[Text]:
    design, condition = ship.design, condition_of(ship)
    facts: list[Part] = [
        f"Crew score {crew_score(ship)}",
        f"Acceleration {condition.acceleration:.3g}",
        f"Maneuver class {condition.maneuver_class}",
        f"Target size {design.hull.target_modifier:+}",
    ]
    guards = ", ".join(guard.row.name + " (weakened)" * guard.degraded for guard in condition.guards)
    rows = [
        *summary(state, ship, min(width, 48), with_diagram=True),
        row(),
        *flowed(facts, width),
        *wrapped(row(("Defenses working: ", "dim"), guards or "none"), width, 2),
        row(),
        heading("WEAPONS", "arcs, range, firepower", width),
    ]
    for index, mount in design.mounts.items():
        figures = (
            f"{arc_letters(mount):<4} {'/'.join(map(str, mount.weapon.ranges)):<8} {firepower(mount.weapon.punch)}"
        )
        rows.append(row(cell(_system(ship, index, mount_name(mount)), width - 38), " ", (figures, "dim")))
    for left, (launcher, load) in zip(ship.rounds_left, design.loads, strict=True):
        name = _system(ship, launcher, f"{load.name}s: {left} of {load.count}")
        rows.append(row(cell(name, width - 23), (firepower(load.punch), "dim")))
    rows += [row(), heading("COMPARTMENTS", "toughness, fit crew", width)]
    for index, compartment in enumerate(design.compartments):
        fit = f"{ship.compartments.hands[index].fit}/{compartment.crew}"
        start = row(
            hull.mark(ship, index),
            f" {compartment.name:<5}",
            (f"{compartment.toughness.title:<14}{fit:>7} ", "dim"),
        )
        systems = flowed(
            (_system(ship, p.system, design.systems[p.system].name) for p in compartment.pieces),
            width - 29,
            "; ",
        )
        rows += [row(start if number == 0 else " " * start.cell_len, each) for number, each in enumerate(systems)]
    return rows


def _system(ship: Ship, index: int, name: str) -> Text:
    health = ship.health[index]
    return row((name if health is Health.SOUND else f"{name} ({health.replace('-', ' ')})", _HEALTH_STYLES[health]))


def _title(ship: Ship, width: int) -> Text:
    tone = SIDE_TONES[ship.side].value
    kind = f" {ship.design.hull.name.lower()}" if width >= WIDE else ""
    name = row(
        (ARROWS[ship.heading], tone),
        (f" {ship.id} ", COUNTERS[ship.side]),
        " ",
        (ship.name, tone),
        (kind, "dim"),
    )
    return spread(row(" ", name), f" v{ship.speed} {ship.heading} ", width)


def _gauge(ship: Ship, width: int) -> list[Text]:
    """The capacitors: what they hold, with the part that bleeds off next shaded."""
    if not any(system.defense and system.defense.shield_points for system in ship.design.systems):
        return []
    wide, capacity, bleed = width >= WIDE, condition_of(ship).capacity, shield.bleed_off(ship.charge)
    figures = f" {ship.charge}/{capacity}" + f" -{bleed}" * (bleed > 0 and not wide)
    name = " Shield " if wide else " Sh "
    length = width - len(name) - len(figures) - 1
    filled = -(-length * ship.charge // capacity) if capacity else 0
    bleeding = min(filled, -(-length * bleed // capacity)) if capacity else 0
    style = SIDE_TONES[ship.side].value if shield.room(ship) else "bad"
    gauge = row(
        (name, "dim"),
        ("█" * (filled - bleeding) + "▒" * bleeding, style),
        ("·" * (length - filled), "dim"),
        figures,
    )
    if not wide:
        return [gauge]
    note = row(("▒", style), f" {bleed} bleeds off this round") if bleed else row("capacitors empty")
    note.stylize_before("dim")
    return [gauge, row(" " * len(name), note)]


def _crew(ship: Ship, wide: bool) -> Text:
    fit, crew = sum(hands.fit for hands in ship.compartments.hands), ship.design.hull.crew
    return row(
        ("Crew ", "dim"),
        (f"{fit}/{crew}" if wide else f"{fit / crew:.0%}", "warning" if ship.disabled else "text"),
    )


def _conditions(state: State, ship: Ship) -> list[Part]:
    condition = condition_of(ship)
    if not ship.active:
        return [(ship.status.upper(), "bad")]
    has_shield = any(system.defense and "ablative" in system.defense.traits for system in ship.design.systems)
    inbound = sum(salvo.count for salvo in network.inbound(state, ship))
    held = sum(lock.target == ship.id for lock in state.locks)
    flags = [
        (ship.cloud, f"≈ network {ship.cloud}", "network"),
        (inbound, f"«{inbound} inbound", "warning"),
        (held, f"~ {counted(held, 'lock')}", "tractor"),
        (has_shield and not condition.guard("ablative"), "shield down", "bad"),
        (ship.disabled, "disabled", "warning"),
        (ship.fleeing, "fleeing", "bad"),
        (not condition.powered, "no power", "bad"),
        (condition.powered and (not condition.steers or ship.helm_lost_in >= state.round), "no helm", "bad"),
    ]
    return [(text, style) for shown, text, style in flags if shown]
