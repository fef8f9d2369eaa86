"""A ship at a glance, and its full sheet."""

from rich.text import Text

from tactical.battle.ship import Health, Ship, Trouble
from tactical.battle.state import State
from tactical.condition import condition_of, crew_score
from tactical.damage import shield
from tactical.report.wording import SIDE_TONES, arc_letters, counted, mount_name, ranges_of
from tactical.rules import network, power
from tactical.rules.cables import in_contact
from tactical.rules.helm import acceleration
from tactical.rules.mounts import shots_left
from tactical.ships.zones import skin_inward
from tactical.ui.panels import hull, tracks
from tactical.ui.panels.odds import by_tracks, firepower_in
from tactical.ui.text import ARROWS, COUNTERS, Part, cell, clickable, flowed, heading, row, spread, wrapped

WIDE = 36
_HEALTH_STYLES = {
    Health.SOUND: "text",
    Health.DEGRADED: "warning",
    Health.OUT: "warning",
    Health.DESTROYED: "bad",
}


def damage_tally(state: State, ship: Ship) -> Text:
    return tracks.tally(ship) if by_tracks(state) else hull.tally(ship)


def summary(state: State, ship: Ship, viewer: int | None, width: int, with_diagram: bool) -> list[Text]:
    rows = [_title(ship, width), *(clickable(each, "help", "shield") for each in _gauge(ship, width))]
    if with_diagram:
        rows += (tracks if by_tracks(state) else hull).diagram(ship, width)
    facts: list[Part] = (
        [] if with_diagram else [row(("" if by_tracks(state) else "Hull ", "dim"), damage_tally(state, ship)[:-1])]
    )
    facts += [] if by_tracks(state) else [clickable(_crew(ship, width >= WIDE), "help", "crew")]
    if viewer not in (None, ship.side) and state.terms.sensors and state.outcome is None:
        facts.append((f"as of round {ship.assessed.round}" if ship.assessed else "inside shown as built", "dim"))
    facts += [clickable(each, "help", "status") for each in conditions(state, ship)]
    rows += [row(" ", each) for each in flowed(facts, width - 1)]
    return [clickable(each, "sheet") for each in rows]


def sheet(state: State, ship: Ship, viewer: int | None, width: int) -> list[Text]:
    design, condition = ship.design, condition_of(ship)
    facts: list[Part] = [
        f"Crew score {crew_score(ship)}",
        f"Acceleration {acceleration(ship):.3g}",
        f"Maneuver class {condition.maneuver_class}",
        f"Target size {design.hull.target_modifier:+}",
        f"Power {power.output(ship)}",
    ]
    if by_tracks(state):
        facts += [f"Toughness {design.hull.toughness}", f"Armor {design.armor.name if design.armor else 'none'}"]
    guards = ", ".join(guard.row.name + " (weakened)" * guard.degraded for guard in condition.guards)
    rows = [
        *summary(state, ship, viewer, min(width, 48), with_diagram=True),
        row(),
        *flowed(facts, width),
        *wrapped(row(("Defenses working: ", "dim"), guards or "none"), width, 2),
        row(),
        heading("WEAPONS", "arcs, range, firepower", width),
    ]
    for index, mount in design.mounts.items():
        left = shots_left(ship, index)
        name = (
            mount_name(mount)
            + (f", {counted(left, 'shot')}" if left is not None else "")
            + ", hidden" * (index in ship.hidden_mounts)
        )
        figures = f"{arc_letters(mount):<4} {ranges_of(mount.weapon):<8} {firepower_in(state, mount.weapon.punch)}"
        rows.append(row(cell(_system(ship, index, name), width - 42), " ", (figures, "dim")))
    for left, (launcher, load) in zip(ship.rounds_left, design.loads, strict=True):
        loaded = _system(ship, launcher, f"{load.name}s: {left} of {load.count}")
        rows.append(row(cell(loaded, width - 27), ("" if load.boards else firepower_in(state, load.punch), "dim")))
        if load.propulsion.kind == "bomb":
            rows.append(row(("  Dropped in the target's hex, at maneuver class 4 or more and above its own", "dim")))
    return [*rows, row(), *(_zones if by_tracks(state) else _compartments)(ship, width)]


def _compartments(ship: Ship, width: int) -> list[Text]:
    rows = [heading("COMPARTMENTS", "toughness, fit crew", width)]
    for index, compartment in enumerate(ship.design.compartments):
        fit = f"{ship.compartments.hands[index].fit}/{compartment.crew}"
        start = row(
            hull.mark(ship, index), f" {compartment.name:<5}", (f"{compartment.toughness.title:<14}{fit:>7} ", "dim")
        )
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
    return [row(start if number == 0 else " " * start.cell_len, each) for number, each in enumerate(names)]


