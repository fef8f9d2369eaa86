"""The enemy that is aimed at or studied: its plan, and where a shot from here is likely to land."""

from rich.text import Text

from tactical.battle.ship import Ship
from tactical.battle.state import HIGH_LOW, State
from tactical.damage.location import location_chances
from tactical.hexes import QUADRANTS, Arc, Hex
from tactical.report.wording import SHORT_ARCS, percent
from tactical.rules.sight import aspect
from tactical.ui.board.panels import hull, tracks
from tactical.ui.board.panels.contacts import loss_rows
from tactical.ui.board.panels.losses import has_shield, shield_left
from tactical.ui.board.panels.odds import by_tracks
from tactical.ui.board.panels.ship import WIDE, damage_tally
from tactical.ui.look.text import Part, at_most, clickable, flowed, heading, row

_SIDES = {"forward": "ahead", "aft": "astern", HIGH_LOW: "above"}


def target_rows(state: State, target: Ship, shot_from: Hex | None, size: tuple[int, int]) -> list[Text]:
    """The plan is left out unless it fits whole."""
    width, height = size
    side = aspect(target, shot_from) if shot_from else None
    chances = location_chances(target, side) if side and target.craft == 1 and not by_tracks(state) else {}
    if side:
        note = f"from {_SIDES.get(side, side)}"
        top = heading(at_most(target.label, width - len(note) - 6).plain, note, width)
    else:
        kind = target.design.hull.name.lower()
        top = heading(
            at_most(target.label, width - 4).plain, kind if len(target.label + kind) + 6 <= width else "", width
        )
    plan = tracks.diagram(target, width) if by_tracks(state) else hull.diagram(target, width, figures=chances)
    words = [*_likeliest(target, chances, width), *loss_rows(target, width, indent=1)]
    if 1 + len(plan) > height:
        rows = [top, *words, *_defenses(target, width, damage_tally(state, target)[:-1])]
    else:
        rows = [top, *plan, *words, *_defenses(target, width)]
    return [clickable(each, "sheet_of", target.id) for each in rows[:height]] if height > 1 else []


def _likeliest(target: Ship, chances: dict[int, float], width: int) -> list[Text]:
    """As many compartments as fit on one row."""
    lead = " Likeliest: " if width >= WIDE else " Likely: "
    room, named = width - len(lead), list[Part]()
    for index in sorted(chances, key=lambda index: -chances[index])[:3]:
        figure = f" {percent(chances[index])}"
        name = target.design.compartments[index].name
        if len(name + figure) > room:
            name = " ".join(SHORT_ARCS[Arc(word)] if word in QUADRANTS else word for word in name.split())
        named.append(row(at_most(name, room - len(figure)), (figure, "strong")))
    return [row((lead, "dim"), each) for each in flowed(named, room, gap=", ")[:1]]


def _defenses(target: Ship, width: int, *first: Part) -> list[Text]:
    parts = list(first)
    if has_shield(target):
        parts.append(row(("Shield ", "dim"), shield_left(target)))
    if target.defenses.cloud:
        parts.append((f"≈ network {target.defenses.cloud}", "network"))
    if target.this_round.jink:
        parts.append((f"jink +{target.this_round.jink}", "warning"))
    return [row(" ", each) for each in flowed(parts, width - 1)]
