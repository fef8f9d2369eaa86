"""A ship at a glance."""

from collections.abc import Mapping
from math import ceil

from rich.text import Text

from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.condition import condition_of
from tactical.damage import shield
from tactical.report.deck_plan.marks import Mark
from tactical.report.lines import SIDE_TONES
from tactical.ui.board.panels import hull, tracks
from tactical.ui.board.panels.odds import by_tracks
from tactical.ui.board.panels.status import conditions
from tactical.ui.look.text import ARROWS, COUNTERS, Part, clickable, flowed, row, spread

WIDE = 36


def damage_tally(state: State, ship: Ship) -> Text:
    return tracks.tally(ship) if by_tracks(state) else hull.tally(ship)


def summary(
    state: State, ship: Ship, viewer: int | None, width: int, with_diagram: bool, marks: Mapping[int, Mark] = {}
) -> list[Text]:
    rows = [_title(ship, width), *(clickable(each, "help", "shield") for each in _gauge(ship, width))]
    if with_diagram:
        rows += tracks.diagram(ship, width) if by_tracks(state) else hull.diagram(ship, width, marks)
    facts: list[Part] = (
        [] if with_diagram else [row(("" if by_tracks(state) else "Hull ", "dim"), damage_tally(state, ship)[:-1])]
    )
    facts += [] if by_tracks(state) else [clickable(_crew(ship, width >= WIDE), "help", "crew")]
    if viewer not in (None, ship.side) and state.terms.sensors and state.outcome is None:
        facts.append(
            (f"as of round {ship.damage.assessed.round}" if ship.damage.assessed else "inside shown as built", "dim")
        )
    facts += [clickable(each, "help", "status") for each in conditions(state, ship)]
    rows += [row(" ", each) for each in flowed(facts, width - 1)]
    return [clickable(each, "sheet") for each in rows]


def _title(ship: Ship, width: int) -> Text:
    tone = SIDE_TONES[ship.side].value
    kind = f" {ship.design.hull.name.lower()}" if width >= WIDE else ""
    name = row(
        (ARROWS[ship.heading], tone),
        (f" {ship.id} ", COUNTERS[ship.side]),
        " ",
        (ship.name + (f" ×{ship.craft}" if ship.craft > 1 else ""), tone),
        (kind, "dim"),
    )
    return spread(row(" ", name), f" v{ship.speed} {ship.heading} ", width)


def _gauge(ship: Ship, width: int) -> list[Text]:
    """The capacitors: what they hold, with the part that bleeds off next shaded."""
    if not any(system.defense and system.defense.shield_points for system in ship.design.systems):
        return []
    wide, capacity, bleed = width >= WIDE, condition_of(ship).capacity, shield.bleed_off(ship.defenses.charge)
    if wide:
        name, figures = " Capacitors ", f" {ship.defenses.charge}/{capacity}"
    else:  # the same figure that the contacts give
        name, figures = " Caps ", f" {shield.room(ship)} free"
    length = width - len(name) - len(figures) - 1
    filled = ceil(length * ship.defenses.charge / capacity) if capacity else 0
    bleeding = min(filled, ceil(length * bleed / capacity)) if capacity else 0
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