def _system(ship: Ship, index: int, name: str) -> Text:
    health = ship.health[index]
    if health is Health.SOUND:
        return row(name if condition_of(ship).working[index] else (f"{name} (off)", "dim"))
    return row((f"{name} ({health.replace('-', ' ')})", _HEALTH_STYLES[health]))


def _title(ship: Ship, width: int) -> Text:
    tone = SIDE_TONES[ship.side].value
    kind = f" {ship.design.hull.name.lower()}" if width >= WIDE else ""
    name = row(
        (ARROWS[ship.heading], tone),
        (f" {ship.id} ", COUNTERS[ship.side]),
        " ",
        (ship.name + f" ×{ship.craft}" * (ship.craft > 1), tone),
        (kind, "dim"),
    )
    return spread(row(" ", name), f" v{ship.speed} {ship.heading} ", width)


def _gauge(ship: Ship, width: int) -> list[Text]:
    """The capacitors: what they hold, with the part that bleeds off next shaded."""
    if not any(system.defense and system.defense.shield_points for system in ship.design.systems):
        return []
    wide, capacity, bleed = width >= WIDE, condition_of(ship).capacity, shield.bleed_off(ship.charge)
    figures = f" {ship.charge}/{capacity}" + f" -{bleed}" * (bleed > 0 and not wide)
    name = " Capacitors " if wide else " Caps "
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
    note = row(
        f" Shield can take {shield.room(ship)}", row(", ", ("▒", style), f" {bleed} bleeds off") if bleed else ""
    )
    note.stylize_before("dim")
    return [gauge, note]


def _crew(ship: Ship, wide: bool) -> Text:
    fit, crew = sum(hands.fit for hands in ship.compartments.hands), ship.design.hull.crew
    return row(
        ("Crew ", "dim"),
        (f"{fit}/{crew}" if wide else f"{fit / crew:.0%}", "warning" if ship.disabled else "text"),
    )


def conditions(state: State, ship: Ship) -> list[Part]:
    condition = condition_of(ship)
    if not ship.active:
        return [(ship.status.upper(), "bad")]
    has_shield = any(system.defense and "ablative" in system.defense.traits for system in ship.design.systems)
    inbound = sum(salvo.count for salvo in network.inbound(state, ship))
    held = sum(lock.target == ship.id for lock in state.locks)
    aboard, fight = sum(wing.craft for wing in state.docked_on(ship.id)), ship.boarding
    pairs = [(cable.ship, cable.target) for cable in state.cables if ship.id in (cable.ship, cable.target)]
    cabled = list(dict.fromkeys(other for pair in pairs for other in pair if other != ship.id))
    beside = [
        other.id for other in state.ships.values() if other.active and other.at == ship.at and other.id != ship.id
    ]
    flags = [
        (ship.cloud, f"≈ network {ship.cloud}", "network"),
        (inbound, f"«{inbound} inbound", "warning"),
        (held, f"~ {counted(held, 'lock')}", "tractor"),
        (has_shield and not condition.guard("ablative"), "shield down", "bad"),
        (ship.chaff_until >= state.round, "chaff", "network"),
        (ship.decoy, "decoy", "network"),
        (ship.remote, "remotes", "network"),
        (ship.jink, f"jink +{ship.jink}", "good"),
        (ship.settings.silent, "silent", "dim"),
        (ship.power and ship.power.short, "power short", "warning"),
        (ship.inhibited, f"inhibited -{ship.inhibited}", "bad"),
        (ship.trouble is not Trouble.NONE, ship.trouble.value, "warning"),
        (ship.fleeing, "fleeing", "bad"),
        (cabled, f"~ {'in contact with' if in_contact(state, ship.id) else 'cabled to'} {' '.join(cabled)}", "tractor"),
        (ship.landed, "landed", "text"),
        (ship.troops, f"{ship.troops} troops", "text"),
        (aboard, f"{aboard} craft aboard", "text"),
        (fight and fight.boarders, f"boarders {fight.boarders:.0f} v {fight.defence:.0f}" if fight else "", "bad"),
        (ship.starfall_ordered_in is not None, f"starfall {ship.starfall_rounds}/2", "good"),
        (ship.destructs_in is not None, f"explodes in round {ship.destructs_in}", "bad"),
        (len(beside) > 1, f"here too: {' '.join(beside[:8])}" + " …" * (len(beside) > 8), "text"),
        (not condition.powered, "no power", "bad"),
        (
            condition.powered
            and ship.design.acceleration
            and (not condition.steers or ship.helm_lost_in >= state.round),
            "no helm",
            "bad",
        ),
    ]
    return [(text, style) for shown, text, style in flags if shown]
